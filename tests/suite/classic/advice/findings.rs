//! Advice as data, and what it says besides the move.

use serde_json::Value;
use simulate::Verdict;
use simulate::advice::Ask;
use simulate::experiment::{Finding, Findings};

use super::{NOTHING, advise, chances, classic, table};

#[track_caller]
fn finding(findings: &Findings, kind: &str) -> Finding {
    let found = findings.list().into_iter().find(|it| it.kind == kind);
    found.unwrap_or_else(|| panic!("no {kind} in\n{}", findings.summary()))
}

fn estimate(row: &Value) -> f64 {
    row["estimate"].as_f64().unwrap()
}

#[test]
fn a_trade_gives_the_chances_before_and_after_and_names_whom_else_it_hurts() {
    let seats = [
        "cash = 40, at = 12, owns = [39]",
        "cash = 1800, at = 25, owns = [37, 5, 15, 25, 35, 12, 28, 6, 21, 26, 31, 11]",
        "owns = [16, 18, 19, 8, 9, 23, 24, 27, 29], buildings = [{ on = 'orange', houses = 3 }]",
    ];
    let sale = Ask::trade(["Boardwalk"], NOTHING).with("B".to_owned()).pay(-200);
    let findings = advise(&table(600, &seats), &sale);
    let trade = finding(&findings, "trade");
    for (figure, scenario) in [("before", "base"), ("after", &trade.subject.clone().unwrap())] {
        assert_eq!(trade.figures[figure], serde_json::json!(chances(&findings, scenario)));
    }
    let third = finding(&findings, "third_player");
    assert_eq!((third.subject.as_deref(), third.verdict), (Some("C"), Some(Verdict::Real)));
    assert!(estimate(&third.figures["gain"]) < -0.2, "{third:?}");
}

#[test]
fn the_recommended_price_leaves_the_partner_no_worse_off() {
    let fair = finding(&advise(&super::repaired::swap(), &Ask::best_moves()), "best_move");
    let [before, after] = ["before", "after"].map(|when| estimate(&fair.figures[when][1]));
    assert!(after > before - 0.03, "{fair:?}");
}

#[test]
fn the_recommended_price_is_kinder_to_the_partner_than_the_harder_bargain() {
    let seats = [
        "cash = 700, at = 20, owns = [5, 6, 8, 9, 16, 18, 37]",
        "cash = 900, owns = [19, 21, 31, 35, 39]",
        "cash = 600, owns = [11, 13, 14, 23]",
    ];
    let findings = classic(&table(0, &seats)).advise(&Ask::best_moves()).unwrap().run().unwrap();
    let [fair, hard] = ["best_move", "harder_bargain"].map(|kind| finding(&findings, kind));
    let after = |it: &Finding, seat: usize| estimate(&it.figures["after"][seat]);
    assert!(after(&hard, 1) < after(&fair, 1) && after(&hard, 0) > after(&fair, 0), "{hard:?}");
}

#[test]
fn hotels_are_sold_back_before_a_rich_rival_can_build() {
    let seats = [
        "cash = 2500, owns = [16, 18, 19, 21, 23, 24, 26, 27, 29]",
        "at = 20, owns = [11, 13, 14], buildings = [{ on = 'pink', houses = 'hotel' }]",
    ];
    let ask = Ask::best_moves().for_player("B".to_owned());
    let best = finding(&advise(&table(900, &seats).with("houses", 12), &ask), "best_move");
    assert_eq!(best.subject.as_deref(), Some("sell 3 hotels on pink"));
    assert!(estimate(&best.figures["gain"]) > 0.3, "{best:?}");
}

#[test]
fn a_bid_may_be_more_than_the_cash() {
    let game = table(600, &["cash = 5, owns = [5, 15, 25, 35, 21, 31]", "owns = [16, 18]"]);
    let bid = finding(&advise(&game, &Ask::best_moves().bid_on("19".to_owned())), "bid");
    assert!(bid.figures["limit"]["price"].as_i64().unwrap() > 200, "{bid:?}");
    assert!(bid.text.ends_with("To pay more than $5, A must mortgage or sell."), "{bid:?}");
}

#[test]
fn only_a_close_call_is_played_to_one_point() {
    let game = table(900, &["owns = [12, 16, 18, 19]", "owns = [21, 23, 24, 28]"]);
    let margin = |price| {
        let ask = Ask::trade(NOTHING, ["Water Works"]).pay(price);
        let trade = finding(&classic(&game).advise(&ask).unwrap().run().unwrap(), "trade");
        trade.figures["gain"]["ci_high"].as_f64().unwrap() - estimate(&trade.figures["gain"])
    };
    assert!(margin(90) <= 0.01);
    assert!((0.01..=0.02).contains(&margin(200)));
}
