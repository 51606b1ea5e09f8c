//! `compare`, `sweep`, `balance` and `--precision`.

use super::{Folder, Record, number, records};

const FIGURES: [&str; 8] =
    ["metric", "label_no", "label", "estimate", "std_error", "ci_low", "ci_high", "total"];

pub fn table(line: &str) -> Vec<Record> {
    records(&Folder::new().ok(&format!("{line} --seed 1 --out -")))
}

pub fn of<'a>(
    table: &'a [Record],
    scenario: &'a str,
    metric: &'a str,
) -> impl Iterator<Item = &'a Record> {
    table.iter().filter(move |row| row["scenario"] == scenario && row["metric"].starts_with(metric))
}

fn figures(table: &[Record], scenario: &str) -> Vec<[String; 8]> {
    // All the scenarios of a run have this row if any has a game with no winner.
    let rows = of(table, scenario, "").filter(|row| row["metric"] != "seat_gap_in_won_games");
    rows.map(|row| FIGURES.map(|column| row[column].clone())).collect()
}

#[test]
fn a_scenarios_rows_are_those_of_the_plain_run() {
    for game in ["monopoly", "classic"] {
        let plain =
            figures(&table(&format!("{game} --games 999 --players 3 --set salary=3")), "base");
        let compared =
            table(&format!("compare {game} --games 999 --vs jail_fee=0 --vs players=3 salary=3"));
        let swept =
            table(&format!("sweep {game} --games 999 --vary players=2..3 --vary salary=1..5:2"));
        assert!(plain.len() > 100);
        assert_eq!(figures(&compared, "players=3 salary=3"), plain);
        assert_eq!(figures(&swept, "players=3 salary=3"), plain);
    }
}

#[test]
fn a_variant_can_be_a_rules_file_and_every_varied_setting_gets_a_column() {
    let folder = Folder::new();
    folder.write("house.toml", "salary = 3");
    let line = "compare monopoly --vs rules=house.toml --vs salary=3 --games 500 --seed 1 --out -";
    let table = records(&folder.ok(line));
    assert_eq!(figures(&table, "rules=house.toml vs base"), figures(&table, "salary=3 vs base"));
    let columns = |scenario| {
        of(&table, scenario, "").next().map(|row| [&row["rules"], &row["salary"]]).unwrap()
    };
    assert_eq!(
        (columns("base"), columns("rules=house.toml")),
        ([&"junior".into(), &"2".into()], [&"house.toml".into(), &"3".into()])
    );
}

#[test]
fn equal_settings_differ_by_exactly_zero() {
    let table = table("compare monopoly --vs salary=2 --games 999");
    let differences: Vec<_> = of(&table, "salary=2 vs base", "").collect();
    assert!(differences.len() > 100);
    for row in differences {
        assert!(
            FIGURES[3..].iter().all(|&column| ["0.0", ""].contains(&row[column].as_str())),
            "{row:?}"
        );
    }
}

#[test]
fn the_summary_says_which_differences_are_real() {
    let summary = Folder::new()
        .ok("compare monopoly --vs cash=20,16,16,16 --vs starter=first --games 20k --seed 1");
    assert!(summary.contains("cash=20,16,16,16 makes a real difference"), "{summary}");
    let summary = Folder::new().ok("compare higher-card --vs starter=first --games 20k --seed 1");
    assert!(summary.contains("too few games to tell whether starter=first makes"), "{summary}");
}

#[test]
fn a_sweep_says_what_it_will_play_and_follows_the_player_whose_play_varies() {
    let summary = Folder::new()
        .ok("sweep monopoly --players 2 --vary 'cash=[9,9],[9,12]' --vary salary=1..3 --games 100");
    assert!(summary.starts_with("Playing 6 scenarios of 100 games each, 600 in all."), "{summary}");
    assert!(summary.contains("Gap between seats"), "{summary}");
    let summary = Folder::new()
        .ok("sweep classic --vary player2.avoid=nothing,everything --games 300 --seed 1 --report r.html");
    assert!(summary.contains("Racecar wins from"), "{summary}");
}

#[test]
fn a_wrong_question_is_refused_before_any_game() {
    let refusals = [
        ("compare monopoly --vs salry=3", "did you mean \"salary\""),
        ("compare monopoly --vs salary=3 --vs salary=3", "given twice"),
        ("compare monopoly --vs salary=3 salary=4", "given twice"),
        ("sweep monopoly --vary games=10,20", "--games: it is given, so it cannot also vary"),
        ("monopoly --within 15min", "minutes need the setting seconds_per_turn"),
        ("monopoly --within soon", "such as 15min"),
        ("balance monopoly --share 90%", "--within: this is missing; to ask that a share of"),
        ("balance monopoly --players 2..9", "players=9"),
        ("sweep monopoly --vary players=2..9", "players=9"),
        ("sweep monopoly --vary salary=3..1", "a range goes upwards"),
        ("sweep monopoly --vary salary=1..99 --vary cash=1..99", "over 2,500 scenarios"),
        ("sweep monopoly --players 3 --vary players=2,3", "cannot also vary"),
        ("balance higher-card", "nothing to balance"),
        ("balance classic --strategy passive --max-turns 9", "nothing to balance"),
        ("monopoly --precision 0", "--precision"),
        ("monopoly --precision 1% --shard 1/2 --seed 1 --save x", "cannot be used with"),
    ];
    for (line, message) in refusals {
        Folder::new().fails(&format!("{line} --games 1e12 --out x.csv"), 2, message);
    }
}

#[test]
fn precision_stops_at_the_same_game_on_any_threads_as_a_plain_run_of_that_many() {
    for (line, watched) in
        [("monopoly", "base"), ("compare monopoly --vs salary=3", "salary=3 vs base")]
    {
        let precise = table(&format!("{line} --precision 0.3% --threads 1"));
        assert_eq!(precise, table(&format!("{line} --precision 0.003 --threads 5")));
        assert_eq!(precise, table(&format!("{line} --games {}", precise[0]["games"])));
        let margins = of(&precise, watched, "win_rate_by_seat")
            .map(|row| number(row, "ci_high") - number(row, "estimate"));
        assert!((0.002..=0.003).contains(&margins.fold(0.0, f64::max)));
    }
}

#[test]
fn the_summary_says_when_the_ceiling_came_first() {
    let summary = Folder::new().ok("monopoly --precision 0.01% --games 12345");
    assert!(summary.contains("The ceiling of 12,345 games was reached first"), "{summary}");
    let summary = Folder::new().ok("monopoly --precision 5% --games 5k");
    assert!(summary.contains("not judged on fewer than 10,000"), "{summary}");
}

#[test]
fn a_varied_column_has_one_type_from_its_first_row() {
    let column = |line: &str, key: &str| {
        let table = table(&format!("{line} --players 2 --games 1"));
        let mut cells: Vec<String> = table.iter().map(|row| row[key].clone()).collect();
        cells.dedup();
        cells
    };
    assert_eq!(column("compare monopoly --vs cash=9", "cash"), ["20", "9"]);
    assert_eq!(column("compare monopoly --vs cash=9,7", "cash"), ["20,20", "9,7"]);
    assert_eq!(column("sweep classic --vary everyone.reserve=0,5", "everyone.reserve"), ["0", "5"]);
}

#[test]
fn a_sweep_over_names_credits_no_player_with_anothers_wins() {
    let line = "sweep monopoly --vary players=[Ann,Ben],[Ben,Ann] --vary strategy=[greedy,random] --games 50";
    let summary = Folder::new().ok(line);
    assert!(summary.contains("Player 1 wins ") && !summary.contains("Ann wins"), "{summary}");
    assert!(summary.contains("\n  Ben,Ann "), "{summary}");
}

#[test]
fn a_sweep_names_the_fairest_by_its_gap_and_offers_no_noise_as_a_finding() {
    let folder = Folder::new();
    let summary =
        folder.ok("sweep monopoly --vary players=2..4 --vary salary=1,2 --games 50k --seed 1");
    assert!(
        summary.contains("The fairest is players=2 ")
            && summary.contains("The longest is players=4 salary=2"),
        "{summary}"
    );
    let summary = folder.ok("sweep higher-card --vary rounds=3,5 --vary starter=first,random --games 5k --seed 1 --report r.html");
    assert!(summary.contains("too few games to tell which scenario is fairest"), "{summary}");
    assert!(folder.read("r.html").contains("Nothing is shaded"));
    for (key, earner) in [("Boardwalk", "Boardwalk"), ("23", "Boardwalk"), ("orange", "orange")] {
        let summary =
            folder.ok(&format!("sweep monopoly --vary board.{key}.price=1,4 --games 20k --seed 1"));
        assert!(summary.contains(&format!("{earner} earns from $")), "{summary}");
    }
}

#[test]
fn a_comparison_leads_with_the_player_who_plays_otherwise() {
    let summary = Folder::new().ok("compare classic --vs player1.avoid=orange --games 5k --seed 1");
    assert!(summary.contains("makes a real difference: Top Hat wins"), "{summary}");
}

#[test]
fn tables_of_other_sizes_are_compared_by_their_gap_and_verdicts_have_a_file() {
    let folder = Folder::new();
    let summary = folder
        .ok("compare monopoly --vs players=2 --vs parking_pot=true --games 200k --seed 1 --out d/");
    assert!(summary.contains("the gap between seats is"), "{summary}");
    let verdicts = records(&folder.read("d/verdicts.csv"));
    let metrics = |scenario: &str| {
        verdicts
            .iter()
            .filter(|row| row["scenario"] == scenario)
            .map(|row| &*row["metric"])
            .collect::<Vec<_>>()
    };
    assert!(
        metrics("players=2").contains(&"seat_gap")
            && !metrics("players=2").concat().contains("win_rate")
    );
    assert!(metrics("parking_pot=true").contains(&"win_rate_by_seat"));
    for row in &verdicts {
        assert_eq!(
            row["verdict"] == "real",
            number(row, "ci_low") > 0.0 || number(row, "ci_high") < 0.0
        );
        assert!(
            (number(row, "variant") - number(row, "base") - number(row, "difference")).abs() < 1e-7
        );
    }
    folder.ok("monopoly --games 9 --out d/");
    assert!(records(&folder.read("d/verdicts.csv")).is_empty());
}

#[test]
fn exact_values_can_be_compared_swept_and_drawn() {
    let folder = Folder::new();
    let table =
        records(&folder.ok("compare higher-card --vs rounds=1 --exact --out - --report r.html"));
    assert_eq!(of(&table, "rounds=1 vs base", "tie_rate").next().unwrap()["ci_low"], "-0.3750");
    assert!(folder.read("r.html").contains("--vs rounds=1 --exact"));
    let table = records(&folder.ok("sweep higher-card --vary players=2,3 --exact --out -"));
    assert_eq!(of(&table, "players=3", "tie_rate").next().unwrap()["estimate"], "0.2222222222");
    folder.fails("sweep higher-card --vary strategy=random,highest --exact", 2, "only when every");
}

#[test]
fn each_sample_of_a_sweep_is_the_plain_run_of_its_seed_and_size() {
    let folder = Folder::new();
    let summary =
        folder.ok("sweep higher-card --vary seed=1..3 --vary games=40,300 --out all.csv --save t");
    assert!(summary.contains("The exact value, 25"), "{summary}");
    assert_eq!(folder.ok("merge t --out -"), folder.read("all.csv"));
    let all = records(&folder.read("all.csv"));
    for (seed, games) in [(1, 40), (3, 40), (2, 300)] {
        let (name, mut alone) = (
            format!("seed={seed} games={games}"),
            records(&folder.ok(&format!("higher-card --seed {seed} --games {games} --out -"))),
        );
        alone.iter_mut().for_each(|row| drop(row.insert("scenario".into(), name.clone())));
        assert!(all.iter().filter(|row| row["scenario"] == name).eq(&alone));
    }
}

#[test]
fn games_that_never_end_make_no_scenario_short_or_fair() {
    let sweep = "sweep monopoly --vary max_turns=20,1000,2000 --games 2k --seed 1";
    let summary = super::Folder::new().ok(sweep);
    assert!(summary.contains("In max_turns=20 the median is beyond the turn limit"), "{summary}");
    assert!(summary.contains("too few games to tell which scenario is fairest"), "{summary}");
    assert!(summary.contains("leaves out max_turns=20, where many games did not end"), "{summary}");
}
