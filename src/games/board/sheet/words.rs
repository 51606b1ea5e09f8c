//! What people call the columns of a board, and its kinds of space.

use crate::settings::number;
use crate::text::squash;

/// In `[columns]` and `[kinds]`: pass over the column, or the rows.
pub const IGNORE: &str = "ignore";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Position,
    Name,
    Kind,
    Colour,
    Price,
    House,
    /// With so many houses; 5 is a hotel. A railroad's, with so many others.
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

/// Letters and digits alone.
pub fn plain(text: &str) -> String {
    squash(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// "Price (£)" and "Price (GBP)" are "price". Other words in brackets stay: "Rent (hotel)".
fn plain_heading(heading: &str) -> String {
    const UNITS: [&str; 6] = ["usd", "gbp", "eur", "dollars", "pounds", "euros"];
    let with_unit = heading.split_once('(').filter(|(_, unit)| UNITS.contains(&&*plain(unit)));
    let heading = with_unit.map_or(heading, |(bare, _)| bare);
    plain(&heading.replace('#', "number").replace('%', "percent")).replace("color", "colour")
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

/// A heading that means the position only if no other does: it may count something else.
pub fn may_be_a_count(heading: &str) -> bool {
    ["number", "no", "index"].contains(&plain_heading(heading).as_str())
}

/// "Chance 2" and "Jail (visiting)" are kinds too.
pub fn kind(text: &str) -> Option<&'static str> {
    let word = plain(text.split('(').next().unwrap_or_default());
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

/// A kind that leaves the space to be told by its name or its place.
pub fn is_vague(kind: &str) -> bool {
    ["corner", "special", "card", "action", "other"].contains(&plain(kind).as_str())
}

/// What a cell holds where it does not apply.
pub fn is_blank(text: &str) -> bool {
    ["", "–", "—", "none", "n/a", "na", "null"].contains(&squash(text).as_str())
}

/// Whether a cell is neither blank nor 0.
pub fn holds_something(text: &str) -> bool {
    !is_blank(text) && number::in_a_cell(text) != Some(0)
}
