//! What the release with saved tallies of format 2 wrote.

use super::{assert_holds, released_table, wins, with_files_of};
use crate::command::Folder;

fn with_released_files() -> Folder {
    with_files_of("tests/released/format-2")
}

#[test]
fn saved_runs_open_whole_and_can_be_saved_again() {
    let folder = with_released_files();
    let names = "timeline balance edition park position endless samples advice expert";
    for name in names.split(' ') {
        let files = match name {
            "expert" => "expert-2.tallies.gz expert-1.tallies.gz".to_owned(),
            _ => format!("{name}.tallies.gz"),
        };
        let table = folder.ok(&format!("merge {files} --save again --out -"));
        assert_holds(&table, &released_table(&folder, name));
        assert_eq!(folder.ok("merge again --out -"), table, "{name}");
    }
}

#[test]
fn saved_runs_go_on_as_if_they_had_never_stopped() {
    let folder = with_released_files();
    let runs = [
        ("timeline", "compare monopoly", "--players 3 --vs salary=3 --timeline --within 30"),
        ("edition", "classic", "--rules classic-uk --players 3 --set speed_die=true"),
        ("park", "monopoly", "--rules junior-park"),
        ("position", "classic", "--rules position.toml"),
    ];
    for (name, command, flags) in runs {
        let resumed =
            folder.ok(&format!("{command} --resume {name}.tallies.gz --games 200 --out -"));
        let plain = folder.ok(&format!("{command} {flags} --seed 1 --games 200 --out -"));
        assert_eq!(resumed, plain, "{name}");
    }
}

/// A new search may find other cash, so the table is the one that the next release gave for this.
#[test]
fn a_saved_search_goes_on_with_the_cash_that_it_found() {
    let folder = with_released_files();
    let resumed = folder.ok("balance monopoly --resume balance.tallies.gz --games 200 --out -");
    assert_holds(&resumed, &released_table(&folder, "balance-resumed"));
}

#[test]
fn cards_that_were_counted_in_endless_games_are_not_ranked_or_counted_further() {
    let folder = with_released_files();
    let summary = folder.ok("merge endless.tallies.gz --save again");
    assert!(summary.contains("earlier version") && !summary.contains("strongest"), "{summary}");
    for file in ["endless.tallies.gz", "again"] {
        folder.fails(&format!("classic --resume {file} --games 200"), 2, "counted cards");
    }
}

#[test]
fn boards_and_rules_files_play_what_they_played() {
    let folder = with_released_files();
    let table = |game: &str, rules: &str| {
        folder.ok(&format!("{game} --rules {rules} --games 100 --seed 1 --out -"))
    };
    for preset in ["junior", "junior-park", "classic", "classic-uk"] {
        let game = if preset.starts_with("junior") { "monopoly" } else { "classic" };
        assert_eq!(table(game, &format!("board-{preset}.csv")), table(game, preset), "{preset}");
    }
    let balanced = wins(&released_table(&folder, "balance"), "players=3 balanced");
    assert_eq!(balanced.len(), 3);
    assert_eq!(wins(&table("monopoly", "fair.toml"), "base"), balanced);
}

#[test]
fn seeds_give_the_released_turns() {
    let folder = with_released_files();
    for (game, games) in [("monopoly", 3), ("classic", 1)] {
        let turns = folder.ok(&format!("{game} --games {games} --seed 1 --per-turn -"));
        assert_eq!(turns, folder.read(&format!("{game}-turns.csv")));
    }
}

#[test]
fn a_run_of_an_earlier_expert_cannot_go_on() {
    let folder = with_released_files();
    let summary = folder.ok("merge expert-1.tallies.gz expert-2.tallies.gz --save whole");
    let why = "it was played by an earlier version of the strategy expert";
    assert!(summary.contains(why) && !summary.contains("simulate play"), "{summary}");
    folder.fails("classic --resume whole --games 1000", 2, why);
    folder.fails("play classic --saved whole", 2, why);
}
