//! Saved runs of format 3, which does not keep the counts of stopped games apart.

use super::{assert_holds, assert_same, released_table, with_files_of};
use crate::command::Folder;

fn with_released_files() -> Folder {
    with_files_of("tests/released/format-3")
}

#[test]
fn they_open_with_the_same_tables() {
    let folder = with_released_files();
    for name in ["stalemates", "two-experts", "jail-advice"] {
        let table = folder.ok(&format!("merge {name}.tallies.gz --save again --out -"));
        assert_holds(&table, &released_table(&folder, name));
        assert_eq!(folder.ok("merge again --out -"), table, "{name}");
    }
}

#[test]
fn one_with_stopped_games_names_no_best_property_even_after_more_games() {
    let folder = with_released_files();
    folder.ok("classic --resume stalemates.tallies.gz --games 300 --save longer");
    let park = "monopoly --rules junior-park --players 2 --seed 1 --games 400";
    folder.ok(&format!("{park} --shard 2/2 --save second"));
    for files in ["two-experts.tallies.gz", "longer", "stalemates-part.tallies.gz second"] {
        let summary = folder.ok(&format!("merge {files} --report r.html"));
        assert!(!summary.contains("earn") && !summary.contains("Most visited"), "{summary}");
        assert!(folder.read("r.html").contains("Rent per game, including stopped games"));
    }
    let plain = folder.ok("classic --players 2 --set trading=false --seed 1 --games 300 --out -");
    assert_same(&folder.ok("merge longer --out -"), &plain);
}

#[test]
fn one_with_none_goes_on_as_if_it_had_never_stopped() {
    let folder = with_released_files();
    let resumed = folder.ok("classic --resume all-ended.tallies.gz --games 10000 --out -");
    assert!(resumed.contains("rent_per_game_excluding_stopped"));
    assert_eq!(resumed, folder.ok("classic --seed 1 --games 10000 --out -"));
}

#[test]
fn one_with_an_expert_goes_on_with_no_other_expert() {
    let folder = with_released_files();
    let why = "it was played by an earlier version of the strategy expert";
    folder.fails("classic --resume two-experts.tallies.gz --games 200", 2, why);
    folder.fails("advise classic --resume jail-advice.tallies.gz --games 200", 2, why);
}
