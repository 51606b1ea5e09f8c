//! Measures what docs/expert.md says of `expert`, on a seed that no fitting uses.
//!
//!     cargo run --release -p tabletop-sim-tools --bin check_expert
//!
//! Give the names of some parts, such as `strength`, to measure those alone.

#[path = "../../../tests/suite/classic/exploiters.rs"]
mod exploiters;
#[path = "../../../tests/suite/classic/made_up.rs"]
mod made_up;
#[path = "../../../tests/suite/classic/measures.rs"]
mod measures;
#[path = "../../../tests/suite/classic/plain_rules.rs"]
mod plain_rules;
#[path = "../../../examples/published_opponent/strategy.rs"]
mod published;

use rayon::prelude::*;
use simulate::games::classic::Classic;
use simulate::{Numbered, Player, Result, Runner, Settings};

use self::plain_rules::{PLAIN_RULES, gains};

const SEED: u64 = 11;
/// For the usual rules against `standard`, and for the other figures.
const GAMES: [u64; 2] = [20_000, 4_000];
const TRADES: usize = 50;
const ROLLOUTS: u64 = 400;
const POSITIONS: u64 = 240;
const GAMES_A_POSITION: u64 = 100;
/// Each later stage keeps so many of a plain rule's best positions, and plays so many fresh games.
const STAGES: [(usize, u64); 2] = [(5, 500), (1, 3_000)];

type Measurement = fn() -> Result<()>;

fn main() -> Result<()> {
    let parts: [(&str, Measurement); _] = [
        ("strength", strength),
        ("exploiters", exploiters),
        ("calibration", calibration),
        ("plain-rules", plain_rules),
        ("trades", trades),
        ("coverage", coverage),
    ];
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let is_asked = |name: &str| asked.is_empty() || asked.iter().any(|it| it == name);
    parts.into_iter().filter(|(name, _)| is_asked(name)).try_for_each(|(_, measure)| measure())
}

fn exploiters() -> Result<()> {
    for (name, exploiter) in exploiters::EXPLOITERS {
        let game = table(Settings::new(), 4, "standard", "expert")?;
        let game = game.with_strategy(Player::at(0), exploiter);
        report(&format!("A player who {name}"), &game, GAMES[1] / 2)?;
    }
    Ok(())
}

fn calibration() -> Result<()> {
    for players in [2, 4, 6] {
        let tenths = measures::calibration(players, SEED, 2 * GAMES[1]);
        let errors = tenths.map(|[said, won]| 100.0 * (won - said));
        println!(
            "With {players} players, wins less the estimate, in points by tenth: {errors:+.1?}"
        );
    }
    Ok(())
}

/// Searches made-up positions for the one where each plain rule gains most.
fn plain_rules() -> Result<()> {
    let screen = |number| gains(&PLAIN_RULES, &made_up::numbered(number), SEED, GAMES_A_POSITION);
    let screened: Vec<_> = (0..POSITIONS).into_par_iter().map(screen).collect();
    for (place, rule) in PLAIN_RULES.into_iter().enumerate() {
        let mut best: Vec<_> = (0..).zip(screened.iter().map(|gains| gains[place])).collect();
        for (kept, games) in STAGES {
            best.sort_by(|a, b| b.1[0].total_cmp(&a.1[0]));
            best.truncate(kept);
            best.par_iter_mut().for_each(|(number, gain)| {
                *gain = gains(&[rule], &made_up::numbered(*number), SEED + games, games)[0];
            });
        }
        let (number, [gain, margin]) = (best[0].0, best[0].1.map(|it| 100.0 * it));
        println!("To {} gains {gain:+.1} ± {margin:.1} points in position {number}", rule.name);
    }
    Ok(())
}

fn trades() -> Result<()> {
    let gains = measures::least_gains(4, SEED, TRADES, ROLLOUTS);
    for (place, without) in ["they never trade", "they may trade a turn later"].iter().enumerate() {
        let losses = gains.iter().filter(|gains| gains[place] < -0.02).count();
        println!(
            "In {losses} of {TRADES} trades a side loses over 2 points, if otherwise {without}"
        );
    }
    Ok(())
}

fn coverage() -> Result<()> {
    let [chances, changes] = measures::coverage(100, 200).map(|share| 100.0 * share);
    println!(
        "The intervals of advice cover {chances:.1}% of chances, and {changes:.1}% of changes"
    );
    Ok(())
}

fn strength() -> Result<()> {
    let usual = Settings::new;
    for players in [2, 3, 4, 6] {
        report(
            &format!("Against {} standard", players - 1),
            &table(usual(), players, "expert", "standard")?,
            GAMES[0],
        )?;
    }
    for (name, rules) in [
        ("With swaps alone", usual().set("everyone.trades", "swaps")),
        ("In classic-short", Settings::preset("classic-short")),
        ("With the Speed Die", usual().with("speed_die", true)),
    ] {
        report(name, &table(rules, 4, "expert", "standard")?, GAMES[1])?;
    }
    let seat = |game: Classic, player| game.with_strategy(player, published::Published);
    report(
        "Against the published opponent",
        &Player::all(4).skip(1).fold(table(usual(), 4, "expert", "standard")?, seat),
        GAMES[1],
    )?;
    for players in [2, 4] {
        report(
            &format!("Among {players} experts"),
            &table(usual(), players, "expert", "expert")?,
            GAMES[1],
        )?;
    }
    Ok(())
}

fn table(rules: Settings, players: usize, first: &str, others: &str) -> Result<Classic> {
    let names = [vec![first], vec![others; players - 1]].concat();
    Classic::new(&rules.with("players", players).with("strategy", names))
}

fn report(name: &str, game: &Classic, games: u64) -> Result<()> {
    let results = Runner::new(SEED).run(game, games)?;
    let percent = |metric, number| {
        100.0 * results.get(metric, number).and_then(|it| it.estimate).unwrap_or(0.0)
    };
    let (wins, unfinished) = (percent("win_rate_by_player", 1), percent("unfinished_rate", 0));
    println!("{name}: the first player wins {wins:.1}%, and {unfinished:.1}% are unfinished");
    Ok(())
}
