//! Building, and lifting mortgages.

use super::{Move, MoveFinder, words};
use crate::Set;
use crate::games::board::SpaceId;
use crate::games::classic::{Action, Position};

/// Of each colour, only so many of the highest levels of building that the player can afford.
const LEVELS: usize = 3;

impl MoveFinder {
    /// What `expert` would do comes first. A mortgage alone is no move: it can wait until its
    /// cash is needed.
    pub fn bank_moves(&self) -> Vec<Move> {
        let view = self.view();
        let mine = view.deeds(view.me);
        let mut usual = self.position.clone();
        usual.do_business(&self.expert, |desk| self.expert.improve(desk));
        let mut positions = vec![usual];
        for colour in view.colours().filter(|&colour| mine.includes(colour)) {
            positions.extend(self.levels(colour).into_iter().rev().take(LEVELS));
        }
        positions.extend((mine & view.mortgaged()).iter().filter_map(|deed| {
            let mut position = self.position.clone();
            position.act(Action::Lift(deed)).ok().map(|()| position)
        }));
        let mut moves = Vec::<Move>::new();
        for position in positions {
            let name = words::bank_move(&view, &position.view());
            if !name.is_empty() && moves.iter().all(|it| it.name != name) {
                moves.push(Move::new(name, position));
            }
        }
        moves
    }

    /// After each further house on every street of a colour, and after the last that cash allows.
    fn levels(&self, colour: Set<SpaceId>) -> Vec<Position> {
        let (mut position, mut levels) = (self.position.clone(), Vec::new());
        for street in (colour & self.view().mortgaged()).iter() {
            if position.act(Action::Lift(street)).is_err() {
                return levels;
            }
        }
        let mut is_even = true;
        while let Some(site) = position.state.next_site(colour)
            && position.act(Action::Build(site)).is_ok()
        {
            is_even =
                colour.iter().all(|it| position.view().houses(it) == position.view().houses(site));
            levels.extend(is_even.then(|| position.clone()));
        }
        levels.extend((!is_even).then_some(position));
        levels
    }
}
