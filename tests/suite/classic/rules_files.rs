//! What is refused, and how strategies' parameters are laid over each other.

use simulate::games::classic::Classic;
use simulate::{Game, Settings};

use super::built;
use crate::support::{position_with_cash, toml};

#[track_caller]
fn assert_refused(rules: &str, message: &str) {
    let error = Classic::new(&toml(rules)).unwrap_err().to_string();
    assert!(error.starts_with("rules.toml") && error.contains(message), "{error}");
}

#[test]
fn a_wrong_board_or_strategy_is_refused_with_its_cause() {
    let board = |space: &str| {
        format!(
            "board = [{{ kind = 'go' }}, {{ kind = 'jail' }}, {{ kind = 'chance' }}, {{ {space} }}]\n"
        )
    };
    let street = |rents| {
        board(&format!("name = 'A', colour = 'red', price = 9, house = 9, rents = {rents}"))
    };
    assert_refused(&street("[26, 130, 390, 900, 110, 1275]"), "falls from 900 to 110");
    assert_refused(&street("[1, 2, 3]"), "needs 6 amounts");
    assert_refused(
        &board("kind = 'railroad', name = 'R', price = 9, house = 5, rents = [1]"),
        "unknown key",
    );
    assert_refused(
        &(board("kind = 'chance'") + "chance = [{ kind = 'nearest utility', times = 10 }]"),
        "has no utility",
    );
    assert_refused("community_chest = [{ kind = 'get out of jail' }]", "could draw for ever");
    assert_refused("unlimited_houses = true\nhouses = 40", "never runs out");
    assert_refused("player5.reserve = 1", "only 4 players");
    assert_refused("player1.reserv = 1", "did you mean \"reserve\"");
    assert_refused("everyone.avoid = 'ornage'", "did you mean \"orange\"");
}

#[test]
fn a_position_that_breaks_the_rules_is_refused_with_its_cause() {
    let refused = |mine: &str, message| {
        assert_refused(&(position_with_cash(9, &[mine, ""]) + "houses = 4"), message)
    };
    refused(&built(&[(5, 1)]), "is not a street");
    refused(&built(&[(1, 1)]), "owns its whole colour");
    refused(&built(&[(1, 0), (3, 2)]), "must be even");
    refused(&built(&[(1, 3), (3, 2)]), "more houses or hotels than the game has");
    refused(&(built(&[(1, 1), (3, 0)]) + ", mortgaged = [3]"), "is mortgaged");
    refused("mortgaged = [3]", "not among what this player `owns`");
    refused("jail_tries = 1", "only a player in jail");
    refused(
        "cards = ['get out of jail', 'get out of jail', 'get out of jail']",
        "no \"get out of jail\" card left",
    );
}

#[test]
fn a_players_own_parameter_comes_before_everyones() {
    let tally =
        |settings: Settings| Classic::new(&settings.set("players", 2)).unwrap().tally(1, 0..50);
    let layered = Settings::new().set("player1.reserve", 100).set("everyone.reserve", 400);
    assert_eq!(tally(layered.clone()), tally(Settings::new().set("player2.reserve", 400)));
    assert_ne!(tally(layered), tally(Settings::new()));
}

#[test]
fn spaces_can_be_named_as_they_are_printed() {
    let tally = |settings: Settings| Classic::new(&settings).unwrap().tally(1, 0..20);
    let by_number = tally(Settings::new().set("board.16.price", 1));
    for key in ["board.St. James Place.price", "board.\"St. James Place\".price"] {
        assert_eq!(tally(Settings::new().set(key, 1)), by_number);
    }
    let at = |space| tally(toml(&position_with_cash(500, &[space, ""])));
    assert_eq!(at("at = 'Jail', in_jail = false"), at("at = 10"));
}
