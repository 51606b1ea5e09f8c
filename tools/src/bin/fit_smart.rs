//! Fits the weights of Junior's strategy `smart`, by one step of policy iteration from the present
//! ones. It takes about a minute, and prints the rows of `strategy/smart/weights.rs`:
//!
//! ```text
//! cargo run --release -p tabletop-sim-tools --bin fit_smart
//! ```
//!
//! Each decision of a game is replayed with every option, on the same dice. Least squares then
//! explains the differences in the share of the win by the differences in the outlooks.

use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use simulate::games::monopoly::Monopoly;
use simulate::games::monopoly::fitting::{CONTEXTS, FEATURES, Fitted, Judge, Outlook, smart_with};
use simulate::{Game, Numbered, Player, Settings};

const TERMS: usize = FEATURES * CONTEXTS;
const GAMES: u64 = 150_000;

/// Keeps the weights of figures that move together from growing large.
const RIDGE: f64 = 20.0;

/// The preset, players and opponents of each batch of games.
const TABLES: [(&str, usize, &str); 8] = [
    ("junior", 4, "nearest"),
    ("junior", 4, "greedy"),
    ("junior", 4, "nearest"),
    ("junior", 4, "greedy"),
    ("junior", 3, "greedy"),
    ("junior", 2, "nearest"),
    ("junior-europe", 4, "nearest"),
    ("junior-europe", 3, "greedy"),
];

/// The decisions of one game, and the one that is to be forced.
#[derive(Debug, Default)]
struct Notes {
    /// The outlooks of each decision so far.
    decisions: Vec<Vec<Outlook>>,
    /// The number of a decision, and the option that must be taken there.
    forced: Option<(usize, usize)>,
}

/// Picks as `smart` does, except at the forced decision, and notes every outlook.
#[derive(Debug)]
struct Recorder(Arc<Mutex<Notes>>);

impl Judge for Recorder {
    fn pick(&self, outlooks: impl Iterator<Item = Outlook>) -> usize {
        let mut notes = self.0.lock().unwrap();
        let outlooks: Vec<Outlook> = outlooks.collect();
        let forced = notes.forced.filter(|forced| forced.0 == notes.decisions.len());
        let option =
            forced.map_or_else(|| Fitted.pick(outlooks.iter().copied()), |forced| forced.1);
        notes.decisions.push(outlooks);
        option
    }
}

/// The normal equations, with the right-hand side as the last column.
type Equations = Vec<[f64; TERMS + 1]>;

fn equations(seed: usize, (preset, players, opponents): (&str, usize, &str)) -> Equations {
    let game =
        Monopoly::new(&Settings::preset(preset).set("players", players).set("strategy", opponents))
            .unwrap();
    let notes = Arc::new(Mutex::new(Notes::default()));
    let smart = smart_with(&game, Recorder(notes.clone()));
    let game = game.with_strategy(Player::at(0), smart);
    let mut sums = vec![[0.0; TERMS + 1]; TERMS];
    for number in 0..GAMES {
        let play = |forced| {
            *notes.lock().unwrap() = Notes { decisions: Vec::new(), forced };
            let outcome = game.replay(1_000 + seed as u64, number, &mut ());
            outcome.share(Player::at(0).seat(outcome.starter, players)).fraction()
        };
        play(None);
        let decisions = std::mem::take(&mut notes.lock().unwrap().decisions);
        for (decision, outlooks) in decisions.iter().enumerate() {
            let sample = |(option, outlook): (usize, &Outlook)| -> [f64; TERMS + 1] {
                std::array::from_fn(|term| match term {
                    TERMS => play(Some((decision, option))),
                    _ => (outlook.features[term / CONTEXTS] * outlook.contexts[term % CONTEXTS])
                        .into(),
                })
            };
            add_centred(&mut sums, &outlooks.iter().enumerate().map(sample).collect::<Vec<_>>());
        }
    }
    sums
}

fn add_centred(sums: &mut Equations, samples: &[[f64; TERMS + 1]]) {
    let mean: [f64; TERMS + 1] = std::array::from_fn(|term| {
        samples.iter().map(|sample| sample[term]).sum::<f64>() / samples.len() as f64
    });
    for sample in samples {
        let centred: [f64; TERMS + 1] = std::array::from_fn(|term| sample[term] - mean[term]);
        sums.iter_mut().zip(centred).for_each(|(row, factor)| add_multiple(row, &centred, factor));
    }
}

fn add_multiple(row: &mut [f64], other: &[f64], factor: f64) {
    row.iter_mut().zip(other).for_each(|(sum, term)| *sum += factor * term);
}

/// Gauss-Jordan elimination, which needs no pivoting here: the matrix is positive definite.
fn solve(mut rows: Equations) -> Vec<f64> {
    (0..TERMS).for_each(|term| rows[term][term] += RIDGE);
    for term in 0..TERMS {
        let pivot = rows[term].map(|value| value / rows[term][term]);
        for row in &mut rows {
            let factor = -row[term];
            add_multiple(row, &pivot, factor);
        }
        rows[term] = pivot;
    }
    rows.iter().map(|row| row[TERMS]).collect()
}

fn main() {
    let batches: Vec<Equations> =
        TABLES.into_par_iter().enumerate().map(|(seed, table)| equations(seed, table)).collect();
    let mut sums = vec![[0.0; TERMS + 1]; TERMS];
    for batch in batches {
        sums.iter_mut().zip(batch).for_each(|(row, more)| add_multiple(row, &more, 1.0));
    }
    let points: Vec<f64> = solve(sums).iter().map(|weight| weight * 100.0).collect();
    assert!(points.iter().all(|weight| weight.is_finite()));
    points.chunks(CONTEXTS).for_each(|by_context| println!("{by_context:.2?},"));
}
