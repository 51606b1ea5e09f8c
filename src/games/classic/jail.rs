//! Going to jail, and the three ways out.

use super::strategy::Strategy;
use super::table::{ClassicTable, Players};
use super::{Cause, Deck, Event, Release};
use crate::{Luck, Observer};

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> ClassicTable<'a, L, O, P> {
    pub fn go_to_jail(&mut self) {
        self.rolls_again = false;
        if let Some(jail) = self.rules.board.jail {
            let mine = self.mine();
            (mine.at, mine.in_jail, mine.tries) = (jail, true, 0);
            self.tell(Event::Jailed { seat: self.me });
        }
    }

    /// Uses a card or pays before rolling, if the player wants to and has either at hand.
    pub fn leaves_jail_at_once(&mut self) -> bool {
        let leaves = self.view(self.me).may_leave_jail()
            && !self.ask(self.me, |it, decision| it.stays_in_jail(decision));
        if leaves {
            self.buy_freedom(self.state.jail_card(self.me));
        }
        leaves
    }

    /// A double frees the player, by the book with no further roll. After the last try they must pay.
    pub fn try_for_a_double(&mut self) {
        let [first, second] = self.roll();
        let is_the_last_try = self.rules.is_the_last_try(self.mine().tries);
        self.mine().tries += 1;
        self.rolls_again = first == second && self.rules.roll_again_after_jail;
        if first == second {
            self.release(Release::Double);
        } else if is_the_last_try {
            self.buy_freedom(self.state.jail_card(self.me).filter(|_| self.rules.late_jail_card));
        }
        if !self.mine().in_jail {
            self.move_by(first + second);
        }
        self.rest();
        if self.rolls_again {
            self.roll_on();
        }
    }

    #[cold]
    fn roll_on(&mut self) {
        self.roll_and_move(2);
    }

    pub fn buy_freedom(&mut self, card: Option<Deck>) {
        let me = self.me;
        let fee = self.view(me).jail_fee(me);
        if let Some(deck) = card {
            self.put_back_jail_card(me, deck);
            self.release(Release::Card);
        } else if self.rules.basics.waive_jail_fee
            && !self.state.can_raise(&self.rules.board, me, fee)
        {
            self.release(Release::Waiver);
        } else {
            self.pay_fee(fee, Cause::JailFee);
            if self.state.playing.contains(me) {
                self.release(Release::Fee);
            }
        }
    }

    fn release(&mut self, by: Release) {
        self.mine().in_jail = false;
        self.mine().jail_stays += 1;
        self.tell(Event::LeftJail { seat: self.me, by });
    }
}
