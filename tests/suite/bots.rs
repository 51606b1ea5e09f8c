//! Decisions on the table in Rust. The tests of the Python package have more.

use simulate::any_game::GameKind;
use simulate::experiment::{Experiment, Run, SlicePlayer, Variant};
use simulate::own_game::{Aim, Blueprint, Bot, Decision, Fact, GameTable, Played};
use simulate::{Column, Numbered, Seat, Set, Settings};

use crate::support::{assert_agrees, estimate};

/// Each rolls a die, and may roll once more. The higher wins. Seat 2 sees what it has to beat.
fn reroll(table: &mut GameTable) -> Played<Set<Seat>> {
    let turns = table.turns_from(None, Some(1))?;
    while let Some(seat) = turns.next(table)? {
        let die = table.roll(6)?;
        let sees = [("die", die.into()), ("to beat", table.score[0].into())];
        let keeps = *table.decide(&["keep", "roll"], &sees)? == "keep";
        table.score[seat] = if keeps { die } else { table.roll(6)? }.into();
    }
    Ok(table.leaders())
}

fn kind() -> GameKind {
    let blueprint = Blueprint::new("reroll", "Reroll", "1").setting("idle", 0);
    let keeps = |decision: &mut Decision<'_>| {
        decision.options.iter().position(|it| *it == "keep".into()).unwrap()
    };
    GameKind::of_function(blueprint.with_decisions(Aim::Win), reroll)
        .unwrap()
        .with_bot("keeps", "1", keeps)
}

fn briefly(games: u64) -> Experiment {
    Experiment::new(kind(), Settings::new().with("training_games", games)).games(2_000).seed(1)
}

fn chance_of_a_roll(bot: &Bot, die: u32, to_beat: u32) -> f64 {
    let (options, sees) =
        (["keep", "roll"].map(Fact::from), [("die", die.into()), ("to beat", to_beat.into())]);
    bot.chances(&Decision::new(Seat::at(1), "decision", &options, &sees), &[]).unwrap()[1]
}

#[test]
fn a_bot_learns_what_is_plainly_right() {
    let bot = briefly(40_000).train(&mut |_| {}).unwrap();
    assert!(chance_of_a_roll(&bot, 4, 5) > 0.9 && chance_of_a_roll(&bot, 5, 4) < 0.1);
    assert_eq!(Bot::from_bytes(&bot.to_bytes()[..]).unwrap().to_bytes(), bot.to_bytes());
}

#[test]
fn a_function_and_random_play_have_their_exact_rates() {
    // To roll again without looking changes nothing.
    let settings = Settings::new().with("bot", ["keeps", "random"]);
    let findings = Experiment::new(kind(), settings).games(20_000).seed(1).run().unwrap();
    assert_agrees(findings.scenario("base").unwrap().get("tie_rate", 0).unwrap(), 1.0 / 6.0);
}

#[test]
fn threads_a_session_and_a_saved_run_give_the_same_table() {
    let experiment = briefly(2_000);
    let run = experiment.clone().threads(1).play(&mut |_| {}).unwrap();
    let table = run.findings().table();
    assert_eq!(experiment.clone().threads(3).run().unwrap().table(), table);
    assert_eq!(Run::from_bytes(&run.to_bytes(), &[]).unwrap().findings().table(), table);
    let (mut session, mut player) = (experiment.session(2), SlicePlayer::new([kind()]));
    while let Some(slice) = session.next_slice() {
        session.reply(&player.play(&slice).unwrap(), 0.01).unwrap();
    }
    assert_eq!(session.result().unwrap().unwrap().findings().table(), table);
}

#[test]
fn a_saved_bot_plays_as_it_did() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bots/reroll.bot.gz");
    if std::env::var_os("NEW_BOT").is_some() {
        briefly(2_000).train(&mut |_| {}).unwrap().save(file).unwrap();
    }
    let settings = Settings::new().with("bot", [file, "random"]);
    let findings = Experiment::new(kind(), settings).games(10_000).seed(1).run().unwrap();
    assert_eq!(estimate(&findings.scenario("base").unwrap(), "win_rate_by_player", 1), 0.0);
}

#[test]
fn a_game_must_say_that_it_has_decisions() {
    let kind = GameKind::of_function(Blueprint::new("reroll", "Reroll", "1"), reroll).unwrap();
    let error = Experiment::new(kind, Settings::new()).games(9).run().unwrap_err().to_string();
    assert!(error.contains("what its players aim at"), "{error}");
}

/// So little training leaves the bots far apart, and so many games measure their quirks exactly.
#[test]
#[ignore = "slow"]
fn intervals_cover_the_luck_of_training() {
    const RUNS: u64 = 400;
    let experiment = briefly(1_000).compare([Variant::new().with("idle", 1)]).games(20_000);
    let (mut alarms, mut rows) = (0, Vec::new());
    for seed in 0..RUNS {
        let findings = experiment.clone().seed(seed).run().unwrap();
        let verdicts = findings.verdicts();
        let Some(Column::Texts(verdicts)) = verdicts.column("verdict") else { panic!() };
        alarms += u64::from(verdicts.iter().flatten().any(|it| it.starts_with("real")));
        rows.push(findings.scenario("base").unwrap().get("win_rate_by_seat", 1).unwrap().clone());
    }
    let truth = rows.iter().map(|row| row.estimate.unwrap()).sum::<f64>() / RUNS as f64;
    let covered =
        rows.iter().filter(|row| row.ci_low < Some(truth) && Some(truth) < row.ci_high).count()
            as u64;
    assert!(rows.iter().all(|row| row.margin().unwrap() < 0.1));
    assert!(
        alarms <= RUNS / 20 && covered >= RUNS * 93 / 100,
        "{alarms} alarms, {covered} covered"
    );
}
