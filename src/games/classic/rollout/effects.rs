//! What something that a roll may bring would do to the chances.
//!
//! The estimate is slow beside a roll, so each effect is kept until it is old or the table has changed
//! much. A stale effect takes less noise away, but adds no bias.

use crate::games::board::{BySeat, BySpace, SpaceId};
use crate::games::classic::View;
use crate::games::classic::estimate::{Chances, Estimator, IncomeTable, Outlook};
use crate::{Seat, Set};

/// An effect is kept for so many rolls.
const LIFE: u32 = 10;
/// Once a player is this sure to win, luck is not worth working out.
const DECIDED: f32 = 0.97;

/// A change of each seat's chance, and when it was worked out.
#[derive(Clone, Copy, Default)]
struct CachedEffect {
    effect: Chances,
    /// The number of the roll at which it was worked out, from 1.
    at: u32,
}

/// What cash, a purchase or a rent would do to the chances, each kept for a few rolls.
pub struct Effects<'a> {
    table: &'a IncomeTable,
    /// The table at the roll `now.at`, and its chances.
    outlook: Outlook<'a>,
    now: CachedEffect,
    roll: u32,
    /// The last roll at which a player had left, a colour was built on, or cash had jumped by a mean
    /// price; and the players, the built streets and the cash of that roll.
    changed_at: u32,
    seen: (Set<Seat>, Set<SpaceId>, BySeat<f32>),
    of_cash: BySeat<CachedEffect>,
    /// Of buying a deed, or of paying the rent of the colour that starts there.
    of_spaces: BySeat<BySpace<CachedEffect>>,
}

impl<'a> Effects<'a> {
    pub fn new(estimator: &'a Estimator, view: &View<'_>) -> Self {
        Self {
            table: &estimator.table,
            outlook: Outlook::new(estimator, view, view.turn),
            now: CachedEffect::default(),
            roll: 0,
            changed_at: 0,
            seen: Default::default(),
            of_cash: BySeat::default(),
            of_spaces: BySeat::default(),
        }
    }

    /// Call it before each roll. Gives whether the game is still open.
    pub fn next_roll(&mut self, view: &View<'_>) -> bool {
        self.roll += 1;
        let now =
            (view.playing(), view.state.built(), BySeat::new(|seat| view.cash(seat).0 as f32));
        let has_jumped = |seat| (now.2[seat] - self.seen.2[seat]).abs() > self.table.unit;
        if (now.0, now.1) != (self.seen.0, self.seen.1) || now.0.iter().any(has_jumped) {
            (self.seen, self.changed_at) = (now, self.roll);
        }
        if !self.is_fresh(self.now) {
            self.look(view);
        }
        self.now.effect.iter().all(|&chance| chance <= DECIDED)
    }

    /// How each chance changes when this seat gets one more dollar.
    pub fn of_cash(&mut self, view: &View<'_>, seat: Seat) -> Chances {
        if !self.is_young(self.of_cash[seat]) {
            let step = self.table.unit / 2.0;
            let CachedEffect { effect, at } =
                self.work_out(view, |outlook| outlook.chances_with_more(seat, step));
            self.of_cash[seat] =
                CachedEffect { effect: Chances::new(|seat| effect[seat] / step), at };
        }
        self.of_cash[seat].effect
    }

    /// How each chance changes when the player buys a deed from the bank.
    pub fn of_buying(&mut self, view: &View<'_>, deed: SpaceId) -> Chances {
        let (me, price) = (view.me(), self.table.price[deed]);
        if !self.is_young(self.of_spaces[me][deed]) {
            self.of_spaces[me][deed] = self.work_out(view, |outlook| {
                let mut after = outlook.clone();
                after.give([(me, Set::of(deed))]);
                after.chances_with_more(me, -price)
            });
        }
        self.of_spaces[me][deed].effect
    }

    /// How each chance changes when the player pays so much to the owner of a colour.
    pub fn of_rent(&mut self, view: &View<'_>, colour: Set<SpaceId>, rent: f32) -> Chances {
        let (me, first) = (view.me(), colour.first().unwrap_or_default());
        if !self.is_fresh(self.of_spaces[me][first]) {
            let owner = view.state.owner_of(colour);
            self.of_spaces[me][first] =
                self.work_out(view, |outlook| outlook.chances_after_rent(me, owner, rent));
        }
        self.of_spaces[me][first].effect
    }

    fn is_young(&self, kept: CachedEffect) -> bool {
        kept.at > 0 && self.roll - kept.at < LIFE
    }

    fn is_fresh(&self, kept: CachedEffect) -> bool {
        self.is_young(kept) && kept.at >= self.changed_at
    }

    fn look(&mut self, view: &View<'_>) {
        self.outlook.follow(view, view.next_to_roll());
        self.now = CachedEffect { effect: self.outlook.chances(), at: self.roll };
    }

    fn work_out(
        &mut self,
        view: &View<'_>,
        after: impl FnOnce(&mut Outlook<'a>) -> Chances,
    ) -> CachedEffect {
        if self.now.at != self.roll {
            self.look(view);
        }
        let after = after(&mut self.outlook);
        CachedEffect {
            effect: Chances::new(|seat| after[seat] - self.now.effect[seat]),
            at: self.roll,
        }
    }
}
