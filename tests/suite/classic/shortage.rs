//! What `expert` builds and sells when houses are short, and when it leaves jail.

use super::plain_rules::{PLAIN_RULES, gains};
use super::{built, made_up, play};

const DUEL: &str = "strategy = ['expert', 'passive']\n";

/// What A builds and sells after rolling to Just Visiting, when the game has so many houses.
fn works(houses: u32, mine: &str, theirs: &str) -> Vec<(u32, u8)> {
    play(&format!("{DUEL}houses = {houses}"), &[mine, theirs], 1, &[4, 6]).houses
}

const RICH: &str = "cash = 2500, owns = [16, 18, 19, 21, 23, 24, 26, 27, 29]";

#[test]
fn it_sells_hotels_to_take_the_houses_that_a_rich_rival_needs() {
    let hotels = built(&[(6, 5), (8, 5), (9, 5)]);
    assert_eq!(works(12, &hotels, RICH), [(6, 4), (8, 4), (9, 4)]);
    assert_eq!(works(32, &hotels, "cash = 2500, owns = [16]"), []);
}

#[test]
fn it_builds_and_sells_hotels_at_once_where_neither_alone_takes_the_houses() {
    let mine = "cash = 2000, owns = [6, 8, 9, 11, 13, 14], buildings = [{ on = 'light blue', houses = 5 }]";
    let works = works(24, mine, RICH);
    assert!([6, 8, 9, 11, 13, 14].iter().all(|&it| works.contains(&(it, 4))), "{works:?}");
}

#[test]
fn it_buys_hotels_unless_that_frees_houses_for_a_rich_rival() {
    let full = built(&[(11, 4), (13, 4), (14, 4)]);
    assert_eq!(works(12, &full, RICH), []);
    assert_eq!(works(32, &full, "cash = 2500, owns = [16]").len(), 3);
}

#[test]
fn it_buys_hotels_that_free_houses_only_for_the_browns() {
    let full = built(&[(16, 4), (18, 4), (19, 4)]);
    assert_eq!(works(12, &full, "cash = 50, owns = [1, 3, 5, 15, 25, 35]").len(), 3);
}

#[test]
fn it_moves_the_last_houses_to_a_better_colour() {
    let mine = "cash = 1500, owns = [1, 3, 37, 39], buildings = [{ on = 'brown', houses = 3 }]";
    let works = works(6, mine, "owns = [5, 15, 25, 35]");
    assert!(works.contains(&(1, 0)) && works.contains(&(39, 3)), "{works:?}");
}

#[test]
fn it_leaves_jail_for_unsold_deeds_unless_the_rents_are_dangerous() {
    let rest = |theirs: &[(u32, u8)]| {
        let mine = format!("in_jail = true, {}", built(&[(37, 5), (39, 5)]));
        play(DUEL, &[&mine, &built(theirs)], 1, &[4, 6]).rests[0]
    };
    assert_eq!(rest(&[(1, 1), (3, 1)]), 20);
    assert_eq!(rest(&[(16, 3), (18, 3), (19, 3)]), 40);
}

/// Known flaws: a plain rule, the made-up position in which `check_expert` found it to gain most, and
/// the gain that the manual admits. The aim is 3 points.
const FLAWS: [(usize, u64, f64); 4] =
    [(0, 154, 0.06), (1, 154, 0.06), (2, 98, 0.14), (5, 93, 0.055)];
/// Where plain rules gain 20 points on a player who misjudges a shortage.
const TRAPS: [(usize, u64, f64); 3] = [(0, 80, 0.03), (1, 33, 0.03), (2, 33, 0.03)];

#[test]
#[ignore = "slow"]
fn no_plain_rule_gains_more_than_the_manual_admits() {
    for (rule, number, admitted) in FLAWS.into_iter().chain(TRAPS) {
        let (rule, rules) = (PLAIN_RULES[rule], made_up::numbered(number));
        let [gain, margin] = gains(&[rule], &rules, 7, 500)[0];
        assert!(gain - 2.0 * margin < admitted, "to {} gains {gain} in\n{rules}", rule.name);
    }
}
