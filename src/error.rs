//! The one error type.

use std::sync::Arc;

use crate::mistake::{Mistake, Remedy, message};
use crate::text::suggestion;

/// A result whose error is [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why something could not be done. The text is a complete message for a user.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting or a file is wrong.
    #[error("{}", message(.0))]
    Input(Vec<Mistake>),
    /// One argument of an experiment is wrong. The command names its flag, and a form its field.
    #[error("{name}: {problem}")]
    Argument {
        /// The argument's name, such as `precision`.
        name: &'static str,
        /// What is wrong with it.
        problem: String,
    },
    /// A user's own game or strategy failed in play.
    #[error("{0}")]
    Play(PlayError),
    /// The input was right, but the work failed: a full disk, say.
    #[error("{0}")]
    Failure(String),
    /// Whoever was reading the output has stopped.
    #[error("the output was closed")]
    ClosedPipe,
    /// Ctrl-C came before there was anything to write.
    #[error("stopped before there were any results; nothing was written")]
    Interrupted,
}

/// The error of a user's own code, such as a Python exception, unchanged.
#[derive(Debug, Clone, thiserror::Error)]
#[error(transparent)]
pub struct PlayError(pub Arc<dyn std::error::Error + Send + Sync>);

impl PartialEq for PlayError {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for PlayError {}

impl std::panic::UnwindSafe for PlayError {}

impl std::panic::RefUnwindSafe for PlayError {}

impl Error {
    /// Bad input, such as a setting of your own game.
    pub fn input(problem: impl std::fmt::Display) -> Self {
        Self::Input(vec![Mistake { problem: problem.to_string(), ..Mistake::default() }])
    }

    /// The error as data: each thing that is wrong, with its setting or its place in a file.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let (key, problem) = match self {
            Self::Input(mistakes) => return mistakes.clone(),
            Self::Argument { name, problem } => (Some((*name).to_owned()), problem.clone()),
            other => (None, other.to_string()),
        };
        let before = key.as_ref().map(|key| format!("{key}: ")).unwrap_or_default();
        vec![Mistake { key, problem, wording: [before, String::new()], ..Mistake::default() }]
    }

    /// Changes the first mistake of bad input. Any other error stays as it is.
    pub(crate) fn amended(mut self, amend: impl FnOnce(&mut Mistake)) -> Self {
        if let Self::Input(mistakes) = &mut self {
            mistakes.first_mut().map(amend);
        }
        self
    }

    /// Adds a remedy, as data and in the command's words.
    pub(crate) fn remedied(self, remedy: Remedy, words: impl std::fmt::Display) -> Self {
        self.amended(|it| it.remedy(remedy, words))
    }

    /// Adds that what was `typed` should be one of some choices.
    pub(crate) fn not_among(self, typed: &str, choices: &[&str]) -> Self {
        let remedy = Remedy::OneOf(choices.iter().map(|&it| it.to_owned()).collect());
        self.remedied(remedy, suggestion(typed, choices))
    }

    /// A failure of your own game or strategy.
    pub fn play(cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Play(PlayError(Arc::new(cause)))
    }

    pub(crate) fn argument(name: &'static str, problem: impl std::fmt::Display) -> Self {
        Self::Argument { name, problem: problem.to_string() }
    }

    /// Adds where bad input was found. Any other error stays as it is.
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Argument { name, problem } => Self::argument(name, format!("{place}: {problem}")),
            other => other.amended(|it| it.wording[0].insert_str(0, &format!("{place}: "))),
        }
    }

    /// Blames bad input on an argument. Any other error stays as it is.
    pub(crate) fn of_argument(self, name: &'static str) -> Self {
        match self {
            Self::Input(_) => Self::argument(name, self),
            other => other,
        }
    }

    /// A failure to write to `target`, or the error of this library that stopped the writing.
    pub fn writing(target: impl std::fmt::Display, cause: &std::io::Error) -> Self {
        match (cause.get_ref().and_then(|inner| inner.downcast_ref::<Self>()), cause.kind()) {
            (Some(own @ (Self::Play(_) | Self::Input(_))), _) => own.clone(),
            (_, std::io::ErrorKind::BrokenPipe) => Self::ClosedPipe,
            _ => Self::Failure(format!("cannot write {target}: {cause}")),
        }
    }
}

/// Returns an [`Error::Input`] with a formatted message, or with `"name" =>` an [`Error::Argument`].
macro_rules! refuse {
    ($argument:literal => $($message:tt)*) => {
        return Err($crate::Error::argument($argument, format!($($message)*)))
    };
    ($($message:tt)*) => {
        return Err($crate::Error::input(format!($($message)*)))
    };
}
pub(crate) use refuse;
