//! What `expert` builds and sells back.
//!
//! It works through a few lines of building on a copy of the table, and stops at the point of any line
//! where the estimate gives it the best odds.

use super::Expert;
use crate::Set;
use crate::games::board::SpaceId;
use crate::games::classic::estimate::Outlook;
use crate::games::classic::state::State;
use crate::games::classic::strategy::Desk;
use crate::games::classic::{Action, View};

/// The estimate is not exact, and to wait is seldom right. So each mean price that is built counts as
/// this much more in the odds.
const EAGERNESS: f32 = 0.02;
/// A sale cannot be undone for free, so it must seem to raise the odds by this share.
const RELUCTANCE: f32 = 0.1;
/// Where houses are short, a hotel hands its houses to rivals for good. Nor can it be sold back for
/// them, so one debt may cost the whole colour. The estimate underrates both, and each hotel must
/// then seem to raise the odds by this share.
const RISK_OF_A_HOTEL: f32 = 0.3;

/// The table as it would be after some dealings with the bank. Cash below zero is yet to be borrowed.
#[derive(Clone)]
struct Draft<'a> {
    before: View<'a>,
    state: State,
    actions: Vec<Action>,
    /// What its odds are multiplied by, when drafts are compared.
    favour: f32,
}

impl<'a> Draft<'a> {
    fn new(view: &View<'a>, favour: f32) -> Self {
        Self { before: *view, state: view.state.clone(), actions: Vec::new(), favour }
    }

    fn view(&self) -> View<'_> {
        View { state: &self.state, ..self.before }
    }

    fn act(&mut self, action: Action) {
        let (view, state) = (self.before, &mut self.state);
        state.seats[view.me].cash -= view.cost(action);
        match action {
            Action::Build(street) => state.set_houses(street, state.houses[street] + 1),
            Action::Sell(street) => {
                for (street, houses) in state.sale(&view.rules.board, street) {
                    let refund = view.rules.board.deeds[street].house_refund();
                    state.seats[view.me].cash += refund * (state.houses[street] - houses).into();
                    state.set_houses(street, houses);
                }
            }
            Action::Lift(street) => state.mortgaged.remove(street),
            Action::Mortgage(_) => unreachable!("a draft borrows by going below zero"),
        }
        self.actions.push(action);
    }
}

/// The search for the best draft.
struct Search<'a> {
    expert: &'a Expert,
    view: View<'a>,
    /// With the best odds so far. Most turns have nothing to judge, so it is made when first needed.
    judge: Option<(Outlook<'a>, f32)>,
    best: Vec<Action>,
}

impl Expert {
    /// Builds and sells as the estimate advises, and lifts mortgages with the cash that is left.
    pub fn improve(&self, desk: &mut Desk<'_>) {
        let mut search = Search { expert: self, view: desk.view(), judge: None, best: Vec::new() };
        search.try_every_line();
        for action in search.best {
            let cost = desk.view().cost(action);
            if !(self.borrow(desk, cost, Set::EMPTY) && desk.act(action).is_ok()) {
                return;
            }
        }
        self.lift_mortgages(desk);
    }

    /// Of the steps that it can pay for on these colours, the one where building yields most.
    fn next_step(&self, view: &View<'_>, colours: Set<SpaceId>, most: u8) -> Option<Action> {
        let mut best = None::<(Action, f32)>;
        for colour in view.rules.board.colours(colours - view.state.with_houses(view.hotel())) {
            let lift = (colour & view.mortgaged()).last().map(|it| (Action::Lift(it), it));
            let build = || view.state.next_site(colour).map(|it| (Action::Build(it), it));
            let Some((action, street)) = lift.or_else(build) else { continue };
            let gain = self.table().group(street).yield_from(view.houses(street));
            if view.houses(street) < most.min(self.limits.houses)
                && best.is_none_or(|(_, best)| gain > best)
                && view.cost(action) <= self.means(view)
            {
                best = Some((action, gain));
            }
        }
        best.map(|(action, _)| action)
    }
}

impl Search<'_> {
    fn try_every_line(&mut self) {
        let (view, state) = (self.view, self.view.state);
        let whole = state.seats[view.me].whole_colours;
        if whole.is_empty() {
            return;
        }
        if self.expert.next_step(&view, whole, view.hotel()).is_some() {
            self.build(&mut Draft::new(&view, 1.0), whole, view.hotel());
        }
        self.sell_hotels(whole, Set::EMPTY);
        let hotels = state.with_houses(view.hotel()) & whole;
        let others = view.rules.board.colours(hotels).fold(whole, |rest, colour| rest - colour);
        if !hotels.is_empty() && self.expert.next_step(&view, others, view.hotel() - 1).is_some() {
            self.sell_hotels(whole, others);
        }
        if state.stock.houses == 0 {
            self.move_houses(whole);
        }
    }

    /// Up to `most` on a street. Where the first hotel comes, the line that keeps to houses parts from it.
    fn build(&mut self, draft: &mut Draft<'_>, colours: Set<SpaceId>, most: u8) {
        let (expert, full, mut has_parted) = (self.expert, self.view.hotel() - 1, false);
        let mut step = expert.next_step(&draft.view(), colours, most);
        while let Some(action) = step {
            let (street, cost) = (action.space(), self.view.cost(action));
            if draft.state.houses[street] == full && !std::mem::replace(&mut has_parted, true) {
                self.build(&mut draft.clone(), colours, full);
            }
            draft.act(action);
            draft.favour *= 1.0 + EAGERNESS * cost.0 as f32 * expert.table().per_unit;
            let view = draft.view();
            step = expert.next_step(&view, colours, most);
            let is_nearly_spent = expert.means(&view) < cost * 2;
            let is_even = view.state.with_houses(view.houses(street)).includes(view.group(street));
            if view.houses(street) > 0 && (is_even || is_nearly_spent || step.is_none()) {
                self.judge(draft);
            }
        }
    }

    /// A hotel that comes down takes houses from the bank, which a rival then cannot buy. Meanwhile it
    /// fills the colours `to_fill` with houses, which takes more.
    fn sell_hotels(&mut self, whole: Set<SpaceId>, to_fill: Set<SpaceId>) {
        let (expert, view, full) = (self.expert, self.view, self.view.hotel() - 1);
        let hotels = |state: &State| state.with_houses(view.hotel()) & whole;
        let wanted = view.houses_that_rivals_lack();
        let most_taken = i32::from(full) * (hotels(view.state) | to_fill).len() as i32;
        if hotels(view.state).is_empty() || wanted <= (view.state.stock.houses - most_taken).max(0)
        {
            return;
        }
        let fill = |draft: &mut Draft<'_>| {
            while let Some(action) = expert.next_step(&draft.view(), to_fill, full) {
                draft.act(action);
            }
        };
        let mut draft = Draft::new(&view, 1.0 - RELUCTANCE);
        fill(&mut draft);
        while draft.state.stock.houses > 0
            && let Some(street) = hotels(&draft.state).iter().min_by_key(|&it| view.price(it))
        {
            draft.act(Action::Sell(street));
            fill(&mut draft);
            let is_a_stop = (hotels(&draft.state) & view.group(street)).is_empty();
            let left = draft.state.stock.houses;
            if left < wanted && (is_a_stop || left < full.into()) {
                self.judge(&draft);
            }
        }
    }

    /// With none in the bank, it sells those of its cheapest colour to build them on the others.
    fn move_houses(&mut self, whole: Set<SpaceId>) {
        let (view, full) = (self.view, self.view.hotel() - 1);
        let built = whole & view.state.built();
        let Some(cheapest) = built.iter().min_by_key(|&it| view.price(it)) else { return };
        let colour = view.group(cheapest);
        let mut draft = Draft::new(&view, 1.0 - RELUCTANCE);
        while draft.state.stock.houses == 0
            && let Some(street) = draft.state.fewest_and_most(colour)[1].first()
            && (1..=full).contains(&draft.state.houses[street])
        {
            draft.act(Action::Sell(street));
            self.build(&mut draft, whole - colour, full);
        }
    }

    fn judge(&mut self, draft: &Draft<'_>) {
        let (expert, view) = (self.expert, &self.view);
        let (outlook, best) = self.judge.get_or_insert_with(|| {
            let outlook = expert.outlook(view);
            let odds = outlook.odds(view.me);
            (outlook, odds)
        });
        outlook.follow(&draft.view(), view.next_to_roll());
        let hotels = view.state.stock.hotels - draft.state.stock.hotels;
        let is_risky = hotels > 0 && view.houses_that_rivals_lack() > view.state.stock.houses;
        let risk = if is_risky { RISK_OF_A_HOTEL * hotels as f32 } else { 0.0 };
        let odds = outlook.odds(view.me) * draft.favour / (1.0 + risk);
        if odds > *best {
            *best = odds;
            self.best.clone_from(&draft.actions);
        }
    }
}
