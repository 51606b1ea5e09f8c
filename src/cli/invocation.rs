//! The flags and commands that the summary and the report show.

use super::Program;
use crate::any_game::TIMELINE;
use crate::command_line::shell_words;
use crate::experiment::{Findings, Invocation, Run, Within};
use crate::settings::{CASH, thousands};

pub fn flag(argument: &str) -> String {
    format!("--{}", argument.replace('_', "-"))
}

/// The command's `Invocation`, which words the flags that a summary or a report shows.
pub struct CommandLine {
    name: &'static str,
    version: &'static str,
    run: Run,
}

impl CommandLine {
    /// A run's findings, as this program shows them.
    pub fn findings(program: &Program, run: &Run) -> Findings {
        let invocation =
            Box::new(Self { name: program.name, version: program.version, run: run.clone() });
        Findings { invocation, ..run.findings() }
    }

    /// A command line of the program, any `subcommand`, some `words`, and the seed.
    fn command(&self, subcommand: Option<&str>, words: Option<&[String]>) -> Option<String> {
        let Run { plan, seed, goal, .. } = &self.run;
        let words = words?.iter().map(String::as_str);
        let has_a_seed = !goal.has_no_games() && plan.scenarios[0].sample.seed.is_none();
        let seed = if has_a_seed { format!(" --seed {seed}") } else { String::new() };
        Some(shell_words([self.name].into_iter().chain(subcommand).chain(words)) + &seed)
    }
}

impl Invocation for CommandLine {
    fn program(&self) -> String {
        format!("{} {}", self.name, self.version)
    }

    fn argument(&self, name: &str) -> String {
        flag(name)
    }

    fn table(&self) -> &str {
        "--out"
    }

    fn how_to_play(&self, changes: &[(&str, Vec<i64>)]) -> String {
        let words = changes.iter().flat_map(|(key, amounts)| {
            let list = thousands::spell(&amounts.iter().map(i64::to_string).collect::<Vec<_>>());
            match *key {
                CASH => [flag(key), list],
                _ => ["--set".to_owned(), format!("{key}={list}")],
            }
        });
        let words: Vec<String> = words.collect();
        format!("To play it: {}", shell_words(words.iter().map(String::as_str)))
    }

    fn how_to_join(&self) -> Option<String> {
        Some(format!("`{} merge` joins the parts.", self.name))
    }

    fn again(&self) -> Option<String> {
        let Run { plan, goal, .. } = &self.run;
        let extent = match goal.shard {
            Some(shard) => {
                format!(" --games {} --shard {shard} --save part.tallies", goal.range_of_all().end)
            }
            None if goal.has_no_games() || plan.scenarios[0].sample.games.is_some() => {
                String::new()
            }
            None => format!(" --games {}", self.run.games()),
        };
        let within = plan.within.map(|within| match within {
            Within::Turns(turns) => format!(" --within {turns}"),
            Within::Minutes(minutes) => format!(" --within {minutes}min"),
        });
        let trackers: String = plan
            .trackers
            .iter()
            .filter(|name| *name == TIMELINE)
            .map(|name| format!(" {}", flag(name)))
            .collect();
        // The report shows the rules files as text, which the user will save as UTF-8.
        let flags = plan.command.as_ref()?.chunk_by(|_, next| !next.starts_with("--"));
        let names = plan.bare_names();
        let words = flags.filter(|it| it[0] != "--encoding").flatten().map(|it| names.in_text(it));
        let command = self.command(None, Some(&words.collect::<Vec<_>>()))?;
        let is_repeatable = plan.stopped_search().is_none() && plan.outdated.is_empty();
        let budget =
            plan.unfinished_search.as_ref().map(|it| format!(" --budget {}", it.games.max(1)));
        let flags = [within, budget].into_iter().flatten().collect::<String>();
        is_repeatable.then(|| format!("{command}{flags}{trackers}{extent}"))
    }

    fn replay(&self, number: u64) -> String {
        let plan = &self.run.plan;
        if plan.earlier_expert().is_some() {
            return format!("number {number}, in the version that played it");
        }
        let is_as_it_was = plan.saved_files.is_empty() || plan.inputs().next().is_none();
        let from_its_file = || {
            plan.scenarios[0].game.check_playable().ok()?;
            (plan.kind.blueprint.is_none() || plan.kind.source.is_some()).then_some(())?;
            let file = plan.saved_files.first()?;
            let here = std::env::current_dir().unwrap_or_default();
            let saved =
                format!("--saved={}", file.strip_prefix(here).unwrap_or(file).to_string_lossy());
            Some(shell_words([self.name, "play", plan.kind.word(), &saved]))
        };
        let opening = self
            .command(Some("play"), plan.command.as_deref())
            .filter(|_| is_as_it_was)
            .or_else(from_its_file);
        opening.map_or(format!("number {number}"), |opening| format!("{opening} --game {number}"))
    }
}
