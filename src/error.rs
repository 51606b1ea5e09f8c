//! The one error type.

use std::sync::Arc;

/// A result whose error is [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why something could not be done. The text is a complete message for a user.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting or a file is wrong.
    #[error("{0}")]
    Input(String),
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
            Self::Input(problem) => Self::Input(format!("{place}: {problem}")),
            Self::Argument { name, problem } => Self::argument(name, format!("{place}: {problem}")),
            other => other,
        }
    }

    /// Blames bad input on an argument. Any other error stays as it is.
    pub(crate) fn of_argument(self, name: &'static str) -> Self {
        match self {
            Self::Input(problem) => Self::Argument { name, problem },
            other => other,
        }
    }

    /// A failure to write to `target`, or the error of this library that stopped the writing.
    pub fn writing(target: impl std::fmt::Display, cause: &std::io::Error) -> Self {
        match (cause.get_ref().and_then(|inner| inner.downcast_ref::<Self>()), cause.kind()) {
            (Some(own @ Self::Play(_)), _) => own.clone(),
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
        return Err($crate::Error::Input(format!($($message)*)))
    };
}
pub(crate) use refuse;
