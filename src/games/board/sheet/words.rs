//! What people write in the cells of a board: kinds of space, colours, and blanks.

use crate::settings::{Node, number};
use crate::text::{alphanumeric, squash};

/// In `[columns]` and `[kinds]`: skip this column, or these rows.
pub const IGNORE: &str = "ignore";
/// In `[kinds]`: the word covers several kinds, so each row's name or place must tell.
pub const BY_NAME: &str = "by name";
/// The value of a line that only the user can finish.
pub const UNKNOWN: &str = "?";

/// The kinds whose rent goes by how many of them the owner has.
pub const COMPANIES: [&str; 2] = ["railroad", "utility"];

pub fn can_be_owned(kind: &str) -> bool {
    kind == "property" || COMPANIES.contains(&kind)
}

/// "Chance 2" and "Jail (visiting)" are kinds too.
pub fn kind(text: &str) -> Option<&'static str> {
    let word = alphanumeric(text.split('(').next().unwrap_or_default());
    Some(match word.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "go" | "start" => "go",
        "property" | "street" | "site" => "property",
        "railroad" | "railroads" | "railway" | "station" | "stations" => "railroad",
        "utility" | "utilities" => "utility",
        "chance" => "chance",
        "communitychest" | "chest" | "community" => "community chest",
        "tax" | "incometax" | "luxurytax" | "supertax" => "tax",
        "jail" | "justvisiting" | "jailjustvisiting" => "jail",
        "gotojail" => "go to jail",
        "freeparking" | "parking" => "free parking",
        "rest" => "rest",
        "rollagain" => "roll again",
        "send" => "send",
        _ => return None,
    })
}

/// Whether a kind is so vague that the space's name or place must decide.
pub fn is_vague(kind: &str) -> bool {
    ["corner", "special", "card", "action", "other"].contains(&alphanumeric(kind).as_str())
}

/// Whether a cell has the name of a common colour, such as "Light Blue", or a code such as #955436.
pub fn is_a_colour(text: &str) -> bool {
    const SHADES: &str = "light dark pale deep sky navy royal";
    const COLOURS: &str = "black blue brown cyan gold gray green grey indigo lime magenta maroon \
                           navy orange pink purple red silver teal turquoise violet white yellow";
    let word = alphanumeric(text);
    let hue = SHADES.split(' ').find_map(|shade| word.strip_prefix(shade)).unwrap_or(&word);
    let is_a_code =
        text.starts_with('#') && word.len() == 6 && u32::from_str_radix(&word, 16).is_ok();
    is_a_code || COLOURS.split(' ').any(|colour| colour == hue || colour == word)
}

/// Whether a cell is empty, or says that it does not apply.
pub fn is_blank(text: &str) -> bool {
    ["", "–", "—", "none", "n/a", "na", "null"].contains(&squash(text).as_str())
}

/// Whether a cell is neither blank nor 0.
pub fn holds_something(text: &str) -> bool {
    !is_blank(text) && number::in_a_cell(text) != Some(0)
}

/// The kind of one of the preset's spaces.
pub fn kind_of(space: &Node) -> &'static str {
    space.entry("kind").and_then(|it| kind(it.text().ok()?)).unwrap_or("property")
}

/// A space's name, or its kind if it has no name.
pub fn name_of(space: &Node) -> &str {
    space.entry("name").and_then(|name| name.text().ok()).unwrap_or(kind_of(space))
}

/// One of a space's prices or rents.
pub fn amount(node: &Node) -> Option<u64> {
    number::whole(node.text().ok()?)
}
