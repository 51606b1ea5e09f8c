//! Writing a command's outputs. If one fails, or its reader has gone, the others are still written.

use std::io::{self, Write};
use std::time::Instant;

use super::checkpoint::Checkpoint;
use super::console::{print, remark, warn};
use super::invocation::CommandLine;
use super::output_flags::{Content, OutputFiles, OutputFlags};
use super::signals::Signals;
use super::{Program, meta};
use crate::experiment::{Findings, Run};
use crate::output::csv_table;
use crate::output::destination::{Destination, Draft};
use crate::output::sheets;
use crate::stats::MIN_GAMES;
use crate::text::{counted, listed, shown};
use crate::{Error, Result};

pub struct Outputs<'a> {
    // This is dropped before `files`, so that its drafts have left a new folder when that is
    // removed.
    streams: Vec<(Content, Result<Draft>)>,
    pub files: OutputFiles,
    program: &'a Program,
    flags: &'a OutputFlags,
    pub signals: &'a Signals,
    written: Vec<(Content, Destination)>,
    failures: Vec<String>,
    /// The earlier files that a stopped run has left as they were.
    kept: Vec<String>,
}

impl<'a> Outputs<'a> {
    pub fn new(
        program: &'a Program,
        flags: &'a OutputFlags,
        files: OutputFiles,
        signals: &'a Signals,
    ) -> Self {
        Self {
            streams: Vec::new(),
            files,
            program,
            flags,
            signals,
            written: Vec::new(),
            failures: Vec::new(),
            kept: Vec::new(),
        }
    }

    /// Writes every output of a run, and then shows the summary with `speed` as its last line.
    pub fn write_all(
        mut self,
        run: &Run,
        checkpoint: Option<Checkpoint>,
        started: Instant,
        speed: &str,
    ) -> Result<()> {
        // A game may have opened a file for the first time since play began.
        self.files.outputs.retain(|(_, to)| {
            let refusal = to.check_it_spares(&run.plan).err();
            refusal.inspect(|why| self.failures.push(why.to_string())).is_none()
        });
        self.write_tallies(run, checkpoint);
        let findings = CommandLine::findings(self.program, run);
        self.write_findings(&findings, started.elapsed().as_secs_f64());
        self.finish(&(findings.summary() + speed))
    }

    /// Saves the games of a run that has failed, and says where. A few are not worth a file.
    pub fn keep(&mut self, run: &Run, checkpoint: Option<Checkpoint>) -> Option<String> {
        self.write_tallies(run, checkpoint);
        let saved = self.written.first().map(|(_, file)| file.to_string());
        let saved =
            saved.or_else(|| (run.games() >= MIN_GAMES).then(|| run.rescue())?.map(shown))?;
        Some(self.where_saved(&format!("The {} so far are", counted(run.games(), "game")), &saved))
    }

    fn where_saved(&self, subject: &str, file: &str) -> String {
        let program = self.program.name;
        format!(
            "{subject} saved in {file}, from which `{program} merge` writes the tables and the report."
        )
    }

    fn open(&self, content: Content, destination: &Destination) -> Result<Draft> {
        self.signals.waiting_for(format!("the write to {destination}"));
        let mut draft = destination.open()?;
        if self.flags.bom && content.is_a_table() {
            draft.write(|out| out.write_all("\u{feff}".as_bytes()))?;
        }
        Ok(draft)
    }

    /// Whether these rows are asked for, and can still be written.
    pub fn wants(&self, content: Content) -> bool {
        self.files.has(content)
            && !self.streams.iter().any(|(it, draft)| *it == content && draft.is_err())
    }

    fn take_stream(&mut self, content: Content) -> Option<Result<Draft>> {
        Some(self.streams.remove(self.streams.iter().position(|(it, _)| *it == content)?).1)
    }

    /// Appends rows of games, turns or events. A failure is an error only if no other output is left.
    pub fn stream(
        &mut self,
        content: Content,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let Some(destination) = self.files.place_of(content).cloned() else { return Ok(()) };
        let draft = self.take_stream(content).unwrap_or_else(|| self.open(content, &destination));
        self.signals.waiting_for(format!("the write to {destination}"));
        let draft = draft.and_then(|mut draft| draft.write(write).map(|()| draft));
        self.signals.waiting_for("the games in play");
        let failure = draft.as_ref().err().cloned();
        self.streams.push((content, draft));
        let is_left =
            self.files.outputs.iter().any(|&(it, _)| it != Content::Meta && self.wants(it));
        failure.filter(|_| !is_left).map_or(Ok(()), Err)
    }

    /// The run is saved first, even before the estimates are made, since all else can be made from
    /// it.
    ///
    /// A run that was stopped goes where its checkpoints did, and so replaces no other run.
    fn write_tallies(&mut self, run: &Run, checkpoint: Option<Checkpoint>) {
        let beside = checkpoint.as_ref().and_then(Checkpoint::file_beside);
        let is_diverted = beside.is_some() && !run.is_complete();
        for (content, to) in &mut self.files.outputs {
            if let Some(beside) = beside.filter(|_| is_diverted && *content == Content::Tallies) {
                self.kept.push(std::mem::replace(to, beside.clone()).to_string());
            }
        }
        self.publish(|content| content == Content::Tallies, |_, out| run.write(out));
        if let Some(path) = beside.and_then(Destination::real_path)
            && !is_diverted
            && self.has_written(Content::Tallies)
        {
            std::fs::remove_file(path).ok();
        }
        self.signals.waiting_for("the estimates");
    }

    /// Writes all but the tallies.
    fn write_findings(&mut self, findings: &Findings, seconds: f64) {
        let program = self.program;
        if !findings.is_complete() {
            self.kept.extend(self.files.divert_to_partial(|content| content != Content::Tallies));
        }
        self.publish(
            |content| content != Content::Tallies,
            |content, out| match content {
                Content::Tidy => findings.write_tidy(out),
                Content::Wide(wide) => {
                    csv_table::write(out, findings.blocks().map(|it| wide.table(findings, &it)))
                }
                Content::Meta => meta::write(out, program, findings, seconds),
                Content::Verdicts => csv_table::write(out, [findings.verdicts()]),
                Content::Rules => {
                    out.write_all(findings.found_rules().map_err(io::Error::other)?.as_bytes())
                }
                Content::Sheet => {
                    let (sheet, lacking) = findings.found_sheet().map_err(io::Error::other)?;
                    sheets::doubt_about(&lacking).inspect(|it| super::console::warn(it));
                    out.write_all(sheet.as_bytes())
                }
                Content::Report => out.write_all(findings.report().as_bytes()),
                Content::Tallies | Content::PerGame | Content::PerTurn | Content::Events => Ok(()),
            },
        );
        if !self.failures.is_empty() && !self.has_written(Content::Tallies) && !findings.is_exact()
        {
            let rescued =
                findings.run.rescue().map(|file| self.where_saved("The run is", &shown(file)));
            self.failures.extend(rescued);
        }
    }

    /// Files come before pipes and devices, which may stall.
    fn publish(
        &mut self,
        is_due: impl Fn(Content) -> bool,
        write: impl Fn(Content, &mut dyn Write) -> io::Result<()>,
    ) {
        let mut due = self.files.outputs.clone();
        due.retain(|&(content, _)| is_due(content));
        due.sort_by_key(|(_, destination)| destination.real_path().is_none());
        let mut has_failed = false;
        for (content, destination) in due {
            if content == Content::Meta && has_failed {
                continue;
            }
            self.signals.waiting_for(format!("the write to {destination}"));
            // On a disk that ignores case, two names show as one file only once it is written.
            if self.written.iter().any(|(_, earlier)| earlier.collides_with(&destination)) {
                self.failures
                    .push(format!("cannot write {destination}: another output went there"));
                continue;
            }
            let begun = self.take_stream(content);
            let result =
                begun.unwrap_or_else(|| self.open(content, &destination)).and_then(|mut draft| {
                    draft.write(|out| write(content, out))?;
                    draft.redirect(&destination);
                    draft.publish()
                });
            has_failed = result.is_err();
            match result {
                Ok(()) if destination.real_path().is_some() => {
                    self.written.push((content, destination))
                }
                Ok(()) | Err(Error::ClosedPipe) => {}
                Err(error) => self.failures.push(error.to_string()),
            }
        }
    }

    fn has_written(&self, content: Content) -> bool {
        self.written.iter().any(|(written, _)| *written == content)
    }

    /// Shows text to the user, out of the way of any data on standard output. It fails only if
    /// that text was all that was asked for.
    pub fn tell(&mut self, text: &str) -> Result<()> {
        let uses_stdout =
            self.files.outputs.iter().any(|(_, to)| matches!(to, Destination::Stdout));
        self.signals.waiting_for("the summary to be read");
        match uses_stdout {
            _ if self.flags.quiet => {}
            true => remark(text.trim_end()),
            false => match print(text) {
                Err(error) if self.files.outputs.is_empty() => return Err(error),
                Ok(()) | Err(Error::ClosedPipe) => {}
                Err(error) => self.failures.push(error.to_string()),
            },
        }
        Ok(())
    }

    /// Shows the summary, and says what was written and what was not.
    fn finish(mut self, summary: &str) -> Result<()> {
        let files = listed(self.written.iter().map(|(_, name)| name), "and");
        let wrote = if files.is_empty() { files } else { format!("Wrote {files}.") };
        // The files are named once, in the last thing that is said.
        let says_so = !wrote.is_empty() && self.kept.is_empty() && self.failures.is_empty();
        self.tell(&if says_so { format!("{summary}{wrote}\n") } else { summary.to_owned() })?;
        if !self.kept.is_empty() {
            let kept = listed(&self.kept, "and");
            let wrote = if self.failures.is_empty() { &wrote } else { "" };
            warn(
                format!("the run is incomplete, so it does not replace {kept}. {wrote}").trim_end(),
            );
        }
        if self.failures.is_empty() {
            return Ok(());
        }
        Err(Error::Failure(format!("{}\n{wrote}", self.failures.join("\n")).trim_end().to_owned()))
    }
}
