//! Pig: roll as often as you dare, but a 1 loses all that you have rolled in this turn.
//!
//! It is `python/pig_by_rule.py`, line by line, and a seed gives the same table.
//!
//!     cargo run --release --example pig -- pig --seed 1

use std::process::ExitCode;

use simulate::any_game::GameKind;
use simulate::cli::Program;
use simulate::own_game::{Blueprint, GameTable, Played};
use simulate::{Seat, Set};

fn pig(table: &mut GameTable) -> Played<Set<Seat>> {
    let goal: i64 = table.setting("goal")?;
    let hold_at: Vec<i64> = table.setting("hold_at")?;
    table.score = table.setting("head_start")?;
    let turns = table.turns();
    'turns: while let Some(seat) = turns.next(table)? {
        let mut pot = 0;
        while pot < hold_at[seat] && table.score[seat] + pot < goal {
            let die = table.roll(6)?;
            if die == 1 {
                table.count("busts", seat, 1.0)?;
                continue 'turns;
            }
            pot += i64::from(die);
        }
        table.score[seat] += pot;
        if table.score[seat] >= goal {
            return Ok(Set::of(seat));
        }
    }
    Ok(Set::EMPTY)
}

fn main() -> simulate::Result<ExitCode> {
    let blueprint = Blueprint::new("pig", "Pig", "1")
        .setting("goal", 100)
        .per_player("hold_at", 20)
        .per_seat("head_start", 0);
    Ok(Program::new("pig", "1.0.0", [GameKind::of_function(blueprint, pig)?]).main())
}
