//! Each card of both decks.

use super::{PASSIVE, Played, built, play};

const CHANCE: u32 = 22;
const CHEST: u32 = 17;

/// A lands on `space` and draws; `script` begins with the card. B has `other`.
fn draw(space: u32, mine: &str, other: &str, script: &[usize]) -> Played {
    let me = format!("at = {}, {mine}", space - 3);
    play(PASSIVE, &[&me, other, ""], 1, &[&[1, 2], script].concat())
}

fn place_and_gain(space: u32, card: usize) -> (u32, i64) {
    let played = draw(space, "", "", &[card]);
    (played.rests[0], played.cash[0] - 1_000)
}

#[test]
fn each_chance_card_moves_and_pays_as_printed() {
    let expected = [
        (0, 200),
        (24, 0),
        (11, 200),
        (39, 0),
        (5, 200),
        (25, 0),
        (25, 0),
        (28, 0),
        (19, 0),
        (40, 0),
        (22, 0),
        (22, 50),
        (22, 150),
        (22, -15),
        (22, -100),
        (22, 0),
    ];
    assert_eq!(std::array::from_fn(|card| place_and_gain(CHANCE, card)), expected);
}

#[test]
fn each_community_chest_card_moves_and_pays_as_printed() {
    let (places, gains): (Vec<u32>, Vec<i64>) =
        (0..16).map(|card| place_and_gain(CHEST, card)).unzip();
    assert_eq!(places, [vec![0, 40], vec![CHEST; 14]].concat());
    assert_eq!(gains, [200, 0, 0, 200, 100, 100, 100, 50, 25, 20, 10, 20, -100, -50, -50, 0]);
}

#[test]
fn cards_between_players_reach_each_of_them() {
    assert_eq!(draw(CHANCE, "", "", &[14]).cash, [900, 1_050, 1_050]);
    assert_eq!(draw(CHEST, "", "", &[11]).cash, [1_020, 990, 990]);
}

#[test]
fn the_nearest_railroad_costs_double_and_may_lie_past_go() {
    assert_eq!(draw(36, "", "owns = [5, 15]", &[5]).cash, [1_100, 1_100, 1_000]);
}

#[test]
fn the_nearest_utility_costs_ten_times_a_fresh_roll_that_moves_nobody() {
    let played = draw(CHANCE, "", "owns = [28]", &[7, 6, 6]);
    assert_eq!((played.cash, played.rests), (vec![880, 1_120, 1_000], vec![28]));
    assert_eq!(draw(CHANCE, "", "owns = [28], mortgaged = [28]", &[7]).cash[0], 1_000);
}

#[test]
fn going_back_three_is_a_landing_like_any_other() {
    assert_eq!(draw(7, "", "", &[8]).cash[0], 800);
    let played = draw(36, "", "", &[8, 3]);
    assert_eq!((played.rests, played.cash[0]), (vec![33], 1_200));
}

#[test]
fn repairs_count_houses_and_hotels_apart() {
    let mine = built(&[(1, 4), (3, 5)]);
    assert_eq!(draw(CHANCE, &mine, "", &[15]).cash[0], 1_000 - 4 * 25 - 100);
    assert_eq!(draw(CHEST, &mine, "", &[15]).cash[0], 1_000 - 4 * 40 - 115);
}

#[test]
fn a_held_jail_card_is_out_of_its_deck_until_it_is_used() {
    assert_eq!(draw(CHANCE, "", "cards = ['get out of jail']", &[10, 11]).cash[0], 1_050);
    let seats = ["in_jail = true, cards = ['get out of jail']", "at = 4"];
    assert_eq!(play(PASSIVE, &seats, 2, &[1, 2, 1, 2, 10]).cash, [1_000, 1_000]);
}

#[test]
fn cards_that_lead_to_each_other_stop_after_64_draws() {
    let rules = format!("{PASSIVE}chance = [{{ kind = 'advance', space = 7 }}]");
    let script = [&[3, 4], &[0; 64][..]].concat();
    assert_eq!(play(&rules, &["", ""], 1, &script).cash[0], 1_000 + 64 * 200);
}
