//! A sentence agrees with its table, and claims no more than the games show.

use super::{Folder, number, records};

#[test]
fn a_sweep_with_too_few_games_says_so_and_gives_the_range_that_its_table_has() {
    let folder = Folder::new();
    let summary =
        folder.ok("sweep monopoly --vary die_sides=4,6,8 --games 500 --seed 1 --out x.csv");
    let rows = records(&folder.read("x.csv"));
    let gaps = rows.iter().filter(|row| row["metric"] == "seat_gap");
    let points: Vec<f64> = gaps.map(|row| (1e3 * number(row, "estimate")).round() / 10.0).collect();
    assert!(points.iter().zip([21.0, 15.0, 15.0]).all(|(ours, shown)| (ours - shown).abs() <= 0.5));
    assert_eq!(points.len(), 3);
    let sentence = summary.lines().find(|line| line.contains("fairest")).unwrap();
    assert!(sentence.starts_with("These are too few games"), "{sentence}");
    assert!(sentence.contains("from 15 ± ") && sentence.contains(" to 21 ± "), "{sentence}");
}

#[test]
fn a_report_never_says_always_or_never() {
    let folder = Folder::new();
    folder.ok("sweep monopoly --vary max_turns=1,10000 --games 500 --seed 1 --report r.html");
    let page = folder.read("r.html");
    assert!(page.contains(">0.0% ± 0.8<") && page.contains(">100.0% ± 0.8<"));
    assert!(!page.contains(">never<") && !page.contains(">always<"));
}

#[test]
fn digits_follow_each_rows_own_interval() {
    let summary = Folder::new().ok("sweep higher-card --vary games=100,10000,100000 --seed 1");
    for (games, margin) in [("10000 ", "% ± 0.8"), ("100000 ", "% ± 0.3")] {
        let line = summary.lines().find(|line| line.contains(&format!("  games={games}"))).unwrap();
        assert!(line.contains(margin), "{line}");
    }
}

#[test]
fn precision_aims_at_the_gap_where_that_is_the_headline() {
    let summary = Folder::new().ok("compare monopoly --vs players=2 --precision 1% --seed 1");
    let line = summary.lines().find(|line| line.contains("  Gap between seats")).unwrap();
    let margin: f64 = line.split("± ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((0.7..=1.0).contains(&margin), "{line}");
}

#[test]
#[ignore = "slow"]
fn balance_says_when_a_limit_leaves_no_game_and_when_there_is_no_limit() {
    let folder = Folder::new();
    let balance =
        |flags: &str| folder.ok(&format!("balance monopoly --seed 1 --games 10k {flags}"));
    let hurried = balance("--within 20 --share 90% --write fair.toml");
    assert!(hurried.contains("leave no real game") && !hurried.contains("To play it"), "{hurried}");
    assert!(folder.read("fair.toml").starts_with("# With this little cash"));
    let unlimited = balance("--players 2 --within 45");
    assert!(
        unlimited.contains("give --share too") && !unlimited.contains("no real"),
        "{unlimited}"
    );
}

#[test]
fn no_figure_has_exactly_three_decimals() {
    let folder = Folder::new();
    folder.ok("compare monopoly --vs seconds_per_turn=0.125 --games 1000 --seed 1 --out x/");
    assert!(folder.read("x/stats.csv").contains(",0.1250\n"));
    for file in ["stats", "verdicts", "win_rates", "landings", "lengths"] {
        for cell in
            records(&folder.read(&format!("x/{file}.csv"))).iter().flat_map(|row| row.values())
        {
            let decimals = cell.split_once('.').filter(|_| cell.parse::<f64>().is_ok());
            assert!(decimals.is_none_or(|(_, decimals)| decimals.len() != 3), "{cell} in {file}");
        }
    }
}

#[test]
fn a_rules_file_that_changes_the_number_of_players_is_pointed_out() {
    let folder = Folder::new();
    folder.write("three.toml", "players = 3");
    let summary = |question: &str| folder.ok(&format!("{question} --games 99"));
    let compared = summary("compare monopoly --vs rules=three.toml --vs salary=3");
    assert!(compared.contains("directly: 4 in base and 3 in rules=three.toml."), "{compared}");
    let swept = summary("sweep monopoly --vary rules=junior,three.toml");
    assert!(swept.contains("directly: 4 in rules=junior and 3 in rules=three.toml."), "{swept}");
    for plain in ["compare monopoly --vs players=3", "compare monopoly --vs rules=junior-europe"] {
        assert!(!summary(plain).contains("number of players differs"), "{plain}");
    }
}

#[test]
fn games_with_no_winner_neither_clear_nor_blame_a_seat() {
    let cut = Folder::new().ok("classic --set max_turns=100 --games 3k --seed 1");
    assert!(
        cut.contains("cannot tell whether a seat has an edge") && !cut.contains("No seat"),
        "{cut}"
    );
    let compared = Folder::new().ok("compare classic --vs trading=false --games 300 --seed 1");
    assert!(compared.contains("a real difference: games go unfinished"), "{compared}");
}

#[test]
fn a_noisy_scenario_hides_no_difference_and_amounts_go_by_value() {
    let swept = Folder::new().ok("sweep monopoly --vary salary=1,2,4,8,12,20 --games 2k --seed 1");
    assert!(swept.contains("against 33 ± 1 with salary=1"), "{swept}");
    let ranked =
        Folder::new().ok("sensitivity monopoly --vary 'cash=$20,$9,$12' --games 50 --seed 1");
    assert!(ranked.contains("from $9 to $20"), "{ranked}");
}
