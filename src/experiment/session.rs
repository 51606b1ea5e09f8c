//! An experiment whose games the caller's own workers play, a slice at a time.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::slice::{Task, from_bytes, to_bytes};
use super::workers::{Mailbox, Workers, advance};
use super::{Experiment, Progress, Run, Watcher};
use crate::Result;

/// An experiment under way that starts no thread and reads no clock, so that it works in a browser.
///
/// It hands out slices of games as bytes. Any [`SlicePlayer`](super::SlicePlayer) may play them, in
/// any order, and the result is that of [`Experiment::play`], searches and all.
///
/// ```
/// use simulate::experiment::{Experiment, SlicePlayer};
/// use simulate::{Settings, catalogue};
///
/// let experiment = Experiment::new(catalogue::game("monopoly")?, Settings::new()).games(999).seed(1);
/// let (mut session, mut player) = (experiment.session(1), SlicePlayer::new(catalogue::games()));
/// while let Some(slice) = session.next_slice() {
///     session.reply(&player.play(&slice)?, 0.01)?;
/// }
/// let run = session.result().expect("no slice is out")?;
/// assert_eq!(run.findings().table(), experiment.run()?.table());
/// # Ok::<(), simulate::Error>(())
/// ```
pub struct Session {
    work: Pin<Box<dyn Future<Output = Result<Run>>>>,
    result: Option<Result<Run>>,
    mailbox: Rc<RefCell<Mailbox>>,
    latest: Latest,
    stop: Arc<AtomicBool>,
}

/// What the watcher of a session was last told.
#[derive(Clone, Default)]
struct Latest(Rc<RefCell<(Progress, Option<Run>)>>);

impl Watcher for Latest {
    fn progress(&mut self, progress: Progress) {
        self.0.borrow_mut().0 = progress;
    }

    fn in_step(&mut self, run: &Run) -> Result<()> {
        self.0.borrow_mut().1 = Some(run.clone());
        Ok(())
    }
}

impl Experiment {
    /// Begins a [`Session`] that keeps this many workers busy.
    pub fn session(&self, workers: usize) -> Session {
        let mailbox = Rc::new(RefCell::new(Mailbox::default()));
        mailbox.borrow_mut().workers = workers.max(1);
        let stop = Arc::<AtomicBool>::default();
        let workers = Workers::of_the_caller(mailbox.clone(), stop.clone());
        let latest = Latest::default();
        let (experiment, mut watcher) = (self.clone(), latest.clone());
        let work = Box::pin(async move { experiment.play_with(&workers, &mut watcher).await });
        let mut session = Session { work, result: None, mailbox, latest, stop };
        session.advance();
        session
    }
}

impl Session {
    fn advance(&mut self) {
        if self.result.is_none() {
            self.result = advance(self.work.as_mut());
        }
    }

    /// The next slice to play. There is none once the session is over, or while it waits for
    /// replies.
    pub fn next_slice(&mut self) -> Option<Vec<u8>> {
        self.mailbox.borrow_mut().slices.pop_front().map(|slice| to_bytes(&Task::Slice(slice)))
    }

    /// Takes the reply to a slice. The `seconds` that it took size the later slices.
    pub fn reply(&mut self, reply: &[u8], seconds: f64) -> Result<()> {
        let took = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        self.mailbox.borrow_mut().replies.push_back((from_bytes(reply)?, took));
        self.advance();
        Ok(())
    }

    /// Ends the session with the games so far. A search that is stopped still hands out a few
    /// slices, to confirm its best result.
    pub fn stop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.advance();
    }

    /// How far play has come.
    pub fn progress(&self) -> Progress {
        self.latest.0.borrow().0
    }

    /// The games so far, once any search is over.
    pub fn so_far(&self) -> Option<Run> {
        self.latest.0.borrow().1.clone()
    }

    /// The run, once it is over.
    pub fn result(&self) -> Option<Result<Run>> {
        self.result.clone()
    }
}
