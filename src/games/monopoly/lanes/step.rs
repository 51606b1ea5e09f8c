//! The rule book, for every lane at once.
//!
//! In a step, a lane on Chance draws a card and any other rolls, so no lane waits for another. No
//! branch depends on a game: every rule is applied to every lane, under a mask of those that it
//! concerns.

use fearless_simd::Simd;

use super::choices::ChoiceView;
use super::draws::{Card, Draws};
use super::games::{Games, OUTGROWN, SeatBits, bit};
use super::properties::Properties;
use super::tables::{FULL_PURSE, IN_JAIL, JAIL_CARDS, Tables, card, space};
use crate::games::board::MAX_PLAYERS;
use crate::games::board::counters::Ending;
use crate::lanes::{Bytes, Mask, Operand, Streams};

/// What the ledger counts of a step.
#[derive(Clone, Copy)]
pub struct StepCounts<S: Simd> {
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
) -> StepCounts<S> {
    let mut turn = Turn::<S, EXTRAS>::begin(games, tables);
    let rolls = turn.roll(draws.is_a_roll);
    // A game that the jail fee ends has no more use for the card, so this need not wait for that.
    let plays_token = turn.play_token_card(rolls);
    let jail_fee = turn.leave_jail(rolls);
    let mut card = turn.draw_card(draws);
    let rolls = rolls & turn.pay_before_moving(jail_fee, &card);
    if EXTRAS && tables.has_free_booth {
        turn.set_up_booth(&mut card, draws, streams);
    }
    let options = turn.choose(plays_token, &mut card, streams);
    let arrival = turn.make_move(rolls, draws.die, options, plays_token, &card);
    turn.collect(&card, &arrival);
    let report = turn.land_on_property(&arrival, &card);
    if EXTRAS && tables.has_tax {
        turn.pay_fee(tables.tax.at(arrival.space), bit(Ending::Tax));
    }
    turn.follow_detours(&card, draws, &arrival);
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
    /// Whether the player may have another property.
    has_room: Mask<S>,
}

/// The lanes in which a payment was made, and those whose game goes on.
struct Payment<S: Simd> {
    paid: Mask<S>,
    goes_on: Mask<S>,
}

/// Where each lane's move has ended.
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
        let me = SeatBits::of(games.me);
        let has_room = match tables.max_properties {
            Some(most) if EXTRAS => !(Properties::everywhere(cash.simd(), &tables.all_properties)
                & !games.not_owned_by(me))
            .len()
            .signed_above(most.wrapping_sub(1)),
            _ => Mask::splat(cash.simd(), true),
        };
        Self {
            has_room,
            simd: cash.simd(),
            players: usize::from(tables.players).clamp(2, if EXTRAS { MAX_PLAYERS } else { 4 }),
            me,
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
        self.games.turns = self.games.turns.counting(self.beginning_a_turn(rolls));
        rolls
    }

    #[inline(always)]
    fn beginning_a_turn(&self, rolls: Mask<S>) -> Mask<S> {
        if EXTRAS { rolls & !self.games.rolling_again } else { rolls }
    }

    /// Uses a jail card, or gives the fee that is owed.
    #[inline(always)]
    fn leave_jail(&mut self, rolls: Mask<S>) -> Bytes<S> {
        let leaves = rolls & self.at.signed_above(IN_JAIL - 1);
        let card = self.jail_cards.lowest_bit().only(leaves);
        self.jail_cards ^= card;
        self.games.jail_cards ^= card;
        let fee = self.tables.jail_fee.spread(self.simd);
        let mut owes = leaves & card.is_zero();
        if EXTRAS && self.tables.waive_jail_fee {
            owes &= fee.at_most(self.cash);
        }
        fee.only(owes)
    }

    #[inline(always)]
    fn play_token_card(&mut self, rolls: Mask<S>) -> Mask<S> {
        let mine = self.tables.token_cards_of.at(self.games.me + self.games.starter);
        let cards = (self.games.token_cards & mine).only(self.beginning_a_turn(rolls));
        self.games.token_cards ^= cards.lowest_bit();
        !cards.is_zero() & self.has_room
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

    /// Takes a booth of a colour of one or two, or draws again if one player has the whole colour.
    #[inline(always)]
    fn set_up_booth(&mut self, card: &mut Card<S>, draws: &Draws<S>, streams: &mut Streams) {
        let (games, tables) = (&mut *self.games, self.tables);
        let is_offered = card.is(card::FREE_BOOTH) & self.has_room;
        let colour = Properties([card.operand, draws.later_properties]).only(is_offered);
        let (unowned, first) = (colour & games.unowned, colour.lowest());
        let owner = games.owner::<EXTRAS>(first);
        let draws_again = is_offered & (colour & games.not_owned_by(owner)).is_empty();
        card.kind = card.kind.only(!draws_again);
        let mut options = unowned.or_else(colour & games.not_owned_by(self.me)).only(!draws_again);
        if let Some(strategies) = &tables.strategies {
            options = strategies.booths(games.me + games.starter, options, streams);
        }

        // Of two other players' booths, it takes the richer one's.
        let (first, second) = (options.lowest(), options ^ options.lowest());
        let compares = unowned.is_empty() & !second.is_empty();
        let seats = [owner.seat(), games.owner::<EXTRAS>(second).seat()];
        let places =
            [games.place_of(seats[0], &tables.seats), games.place_of(seats[1], &tables.seats)];
        let mut purses = [Bytes::splat(self.simd, 0); 2];
        for place in 1..self.players {
            for (purse, owners_place) in purses.iter_mut().zip(&places) {
                *purse |= games.cash[place].only(owners_place.equals(place as u8));
            }
        }
        let takes_second = compares & !purses[1].at_most(purses[0]);
        // A purse does not show savings, and a full one may have lost some of its cash.
        let poorer = tables.seat_bit.at(seats[1].or_where(takes_second, seats[0]));
        let is_unsure =
            !(games.savers & poorer).is_zero() | purses[0].max(purses[1]).equals(FULL_PURSE);
        games.stop(compares & is_unsure, OUTGROWN);
        games.give(first.or_where(takes_second, second), self.me);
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
        let mut unowned = (allowed & games.unowned).only(self.has_room);
        if EXTRAS && let Some(strategies) = &tables.strategies {
            let offer = ChoiceView { games, tables, at: self.from(), cash: self.cash, plays_token };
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
        let moved = rolls | by_card;
        let seeks = !options.is_empty();
        let ahead = options & tables.properties_ahead.at(from);
        let nearest = ahead.or_else(options).first();
        let to = counted.or_where(seeks, tables.space_of.at(nearest));
        self.games.landings = self.games.landings.counting(moved);
        self.at = self.at.or_where(moved, to);
        // It would be simpler to work all this out from `to`, but every later rule would wait for it.
        Arrival {
            passed_go: moved & ahead.is_empty() & (seeks | !counted.signed_above(from)),
            by_token_card: plays_token & seeks,
            space: to | (!moved).bytes(),
            kind: tables.space_kind.at(counted).or_where(seeks, nearest) | (!moved).bytes(),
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
        for place in 1..self.players {
            let purse = self.games.cash[place];
            let paid = amount.only(amount.at_most(purse));
            let fails = !amount.at_most(purse) | self.is_ruined(purse - paid, paid);
            self.peak = self.peak.max(purse.only(!amount.is_zero()));
            self.games.cash[place] = purse - paid;
            self.cash = self.cash.saturating_add(paid);
            self.games.bankrupt |= fails.bytes() & place as u8;
            amount = amount.only(!fails);
        }
        self.games.stop(!self.games.bankrupt.is_zero(), bit(Ending::Card));
    }

    /// Buys the property or pays its rent. Any other space has no price and no rent.
    #[inline(always)]
    fn land_on_property(&mut self, arrival: &Arrival<S>, card: &Card<S>) -> StepCounts<S> {
        let (tables, property) = (self.tables, arrival.kind);
        let this = Properties::of(property);
        let is_owned = (this & self.games.unowned).is_empty();
        let owner = self.games.owner::<EXTRAS>(this);
        let owners_place = self.games.place_of(owner.seat(), &tables.seats).only(is_owned);
        let whole_colour =
            (tables.same_colour.at(property) & self.games.not_owned_by(owner)).is_empty();

        let takes = !is_owned & self.has_room | arrival.by_token_card;
        let rents = !(owners_place.is_zero() | arrival.by_token_card);
        let rent = tables.rent.at(property).or_where(whole_colour, tables.set_rent.at(property));
        let price = tables.price.at(property).only(takes & !card.is(card::FREE_PROPERTY));
        let due = price | rent.only(rents);
        let ending = either(rents, Ending::Rent, Ending::Purchase);
        let Payment { paid, goes_on } = self.pay(due, ending);

        for place in 1..self.players {
            let credit = due.only(paid).only(owners_place.equals(place as u8));
            let purse = self.games.cash[place];
            self.games.cash[place] =
                if EXTRAS { purse.saturating_add(credit) } else { purse + credit };
        }
        self.games.give(this.only(goes_on & takes), self.me);
        StepCounts {
            landed_on: arrival.space,
            paid_rent_on: property | (!(paid & rents)).bytes(),
            whole_colour,
        }
    }

    /// The jail fee or a card's fee, since no step has both. Gives the lanes whose game goes on.
    #[inline(always)]
    fn pay_before_moving(&mut self, jail_fee: Bytes<S>, card: &Card<S>) -> Mask<S> {
        let is_a_fee =
            if EXTRAS { card.is(card::PAY) | card.is(card::SEND) } else { card.is(card::PAY) };
        let ending = either(is_a_fee, Ending::Card, Ending::JailFee);
        self.pay_fee(jail_fee | card.operand.only(is_a_fee), ending)
    }

    #[inline(always)]
    fn follow_detours(&mut self, card: &Card<S>, draws: &Draws<S>, arrival: &Arrival<S>) {
        if EXTRAS && self.tables.has_send {
            let by_space = self
                .at
                .or_where(arrival.kind.equals(space::SEND), self.tables.sends_to.at(arrival.space));
            self.at = by_space.or_where(card.is(card::SEND), draws.later_properties);
        }
    }

    /// Gives the lanes whose game goes on.
    #[inline(always)]
    fn pay_fee(&mut self, fee: Bytes<S>, ending: impl Operand<S>) -> Mask<S> {
        let payment = self.pay(fee, ending);
        if EXTRAS && self.tables.parking_pot {
            self.games.pot = self.games.pot.saturating_add(fee);
        }
        payment.goes_on
    }

    /// Pays in full or goes bankrupt.
    #[inline(always)]
    fn pay(&mut self, amount: Bytes<S>, ending: impl Operand<S>) -> Payment<S> {
        let paid = amount.at_most(self.cash);
        self.cash -= amount.only(paid);
        let goes_on = paid & !self.is_ruined(self.cash, amount);
        self.games.stop(!goes_on, ending);
        Payment { paid, goes_on }
    }

    /// Whether paying an amount has left a purse empty, where that ends the game.
    #[inline(always)]
    fn is_ruined(&self, purse: Bytes<S>, amount: Bytes<S>) -> Mask<S> {
        match EXTRAS && self.tables.ends_at_empty_purse {
            true => purse.is_zero() & !amount.is_zero(),
            false => Mask::splat(self.simd, false),
        }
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
        let mut is_over = (rolls | is_resolved) & !on_chance & games.playing;
        if EXTRAS && tables.has_roll_again {
            games.rolling_again =
                games.rolling_again & !rolls | arrival.kind.equals(space::ROLL_AGAIN);
            is_over &= !games.rolling_again;
        }
        games.me = games.me.counting(is_over).wrapped(&tables.seats);
        for (row, mine) in [(&mut games.at, at), (&mut games.cash, self.cash)] {
            row[self.players] = mine;
            row[0] = mine.or_where(is_over, row[1]);
            for place in 1..self.players {
                row[place] = row[place].or_where(is_over, row[place + 1]);
            }
        }
        games.stop(is_over & games.turns.equals(games.last_turn), bit(Ending::TurnLimit));
    }
}

/// The bit of one ending in some lanes, and of another elsewhere.
#[inline(always)]
fn either<S: Simd>(lanes: Mask<S>, there: Ending, elsewhere: Ending) -> Bytes<S> {
    (lanes.bytes() & (bit(there) ^ bit(elsewhere))) ^ bit(elsewhere)
}
