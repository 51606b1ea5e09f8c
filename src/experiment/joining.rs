//! Joining the saved parts of one run.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::{Design, Front, Goal, Run};
use crate::any_game::GameKind;
use crate::error::refuse;
use crate::settings::value_at;
use crate::text::{counted, excerpt, grouped, shown};
use crate::{Merge, Result};

/// Which games one file has.
struct Part<'a> {
    file: &'a Path,
    goal: Goal,
    played: Range<u64>,
}

impl Design {
    /// The first way in which `other` would play other games than this.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let [ours, theirs] = [self, other].map(Self::opening);
        if ours != theirs {
            return Some(format!("`{theirs}`, not `{ours}`"));
        }
        if self.scenarios.len() != other.scenarios.len() {
            let theirs = counted(other.scenarios.len() as u64, "scenario");
            return Some(format!("{theirs}, not {}", self.scenarios.len()));
        }
        self.scenarios.iter().zip(&other.scenarios).find_map(|(ours, theirs)| {
            if ours.name != theirs.name {
                return Some(format!(
                    "the scenario {}, not {}",
                    excerpt(&theirs.name),
                    excerpt(&ours.name)
                ));
            }
            let mut codes = ours.game.strategies.iter().zip(&theirs.game.strategies);
            if let Some((ours, theirs)) = codes.find(|(ours, theirs)| ours != theirs) {
                return Some(format!("the strategy {theirs}, not {ours}"));
            }
            let [ours, theirs] = [ours, theirs].map(|scenario| &scenario.game.settings);
            let key =
                ours.keys().chain(theirs.keys()).find(|&key| ours.get(key) != theirs.get(key))?;
            Some(match value_at(ours, key).zip(value_at(theirs, key)) {
                Some((ours, theirs)) => {
                    format!("{key} is {}, not {}", excerpt(&theirs), excerpt(&ours))
                }
                None => format!("`{key}` differs"),
            })
        })
    }
}

impl Run {
    /// The run of which the [saved](Self::save) files are all the parts, in any order. Its game
    /// must be one of `kinds`.
    pub fn join(files: &[impl AsRef<Path>], kinds: &[GameKind]) -> Result<Self> {
        Self::join_for(&Front::default(), files, kinds)
    }

    pub(crate) fn join_for(
        front: &Front,
        files: &[impl AsRef<Path>],
        kinds: &[GameKind],
    ) -> Result<Self> {
        let files: Vec<&Path> = files.iter().map(AsRef::as_ref).collect();
        let load = |file| Self::load_for(front, file, kinds);
        let mut whole: Option<(&Path, Self)> = None;
        let mut parts = Vec::new();
        let mut problems = Vec::new();
        for file in files {
            let run = match load(file) {
                Ok(run) => run,
                Err(why) => {
                    problems.push(why.to_string());
                    continue;
                }
            };
            let Some((first, sum)) = &mut whole else {
                parts.push(run.part(file));
                whole = Some((file, run));
                continue;
            };
            if let Some(difference) = sum.difference(&run) {
                let [file, first] = [file, first].map(shown);
                problems.push(format!("{file} is not of the same run as {first}: {difference}"));
                continue;
            }
            parts.push(run.part(file));
            sum.absorb(run);
        }
        // A file that was not read may be the part that seems to be missing.
        let could_read_all = problems.is_empty();
        let end = check_parts(parts, could_read_all, &mut problems);
        let mut whole = match (whole, &problems[..]) {
            (Some((_, whole)), []) => whole,
            (None, []) => refuse!("there is no file to join"),
            (_, [only]) => refuse!("{only}"),
            _ => refuse!("these parts cannot be joined:\n  {}", problems.join("\n  ")),
        };
        whole.played = 0..end;
        whole.goal.shard = None;
        Ok(whole)
    }

    fn absorb(&mut self, part: Self) {
        let design = Arc::get_mut(&mut self.design).expect("it has just been read");
        design.saved_files.extend_from_slice(&part.design.saved_files);
        for &why in &part.design.outdated {
            design.outdated.extend((!design.outdated.contains(&why)).then_some(why));
        }
        let sums = Arc::make_mut(&mut self.tallies).iter_mut();
        sums.zip(Arc::unwrap_or_clone(part.tallies)).for_each(|(sum, more)| sum.merge(more));
    }

    fn part<'a>(&self, file: &'a Path) -> Part<'a> {
        Part { file, goal: self.goal, played: self.played.clone() }
    }

    fn difference(&self, other: &Self) -> Option<String> {
        let [ours, theirs] = [self, other].map(|run| run.goal.range_of_all().end);
        if let Some(difference) = self.design.difference(&other.design) {
            Some(format!("it has other settings ({difference})"))
        } else if self.design.has_a_timeline != other.design.has_a_timeline {
            Some("only one of them has a timeline".to_owned())
        } else if self.design.within != other.design.within {
            Some(format!("they differ in {}", self.design.front.option("within")))
        } else if self.seed != other.seed {
            Some(format!("it has another seed ({}, not {})", other.seed, self.seed))
        } else if ours != theirs {
            Some(format!("its run has {}, not {}", counted(theirs, "game"), grouped(ours)))
        } else {
            let mut pairs = self.design.scenarios.iter().zip(&other.design.scenarios);
            let differ = pairs.any(|(ours, theirs)| {
                ours.fingerprint.zip(theirs.fingerprint).is_some_and(|(a, b)| a != b)
            });
            differ.then(|| "its strategies play the same games otherwise".to_owned())
        }
    }
}

/// Notes each way in which the parts fail to have every game once, and gives the end of their games.
/// A run in one piece may be unfinished.
fn check_parts(mut parts: Vec<Part<'_>>, are_all: bool, problems: &mut Vec<String>) -> u64 {
    parts.sort_by_key(|part| part.played.start);
    let mut previous: Option<&Part<'_>> = None;
    let mut covered = 0;
    for part in &parts {
        let file = shown(part.file);
        if let Some(previous) = previous.filter(|_| part.played.start < covered) {
            let twice = span(part.played.start..covered.min(part.played.end));
            let earlier = shown(previous.file);
            problems.push(format!("a part is given twice: {earlier} and {file} both have {twice}"));
        }
        if part.played.start > covered && are_all {
            problems.push(missing(covered..part.played.start, part.goal));
        }
        let end = if part.goal.shard.is_some() { part.goal.range().end } else { part.played.end };
        if part.played.end < end {
            let lacking = span(part.played.end..end);
            problems.push(format!(
                "{file} is incomplete: it lacks {lacking}; finish it with --resume and --save"
            ));
        }
        if end > covered {
            previous = Some(part);
            covered = end;
        }
    }
    if let Some(Part { goal, .. }) = previous.filter(|part| part.goal.shard.is_some() && are_all)
        && covered < goal.range_of_all().end
    {
        problems.push(missing(covered..goal.range_of_all().end, *goal));
    }
    covered
}

fn span(games: Range<u64>) -> String {
    format!("games {} to {}", grouped(games.start), grouped(games.end - 1))
}

fn missing(games: Range<u64>, goal: Goal) -> String {
    let parts = match goal.shard_with(games.start).zip(goal.shard_with(games.end - 1)) {
        Some((first, last)) if first == last => format!("part {first} is"),
        Some((first, last)) => format!("parts {first} to {last} are"),
        None => "a part is".to_owned(),
    };
    format!("{parts} missing: no file has {}", span(games))
}
