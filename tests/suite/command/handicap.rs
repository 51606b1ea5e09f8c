//! Extra cash that goes with a player, and `balance --by player`.

use serde_json::json;

use super::{Folder, Record, number, records};

const TABLE: &str = "--players Kid,Mum,Dad --seed 1";

fn estimates(table: &[Record], scenario: &str, metric: &str) -> Vec<f64> {
    let rows = table.iter().filter(|row| row["scenario"] == scenario && row["metric"] == metric);
    rows.map(|row| number(row, "estimate")).collect()
}

#[test]
fn a_handicap_follows_its_player_to_every_seat() {
    let folder = Folder::new();
    for (game, kid, mum) in [("monopoly", "$25", "$18"), ("classic", "$1507", "$1500")] {
        let mut seats = std::collections::BTreeSet::new();
        for number in 0..10 {
            let story = folder.ok(&format!(
                "play {game} {TABLE} --set handicap.Kid=7 --max-turns 1 --game {number}"
            ));
            assert!(story.contains(&format!("Mum, with {mum}")), "{story}");
            let seat = story.lines().find(|line| line.contains(&format!("Kid, with {kid}")));
            seats.insert(seat.unwrap().to_owned());
        }
        assert_eq!(seats.len(), 3);
    }
}

#[test]
fn every_engine_gives_the_same_games_with_a_handicap() {
    let folder = Folder::new();
    for (game, amount) in [("monopoly", 3), ("classic", 300)] {
        let run = format!("{game} {TABLE} --max-turns 60 --games 50 --out -");
        let with = format!("{run} --set handicap.Mum={amount}");
        assert_eq!(folder.ok(&with), folder.ok(&format!("{with} --engine reference")));
        assert_ne!(folder.ok(&with), folder.ok(&run));
    }
    folder.fails("monopoly --set handicap.1=300 --engine lanes", 2, "handicap");
}

#[test]
fn only_a_real_handicap_is_among_the_full_settings() {
    let folder = Folder::new();
    folder.write("kid.toml", "players = ['Kid', 'Big Sis']\nhandicap = { Kid = 2 }");
    let settings = folder.settings("monopoly --rules kid.toml --set 'handicap.big sis=1'");
    assert_eq!(settings["handicap"], json!([2, 1]));
    assert_eq!(folder.settings("monopoly --set handicap.1=0"), folder.settings("monopoly"));
    assert!(folder.settings("classic").get("handicap").is_none());
    folder.fails("monopoly --rules kid.toml --set handicap.Dad=1", 2, "called Kid and Big Sis");
}

#[test]
#[ignore = "slow"]
fn balance_by_player_brings_a_random_child_near_two_smart_adults() {
    let folder = Folder::new();
    let summary = folder.ok(&format!(
        "balance monopoly {TABLE} --strategy random,smart,smart --by player --out x.csv --write fair.toml"
    ));
    assert!(summary.contains("100,000 games in each"), "{summary}");
    let table = records(&folder.read("x.csv"));
    let [before, after] =
        ["base", "balanced"].map(|it| estimates(&table, it, "win_rate_by_player"));
    assert!(before[1] - before[0] > 0.04, "{summary}");
    assert!(after[1..].iter().all(|adult| (adult - after[0]).abs() < 0.025), "{summary}");
    let handicaps = estimates(&table, "balanced", "handicap_by_player");
    assert!(handicaps[0] > 0.0 && handicaps[1..] == [0.0; 2], "{summary}");
    assert_eq!(folder.settings("monopoly --rules fair.toml")["handicap"][0], handicaps[0]);
}
