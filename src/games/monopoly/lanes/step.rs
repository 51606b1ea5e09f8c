//! The rule book, for every lane at once.
//!
//! In a step, a lane on Chance draws a card and any other rolls, so no lane waits for another. No
//! branch depends on a game: every rule is applied to every lane, under a mask of those that it
//! concerns.

use fearless_simd::Simd;

use super::choices::Offer;
use super::draws::{Card, Draws};
use super::games::{Games, OUTGROWN, SeatBits, bit};
use super::properties::Properties;
use super::tables::{FULL_PURSE, IN_JAIL, JAIL_CARDS, Tables, card, space};
use crate::games::board::MAX_PLAYERS;
use crate::games::board::counters::Ending;
use crate::lanes::{Bytes, Mask, Operand, Streams};

/// What the ledger counts of a step.
#[derive(Clone, Copy)]
pub struct Report<S: Simd> {
    /// A space, or `NOTHING`.
    pub landed_on: Bytes<S>,
    /// A property, or from 128 up for none.
    pub paid_rent_on: Bytes<S>,
    pub whole_colour: Mask<S>,
}

/// Without `EXTRAS`, what [`Tables::has_extras`] covers is compiled out.
#[inline(always)]
pub fn step<S: Simd, const EXTRAS: bool>(
    games: &mut Games<S>,
    tables: &Tables,
    draws: &Draws<S>,
    streams: &mut Streams,
) -> Report<S> {
    let mut turn = Turn::<S, EXTRAS>::begin(games, tables);
    let rolls = turn.roll(draws.is_a_roll);
    let rolls = turn.leave_jail(rolls);
    let plays_token = turn.play_token_card(rolls);
    let mut card = turn.draw_card(draws);
    let options = turn.choose(plays_token, &mut card, streams);
    let arrival = turn.make_move(rolls, draws.die, options, plays_token, &card);
    turn.collect(&card, &arrival);
    let report = turn.land_on_property(&arrival, &card);
    turn.pay_fees(&card, &arrival);
    turn.end(rolls, &card, &arrival);
    report
}

/// A step under way, with the holdings of the player whose turn it is.
struct Turn<'a, S: Simd, const EXTRAS: bool> {
    simd: S,
    games: &'a mut Games<S>,
    tables: &'a Tables,
    players: usize,
    me: SeatBits<S, EXTRAS>,
    at: Bytes<S>,
    jail_cards: Bytes<S>,
    cash: Bytes<S>,
    /// The most that the purse has held in this step.
    peak: Bytes<S>,
}

struct Arrival<S: Simd> {
    passed_go: Mask<S>,
    by_token_card: Mask<S>,
    /// `NOTHING` for a player who has not moved, whose `kind` of space is `REST`.
    space: Bytes<S>,
    kind: Bytes<S>,
}

impl<'a, S: Simd, const EXTRAS: bool> Turn<'a, S, EXTRAS> {
    #[inline(always)]
    fn begin(games: &'a mut Games<S>, tables: &'a Tables) -> Self {
        let (place, cash) = (games.at[0], games.cash[0]);
        if EXTRAS && !tables.has_small_amounts() {
            let has_savings = !(games.savers & tables.seat_bit.at(games.me)).is_zero();
            let needs_them = has_savings & cash.at_most(tables.max_step_cost);
            games.stop(games.playing & (needs_them | cash.equals(FULL_PURSE)), OUTGROWN);
        }
        let jail_cards = place & (JAIL_CARDS[0] | JAIL_CARDS[1]);
        Self {
            simd: cash.simd(),
            players: usize::from(tables.players).clamp(2, if EXTRAS { MAX_PLAYERS } else { 4 }),
            me: SeatBits::of(games.me),
            at: place ^ jail_cards,
            jail_cards,
            cash,
            peak: cash,
            games,
            tables,
        }
    }

    #[inline(always)]
    fn roll(&mut self, is_a_roll: Mask<S>) -> Mask<S> {
        let rolls = self.games.playing & !self.games.drawing & is_a_roll;
        self.games.turns = self.games.turns.counting(rolls);
        rolls
    }

    /// Uses a jail card or pays the fee. Gives the lanes that go on to move.
    #[inline(always)]
    fn leave_jail(&mut self, rolls: Mask<S>) -> Mask<S> {
        let leaves = rolls & self.at.signed_above(IN_JAIL - 1);
        let card = self.jail_cards.lowest_bit().only(leaves);
        self.jail_cards ^= card;
        self.games.jail_cards ^= card;
        let fee = self.tables.jail_fee.spread(self.simd);
        let mut owes = leaves & card.is_zero();
        if EXTRAS && self.tables.waive_jail_fee {
            owes &= fee.at_most(self.cash);
        }
        rolls & self.pay_fee(fee.only(owes), bit(Ending::JailFee))
    }

    #[inline(always)]
    fn play_token_card(&mut self, rolls: Mask<S>) -> Mask<S> {
        let mine = self.tables.token_cards_of.at(self.games.me + self.games.starter);
        let cards = (self.games.token_cards & mine).only(rolls);
        self.games.token_cards ^= cards.lowest_bit();
        !cards.is_zero()
    }

    /// Draws a card, and hands it over if it is one to keep.
    #[inline(always)]
    fn draw_card(&mut self, draws: &Draws<S>) -> Card<S> {
        let (games, operand) = (&mut *self.games, draws.operand);
        let kind = draws.card_kind.only(games.playing & games.drawing);
        let jail_card = (operand & !games.jail_cards).only(kind.equals(card::GET_OUT_OF_JAIL));
        games.jail_cards |= jail_card;
        self.jail_cards |= jail_card;
        games.token_cards |= operand.only(kind.equals(card::TOKEN));
        let free_properties =
            Properties([operand, draws.later_properties]).only(kind.equals(card::FREE_PROPERTY));
        Card { kind, operand, free_properties, is_kept: !jail_card.is_zero() }
    }

    /// Where a colour card or a token card may lead: to an unowned property if there is one.
    /// A strategy may narrow those down, or change what the card does.
    #[inline(always)]
    fn choose(
        &self,
        plays_token: Mask<S>,
        card: &mut Card<S>,
        streams: &mut Streams,
    ) -> Properties<S> {
        let (games, tables) = (&*self.games, self.tables);
        let not_mine =
            Properties::everywhere(self.simd, &tables.all_properties) & games.not_owned_by(self.me);
        let allowed = card.free_properties | not_mine.only(plays_token);
        let mut unowned = allowed & games.unowned;
        if EXTRAS && let Some(strategies) = &tables.strategies {
            let offer = Offer { games, tables, at: self.from(), cash: self.cash, plays_token };
            unowned = strategies.choose(&offer, unowned, card, streams);
        }
        unowned.or_else(allowed)
    }

    #[inline(always)]
    fn from(&self) -> Bytes<S> {
        self.at & (IN_JAIL - 1)
    }

    /// Moves to the nearest of the options, or else by the die or the card.
    #[inline(always)]
    fn make_move(
        &mut self,
        rolls: Mask<S>,
        die: Bytes<S>,
        options: Properties<S>,
        plays_token: Mask<S>,
        card: &Card<S>,
    ) -> Arrival<S> {
        let (tables, from) = (self.tables, self.from());
        let by_card = card.is_from(card::MOVE);
        let steps = card.operand.only(by_card) | die.only(rolls);
        let counted = (from.only(!card.is(card::ADVANCE)) + steps).wrapped(&tables.spaces);
        let nearest = (options & tables.properties_ahead.at(from)).or_else(options).first();
        let seeks = !options.is_empty();
        let to = counted.or_where(seeks, tables.space_of.at(nearest));
        let moved = rolls | by_card;
        self.games.landings = self.games.landings.counting(moved);
        self.at = self.at.or_where(moved, to);
        Arrival {
            passed_go: moved & !to.signed_above(from),
            by_token_card: plays_token & seeks,
            space: to | (!moved).bytes(),
            kind: tables.space_kind.at(to) | (!moved).bytes(),
        }
    }

    /// The salary, money from a card, and the pot.
    #[inline(always)]
    fn collect(&mut self, card: &Card<S>, arrival: &Arrival<S>) {
        let salary = arrival.passed_go.bytes() & &self.tables.salary;
        self.cash = self.cash.saturating_add(salary | card.operand.only(card.is(card::COLLECT)));
        if EXTRAS && self.tables.parking_pot {
            let pot = self.games.pot.only(arrival.kind.equals(space::FREE_PARKING));
            self.cash = self.cash.saturating_add(pot);
            self.games.pot -= pot;
        }
        if EXTRAS && self.tables.has_collect_from_each {
            self.collect_from_each(card.operand.only(card.is(card::COLLECT_FROM_EACH)));
        }
        self.peak = self.peak.max(self.cash);
    }

    /// The others pay in turn, until one cannot.
    #[inline(always)]
    fn collect_from_each(&mut self, mut amount: Bytes<S>) {
        let games = &mut *self.games;
        for place in 1..self.players {
            let fails = !amount.at_most(games.cash[place]);
            self.peak = self.peak.max(games.cash[place].only(!amount.is_zero()));
            amount = amount.only(!fails);
            games.cash[place] -= amount;
            self.cash = self.cash.saturating_add(amount);
            games.bankrupt |= fails.bytes() & place as u8;
        }
        games.stop(!games.bankrupt.is_zero(), bit(Ending::Card));
    }

    /// Buys the property or pays its rent. Any other space has no price and no rent.
    #[inline(always)]
    fn land_on_property(&mut self, arrival: &Arrival<S>, card: &Card<S>) -> Report<S> {
        let (tables, property) = (self.tables, arrival.kind);
        let this = Properties::of(property);
        let is_owned = (this & self.games.unowned).is_empty();
        let owner = self.games.owner::<EXTRAS>(this);
        let owners_place = self.games.place_of(owner.seat(), &tables.seats).only(is_owned);
        let whole_colour =
            (tables.same_colour.at(property) & self.games.not_owned_by(owner)).is_empty();

        let takes = !is_owned | arrival.by_token_card;
        let rents = !(owners_place.is_zero() | arrival.by_token_card);
        let rent = tables.rent.at(property).or_where(whole_colour, tables.set_rent.at(property));
        let price = tables.price.at(property).only(takes & !card.is(card::FREE_PROPERTY));
        let due = price | rent.only(rents);
        let ending = (rents.bytes() & (bit(Ending::Purchase) ^ bit(Ending::Rent)))
            ^ Bytes::splat(self.simd, bit(Ending::Purchase));
        let paid = self.pay(due, ending);

        for place in 1..self.players {
            let credit = due.only(paid).only(owners_place.equals(place as u8));
            let purse = self.games.cash[place];
            self.games.cash[place] =
                if EXTRAS { purse.saturating_add(credit) } else { purse + credit };
        }
        self.games.give(this.only(paid & takes), self.me);
        Report {
            landed_on: arrival.space,
            paid_rent_on: property | (!(paid & rents)).bytes(),
            whole_colour,
        }
    }

    /// A card's fee, or a tax.
    #[inline(always)]
    fn pay_fees(&mut self, card: &Card<S>, arrival: &Arrival<S>) {
        self.pay_fee(card.operand.only(card.is(card::PAY)), bit(Ending::Card));
        if EXTRAS && self.tables.has_tax {
            self.pay_fee(self.tables.tax.at(arrival.space), bit(Ending::Tax));
        }
    }

    #[inline(always)]
    fn pay_fee(&mut self, fee: Bytes<S>, ending: u8) -> Mask<S> {
        let paid = self.pay(fee, ending);
        if EXTRAS && self.tables.parking_pot {
            self.games.pot = self.games.pot.saturating_add(fee);
        }
        paid
    }

    /// Pays in full or goes bankrupt, and gives the lanes that could pay.
    #[inline(always)]
    fn pay(&mut self, amount: Bytes<S>, ending: impl Operand<S>) -> Mask<S> {
        let can_pay = amount.at_most(self.cash);
        self.cash -= amount.only(can_pay);
        self.games.stop(!can_pay, ending);
        can_pay
    }

    /// Goes to jail or stays to draw a card, and otherwise passes the turn on.
    #[inline(always)]
    fn end(self, rolls: Mask<S>, card: &Card<S>, arrival: &Arrival<S>) {
        let (games, tables) = (self.games, self.tables);
        if EXTRAS {
            games.stop(self.peak.equals(FULL_PURSE), OUTGROWN);
        }
        let is_jailed = card.is(card::GO_TO_JAIL) | arrival.kind.equals(space::GO_TO_JAIL);
        let at = self.at.or_where(is_jailed, &tables.in_jail) | self.jail_cards;

        let on_chance = arrival.kind.equals(space::CHANCE);
        let is_resolved = card.is_kept | card.is_from(card::COLLECT);
        games.drawing = games.drawing & !is_resolved | on_chance;
        let is_over = (rolls | is_resolved) & !on_chance & games.playing;
        games.me = games.me.counting(is_over).wrapped(&tables.seats);
        for (row, mine) in [(&mut games.at, at), (&mut games.cash, self.cash)] {
            (row[0], row[self.players]) = (mine, mine);
            for place in 0..self.players {
                row[place] = row[place].or_where(is_over, row[place + 1]);
            }
        }
        games.stop(is_over & games.turns.equals(games.last_turn), bit(Ending::TurnLimit));
    }
}
