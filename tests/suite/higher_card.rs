use simulate::cards::{Card, Deck};
use simulate::games::higher_card::{Event, HigherCard};
use simulate::{Game, Outcome, Runner, Script, Seat, Settings};

use crate::support::{assert_agrees, estimate};

fn game(players: usize, rounds: usize) -> HigherCard {
    HigherCard::new(&Settings::new().set("players", players).set("rounds", rounds)).unwrap()
}

/// Plays with these cards on top of the deck, and gives the cards in the order played.
fn play(game: &HigherCard, top: &str) -> (String, Outcome) {
    let mut deck = Deck::new().cards().to_vec();
    let swaps = top.split(' ').enumerate().map(|(place, code)| {
        let from = deck.iter().position(|&card| card == code.parse::<Card>().unwrap()).unwrap();
        deck.swap(place, from);
        from - place
    });
    let mut events = Vec::new();
    let outcome = game.play(&mut Script::new(swaps), &mut events);
    let played = events.iter().filter_map(|event| match event {
        Event::Played { card, .. } => Some(card.code()),
        _ => None,
    });
    (played.collect::<Vec<_>>().join(" "), outcome)
}

fn winners(outcome: Outcome) -> Vec<u32> {
    outcome.winners.iter().map(Seat::number).collect()
}

#[test]
fn the_highest_card_by_suit_wins_the_round_and_seat_1_always_leads() {
    let (played, outcome) = play(&game(2, 3), "13h 1s 2c 3c 9d 4d");
    assert_eq!(played, "13h 1s 2c 3c 9d 4d");
    assert_eq!((winners(outcome), outcome.length), (vec![2], 6));
}

#[test]
fn a_tie_is_shared_and_never_goes_to_the_first_seat() {
    assert_eq!(winners(play(&game(3, 2), "1s 2c 3c 4c 5c 1h").1), [1, 3]);
}

#[test]
fn each_strategy_picks_its_card() {
    let with = |strategy| {
        HigherCard::new(&Settings::new().set("players", 2).set("strategy", strategy)).unwrap()
    };
    let deal = "5d 9d 1c 2c 13s 6d";
    assert_eq!(play(&with("highest,lowest"), deal).0, "13s 2c 5d 6d 1c 9d");
    assert_eq!(play(&with("highest,just-enough"), deal).0, "13s 2c 5d 6d 1c 9d");
    assert_eq!(play(&with("random,just-enough"), deal).0, "5d 6d 1c 2c 13s 9d");
    assert_eq!(play(&with("just-enough,highest"), deal).0, "1c 9d 5d 6d 13s 2c");
}

#[test]
fn the_exact_values_match_a_count_of_every_way_the_rounds_can_fall() {
    for (players, rounds) in [(4, 3), (2, 1), (2, 14), (3, 9), (5, 6), (13, 4), (52, 1)] {
        let ways = usize::pow(players, rounds as u32);
        let is_tie = |&way: &usize| {
            let mut won = vec![0; players];
            (0..rounds).for_each(|round| won[way / players.pow(round as u32) % players] += 1);
            won.iter().filter(|&count| Some(count) == won.iter().max()).count() > 1
        };
        let rows = game(players, rounds).exact().unwrap();
        let tie_rate = rows.iter().find(|row| row.metric == "tie_rate").unwrap().estimate;
        assert_eq!(tie_rate, Some((0..ways).filter(is_tie).count() as f64 / ways as f64));
    }
}

#[test]
fn exact_values_exist_for_all_allowed_players_and_rounds() {
    for (players, rounds) in
        (2..=52).flat_map(|players| (1..=52 / players).map(move |rounds| (players, rounds)))
    {
        let rows = game(players, rounds).exact().unwrap();
        let decided =
            rows.iter().filter(|row| ["sole_win_rate_by_seat", "tie_rate"].contains(&row.metric));
        assert!((decided.filter_map(|row| row.estimate).sum::<f64>() - 1.0).abs() < 1e-12);
    }
}

#[test]
fn play_agrees_with_the_exact_values() {
    for game in [game(4, 3), game(2, 26), game(7, 7)] {
        let results = Runner::new(1).run(&game, 400_000).unwrap();
        let exact = game.exact().unwrap();
        assert_eq!(results.rows().len(), exact.len());
        results
            .rows()
            .iter()
            .zip(exact)
            .for_each(|(row, exact)| assert_agrees(row, exact.estimate.unwrap()));
    }
    let results = Runner::new(2).run(&game(4, 3), 400_000).unwrap();
    assert_agrees(results.get("tie_rate", 0).unwrap(), 24.0 / 64.0);
    results.metric("sole_win_rate_by_seat").for_each(|row| assert_agrees(row, 10.0 / 64.0));
    assert_eq!(estimate(&results, "length_mean", 0), 12.0);
}
