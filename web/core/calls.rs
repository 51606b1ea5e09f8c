//! What the page can ask of the library.

use serde::Deserialize;
use serde_json::{Value, json};
use simulate::experiment::{Run, Session, SlicePlayer};
use simulate::{Error, Result, catalogue};

use crate::answer;
use crate::ask::{Ask, RULES_FILE};

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub enum Call {
    /// Checks the settings, and gives the rules.
    Rules { ask: Ask },
    /// Gives one game, turn by turn.
    Replay { ask: Ask, number: u64 },
    /// Answers a question that needs no games.
    Calculate { ask: Ask, metrics: Vec<String> },
    /// Begins an experiment, in place of any other. Like the next two, it gives the next slices.
    Start { ask: Ask, workers: usize },
    /// Takes the reply in the data.
    Reply { seconds: f64 },
    /// Ends the experiment with the games so far.
    Stop,
    /// Plays the slice in the data, and gives the reply there.
    Play,
    /// Gives the answer so far, if there is one yet.
    Answer { metrics: Vec<String> },
    /// Gives the finished experiment in some form.
    Take { what: Download },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Download {
    Csv,
    Report,
    Rules,
    FoundRules,
    Command,
}

pub struct State {
    player: SlicePlayer,
    experiment: Option<(Ask, Session)>,
}

impl Default for State {
    fn default() -> Self {
        Self { player: SlicePlayer::new(catalogue::games()), experiment: None }
    }
}

impl State {
    pub fn answer(&mut self, call: Call, data: &mut Vec<u8>) -> Result<Value> {
        let given = std::mem::take(data);
        match call {
            Call::Rules { ask } => Ok(json!(ask.experiment()?.rules()?)),
            Call::Replay { ask, number } => answer::of_a_game(&ask.experiment()?.replay(number)?),
            Call::Calculate { ask, metrics } => {
                Ok(answer::of_findings(&ask.experiment()?.run()?, &metrics))
            }
            Call::Start { ask, workers } => {
                let session = ask.experiment()?.session(workers);
                slices(&mut self.experiment.insert((ask, session)).1, data)
            }
            Call::Reply { seconds } => {
                self.session()?.reply(&given, seconds)?;
                slices(self.session()?, data)
            }
            Call::Stop => {
                self.session()?.stop();
                slices(self.session()?, data)
            }
            Call::Play => {
                *data = self.player.play(&given)?;
                Ok(Value::Null)
            }
            Call::Answer { metrics } => {
                let session = self.session()?;
                let run = session.result().transpose()?.or_else(|| session.so_far());
                Ok(run.map_or(Value::Null, |run| answer::of_findings(&run.findings(), &metrics)))
            }
            Call::Take { what } => {
                let run = self.session()?.result().unwrap_or(Err(Error::Interrupted))?;
                download(what, &self.experiment.as_ref().expect("it has a session").0, &run)
            }
        }
    }

    fn session(&mut self) -> Result<&mut Session> {
        let session = self.experiment.as_mut().map(|(_, session)| session);
        session.ok_or(Error::input("nothing has been started".to_owned()))
    }
}

/// Puts the slices that are ready in the data, and gives their lengths and how far play has come.
fn slices(session: &mut Session, data: &mut Vec<u8>) -> Result<Value> {
    let slices: Vec<Vec<u8>> = std::iter::from_fn(|| session.next_slice()).collect();
    let (progress, is_over) = (session.progress(), session.result().transpose()?.is_some());
    *data = slices.concat();
    Ok(json!({
        "lengths": slices.iter().map(Vec::len).collect::<Vec<_>>(),
        "played": progress.played, "expected": progress.expected, "isOver": is_over,
    }))
}

fn download(what: Download, ask: &Ask, run: &Run) -> Result<Value> {
    let (name, text) = match what {
        Download::Csv => ("stats.csv", run.findings().csv()),
        Download::Report => ("report.html", run.findings().report()),
        Download::Rules => (RULES_FILE, ask.experiment()?.rules()?.file),
        Download::FoundRules => ("fair.toml", run.findings().found_rules()?),
        Download::Command => {
            let (text, needs_file) = ask.command(run.games());
            (if needs_file { RULES_FILE } else { "" }, text)
        }
    };
    Ok(json!({ "name": name, "text": text }))
}
