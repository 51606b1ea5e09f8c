//! What goes on while bots learn: a bar, and keeping the bot so far.

use indicatif::ProgressBar;

use super::console::remark;
use super::progress;
use super::signals::Signals;
use crate::bots::Bot;
use crate::experiment::{Progress, Watcher};
use crate::text::shown;

pub struct Learning<'a> {
    is_quiet: bool,
    signals: Option<&'a Signals>,
    bar: Option<ProgressBar>,
    pub latest: Option<Bot>,
}

impl<'a> Learning<'a> {
    pub fn new(is_quiet: bool, signals: Option<&'a Signals>) -> Self {
        Self { is_quiet, signals, bar: None, latest: None }
    }

    pub fn clear_the_bar(&mut self) {
        self.bar = None;
    }

    /// After a stop, saves the bot so far, and says where.
    pub fn keep(&mut self) {
        self.clear_the_bar();
        if let Some(file) = self.latest.as_ref().and_then(Bot::rescue) {
            remark(&format!("The bot so far is saved. To play with it: --set bot={}", shown(file)));
        }
    }
}

impl Watcher for Learning<'_> {
    fn progress(&mut self, progress: Progress) {
        let bar = self.bar.get_or_insert_with(|| {
            let bar = progress::bar(self.is_quiet);
            progress::start_bar(&bar, "Learning ");
            bar
        });
        bar.set_length(progress.expected.unwrap_or(progress.played));
        bar.set_position(progress.played);
    }

    fn learned(&mut self, bot: &Bot) {
        if self.latest.replace(bot.clone()).is_none() {
            self.signals.inspect(|it| it.waiting_for("the bot so far"));
        }
    }
}
