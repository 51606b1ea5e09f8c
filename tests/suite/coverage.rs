//! Do the 95% intervals hold the truth 95% of the time? Each test makes 2,000 small runs, with
//! seeds 0 to 1,999, and takes the truth from exact values or from a far longer run.

use rayon::prelude::*;
use simulate::games::higher_card::HigherCard;
use simulate::games::monopoly::Monopoly;
use simulate::{Game, Results, Row, Runner, Settings};

const RUNS: u64 = 2_000;
const LONG_RUN_SEED: u64 = 1_000_000;

fn small_run(game: &impl Game, seed: u64, games: u64) -> Results {
    Results::new(game, game.tally(seed, 0..games))
}

/// Checks the first row of each metric that has the given `label_no`, against its range of coverage.
fn assert_coverage(
    truth: &[Row],
    checks: &[(&str, u32, f64)],
    run: impl Fn(u64) -> Vec<Row> + Sync,
) {
    let find = |rows: &[Row], &(metric, number, _): &(&str, u32, f64)| {
        rows.iter().find(|row| (row.metric, row.label_no) == (metric, number)).cloned()
    };
    let covers = |seed| {
        let rows = run(seed);
        let covered = |check| {
            let (row, truth) =
                (find(&rows, check).unwrap(), find(truth, check).unwrap().estimate.unwrap());
            (row.ci_low.unwrap()..=row.ci_high.unwrap()).contains(&truth)
        };
        checks.iter().map(covered).collect::<Vec<_>>()
    };
    let runs: Vec<Vec<bool>> = (0..RUNS).into_par_iter().map(covers).collect();
    for (index, (metric, number, most)) in checks.iter().enumerate() {
        let coverage = runs.iter().filter(|run| run[index]).count() as f64 / RUNS as f64;
        println!("{metric} {number}: {coverage}");
        assert!(
            (0.93..=*most).contains(&coverage),
            "{metric} {number} is covered in {coverage} of runs"
        );
    }
}

const USUAL: f64 = 0.97;

/// Counts are whole, so these intervals may be wider than they need be.
const RARE_OR_QUANTILE: f64 = 1.0;

#[test]
fn higher_card_intervals_cover_the_exact_values() {
    let game = HigherCard::default();
    let metrics = [
        "win_rate_by_seat",
        "sole_win_rate_by_seat",
        "win_rate_by_player",
        "win_rate_by_player_and_seat",
        "rounds_won_by_seat",
    ];
    let checks: Vec<_> = metrics
        .map(|metric| (metric, 1, USUAL))
        .into_iter()
        .chain([("tie_rate", 0, USUAL)])
        .collect();
    for games in [100, 1_000] {
        assert_coverage(
            &game.exact().unwrap(),
            &checks[..if games == 100 { 1 } else { 6 }],
            |seed| small_run(&game, seed, games).rows().to_vec(),
        );
    }
}

#[test]
fn monopoly_intervals_cover_a_far_longer_run() {
    let game = Monopoly::default();
    let truth = Runner::new(LONG_RUN_SEED).run(&game, 4_000_000).unwrap();
    let checks = [
        ("win_rate_by_seat", 1, USUAL),
        ("win_rate_by_player", 2, USUAL),
        ("length_mean", 0, USUAL),
        ("length_share", 35, USUAL),
        ("length_cumulative", 35, USUAL),
        ("landing_share", 0, USUAL),
        ("landing_share", 10, USUAL),
        ("landings_per_game", 23, USUAL),
        ("rent_per_game", 23, USUAL),
        ("return_on_price", 1, USUAL),
        ("win_rate_if_owned", 10, USUAL),
        ("bankruptcy_rate_by_seat", 4, USUAL),
        ("final_cash_by_seat", 1, USUAL),
        ("end_reason", 1, USUAL),
        ("tie_rate", 0, RARE_OR_QUANTILE),
        ("end_reason", 4, RARE_OR_QUANTILE),
        ("length_quantile", 1, RARE_OR_QUANTILE),
        ("length_quantile", 50, RARE_OR_QUANTILE),
        ("length_quantile", 99, RARE_OR_QUANTILE),
    ];
    assert_coverage(truth.rows(), &checks, |seed| small_run(&game, seed, 1_000).rows().to_vec());
}

#[test]
fn paired_intervals_cover_a_far_longer_run() {
    let base = Monopoly::default();
    let long = |game: &Monopoly| Runner::new(LONG_RUN_SEED).run(game, 4_000_000).unwrap();
    let long_base = long(&base);
    for (key, value) in [("cash", "17,16,16,16"), ("parking_pot", "true")] {
        let variant = Monopoly::new(&Settings::new().set(key, value)).unwrap();
        let checks = [
            ("win_rate_by_seat", 1, USUAL),
            ("win_rate_by_player", 1, USUAL),
            ("length_mean", 0, USUAL),
            ("landing_share", 10, USUAL),
            ("rent_per_game", 10, USUAL),
            ("tie_rate", 0, RARE_OR_QUANTILE),
        ];
        let paired = |seed| small_run(&variant, seed, 2_000).minus(&small_run(&base, seed, 2_000));
        assert_coverage(&long(&variant).minus(&long_base), &checks, paired);
    }
}
