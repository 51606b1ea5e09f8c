// An observer of your own, run on every core: does whoever first owns Boardwalk win?
//
//     cargo run --release --example observer

use simulate::games::board::SpaceId;
use simulate::games::monopoly::{Event, Monopoly};
use simulate::{Merge, Observer, Outcome, Runner, Seat, Tallying};

struct FirstOwner {
    space: SpaceId,
    owner: Option<Seat>,
    games_owned: u64,
    wins: f64,
}

impl Observer<Event> for FirstOwner {
    fn observe(&mut self, event: &Event) {
        if let Event::Acquired { seat, space } = *event
            && space == self.space
        {
            self.owner.get_or_insert(seat);
        }
    }

    fn game_ended(&mut self, outcome: &Outcome) {
        if let Some(owner) = self.owner.take() {
            self.games_owned += 1;
            self.wins += outcome.share(owner).fraction();
        }
    }
}

/// Each chunk of games is watched by its own observer, and the runner adds them up in order.
impl Merge for FirstOwner {
    fn merge(&mut self, later: Self) {
        self.games_owned += later.games_owned;
        self.wins += later.wins;
    }
}

fn main() -> simulate::Result<()> {
    let game = Monopoly::default();
    let space = game
        .spaces()
        .find(|&space| game.space_name(space) == "Boardwalk")
        .expect("it is on the board");

    // A pair of observers is an observer: ours, and the one behind the standard statistics.
    let fresh =
        || (FirstOwner { space, owner: None, games_owned: 0, wins: 0.0 }, Tallying::new(&game));
    let (boardwalk, tallying) = Runner::new(1).observe(&game, 200_000, fresh)?;

    let (owned, games) = (boardwalk.games_owned, tallying.results().games());
    println!("Boardwalk found an owner in {owned} of {games} games.");
    println!("Its first owner won {:.1}% of those.", 100.0 * boardwalk.wins / owned as f64);
    Ok(())
}
