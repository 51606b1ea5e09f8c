//! The model must say what the engine does, on any rules.

#[path = "../../../../tests/suite/classic/random_rules.rs"]
mod random_rules;

use std::cell::Cell;

use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::trip::Trip;
use super::{Arrival, rents_of_landings};
use crate::games::board::{Account, BySpace, Money, SpaceId};
use crate::games::classic::cards::Card;
use crate::games::classic::plain_path::TableObserver;
use crate::games::classic::{Cause, Classic, Event, View};
use crate::{Numbered, Settings, Stream};

fn for_random_rules(cases: u32, deck: &str, check: impl Fn(&Classic)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let check = |rules: String| {
        let settings = Settings::parse("rules", rules).unwrap();
        check(&Classic::new(&settings.with("speed_die", false).with("deck", deck)).unwrap());
        Ok(())
    };
    TestRunner::new(config).run(&random_rules::rules(), check).unwrap();
}

/// Notes what `foresee` makes of each roll.
struct Forecasts<F, T>(F, Vec<T>);

impl<F: Fn(&View<'_>, u8, [Option<Card>; 2]) -> T, T> TableObserver for Forecasts<F, T> {
    fn plays_on(&mut self, _view: &View<'_>) -> bool {
        true
    }

    fn rolled(&mut self, view: &View<'_>, dice: [u8; 2], next_cards: [Option<Card>; 2]) {
        self.1.push(self.0(view, dice[0] + dice[1], next_cards));
    }
}

/// Each roll of some games that moved a token: its forecast, and its events up to the token's rest.
fn moves<T>(
    game: &Classic,
    foresee: impl Fn(&View<'_>, u8, [Option<Card>; 2]) -> T,
) -> Vec<(T, Vec<Event>)> {
    let (mut events, mut forecasts) = (Vec::new(), Forecasts(foresee, Vec::new()));
    for number in 0..4 {
        game.play_plainly(None, &mut Stream::new(1, number), &mut events, Some(&mut forecasts));
    }
    let rolls = events.split(|it| matches!(it, Event::Rolled { .. })).skip(1).map(|events| {
        events.split_inclusive(|it| matches!(it, Event::Rested { .. })).next().unwrap().to_vec()
    });
    let has_moved = |events: &[Event]| events.iter().any(|it| matches!(it, Event::Landed { .. }));
    forecasts.1.into_iter().zip(rolls).filter(|(_, events)| has_moved(events)).collect()
}

/// `None` if more was at work than the model is told of: a second card of one deck, a choice to draw,
/// a jail fee, or a debt that was not paid from cash.
fn trip_made(game: &Classic, events: &[Event]) -> Option<Trip> {
    let Some(&Event::Rested { seat, space: to, in_jail }) = events.last() else { unreachable!() };
    let mut trip = Trip { to, ends_in_jail: in_jail, cash: Money::ZERO, rent: Money::ZERO };
    let (mut decks, me) = (Vec::new(), Account::Seat(seat));
    let mut pips = None;
    for event in events {
        match *event {
            Event::Drew { deck, .. } if decks.contains(&deck) => return None,
            Event::Drew { deck, card, .. } => {
                let is_a_choice = matches!(game.rules.deck(deck)[card].card, Card::PayOrDraw(_));
                (!is_a_choice).then(|| decks.push(deck))?
            }
            Event::Bankrupt { .. } | Event::SoldBuildings { .. } => return None,
            Event::Paid { cause: Cause::JailFee, .. } => return None,
            Event::RolledForRent { dice, .. } => pips = Some(dice[0] + dice[1]),
            Event::Paid { amount, cause: Cause::Rent(_), .. } => trip.rent = amount,
            Event::Paid {
                from,
                to,
                amount,
                cause: Cause::Salary | Cause::Tax | Cause::Card | Cause::FreeParking,
            } => {
                trip.cash += amount * (i64::from(to == me) - i64::from(from == me));
            }
            _ => {}
        }
    }
    if let Some(pips) = pips {
        trip.rent = trip.rent / pips.into() * (i64::from(game.rules.basics.die_sides) + 1);
    }
    Some(trip)
}

#[test]
fn a_trip_ends_where_the_engine_ends_it_and_pays_what_the_engine_takes() {
    // All trips, those with rent, those with a fresh roll for it, and those to an owner in jail.
    let seen = Cell::new([0; 4]);
    for_random_rules(300, "cycle", |game| {
        let foresee = |view: &View<'_>, steps, cards| {
            let trip = view.trip(steps, cards);
            (trip, steps, view.owner(trip.to).is_some_and(|owner| view.in_jail(owner)))
        };
        for ((foreseen, steps, is_owner_in_jail), events) in moves(game, foresee) {
            let Some(mut made) = trip_made(game, &events) else { continue };
            let rolled_afresh = events.iter().any(|it| matches!(it, Event::RolledForRent { .. }));
            if game.rules.board.utilities.contains(made.to) && !rolled_afresh {
                made.rent = made.rent / steps.into() * (i64::from(game.rules.basics.die_sides) + 1);
            }
            assert_eq!(foreseen, made, "{events:#?}");
            let kinds = [true, made.rent > Money::ZERO, rolled_afresh, is_owner_in_jail];
            seen.set(std::array::from_fn(|kind| seen.get()[kind] + u32::from(kinds[kind])));
        }
    });
    assert!(seen.get().iter().all(|&trips| trips > 300), "{:?}", seen.get());
}

#[test]
fn landings_and_rests_are_as_frequent_as_an_arrival_says() {
    // Each is what came less what was expected, summed, and the sum of its squares.
    let misses = Cell::new([[0.0; 2]; 3]);
    for_random_rules(900, "random", |game| {
        let (rules, size) = (&game.rules, game.rules.board.size);
        let is_plain = |card: Card| !card.can_be_held() && !matches!(card, Card::PayOrDraw(_));
        if !rules.decks.iter().flatten().all(|face| is_plain(face.card)) {
            return;
        }
        let arrivals: Vec<_> = SpaceId::all(size).map(|space| Arrival::on(rules, space)).collect();
        let first = |view: &View<'_>, steps, _| view.at(view.me()).forward(steps, size).0;
        for (first, events) in moves(game, first) {
            let Arrival { landings, rests, jailed, .. } = &arrivals[first];
            let Some(&Event::Rested { space, in_jail, .. }) = events.last() else { unreachable!() };
            assert!(if in_jail { *jailed } else { rests[space] } > 0.0, "{events:#?}");
            let landed = events.iter().filter(|it| matches!(it, Event::Landed { .. })).count();
            let place: f64 = SpaceId::all(size).map(|it| rests[it] * it.index() as f64).sum();
            let now = [
                landed as f64 - landings.iter().sum::<f64>(),
                f64::from(in_jail) - jailed,
                f64::from(!in_jail) * space.index() as f64 - place,
            ];
            let add = |kind: usize, [sum, squares]: [f64; 2]| {
                [sum + now[kind], squares + now[kind].powi(2)]
            };
            misses.set(std::array::from_fn(|kind| add(kind, misses.get()[kind])));
        }
    });
    for [sum, squares] in misses.get() {
        assert!(squares > 500.0 && sum.abs() < 4.0 * squares.sqrt(), "{sum} against {squares}");
    }
}

#[test]
fn the_rent_of_landings_is_that_of_a_trip_over_every_card() {
    let owner = "players = ['A', 'B']\nturn = 'A'\nposition = [{ player = 'A', cash = 9, at = 20 }, \
        { player = 'B', cash = 9, owns = [25, 28] }]";
    let game = Classic::new(&Settings::parse("rules", owner).unwrap()).unwrap();
    let position = game.position().unwrap();
    let (chance, cards) = (SpaceId::at(22), &game.rules.decks[0]);
    let mut paid = BySpace::<f64>::default();
    for face in cards {
        let trip = position.view().trip(2, [Some(face.card), None]);
        paid[trip.to] += trip.rent.0 as f64 / cards.len() as f64;
    }
    let landings = Arrival::on(&game.rules, chance).landings;
    // Two cards of 16 charge twice $25, and one $10 a pip.
    for (property, rent) in [(25, 2.0 * 50.0 / 16.0), (28, 70.0 / 16.0)] {
        let rents = rents_of_landings(&game.rules, SpaceId::at(property), 1);
        let expected: f64 = rents.into_iter().map(|(space, rent)| landings[space] * rent).sum();
        assert_eq!((paid[SpaceId::at(property)], expected), (rent, rent));
    }
}
