//! The rules of one edition, checked and ready to play.

use super::chance::Card;
use super::space::{Detour, Property, Space};
use super::state::{Holdings, State};
use crate::games::board::{Basics, CardFace, CardId, MAX_SPACES, Money, Names, SpaceId};
use crate::text::listed;
use crate::{Numbered, Seat, Set};

/// All that the settings fix about a game of Junior.
#[derive(Debug, Clone)]
pub struct Rules {
    pub basics: Basics,
    pub board: Vec<Space>,
    pub names: Names,
    pub properties: Set<SpaceId>,
    /// The jail. On a board without one this is GO, and nothing sends a player there.
    pub jail: SpaceId,
    pub deck: Vec<CardFace<Card>>,
    pub jail_cards: Set<CardId>,
    pub max_properties: usize,
    /// A payment that leaves less than this ends the game.
    pub least_cash: Money,
    /// How every game begins.
    pub start: State,
}

impl Rules {
    pub fn players(&self) -> usize {
        self.basics.players.len()
    }

    pub fn property(&self, space: SpaceId) -> Option<&Property> {
        match &self.board[space] {
            Space::Property(property) => Some(property),
            _ => None,
        }
    }

    /// The richest solvent players win, and a tie goes to the higher total price of properties. If
    /// nobody is `bankrupt`, the game has reached its turn limit.
    #[inline]
    pub fn winners(&self, seats: &[Holdings], bankrupt: Option<Seat>) -> Set<Seat> {
        let contenders = match bankrupt {
            Some(seat) => Set::all(self.players()) - Set::of(seat),
            None if self.basics.richest_wins_at_limit => Set::all(self.players()),
            None => Set::EMPTY,
        };
        let worth = |seat: Seat| self.prices(seats[seat].properties);
        let richest = Set::best(contenders.iter(), |seat| seats[seat].cash);
        if richest.len() > 1 { Set::best(richest.iter(), worth) } else { richest }
    }

    pub fn prices(&self, properties: Set<SpaceId>) -> Money {
        properties.iter().map(|space| self.price(space)).sum()
    }

    /// Whether a player may own one more property.
    #[inline(always)]
    pub fn has_room(&self, holdings: &Holdings) -> bool {
        self.max_properties >= MAX_SPACES || holdings.properties.len() < self.max_properties
    }

    /// The price of a space, or zero if it cannot be bought.
    pub fn price(&self, space: SpaceId) -> Money {
        self.property(space).map_or(Money::ZERO, |property| property.price)
    }

    /// What a card says.
    pub fn card_text(&self, id: CardId) -> String {
        let face = &self.deck[id];
        let money = |amount| self.basics.show(amount);
        let name = |space| self.names.name(space);
        let any_of = |spaces: Set<SpaceId>| listed(spaces.iter().map(name), "or");
        let effect = match face.card {
            Card::FreeBooth(spaces) => format!("a free booth on {}", any_of(spaces)),
            Card::Detour(Detour { to, fare: Money::ZERO }) => {
                format!("go straight to {}", name(to))
            }
            Card::Detour(Detour { to, fare }) => {
                format!("pay {} and go straight to {}", money(fare), name(to))
            }
            Card::FreeProperty(spaces) => format!("advance to {}, free if unowned", any_of(spaces)),
            Card::Advance(space) => format!("advance to {}", name(space)),
            Card::Move(steps) => format!("move forward {steps}"),
            Card::MoveUpTo(steps) => format!("move forward up to {steps}"),
            Card::MoveOrDraw(steps) => format!("move forward {steps}, or draw again"),
            Card::Collect(amount) => format!("collect {}", money(amount)),
            Card::CollectFromEach(amount) => format!("collect {} from each player", money(amount)),
            Card::Pay(amount) => format!("pay {}", money(amount)),
            Card::GoToJail => "go to jail".to_owned(),
            Card::GetOutOfJail => "get out of jail free".to_owned(),
            Card::Blank => "nothing happens".to_owned(),
            Card::Token(player) => match self.basics.players.get(player.index()) {
                Some(name) => format!("{name}'s token card"),
                None => "the token card of an absent player".to_owned(),
            },
        };
        face.text(effect)
    }
}
