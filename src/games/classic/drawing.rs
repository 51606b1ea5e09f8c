//! Drawing a card, and doing what it says.

use super::cards::Card;
use super::strategy::Strategy;
use super::table::{ClassicTable, Players};
use super::{Cause, Deck, Event};
use crate::games::board::{Account, CardId, MAX_DRAWS_A_TURN, Money, SpaceId};
use crate::{Luck, Observer, Seat, Set};

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> ClassicTable<'a, L, O, P> {
    pub fn draw_card(&mut self, deck: Deck) {
        if self.draws_this_turn == MAX_DRAWS_A_TURN {
            return;
        }
        self.draws_this_turn += 1;
        let id = self.piles[deck as usize].draw(self.luck);
        self.tell(Event::Drew { seat: self.me, deck, card: id });
        let card = self.rules.deck(deck)[id].card;
        if card.can_be_held() {
            self.keep(self.me, deck, id);
        } else {
            self.piles[deck as usize].put_back(id);
            self.obey(card);
        }
    }

    #[inline(always)]
    fn obey(&mut self, card: Card) {
        let (me, board) = (self.me, &self.rules.board);
        match card {
            Card::Advance(space) => {
                self.walk_to(Set::of(space));
                self.on_landing(space);
            }
            Card::NearestRailroad(factor) => {
                let railroad = self.walk_to(board.railroads);
                self.visit(railroad, |table, railroad| table.usual_rent(railroad) * factor);
            }
            Card::NearestUtility(per_pip) => {
                let utility = self.walk_to(board.utilities);
                self.visit(utility, |table, _| per_pip * table.roll_for_rent().into());
            }
            Card::Move(steps) => self.move_by(steps),
            Card::MoveBack(steps) => {
                self.go_back_to(self.state.seats[me].at.back(steps, board.size))
            }
            Card::BackTo(space) => self.go_back_to(space),
            Card::PayOrDraw(amount) => self.pay_or_draw(amount),
            Card::Collect(amount) => self.collect(me, Account::Bank, amount, Cause::Card),
            Card::CollectFromEach(amount) => self.settle_with_each(amount, |other| (other, me)),
            Card::Pay(amount) => self.pay_fee(amount, Cause::Card),
            Card::PayEach(amount) => self.settle_with_each(amount, |other| (me, other)),
            Card::Repairs { house, hotel } => {
                if !(self.state.seats[me].properties & self.state.built()).is_empty() {
                    self.pay_fee(self.state.repairs(me, house, hotel), Cause::Card);
                }
            }
            Card::GoToJail => self.go_to_jail(),
            Card::GetOutOfJail | Card::Blank => {}
        }
    }

    #[inline(always)]
    fn go_back_to(&mut self, space: SpaceId) {
        self.arrive(space);
        self.on_landing(space);
    }

    #[cold]
    fn pay_or_draw(&mut self, amount: Money) {
        match self.ask(self.me, |it, decision| it.pays_rather_than_draws(decision, amount)) {
            true => self.pay_fee(amount, Cause::Card),
            false => self.draw_card(Deck::Chance),
        }
    }

    /// Moves forward to the nearest of some spaces.
    #[inline(always)]
    fn walk_to(&mut self, spaces: Set<SpaceId>) -> SpaceId {
        let at = self.mine().at;
        let nearest = spaces.next_after(at).expect("the board has what its cards name");
        self.walk(at.steps_to(nearest, self.rules.board.size))
    }

    fn roll_for_rent(&mut self) -> u8 {
        let dice = self.luck.roll_two(self.rules.basics.die_sides);
        self.tell(Event::RolledForRent { seat: self.me, dice });
        dice[0] + dice[1]
    }

    /// One payment with each other player in turn order, for as long as both sides are playing.
    fn settle_with_each(&mut self, amount: Money, payer_and_payee: impl Fn(Seat) -> (Seat, Seat)) {
        for (payer, payee) in self.state.playing.round_from(self.me).skip(1).map(payer_and_payee) {
            if self.state.playing.includes(Set::of(payer) | Set::of(payee)) && !self.is_over {
                self.pay(payer, Account::Seat(payee), amount, Cause::Card);
            }
        }
    }

    pub fn keep(&mut self, seat: Seat, deck: Deck, card: CardId) {
        self.state.seats[seat].jail_cards[deck as usize].insert(card);
        self.tell(Event::Kept { seat, deck, card });
    }

    /// Takes one of the player's cards of this deck from them.
    pub fn take_jail_card(&mut self, seat: Seat, deck: Deck) -> CardId {
        let held = &mut self.state.seats[seat].jail_cards[deck as usize];
        let card = held.first().expect("the player has such a card");
        held.remove(card);
        card
    }

    pub fn put_back_jail_card(&mut self, seat: Seat, deck: Deck) {
        let card = self.take_jail_card(seat, deck);
        self.piles[deck as usize].put_back(card);
        self.tell(Event::PutBack { seat, deck, card });
    }
}
