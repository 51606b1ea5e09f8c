//! A fast path for random play. It gives the same games as the engine, without dealing hands.
//!
//! Cards are dealt one to each seat in turn, and a random player plays them in that order. So each
//! round is simply the next cards of the shuffled deck, one for each seat.

use std::ops::Range;

use super::rules::{CARDS, Rules};
use crate::cards::Deck;
use crate::{Numbered, Outcome, Seat, Set, Stream, Tally};

pub fn tally(rules: &Rules, seed: u64, games: Range<u64>) -> Tally {
    // With the usual sizes known at compile time, the loops unroll and need no division.
    match (rules.players.len(), rules.rounds) {
        (4, 3) => play(rules, 4, 3, seed, games),
        (players, rounds) => play(rules, players, rounds, seed, games),
    }
}

#[inline(always)]
fn play(rules: &Rules, players: usize, rounds: usize, seed: u64, games: Range<u64>) -> Tally {
    let mut tally = Tally::empty(players, players);
    for number in games {
        let (mut luck, mut deck) = (Stream::new(seed, number), Deck::new());
        let starter = rules.starter.pick(players, &mut luck);
        deck.shuffle_top(players * rounds, &mut luck);
        let (mut rounds_won, mut counters) = ([0_u8; CARDS], tally.counters(number));
        for face_up in deck.cards().chunks_exact(players).take(rounds) {
            let seat =
                Seat::all(players).max_by_key(|&seat| face_up[seat]).expect("there are players");
            rounds_won[seat] += 1;
            counters.add(seat.index(), 1);
        }
        let winners = Set::best(Seat::all(players), |seat| rounds_won[seat]);
        tally.record(number, &Outcome::new(starter, winners, (players * rounds) as u32));
    }
    tally
}
