//! Fits the estimate by which `expert` plays, from nothing, by letting it play and learn in turn.
//!
//!     cargo run --release -p tabletop-sim-tools --bin fit_expert -- src/games/classic/estimate/weights.txt
//!
//! It writes the weights after each round, and gives the same ones on any number of cores.

mod descent;
mod samples;
mod tables;

use std::collections::VecDeque;
use std::sync::Arc;

use rayon::prelude::*;
use simulate::games::classic::fitting::network::{FIRST, Network};
use simulate::{Luck, Stream};

use self::descent::Descent;

/// No test or measurement uses these.
const FIRST_SEED: u64 = 1_000_000;
const ROUNDS: u64 = 160;
/// The size of a step of learning, which then shrinks from round to round.
const FIRST_STEP: f32 = 0.004;
const GAMES_A_TABLE: u64 = 60;
/// Each round learns from its own games and from those of a few rounds before.
const ROUNDS_REMEMBERED: usize = 8;

fn main() -> std::io::Result<()> {
    let path = std::env::args().nth(1).expect("give the path of the file to write");
    let mut descent = Descent::new(&mut Stream::new(FIRST_SEED, 0));
    let mut remembered = VecDeque::new();
    for round in 0..ROUNDS {
        let seed = FIRST_SEED + round;
        let luck = &mut Stream::new(seed, u64::MAX);
        let network = Arc::new(descent.network.clone());
        let tables = tables::draw(&network, luck);
        let games = 0..GAMES_A_TABLE * tables.len() as u64;
        let play =
            |number| samples::of_a_game(&tables[(number / GAMES_A_TABLE) as usize], seed, number);
        let fresh: Vec<_> = games.into_par_iter().flat_map_iter(play).collect();
        let error = descent::error(&network, &fresh);
        let count = fresh.len();
        remembered.push_back(fresh);
        remembered.drain(..remembered.len().saturating_sub(ROUNDS_REMEMBERED));

        let mut lesson: Vec<_> = remembered.iter().flatten().collect();
        let size = lesson.len().min(2 * count);
        luck.shuffle(&mut lesson, size);
        let left = 1.0 - round as f32 / ROUNDS as f32;
        descent.learn(&lesson[..size], FIRST_STEP * (0.01 + left * left));
        println!("round {round}: {count} positions, off by {:.2} points", 100.0 * error);
        std::fs::write(&path, text(descent.network.clone()))?;
    }
    Ok(())
}

fn text(mut network: Network) -> String {
    let words: Vec<String> = network.weights().map(|weight| format!("{weight:.4}")).collect();
    words.chunks(FIRST / 2).map(|line| line.join(" ") + "\n").collect()
}
