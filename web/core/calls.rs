//! What the page can ask of the library.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use simulate::experiment::{Run, Session, SlicePlayer};
use simulate::{Error, Request, Result, Settings, catalogue};

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub enum Call {
    /// Begins an experiment. `rules` is a preset, or one of the `files`.
    Start {
        game: String,
        rules: Option<String>,
        #[serde(default)]
        files: BTreeMap<String, String>,
        request: Box<Request>,
        workers: usize,
    },
    /// Gives whether there is a slice to play, and that as the data.
    NextSlice,
    /// Plays the slice in the data, and gives the reply there.
    Play,
    /// Takes the reply in the data, and gives whether the experiment is over.
    Reply {
        seconds: f64,
    },
    /// Gives the saved run as the data.
    Save,
    /// Joins the saved runs that lie one after another in the data.
    Join {
        lengths: Vec<usize>,
    },
    Summary,
    Csv,
    Report,
}

pub struct State {
    player: SlicePlayer,
    session: Option<Session>,
    joined: Option<Run>,
}

impl Default for State {
    fn default() -> Self {
        Self { player: SlicePlayer::new(catalogue::games()), session: None, joined: None }
    }
}

impl State {
    pub fn answer(&mut self, call: Call, data: &mut Vec<u8>) -> Result<Value> {
        let given = std::mem::take(data);
        match call {
            Call::Start { game, rules, files, request, workers } => {
                let rules = match rules {
                    Some(name) if files.contains_key(&name) => Settings::from_files(&name, files)?,
                    name => name.map_or(Settings::new(), |name| Settings::preset(&name)),
                };
                let experiment = request.experiment(catalogue::game(&game)?, rules)?;
                (self.session, self.joined) = (Some(experiment.session(workers)), None);
            }
            Call::NextSlice => {
                *data = self.session()?.next_slice().unwrap_or_default();
                return Ok(json!(!data.is_empty()));
            }
            Call::Play => *data = self.player.play(&given)?,
            Call::Reply { seconds } => {
                self.session()?.reply(&given, seconds)?;
                return Ok(json!(self.session()?.result().is_some()));
            }
            Call::Save => *data = self.run()?.to_bytes(),
            Call::Join { lengths } => {
                let mut rest = &given[..];
                let part = |(index, length): (usize, usize)| {
                    let bytes = rest.split_off(..length).unwrap_or_default();
                    (format!("part {}", index + 1), Run::from_bytes(bytes, &catalogue::games()))
                };
                self.joined = Some(Run::join_parts(lengths.into_iter().enumerate().map(part))?);
            }
            Call::Summary => return Ok(json!(self.run()?.findings().summary())),
            Call::Csv => return Ok(json!(self.run()?.findings().csv())),
            Call::Report => return Ok(json!(self.run()?.findings().report())),
        }
        Ok(Value::Null)
    }

    fn session(&mut self) -> Result<&mut Session> {
        self.session.as_mut().ok_or(Error::Input("nothing has been started".to_owned()))
    }

    fn run(&mut self) -> Result<Run> {
        match self.joined.clone() {
            Some(run) => Ok(run),
            None => self.session()?.result().unwrap_or(Err(Error::Interrupted)),
        }
    }
}
