//! The Chance cards, and what each does.

use super::engine::{JuniorTable, Step};
use super::rules::Rules;
use super::space::Send;
use super::{Cause, Event};
use crate::games::board::{Account, CardId, MAX_DRAWS_A_TURN, Money, SpaceId};
use crate::text::listed;
use crate::{Luck, Numbered, Observer, Player, Seat, Set};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Card {
    /// One of these if any is unowned; otherwise an ordinary landing on the nearest.
    FreeProperty(Set<SpaceId>),
    /// One of these, with no move: unowned, or else another's.
    FreeBooth(Set<SpaceId>),
    Send(Send),
    Advance(SpaceId),
    Move(u8),
    MoveUpTo(u8),
    MoveOrDraw(u8),
    Collect(Money),
    CollectFromEach(Money),
    Pay(Money),
    GoToJail,
    GetOutOfJail,
    Token(Player),
    Blank,
}

impl Card {
    pub fn can_be_held(self) -> bool {
        matches!(self, Self::GetOutOfJail | Self::Token(_))
    }
}

impl Rules {
    /// What a card says.
    pub fn card_text(&self, id: CardId) -> String {
        let face = &self.deck[id];
        let money = |amount| self.basics.show(amount);
        let effect = match face.card {
            Card::FreeBooth(spaces) => format!(
                "a free booth on {}",
                listed(spaces.iter().map(|space| self.names.name(space)), "or")
            ),
            Card::Send(Send { to, fare: Money::ZERO }) => {
                format!("go straight to {}", self.names.name(to))
            }
            Card::Send(Send { to, fare }) => {
                format!("pay {} and go straight to {}", money(fare), self.names.name(to))
            }
            Card::FreeProperty(spaces) => {
                let names = listed(spaces.iter().map(|space| self.names.name(space)), "or");
                format!("advance to {names}, free if unowned")
            }
            Card::Advance(space) => format!("advance to {}", self.names.name(space)),
            Card::Move(steps) => format!("move forward {steps}"),
            Card::MoveUpTo(steps) => format!("move forward up to {steps}"),
            Card::MoveOrDraw(steps) => format!("move forward {steps}, or draw again"),
            Card::Collect(amount) => format!("collect {}", money(amount)),
            Card::CollectFromEach(amount) => format!("collect {} from each player", money(amount)),
            Card::Pay(amount) => format!("pay {}", money(amount)),
            Card::GoToJail => "go to jail".to_owned(),
            Card::GetOutOfJail => "get out of jail free".to_owned(),
            Card::Blank => "nothing happens".to_owned(),
            Card::Token(player) => match self.basics.players.get(player.index()) {
                Some(name) => format!("{name}'s token card"),
                None => "the token card of an absent player".to_owned(),
            },
        };
        face.text(effect)
    }
}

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
            Card::Send(send) => return self.charge_and_send(send, Cause::Card),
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

    /// Draws until a card is for the drawer. Each goes to whoever is to hold it, or else back.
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
