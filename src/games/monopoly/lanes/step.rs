//! The rule book, for every lane at once.
//!
//! A step gives each lane its next random byte. A lane on Chance takes it as a card and any other
//! as a roll, so no lane waits for another. There are no branches: every rule is applied to every
//! lane, under a mask of those that it concerns.

use fearless_simd::Simd;

use super::draws::Draws;
use super::games::{BIT, Games, IN_JAIL, OUTGROWN, Properties};
use super::tables::{FULL_PURSE, SEATS, Tables, card, space};
use crate::games::board::counters::Ending;
use crate::lanes::{Bytes, Mask, Operand, Table16};

/// In a [`Report`]: added to a property whose owner has its whole colour.
pub const WHOLE_COLOUR: u8 = 16;

/// By seat: its bit in both nibbles of `Games::jail_cards`.
const JAIL_CARDS_OF: Table16 =
    Table16::new([0x11, 0x22, 0x44, 0x88, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);

/// What the ledger counts of a step. 255 stands for nothing.
#[derive(Clone, Copy)]
pub struct Report<S: Simd> {
    pub landed_on: Bytes<S>,
    pub paid_rent_on: Bytes<S>,
}

/// Without `EXTRAS`, the rules that [`Tables::has_extras`] covers are compiled out.
#[inline(always)]
pub fn step<S: Simd, const EXTRAS: bool>(
    games: &mut Games<S>,
    tables: &Tables,
    draws: &Draws<S>,
) -> Report<S> {
    let mut turn = Turn::<S, EXTRAS>::begin(games, tables);
    let rolls = turn.roll(draws.die);
    let rolls = turn.leave_jail(rolls);
    let plays_token = turn.play_token_card(rolls);
    let card = turn.draw_card(draws);
    let arrival = turn.make_move(rolls, draws.die, plays_token, &card);
    turn.collect(&card, &arrival);
    let paid_rent_on = turn.land_on_property(&arrival, &card);
    turn.pay_fees(&card, &arrival);
    turn.end(rolls, &card, &arrival);
    Report { landed_on: arrival.space | (!arrival.moved).bytes(), paid_rent_on }
}

/// A step under way, with the place and purse of the player whose turn it is.
struct Turn<'a, S: Simd, const EXTRAS: bool> {
    simd: S,
    games: &'a mut Games<S>,
    tables: &'a Tables,
    is_seat: [Mask<S>; SEATS],
    seat_bits: [Mask<S>; 2],
    at: Bytes<S>,
    cash: Bytes<S>,
    /// The most that the purse has held in this step.
    peak: Bytes<S>,
}

struct Card<S: Simd> {
    /// A card for the drawer, who need not draw again.
    resolved: Mask<S>,
    kind: Bytes<S>,
    operand: Bytes<S>,
    free_properties: Properties<S>,
}

impl<S: Simd> Card<S> {
    #[inline(always)]
    fn is(&self, kind: u8) -> Mask<S> {
        self.kind.equals(kind)
    }
}

struct Arrival<S: Simd> {
    moved: Mask<S>,
    passed_go: Mask<S>,
    by_token_card: Mask<S>,
    space: Bytes<S>,
    /// The space's kind; `REST` for a player who has not moved.
    kind: Bytes<S>,
}

impl<'a, S: Simd, const EXTRAS: bool> Turn<'a, S, EXTRAS> {
    #[inline(always)]
    fn begin(games: &'a mut Games<S>, tables: &'a Tables) -> Self {
        let me = games.me;
        let is_seat = [me.equals(0), me.equals(1), me.equals(2), me.equals(3)];
        let seat_bits = [is_seat[1] | is_seat[3], is_seat[2] | is_seat[3]];
        let (at, cash) = (of_seat(games.at, seat_bits), of_seat(games.cash, seat_bits));
        games.stop(cash.equals(FULL_PURSE), OUTGROWN);
        Self { simd: me.simd(), games, tables, is_seat, seat_bits, at, cash, peak: cash }
    }

    #[inline(always)]
    fn roll(&mut self, die: Bytes<S>) -> Mask<S> {
        let rolls = self.games.playing & !self.games.drawing & !die.is_zero();
        self.games.turns = self.games.turns.counting(rolls);
        rolls
    }

    /// Uses a jail card or pays the fee. Gives the lanes that go on to move.
    #[inline(always)]
    fn leave_jail(&mut self, rolls: Mask<S>) -> Mask<S> {
        let leaves = rolls & !(self.at & IN_JAIL).is_zero();
        let cards =
            (self.games.jail_cards & JAIL_CARDS_OF.at(self.simd, self.games.me)).only(leaves);
        self.games.jail_cards ^= cards.lowest_bit();
        let fee = Bytes::splat(self.simd, self.tables.jail_fee);
        let mut owes = leaves & cards.is_zero();
        if EXTRAS && self.tables.waive_jail_fee {
            owes &= fee.at_most(self.cash);
        }
        rolls & self.pay_fee(fee.only(owes), bit(Ending::JailFee))
    }

    #[inline(always)]
    fn play_token_card(&mut self, rolls: Mask<S>) -> Mask<S> {
        let mine = self.tables.token_cards_of.at(self.simd, self.games.me + self.games.starter);
        let cards = (self.games.token_cards & mine).only(rolls);
        self.games.token_cards ^= cards.lowest_bit();
        !cards.is_zero()
    }

    /// Draws a card, and hands it over if it is one to keep.
    #[inline(always)]
    fn draw_card(&mut self, draws: &Draws<S>) -> Card<S> {
        let (games, operand) = (&mut *self.games, draws.operand);
        let kind = draws.card_kind.only(games.playing & games.drawing);
        let is_jail_card = kind.equals(card::GET_OUT_OF_JAIL);
        let keeps = is_jail_card & (games.jail_cards & operand).is_zero();
        games.jail_cards |= (operand & JAIL_CARDS_OF.at(self.simd, games.me)).only(keeps);
        games.token_cards |= operand.only(kind.equals(card::TOKEN));
        let resolved =
            keeps | (kind - card::FREE_PROPERTY).at_most(card::GO_TO_JAIL - card::FREE_PROPERTY);
        Card {
            resolved,
            kind,
            operand,
            free_properties: draws.free_properties.only(kind.equals(card::FREE_PROPERTY)),
        }
    }

    /// Moves by the die or by the card.
    #[inline(always)]
    fn make_move(
        &mut self,
        rolls: Mask<S>,
        die: Bytes<S>,
        plays_token: Mask<S>,
        card: &Card<S>,
    ) -> Arrival<S> {
        let from = self.at & (IN_JAIL - 1);
        let steps = card.operand.only(card.is(card::MOVE)) | die.only(rolls);
        let counted = (from + steps)
            .wrapped(self.tables.spaces)
            .or_where(card.is(card::ADVANCE), card.operand);
        let options = self.options(plays_token, card);
        let seeks = !options.is_empty();
        let space = counted.or_where(seeks, self.nearest(options, from));
        let moved =
            rolls | (card.kind - card::FREE_PROPERTY).at_most(card::MOVE - card::FREE_PROPERTY);
        self.games.landings = self.games.landings.counting(moved);
        self.at = self.at.or_where(moved, space);
        let kind = self.tables.space_kind.at(self.simd, space).or_where(!moved, space::REST);
        Arrival {
            moved,
            passed_go: moved & space.at_most(from),
            by_token_card: plays_token & seeks,
            space,
            kind,
        }
    }

    /// Where a colour card or a token card may lead: to an unowned property if there is one.
    #[inline(always)]
    fn options(&self, plays_token: Mask<S>, card: &Card<S>) -> Properties<S> {
        let not_mine = Properties::everywhere(self.simd, self.tables.all_properties)
            & !self.games.owned_by(self.seat_bits);
        let allowed = card.free_properties | not_mine.only(plays_token);
        let unowned = allowed & self.games.unowned;
        unowned | allowed.only(unowned.is_empty())
    }

    #[inline(always)]
    fn nearest(&self, options: Properties<S>, from: Bytes<S>) -> Bytes<S> {
        let ahead = options & Properties::from_32(self.simd, &self.tables.properties_ahead, from);
        self.tables
            .space_of
            .at(self.simd, (ahead | options.only(ahead.is_empty())).first(self.simd))
    }

    /// The salary, money from a card, and the pot.
    #[inline(always)]
    fn collect(&mut self, card: &Card<S>, arrival: &Arrival<S>) {
        let income = card
            .operand
            .only(card.is(card::COLLECT))
            .or_where(arrival.passed_go, self.tables.salary);
        self.cash = self.cash.saturating_add(income);
        if EXTRAS && self.tables.parking_pot {
            let pot = self.games.pot.only(arrival.kind.equals(space::FREE_PARKING));
            self.cash = self.cash.saturating_add(pot);
            self.games.pot -= pot;
        }
        if EXTRAS && self.tables.has_collect_from_each {
            self.collect_from_each(card.is(card::COLLECT_FROM_EACH), card.operand);
        }
        self.peak = self.peak.max(self.cash);
    }

    /// Bankruptcy out of turn is left to the reference engine.
    #[inline(always)]
    fn collect_from_each(&mut self, collects: Mask<S>, amount: Bytes<S>) {
        for seat in 0..SEATS {
            let pays = collects
                & !self.is_seat[seat]
                & Mask::splat(self.simd, seat < self.tables.players.into());
            let purse = self.games.cash[seat];
            self.peak =
                self.peak.max(purse.or_where(!amount.at_most(purse), FULL_PURSE).only(pays));
            self.games.cash[seat] -= amount.only(pays);
            self.cash = self.cash.saturating_add(amount.only(pays));
        }
    }

    /// Buys the property or pays its rent. Gives the rent to report.
    #[inline(always)]
    fn land_on_property(&mut self, arrival: &Arrival<S>, card: &Card<S>) -> Bytes<S> {
        let (simd, tables) = (self.simd, self.tables);
        let property = arrival.kind & 15;
        let is_property = property.equals(arrival.kind);
        let this = Properties::from_16(simd, &BIT, property);
        let is_owned = (this & self.games.unowned).is_empty();
        let owner = [
            !(this & self.games.owner_bits[0]).is_empty(),
            !(this & self.games.owner_bits[1]).is_empty(),
        ];
        let is_anothers = is_property
            & is_owned
            & ((owner[0] ^ self.seat_bits[0]) | (owner[1] ^ self.seat_bits[1]));
        let whole_colour = (Properties::from_16(simd, &tables.same_colour, property)
            & !self.games.owned_by(owner))
        .is_empty();

        let takes = is_property & !is_owned | arrival.by_token_card;
        let rents = is_anothers & !takes;
        let rent = tables
            .rent
            .at(simd, property)
            .or_where(whole_colour, tables.set_rent.at(simd, property));
        let price = tables.price.at(simd, property).only(takes & !card.is(card::FREE_PROPERTY));
        let due = price | rent.only(rents);
        let paid = self
            .pay(due, Bytes::splat(simd, bit(Ending::Purchase)).or_where(rents, bit(Ending::Rent)));

        self.credit(owner, due.only(paid & is_anothers));
        self.acquire(this.only(paid & takes));
        property | (whole_colour.bytes() & WHOLE_COLOUR) | (!(paid & rents)).bytes()
    }

    #[inline(always)]
    fn credit(&mut self, [odd, high]: [Mask<S>; 2], amount: Bytes<S>) {
        let (to_even, to_odd) = (amount.only(!odd), amount.only(odd));
        let amounts =
            [to_even.only(!high), to_odd.only(!high), to_even.only(high), to_odd.only(high)];
        for (cash, amount) in self.games.cash.iter_mut().zip(amounts) {
            *cash = cash.saturating_add(amount);
        }
    }

    #[inline(always)]
    fn acquire(&mut self, property: Properties<S>) {
        self.games.unowned = self.games.unowned & !property;
        for (bits, mine) in self.games.owner_bits.iter_mut().zip(self.seat_bits) {
            *bits = *bits & !property | property.only(mine);
        }
    }

    /// A card's fee, or a tax.
    #[inline(always)]
    fn pay_fees(&mut self, card: &Card<S>, arrival: &Arrival<S>) {
        self.pay_fee(card.operand.only(card.is(card::PAY)), bit(Ending::Card));
        if EXTRAS && self.tables.has_tax {
            let tax =
                self.tables.tax.at(self.simd, arrival.space).only(arrival.kind.equals(space::TAX));
            self.pay_fee(tax, bit(Ending::Tax));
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
        let is_jailed = card.is(card::GO_TO_JAIL) | arrival.kind.equals(space::GO_TO_JAIL);
        let at = self.at.or_where(is_jailed, tables.jail + IN_JAIL);
        for seat in 0..SEATS {
            games.at[seat] = games.at[seat].or_where(self.is_seat[seat], at);
            games.cash[seat] = games.cash[seat].or_where(self.is_seat[seat], self.cash);
        }
        games.stop(self.peak.equals(FULL_PURSE), OUTGROWN);
        let on_chance = arrival.kind.equals(space::CHANCE);
        games.drawing = games.drawing & !card.resolved | on_chance;
        let is_over = (rolls | card.resolved) & !on_chance & games.playing;
        games.me = games.me.counting(is_over).wrapped(tables.players);
        if EXTRAS && let Some(limit) = tables.max_turns {
            games.stop(is_over & games.turns.equals(limit), bit(Ending::TurnLimit));
        }
    }
}

/// An ending's bit in `Games::ending`.
pub const fn bit(ending: Ending) -> u8 {
    1 << ending as u8
}

/// The value of the seat that has these two bits.
#[inline(always)]
fn of_seat<S: Simd>([a, b, c, d]: [Bytes<S>; SEATS], [odd, high]: [Mask<S>; 2]) -> Bytes<S> {
    a.or_where(odd, b).or_where(high, c.or_where(odd, d))
}
