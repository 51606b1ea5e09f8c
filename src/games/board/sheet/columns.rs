//! The columns of a board, and the headings that people give them.

use super::words::can_be_owned;
use crate::text::alphanumeric;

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
    /// The rent when the owner has the whole colour, and no houses.
    SetRent,
    Amount,
    Percent,
    SendsTo,
    Preset,
}

/// Each column with its own heading, in the order in which they are written.
pub const COLUMNS: [(&str, Column); 17] = [
    ("position", Column::Position),
    ("name", Column::Name),
    ("kind", Column::Kind),
    ("colour", Column::Colour),
    ("price", Column::Price),
    ("house_cost", Column::House),
    ("rent", Column::Rent(0)),
    ("rent_set", Column::SetRent),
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

    /// The key of its setting in a space. A space that has several rents lists them under `rents`.
    pub fn key(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::SendsTo => "space",
            _ => self.heading(),
        }
    }

    /// Whether a kind of space has any use for this column.
    pub fn applies_to(self, kind: &str, has_houses: bool) -> bool {
        let takes_an_amount = ["tax", "send"].contains(&kind);
        match self {
            Self::Position | Self::Name | Self::Kind | Self::Preset => true,
            Self::Colour => kind == "property",
            Self::House => kind == "property" && has_houses,
            Self::Price | Self::Rent(0) => can_be_owned(kind) || takes_an_amount,
            Self::Rent(_) => can_be_owned(kind) && has_houses,
            Self::SetRent => can_be_owned(kind),
            Self::Amount => takes_an_amount,
            Self::Percent => kind == "tax",
            Self::SendsTo => kind == "send",
        }
    }

    pub fn is_an_amount(self) -> bool {
        matches!(self, Self::Price | Self::House | Self::Rent(_) | Self::SetRent | Self::Amount)
    }

    /// Whether an unknown heading has a word that this column's might have.
    pub fn is_hinted_at_by(self, heading: &str) -> bool {
        let words: &[&str] = match self {
            Self::Name => &["name"],
            Self::Kind => &["kind", "type"],
            Self::Colour => &["colour", "group", "monopoly"],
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

/// A heading's letters and digits, in one spelling: "Two houses (GBP)" is "2houses". Only a unit of
/// money is dropped from brackets, so "Rent (hotel)" is "renthotel".
fn plain_heading(heading: &str) -> String {
    const SPELLINGS: [(&str, &str); 8] = [
        ("color", "colour"),
        ("without", "no"),
        ("zero", "0"),
        ("one", "1"),
        ("two", "2"),
        ("three", "3"),
        ("four", "4"),
        ("five", "5"),
    ];
    const UNITS: [&str; 6] = ["usd", "gbp", "eur", "dollars", "pounds", "euros"];
    let with_unit =
        heading.split_once('(').filter(|(_, unit)| UNITS.contains(&&*alphanumeric(unit)));
    let heading = with_unit.map_or(heading, |(bare, _)| bare);
    let heading = heading.to_lowercase().replace("w/o", "without").replace("w/", "with");
    let plain = alphanumeric(&heading.replace('#', "number").replace('%', "percent"));
    SPELLINGS.iter().fold(plain, |plain, (other, usual)| plain.replace(other, usual))
}

/// The column that has this heading, if it is one that people use.
pub fn headed(heading: &str) -> Option<Column> {
    let plain = plain_heading(heading);
    let word: String = plain.chars().filter(|c| !c.is_ascii_digit()).collect();
    match plain.matches(char::is_numeric).collect::<String>().parse().ok() {
        None => named(&word).or_else(|| rent(&word, None)),
        number => rent(&word, number),
    }
}

/// A column that is not a rent.
fn named(word: &str) -> Option<Column> {
    Some(match word {
        "position" | "pos" | "tile" | "index" | "number" | "no" | "square" | "spacenumber" => {
            Column::Position
        }
        "name" | "property" | "propertyname" | "spacename" | "street" | "title" => Column::Name,
        "kind" | "type" | "space" | "spacetype" | "category" => Column::Kind,
        "colour" | "group" | "set" | "colourgroup" | "colourset" => Column::Colour,
        "price" | "cost" | "deedcost" | "deedprice" | "purchaseprice" => Column::Price,
        "house" | "housecost" | "housescost" | "houseprice" | "pricebuild" | "buildcost"
        | "buildprice" | "costperhouse" | "priceperhouse" | "costofahouse" | "priceofahouse" => {
            Column::House
        }
        "amount" | "tax" | "taxamount" => Column::Amount,
        "percent" => Column::Percent,
        "sendsto" | "sendto" | "destination" => Column::SendsTo,
        "preset" => Column::Preset,
        _ => return None,
    })
}

/// A rent, by what its heading says that the owner has: "Rent with a hotel", "With 2 houses".
fn rent(word: &str, number: Option<usize>) -> Option<Column> {
    const OPENINGS: [&str; 4] = ["rentwith", "rentfor", "rentif", "rent"];
    let after_rent = OPENINGS.iter().find_map(|opening| word.strip_prefix(opening));
    let of_rent = after_rent.or(word.strip_suffix("rent"));
    let owned = of_rent.or(word.strip_prefix("with"));
    Some(match (owned.unwrap_or(word), number) {
        ("house" | "houses", Some(houses @ ..=5)) => Column::Rent(houses),
        ("ahouse", None) => Column::Rent(1),
        ("hotel" | "ahotel", None | Some(1)) => Column::Rent(5),
        (_, None) if owned.is_some_and(is_a_whole_colour) => Column::SetRent,
        _ if of_rent.is_none() => return None,
        ("" | "build", Some(houses @ ..=5)) => Column::Rent(houses),
        ("" | "base" | "basic" | "site" | "siteonly" | "unimproved" | "nohouses", None) => {
            Column::Rent(0)
        }
        _ => return None,
    })
}

/// "A full colour set", "monopoly" and the like.
fn is_a_whole_colour(words: &str) -> bool {
    let adjectives = ["a", "the", "full", "whole", "complete"];
    let noun = adjectives.iter().fold(words, |rest, word| rest.strip_prefix(word).unwrap_or(rest));
    ["set", "colour", "colourset", "group", "colourgroup", "monopoly"].contains(&noun)
}

/// Whether a heading may count something else, and so means the position only if no other does.
pub fn may_be_a_count(heading: &str) -> bool {
    ["number", "no", "index"].contains(&plain_heading(heading).as_str())
}
