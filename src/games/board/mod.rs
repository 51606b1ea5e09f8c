//! What the Monopoly games share: money, spaces and piles of cards.

mod amounts;
mod basics;
mod by_number;
mod colours;
pub(crate) mod counters;
mod held_cards;
mod layout;
mod money;
mod names;
mod numbers;
mod pile;
mod position;
pub(crate) mod presets;
mod references;
mod sheet;
mod story;
mod typed_names;

pub(crate) use amounts::{Amounts, Tax};
pub(crate) use basics::{Basics, MAX_FACTOR, MAX_PLAYERS, Opening, read_player};
pub(crate) use by_number::{BySeat, BySpace};
pub(crate) use held_cards::{JAIL_CARD, SpareCard, is_the_jail_card};
pub(crate) use layout::Layout;
pub use money::{Account, Money};
pub(crate) use names::Names;
pub use numbers::{CardId, SpaceId};
pub(crate) use numbers::{MAX_CARDS, MAX_DRAWS_A_TURN, MAX_SPACES};
pub(crate) use pile::{CardFace, Pile, read_deck, read_steps};
pub(crate) use position::{PlayerPosition, PositionReader};
pub(crate) use story::Story;
