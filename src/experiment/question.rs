//! What an experiment needs of the question that it asks. Each folder of `questions` has one.

use std::any::Any;
use std::pin::Pin;
use std::sync::Arc;

use maud::Markup;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Blocks, Finding, Findings, Planner, PlayOptions, Scenario, WidestMargin};
use crate::{Error, Result, Results, Tally};

/// Planning is a future, because a search may have to wait for games that a caller's workers play.
pub type Planning<'a> = Pin<Box<dyn Future<Output = Result<Planned>> + 'a>>;

/// What planning gives: the question with whatever its search found, and the scenarios.
pub struct Planned {
    pub question: Arc<dyn Question>,
    /// The settings of which each scenario has a value.
    pub varied: Vec<String>,
    pub scenarios: Vec<Scenario>,
}

impl Planned {
    pub fn new(question: impl Question, (varied, scenarios): (Vec<String>, Vec<Scenario>)) -> Self {
        Self { question: Arc::new(question), varied, scenarios }
    }
}

/// A question's options and, once it has been planned, whatever its search found.
pub trait Question: Stored + Any + Send + Sync {
    /// The question's name in a saved run and in a request.
    fn name(&self) -> &'static str;

    /// Checks the options, and gives the scenarios to play.
    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a>;

    /// Whether no options were given, so that a resumed run may keep those of its file.
    fn is_blank(&self) -> bool {
        false
    }

    /// Whether the question fits these scenarios. In a damaged file it might not.
    fn fits(&self, _scenarios: &[Scenario]) -> bool {
        true
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions::USUAL
    }

    fn results(&self, scenario: &Scenario, tally: Tally) -> Results {
        scenario.game.results(tally)
    }

    /// What a precision is about, and how precise that is so far.
    fn widest_margin(&self, findings: &Findings) -> WidestMargin {
        findings.widest_margin_of_scenarios()
    }

    /// The rows of the tidy table.
    fn blocks<'a>(&'a self, findings: &'a Findings) -> Blocks<'a> {
        findings.scenario_blocks()
    }

    /// The question in words, at the head of the report.
    fn heading(&self, findings: &Findings) -> String;

    /// The findings with which the summary and the report begin, the largest first.
    fn answers(&self, findings: &Findings) -> Vec<Finding>;

    /// The tables of the summary.
    fn summary(&self, findings: &Findings) -> Vec<String>;

    /// The charts of the report.
    fn report(&self, findings: &Findings) -> Markup;

    /// A rules file that plays what its search found, and needs no other file.
    fn rules_file(&self, _findings: &Findings) -> Result<String> {
        Err(Error::input(format!(
            "{} searches for no settings, so it has no rules to write",
            self.name()
        )))
    }

    /// What a program may want besides the table, such as the settings that a search found.
    fn details(&self, _findings: &Findings) -> Value {
        Value::Null
    }
}

/// A question as JSON, which is how a saved run keeps it and how a request gives it.
pub trait Stored {
    fn to_json(&self) -> Value;

    /// Makes a question of the same kind from JSON.
    fn with_json(&self, json: Value) -> Result<Arc<dyn Question>>;
}

impl<Q: Question + Serialize + DeserializeOwned> Stored for Q {
    fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("a question is plain data")
    }

    fn with_json(&self, json: Value) -> Result<Arc<dyn Question>> {
        Ok(Arc::new(Q::deserialize(json).map_err(|why| Error::input(why.to_string()))?))
    }
}
