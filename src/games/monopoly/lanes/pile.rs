//! A cycling deck in each lane.
//!
//! Its cards take no random byte, so each lane uses up its dice at its own pace.

use fearless_simd::Simd;

use super::draws::Draws;
use super::games::Games;
use super::tables::{CardBytes, Tables, card};
use crate::lanes::{BYTES_A_WORD, Bytes, Mask, Streams, Table16};

const MAX_CARDS: usize = 32;

/// Each lane's cycling deck, and its dice.
pub struct Piles<S: Simd> {
    /// The cards from the top down. Only the first `size` are in the pile.
    places: [Bytes<S>; MAX_CARDS + 1],
    size: Bytes<S>,
    cards: usize,
    /// The smallest that the pile can get: with one card drawn, and every card held that can be.
    fewest: usize,
    /// The card behind a bit of `Games::jail_cards` or `token_cards`, by the bit's nibble.
    jail_card: Table16,
    token_card: [Table16; 2],
    /// The rolls to come, and how many of the word's have been taken.
    dice: [Bytes<S>; BYTES_A_WORD],
    taken: Bytes<S>,
    before: BeforeDraw<S>,
}

impl<S: Simd> Piles<S> {
    #[inline(always)]
    pub fn new(simd: S, tables: &Tables) -> Self {
        let zero = Bytes::splat(simd, 0);
        let cards = tables.cards.len();
        let card_of = |kind, shift: usize| {
            let has_bit = |face: &CardBytes, nibble: usize| {
                face.kind == kind && nibble != 0 && usize::from(face.operand) == nibble << shift
            };
            Table16::from_fn(|nibble| {
                tables.cards.iter().position(|face| has_bit(face, nibble)).unwrap_or(0) as u8
            })
        };
        let can_be_held = |face: &&CardBytes| {
            [card::GET_OUT_OF_JAIL, card::TOKEN].contains(&face.kind) && face.operand != 0
        };
        let before =
            BeforeDraw { top: zero, is_drawn: zero.as_mask(), jail_cards: zero, token_cards: zero };
        Self {
            places: [zero; _],
            size: zero,
            cards,
            fewest: cards.saturating_sub(1 + tables.cards.iter().filter(can_be_held).count()),
            jail_card: card_of(card::GET_OUT_OF_JAIL, 4),
            token_card: [card_of(card::TOKEN, 0), card_of(card::TOKEN, 4)],
            dice: [zero; _],
            taken: zero,
            before,
        }
    }

    /// Shuffles the pile of a lane whose game has just started.
    #[inline(always)]
    pub fn shuffle(&mut self, lane: usize, streams: &mut Streams) {
        let mut order: [u8; MAX_CARDS] = std::array::from_fn(|card| card as u8);
        streams.shuffle::<S>(lane, &mut order[..self.cards]);
        for (place, &card) in self.places.iter_mut().zip(&order[..self.cards]) {
            place.set_lane(lane, card);
        }
        self.size.set_lane(lane, self.cards as u8);
        self.taken.set_lane(lane, 0);
    }

    /// Gets each lane's next eight rolls.
    #[inline(always)]
    pub fn roll(&mut self, tables: &Tables, streams: &mut Streams) -> [Bytes<S>; BYTES_A_WORD] {
        for (die, byte) in self.dice.iter_mut().zip(streams.bytes_after(self.taken)) {
            *die = tables.die.roll(byte);
        }
        self.taken = Bytes::splat(self.taken.simd(), 0);
        self.dice
    }

    /// Takes a card or a roll for each lane. `steps_left` more steps will use this random word.
    #[inline(always)]
    pub fn draw(&mut self, games: &Games<S>, tables: &Tables, steps_left: usize) -> Draws<S> {
        let top = self.places[0];
        let draws = Draws::new(tables, !self.dice[0].is_zero(), self.dice[0], top);
        let (is_drawn, is_rolled) = (games.playing & games.drawing, !games.drawing);
        for next in 0..steps_left.min(BYTES_A_WORD - 1) {
            self.dice[next] = self.dice[next].or_where(is_rolled, self.dice[next + 1]);
        }
        self.taken = self.taken.counting(is_rolled);
        for place in 0..self.cards.min(MAX_CARDS) {
            self.places[place] = self.places[place].or_where(is_drawn, self.places[place + 1]);
        }
        self.size = self.size + is_drawn.bytes();
        self.before = BeforeDraw {
            top,
            is_drawn,
            jail_cards: games.jail_cards,
            token_cards: games.token_cards,
        };
        draws
    }

    /// Returns cards after a step: one that was drawn and not kept, a jail card, and a token card.
    #[inline(always)]
    pub fn put_back(&mut self, games: &Games<S>) {
        let before = &self.before;
        let is_kept = !(games.jail_cards & !before.jail_cards
            | games.token_cards & !before.token_cards)
            .is_zero();
        let jail_card = before.jail_cards & !games.jail_cards;
        let token = before.token_cards & !games.token_cards;
        let has_first = before.is_drawn & !is_kept | !jail_card.is_zero();
        let first = self.jail_card.at(jail_card >> 4) | before.top.only(before.is_drawn);
        let second = self.token_card[0].at(token & 15) | self.token_card[1].at(token >> 4);
        // A place below the pile may hold anything, so these are written whether or not they count.
        let after_first = self.size.counting(has_first);
        for place in self.fewest..self.cards.min(MAX_CARDS) {
            let with_first = self.places[place].or_where(self.size.equals(place as u8), first);
            self.places[place] = with_first.or_where(after_first.equals(place as u8), second);
        }
        self.size = after_first.counting(!token.is_zero());
    }
}

/// What was drawn for a step, and what was held before it.
struct BeforeDraw<S: Simd> {
    top: Bytes<S>,
    is_drawn: Mask<S>,
    jail_cards: Bytes<S>,
    token_cards: Bytes<S>,
}
