//! Building, lifting mortgages and trading, which end a turn.

use super::{Played, built, play};

/// A steps onto Just Visiting, and is left to do business.
fn turn(rules: &str, seats: &[&str]) -> Played {
    let me = format!("at = 7, {}", seats[0]);
    play(rules, &[&[me.as_str()], &seats[1..]].concat(), 1, &[1, 2])
}

#[test]
fn building_is_even_and_stops_at_the_reserve() {
    let played = turn("", &["cash = 349, owns = [6, 8, 9]", ""]);
    assert_eq!((played.houses, played.cash[0]), (vec![(9, 1), (8, 1), (6, 1), (9, 2)], 149));
}

#[test]
fn a_hotel_follows_four_houses_on_every_street_and_is_the_last_building() {
    assert_eq!(turn("", &[&built(&[(1, 3), (3, 4)]), ""]).houses, [(1, 4), (3, 5), (1, 5)]);
    assert_eq!(turn("player1.houses = 4", &[&built(&[(1, 3), (3, 4)]), ""]).houses, [(1, 4)]);
}

#[test]
fn nothing_is_built_on_railroads_utilities_or_part_of_a_colour() {
    assert_eq!(turn("", &["owns = [5, 15, 25, 35, 12, 28, 6, 8]", ""]).houses, []);
}

#[test]
fn building_needs_the_banks_houses_and_a_hotel_gives_four_back() {
    let seats = ["owns = [1, 3]", &built(&[(37, 1), (39, 1)])];
    assert_eq!(turn("houses = 3", &seats).houses, [(3, 1)]);
    assert_eq!(turn("unlimited_houses = true", &seats).houses.len(), 10);
    let mine = built(&[(1, 0), (3, 0), (37, 4), (39, 4)]);
    let expected = [(39, 5), (3, 1), (1, 1), (3, 2), (1, 2)];
    assert_eq!(turn("houses = 8\nhotels = 1", &[&mine, ""]).houses, expected);
}

#[test]
fn a_mortgage_costs_a_tenth_more_to_lift_and_must_go_before_building() {
    let mine = |cash| format!("cash = {cash}, owns = [37, 39], mortgaged = [37]");
    let played = turn("", &[&mine(100 + 175 + 18 + 200), ""]);
    assert_eq!((played.unmortgaged, played.houses, played.cash[0]), (vec![37], vec![(39, 1)], 100));
    let played = turn("player1.reserve = 0", &["cash = 50, owns = [6, 8, 9], mortgaged = [9]", ""]);
    assert_eq!((played.unmortgaged, played.houses), (vec![], vec![]));
}

const NO_BUILDING: &str = "everyone.houses = 0\n";

#[test]
fn a_swap_completes_a_colour_for_both_and_cash_evens_it_out() {
    let seats = ["owns = [1, 37]", "owns = [3, 39]"];
    let played = turn(NO_BUILDING, &seats);
    assert_eq!((played.owns, played.cash), (vec![vec![37, 39], vec![1, 3]], vec![660, 1_340]));
    for refusal in ["trading = false", "player2.trades = 'none'", "player2.avoid = 'brown'"] {
        assert_eq!(turn(&format!("{NO_BUILDING}{refusal}"), &seats).owns[0], [1, 37], "{refusal}");
    }
}

#[test]
fn whoever_gets_a_mortgaged_street_lifts_it_at_once_or_pays_the_interest() {
    let swap = |cash: i64| {
        turn(
            NO_BUILDING,
            &[&format!("cash = {cash}, owns = [1, 37]"), "owns = [3, 39], mortgaged = [39]"],
        )
    };
    let (rich, poor) = (swap(1_000), swap(300));
    assert_eq!((rich.unmortgaged, rich.cash[0]), (vec![39], 1_000 - 140 - 220));
    assert_eq!((poor.unmortgaged, poor.cash[0]), (vec![], 300 - 140 - 20));
}

#[test]
fn once_the_bank_has_nothing_it_wants_a_player_buys_a_colour_at_the_asking_prices() {
    let seats = ["owns = [6]", "owns = [8]", "owns = [9]"];
    assert_eq!(turn(NO_BUILDING, &seats).owns[0], [6]);
    let only_light_blue = "player1.avoid = ['brown', 'pink', 'orange', 'red', 'yellow', 'green', 'dark blue', 'railroads', 'utilities']";
    let with = |more| turn(&format!("{NO_BUILDING}{only_light_blue}\n{more}"), &seats);
    let played = with("player3.ask = 150");
    assert_eq!((&played.owns[0], played.cash), (&vec![6, 8, 9], vec![520, 1_300, 1_180]));
    for refusal in ["player3.ask = 301", "player3.trades = 'swaps'", "player1.offer = 299"] {
        assert_eq!(with(refusal).owns[0], [6], "{refusal}");
    }
}
