//! The board of classic, with its spaces and title deeds.

use super::Deck;
use crate::Set;
use crate::games::board::{BySpace, Money, Names, SpaceId, Tax};

/// By the book a hotel counts as a fifth house, and never as more.
pub const HOTEL: u8 = 5;

/// The lines of rent on a deed.
pub const RENTS: usize = 8;

/// The spaces in their order, and the sets of them that the rules speak of.
#[derive(Debug, Clone)]
pub struct Board {
    pub size: usize,
    /// The number of houses that stands for a hotel.
    pub hotel: u8,
    pub spaces: BySpace<Space>,
    /// Blank for a space that cannot be owned.
    pub deeds: BySpace<Deed>,
    pub names: Names,
    /// The streets, the railroads and the utilities.
    pub properties: Set<SpaceId>,
    pub streets: Set<SpaceId>,
    pub railroads: Set<SpaceId>,
    pub utilities: Set<SpaceId>,
    /// Without one, a third double only ends the turn.
    pub jail: Option<SpaceId>,
}

impl Board {
    /// The colours that have any of `streets`, from the last on the board to the first.
    pub fn colours(&self, mut streets: Set<SpaceId>) -> impl Iterator<Item = Set<SpaceId>> {
        std::iter::from_fn(move || {
            let colour = self.deeds[streets.last()?].group;
            streets = streets - colour;
            Some(colour)
        })
    }

    /// A deed at its price less any loan, with its buildings at their cost.
    #[inline]
    pub fn value(&self, property: SpaceId, houses: u8, is_mortgaged: bool) -> Money {
        let deed = &self.deeds[property];
        deed.price - deed.loan * is_mortgaged.into() + deed.house_price * houses.into()
    }

    /// Every colour with its name, from the first on the board to the last.
    pub fn named_colours(&self) -> impl Iterator<Item = (&str, Set<SpaceId>)> {
        self.names.colours().map(|(_, name, colour)| (name, colour))
    }
}

/// What kind of space it is.
#[derive(Debug, Clone, Copy, Default)]
pub enum Space {
    /// A street, a railroad or a utility.
    Property,
    Card(Deck),
    #[default]
    Go,
    /// Just Visiting, and the like.
    Rest,
    FreeParking,
    GoToJail,
    Tax(Tax),
}

/// What kind of property a deed is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum DeedKind {
    #[default]
    Street,
    Railroad,
    Utility,
}

/// A title deed. Its size is a power of two, so that a look-up is a shift.
#[derive(Debug, Clone, Default)]
#[repr(align(128))]
pub struct Deed {
    pub kind: DeedKind,
    pub price: Money,
    pub house_price: Money,
    /// What the bank lends on it.
    pub loan: Money,
    /// What it costs to lift a mortgage, on top of the loan.
    pub interest: Money,
    /// A street's: bare, bare in a whole colour, and then by its houses.
    /// A railroad's or a utility's: by how many its owner has.
    pub rents: [Money; RENTS],
    /// Its colour, or all the railroads, or all the utilities.
    pub group: Set<SpaceId>,
}

impl Deed {
    /// The loan is half the price, and its interest a tenth, rounded up.
    pub fn new(kind: DeedKind, price: Money, house_price: Money, rents: [Money; RENTS]) -> Self {
        let loan = price / 2;
        Self {
            kind,
            price,
            house_price,
            loan,
            interest: (loan + Money(9)) / 10,
            rents,
            group: Set::EMPTY,
        }
    }

    /// What the bank pays for one of its houses.
    pub fn house_refund(&self) -> Money {
        self.house_price / 2
    }
}
