//! Exact values for random play, where each round's winner is uniform and independent.

use super::rules::Rules;
use crate::error::refuse;
use crate::{Game, Result, Results, Row, Starter};

pub fn rows(game: &impl Game, rules: &Rules) -> Result<Vec<Row>> {
    if !rules.all_play_at_random() {
        refuse!("exact values are known only when every player's strategy is random");
    }
    let (players, rounds) = (rules.players.len() as u32, rules.rounds as u32);
    let outcomes = u64::from(players).pow(rounds);
    let sole_wins = sole_wins_of_one_seat(players, rounds);
    let value = |row: &Row| match row.metric {
        "win_rate_by_player_and_seat"
            if rules.starter != Starter::Random
                && row.label != rules.players[row.label_no as usize - 1] =>
        {
            None
        }
        "win_rate_by_seat" | "win_rate_by_player" | "win_rate_by_player_and_seat" => {
            Some(1.0 / f64::from(players))
        }
        "sole_win_rate_by_seat" => Some(sole_wins as f64 / outcomes as f64),
        "tie_rate" => Some((outcomes - sole_wins * u64::from(players)) as f64 / outcomes as f64),
        "unfinished_rate" => Some(0.0),
        "length_mean" | "length_quantile" => Some(f64::from(players * rounds)),
        "length_share" | "length_cumulative" => Some(1.0),
        "rounds_won_by_seat" => Some(f64::from(rounds) / f64::from(players)),
        other => unreachable!("Higher Card has no metric {other}"),
    };
    // Every game has the same length, so one game shows which rows there are.
    let layout = Results::new(game, game.tally(0, 0..1));
    Ok(layout.rows().iter().map(|row| row.clone().exactly(value(row))).collect())
}

/// Of the `players ^ rounds` ways to assign the rounds, how many a given seat wins alone.
fn sole_wins_of_one_seat(players: u32, rounds: u32) -> u64 {
    (1..=rounds).map(|won| choose(rounds, won) * spreads(players - 1, rounds - won, won - 1)).sum()
}

/// The ways to assign `rounds` rounds to `players` players so that none wins more than `most`.
fn spreads(players: u32, rounds: u32, most: u32) -> u64 {
    let mut ways: Vec<u64> = (0..=rounds).map(|left| u64::from(left == 0)).collect();
    for _ in 0..players {
        let with_one_more = |left: u32| {
            (0..=most.min(left)).map(|won| choose(left, won) * ways[(left - won) as usize]).sum()
        };
        ways = (0..=rounds).map(with_one_more).collect();
    }
    ways[rounds as usize]
}

fn choose(from: u32, take: u32) -> u64 {
    (0..u64::from(take)).fold(1, |ways, taken| ways * (u64::from(from) - taken) / (taken + 1))
}
