//! Fits the estimate by which `expert` plays, by letting it play and learn in turn.
//!
//!     cargo run --release -p tabletop-sim-tools --bin fit_expert -- src/games/classic/estimate/weights.txt 100
//!
//! It plays so many rounds, going on from the weights in the file, or from nothing if there is no such
//! file. Some rounds of whole games follow. It writes the weights after each round, and gives the same
//! ones on any number of cores.

mod descent;
#[path = "../../../../tests/suite/classic/made_up.rs"]
mod made_up;
mod samples;
mod tables;
mod whims;

use std::collections::VecDeque;
use std::sync::Arc;

use rayon::prelude::*;
use simulate::games::classic::fitting::network::{FIRST, Network};
use simulate::{Luck, Stream};

use self::descent::Descent;
use self::samples::Sample;
use self::tables::Table;

/// No test or measurement uses these.
const FIRST_SEED: u64 = 1_000_000;
/// The size of a step of learning, which then shrinks from round to round: with branches, and without.
const FIRST_STEPS: [f32; 2] = [0.003, 0.0004];
/// A branch ends on the estimate of a position that was chosen by the estimate, which flatters the leader.
/// So many rounds of whole games take that out again.
const CLOSING_ROUNDS: u64 = 30;
const GAMES_A_TABLE: u64 = 30;
/// Each round learns from its own games and from those of a few rounds before.
const ROUNDS_REMEMBERED: usize = 8;

fn main() -> std::io::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().expect("give the path of the file of weights");
    let rounds: u64 = arguments.next().and_then(|it| it.parse().ok()).expect("give the rounds");
    let mut descent = Descent::new(match std::fs::exists(&path)? {
        true => Network::parse(&std::fs::read_to_string(&path)?),
        false => at_random(&mut Stream::new(FIRST_SEED, 0)),
    });
    fit(&mut descent, rounds, FIRST_STEPS[0], samples::of_a_game_with_branches, &path)?;
    fit(&mut descent, CLOSING_ROUNDS, FIRST_STEPS[1], samples::of_a_whole_game, &path)
}

fn fit(
    descent: &mut Descent,
    rounds: u64,
    first_step: f32,
    samples_of: fn(&Table, u64, u64) -> Vec<Sample>,
    path: &str,
) -> std::io::Result<()> {
    let mut remembered = VecDeque::new();
    for round in 0..rounds {
        let seed = FIRST_SEED * rounds + round;
        let luck = &mut Stream::new(seed, u64::MAX);
        let network = Arc::new(descent.network.clone());
        let tables = tables::draw(&network, luck);
        let games = 0..GAMES_A_TABLE * tables.len() as u64;
        let play = |number| samples_of(&tables[(number / GAMES_A_TABLE) as usize], seed, number);
        let fresh: Vec<_> = games.into_par_iter().flat_map_iter(play).collect();
        let error = descent::error(&network, &fresh);
        let count = fresh.len();
        remembered.push_back(fresh);
        remembered.drain(..remembered.len().saturating_sub(ROUNDS_REMEMBERED));

        let mut lesson: Vec<_> = remembered.iter().flatten().collect();
        let size = lesson.len().min(2 * count);
        luck.shuffle(&mut lesson, size);
        let left = 1.0 - round as f32 / rounds as f32;
        descent.learn(&lesson[..size], first_step * (0.01 + left * left));
        println!("round {round}: {count} positions, off by {:.2} points", 100.0 * error);
        std::fs::write(path, text(descent.network.clone()))?;
    }
    Ok(())
}

fn at_random(luck: &mut Stream) -> Network {
    let mut network = Network::ZERO;
    network.weights().for_each(|weight| *weight = (luck.below(2_001) as f32 - 1e3) * 3e-4);
    network
}

fn text(mut network: Network) -> String {
    let words: Vec<String> = network.weights().map(|weight| format!("{weight:.4}")).collect();
    words.chunks(FIRST / 2).map(|line| line.join(" ") + "\n").collect()
}
