//! The reference engine: a turn, moving, paying and the end.

use std::sync::Arc;

use super::rules::Rules;
use super::space::Detour;
use super::state::{Holdings, State};
use super::{Cause, Decision, Event, Release, Strategy};
use crate::games::board::{Account, CardId, Money, Pile, SpaceId};
use crate::{Luck, Numbered, Observer, Outcome, Player, Seat};

/// The seat that cannot pay.
pub struct Bankrupt(Seat);

/// Any step of a turn may end the game, so steps are chained with `?`.
pub type Step = Result<(), Bankrupt>;

/// One game of Junior being played, with all that is on the table.
pub struct JuniorTable<'a, L, O> {
    pub rules: &'a Rules,
    /// The same, for a strategy's view to keep.
    shared_rules: &'a Arc<Rules>,
    /// By player.
    strategies: &'a [Arc<dyn Strategy>],
    /// The strategies that were made for this game alone.
    fresh: Vec<(Player, Box<dyn Strategy>)>,
    pub state: State,
    pub pile: Pile,
    pub starter: Player,
    /// Whose turn it is.
    pub me: Seat,
    pub draws_this_turn: u8,
    pub luck: &'a mut L,
    observer: &'a mut O,
}

impl<'a, L: Luck, O: Observer<Event>> JuniorTable<'a, L, O> {
    #[inline(always)]
    pub fn new(
        shared_rules: &'a Arc<Rules>,
        strategies: &'a [Arc<dyn Strategy>],
        luck: &'a mut L,
        observer: &'a mut O,
    ) -> Self {
        let rules = &**shared_rules;
        let starter = rules.basics.opening.starter().pick(rules.players(), luck);
        let held = rules.start.held_cards();
        Self {
            rules,
            shared_rules,
            strategies,
            fresh: Vec::new(),
            state: rules.start.clone(),
            starter,
            pile: Pile::new(rules.deck.len(), held, rules.basics.cycling_deck, luck),
            me: Seat::FIRST,
            draws_this_turn: 0,
            luck,
            observer,
        }
    }

    #[inline(always)]
    pub fn play(&mut self) -> Outcome {
        let (players, max_turns) = (self.rules.players(), self.rules.basics.max_turns);
        for (seat, amount) in self.rules.basics.opening.handicaps(self.starter) {
            self.state.seats[seat].cash += amount;
        }
        for seat in Seat::all(players) {
            let player = seat.player(self.starter, players);
            self.tell(Event::Seated { seat, player, cash: self.state.seats[seat].cash });
        }
        self.fill_pot(self.rules.basics.first_pot);
        for turn in 1..max_turns + 1 {
            self.tell(Event::TurnBegan { turn, seat: self.me });
            if let Err(Bankrupt(seat)) = self.take_turn() {
                return self.end(Some(seat), turn);
            }
            self.me = self.me.next(players);
        }
        self.tell(Event::ReachedLimit);
        self.end(None, max_turns)
    }

    #[inline(always)]
    fn take_turn(&mut self) -> Step {
        let die = self.roll();
        self.draws_this_turn = 0;
        if self.mine().in_jail {
            self.leave_jail()?;
        }
        match (self.mine().cards - self.rules.jail_cards).first() {
            Some(token_card) => self.play_token_card(token_card, die),
            None => self.move_by(die),
        }
    }

    #[inline(always)]
    pub fn roll(&mut self) -> u8 {
        let die = self.luck.roll(self.rules.basics.die_sides);
        self.tell(Event::Rolled { seat: self.me, die });
        die
    }

    fn leave_jail(&mut self) -> Step {
        let basics = &self.rules.basics;
        let by = if let Some(card) = (self.mine().cards & self.rules.jail_cards).first() {
            self.spend(card);
            Release::Card
        } else if basics.waive_jail_fee && self.mine().cash < basics.jail_fee {
            Release::Waiver
        } else {
            self.pay_fee(basics.jail_fee, Cause::JailFee)?;
            Release::Fee
        };
        self.mine().in_jail = false;
        self.tell(Event::LeftJail { seat: self.me, by });
        Ok(())
    }

    fn end(&mut self, bankrupt: Option<Seat>, turns: u32) -> Outcome {
        let winners = self.rules.winners(&self.state.seats, bankrupt);
        let outcome = Outcome::new(self.starter, winners, turns);
        self.tell(Event::Ended { winners });
        for seat in Seat::all(self.rules.players()) {
            let Holdings { cash, properties, .. } = self.state.seats[seat];
            self.tell(Event::Standing { seat, cash, properties, win: outcome.share(seat) });
        }
        outcome
    }

    /// Moves forward, and lets the space take effect.
    #[inline(always)]
    pub fn move_by(&mut self, steps: u8) -> Step {
        let space = self.walk(steps);
        self.rules.board[space].on_landing(space, self)
    }

    /// Moves forward, with the salary if the way passes or reaches GO.
    #[inline(always)]
    fn walk(&mut self, steps: u8) -> SpaceId {
        let (space, passed_go) = self.mine().at.forward(steps, self.rules.board.len());
        let amount = self.rules.basics.salary;
        self.mine().cash += std::hint::select_unpredictable(passed_go, amount, Money::ZERO);
        if passed_go {
            let to = Account::Seat(self.me);
            self.tell(Event::Paid { from: Account::Bank, to, amount, cause: Cause::Salary });
        }
        self.mine().at = space;
        self.tell(Event::Landed { seat: self.me, space });
        space
    }

    pub fn steps_to(&mut self, space: SpaceId) -> u8 {
        self.mine().at.steps_to(space, self.rules.board.len())
    }

    /// Moves to a property that the player is about to get, so that its usual effect is left out.
    pub fn walk_to(&mut self, property: SpaceId) {
        let steps = self.steps_to(property);
        self.walk(steps);
    }

    pub fn go_to_jail(&mut self) {
        (self.mine().at, self.mine().in_jail) = (self.rules.jail, true);
        self.tell(Event::Jailed { seat: self.me });
    }

    #[inline(never)]
    pub fn charge_and_send(&mut self, Detour { to, fare }: Detour, cause: Cause) -> Step {
        if fare > Money::ZERO {
            self.pay_fee(fare, cause)?;
        }
        self.mine().at = to;
        self.tell(Event::Sent { seat: self.me, space: to });
        Ok(())
    }

    #[inline(always)]
    pub fn fill_pot(&mut self, amount: Money) {
        if amount > Money::ZERO {
            self.state.pot += amount;
            let cause = Cause::FreeParking;
            self.tell(Event::Paid { from: Account::Bank, to: Account::Pot, amount, cause });
        }
    }

    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.rules.has_room(&self.state.seats[self.me])
    }

    /// Buys a property at its price, from the bank or from its owner.
    #[inline(always)]
    pub fn buy(&mut self, property: SpaceId) -> Step {
        let seller = self.state.owner(property).map_or(Account::Bank, Account::Seat);
        self.pay(self.me, seller, self.rules.price(property), Cause::Purchase(property))?;
        self.acquire(property);
        Ok(())
    }

    #[inline(always)]
    pub fn acquire(&mut self, property: SpaceId) {
        self.state.give(property, self.me);
        self.tell(Event::Acquired { seat: self.me, space: property });
    }

    /// Pays in full, or not at all.
    #[inline(always)]
    pub fn pay(&mut self, payer: Seat, to: Account, amount: Money, cause: Cause) -> Step {
        if self.state.seats[payer].cash < amount {
            self.tell(Event::Bankrupt { seat: payer, owed: amount, cause });
            return Err(Bankrupt(payer));
        }
        self.state.seats[payer].cash -= amount;
        match to {
            Account::Bank => {}
            Account::Pot => self.state.pot += amount,
            Account::Seat(payee) => self.state.seats[payee].cash += amount,
        }
        self.tell(Event::Paid { from: Account::Seat(payer), to, amount, cause });
        if self.state.seats[payer].cash < self.rules.least_cash && amount > Money::ZERO {
            self.tell(Event::Bankrupt { seat: payer, owed: Money::ZERO, cause });
            return Err(Bankrupt(payer));
        }
        Ok(())
    }

    pub fn pay_fee(&mut self, amount: Money, cause: Cause) -> Step {
        self.pay(self.me, self.rules.basics.fee_collector(), amount, cause)
    }

    #[inline(always)]
    pub fn collect(&mut self, from: Account, amount: Money, cause: Cause) {
        self.mine().cash += amount;
        self.tell(Event::Paid { from, to: Account::Seat(self.me), amount, cause });
    }

    pub fn spend(&mut self, card: CardId) {
        self.mine().cards.remove(card);
        self.pile.put_back(card);
    }

    /// Asks the strategy of the player whose turn it is for a choice.
    pub fn decide<T>(&mut self, ask: impl FnOnce(&dyn Strategy, &mut Decision<'_>) -> T) -> T {
        let player = self.me.player(self.starter, self.rules.players());
        let shared = &*self.strategies[player];
        if self.fresh.iter().all(|(owner, _)| *owner != player) {
            self.fresh.extend(shared.fresh().map(|fresh| (player, fresh)));
        }
        let fresh = self.fresh.iter().find(|(owner, _)| *owner == player);
        let choose = &mut |options| self.luck.choose(options);
        ask(
            fresh.map_or(shared, |(_, strategy)| &**strategy),
            &mut Decision { rules: self.shared_rules, state: &self.state, me: self.me, choose },
        )
    }

    #[inline(always)]
    pub fn mine(&mut self) -> &mut Holdings {
        &mut self.state.seats[self.me]
    }

    #[inline(always)]
    pub fn tell(&mut self, event: Event) {
        self.observer.observe(&event);
    }
}
