//! What is wrong with some input, as data. A program need never read a message to find its field.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

/// Nobody would read a longer list.
const MAX_SHOWN: usize = 30;

/// One thing that is wrong. It prints as the command's message.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The dotted key of the setting at fault, such as `board.5.price`, or the name of an argument.
    pub key: Option<String>,
    /// The file in which it was written.
    pub file: Option<String>,
    /// Its line in that file, from 1.
    pub row: Option<u64>,
    /// In a sheet, the heading of its column.
    pub column: Option<String>,
    /// What is wrong, with no word of where.
    pub problem: String,
    /// What would mend it.
    pub remedy: Option<Remedy>,
    /// What the message says before the problem, and after it.
    #[serde(skip)]
    pub(crate) wording: [String; 2],
    /// What a message says after all of its mistakes.
    #[serde(skip)]
    pub(crate) postscript: Option<String>,
}

impl Mistake {
    /// A problem with a whole file.
    pub(crate) fn of_file(file: &str, problem: impl Into<String>) -> Self {
        let wording = [format!("{file}: "), String::new()];
        Self { file: Some(file.to_owned()), problem: problem.into(), wording, ..Self::default() }
    }

    /// Adds a remedy, as data and in the command's words.
    pub(crate) fn remedy(&mut self, remedy: Remedy, words: impl fmt::Display) {
        self.remedy = Some(remedy);
        self.wording[1].insert_str(0, &format!("; {words}"));
    }
}

/// What would mend a [`Mistake`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Remedy {
    /// One of these in its place.
    OneOf(Vec<String>),
    /// A value for the setting that has this key.
    Set(String),
    /// This value for the setting that has this key.
    SetTo(String, Value),
    /// To say what these words of a sheet mean.
    Explain(Vec<UnknownWord>),
}

/// A word of a sheet, whose meaning a rules file can give.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UnknownWord {
    /// The table of the rules file in which to give it: `columns`, `kinds` or `rents`.
    pub table: &'static str,
    /// Its key in that table.
    pub word: String,
    /// What it may mean. Rents have no such list.
    pub choices: Vec<&'static str>,
    /// What it probably means.
    pub likely: Option<Value>,
    /// Some of a column's cells.
    pub cells: Option<String>,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.wording[0], self.problem, self.wording[1])
    }
}

/// Some mistakes, one to a line.
pub fn message(mistakes: &[Mistake]) -> String {
    let more = mistakes.len().checked_sub(MAX_SHOWN + 1).map(|it| format!("and {} more", it + 1));
    mistakes
        .iter()
        .take(MAX_SHOWN)
        .map(Mistake::to_string)
        .chain(more)
        .collect::<Vec<_>>()
        .join("\n")
        + &mistakes
            .iter()
            .flat_map(|it| &it.postscript)
            .map(|it| format!("\n\n{it}"))
            .collect::<String>()
}
