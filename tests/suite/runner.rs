use simulate::games::higher_card::{Event, HigherCard};
use simulate::{Error, Merge, Observer, Runner};

#[derive(Default)]
struct Numbers(Vec<u64>, f64);

impl Observer<Event> for Numbers {
    fn observe(&mut self, _: &Event) {}

    fn game_started(&mut self, number: u64) {
        assert!(number != 50_000, "the observer fails");
        self.0.push(number);
        self.1 += 1.0 / (number + 1) as f64;
    }
}

impl Merge for Numbers {
    fn merge(&mut self, later: Self) {
        self.0.extend(later.0);
        self.1 += later.1;
    }
}

#[test]
fn an_observer_sees_every_game_once_in_order_and_even_its_floats_agree() {
    let watch = |threads| {
        Runner::new(1)
            .threads(threads)
            .observe(&HigherCard::default(), 30_001, Numbers::default)
            .unwrap()
    };
    let (one, five) = (watch(1), watch(5));
    assert!(five.0.iter().copied().eq(0..30_001));
    assert_eq!(one.1.to_bits(), five.1.to_bits());
}

#[test]
#[should_panic(expected = "the observer fails")]
fn an_observers_panic_reaches_the_caller() {
    Runner::new(1).observe(&HigherCard::default(), 60_000, Numbers::default).unwrap();
}

#[test]
fn no_games_or_no_threads_is_an_error() {
    assert!(matches!(Runner::new(1).run(&HigherCard::default(), 0), Err(Error::Input(_))));
    assert!(matches!(
        Runner::new(1).threads(0).run(&HigherCard::default(), 1),
        Err(Error::Input(_))
    ));
}

#[test]
fn runs_inside_a_callers_own_rayon_loop_do_not_pile_up_on_one_stack() {
    use rayon::prelude::*;

    thread_local!(static IS_RUNNING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    let game = simulate::games::higher_card::HigherCard::default();
    (0..3_000_u64).into_par_iter().for_each(|seed| {
        assert!(!IS_RUNNING.replace(true), "one run began inside another");
        Runner::new(seed).threads(1).run(&game, 1).unwrap();
        IS_RUNNING.set(false);
    });
}
