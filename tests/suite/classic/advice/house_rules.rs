//! Advice keeps to the user's own rules.

use serde_json::json;
use simulate::advice::Ask;
use simulate::experiment::Findings;
use simulate::games::classic::{Classic, Event};
use simulate::{Game, Numbered, Settings};

use super::{NOTHING, advise, classic, saved_settings, settings_of, table};

#[track_caller]
fn refusal(settings: &Settings, ask: &Ask) -> String {
    classic(settings).games(50).advise(ask).unwrap().run().err().unwrap().to_string()
}

fn names(findings: &Findings) -> Vec<&str> {
    findings.names().collect()
}

/// A and C each have what the other needs, and B has the rest of A's dark blue.
fn rivals() -> Settings {
    table(900, &["owns = [37, 19, 21]", "owns = [39, 6]", "owns = [16, 18, 8, 9]"])
}

#[test]
fn the_jail_fee_goes_to_the_pot() {
    let game = table(900, &["in_jail = true, owns = [37]", "owns = [39]", ""]);
    let game = game.with("parking_pot", true).with("pot", 100).with("jail_fee", 400);
    let findings = advise(&game, &Ask::best_moves());
    for (scenario, cash, pot) in [("leave jail now", 500, 500), ("stay in jail", 900, 100)] {
        let settings = saved_settings(&findings, scenario);
        assert_eq!(
            (&settings["position"][0]["cash"], &settings["pot"]),
            (&json!(cash), &json!(pot))
        );
    }
}

#[test]
fn never_trading_with_one_player_adds_to_a_ban_on_another() {
    let game = rivals().with("no_trades_between", ["A", "C"]);
    let findings = advise(&game, &Ask::trade(NOTHING, ["Boardwalk"]).pay(400));
    let game = Classic::new(&settings_of(&findings, "never trade with each other")).unwrap();
    let mut pairs = std::collections::BTreeSet::new();
    for number in 0..100 {
        let mut events = Vec::new();
        game.replay(1, number, &mut events);
        pairs.extend(events.into_iter().filter_map(|event| match event {
            Event::Traded { seat, with, .. } => {
                Some([seat.min(with).index(), seat.max(with).index()])
            }
            _ => None,
        }));
    }
    assert_eq!(Vec::from_iter(pairs), [[1, 2]], "only B and C may trade");
}

#[test]
fn a_trade_that_the_rules_forbid_is_neither_judged_nor_advised() {
    let ask = Ask::trade(["New York Avenue"], NOTHING).with("C".to_owned());
    for game in [
        rivals().with("no_trades_between", [["A", "B"], ["C", "A"]]),
        rivals().with("pause", ["trading"]),
    ] {
        assert!(refusal(&game, &ask).contains("do not let A and C trade"));
        assert_eq!(names(&advise(&game, &Ask::best_moves())), ["base"]);
    }
    let mixed = rivals().with("no_trades_between", json!(["A", ["B", "C"]]));
    assert!(refusal(&mixed, &ask).contains("several lists of two or more"));
}

#[test]
fn a_pause_of_the_users_own_holds_in_every_move() {
    let game = table(1_500, &["in_jail = true, owns = [16, 18, 19]", "owns = [21, 23, 24]"]);
    let findings = advise(&game.clone().with("pause", ["building"]), &Ask::best_moves());
    assert_eq!(names(&findings), ["base", "stay in jail", "leave jail now"]);
    let pause = |scenario| saved_settings(&findings, scenario)["pause"].clone();
    assert_eq!(pause("stay in jail"), json!(["building", "leaving jail"]));
    assert_eq!(pause("leave jail now"), json!(["building"]));

    let findings = advise(&game.with("pause", ["leaving jail"]), &Ask::best_moves());
    assert!(!names(&findings).contains(&"leave jail now"));
}

#[test]
fn bids_keep_to_the_rules_of_auctions() {
    let game = || table(300, &["owns = [16]", "cash = 200", "cash = 90"]);
    let ask = Ask::best_moves().bid_on("Baltic Avenue".to_owned());
    let findings = advise(&game().with("opening_bid", 100), &ask);
    for name in findings.names().skip(1) {
        let (winner, bid) = name.split_once(" wins it for $").unwrap();
        assert!(winner != "C" && bid.parse::<u32>().unwrap() >= 100, "{name}");
    }
    for (game, why) in [
        (game().with("auctions", false), "no auctions"),
        (game().with("opening_bid", 391), "A cannot pay the opening bid of $391"),
        (game().with("opening_bid", 250), "nobody else can pay the opening bid of $250"),
    ] {
        assert!(refusal(&game, &ask).contains(why), "{why}");
    }
}

#[test]
fn a_jail_card_stays_that_of_its_own_deck() {
    let card = "cards = ['get out of jail']";
    let game = table(900, &[&format!("in_jail = true, {card}"), card]);
    let settings = saved_settings(&advise(&game, &Ask::best_moves()), "leave jail now");
    let cards = [0, 1].map(|seat| settings["position"][seat]["cards"].clone());
    assert_eq!(cards, [json!([]), json!(["community chest jail card"])]);
}

#[test]
fn leaving_jail_costs_the_risen_fee_and_counts_as_a_stay() {
    let game = table(1_500, &["in_jail = true, jail_stays = 4", ""]).with("jail_fee_rise", 300);
    let findings = advise(&game, &Ask::best_moves());
    let free = &saved_settings(&findings, "leave jail now")["position"][0];
    assert_eq!((&free["cash"], &free["jail_stays"]), (&json!(250), &json!(5)));
    assert!(findings.summary().contains("A should stay in jail"), "{}", findings.summary());
}
