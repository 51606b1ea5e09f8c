use simulate::games::monopoly::Monopoly;
use simulate::{Game, Luck, Stream};

use crate::support::assert_checked_in;

#[test]
fn the_stream_never_changes() {
    let sample = |(seed, number)| {
        let mut stream = Stream::new(seed, number);
        let starter = stream.starter(3).number();
        let dice = [6; 12].map(|sides| stream.roll(sides));
        let draws = [1, 20, 256, 257, 1_000_000].map(|bound| stream.below(bound));
        let choices = [2, 5, 16].map(|options| stream.choose(options));
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        stream.shuffle(&mut items, 8);
        format!("{seed} {number}: {starter} {dice:?} {draws:?} {choices:?} {items:?}\n")
    };
    let samples = [(0, 0), (1, 0), (1, 1), (u64::MAX, 1 << 40)].map(sample);
    assert_checked_in("tests/playthroughs/stream.txt", &samples.concat());
}

#[test]
fn a_choice_does_not_shift_the_dice() {
    let (mut plain, mut choosy) = (Stream::new(5, 6), Stream::new(5, 6));
    for _ in 0..100 {
        choosy.choose(7);
        assert_eq!(plain.roll(6), choosy.roll(6));
    }
}

#[test]
fn every_order_of_a_shuffle_is_equally_likely() {
    let mut orders = std::collections::HashMap::new();
    for number in 0..120_000 {
        let mut items = [0, 1, 2, 3, 4];
        Stream::new(1, number).shuffle(&mut items, 5);
        *orders.entry(items).or_insert(0.0) += 1.0;
    }
    let chi_square: f64 =
        orders.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum();
    assert_eq!(orders.len(), 120);
    assert!((chi_square - 119.0).abs() < 4.0 * 238_f64.sqrt(), "{chi_square}");
}

#[test]
fn neighbouring_games_and_seeds_are_uncorrelated() {
    const GAMES: u64 = 100_000;
    let game = Monopoly::default();
    let length = |seed, number| f64::from(game.replay(seed, number, &mut ()).length);
    let first_die = |seed, number| f64::from(Stream::new(seed, number).roll(6));
    for figure in [&length as &dyn Fn(u64, u64) -> f64, &first_die] {
        let series = |at: fn(u64) -> (u64, u64)| {
            let values: Vec<f64> =
                (0..GAMES).map(at).map(|(seed, number)| figure(seed, number)).collect();
            let mean = values.iter().sum::<f64>() / GAMES as f64;
            values.iter().map(|value| value - mean).collect::<Vec<_>>()
        };
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let (games, next_seed, seeds) =
            (series(|i| (1, i)), series(|i| (2, i)), series(|i| (i, 0)));
        let pairs = [
            (&games[..], &games[1..]),
            (&games, &games[64..]),
            (&games, &next_seed),
            (&games[1..], &next_seed),
            (&seeds, &seeds[1..]),
        ];
        for (a, b) in pairs {
            let correlation = dot(a, b) / (dot(a, a) * dot(b, b)).sqrt();
            assert!(correlation.abs() < 4.0 / (GAMES as f64).sqrt(), "{correlation}");
        }
    }
}

#[test]
fn two_dice_show_every_pair_equally_often() {
    let (mut luck, mut counts) = (Stream::new(1, 0), [[0_i32; 6]; 6]);
    for _ in 0..360_000 {
        let [first, second] = luck.roll_two(6).map(usize::from);
        counts[first - 1][second - 1] += 1;
    }
    assert!(counts.as_flattened().iter().all(|count| (count - 10_000).abs() < 400), "{counts:?}");
}
