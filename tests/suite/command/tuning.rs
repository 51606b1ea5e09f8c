//! `tournament`, `sensitivity` and `tune`.

use super::{Folder, Record, number, records};

fn table(folder: &Folder, line: &str) -> Vec<Record> {
    records(&folder.ok(&format!("{line} --seed 1 --quiet --out -")))
}

fn of<'a>(rows: &'a [Record], metric: &'a str) -> impl Iterator<Item = &'a Record> {
    rows.iter().filter(move |row| row["metric"] == metric)
}

#[test]
fn a_tournament_ranks_the_strategies_of_classic() {
    let summary =
        Folder::new().ok("tournament classic random standard expert --games 300 --seed 1");
    assert!(summary.contains("From best to worst: expert, standard and random."), "{summary}");
    assert!(!summary.contains("told apart"), "{summary}");
}

#[test]
fn a_meeting_is_the_mean_of_its_two_line_ups() {
    let folder = Folder::new();
    let rows =
        table(&folder, "tournament classic 'standard reserve=600' passive --players 3 --games 200");
    let wins = |line: &str| {
        let rows = table(&folder, &format!("classic --players 3 --games 200 --strategy {line}"));
        of(&rows, "win_rate_by_player").map(|row| number(row, "estimate")).collect::<Vec<_>>()
    };
    let a = wins("standard,passive,standard --set player1.reserve=600 --set player3.reserve=600");
    let b = wins("passive,standard,passive --set player2.reserve=600");
    let expected = 0.5 + (a[0] - a[1] + a[2] - b[0] + b[1] - b[2]) / 4.0;
    let meeting = of(&rows, "win_rate_against").next().unwrap();
    assert_eq!(meeting["label"], "standard reserve=600 vs passive");
    assert!((number(meeting, "estimate") - expected).abs() < 1e-6);
}

#[test]
#[ignore = "slow"]
fn effects_agree_with_a_full_grid_and_a_large_sweep_leads_with_them() {
    let (folder, vary) =
        (Folder::new(), "monopoly --vary cash=12..15 die_sides=4..7 jail_fee=0..3");
    let sampled = table(&folder, &format!("sensitivity {vary} --games 500"));
    let grid = table(&folder, &format!("sweep {vary} --games 200k --report grid.html"));
    for (key, ends) in [("cash", ["12", "15"]), ("die_sides", ["4", "7"]), ("jail_fee", ["0", "3"])]
    {
        for (metric, effect) in
            [("length_mean", "effect_on_length"), ("seat_gap", "effect_on_seat_gap")]
        {
            let [low, high] = ends.map(|end| {
                let all: Vec<_> = of(&grid, metric).filter(|row| row[key] == end).collect();
                all.iter().map(|row| number(row, "estimate")).sum::<f64>() / all.len() as f64
            });
            let [found, swept] = [&sampled, &grid]
                .map(|rows| of(rows, effect).find(|row| row["label"] == key).unwrap());
            assert!(
                (number(found, "ci_low")..number(found, "ci_high")).contains(&(high - low)),
                "{found:?} {}",
                high - low
            );
            assert!((number(swept, "estimate") - (high - low)).abs() < 1e-4, "{swept:?}");
        }
    }
    let report = folder.read("grid.html");
    assert!(report.contains("Which settings matter most?") && report.len() < 40_000);
}

#[test]
fn endless_games_are_set_aside_and_an_idle_setting_is_not_ranked() {
    let line = "sensitivity monopoly --vary salary=1,30 cash=12,60 jail_fee=0,1 currency=a,b --games 50 --seed 1";
    let summary = Folder::new().ok(line);
    assert!(summary.contains("salary does most to how many games do not end"), "{summary}");
    assert!(summary.contains("Those are left out"), "{summary}");
    let mut lines = summary.lines().filter(|line| line.contains("currency"));
    assert!(lines.all(|line| !line.contains("real") && !line.contains("does most")), "{summary}");
}

#[test]
fn tune_finds_the_smallest_change_that_a_full_grid_has_and_writes_it() {
    let (folder, vary) = (Folder::new(), "monopoly --players 2 --vary cash.1=10..20 cash.2=10..22");
    let tuned = table(
        &folder,
        &format!("tune {vary} --target 'median<=22' --target 'gap<3%' --games 50k --write t.toml"),
    );
    let found: Vec<f64> = of(&tuned, "tuned_setting").map(|row| number(row, "estimate")).collect();
    let grid = table(&folder, &format!("sweep {vary} --games 20k"));
    let medians = of(&grid, "length_quantile").filter(|row| row["label"] == "p50");
    let change = |cash: [f64; 2]| (20.0 - cash[0]).abs() / 10.0 + (20.0 - cash[1]).abs() / 12.0;
    let (mut is_among_them, mut least) = (false, f64::MAX);
    for (median, gap) in medians.zip(of(&grid, "seat_gap")) {
        let cash = ["cash.1", "cash.2"].map(|key| number(gap, key));
        is_among_them |=
            cash == found[..] && number(median, "ci_low") <= 22.0 && number(gap, "ci_low") < 0.03;
        if number(median, "ci_high") <= 22.0 && number(gap, "ci_high") < 0.03 {
            least = least.min(change(cash));
        }
    }
    assert!(
        is_among_them && least < f64::MAX && change([found[0], found[1]]) <= least,
        "{found:?}"
    );
    let replayed = table(&folder, "monopoly --rules t.toml --games 50k");
    let gap = |rows: &[Record]| of(rows, "seat_gap").last().unwrap()["estimate"].clone();
    assert_eq!(gap(&replayed), gap(&tuned));
}

#[test]
fn tune_says_which_target_is_missed_and_gives_the_nearest() {
    let line = "tune higher-card --vary rounds=1,2,4 --target mean=20 --target 'B<30%' --games 2k";
    let summary = Folder::new().ok(line);
    for words in
        ["No settings were found", "The nearest is rounds=4.", "mean=20 is missed", "B<30% is met"]
    {
        assert!(summary.contains(words), "{summary}");
    }
}

#[test]
fn they_are_saved_and_joined_like_any_run() {
    let folder = Folder::new();
    for question in [
        "tournament higher-card random just-enough",
        "sensitivity higher-card --vary rounds=1,2",
        "tune higher-card --vary rounds=1,2 --target mean=8",
    ] {
        let line = format!("{question} --games 100 --seed 1 --quiet");
        for part in [1, 2] {
            folder.ok(&format!("{line} --shard {part}/2 --save {part}"));
        }
        assert_eq!(folder.ok("merge 1 2 --quiet --out -"), folder.ok(&format!("{line} --out -")));
    }
}

#[test]
fn a_question_that_is_wrong_or_too_large_is_refused() {
    let many: String = (1..=101).map(|it| format!(" board.{it}.name=a,b")).collect();
    for (line, words) in [
        ("tournament classic standard", "from 2 to 20 entrants"),
        ("tournament classic standard exprt", "the entrant exprt"),
        ("tournament classic standard 'expert bid=5'", "expert has no such parameter"),
        (&format!("sensitivity monopoly --vary{many}"), "from 1 to 100 settings"),
        ("sensitivity monopoly --vary salary=2", "at least two values"),
        ("sensitivity monopoly --vary salry=1,2", "did you mean \"salary\""),
        ("tune monopoly --vary salary=1,2 --target median", "as in median=30"),
        ("tune monopoly --vary salary=1,2 --target medan=3", "did you mean \"median\""),
        ("tune monopoly --vary salary=1,2 --target 'gap<2'", "write it as 2%"),
        ("tune monopoly --vary salary=1,2 --target median=10min", "seconds_per_turn"),
        ("tune monopoly --vary salary=1,2 --target 'landing_share>1%'", "name one row"),
    ] {
        Folder::new().fails(line, 2, words);
    }
}
