//! What a move or a card would do for a player, in money, for those who have the choice.

use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::board::Space;
use crate::games::classic::cards::Card;
use crate::games::classic::{Deck, View};

/// How a strategy values the places that its token could go to.
pub trait LandingValues {
    /// What it is worth to be offered an unowned property at its price.
    fn of_a_chance_to_buy(&self, view: &View<'_>, deed: SpaceId) -> Money;

    /// Whether it would rather stay in jail than leave.
    fn shelters_in_jail(&self, view: &View<'_>) -> bool;

    /// The best, and of equals the nearest.
    fn best_space(&self, view: &View<'_>, options: Set<SpaceId>) -> SpaceId {
        let at = view.at(view.me);
        Set::best(options.iter(), |to| self.of_a_move(view, at, to, true))
            .next_after(at)
            .unwrap_or(at)
    }

    fn is_better_to_pay(&self, view: &View<'_>, amount: Money) -> bool {
        self.of_a_draw(view, view.at(view.me), Deck::Chance) < amount * -1
    }

    fn of_a_move(&self, view: &View<'_>, from: SpaceId, to: SpaceId, can_draw: bool) -> Money {
        view.rules.basics.salary * (to <= from).into() + self.of_a_space(view, to, can_draw)
    }

    fn of_a_space(&self, view: &View<'_>, space: SpaceId, can_draw: bool) -> Money {
        let View { rules, state, me, .. } = *view;
        match rules.board.spaces[space] {
            Space::Property if state.unowned.contains(space) => {
                self.of_a_chance_to_buy(view, space)
            }
            Space::Property if view.owner(space) != Some(me) => self.loss(view, view.rent(space)),
            Space::Card(deck) if can_draw => self.of_a_draw(view, space, deck),
            Space::Tax(tax) => self.loss(view, tax.due(|| view.worth(me))),
            Space::FreeParking => state.pot,
            Space::GoToJail => self.of_jail(view),
            Space::Go if rules.eventful.contains(space) => rules.basics.salary,
            _ => Money::ZERO,
        }
    }

    /// What cannot be paid from cash costs double: houses sell at half their price.
    fn loss(&self, view: &View<'_>, amount: Money) -> Money {
        (amount + (amount - view.cash(view.me)).max(Money::ZERO)) * -1
    }

    fn of_jail(&self, view: &View<'_>) -> Money {
        view.rules.basics.jail_fee * if self.shelters_in_jail(view) { 1 } else { -2 }
    }

    /// The mean over the deck.
    fn of_a_draw(&self, view: &View<'_>, at: SpaceId, deck: Deck) -> Money {
        let board = &view.rules.board;
        let rivals = view.rivals().len() as i64;
        let nearest = |spaces: Set<SpaceId>| {
            self.of_a_move(view, at, spaces.next_after(at).unwrap_or(at), false)
        };
        let of = |card| match card {
            Card::Advance(to) => self.of_a_move(view, at, to, false),
            Card::Move(steps) => self.of_a_move(view, at, at.forward(steps, board.size).0, false),
            Card::NearestRailroad(_) => nearest(board.railroads),
            Card::NearestUtility(_) => nearest(board.utilities),
            Card::BackTo(to) => self.of_a_space(view, to, false),
            Card::MoveBack(steps) => self.of_a_space(view, at.back(steps, board.size), false),
            Card::Collect(amount) => amount,
            Card::CollectFromEach(amount) => amount * rivals,
            Card::Pay(amount) | Card::PayOrDraw(amount) => self.loss(view, amount),
            Card::PayEach(amount) => self.loss(view, amount * rivals),
            Card::Repairs { house, hotel } => {
                self.loss(view, view.state.repairs(view.me, house, hotel))
            }
            Card::GoToJail => self.of_jail(view),
            Card::GetOutOfJail => view.rules.basics.jail_fee,
            Card::Blank => Money::ZERO,
        };
        let cards = view.rules.deck(deck);
        cards.iter().map(|face| of(face.card)).sum::<Money>() / cards.len().max(1) as i64
    }
}
