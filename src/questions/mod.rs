//! A folder for each question: its options and checks, its scenarios, its sentences and its charts.

pub mod advice;
pub(crate) mod balance;
mod chain;
mod choices;
pub(crate) mod compare;
mod effects;
mod exact;
mod merit;
pub(crate) mod run;
mod saved_runs;
mod search;
mod sensitivity;
mod skill;
pub(crate) mod sweep;
pub(crate) mod tournament;
mod tune;

use std::sync::Arc;

use crate::error::refuse;
use crate::experiment::Question;
use crate::text::{excerpt, suggestion};

/// One question of each kind. A line here lets a question be saved, and asked by name.
fn all() -> Vec<Arc<dyn Question>> {
    vec![
        Arc::new(run::PlainRun::default()),
        Arc::new(compare::Compare::default()),
        Arc::new(sweep::Sweep::default()),
        Arc::new(balance::Balance::default()),
        Arc::new(tournament::Tournament::default()),
        Arc::new(sensitivity::Sensitivity::default()),
        Arc::new(tune::Tune::default()),
        Arc::new(skill::Skill::default()),
        Arc::new(choices::Choices::default()),
        Arc::new(chain::Chain::default()),
        Arc::new(exact::Exact::default()),
        Arc::new(advice::Advice::default()),
    ]
}

/// The question of this name, with these options.
pub(crate) fn named(name: &str, options: serde_json::Value) -> crate::Result<Arc<dyn Question>> {
    let names: Vec<&str> = all().iter().map(|question| question.name()).collect();
    match all().iter().find(|question| question.name() == name) {
        Some(question) => question.with_json(options),
        None => refuse!("there is no question \"{}\"; {}", excerpt(name), suggestion(name, &names)),
    }
}
