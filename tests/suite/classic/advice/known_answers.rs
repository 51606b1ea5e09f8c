//! Positions whose answer any strong player knows.
//!
//! Brown is 1 and 3, light blue 6, 8 and 9, pink 11, 13 and 14, orange 16, 18 and 19, red 21, 23 and
//! 24, yellow 26, 27 and 29, green 31, 32 and 34, and dark blue 37 and 39.

use simulate::Settings;
use simulate::advice::Ask;

use super::{NOTHING, advise, assert_says, table};

#[track_caller]
fn assert_judges(settings: &Settings, ask: &Ask, [a, b]: [&str; 2]) {
    assert_says(settings, ask, &[&format!(" is {a} for A, and {b} for B.")]);
}

/// The first sum in the answer about a bid.
fn highest_bid(settings: &Settings, deed: &str) -> u32 {
    let summary = advise(settings, &Ask::best_moves().bid_on(deed.to_owned())).summary();
    let (_, rest) = summary.split_once("\nA should").unwrap().1.split_once('$').unwrap();
    rest.split([' ', '.']).next().unwrap().parse().unwrap()
}

fn sell(deed: &str, price: i64) -> Ask {
    Ask::trade([deed], NOTHING).with("B".to_owned()).pay(-price)
}

fn buy(deed: &str, price: i64) -> Ask {
    Ask::trade(NOTHING, [deed]).pay(price)
}

#[test]
fn do_not_sell_the_last_orange_at_its_printed_price() {
    assert_judges(
        &table(1_000, &["owns = [19, 5]", "owns = [16, 18]"]),
        &sell("19", 200),
        ["bad", "good"],
    );
}

#[test]
fn buy_the_last_orange_at_its_printed_price() {
    let game = table(1_200, &["owns = [16, 18]", "owns = [19, 5]", "owns = [21, 37]"]);
    assert_judges(&game, &buy("19", 200), ["good", "bad"]);
}

#[test]
fn do_not_pay_everything_for_the_browns() {
    let game =
        table(900, &["owns = [3, 21]", "owns = [1, 16]", "owns = [23, 37]", "owns = [18, 31]"]);
    assert_judges(&game, &buy("1", 900), ["bad", "good"]);
}

#[test]
fn do_not_give_orange_for_brown() {
    let game = table(
        1_200,
        &["owns = [3, 19]", "owns = [1, 16, 18]", "owns = [23, 37]", "owns = [21, 31]"],
    );
    assert_judges(&game, &Ask::trade(["19"], ["1"]).pay(0), ["bad", "good"]);
}

#[test]
fn sell_a_utility_for_four_times_its_price() {
    let game = table(
        800,
        &["owns = [12, 16]", "owns = [21, 6]", "owns = [37]", "owns = [31]", "owns = [26]"],
    );
    assert_judges(&game, &sell("12", 600), ["good", "bad"]);
}

#[test]
fn do_not_give_a_rich_rival_red_for_a_railroad() {
    let game = table(
        700,
        &[
            "owns = [24]",
            "cash = 1500, owns = [21, 23, 5]",
            "owns = [37]",
            "owns = [31]",
            "owns = [26]",
            "owns = [16]",
        ],
    );
    assert_judges(&game, &Ask::trade(["24"], ["5"]).pay(0), ["bad", "good"]);
}

#[test]
fn sell_a_jail_card_for_ten_times_the_fee() {
    let game = table(600, &["cards = ['get out of jail']", ""]);
    assert_judges(&game, &sell("Jail card", 500), ["good", "bad"]);
}

#[test]
fn do_not_buy_a_jail_card_for_ten_times_the_fee() {
    let game = table(600, &["in_jail = true", "cards = ['get out of jail']", ""]);
    assert_says(
        &game,
        &buy("get out of jail free", 500),
        &["To buy a jail card from B for $500 is bad for A, and good"],
    );
}

#[test]
fn swap_colours_with_a_rival_who_cannot_build() {
    let game = table(
        600,
        &[
            "cash = 1600, owns = [21, 23, 34]",
            "cash = 20, owns = [24, 31, 32]",
            "owns = [16, 37]",
            "owns = [18, 26]",
        ],
    );
    assert_says(&game, &Ask::trade(["34"], ["24"]).pay(0), &[" is good for A"]);
}

#[test]
fn outbid_a_poor_rival_for_the_last_orange() {
    let game = table(
        200,
        &["cash = 1500, owns = [16, 18]", "owns = [21, 37, 5], mortgaged = [21, 37, 5]"],
    );
    assert_says(&game, &Ask::best_moves().bid_on("19".to_owned()), &["A should outbid B"]);
}

#[test]
#[ignore = "slow"]
fn a_lone_brown_is_worth_little() {
    assert!(highest_bid(&table(1_000, &["owns = [16]", "owns = [21]", "owns = [37]"]), "1") < 250);
}

#[test]
fn the_last_red_is_worth_far_more_than_its_price() {
    let game = table(
        1_500,
        &["cash = 2200, owns = [21, 23]", "owns = [16]", "owns = [37]", "owns = [26]"],
    );
    assert!(highest_bid(&game, "24") > 400);
}

#[test]
#[ignore = "slow"]
fn a_utility_is_not_worth_three_times_its_price() {
    let game = table(
        900,
        &["owns = [6]", "owns = [16]", "owns = [37]", "owns = [26]", "owns = [21]", "owns = [31]"],
    );
    assert!(highest_bid(&game, "12") < 450);
}

#[test]
fn leave_jail_while_there_are_deeds_to_buy() {
    assert_says(
        &table(1_500, &["in_jail = true", ""]),
        &Ask::best_moves(),
        &["A should leave jail now"],
    );
}

#[test]
fn stay_in_jail_in_front_of_hotels() {
    let hotels = |colour: &str| format!("buildings = [{{ on = '{colour}', houses = 'hotel' }}]");
    let seats = [
        format!("in_jail = true, owns = [6, 8, 9, 37, 39, 5, 15], {}", hotels("dark blue")),
        format!("at = 31, owns = [16, 18, 19, 1, 3, 25, 35], {}", hotels("orange")),
        format!("at = 32, owns = [11, 13, 14, 26, 27, 29, 12], {}", hotels("pink")),
        format!("at = 29, owns = [21, 23, 24, 31, 32, 34, 28], {}", hotels("red")),
    ];
    let game = table(300, &seats.each_ref().map(String::as_str));
    assert_says(&game, &Ask::best_moves(), &["A should stay in jail and try for a double."]);
}

#[test]
fn build_on_a_colour_rather_than_hoard_cash() {
    let game = table(1_500, &["at = 20, owns = [16, 18, 19]", "at = 10, owns = [21, 23, 24, 5]"]);
    assert_says(
        &game,
        &Ask::best_moves(),
        &[" on orange", "To do nothing this round would be worse"],
    );
}

#[test]
fn build_on_orange_before_green() {
    let game = table(
        1_000,
        &[
            "at = 20, owns = [16, 18, 19, 31, 32, 34]",
            "at = 10, owns = [21, 23, 24]",
            "at = 8, owns = [26, 27, 29]",
        ],
    );
    let summary = advise(&game, &Ask::best_moves()).summary();
    let advice = summary.lines().find(|line| line.starts_with("A should")).unwrap();
    assert!(advice.contains("orange") && !advice.contains("green"), "{summary}");
}

#[test]
fn build_before_a_rival_rolls_towards_your_colour() {
    let game = table(
        500,
        &[
            "at = 10, owns = [21, 23, 24]",
            "at = 10",
            "at = 11",
            "at = 12",
            "cash = 1100, at = 20, owns = [16, 18, 19]",
        ],
    );
    let ask = Ask::best_moves().for_player("e".to_owned());
    assert_says(&game, &ask, &["E should put ", " on orange. That is better than ordinary play."]);
}

#[test]
fn lift_the_mortgage_that_stops_you_building() {
    let game = table(
        900,
        &[
            "cash = 2000, at = 25, owns = [21, 23, 24], mortgaged = [23]",
            "owns = [16]",
            "owns = [37]",
            "owns = [26]",
        ],
    );
    assert_says(&game, &Ask::best_moves(), &["lift the mortgage on Indiana Avenue and ", "red"]);
}

#[test]
#[ignore = "slow"]
fn two_who_hold_each_others_last_streets_should_trade() {
    let game = table(
        1_000,
        &[
            "at = 25, owns = [21, 23, 19]",
            "at = 26, owns = [16, 18, 24]",
            "owns = [37, 6, 11]",
            "owns = [31, 8, 26]",
            "owns = [27, 13, 32]",
            "owns = [9, 14, 29]",
        ],
    );
    assert_says(&game, &Ask::best_moves(), &["Illinois Avenue", "better for both"]);
}
