//! What a move or a card would do for a player, in money, for those who have the choice.

use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::board::Space;
use crate::games::classic::cards::Card;
use crate::games::classic::movement::Rent;
use crate::games::classic::{Deck, View};

/// How a strategy values the places that its token could go to.
pub trait LandingValues {
    /// What it is worth to be offered an unowned property at its price.
    fn of_a_chance_to_buy(&self, view: &View<'_>, deed: SpaceId) -> Money;

    /// The rent that it expects to pay on a rival's property.
    fn rent(&self, view: &View<'_>, deed: SpaceId, rent: Rent) -> Money;

    /// Whether it would rather stay in jail than leave.
    fn shelters_in_jail(&self, view: &View<'_>) -> bool;

    /// The best, and of equals the nearest.
    fn best_space(&self, view: &View<'_>, options: Set<SpaceId>) -> SpaceId {
        let at = view.at(view.me);
        let value = |to: SpaceId| {
            let there = match view.rules.board.spaces[to] {
                Space::Card(deck) => self.of_a_draw(view, to, deck),
                _ => self.of_a_space(view, to, Rent::USUAL),
            };
            view.rules.basics.salary * (to <= at).into() + there
        };
        Set::best(options.iter(), value).next_after(at).unwrap_or(at)
    }

    fn is_better_to_pay(&self, view: &View<'_>, amount: Money) -> bool {
        self.of_a_draw(view, view.at(view.me), Deck::Chance) < amount * -1
    }

    /// With no card drawn there.
    fn of_a_space(&self, view: &View<'_>, space: SpaceId, rent: Rent) -> Money {
        match view.owner(space) {
            None if view.unowned().contains(space) => self.of_a_chance_to_buy(view, space),
            Some(owner) if owner != view.me => of_cash(view, self.rent(view, space, rent) * -1),
            _ => self.of_a_card(view, space, view.card_like(space, Money::ZERO)),
        }
    }

    /// The mean over the deck.
    fn of_a_draw(&self, view: &View<'_>, at: SpaceId, deck: Deck) -> Money {
        let cards = view.rules.deck(deck);
        let sum: Money = cards.iter().map(|face| self.of_a_card(view, at, face.card)).sum();
        sum / cards.len().max(1) as i64
    }

    fn of_a_card(&self, view: &View<'_>, at: SpaceId, card: Card) -> Money {
        let fee = view.jail_fee(view.me);
        match (card, card.moves(&view.rules.board, at)) {
            (_, Some(onward)) => {
                // A player overlooks the salary of a move that goes more than once round the board.
                let is_paid = onward.earns_salary && onward.to <= at;
                let there = self.of_a_space(view, onward.to, onward.rent);
                view.rules.basics.salary * is_paid.into() + there
            }
            (Card::GoToJail, _) => fee * if self.shelters_in_jail(view) { 1 } else { -2 },
            (Card::GetOutOfJail, _) => fee,
            _ => of_cash(view, view.cash_from(card)),
        }
    }
}

/// What cannot be paid from cash costs double: houses sell at half their price.
fn of_cash(view: &View<'_>, change: Money) -> Money {
    change + (view.cash(view.me) + change).min(Money::ZERO)
}
