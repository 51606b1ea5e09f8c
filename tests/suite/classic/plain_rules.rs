//! Plain rules that a player could follow in place of `expert`'s own choices, and what they gain.

use simulate::games::classic::fitting::{Estimate, network::Network};
use simulate::games::classic::{Action, Classic, Position};
use simulate::{Seat, Settings, Stream};

/// The first player does the `opening`, and then plays as `expert` with these `parameters`.
#[derive(Clone, Copy)]
pub struct PlainRule {
    pub name: &'static str,
    opening: fn(&mut Position),
    parameters: &'static str,
}

const fn rule(
    name: &'static str,
    opening: fn(&mut Position),
    parameters: &'static str,
) -> PlainRule {
    PlainRule { name, opening, parameters }
}

const NO_RULE: PlainRule = rule("play as expert", |_| {}, "");
pub const PLAIN_RULES: [PlainRule; 6] = [
    rule("never build hotels", |_| {}, "houses = 4"),
    rule("sell the hotels for good", sell_hotels, "houses = 4"),
    rule("build with all the cash", build_everything, ""),
    rule("keep $300", |_| {}, "reserve = 300"),
    rule("always leave jail", |_| {}, "stay_in_jail = 'never'"),
    rule("always stay in jail", |_| {}, "stay_in_jail = 'always'"),
];

fn sell_hotels(position: &mut Position) {
    for street in position.view().deeds(Seat::FIRST).iter() {
        if position.view().houses(street) == 5 && position.view().stock()[0] >= 4 {
            position.act(Action::Sell(street)).unwrap();
        }
    }
}

fn build_everything(position: &mut Position) {
    let deeds = position.view().deeds(Seat::FIRST);
    while deeds.iter().any(|street| position.act(Action::Build(street)).is_ok()) {}
}

impl PlainRule {
    /// The first player's result in each of some games from a position, less their luck.
    fn results(&self, rules: &str, seed: u64, games: u64) -> Vec<f64> {
        let rules = format!("{rules}\nstrategy = 'expert'\nplayer1 = {{ {} }}", self.parameters);
        let game = Classic::new(&Settings::parse("position", rules).unwrap()).unwrap();
        let (estimate, mut position) =
            (Estimate::new(&game, Network::fitted()), game.position().unwrap());
        (self.opening)(&mut position);
        let play = |number| {
            let stream = &mut Stream::new(seed, number);
            let rollout = estimate.roll_out(&game, Some(&position), stream, &mut |_, _| true);
            f64::from(rollout.result[Seat::FIRST] - rollout.luck[Seat::FIRST])
        };
        (0..games).map(play).collect()
    }
}

/// What each of these rules adds to the first player's chance, with its 95% margin.
pub fn gains(plain_rules: &[PlainRule], rules: &str, seed: u64, games: u64) -> Vec<[f64; 2]> {
    let (usual, count) = (NO_RULE.results(rules, seed, games), games as f64);
    let gain = |rule: &PlainRule| {
        let results = rule.results(rules, seed, games);
        let gains = || results.iter().zip(&usual).map(|(with, without)| with - without);
        let mean = gains().sum::<f64>() / count;
        let squares: f64 = gains().map(|it| (it - mean).powi(2)).sum();
        [mean, 1.96 * squares.sqrt() / count]
    };
    plain_rules.iter().map(gain).collect()
}
