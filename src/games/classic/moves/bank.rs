//! Building, selling back, and lifting mortgages.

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
        let colours: Vec<_> = view.colours().filter(|&colour| mine.includes(colour)).collect();
        for &colour in &colours {
            positions.extend(levels(&self.position, colour).into_iter().rev().take(LEVELS));
        }
        positions.extend(self.sales(&colours));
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

    /// To sell pays only where houses are short. Hotels come down to keep houses from a rival, and
    /// houses are sold to stand on another colour.
    fn sales(&self, colours: &[Set<SpaceId>]) -> Vec<Position> {
        let view = self.view();
        let (stock, full) = (view.state.stock.houses, view.hotel() - 1);
        let mut sales = Vec::new();
        let hotels = colours.iter().map(|&colour| colour & view.state.with_houses(view.hotel()));
        for hotels in hotels.chain([view.deeds(view.me) & view.state.with_houses(view.hotel())]) {
            let mut position = self.position.clone();
            hotels.iter().for_each(|street| sell_down(&mut position, street, full));
            let left = position.state.stock.houses;
            sales.extend((left < stock.min(view.houses_that_rivals_lack())).then_some(position));
        }
        for &colour in colours.iter().filter(|_| stock == 0) {
            let mut bare = self.position.clone();
            for houses in (0..full).rev() {
                colour.iter().for_each(|street| sell_down(&mut bare, street, houses));
            }
            let others = colours.iter().filter(|&&it| it != colour && bare.state.stock.houses > 0);
            sales.extend(others.filter_map(|&other| levels(&bare, other).pop()));
        }
        sales
    }
}

/// Sells one building of a street that has one more than so many.
fn sell_down(position: &mut Position, street: SpaceId, houses: u8) {
    if position.view().houses(street) == houses + 1 {
        position.act(Action::Sell(street)).ok();
    }
}

/// After each further house on every street of a colour, and after the last that cash allows.
fn levels(from: &Position, colour: Set<SpaceId>) -> Vec<Position> {
    let (mut position, mut levels) = (from.clone(), Vec::new());
    for street in (colour & from.view().mortgaged()).iter() {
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
