//! A turn with the Speed Die.

use super::rules::DOUBLES_TO_JAIL;
use super::strategy::Strategy;
use super::table::{ClassicTable, Players};
use super::{Event, SpeedFace};
use crate::games::board::SpaceId;
use crate::{Luck, Observer, Set};

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> ClassicTable<'a, L, O, P> {
    /// Only the white dice make doubles. A player gets the third with their first salary.
    #[cold]
    #[inline(never)]
    pub fn roll_with_the_speed_die(&mut self) {
        for roll in 1..DOUBLES_TO_JAIL + 1 {
            let [first, second] = self.roll();
            let face = self.mine().has_had_a_salary.then(|| self.roll_the_speed_die());
            let is_a_triple = first == second && face == Some(SpeedFace::Number(first));
            self.rolls_again = first == second && !is_a_triple;
            let size = self.rules.board.size;
            match face {
                _ if roll == DOUBLES_TO_JAIL && self.rolls_again => self.go_to_jail(),
                Some(SpeedFace::Number(pips)) if is_a_triple => {
                    self.pips += pips;
                    self.move_by_choice((1..=size as u8).rev());
                }
                Some(SpeedFace::Number(pips)) => {
                    self.pips += pips;
                    self.step(self.pips);
                }
                Some(SpeedFace::Bus) => {
                    self.move_by_choice([first + second, first, second].into_iter())
                }
                Some(SpeedFace::MrMonopoly) => {
                    self.step(first + second);
                    self.follow_mr_monopoly();
                }
                None => self.step(first + second),
            }
            self.rest();
            if !self.rolls_again {
                break;
            }
        }
    }

    fn roll_the_speed_die(&mut self) -> SpeedFace {
        let face = match self.luck.roll(6) {
            pips @ ..=3 => SpeedFace::Number(pips),
            4 => SpeedFace::Bus,
            _ => SpeedFace::MrMonopoly,
        };
        self.tell(Event::RolledSpeedDie { seat: self.me, face });
        face
    }

    /// One copy of a move serves them all.
    #[inline(never)]
    fn step(&mut self, steps: u8) {
        self.move_by(steps);
    }

    /// A choice that was not offered counts as the first.
    fn move_by_choice(&mut self, steps: impl Iterator<Item = u8> + Clone) {
        let (at, size) = (self.mine().at, self.rules.board.size);
        let options: Set<SpaceId> = steps.clone().map(|steps| at.forward(steps, size).0).collect();
        let chosen = self.ask(self.me, |it, decision| it.destination(decision, options));
        let found = steps.clone().find(|&steps| at.forward(steps, size).0 == chosen);
        self.step(found.or(steps.clone().next()).expect("there is an option"));
    }

    fn follow_mr_monopoly(&mut self) {
        if self.mine().in_jail || self.is_over || !self.state.playing.contains(self.me) {
            return;
        }
        let (at, board) = (self.mine().at, &self.rules.board);
        let charging: Set<SpaceId> = (board.properties - self.state.unowned)
            .iter()
            .filter(|&it| self.owes_rent(it))
            .collect();
        let next = [self.state.unowned, charging]
            .into_iter()
            .find_map(|spaces| (spaces - Set::of(at)).next_after(at));
        if let Some(next) = next {
            self.step(at.steps_to(next, board.size));
        }
    }
}
