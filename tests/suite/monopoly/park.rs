//! The rules that the amusement park brought, and others that people ask for.

use simulate::games::monopoly::{Event, Monopoly};
use simulate::{Runner, Settings};

use super::{Played, play, position};
use crate::support::estimate;

const PARK: &str = "base = 'junior-park'\ndeck = 'random'\n";
/// The Tramway's card, and the free booth on the purples: spaces 2 and 3.
const TRAM: usize = 11;
const PURPLE: usize = 12;

#[track_caller]
fn park(rules: &str, seats: &[&str], turns: u32, script: &[usize]) -> Played {
    play(&format!("{PARK}{}{rules}", position(seats)), turns, script)
}

#[test]
fn a_railroad_rolls_again_in_the_same_turn() {
    let played = park("", &["", ""], 1, &[5, 1]);
    assert_eq!((played.landings, played.cash), (vec![5, 6], vec![8, 10]));
    let endless = "board = [{kind = 'go'}, {kind = 'roll again'}, {kind = 'roll again'}, {kind = 'roll again'}]\nplayers = 2";
    let script: Vec<usize> = [1].into_iter().chain([4; 64]).collect();
    assert_eq!(play(endless, 1, &script).landings.len(), 65);
}

#[test]
fn the_tramway_takes_a_fare_for_the_pot_and_is_no_landing_and_no_lap() {
    let played = park("", &["at = 23", "at = 15"], 3, &[3, 1, 1]);
    assert_eq!((played.landings, played.cash), (vec![26, 16, 11], vec![5, 13]));
    let played = park("", &["at = 19", ""], 1, &[1, TRAM]);
    assert!(
        played
            .events
            .iter()
            .any(|it| matches!(it, Event::Sent { space, .. } if space.number() == 10))
    );
    assert_eq!((played.landings, played.cash), (vec![20], vec![7, 10]));
}

#[test]
fn a_free_booth_goes_on_an_unowned_space_or_else_on_the_richer_rivals() {
    let owns = |seats: &[&str], script: &[usize]| park("", seats, 1, script).owns;
    assert_eq!(owns(&["", ""], &[1, PURPLE]), [vec![2], vec![]]);
    assert_eq!(owns(&["", "owns = [2]"], &[1, PURPLE]), [vec![3], vec![2]]);
    assert_eq!(owns(&["owns = [2]", "owns = [3]"], &[1, PURPLE]), [vec![2, 3], vec![]]);
    assert_eq!(
        owns(&["", "owns = [2]", "owns = [3], cash = 11"], &[1, PURPLE]),
        [vec![3], vec![2], vec![]]
    );
    assert_eq!(owns(&["", "owns = [3]", "owns = [2]"], &[1, PURPLE]), [vec![2], vec![3], vec![]]);
    assert_eq!(owns(&["", "owns = [2, 3]"], &[1, PURPLE, PURPLE + 1]), [vec![6], vec![2, 3]]);
}

#[test]
fn a_player_with_no_booth_left_gets_nothing() {
    for script in [&[2][..], &[1, PURPLE]] {
        let played = park("max_properties = 1", &["owns = [6]", ""], 1, script);
        assert_eq!((played.owns, played.cash), (vec![vec![6], vec![]], vec![10, 10]));
    }
    let error = Monopoly::new(&Settings::preset("junior-park").set("players", 5)).unwrap_err();
    assert!(error.to_string().contains("for 2, 3 or 4 players, not 5"), "{error}");
}

#[test]
fn a_payment_that_leaves_nothing_ends_the_game() {
    let seats = ["cash = 1", "owns = [2]", "cash = 12"];
    let played = park("", &seats, 9, &[2]);
    assert_eq!((played.bankrupt, played.cash, played.winners), (Some(1), vec![0, 11, 12], vec![3]));
    assert_eq!(park("ends_at = 'unpaid debt'", &seats, 1, &[2]).bankrupt, None);
}

#[test]
fn the_pot_starts_with_what_is_given_and_is_refilled() {
    assert_eq!(park("pot = 7\npot_base = 4", &["at = 15", "at = 15"], 2, &[1, 1]).cash, [17, 14]);
    assert!(
        Monopoly::new(&Settings::new().set("pot_base", 4))
            .unwrap_err()
            .to_string()
            .contains("parking_pot")
    );
}

#[test]
fn a_tax_in_percent_takes_the_less_of_the_two() {
    let tax = "board.Fireworks = { amount = 5, percent = 20 }";
    assert_eq!(park(tax, &["at = 7, owns = [30]", "at = 7, cash = 100"], 2, &[1, 1]).cash, [7, 95]);
}

#[test]
fn a_limit_in_rounds_gives_everyone_as_many_turns() {
    assert_eq!(park("max_rounds = 1", &["at = 9"; 3], 99, &[1, 1, 1]).length, 3);
}

/// loic-ehrhardt/monopoly_junior_proba has about 40% and 28%, on a slightly different board.
#[test]
fn three_players_win_about_as_published_and_smart_places_its_booths_well() {
    let run = |strategy: &str| {
        Runner::new(1)
            .run(
                &Monopoly::new(
                    &Settings::preset("junior-park").set("players", 3).set("strategy", strategy),
                )
                .unwrap(),
                100_000,
            )
            .unwrap()
    };
    let (usual, smart) = (run("nearest"), run("smart,nearest,nearest"));
    for (seat, published) in [(1, 0.40), (3, 0.28)] {
        assert!((estimate(&usual, "win_rate_by_seat", seat) - published).abs() < 0.03);
    }
    let gain =
        smart.minus(&usual).into_iter().find(|row| row.metric == "win_rate_by_player").unwrap();
    assert!(gain.ci_low > Some(0.0), "{gain:?}");
}
