//! Some files that were opened, as a box.

use serde::Deserialize;
use serde_json::{Value, json};
use simulate::any_game::GameKind;
use simulate::experiment::Experiment;
use simulate::settings::as_toml;
use simulate::{Error, Mistake, Result, Settings, catalogue};

use crate::ask::{Ask, Files, Object, Source, read};
use crate::own_box::OwnBox;

/// A sheet of fewer lines only changes some spaces, so it cannot be for another game.
const LINES_OF_A_BOARD: usize = 12;
/// The files that are made for a sheet. Nobody sees their names.
const EXPLANATIONS: &str = "(explanations).toml";
const BOX: &str = "(box).toml";

#[derive(Deserialize)]
pub struct Opening {
    /// The rules file, or else the sheet.
    name: String,
    files: Files,
    /// What a rules file would say of the sheet, such as `columns`.
    explanations: Object,
    /// The box on the table. A sheet changes that one, unless it names another.
    shown: Ask,
}

impl Opening {
    pub fn open(&self) -> Result<Value> {
        let mut games = [catalogue::game("monopoly")?, catalogue::game("classic")?];
        games.sort_by_key(|game| game.name() != self.shown.game);
        let alone = read(&self.name, &self.files).unwrap_or_default();
        let is_a_board = self.files.values().any(|it| it.matches('\n').count() >= LINES_OF_A_BOARD);
        let outcome = match games.iter().find(|game| game.is_named_in(&alone)) {
            Some(named) => self.open_as(named, false),
            None => self.open_as(&games[0], true).or_else(|first| {
                if self.is_a_sheet() && !is_a_board {
                    return Err(first);
                }
                let faults = |error: &Error| error.mistakes().len();
                self.open_as(&games[1], false)
                    .map_err(|it| if faults(&it) < faults(&first) { it } else { first })
            }),
        };
        outcome.map_err(|why| Error::Input(why.mistakes().into_iter().map(unplaced).collect()))
    }

    fn is_a_sheet(&self) -> bool {
        !self.name.to_lowercase().ends_with(".toml")
    }

    fn open_as(&self, game: &GameKind, is_over_the_box: bool) -> Result<Value> {
        let settings = match self.is_a_sheet() {
            true => self.sheet(game, is_over_the_box)?,
            false => read(&self.name, &self.files)?,
        };
        let mut rules = Experiment::new(game.clone(), settings.clone()).rules()?;
        rules.doubts.retain(|it| it.file.as_ref().is_some_and(|it| self.files.contains_key(it)));
        let OwnBox { settings, table } = OwnBox::new(game, &settings)?;
        Ok(json!({
            "game": game.name(), "settings": settings, "table": table, "doubts": rules.doubts,
            "changesTheBox": self.is_a_sheet() && is_over_the_box,
        }))
    }

    fn sheet(&self, game: &GameKind, is_over_the_box: bool) -> Result<Settings> {
        let (mut files, mut file) = (self.files.clone(), self.explanations.clone());
        let mut add = |name: &str, settings: &Object| {
            files.insert(
                name.to_owned(),
                as_toml(game.name(), settings).bytes().map(char::from).collect(),
            )
        };
        file.insert("board".to_owned(), self.name.clone().into());
        match &self.shown.rules {
            _ if !is_over_the_box => {}
            Source::Preset(name) if self.shown.changes().next().is_none() => {
                file.insert("base".to_owned(), name.clone().into());
            }
            _ => {
                add(BOX, &OwnBox::new(game, &self.shown.settings()?)?.settings);
                file.insert("base".to_owned(), BOX.into());
            }
        }
        add(EXPLANATIONS, &file);
        read(EXPLANATIONS, &files)
    }
}

/// A mistake, with no word of a file that was made here.
fn unplaced(mut mistake: Mistake) -> Mistake {
    if mistake.file.as_deref().is_some_and(|it| [EXPLANATIONS, BOX].contains(&it)) {
        (mistake.file, mistake.row) = (None, None);
    }
    mistake
}
