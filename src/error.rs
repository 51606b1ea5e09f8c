//! The one error type.

/// A result whose error is [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why something could not be done. The text is a complete message for a user.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting, flag or file is wrong.
    #[error("{0}")]
    Input(String),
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

impl Error {
    /// A failure to write to `target`.
    pub(crate) fn writing(target: impl std::fmt::Display, cause: &std::io::Error) -> Self {
        match cause.kind() {
            std::io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failure(format!("cannot write {target}: {cause}")),
        }
    }
}

/// Returns an [`Error::Input`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error::Input(format!($($message)*)))
    };
}
pub(crate) use refuse;
