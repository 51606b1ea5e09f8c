//! Positions in which a crude estimate gives ruinous advice.

use simulate::advice::Ask;
use simulate::games::classic::{Cause, Classic, Event};
use simulate::{Game, Numbered, Observer, Settings};

use super::{NOTHING, advise, assert_says, chances, classic, table};
use crate::support::estimate;

pub fn swap() -> Settings {
    table(
        0,
        &[
            "cash = 500, at = 10, owns = [5, 6, 19, 21, 23, 31]",
            "cash = 1500, at = 28, owns = [1, 8, 15, 16, 18, 24, 32]",
            "cash = 800, at = 25, owns = [9, 11, 12, 13, 25, 26, 27, 39]",
            "cash = 800, at = 35, owns = [3, 14, 28, 29, 34, 35, 37]",
        ],
    )
}

fn auction() -> Settings {
    table(
        0,
        &[
            "cash = 900, at = 19, owns = [1, 5, 6, 8, 11, 12, 15, 21, 26, 27, 31, 32, 37]",
            "cash = 500, at = 0, owns = [3, 9, 13, 14, 16, 18, 23, 24, 25, 28, 29, 34, 35, 39]",
        ],
    )
}

#[test]
fn with_two_players_a_trade_that_is_good_for_one_is_bad_for_the_other() {
    let game = table(900, &["owns = [37]", "owns = [39]"]);
    let ask = Ask::trade(NOTHING, ["Boardwalk"]);
    assert_says(&game, &ask.clone().pay(220), &["is good for A, and bad for B.", "Draws matter"]);
    assert_says(&game, &ask, &["With two players no trade is good for both. A "]);
}

#[test]
fn the_street_that_decides_the_game_is_worth_outbidding_for() {
    let ask = Ask::best_moves().bid_on("New York Avenue".to_owned());
    assert_says(
        &auction(),
        &ask,
        &["A should outbid B for New York Avenue: nobody else can bid more than $1925."],
    );
}

#[test]
fn a_swap_of_colours_is_found_with_its_prices() {
    let words = [
        "A should give B Kentucky Avenue and Indiana Avenue for St. James Place and Tennessee Avenue and $",
        "with each other if B pays",
    ];
    assert_says(&swap(), &Ask::best_moves(), &words);
}

#[test]
fn the_other_side_builds_before_the_next_roll() {
    let ask = Ask::trade(["New York Avenue"], ["Illinois Avenue"]).pay(-600);
    assert_says(&swap(), &ask, &["is bad for A, and good for B."]);
}

#[test]
fn the_chances_that_open_an_answer_are_those_of_a_plain_run() {
    let orange = table(
        0,
        &[
            "cash = 1100, at = 20, owns = [5, 16, 18, 19, 31]",
            "cash = 900, at = 10, owns = [1, 6, 11, 15, 21, 23, 24], buildings = [{ on = 'red', houses = 1 }]",
            "cash = 900, at = 8, owns = [3, 8, 13, 25, 26, 27, 29, 37]",
            "cash = 900, at = 5, owns = [9, 12, 14, 28, 32, 34, 35, 39]",
        ],
    );
    let plain = classic(&orange.clone().with("strategy", "expert")).games(4_000).run().unwrap();
    let plain = plain.scenario("base").unwrap();
    for ask in [Ask::best_moves(), Ask::trade(["Pacific Avenue"], ["Boardwalk"]).pay(0)] {
        for chance in chances(&advise(&orange, &ask), "base") {
            let wins = estimate(&plain, "win_rate_by_player", chance.label_no);
            assert!(
                (chance.estimate.unwrap() - wins).abs() < 2.0 * chance.margin().unwrap(),
                "{chance:?}, not {wins}"
            );
        }
    }
}

#[test]
fn late_in_the_game_it_says_to_stay_in_jail() {
    let late = table(
        0,
        &[
            "cash = 400, in_jail = true, owns = [1, 5, 6, 8, 9, 15], buildings = [{ on = 'light blue', houses = 'hotel' }]",
            "cash = 500, at = 24, owns = [3, 11, 16, 18, 19, 25, 31, 37], buildings = [{ on = 'orange', houses = 3 }]",
            "cash = 500, at = 35, owns = [12, 13, 14, 21, 23, 24, 26, 27, 28, 29, 32, 34, 35, 39], buildings = [{ on = 'red', houses = 3 }]",
        ],
    );
    assert_says(&late, &Ask::best_moves(), &["\nA should stay in jail"]);
}

#[test]
fn a_game_that_will_never_end_is_a_draw() {
    let stalemate = table(
        3_000,
        &[
            "owns = [1, 6, 8, 11, 16, 21, 26, 27, 31, 32, 37, 5, 15, 12]",
            "owns = [3, 9, 13, 14, 18, 19, 23, 24, 29, 34, 39, 25, 35, 28]",
        ],
    );
    let findings = advise(&stalemate, &Ask::best_moves());
    assert!(chances(&findings, "base").iter().all(|it| (it.estimate.unwrap() - 0.5).abs() < 0.01));
    assert!(estimate(&findings.scenario("base").unwrap(), "unfinished_rate", 0) > 0.99);
}

#[test]
fn expert_does_not_pay_a_fortune_for_a_brown_street() {
    struct FirstRound(u32, bool);
    impl Observer<Event> for FirstRound {
        fn observe(&mut self, event: &Event) {
            match *event {
                Event::TurnBegan { turn, .. } => self.0 = turn,
                Event::Traded { gets, gives, .. } => {
                    self.1 = gives.is_empty() && gets.iter().map(|it| it.index()).eq([1])
                }
                Event::Paid { amount, cause: Cause::Trade, .. } => {
                    assert!(self.0 > 4 || !self.1 || amount.0 < 600, "{event:?}")
                }
                _ => {}
            }
        }
    }
    let game = Classic::new(&swap().with("strategy", "expert")).unwrap();
    for number in 0..200 {
        game.replay(1, number, &mut FirstRound(0, false));
    }
}
