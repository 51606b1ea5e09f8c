//! Measures what docs/expert.md says of `expert`, on a seed that no fitting uses.
//!
//!     cargo run --release -p tabletop-sim-tools --bin check_expert

#[path = "../../../tests/suite/classic/exploiters.rs"]
mod exploiters;
#[path = "../../../tests/suite/classic/measures.rs"]
mod measures;
#[path = "../../../examples/published_opponent/strategy.rs"]
mod published;

use simulate::games::classic::Classic;
use simulate::{Numbered, Player, Result, Runner, Settings};

const SEED: u64 = 11;
const GAMES: u64 = 20_000;
const TRADES: usize = 100;
const ROLLOUTS: u64 = 1_000;

fn main() -> Result<()> {
    strength()?;
    for (name, exploiter) in exploiters::EXPLOITERS {
        let game = table(Settings::new(), 4, "standard", "expert")?;
        report(&format!("A player who {name}"), &game.with_strategy(Player::at(0), exploiter))?;
    }
    for players in [2, 4, 6] {
        let tenths = measures::calibration(players, SEED, GAMES);
        let errors = tenths.map(|[said, won]| 100.0 * (won - said));
        println!(
            "With {players} players, wins less the estimate, in points by tenth: {errors:+.1?}"
        );
    }
    let gains = measures::least_gains(4, SEED, TRADES, ROLLOUTS);
    for (place, without) in ["they never trade", "they may trade a turn later"].iter().enumerate() {
        let losses = gains.iter().filter(|gains| gains[place] < -0.02).count();
        println!(
            "In {losses} of {TRADES} trades a side loses over 2 points, if otherwise {without}"
        );
    }
    let [chances, changes] = measures::coverage(500, 400).map(|share| 100.0 * share);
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
        )?;
    }
    for (name, rules) in [
        ("With swaps alone", usual().set("everyone.trades", "swaps")),
        ("In classic-short", Settings::preset("classic-short")),
        ("With the Speed Die", usual().with("speed_die", true)),
    ] {
        report(name, &table(rules, 4, "expert", "standard")?)?;
    }
    let seat = |game: Classic, player| game.with_strategy(player, published::Published);
    report(
        "Against the published opponent",
        &Player::all(4).skip(1).fold(table(usual(), 4, "expert", "standard")?, seat),
    )?;
    for players in [2, 4] {
        report(&format!("Among {players} experts"), &table(usual(), players, "expert", "expert")?)?;
    }
    Ok(())
}

fn table(rules: Settings, players: usize, first: &str, others: &str) -> Result<Classic> {
    let names = [vec![first], vec![others; players - 1]].concat();
    Classic::new(&rules.with("players", players).with("strategy", names))
}

fn report(name: &str, game: &Classic) -> Result<()> {
    let results = Runner::new(SEED).run(game, GAMES)?;
    let percent = |metric, number| {
        100.0 * results.get(metric, number).and_then(|it| it.estimate).unwrap_or(0.0)
    };
    let (wins, unfinished) = (percent("win_rate_by_player", 1), percent("unfinished_rate", 0));
    println!("{name}: the first player wins {wins:.1}%, and {unfinished:.1}% are unfinished");
    Ok(())
}
