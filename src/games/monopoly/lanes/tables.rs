//! The rules, compiled into tables of bytes.

use super::limits;
use super::properties::{PropertyBits, Sets16, Sets32};
use super::purse::{Purse, SAFE_STEP};
use super::strategies::Strategies;
use super::uniform::Uniform;
use crate::games::board::{MAX_PLAYERS, Money, SpaceId};
use crate::games::monopoly::chance::Card;
use crate::games::monopoly::rules::Rules;
use crate::games::monopoly::space::{Detour, Property, Space};
use crate::lanes::{Splat, Table16, Table32};
use crate::{Numbered, Set, Starter};

/// Cash saturates at this, and the game then goes to the reference engine.
pub const FULL_PURSE: u8 = u8::MAX;
/// Added to the place of a player who is in jail.
pub const IN_JAIL: u8 = 32;
/// The bits of the two jail cards, beside a player's place.
pub const JAIL_CARDS: [u8; 2] = [64, 128];

/// What a space is, if it is not a property. Properties are 0 to 15, in board order.
pub mod space {
    pub const CHANCE: u8 = 128;
    pub const GO_TO_JAIL: u8 = 129;
    pub const FREE_PARKING: u8 = 130;
    pub const TAX: u8 = 131;
    pub const ROLL_AGAIN: u8 = 132;
    pub const SEND: u8 = 133;
    pub const REST: u8 = crate::lanes::NOTHING;
}

/// What a card does, or 0 for no card. Each has an operand, named here.
///
/// Those from `COLLECT` on end the drawing, and those from `MOVE` on move the player.
pub mod card {
    /// Its bit in `Games::token_cards`; none if its player is absent.
    pub const TOKEN: u8 = 1;
    /// Its one of [`JAIL_CARDS`](super::JAIL_CARDS).
    pub const GET_OUT_OF_JAIL: u8 = 2;
    /// The amount, for these three.
    pub const COLLECT: u8 = 3;
    pub const COLLECT_FROM_EACH: u8 = 4;
    pub const PAY: u8 = 5;
    /// The fare. Its space is in the place of later properties.
    pub const SEND: u8 = 6;
    /// The first eight of its properties.
    pub const FREE_BOOTH: u8 = 7;
    pub const GO_TO_JAIL: u8 = 8;
    /// The steps, for these three. Where all play `nearest`, each is a `MOVE`.
    pub const MOVE: u8 = 9;
    pub const MOVE_UP_TO: u8 = 10;
    pub const MOVE_OR_DRAW: u8 = 11;
    /// The space.
    pub const ADVANCE: u8 = 12;
    /// The first eight of its properties.
    pub const FREE_PROPERTY: u8 = 13;
}

/// The rules, as bytes and tables of bytes that all lanes look up at once.
#[derive(Debug, Clone)]
pub struct Tables {
    pub players: u8,
    pub seats: Splat,
    pub fixed_starter: Option<u8>,
    /// Amounts here are counted in units of this many dollars.
    pub unit: i64,
    pub purses: [Purse; MAX_PLAYERS],
    /// If anyone has a handicap: each seat's extra cash, by the player who starts.
    pub handicaps: Option<[Table16; MAX_PLAYERS]>,
    pub salary: Splat,
    /// The place of a player in jail.
    pub in_jail: Splat,
    pub jail_fee: Splat,
    /// The most that one step can cost a player, or earn one.
    pub max_step_cost: u8,
    pub waive_jail_fee: bool,
    pub parking_pot: bool,
    pub has_tax: bool,
    pub has_collect_from_each: bool,
    pub has_roll_again: bool,
    pub has_send: bool,
    pub has_free_booth: bool,
    /// Whether a payment that leaves a purse empty ends the game.
    pub ends_at_empty_purse: bool,
    /// How many properties a player may have, if that is fewer than all.
    pub max_properties: Option<u8>,
    pub cycling_deck: bool,
    pub max_turns: u32,
    pub richest_wins_at_limit: bool,
    pub die: Uniform,
    pub deck: Uniform,
    /// `None` where all play `nearest`.
    pub strategies: Option<Strategies>,

    /// By seat plus starter: the bits of that player's token cards.
    pub token_cards_of: Table16,
    /// By the sum of two seats: the bit of the seat that it comes round to.
    pub seat_bit: Table16,

    // By space.
    pub spaces: Splat,
    pub space_kind: Table32,
    /// A tax, or a fare.
    pub tax: Table32,
    pub sends_to: Table32,
    pub properties_ahead: Sets32,

    // By property.
    pub all_properties: [Splat; 2],
    pub properties: Vec<(SpaceId, Property)>,
    pub space_of: Table16,
    pub price: Table16,
    pub rent: Table16,
    pub set_rent: Table16,
    pub same_colour: Sets16,
    /// By each nibble of a set of properties: the sum of their prices.
    pub worth: [Table16; 4],

    // By card.
    pub cards: Vec<CardBytes>,
    pub card_kind: Table32,
    pub operand: Table32,
    pub later_properties: Table32,
}

/// One card, as the bytes that a step reads.
#[derive(Debug, Clone, Copy, Default)]
pub struct CardBytes {
    pub kind: u8,
    pub operand: u8,
    /// The second eight of its properties.
    later_properties: u8,
}

impl Tables {
    /// Whether no purse can fill or empty between two checks by `overflow`.
    pub fn has_small_amounts(&self) -> bool {
        self.max_step_cost <= SAFE_STEP
    }

    /// Whether the rules need anything that the default game does not.
    pub fn has_extras(&self) -> bool {
        self.players > 4
            || self.strategies.is_some()
            || !self.has_small_amounts()
            || self.cycling_deck
            || self.waive_jail_fee
            || self.parking_pot
            || self.has_tax
            || self.has_collect_from_each
            || self.has_roll_again
            || self.has_send
            || self.has_free_booth
            || self.ends_at_empty_purse
            || self.max_properties.is_some()
    }

    /// The tables, or why these rules do not fit.
    pub fn compile(rules: &Rules, strategies: &[&str]) -> Result<Self, String> {
        limits::check(rules, strategies)?;
        let basics = &rules.basics;
        let players = rules.players();
        let unit = limits::unit(rules);
        // An amount of 255 is more than any purse can pay, and fills any purse that receives it.
        let byte = |amount: Money| (amount.0 / unit).min(FULL_PURSE.into()) as u8;
        let max_step_cost =
            byte(limits::amounts(rules).max().unwrap_or_default() + basics.jail_fee);
        let bits = PropertyBits(rules.properties);
        let with_property = |space| Some((space, *rules.property(space)?));
        let properties: Vec<_> = rules.properties.iter().filter_map(with_property).collect();
        let amounts = |amount: fn(&Property) -> Money| {
            Table16::from_fn(|index| properties.get(index).map_or(0, |(_, it)| byte(amount(it))))
        };
        let prices: Vec<u8> = properties.iter().map(|(_, it)| byte(it.price)).collect();
        let strategies = Strategies::compile(strategies, &prices);
        let cards: Vec<CardBytes> =
            (0..rules.deck.len()).map(|id| face(rules, id, strategies.is_some(), &byte)).collect();
        let by_card = |entry: fn(CardBytes) -> u8| {
            Table32::from_fn(|id| cards.get(id).copied().map_or(0, entry))
        };
        let token_cards_of = |player| {
            let own =
                rules.deck.iter().zip(&cards).filter(|(it, _)| it.card == Card::Token(player));
            own.map(|(_, face)| face.operand).sum()
        };
        let worth = |nibble: usize, members: usize| {
            let four = prices.iter().skip(4 * nibble).take(4).enumerate();
            four.filter(|(bit, _)| members >> bit & 1 == 1)
                .fold(0, |sum: u8, (_, &price)| sum.saturating_add(price))
        };
        let tax = |index| match rules.board.get(index) {
            Some(Space::Tax(tax)) => byte(tax.amount),
            Some(Space::Detour(detour)) => byte(detour.fare),
            _ => 0,
        };
        let sends_to = |index| match rules.board.get(index) {
            Some(Space::Detour(detour)) => detour.to.index() as u8,
            _ => 0,
        };
        let handicap_of = |seat: usize| {
            Table16::from_fn(|starter| {
                let mut all = basics.opening.handicaps(Numbered::at(starter % players));
                all.find(|it| it.0.index() == seat).map_or(0, |it| byte(it.1))
            })
        };
        let has_space = |kind| (0..rules.board.len()).any(|index| space_kind(rules, index) == kind);
        let has_card = |kind| cards.iter().any(|face| face.kind == kind);
        Ok(Self {
            players: players as u8,
            seats: Splat::new(players as u8),
            fixed_starter: match basics.opening.starter() {
                Starter::Fixed(player) => Some(player.index() as u8),
                _ => None,
            },
            unit,
            purses: rules.start.seats.map(|seat| Purse::of(seat.cash.0 / unit, max_step_cost)),
            handicaps: limits::handicaps(rules).next().map(|_| std::array::from_fn(handicap_of)),
            salary: Splat::new(byte(basics.salary)),
            in_jail: Splat::new(rules.jail.index() as u8 + IN_JAIL),
            jail_fee: Splat::new(byte(basics.jail_fee)),
            max_step_cost,
            waive_jail_fee: basics.waive_jail_fee,
            parking_pot: basics.parking_pot,
            has_tax: has_space(space::TAX) || has_space(space::SEND),
            has_collect_from_each: has_card(card::COLLECT_FROM_EACH),
            has_roll_again: has_space(space::ROLL_AGAIN),
            has_send: has_space(space::SEND) || has_card(card::SEND),
            has_free_booth: has_card(card::FREE_BOOTH),
            ends_at_empty_purse: rules.least_cash > Money::ZERO,
            max_properties: (rules.max_properties <= properties.len())
                .then_some(rules.max_properties as u8),
            cycling_deck: basics.cycling_deck,
            max_turns: basics.max_turns,
            richest_wins_at_limit: basics.richest_wins_at_limit,
            die: Uniform::below(basics.die_sides.into()),
            deck: Uniform::below(cards.len().max(1)),
            strategies,
            token_cards_of: Table16::from_fn(|sum| token_cards_of(Numbered::at(sum % players))),
            seat_bit: Table16::from_fn(|sum| 1 << (sum % players)),
            spaces: Splat::new(rules.board.len() as u8),
            space_kind: Table32::from_fn(|index| space_kind(rules, index)),
            tax: Table32::from_fn(tax),
            sends_to: Table32::from_fn(sends_to),
            properties_ahead: Sets32::from_fn(|from| bits.of(Set::all(64) - Set::all(from + 1))),
            all_properties: bits.of(rules.properties).to_le_bytes().map(Splat::new),
            space_of: Table16::from_fn(|index| {
                properties.get(index).map_or(0, |(space, _)| space.index() as u8)
            }),
            price: amounts(|it| it.price),
            rent: amounts(|it| it.rent),
            set_rent: amounts(|it| it.set_rent),
            same_colour: Sets16::from_fn(|index| {
                properties.get(index).map_or(0, |(_, it)| bits.of(it.colour))
            }),
            worth: [0, 1, 2, 3].map(|nibble| Table16::from_fn(|members| worth(nibble, members))),
            card_kind: by_card(|face| face.kind),
            operand: by_card(|face| face.operand),
            later_properties: by_card(|face| face.later_properties),
            properties,
            cards,
        })
    }
}

fn space_kind(rules: &Rules, index: usize) -> u8 {
    match rules.board.get(index) {
        Some(Space::Property(_)) => {
            rules.properties.iter().take_while(|space| space.index() < index).count() as u8
        }
        Some(Space::Chance(_)) => space::CHANCE,
        Some(Space::GoToJail(_)) => space::GO_TO_JAIL,
        Some(Space::FreeParking(_)) => space::FREE_PARKING,
        Some(Space::Tax(_)) => space::TAX,
        Some(Space::Rest(_)) | None => space::REST,
        Some(Space::RollAgain(_)) => space::ROLL_AGAIN,
        Some(Space::Detour(_)) => space::SEND,
    }
}

fn face(rules: &Rules, id: usize, has_choosers: bool, byte: &dyn Fn(Money) -> u8) -> CardBytes {
    let before = || rules.deck[..id].iter().map(|face| face.card);
    let is_held = |card| limits::is_a_held_token(rules, card);
    let of_properties = |kind, spaces| {
        let [operand, later_properties] = PropertyBits(rules.properties).of(spaces).to_le_bytes();
        CardBytes { kind, operand, later_properties }
    };
    let (kind, operand) = match rules.deck[id].card {
        Card::FreeProperty(spaces) => return of_properties(card::FREE_PROPERTY, spaces),
        Card::FreeBooth(spaces) => return of_properties(card::FREE_BOOTH, spaces),
        Card::Detour(Detour { to, fare }) => {
            return CardBytes {
                kind: card::SEND,
                operand: byte(fare),
                later_properties: to.index() as u8,
            };
        }
        Card::Advance(space) => (card::ADVANCE, space.index() as u8),
        Card::MoveUpTo(steps) if has_choosers => (card::MOVE_UP_TO, steps),
        Card::MoveOrDraw(steps) if has_choosers => (card::MOVE_OR_DRAW, steps),
        Card::Move(steps) | Card::MoveUpTo(steps) | Card::MoveOrDraw(steps) => (card::MOVE, steps),
        Card::Collect(amount) => (card::COLLECT, byte(amount)),
        Card::CollectFromEach(amount) => (card::COLLECT_FROM_EACH, byte(amount)),
        Card::Blank => (card::COLLECT, 0),
        Card::Pay(amount) => (card::PAY, byte(amount)),
        Card::GoToJail => (card::GO_TO_JAIL, 0),
        this @ Card::GetOutOfJail => {
            (card::GET_OUT_OF_JAIL, JAIL_CARDS[before().filter(|&card| card == this).count()])
        }
        token if is_held(token) => {
            (card::TOKEN, 1 << before().filter(|&card| is_held(card)).count())
        }
        Card::Token(_) => (card::TOKEN, 0),
    };
    CardBytes { kind, operand, later_properties: 0 }
}
