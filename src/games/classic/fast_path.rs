//! The quick way for a table where all play `standard` or `passive`.
//!
//! Their actions need no checking, and most turns change nothing but cash. So a look that finds
//! something too dear notes the cash that it would take, and the player looks again only on having
//! that, or when the board has changed. A test shows that this changes no game.

use super::rules::Rules;
use super::state::State;
use super::strategy::{AnyDesk, Business, Standard, raise_in_order};
use super::table::{ClassicTable, Players};
use super::{Action, Event, Trade, View};
use crate::games::board::{BySeat, Money, SpaceId};
use crate::{Luck, Observer, Seat};

/// Each seat's `standard` player, and the cash at which each will next look for business.
pub struct QuickPlayers<'a> {
    seats: BySeat<&'a Standard>,
    /// For each seat and kind of business, the cash below which it can afford nothing that it wants.
    thresholds: BySeat<[Money; 2]>,
    /// Whether the bank has a house, and a hotel.
    supplies: [bool; 2],
    /// After a bankruptcy everyone will look anyway, so the estate's fate need not be followed.
    all_will_look: bool,
}

impl<'a> QuickPlayers<'a> {
    pub fn new(seats: BySeat<&'a Standard>, rules: &Rules) -> Self {
        let supplies = rules.start.stock.supplies();
        Self { seats, thresholds: BySeat::default(), supplies, all_will_look: false }
    }

    /// Whether this business is worth a look. If so, the look must note its thresholds anew.
    #[inline]
    fn take_if_within(&mut self, seat: Seat, business: Business, cash: Money) -> bool {
        let wish = &mut self.thresholds[seat][business as usize];
        let is_within = cash >= *wish;
        if is_within {
            *wish = Money(i64::MAX);
        }
        is_within
    }

    #[inline]
    fn wish_for(&mut self, seat: Seat, business: Business, cost: Money) {
        let wish = &mut self.thresholds[seat][business as usize];
        *wish = (cost + self.seats[seat].reserve).min(*wish);
    }

    #[inline]
    fn reconsider(&mut self, seat: Seat, business: Business) {
        self.thresholds[seat][business as usize] = Money::ZERO;
    }

    /// A new deed may complete a colour, open a swap, or empty the bank.
    #[inline]
    fn reconsider_deed(&mut self, buyer: Seat, property: SpaceId, rules: &Rules, state: &State) {
        if state.seats[buyer].whole_colours.contains(property) {
            self.reconsider(buyer, Business::Estate);
        }
        for seat in state.playing.iter() {
            if self.seats[seat].is_done_with_the_bank(state) {
                self.reconsider(seat, Business::Trade);
            }
        }
        let colour = rules.board.deeds[property].group;
        let shared = state.shared_by(buyer, state.owner_of(colour - state.seats[buyer].properties));
        if shared.contains(property) & (shared != colour) {
            self.reconsider_trades_for(property, rules, state);
        }
    }

    /// Who has a street of a split colour, and whether it is mortgaged, matters to all its owners.
    #[inline]
    fn reconsider_trades_for(&mut self, property: SpaceId, rules: &Rules, state: &State) {
        for street in (rules.board.deeds[property].group & state.split_colours).iter() {
            self.reconsider(state.owners[street], Business::Trade);
        }
    }

    /// A shortage matters to everyone when it begins and when it ends.
    #[inline(always)]
    fn reconsider_supplies(&mut self, state: &State) {
        if std::mem::replace(&mut self.supplies, state.stock.supplies()) != self.supplies {
            state.playing.iter().for_each(|seat| self.reconsider(seat, Business::Estate));
        }
    }
}

impl<'a> Players<'a> for QuickPlayers<'a> {
    type Strategy = Standard;
    const CAN_PAUSE: bool = false;

    #[inline(always)]
    fn of(&self, seat: Seat) -> &'a Standard {
        self.seats[seat]
    }

    #[inline(always)]
    fn do_business(table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>) {
        let [trade, estate] = table.players.thresholds[table.me];
        if table.state.seats[table.me].cash >= trade.min(estate) {
            look(table);
        }
    }

    #[inline(always)]
    fn raise(
        table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>,
        me: Seat,
        amount: Money,
    ) {
        raise_in_order(&mut UncheckedDesk { table, me }, amount);
    }

    #[inline(always)]
    fn notice(&mut self, event: &Event, rules: &Rules, state: &State) {
        let deeds = &rules.board.deeds;
        match *event {
            Event::Acquired { .. } if self.all_will_look => {}
            Event::Acquired { seat, space } => self.reconsider_deed(seat, space, rules, state),
            Event::Built { .. } => self.reconsider_supplies(state),
            Event::SoldBuildings { seat, space, .. } => {
                self.reconsider_supplies(state);
                self.wish_for(seat, Business::Estate, deeds[space].house_price);
            }
            Event::Mortgaged { seat, space } => {
                self.reconsider_trades_for(space, rules, state);
                self.wish_for(seat, Business::Estate, deeds[space].loan + deeds[space].interest);
            }
            Event::Unmortgaged { space, .. } => self.reconsider_trades_for(space, rules, state),
            Event::Traded { seat, with, .. } => {
                (self.thresholds[seat], self.thresholds[with]) = Default::default()
            }
            Event::Bankrupt { .. } => {
                (self.thresholds, self.all_will_look) = (BySeat::default(), true)
            }
            _ => {}
        }
    }
}

#[inline(never)]
fn look<'a, L: Luck, O: Observer<Event>>(table: &mut ClassicTable<'a, L, O, QuickPlayers<'a>>) {
    let (me, strategy) = (table.me, table.players.seats[table.me]);
    if table.is_over {
        return;
    }
    table.players.all_will_look = false;
    if table.players.take_if_within(me, Business::Trade, table.state.seats[me].cash) {
        strategy.trade(&mut UncheckedDesk { table, me });
    }
    if table.players.take_if_within(me, Business::Estate, table.state.seats[me].cash) {
        strategy.improve(&mut UncheckedDesk { table, me });
    }
}

/// The desk of a `standard` player, whose actions need no checking.
struct UncheckedDesk<'t, 'a, L, O> {
    table: &'t mut ClassicTable<'a, L, O, QuickPlayers<'a>>,
    me: Seat,
}

impl<L: Luck, O: Observer<Event>> AnyDesk for UncheckedDesk<'_, '_, L, O> {
    #[inline(always)]
    fn view(&self) -> View<'_> {
        self.table.view(self.me)
    }

    #[inline(always)]
    fn act(&mut self, action: Action) -> bool {
        self.table.perform(self.me, action);
        true
    }

    fn deal(&mut self, deal: &[Trade]) {
        self.table.exchange(self.me, deal);
    }

    #[inline(always)]
    fn parameters(&self, seat: Seat) -> Option<Standard> {
        Some(*self.table.players.seats[seat])
    }

    #[inline(always)]
    fn note_wish(&mut self, business: Business, cost: Money) {
        self.table.players.wish_for(self.me, business, cost);
    }
}
