//! What people call the columns of a board, and its kinds of space.

use crate::settings::{Node, number};
use crate::text::{alphanumeric, squash};

/// In `[columns]` and `[kinds]`: skip this column, or these rows.
pub const IGNORE: &str = "ignore";
/// In `[kinds]`: the word covers several kinds, so each row's name or place must tell.
pub const BY_NAME: &str = "by name";
/// The value of a line that only the user can finish.
pub const UNKNOWN: &str = "?";

/// A street has a rent with no house, with one to four houses, and with a hotel.
pub const RENT_LEVELS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Position,
    Name,
    Kind,
    Colour,
    Price,
    House,
    /// The rent with this many houses, where 5 is a hotel, or with this many other railroads.
    Rent(usize),
    Amount,
    Percent,
    SendsTo,
    Preset,
}

/// Each column with its own heading, in the order in which they are written.
pub const COLUMNS: [(&str, Column); 16] = [
    ("position", Column::Position),
    ("name", Column::Name),
    ("kind", Column::Kind),
    ("colour", Column::Colour),
    ("price", Column::Price),
    ("house_cost", Column::House),
    ("rent", Column::Rent(0)),
    ("rent_1", Column::Rent(1)),
    ("rent_2", Column::Rent(2)),
    ("rent_3", Column::Rent(3)),
    ("rent_4", Column::Rent(4)),
    ("rent_hotel", Column::Rent(5)),
    ("amount", Column::Amount),
    ("percent", Column::Percent),
    ("sends_to", Column::SendsTo),
    ("preset", Column::Preset),
];

impl Column {
    pub fn heading(self) -> &'static str {
        COLUMNS.iter().find(|(_, column)| *column == self).expect("all are listed").0
    }

    /// Whether a kind of space has any use for this column.
    pub fn applies_to(self, kind: &str, has_houses: bool) -> bool {
        let can_be_owned = ["property", "railroad", "utility"].contains(&kind);
        let takes_an_amount = ["tax", "send"].contains(&kind);
        match self {
            Self::Position | Self::Name | Self::Kind | Self::Preset => true,
            Self::Colour => kind == "property",
            Self::House => kind == "property" && has_houses,
            Self::Price | Self::Rent(0) => can_be_owned || takes_an_amount,
            Self::Rent(_) => can_be_owned && has_houses,
            Self::Amount => takes_an_amount,
            Self::Percent => kind == "tax",
            Self::SendsTo => kind == "send",
        }
    }

    pub fn is_an_amount(self) -> bool {
        matches!(self, Self::Price | Self::House | Self::Rent(_) | Self::Amount)
    }

    /// Whether an unknown heading has a word that this column's might have.
    pub fn is_hinted_at_by(self, heading: &str) -> bool {
        let words: &[&str] = match self {
            Self::Name => &["name"],
            Self::Colour => &["colour"],
            Self::Price => &["price", "cost"],
            Self::House => &["house", "build"],
            Self::Rent(_) => &["rent", "house", "hotel"],
            Self::Amount => &["tax", "amount"],
            _ => &[],
        };
        let heading = plain_heading(heading).replace("current", "");
        words.iter().any(|word| heading.contains(word))
    }
}

/// "Price (£)" and "Price (GBP)" are "price". Other words in brackets stay: "Rent (hotel)".
fn plain_heading(heading: &str) -> String {
    const UNITS: [&str; 6] = ["usd", "gbp", "eur", "dollars", "pounds", "euros"];
    let with_unit =
        heading.split_once('(').filter(|(_, unit)| UNITS.contains(&&*alphanumeric(unit)));
    let heading = with_unit.map_or(heading, |(bare, _)| bare);
    alphanumeric(&heading.replace('#', "number").replace('%', "percent")).replace("color", "colour")
}

pub fn column(heading: &str) -> Option<Column> {
    let plain = plain_heading(heading);
    let word: String = plain.chars().filter(|c| !c.is_ascii_digit()).collect();
    let houses = plain.matches(char::is_numeric).collect::<String>().parse().ok();
    Some(match (word.as_str(), houses) {
        (
            "position" | "pos" | "tile" | "index" | "number" | "no" | "square" | "spacenumber",
            None,
        ) => Column::Position,
        ("name" | "property" | "propertyname" | "spacename" | "street" | "title", None) => {
            Column::Name
        }
        ("kind" | "type" | "space" | "spacetype" | "category", None) => Column::Kind,
        ("colour" | "group" | "set" | "colourgroup" | "colourset", None) => Column::Colour,
        ("price" | "cost" | "deedcost" | "deedprice" | "purchaseprice", None) => Column::Price,
        (
            "house" | "housecost" | "houseprice" | "pricebuild" | "buildcost" | "buildprice"
            | "costperhouse" | "priceperhouse",
            None,
        ) => Column::House,
        ("rent" | "baserent" | "siterent", None) => Column::Rent(0),
        ("hotel" | "renthotel" | "hotelrent" | "rentwithhotel", None) => Column::Rent(5),
        (
            "rent" | "rentbuild" | "house" | "houses" | "renthouse" | "renthouses"
            | "rentwithhouse" | "rentwithhouses",
            Some(houses @ ..=5),
        ) => Column::Rent(houses),
        ("amount" | "tax" | "taxamount", None) => Column::Amount,
        ("percent", None) => Column::Percent,
        ("sendsto" | "sendto" | "destination", None) => Column::SendsTo,
        ("preset", None) => Column::Preset,
        _ => return None,
    })
}

/// Whether a heading may count something else, and so means the position only if no other does.
pub fn may_be_a_count(heading: &str) -> bool {
    ["number", "no", "index"].contains(&plain_heading(heading).as_str())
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
