//! Drawing a Chance card, and what each card does.

use super::chance::Card;
use super::engine::{JuniorTable, Step};
use super::{Cause, Event};
use crate::games::board::{Account, CardId, MAX_DRAWS_A_TURN, SpaceId};
use crate::{Luck, Numbered, Observer, Seat, Set};

impl<L: Luck, O: Observer<Event>> JuniorTable<'_, L, O> {
    pub fn draw_card(&mut self) -> Step {
        if self.draws_this_turn == MAX_DRAWS_A_TURN {
            return Ok(());
        }
        self.draws_this_turn += 1;
        let card = self.draw_past_tokens();
        match card {
            Card::FreeProperty(spaces) => return self.claim_free_property(spaces),
            Card::FreeBooth(spaces) => return self.set_up_booth(spaces),
            Card::Detour(send) => return self.charge_and_send(send, Cause::Card),
            Card::Advance(space) => return self.advance_to(space),
            Card::Move(steps) => return self.move_by(steps),
            Card::MoveUpTo(most) => {
                let steps = self.decide(|strategy, decision| strategy.steps(decision, most));
                assert!(
                    (1..=most).contains(&steps),
                    "a strategy chose {steps} steps of 1 to {most}"
                );
                return self.move_by(steps);
            }
            Card::MoveOrDraw(steps) => {
                let moves = self
                    .decide(|strategy, decision| strategy.moves_rather_than_draws(decision, steps));
                return if moves { self.move_by(steps) } else { self.draw_card() };
            }
            Card::Collect(amount) => self.collect(Account::Bank, amount, Cause::Card),
            Card::CollectFromEach(amount) => {
                for payer in self.me.others(self.rules.players()) {
                    self.pay(payer, Account::Seat(self.me), amount, Cause::Card)?;
                }
            }
            Card::Pay(amount) => self.pay_fee(amount, Cause::Card)?,
            Card::GoToJail => self.go_to_jail(),
            Card::GetOutOfJail | Card::Token(_) | Card::Blank => {}
        }
        Ok(())
    }

    /// Draws until a card is not a token card. Each card goes to its holder, or back to the pile.
    #[inline(always)]
    fn draw_past_tokens(&mut self) -> Card {
        let players = self.rules.players();
        loop {
            let id = self.pile.draw(self.luck);
            self.tell(Event::Drew { seat: self.me, card: id });
            let card = self.rules.deck[id].card;
            match card {
                Card::Token(player) if player.index() < players => {
                    self.keep(id, player.seat(self.starter, players))
                }
                Card::GetOutOfJail => self.keep(id, self.me),
                _ => self.pile.put_back(id),
            }
            if !matches!(card, Card::Token(_)) {
                return card;
            }
        }
    }

    fn keep(&mut self, card: CardId, seat: Seat) {
        self.state.seats[seat].cards.insert(card);
        self.tell(Event::Kept { seat, card });
    }

    fn advance_to(&mut self, space: SpaceId) -> Step {
        let steps = self.steps_to(space);
        self.move_by(steps)
    }

    fn claim_free_property(&mut self, spaces: Set<SpaceId>) -> Step {
        let unowned = spaces & self.state.unowned;
        if unowned.is_empty() || !self.has_room() {
            let nearest = spaces.next_after(self.mine().at).expect("the card names a space");
            return self.advance_to(nearest);
        }
        let property = self.decide(|strategy, decision| strategy.free_property(decision, unowned));
        assert!(unowned.contains(property), "a strategy chose a property that was not offered");
        self.walk_to(property);
        self.acquire(property);
        Ok(())
    }

    #[inline(never)]
    fn set_up_booth(&mut self, spaces: Set<SpaceId>) -> Step {
        if !self.has_room() {
            return Ok(());
        }
        if self.state.seats.iter().any(|seat| seat.properties.includes(spaces)) {
            return self.draw_card();
        }
        let unowned = spaces & self.state.unowned;
        let options = if unowned.is_empty() { spaces - self.mine().properties } else { unowned };
        let property = self.decide(|strategy, decision| strategy.booth(decision, options));
        assert!(options.contains(property), "a strategy chose a property that was not offered");
        self.acquire(property);
        Ok(())
    }

    /// Buys any unowned property; failing that, the nearest of another's; failing that, moves by the die.
    pub fn play_token_card(&mut self, card: CardId, die: u8) -> Step {
        self.spend(card);
        self.tell(Event::PlayedToken { seat: self.me });
        let unowned = self.state.unowned;
        let property = if !self.has_room() {
            None
        } else if unowned.is_empty() {
            (self.rules.properties - self.mine().properties).next_after(self.mine().at)
        } else {
            let chosen =
                self.decide(|strategy, decision| strategy.property_to_buy(decision, unowned));
            assert!(unowned.contains(chosen), "a strategy chose a property that was not offered");
            Some(chosen)
        };
        let Some(property) = property else { return self.move_by(die) };
        self.walk_to(property);
        self.buy(property)
    }
}
