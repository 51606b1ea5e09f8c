// A strategy for classic Monopoly that uses the public trait alone, played against the built-in ones.
//
//     cargo run --release --example published_opponent

mod strategy;

use simulate::Settings;
use simulate::any_game::{GameKind, OwnStrategy};
use simulate::experiment::{Experiment, Variant};
use simulate::games::classic::Classic;

fn main() -> simulate::Result<()> {
    let seat = |game: Classic, player| game.with_strategy(player, strategy::Published);
    let kind = GameKind::with_strategies([OwnStrategy::new("published", "1", seat)]);
    let tables = ["standard", "expert"].map(|first| [first, "published", "published", "published"]);
    let findings = Experiment::new(kind, Settings::new())
        .sweep([Variant::each("strategy", tables)])
        .games(2_000)
        .seed(1)
        .run()?;
    print!("{}", findings.summary());
    Ok(())
}
