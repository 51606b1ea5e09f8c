//! Per-turn rows, rows of several scenarios, and timelines that are cut up.

use super::{Folder, Record, records};

#[test]
fn the_rows_of_a_scenario_are_those_of_its_plain_run_on_any_threads() {
    let folder = Folder::new();
    for game in ["monopoly", "classic", "higher-card"] {
        for rows in ["--per-game", "--per-turn"] {
            let run = |line: &str| {
                folder.ok(&format!("{line} --games 12 --seed 1 {rows} -")).replace(",+", ",")
            };
            let all = run(&format!("sweep {game} --vary players=2,3 --threads 1"));
            assert_eq!(all, run(&format!("sweep {game} --vary players=2,3 --threads 3")));
            for players in [2, 3] {
                let filled = |mut row: Record| {
                    row.retain(|column, cell| !cell.is_empty() && column != "scenario");
                    row
                };
                let ours = records(&all)
                    .into_iter()
                    .filter(|row| row["scenario"] == format!("players={players}"));
                let plain = records(&run(&format!("{game} --players {players}")));
                assert!(
                    !plain.is_empty() && ours.map(filled).eq(plain.into_iter().map(filled)),
                    "{game} {rows}"
                );
            }
        }
    }
}

#[test]
fn a_timeline_adds_rows_changes_none_and_survives_shards_and_resuming() {
    let folder = Folder::new();
    for question in
        ["classic", "compare monopoly --vs salary=3", "sweep higher-card --vary rounds=3,4"]
    {
        let line = format!("{question} --games 200 --seed 1");
        let whole =
            folder.ok(&format!("{line} --timeline --out - --per-game g.csv --per-turn t.csv"));
        let plain = folder.ok(&format!("{line} --out - --save plain"));
        let mut rows = whole.lines();
        assert!(
            whole.contains("halfway_leader_win_rate")
                && plain.lines().all(|old| rows.any(|new| new == old))
        );
        for part in [1, 2] {
            folder.ok(&format!("{line} --timeline --shard {part}/2 --save {part}"));
        }
        assert_eq!(folder.ok("merge 2 1 --out -"), whole);
        folder.ok(&format!("{question} --games 70 --seed 1 --timeline --save begun"));
        assert_eq!(folder.ok(&format!("{question} --resume begun --games 200 --out -")), whole);
        folder.fails(
            &format!("{question} --resume plain --timeline"),
            2,
            "played with no timeline",
        );
        folder.ok(&format!("{line} --shard 2/2 --save 2"));
        folder.fails("merge 1 2", 2, "only one of them has a timeline");
    }
}

#[test]
fn hands_are_the_cards_that_the_narration_deals() {
    let folder = Folder::new();
    let game =
        &records(&folder.ok("higher-card --set show_hands=true --games 3 --seed 1 --per-game -"))
            [2];
    let story = folder.ok("play higher-card --seed 1 --game 2");
    for seat in 1..=4 {
        let [a, b, c] = [1, 2, 3].map(|card| &game[&format!("card_{card}_seat_{seat}")]);
        let line = story.lines().find(|line| line.starts_with(&format!("Seat {seat}"))).unwrap();
        assert!(line.ends_with(&format!("with the {a}, {b} and {c}.")), "{line}");
    }
}
