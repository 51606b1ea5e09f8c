//! What the first release with saved tallies of format 3 wrote.

use super::{assert_holds, released_table, wins, with_files_of};
use crate::command::Folder;

/// Runs whose seeds must keep their games. A search, advice and `expert` may get better.
const REPEATABLE: [&str; 6] = ["run", "timeline", "compare", "sweep", "sensitivity", "tournament"];

fn with_released_files() -> Folder {
    with_files_of("tests/released/format-3")
}

/// The name, the command and the flags of each saved run.
fn runs() -> impl Iterator<Item = [&'static str; 3]> {
    let lines = include_str!("../../released/format-3/runs.txt").lines().skip(1);
    lines.map(|line| line.split(" | ").collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn saved_runs_open_whole_and_can_be_saved_again() {
    let folder = with_released_files();
    for [name, ..] in runs() {
        let line = format!("merge {name}.tallies.gz --save again --report r.html --out -");
        let table = folder.ok(&line);
        assert_holds(&table, &released_table(&folder, name));
        assert_eq!(folder.ok("merge again --out -"), table, "{name}");
    }
    assert_eq!(runs().count(), 15);
}

#[test]
fn seeds_give_the_released_tables_and_saved_runs_go_on() {
    let folder = with_released_files();
    for [name, command, flags] in runs().filter(|[name, ..]| REPEATABLE.contains(name)) {
        let plain =
            |games| folder.ok(&format!("{command} {flags} --seed 1 --games {games} --out -"));
        assert_holds(&plain(100), &released_table(&folder, name));
        let resumed =
            folder.ok(&format!("{command} --resume {name}.tallies.gz --games 200 --out -"));
        // That run has stopped games, whose counts the format lacks.
        let is_known = |row: &&str| name != "run" || !row.contains("_excluding_stopped");
        let longer: String = plain(200).split_inclusive('\n').filter(is_known).collect();
        assert_eq!(resumed, longer, "{name}");
    }
}

#[test]
fn a_saved_search_goes_on_with_the_settings_that_it_found() {
    let folder = with_released_files();
    for (name, question) in
        [("tune", "tune"), ("balance-seat", "balance"), ("balance-counts", "balance")]
    {
        let line = format!("{question} monopoly --resume {name}.tallies.gz --games 200 --out -");
        assert_holds(&folder.ok(&line), &released_table(&folder, &format!("{name}-resumed")));
    }
}

#[test]
fn shards_merge_with_each_other_and_with_new_ones() {
    let folder = with_released_files();
    folder.ok("compare higher-card --vs rounds=5 --games 100 --seed 1 --shard 2/2 --save new");
    for second in ["shard-2.tallies.gz", "new"] {
        let table = folder.ok(&format!("merge {second} shard-1.tallies.gz --out -"));
        assert_holds(&table, &released_table(&folder, "shards"));
    }
}

#[test]
fn seeds_give_the_released_events() {
    let folder = with_released_files();
    let limit = "--max-turns 60";
    for (game, flags) in [("monopoly", limit), ("classic", limit), ("higher-card", "")] {
        let events = folder.ok(&format!("{game} {flags} --games 2 --seed 1 --events -"));
        assert_eq!(events, released_table(&folder, &format!("{game}-events")));
    }
}

#[test]
fn printed_presets_and_boards_play_what_they_played() {
    let folder = with_released_files();
    let files = [
        ("monopoly", "junior", "preset-junior.toml"),
        ("monopoly", "junior-europe", "preset-junior-europe.toml"),
        ("monopoly", "junior-europe", "board-junior-europe.csv"),
        ("monopoly", "junior-park", "preset-junior-park.toml"),
        ("classic", "classic", "preset-classic.toml"),
        ("classic", "classic-uk", "preset-classic-uk.toml"),
        ("classic", "classic-short", "preset-classic-short.toml"),
        ("classic", "classic-short", "board-classic-short.csv"),
        ("higher-card", "higher-card", "preset-higher-card.toml"),
    ];
    for (game, preset, file) in files {
        let table =
            |rules| folder.ok(&format!("{game} --rules {rules} --games 100 --seed 1 --out -"));
        assert_eq!(table(file), table(preset), "{file}");
    }
}

#[test]
fn the_rules_that_a_search_wrote_play_the_games_that_it_found() {
    let folder = with_released_files();
    let searches = [
        ("tune", "tuned"),
        ("balance-seat", "balanced"),
        ("balance-player", "balanced"),
        ("balance-within", "balanced"),
        ("balance-counts", "players=3 balanced"),
    ];
    for (name, scenario) in searches {
        let found = wins(&released_table(&folder, name), scenario);
        let played =
            folder.ok(&format!("monopoly --rules {name}.toml --games 100 --seed 1 --out -"));
        assert!(found.len() >= 2, "{name}");
        assert_eq!(wins(&played, "base"), found, "{name}");
    }
}
