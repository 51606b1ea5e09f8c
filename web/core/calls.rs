//! What the page can ask of the library.

use serde::Deserialize;
use serde_json::{Value, json};
use simulate::experiment::{Run, Session, SlicePlayer};
use simulate::settings::as_toml;
use simulate::{Error, Result, catalogue};

use crate::answer;
use crate::ask::Ask;
use crate::opening::Opening;
use crate::own_box::OwnBox;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub enum Call {
    /// Gives the rules, or else all the mistakes in them.
    Rules { ask: Ask },
    /// Makes a box of some files.
    Open(Opening),
    /// Gives a box as a rules file, for any number of players.
    Save { ask: Ask },
    /// Gives its board as a sheet.
    Sheet { ask: Ask },
    /// Gives one game, turn by turn.
    Replay { ask: Ask, number: u64 },
    /// Answers a question that needs few games or none.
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
    FileForCommand,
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
            Call::Rules { ask } => {
                let experiment = ask.experiment()?;
                let rules = experiment.rules().map_err(|_| Error::Input(experiment.mistakes()))?;
                Ok(
                    json!({ "title": rules.title, "settings": rules.settings, "doubts": rules.doubts }),
                )
            }
            Call::Open(opening) => opening.open(),
            Call::Save { ask } => {
                let own = OwnBox::new(&catalogue::game(&ask.game)?, &ask.settings()?)?;
                Ok(json!({ "name": "our-board.toml", "text": as_toml(&ask.game, &own.settings) }))
            }
            Call::Sheet { ask } => {
                Ok(json!({ "name": "our-board.csv", "text": ask.experiment()?.board_sheet()? }))
            }
            Call::Replay { ask, number } => Ok(json!(ask.experiment()?.replay(number)?.story()?)),
            Call::Calculate { ask, metrics } => {
                let mut session = ask.experiment()?.session(1);
                while let Some(slice) = session.next_slice() {
                    session.reply(&self.player.play(&slice)?, 0.0)?;
                }
                let run = session.result().unwrap_or(Err(Error::Interrupted))?;
                Ok(answer::of_findings(&run.findings(), &metrics))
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
    let (progress, result) = (session.progress(), session.result());
    let is_empty = matches!(result, Some(Err(Error::Interrupted)));
    let is_over = is_empty || result.transpose()?.is_some();
    *data = slices.concat();
    Ok(json!({
        "lengths": slices.iter().map(Vec::len).collect::<Vec<_>>(),
        "played": progress.played, "expected": progress.expected, "isSearching": progress.is_searching,
        "isOver": is_over, "isEmpty": is_empty,
    }))
}

fn download(what: Download, ask: &Ask, run: &Run) -> Result<Value> {
    let for_command = ask.file_for_command().unwrap_or_default();
    let (name, text) = match what {
        Download::Csv => ("stats.csv", run.findings().csv()),
        Download::Report => ("report.html", run.findings().report()),
        Download::Rules => ("game.toml", ask.shown_rules()?),
        Download::FoundRules => ("fair.toml", run.findings().found_rules()?),
        Download::Command => (for_command, ask.command(run)),
        Download::FileForCommand => (for_command, ask.experiment()?.rules()?.file),
    };
    Ok(json!({ "name": name, "text": text }))
}
