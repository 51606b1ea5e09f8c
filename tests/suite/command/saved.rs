//! `--save`, `--resume`, `--shard` and `merge`.

use std::process::Stdio;

use super::Folder;

const STUDIES: [&str; 4] = [
    "monopoly --players Zoë,Al --games 1001",
    "classic --set everyone.reserve=7 --set player2.avoid=red --games 301",
    "compare higher-card --vs rounds=5 --games 1001",
    "sweep monopoly --vary players=2..3 --games 1001",
];

#[test]
fn shards_merged_in_any_order_give_the_bytes_of_one_run() {
    for study in STUDIES {
        let (folder, study) = (Folder::new(), format!("{study} --seed 7"));
        folder.ok(&format!("{study} --out plain.csv --report plain.html"));
        for part in 1..=3 {
            folder.ok(&format!("{study} --shard {part}/3 --save {part} --threads {part}"));
        }
        for order in ["1 2 3", "3 1 2"] {
            folder.ok(&format!("merge {order} --out merged.csv --report merged.html"));
            assert_eq!(folder.read("merged.csv"), folder.read("plain.csv"), "{study}");
            assert_eq!(folder.read("merged.html"), folder.read("plain.html"), "{study}");
        }
    }
}

#[test]
fn a_finished_run_can_be_extended_by_games_or_by_precision() {
    let folder = Folder::new();
    folder.ok("monopoly --players 3 --games 500 --seed 7 --save run");
    for goal in ["--games 20k", "--precision 0.5%"] {
        let plain = folder.ok(&format!("monopoly --players 3 --seed 7 {goal} --out -"));
        assert_eq!(folder.ok(&format!("monopoly --resume run {goal} --out -")), plain);
    }
}

#[test]
fn a_game_in_progress_is_saved_whole() {
    let folder = Folder::new();
    let mine = "owns = [1, 3, 5], mortgaged = [5], buildings = [{ on = 1, houses = 1 }], cards = ['get out of jail']";
    folder.write(
        "now.toml",
        crate::support::position_with_cash(99, &[mine, "in_jail = true, jail_tries = 2"]),
    );
    let plain = folder.ok("classic --rules now.toml --games 200 --seed 7 --out -");
    folder.ok("classic --rules now.toml --games 100 --seed 7 --save run");
    std::fs::remove_file(folder.path("now.toml")).unwrap();
    assert_eq!(folder.ok("classic --resume run --games 200 --out -"), plain);
}

#[test]
fn a_run_that_is_killed_and_resumed_gives_the_bytes_of_one_run() {
    let folder = Folder::new();
    let mut command =
        folder.command("compare monopoly --vs salary=3 --games 1e12 --seed 7 --save run");
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    folder.wait_for("run", &mut child);
    child.kill().unwrap();
    child.wait().unwrap();
    folder.ok("merge run --out so-far.csv");
    let meta = folder.json("so-far.meta.json");
    assert_eq!(meta["complete"], false);
    let games = meta["games"].as_u64().unwrap() + 12_345;
    assert_eq!(
        folder.ok(&format!("compare monopoly --resume run --games {games} --out -")),
        folder.ok(&format!("compare monopoly --vs salary=3 --seed 7 --games {games} --out -"))
    );
}

#[test]
fn a_refusal_names_its_cause_and_damages_no_file() {
    let folder = Folder::new();
    let parts = [
        ("1", "--seed 7 --shard 1/3"),
        ("2", "--seed 7 --shard 2/3"),
        ("3", "--seed 7 --shard 3/3"),
        ("seed", "--seed 8 --shard 2/3"),
        ("salary", "--seed 7 --shard 2/3 --set salary=3"),
        ("whole", "--seed 7"),
    ];
    for (name, flags) in parts {
        folder.ok(&format!("monopoly --games 900 {flags} --save {name}"));
    }
    let whole = folder.read("whole");
    folder.write("cut", &whole[..whole.len() / 2]);
    folder.write("empty", "");
    folder.write("altered", whole.replacen("\"seed\":7", "\"seed\":8", 1));
    folder.write("newer", whole.replacen("tallies 4 ", "tallies 5 ", 1));
    folder.write("out.csv", "earlier results");
    let refusals = [
        ("merge 1 2 2 3", "a part is given twice"),
        ("merge 1 3", "part 2/3 is missing"),
        ("merge 2 1", "part 3/3 is missing"),
        ("merge 1 seed 3", "another seed (8, not 7)"),
        ("merge 1 salary 3", "salary is 3, not 2"),
        ("merge absent", "cannot use absent"),
        ("merge whole --report whole", "whole"),
        ("monopoly --resume whole --save whole --seed 8", "has the seed 7, not 8"),
        ("monopoly --resume whole --save whole --players 3", "other settings"),
        ("monopoly --resume whole --save whole --games 899", "already has 900 games"),
        ("monopoly --resume 2 --games 5000", "cannot change its games"),
        ("monopoly --resume whole --per-game games.csv", "cannot be used with"),
        ("classic --resume whole", "is of another question or game: run monopoly"),
        ("monopoly --shard 1/2 --save x", "--shard needs --seed"),
        ("sweep monopoly --vary seed=1,2 --seed 1 --shard 1/2 --save x", "can have no shards"),
        (
            "monopoly --resume whole --within 15min --set seconds_per_turn=20",
            "--within: the file was saved without",
        ),
        ("monopoly --shard 3/2 --seed 1 --save x", "--shard"),
    ];
    for (line, message) in refusals {
        folder.fails(&format!("{line} --out out.csv"), 2, message);
    }
    let damage = [
        ("cut", "truncated or altered"),
        ("empty", "truncated or altered"),
        ("altered", "checksum"),
        ("newer", "newer format 5"),
    ];
    for (file, message) in damage {
        folder.fails(&format!("merge {file} --out out.csv"), 2, message);
        folder.fails(&format!("monopoly --resume {file} --save {file}"), 2, message);
    }
}

#[test]
fn more_games_raise_the_ceiling_of_an_unmet_precision_and_extend_a_met_one() {
    let folder = Folder::new();
    let table = |flags: &str| folder.ok(&format!("monopoly {flags} --out -"));
    table("--seed 7 --precision 0.5% --games 11k --save run");
    assert_eq!(table("--resume run --games 90k --save run"), table("--seed 7 --precision 0.5%"));
    assert_eq!(table("--resume run --games 90k"), table("--seed 7 --games 90k"));
}

#[test]
fn a_merged_runs_replay_command_outlives_its_rules_file() {
    let folder = Folder::new();
    folder.write("house.toml", "salary = 3");
    let replay = |summary: String| {
        folder.ok(summary
            .rsplit_once("simulate play")
            .unwrap()
            .1
            .lines()
            .next()
            .map(|rest| format!("play{rest}"))
            .as_ref()
            .unwrap())
    };
    let story = replay(folder.ok("monopoly --rules house.toml --games 99 --seed 1 --save run"));
    folder.write("house.toml", "salary = 1");
    assert_eq!(replay(folder.ok("merge run")), story);
}

#[test]
fn parts_with_other_deadlines_are_not_merged() {
    let folder = Folder::new();
    folder.ok("monopoly --games 200 --seed 1 --within 45 --shard 1/2 --save 1");
    folder.ok("monopoly --games 200 --seed 1 --within 30 --shard 2/2 --save 2");
    folder.fails("merge 1 2", 2, "over within other lengths");
}
