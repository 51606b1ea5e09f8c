//! Raising money, and bankruptcy.

use simulate::games::classic::Event;

use super::{PASSIVE, Played, built, play};

/// A player who keeps all their cash back does no business after the debt.
const THRIFTY: &str = "strategy = 'passive'\neveryone.reserve = 100000\n";

/// A lands on Income Tax, which is 200.
fn taxed(rules: &str, mine: &str, others: &[&str]) -> Played {
    let me = format!("at = 1, {mine}");
    play(rules, &[&[me.as_str()], others].concat(), 1, &[1, 2])
}

#[test]
fn a_debtor_mortgages_odd_deeds_before_whole_colours_and_no_more_than_needed() {
    let played = taxed(THRIFTY, "cash = 80, owns = [1, 3, 15]", &[""]);
    assert_eq!((played.mortgaged, played.cash[0]), (vec![15, 1], 10));
}

#[test]
fn houses_are_sold_evenly_at_half_price_before_their_streets_are_mortgaged() {
    let played = taxed(THRIFTY, &format!("cash = 95, {}", built(&[(1, 1), (3, 2)])), &[""]);
    assert_eq!(played.houses, [(3, 1), (1, 0), (3, 0)]);
    assert_eq!((played.mortgaged, played.cash[0]), (vec![1], 0));
}

#[test]
fn a_hotel_comes_down_to_four_houses_or_in_a_shortage_to_what_there_is() {
    let mine = format!("cash = 199, {}", built(&[(1, 5), (3, 5)]));
    let played = taxed(THRIFTY, &mine, &[""]);
    assert_eq!((played.houses, played.cash[0]), (vec![(1, 4)], 24));
    let played = taxed(&format!("{THRIFTY}houses = 3"), &mine, &[""]);
    assert_eq!((played.houses, played.cash[0]), (vec![(1, 1), (3, 2)], 174));
}

#[test]
fn a_creditor_gets_the_cash_the_deeds_and_the_cards_and_pays_interest_on_mortgages() {
    let me = "at = 36, cash = 7, owns = [1, 3, 5], mortgaged = [5], cards = ['get out of jail'], buildings = [{ on = 1, houses = 1 }]";
    let played = play(THRIFTY, &[me, &built(&[(37, 1), (39, 1)]), ""], 1, &[1, 2]);
    assert_eq!(played.cash, [0, 1_000 + 7 + 25 - 10, 1_000]);
    assert_eq!((&played.owns[1], played.places), (&vec![1, 3, 5, 37, 39], vec![3, 1, 2]));
    assert!(
        played.events.iter().any(|e| matches!(e, Event::Kept { seat, .. } if seat.number() == 2))
    );
}

#[test]
fn the_bank_auctions_a_bankrupts_deeds_free_of_their_mortgages() {
    let rules = "strategy = ['passive', 'standard', 'passive']";
    let me = "at = 1, cash = 0, owns = [39], mortgaged = [39]";
    let played = play(rules, &[me, "at = 7", "at = 36"], 3, &[1, 2, 1, 2, 1, 2]);
    assert_eq!((played.cash, &played.owns[1]), (vec![0, 1_040, 950], &vec![39]));
}

#[test]
fn a_bankruptcy_after_a_double_ends_the_turn_and_the_game() {
    let played = play(PASSIVE, &["cash = 199", ""], 9, &[2, 2]);
    assert_eq!((played.winners, played.places, played.length), (vec![2], vec![2, 1], 1));
}

#[test]
fn the_last_player_wins_at_once_and_does_not_roll_again() {
    let played = play(PASSIVE, &["", "cash = 9"], 9, &[1, 1, 11]);
    assert_eq!((played.winners, played.cash), (vec![1], vec![1_009, 0]));
}

#[test]
fn a_bankrupt_takes_no_turn_and_neither_pays_nor_collects_again() {
    let seats = ["at = 1, cash = 0", "at = 14", "at = 4"];
    let played = play(PASSIVE, &seats, 4, &[1, 2, 1, 2, 11, 1, 2, 14, 1, 2]);
    assert_eq!((played.cash, played.rests), (vec![0, 1_060, 940], vec![4, 17, 7, 20]));
    assert_eq!(played.events.iter().filter(|e| matches!(e, Event::Bankrupt { .. })).count(), 1);
}

#[test]
fn paying_each_player_stops_at_the_one_who_cannot_be_paid() {
    let played = play(PASSIVE, &["at = 4, cash = 70", "", "", ""], 1, &[1, 2, 14]);
    assert_eq!(played.cash, [0, 1_050, 1_020, 1_000]);
}

#[test]
fn a_creditor_who_cannot_pay_the_interest_goes_bankrupt_too() {
    let me = "cash = 0, owns = [31, 32, 34, 37, 39], mortgaged = [31, 32, 34, 37, 39]";
    let played = play(THRIFTY, &[me, "cash = 0, owns = [3]", ""], 9, &[1, 2]);
    assert_eq!((played.winners, played.places), (vec![3], vec![3, 2, 1]));
}
