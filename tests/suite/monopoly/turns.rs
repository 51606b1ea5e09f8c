use simulate::games::monopoly::{Event, Release};

use super::{play, position};

#[test]
fn starting_cash_depends_on_the_number_of_players() {
    for (players, cash) in [(2, 20), (3, 18), (4, 16), (8, 16)] {
        assert_eq!(play(&format!("players = {players}"), 1, &[6]).cash, vec![cash; players]);
    }
    assert_eq!(play("cash = [1, 2, 3, 4]", 1, &[6]).cash, [1, 2, 3, 4]);
}

#[test]
fn an_unowned_property_must_be_bought_and_then_earns_rent() {
    let game = play("", 2, &[4, 4]);
    assert_eq!((game.cash, &game.owns[0]), (vec![16, 14, 16, 16], &vec![4]));
}

#[test]
fn own_property_just_visiting_and_free_parking_do_nothing() {
    for (at, die) in [(0, 4), (0, 6), (10, 2)] {
        assert_eq!(
            play(&position(&[&format!("at = {at}, owns = [4]"), ""]), 1, &[die]).cash,
            [10, 10]
        );
    }
}

#[test]
fn landing_exactly_on_go_pays_the_salary() {
    assert_eq!(play(&position(&["at = 22", ""]), 1, &[2]).cash[0], 12);
}

#[test]
fn the_salary_comes_before_the_space_takes_effect() {
    let game = play(&position(&["at = 23, cash = 0", ""]), 1, &[5]);
    assert_eq!((game.bankrupt, game.cash[0], &game.owns[0]), (None, 0, &vec![4]));
}

#[test]
fn the_salary_is_paid_once_a_move_however_small_the_board() {
    let board = "board = [{ kind = 'go' }, { kind = 'jail' }, { kind = 'free parking' }, { kind = 'free parking' }]\ndie_sides = 20";
    let game = play(board, 1, &[14]);
    assert_eq!((game.cash[0], game.landings), (18, vec![2]));
}

#[test]
fn rent_doubles_for_the_whole_colour_whatever_else_is_owned() {
    for (owns, rent) in [("[4]", 2), ("[4, 5]", 4), ("[4, 1, 2]", 2), ("[4, 5, 7]", 4)] {
        assert_eq!(
            play(&position(&["", &format!("owns = {owns}")]), 1, &[4]).cash,
            [10 - rent, 10 + rent]
        );
    }
    assert_eq!(play(&position(&["", "owns = [4]", "owns = [5]"]), 1, &[4]).cash, [8, 12, 10]);
}

#[test]
fn rent_and_its_multiplier_can_differ_from_the_price() {
    let rules = position(&["", "owns = [4, 5]"]) + "set_multiplier = 3\nboard.4.rent = 3";
    assert_eq!(play(&rules, 1, &[4]).cash, [1, 19]);
}

#[test]
fn a_colour_may_have_one_space_or_three() {
    let rules = position(&["", "owns = [4, 5, 8]"]) + "board.7.colour = 'light blue'\n";
    assert_eq!(play(&rules, 1, &[4]).cash, [8, 12]);
    assert_eq!(play(&rules.replace("cash = 10,  }", "cash = 10, at = 2 }"), 1, &[6]).cash, [6, 14]);
}

#[test]
fn an_owner_in_jail_collects_rent() {
    assert_eq!(play(&position(&["", "owns = [4], in_jail = true"]), 1, &[4]).cash, [8, 12]);
}

#[test]
fn go_to_jail_pays_no_salary_counts_on_its_own_space_and_costs_the_fee_next_turn() {
    let game = play(&position(&["at = 17", ""]), 3, &[1, 6, 6]);
    assert_eq!((game.cash[0], game.landings), (9, vec![18, 6, 12]));
}

#[test]
fn an_unpayable_jail_fee_bankrupts_unless_it_is_waived() {
    let rules = position(&["in_jail = true, cash = 1", ""]) + "jail_fee = 2\n";
    assert_eq!(play(&rules, 1, &[6]).bankrupt, Some(1));
    let waived = play(&(rules + "unpaid_jail_fee = 'waive'"), 1, &[6]);
    assert_eq!((waived.bankrupt, waived.cash[0]), (None, 1));
    assert!(
        waived
            .events
            .iter()
            .any(|event| matches!(event, Event::LeftJail { by: Release::Waiver, .. }))
    );
}

#[test]
fn nothing_of_an_unpayable_debt_is_paid_and_its_landing_counts() {
    let game = play(&position(&["cash = 3", "owns = [4, 5]"]), 9, &[4]);
    assert_eq!(
        (game.bankrupt, game.cash, game.landings, game.length),
        (Some(1), vec![3, 10], vec![4], 1)
    );
    let game = play(&position(&["cash = 1", ""]), 9, &[4]);
    assert_eq!((game.bankrupt, game.owns[0].len()), (Some(1), 0));
}

#[test]
fn the_richest_of_the_others_wins_then_the_dearest_properties_then_all_level() {
    let winners = |others: [&str; 3]| {
        play(&position(&[&["cash = 1"], &others[..]].concat()), 9, &[4]).winners
    };
    assert_eq!(winners(["owns = [23]", "cash = 11", ""]), [3]);
    assert_eq!(winners(["owns = [1, 2]", "", "owns = [10]"]), [4]);
    assert_eq!(winners(["owns = [1, 2]", "", "owns = [7]"]), [2, 4]);
    assert_eq!(winners(["cash = 0", "cash = 0", "cash = 0"]), [2, 3, 4]);
}

#[test]
fn at_the_limit_nobody_wins_unless_the_richest_does() {
    assert!(play("", 2, &[1, 4]).winners.is_empty());
    assert_eq!(play("at_limit = 'richest'", 2, &[1, 4]).winners, [3, 4]);
}

#[test]
fn taxes_and_fees_feed_the_pot_which_free_parking_empties() {
    let rules = position(&["in_jail = true", "at = 8", "at = 11", "at = 11"]);
    let rules = rules
        + "board.6.kind = 'jail'\nboard.3 = { kind = 'tax', amount = 3 }\nparking_pot = true\n";
    // A pays the jail fee and draws Sweets.
    assert_eq!(play(&rules, 4, &[3, 15, 4, 1, 1]).cash, [7, 13, 10, 10]);
    let taxed = rules.replace("in_jail = true", "at = 0");
    assert_eq!(play(&taxed, 2, &[3, 4]).cash, [7, 13, 10, 10]);
    assert_eq!(play(&taxed.replace("= true", "= false"), 2, &[3, 4]).cash, [7, 10, 10, 10]);
}

#[test]
fn a_game_in_progress_starts_with_the_player_whose_turn_it_is() {
    let rules =
        position(&["cash = 1", "cash = 2", "cash = 3"]).replace("turn = \"A\"", "turn = \"C\"");
    assert_eq!(play(&rules, 1, &[6]).cash, [3, 1, 2]);
}
