//! An experiment as JSON, which is how Python and the page ask for one.

use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value;

use crate::any_game::{Engine, GameKind};
use crate::experiment::{Budget, Experiment, Shard, Within};
use crate::settings::FullSettings;
use crate::{Error, Result, Settings, questions};

/// The arguments of an [`Experiment`]. Each field is optional, and is named after its method.
///
/// ```
/// use simulate::{Request, Settings, catalogue};
///
/// let json = r#"{ "question": "compare", "options": { "variants": [{ "salary": 3 }] }, "games": 999 }"#;
/// let experiment = Request::parse(json)?.experiment(catalogue::game("monopoly")?, Settings::new())?;
/// assert_eq!(experiment.run()?.names().collect::<Vec<_>>(), ["base", "salary=3"]);
/// # Ok::<(), simulate::Error>(())
/// ```
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    /// Changes to the rules.
    settings: FullSettings,
    question: Option<String>,
    /// The question's own options.
    options: FullSettings,
    games: Option<u64>,
    precision: Option<f64>,
    length_precision: Option<f64>,
    seed: Option<u64>,
    threads: Option<usize>,
    engine: Engine,
    timeline: bool,
    within: Option<String>,
    budget: Option<String>,
    encoding: Option<String>,
    shard: Option<(u64, u64)>,
    resume: Option<PathBuf>,
}

impl Request {
    /// Reads a request from JSON.
    pub fn parse(json: &str) -> Result<Self> {
        serde_json::from_str(json).map_err(|why| Error::input(why.to_string()))
    }

    /// The experiment that this request asks for. Its settings are changes to `rules`.
    pub fn experiment(self, kind: GameKind, rules: Settings) -> Result<Experiment> {
        let within = self.within.map(|text| text.parse::<Within>()).transpose();
        let budget = self.budget.map(|text| text.parse::<Budget>()).transpose();
        let mut experiment = Experiment::new(kind, rules.with_all(self.settings))
            .within(within.map_err(|why| why.of_argument("within"))?)
            .budget(budget.map_err(|why| why.of_argument("budget"))?)
            .timeline(self.timeline)
            .encoding(self.encoding)
            .games(self.games)
            .precision(self.precision)
            .seed(self.seed)
            .threads(self.threads)
            .engine(self.engine);
        if let Some(name) = self.question {
            experiment.question = questions::named(&name, Value::Object(self.options))?;
        }
        if let Some(turns) = self.length_precision {
            experiment = experiment.length_precision(turns);
        }
        experiment.shard = self.shard.map(|(number, of)| Shard { number, of });
        experiment.resume = self.resume;
        Ok(experiment)
    }
}
