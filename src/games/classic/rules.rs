//! The rules of one edition, checked and ready to play.

use super::Deck;
use super::board::Board;
use super::cards::Card;
use super::state::State;
use crate::games::board::{Basics, CardFace, CardId, Money, SpaceId};
use crate::{Player, Set};

pub const DOUBLES_TO_JAIL: u8 = 3;

/// All that the settings fix about a game of classic.
#[derive(Debug, Clone)]
pub struct Rules {
    pub basics: Basics,
    pub board: Board,
    /// By [`Deck`].
    pub decks: [Vec<CardFace<Card>>; 2],
    pub auctions: bool,
    pub opening_bid: Money,
    pub trading: bool,
    /// The spaces that are not properties, and where landing can have an effect.
    pub eventful: Set<SpaceId>,
    pub rent_in_jail: bool,
    /// Whether a jail card is still taken after the last failed try for a double.
    pub late_jail_card: bool,
    pub jail_turns: u8,
    /// What each of a player's earlier stays in jail adds to their fee.
    pub jail_fee_rise: Money,
    /// Whether the double that frees a player earns another roll, like any other double.
    pub roll_again_after_jail: bool,
    /// The deeds that each player is dealt.
    pub deal: usize,
    /// The game is over once so many players are left.
    pub left_at_the_end: u8,
    pub has_a_speed_die: bool,
    /// What the player who moves first may not do in the first round, by [`Pause`].
    pub pause: [bool; 3],
    /// The players of each of these groups never trade with each other.
    pub no_trades_between: Vec<Set<Player>>,
    /// How every game begins.
    pub start: State,
}

/// Something that the player who moves first may not do in the first round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// With selling, mortgaging and lifting, other than to pay.
    Building,
    Trading,
    LeavingJail,
}

impl Pause {
    pub const NAMES: [&str; 3] = ["building", "trading", "leaving jail"];
}

impl Rules {
    pub fn players(&self) -> usize {
        self.basics.players.len()
    }

    /// Whether the owner of a property may collect its rent now.
    #[inline(always)]
    pub fn collects_rent(&self, state: &State, property: SpaceId) -> bool {
        self.rent_in_jail || !state.seats[state.owners[property]].in_jail
    }

    /// Whether a player in jail who has failed so many times must leave after the next roll.
    #[inline]
    pub fn is_the_last_try(&self, tries: u8) -> bool {
        tries + 1 == self.jail_turns
    }

    /// What a card says.
    pub fn card_text(&self, deck: Deck, id: CardId) -> String {
        let face = &self.deck(deck)[id];
        let money = |amount| self.basics.show(amount);
        face.text(match face.card {
            Card::BackTo(space) => format!("go back to {}", self.board.names.name(space)),
            Card::PayOrDraw(amount) => format!("pay {}, or draw a Chance card", money(amount)),
            Card::Advance(space) => format!("advance to {}", self.board.names.name(space)),
            Card::NearestRailroad(times) => {
                format!("advance to the nearest railroad, at {times} times the rent")
            }
            Card::NearestUtility(times) => {
                format!("advance to the nearest utility, at {} a pip", money(times))
            }
            Card::Move(steps) => format!("move forward {steps}"),
            Card::MoveBack(steps) => format!("go back {steps}"),
            Card::Collect(amount) => format!("collect {}", money(amount)),
            Card::CollectFromEach(amount) => format!("collect {} from each player", money(amount)),
            Card::Pay(amount) => format!("pay {}", money(amount)),
            Card::PayEach(amount) => format!("pay each player {}", money(amount)),
            Card::Repairs { house, hotel } => {
                format!("pay {} a house and {} a hotel", money(house), money(hotel))
            }
            Card::GoToJail => "go to jail".to_owned(),
            Card::GetOutOfJail => "get out of jail free".to_owned(),
            Card::Blank => "nothing happens".to_owned(),
        })
    }

    pub fn deck(&self, deck: Deck) -> &[CardFace<Card>] {
        &self.decks[deck as usize]
    }
}
