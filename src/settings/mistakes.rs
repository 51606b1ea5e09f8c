//! Several errors in one message, so that one run shows everything that needs correcting.

use crate::{Error, Result};

#[derive(Debug, Default)]
pub struct Mistakes(Vec<Error>);

impl Mistakes {
    /// Keeps an error for later, so that reading can go on.
    pub fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    pub fn add(&mut self, error: Error) {
        self.0.push(error);
    }

    /// Puts some errors before all the others.
    pub fn prepend(&mut self, errors: Vec<Error>) {
        self.0.splice(..0, errors);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Fails with all the errors, one to a line, if there are any.
    pub fn check(self) -> Result<()> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(Error::Input(self.0.iter().flat_map(Error::mistakes).collect()))
        }
    }
}

impl Extend<Error> for Mistakes {
    fn extend<I: IntoIterator<Item = Error>>(&mut self, errors: I) {
        self.0.extend(errors);
    }
}
