use std::collections::HashSet;
use std::io::Read;
use std::process::Stdio;

use super::{Folder, number, records};
use crate::support::assert_checked_in;

#[test]
fn the_table_is_the_same_in_a_file_on_standard_output_and_on_any_threads() {
    let folder = Folder::new();
    let summary = folder.ok("monopoly --games 20,001 --seed 1 --out stats.csv");
    assert!(
        summary.contains("20,001 games, seed 1")
            && summary.contains("Wrote stats.csv and stats.meta.json.")
    );
    assert_eq!(folder.files(), ["stats.csv", "stats.meta.json"]);
    for flags in ["--threads 1", "--threads 7", "--engine reference", "--per-game games.csv"] {
        assert_eq!(
            folder.ok(&format!("monopoly --games 20_001 --seed 1 --out - {flags}")),
            folder.read("stats.csv")
        );
    }
    assert_eq!(folder.ok("monopoly --games 10 --quiet"), "");
}

/// A change to any seed's games or to any formula shows here.
#[test]
fn tables_never_change() {
    let runs = [
        ("monopoly", "monopoly"),
        ("junior-europe", "monopoly --rules junior-europe --strategy smart,greedy,random,nearest"),
        ("higher-card", "higher-card"),
        ("classic", "classic --max-turns 300"),
    ];
    for (name, line) in runs {
        assert_checked_in(
            &format!("tests/tables/{name}.csv"),
            &Folder::new().ok(&format!("{line} --games 1000 --seed 1 --out -")),
        );
    }
}

#[test]
fn the_table_has_every_metric_with_keys_filled_and_a_point_in_every_value() {
    let table = records(&Folder::new().ok("monopoly --games 1k --out -"));
    let metrics: HashSet<&str> = table.iter().map(|row| row["metric"].as_str()).collect();
    let expected = "win_rate_by_seat sole_win_rate_by_seat win_rate_by_player win_rate_by_player_and_seat tie_rate \
        unfinished_rate length_mean length_share length_cumulative length_quantile landing_share landings_per_game \
        rent_per_game return_on_price bankruptcy_rate_by_seat final_cash_by_seat end_reason win_rate_if_owned rent_by_colour \
        seat_gap";
    assert_eq!(metrics, expected.split(' ').collect());
    assert!(table.iter().any(|row| row["label"] == "Chance (3)"));
    for row in &table {
        assert!(
            number(row, "seed") < 1e15 && !row["label"].is_empty() && !row["label_no"].is_empty()
        );
        for column in ["estimate", "std_error", "ci_low", "ci_high", "total"] {
            assert!(
                row[column].is_empty()
                    || row[column].contains('.') && number(row, column).is_finite()
            );
        }
    }
}

#[test]
fn a_folder_gets_wide_tables_with_the_same_figures() {
    let folder = Folder::new();
    folder.ok("monopoly --games 1k --seed 1 --players 3 --out results/");
    let [tidy, wins, landings, lengths] = ["stats", "win_rates", "landings", "lengths"]
        .map(|name| records(&folder.read(&format!("results/{name}.csv"))));
    let tidy_cell = |metric: &str, label: &str, column: &str| {
        &tidy.iter().find(|row| row["metric"] == metric && row["label"] == label).unwrap()[column]
    };
    assert_eq!((wins.len(), landings.len()), (6, 24));
    assert_eq!(&wins[4]["win_rate_ci_low"], tidy_cell("win_rate_by_player", "Toy Car", "ci_low"));
    assert_eq!(&landings[23]["rent_per_game"], tidy_cell("rent_per_game", "Boardwalk", "estimate"));
    assert_eq!(lengths.last().unwrap()["length_cumulative"], "1.0");
    let meta = folder.json("results/meta.json");
    assert_eq!(
        (&meta["games"], &meta["seed"], &meta["complete"]),
        (&1000.into(), &1.into(), &true.into())
    );
    assert_eq!(meta["settings"]["cash"], serde_json::json!([18, 18, 18]));
}

#[test]
fn names_survive_as_text() {
    let folder = Folder::new();
    let table = folder.ok(r#"monopoly --games 50 --players '"Smith, Jo",=1+1,"Al ""Big"" Bo",李明' --out - --per-game games.csv"#);
    let names: Vec<String> = records(&table)
        .into_iter()
        .filter(|row| row["metric"] == "win_rate_by_player")
        .map(|row| row["label"].clone())
        .collect();
    assert_eq!(names, ["Smith, Jo", "'=1+1", "Al \"Big\" Bo", "李明"]);
    assert!(records(&folder.read("games.csv")).iter().all(|game| names.contains(&game["starter"])));
}

#[test]
fn the_per_game_file_gives_the_tables_win_rates_and_lengths() {
    for game in ["monopoly --max-turns 60", "higher-card"] {
        let folder = Folder::new();
        let table =
            records(&folder.ok(&format!(
                "{game} --games 20k --seed 3 --threads 3 --out - --per-game games.csv"
            )));
        let games = records(&folder.read("games.csv"));
        assert!(games.iter().map(|game| number(game, "number") as u32).eq(0..20_000));
        let share = |column: &str, of: &str| {
            let shares = games
                .iter()
                .map(|game| game[column].trim_start_matches('+').split('|'))
                .filter(|winners| winners.clone().any(|winner| winner == of));
            shares.map(|winners| 1.0 / winners.count() as f64).sum::<f64>()
        };
        let lengths = || games.iter().map(|game| number(game, "length"));
        for row in &table {
            let total = match row["metric"].as_str() {
                "win_rate_by_seat" => share("winner_seats", &row["label_no"]),
                "win_rate_by_player" => share("winners", &row["label"]),
                "length_mean" => lengths().sum(),
                "length_share" => {
                    lengths().filter(|&length| length == number(row, "label_no")).count() as f64
                }
                "end_reason" => {
                    games.iter().filter(|game| game["end_reason"] == row["label"]).count() as f64
                }
                "bankruptcy_rate_by_seat" => {
                    games.iter().filter(|game| game["bankrupt_seat"] == row["label_no"]).count()
                        as f64
                }
                "final_cash_by_seat" => games
                    .iter()
                    .map(|game| number(game, &format!("final_cash_seat_{}", row["label_no"])))
                    .sum(),
                _ => continue,
            };
            assert!((total / 20_000.0 - number(row, "estimate")).abs() < 1e-8, "{row:?}");
        }
    }
}

#[test]
fn games_that_never_end_are_said_to() {
    let folder = Folder::new();
    assert!(
        folder
            .ok("monopoly --games 50 --seed 1 --set salary=100 --cash 100")
            .contains("No game finished: each was stopped at the limit of 10,000 turns")
    );
    assert!(
        folder
            .ok("monopoly --games 500 --max-turns 60 --seed 1")
            .contains("the mean length is a lower bound")
    );
    let often = folder.ok("monopoly --games 500 --max-turns 40 --seed 1");
    assert!(
        often.contains("\n\nMany games did not finish") && often.contains("lasts at least"),
        "{often}"
    );
}

#[test]
fn exact_values_come_in_the_same_table() {
    let table = records(&Folder::new().ok("higher-card --exact --out -"));
    let ties = table.iter().find(|row| row["metric"] == "tie_rate").unwrap();
    assert_eq!(
        ["estimate", "std_error", "ci_high", "games"].map(|column| &ties[column]),
        ["0.3750", "0.0", "0.3750", "0"]
    );
}

#[test]
fn every_preset_prints_as_a_file_that_runs_as_it_is() {
    let folder = Folder::new();
    let list = folder.ok("rules");
    assert!(list.contains("junior-europe"));
    for line in list.lines().skip(1) {
        let [preset, game] = line.split_whitespace().take(2).collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        folder.write("copy.toml", folder.ok(&format!("rules {preset}")));
        let table =
            |rules| folder.ok(&format!("{game} --rules {rules} --games 100 --seed 1 --out -"));
        assert_eq!(table("copy.toml"), table(preset));
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for line in ["monopoly --games 1e12 --per-game -", "play monopoly --set salary=100 --cash 100"]
    {
        let folder = Folder::new();
        let mut child =
            folder.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
    }
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_a_device_is_written_in_place() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("real.csv", folder.path("link.csv")).unwrap();
    folder.ok("higher-card --games 50 --seed 1 --out link.csv");
    assert!(folder.path("link.csv").is_symlink());
    assert_eq!(
        folder.read("real.csv"),
        folder.ok("higher-card --games 50 --seed 1 --out /dev/stdout")
    );
}

#[test]
fn gz_gets_gzip_and_excel_a_byte_order_mark() {
    let folder = Folder::new();
    folder.ok("monopoly --games 99 --seed 1 --out a.csv --per-game b.csv");
    folder.ok("monopoly --games 99 --seed 1 --out a.csv.gz --per-game b.csv.gz --bom --save c.gz");
    for name in ["a.csv", "b.csv"] {
        let zipped = std::fs::File::open(folder.path(&format!("{name}.gz"))).unwrap();
        let text = std::io::read_to_string(flate2::read::GzDecoder::new(zipped)).unwrap();
        assert_eq!(text, format!("\u{feff}{}", folder.read(name)));
    }
    assert_eq!(folder.ok("merge c.gz --out -"), folder.read("a.csv"));
}

#[test]
fn each_table_has_metadata_of_its_own_with_the_seed_as_text() {
    let folder = Folder::new();
    let runs = [("--out run.1", "run.1"), ("--out run.2", "run.2"), ("--per-game f.csv", "f")];
    for (seed, (flags, _)) in (9_007_199_254_740_993_u64..).zip(runs) {
        folder.ok(&format!("monopoly --games 9 -q --seed {seed} {flags}"));
    }
    for (seed, (_, name)) in (9_007_199_254_740_993_u64..).zip(runs) {
        assert_eq!(folder.json(&format!("{name}.meta.json"))["seed_text"], seed.to_string());
    }
}

#[test]
fn a_folder_keeps_no_table_of_an_earlier_run() {
    let folder = Folder::new();
    folder.ok("monopoly --games 9 --out d/");
    folder.ok("higher-card --games 9 --out d/");
    assert!(records(&folder.read("d/landings.csv")).is_empty());
}

#[test]
fn two_names_never_come_out_as_one_label() {
    let line = r#"monopoly --games 9 --players "=1,'=1" --set "board.1.name=Chance (3)" --out -"#;
    let table = records(&Folder::new().ok(line));
    for (metric, count) in [("win_rate_by_player", 2), ("landing_share", 24)] {
        let labels = table.iter().filter(|row| row["metric"] == metric).map(|row| &row["label"]);
        assert_eq!(labels.collect::<HashSet<_>>().len(), count);
    }
}
