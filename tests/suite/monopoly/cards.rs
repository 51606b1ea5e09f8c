use simulate::games::monopoly::Event;

use super::{PROPERTIES, Played, play, position};

/// A rolls 1 from space 20 onto Chance, and draws.
fn draw(card: usize, b: &str) -> Played {
    play(&position(&["at = 20", b]), 1, &[1, card])
}

#[test]
fn a_colour_card_gives_the_nearest_unowned_space_of_its_colours_free() {
    let spaces: [&[u32]; 7] = [
        &[4, 5, 13, 14],
        &[10, 11, 19, 20],
        &[22, 23, 7, 8],
        &[13, 14],
        &[4, 5],
        &[10, 11],
        &[22, 23, 1, 2, 4, 5, 16, 17],
    ];
    for (card, spaces) in spaces.iter().enumerate() {
        for (taken, &space) in spaces.iter().enumerate() {
            let game = draw(card, &format!("owns = {:?}", &spaces[..taken]));
            let salary = if space < 21 { 2 } else { 0 };
            assert_eq!(
                (game.cash[0], &game.owns[0], game.landings),
                (10 + salary, &vec![space], vec![21, space])
            );
        }
        let game = draw(card, &format!("owns = {spaces:?}"));
        assert_eq!((game.landings[1], game.owns[0].len()), (spaces[0], 0));
        assert!(game.cash[1] > 10, "no rent was paid for card {card}");
    }
}

#[test]
fn advance_to_boardwalk_is_an_ordinary_landing() {
    assert_eq!((draw(7, "").cash, draw(7, "owns = [23]").cash), (vec![5, 10], vec![5, 15]));
}

#[test]
fn a_card_move_past_go_pays_the_salary() {
    let game = draw(8, "");
    assert_eq!((game.landings, game.cash[0]), (vec![21, 2], 11));
}

#[test]
fn move_one_moves_one() {
    assert_eq!(draw(9, "").landings, [21, 22]);
}

#[test]
fn advance_to_go_pays_once() {
    assert_eq!(draw(10, "").cash[0], 12);
}

#[test]
fn skate_park_is_free_if_unowned_and_otherwise_costs_rent() {
    assert_eq!((draw(11, "").cash[0], &draw(11, "").owns[0]), (12, &vec![10]));
    assert_eq!(draw(11, "owns = [10]").cash, [9, 13]);
}

#[test]
fn the_jail_card_is_held_out_of_the_deck_until_it_is_used() {
    // A keeps it; B picks it and picks again; A is jailed and uses it; B can then draw it.
    let game = play(&position(&["at = 14", "at = 2"]), 6, &[1, 12, 1, 12, 13, 3, 3, 6, 3, 12]);
    assert_eq!(game.cash, [10, 12]);
    assert_eq!(game.events.iter().filter(|event| matches!(event, Event::Kept { .. })).count(), 2);
}

#[test]
fn homework_and_birthday_pay_and_sweets_cost() {
    assert_eq!([13, 14, 15].map(|card| draw(card, "").cash), [[12, 10], [12, 10], [8, 10]]);
    assert_eq!(play(&position(&["at = 20, cash = 1", ""]), 1, &[1, 15]).bankrupt, Some(1));
}

#[test]
fn each_token_card_goes_to_its_player_who_ignores_the_die_next_turn() {
    for (player, card) in [(1, 17), (2, 18), (3, 19), (4, 16)] {
        let script = [&[3, card, 13][..], &vec![6; player]].concat();
        let game = play("", player as u32 + 1, &script);
        let (space, cash) = if card == 16 { (4, 16) } else { (1, 15) };
        assert_eq!((&game.owns[player % 4], game.cash[player % 4]), (&vec![space], cash));
    }
}

#[test]
fn the_token_card_of_an_absent_player_only_draws_again() {
    assert_eq!(play("players = 2", 2, &[3, 18, 19, 13, 6]).cash, [22, 20]);
}

#[test]
fn with_all_owned_a_token_card_buys_the_nearest_from_its_owner_for_no_rent() {
    let game = play(
        &position(&["cards = ['token'], owns = [1]", &format!("owns = {:?}", &PROPERTIES[1..])]),
        1,
        &[6],
    );
    assert_eq!((game.cash, &game.owns[0], game.owns[1].len()), (vec![9, 11], &vec![1, 2], 14));
}

#[test]
fn who_owns_everything_spends_the_token_card_and_moves_by_the_die() {
    let game =
        play(&position(&[&format!("cards = ['token'], owns = {PROPERTIES:?}"), ""]), 3, &[6, 6, 1]);
    assert_eq!(game.landings, [6, 6, 7]);
    assert_eq!(
        game.events.iter().filter(|event| matches!(event, Event::PlayedToken { .. })).count(),
        1
    );
}

#[test]
fn the_space_a_player_stands_on_is_a_full_lap_away() {
    let others: Vec<u32> = PROPERTIES.into_iter().filter(|&space| space != 7).collect();
    let game =
        play(&position(&["cards = ['token'], at = 7", &format!("owns = {others:?}")]), 1, &[1]);
    assert_eq!((game.landings, game.cash[0]), (vec![7], 10));
}

#[test]
fn the_jail_fee_comes_before_a_token_card() {
    assert_eq!(play(&position(&["cards = ['token'], in_jail = true", ""]), 1, &[1]).cash[0], 7);
}

fn with_deck(seats: &[&str], deck: &str) -> String {
    position(seats) + "chance = " + deck + "\n"
}

#[test]
fn collecting_from_each_starts_with_the_next_and_stops_at_one_who_cannot_pay() {
    let rules =
        with_deck(&["", "", "cash = 1", ""], "[{ kind = 'collect from each', amount = 2 }]");
    let game = play(&rules, 1, &[3, 0]);
    assert_eq!((game.cash, game.bankrupt, game.winners), (vec![12, 8, 1, 10], Some(3), vec![1]));
}

#[test]
fn a_go_to_jail_card_jails_without_salary() {
    let game = play(&with_deck(&["at = 20", ""], "[{ kind = 'go to jail' }]"), 3, &[1, 0, 6, 6]);
    assert_eq!((game.cash[0], game.landings), (9, vec![21, 6, 12]));
}

#[test]
fn a_card_that_ends_on_chance_draws_another_and_an_endless_chain_is_cut() {
    let rules =
        with_deck(&["", ""], "[{ kind = 'move', steps = 6 }, { kind = 'collect', amount = 1 }]");
    assert_eq!(play(&rules, 1, &[3, 0, 0, 1]).landings, [3, 9, 15]);
    assert_eq!(play(&rules, 1, &[&[3][..], &[0; 64]].concat()).landings.len(), 65);
}

#[test]
fn a_cycling_deck_comes_round_in_order_and_a_held_card_waits_until_it_is_spent() {
    let deck = "[{ kind = 'get out of jail' }, { kind = 'token', player = 4 }, { kind = 'collect', amount = 1, copies = 2 }]";
    let rules = with_deck(&["at = 14", ""], deck) + "deck = 'cycle'";
    // Four zeros leave the deck unshuffled. A is jailed on turn 3, and spends the card on turn 5.
    let game = play(&rules, 8, &[0, 0, 0, 0, 1, 3, 3, 6, 3, 6, 6, 6]);
    let drawn = game.events.iter().filter_map(|event| match event {
        Event::Drew { card, .. } => Some(card.number()),
        _ => None,
    });
    assert_eq!(drawn.collect::<Vec<_>>(), [0, 1, 2, 3, 1, 2, 3, 0, 1, 2]);
}

#[test]
fn the_european_edition_has_its_prices_and_cards() {
    let europe = position(&["at = 20", ""]) + "base = 'junior-europe'\ndeck = 'random'\n";
    assert_eq!(play(&europe, 1, &[1, 6]).owns[0], [1]);
    assert_eq!(play(&europe, 1, &[1, 14]).cash, [11, 9]);
    assert_eq!(play(&(europe.clone() + "strategy = 'random'"), 1, &[1, 8, 1]).landings, [21, 23]);
    let price = |space: u32| {
        10 - play(&europe.replace("at = 20", &format!("at = {}", space - 1)), 1, &[1]).cash[0]
    };
    assert_eq!(PROPERTIES.map(price), [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5]);
}
