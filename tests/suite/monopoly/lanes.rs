//! A change to Junior's rules must reach both engines. The lane engine's own tests go further, to
//! the edges of a lane and every instruction set.

use proptest::prelude::*;
use simulate::any_game::Engine;
use simulate::catalogue;
use simulate::experiment::Experiment;

use super::random_rules::{Range, rules};
use crate::support::{cases, toml};

const FIT_IN_LANES: Range = Range {
    players: 8,
    spaces: 28,
    money: 6,
    strategies: &["nearest", "greedy", "random"],
    decks: &["random", "cycle"],
};

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn both_engines_give_the_same_rows_and_timeline(rules in rules(FIT_IN_LANES), seed: u64, handicap in 0..3) {
        let on = |engine| {
            let settings = toml(&rules).set("max_turns", 200).set("handicap.2", 7 * handicap);
            let experiment = Experiment::new(catalogue::game("monopoly").unwrap(), settings);
            experiment.engine(engine).games(200).seed(seed).threads(1)
        };
        let rows = on(Engine::Lanes).per_game();
        prop_assume!(!rows.as_ref().is_err_and(|why| why.to_string().contains(": it takes ")));
        prop_assert_eq!(rows.unwrap(), on(Engine::Reference).per_game().unwrap());
        let table = |engine| on(engine).timeline(true).run().unwrap().csv();
        prop_assert_eq!(table(Engine::Lanes), table(Engine::Reference));
    }
}
