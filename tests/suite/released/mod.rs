//! The promises to users of earlier releases.
//!
//! The files in `tests/released` were written by those releases, and stand for those that users have
//! stored. Nothing rewrites them, not even `UPDATE_EXPECTED`.

mod api;
mod format_2;
mod format_3;
mod stopped_games;

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;

use flate2::read::GzDecoder;

use crate::command::{Folder, Record, number, records};

/// The release took a jail card after the third failed roll.
const CLASSIC: &str = "classic --set late_jail_card=true";

fn with_released_files() -> Folder {
    with_files_of("tests/released")
}

fn with_files_of(path: &str) -> Folder {
    let folder = Folder::new();
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join(path).read_dir().unwrap() {
        let file = file.unwrap();
        if file.path().is_file() {
            folder.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
        }
    }
    folder
}

fn released_table(folder: &Folder, name: &str) -> String {
    let file = std::fs::File::open(folder.path(&format!("{name}.csv.gz"))).unwrap();
    let mut table = String::new();
    GzDecoder::new(file).read_to_string(&mut table).unwrap();
    table
}

/// Each seat's win rate in one scenario of a table.
fn wins(table: &str, scenario: &str) -> Vec<f64> {
    let rows = records(table).into_iter();
    rows.filter(|row| row["scenario"] == scenario && row["metric"] == "win_rate_by_seat")
        .map(|row| number(&row, "estimate"))
        .collect()
}

/// Every released row is there with its figure. Its interval may have been corrected: made wider,
/// or withdrawn.
#[track_caller]
fn assert_holds(table: &str, released: &str) {
    assert_eq!(table.lines().next(), released.lines().next());
    let (mut rows, released) = (records(table).into_iter(), records(released));
    // 0.178 is now written 0.1780.
    let value = |cell: &str| cell.parse::<f64>().map_err(|_| cell.to_owned());
    let mut kept = 0;
    for old in &released {
        let key = ["scenario", "metric", "label_no", "label"];
        let new = rows.find(|new| key.iter().all(|&column| new[column] == old[column]));
        let new = new.unwrap_or_else(|| panic!("the table lacks {old:?}"));
        for column in
            old.keys().filter(|column| !["std_error", "ci_low", "ci_high"].contains(&&column[..]))
        {
            assert_eq!(value(&new[column]), value(&old[column]), "{column} of {old:?}");
        }
        if [old, &new].iter().all(|row| !row["std_error"].is_empty()) {
            assert_eq!(number(&new, "std_error"), number(old, "std_error"));
            assert!(number(&new, "ci_low") <= number(old, "ci_low"), "{new:?}");
            assert!(number(&new, "ci_high") >= number(old, "ci_high"), "{new:?}");
        }
        kept += usize::from(new["ci_low"].is_empty() == old["ci_low"].is_empty());
    }
    assert!(kept * 10 >= released.len() * 9, "only {kept} intervals are left");
}

#[test]
fn seeds_give_the_released_figures() {
    let folder = with_released_files();
    let runs = [
        ("monopoly", "monopoly"),
        ("junior-europe", "monopoly --rules junior-europe --strategy smart,greedy,random,nearest"),
        ("higher-card", "higher-card"),
        ("classic", &format!("{CLASSIC} --max-turns 300")),
        ("compare", "compare monopoly --vs salary=3 --vs cash=17,16,16,16"),
        ("sweep", "sweep higher-card --vary players=2..3 --vary strategy=highest,just-enough"),
        ("balance", "balance monopoly --players 2"),
    ];
    for (name, line) in runs {
        let table = folder.ok(&format!("{line} --games 1000 --seed 1 --out -"));
        assert_holds(&table, &folder.read(&format!("{name}.csv")));
    }
}

#[test]
fn seeds_give_the_released_games() {
    let folder = with_released_files();
    let stories = [
        ("monopoly", "monopoly --game 2"),
        (
            "junior-europe",
            "monopoly --rules junior-europe --players Ann,Ben --set parking_pot=true --strategy greedy,smart",
        ),
        ("higher-card", "higher-card"),
        ("classic", &format!("{CLASSIC} --players 3")),
    ];
    for (name, line) in stories {
        // The closing lines about buildings and mortgages are newer than the release.
        let is_newer =
            |line: &&str| line.contains(" has buildings: ") || line.contains(" has mortgages: ");
        let story = folder.ok(&format!("play {line} --seed 1"));
        let released: String = story.split_inclusive('\n').filter(|line| !is_newer(line)).collect();
        assert_eq!(released, folder.read(&format!("{name}.txt")));
    }
    for (name, line) in
        [("monopoly", "monopoly"), ("higher-card", "higher-card"), ("classic", CLASSIC)]
    {
        let rows = folder.ok(&format!("{line} --games 100 --seed 1 --per-game -"));
        assert_eq!(rows.replacen(",+", ",", 1), folder.read(&format!("{name}-games.csv")));
    }
}

#[test]
fn released_rules_files_play_their_presets() {
    let folder = with_released_files();
    let presets = [
        ("monopoly", "junior"),
        ("monopoly", "junior-europe"),
        ("higher-card", "higher-card"),
        ("classic", "classic"),
    ];
    for (game, preset) in presets {
        let table = |rules: &str| {
            folder.ok(&format!("{game} --rules {rules} --games 100 --seed 1 --out -"))
        };
        assert_eq!(table(&format!("{preset}.toml")), table(preset));
    }
}

/// Format 1 lacks the counts that pair quantiles, so their differences get unpaired intervals.
/// Formats 1 to 3 lack those of stopped games, and so the rows that leave them out.
#[track_caller]
fn assert_same(from_format_1: &str, plain: &str) {
    let (ours, mut plain) = (records(from_format_1), records(plain));
    let key = |row: &Record| (row["scenario"].clone(), row["metric"].clone());
    let known: HashSet<_> = ours.iter().map(key).collect();
    plain.retain(|row| !row["metric"].ends_with("_excluding_stopped") || known.contains(&key(row)));
    assert_eq!(ours.len(), plain.len());
    for (mut ours, plain) in ours.into_iter().zip(plain) {
        if ours != plain
            && ours["scenario"].ends_with(" vs base")
            && ours["metric"] == "length_quantile"
        {
            assert!(["ci_low", "estimate", "ci_high"].map(|it| number(&ours, it)).is_sorted());
            ours.extend(["ci_low", "ci_high"].map(|end| (end.to_owned(), plain[end].clone())));
        }
        assert_eq!(ours, plain);
    }
}

#[test]
fn tallies_of_format_1_open_whole_and_can_be_extended() {
    let samples = [
        ("monopoly", "compare monopoly", "--players Ann,Ben --vs rules=junior-europe"),
        ("higher-card", "higher-card", "--rounds 5"),
        ("classic", "classic", "--players 3 --set player1.reserve=300"),
        (
            "sweep",
            "sweep classic",
            "--players 2 --max-turns 200 --vary everyone.stay_in_jail=always,never",
        ),
        ("balance", "balance monopoly", "--players 2"),
    ];
    let folder = with_released_files();
    for (name, command, flags) in samples {
        let (file, then) = (
            format!("format-1-{name}.tallies"),
            if command.ends_with("classic") { "--set late_jail_card=true" } else { "" },
        );
        let plain = |games| {
            folder.ok(&format!("{command} {flags} {then} --seed 1 --games {games} --out -"))
        };
        assert_same(&folder.ok(&format!("merge {file} --out -")), &plain(100));
        folder.ok(&format!("{command} --resume {file} --games 200 --save newer"));
        let longer = plain(300);
        assert_same(&folder.ok(&format!("{command} --resume newer --games 300 --out -")), &longer);
        assert_same(
            &folder.ok(&format!("{command} {flags} --resume {file} --games 300 --out -")),
            &longer,
        );
    }
}
