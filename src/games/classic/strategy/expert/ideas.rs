//! The deals that are worth a thought, before any cash is agreed.

use arrayvec::ArrayVec;

use crate::Set;
use crate::games::board::{MAX_PLAYERS, SpaceId};
use crate::games::classic::{Trade, View};

/// Trades with one or more players, to be made all or none.
pub type Deal = ArrayVec<Trade, MAX_PLAYERS>;

/// Each deal that would complete a colour for someone, bring the player nearer to one, or keep a
/// rival from one.
pub fn ideas(view: &View<'_>, mut consider: impl FnMut(&[Trade])) {
    let (state, mine) = (view.state, view.deeds(view.me));
    let colours = |streets: Set<SpaceId>| view.rules.board.colours(streets);
    for partner in view.rivals().iter() {
        let shared = state.shared_by(view.me, partner);
        for colour in colours(shared) {
            consider(&[Trade::new(partner, colour - mine, Set::EMPTY)]);
            consider(&[Trade::new(partner, Set::EMPTY, colour & mine)]);
            for other in colours(shared - colour) {
                consider(&[Trade::new(partner, colour - mine, other & mine)]);
            }
        }
    }
    for colour in colours(state.split_colours) {
        let from = |seat| Trade::new(seat, colour & view.deeds(seat), Set::EMPTY);
        let all: Deal = view.rivals().iter().map(from).filter(|it| !it.gets.is_empty()).collect();
        if all.len() < 2 {
            continue;
        }
        consider(&all);
        // One owner's part is a step toward the colour, or else keeps it from the other.
        for &step in &all {
            consider(&[step]);
            for other in
                colours(state.shared_by(view.me, step.with)).filter(|_| !(colour & mine).is_empty())
            {
                consider(&[Trade { gives: other & mine, ..step }]);
            }
        }
    }
}
