//! Joining the saved parts of one run.

use std::ops::Range;
use std::sync::Arc;

use crate::any_game::Dependency;
use crate::error::refuse;
use crate::experiment::{Goal, Plan, Run};
use crate::settings::value_at;
use crate::text::{counted, excerpt, grouped};
use crate::{Merge, Result};

/// Which games one file has.
struct Part {
    name: String,
    goal: Goal,
    played: Range<u64>,
}

impl Plan {
    /// The first way in which `other` would play other games than this.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let [ours, theirs] = [self, other].map(Self::name);
        if ours != theirs {
            return Some(format!("`{theirs}`, not `{ours}`"));
        }
        if self.kind.version != other.kind.version {
            return Some(format!("another version of {}", self.kind.name));
        }
        if let Some(name) = Dependency::first_changed(&self.dependencies, &other.dependencies) {
            return Some(format!("another version of {}", excerpt(name)));
        }
        if self.scenarios.len() != other.scenarios.len() {
            let theirs = counted(other.scenarios.len() as u64, "scenario");
            return Some(format!("{theirs}, not {}", self.scenarios.len()));
        }
        self.scenarios.iter().zip(&other.scenarios).find_map(|(ours, theirs)| {
            if ours.name != theirs.name {
                let [ours, theirs] = [ours, theirs].map(|scenario| excerpt(&scenario.name));
                return Some(format!("the scenario {theirs}, not {ours}"));
            }
            let mut strategies = ours.game.strategies.iter().zip(&theirs.game.strategies);
            if let Some((ours, theirs)) = strategies.find(|(ours, theirs)| ours != theirs) {
                return Some(format!("the strategy {theirs}, not {ours}"));
            }
            if ours.game.settings == theirs.game.settings && ours.game.bots != theirs.game.bots {
                return Some("other bots".to_owned());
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
    /// Joins all the parts of a run, which may come in any order. Each has a name for messages, and
    /// may have failed to open. The error names every part that is at fault.
    pub fn join_parts(opened: impl IntoIterator<Item = (String, Result<Self>)>) -> Result<Self> {
        let mut whole: Option<(String, Self)> = None;
        let mut parts = Vec::new();
        let mut problems = Vec::new();
        for (name, run) in opened {
            match (run, &mut whole) {
                (Err(why), _) => problems.push(why.to_string()),
                (Ok(run), None) => {
                    parts.push(run.part(name.clone()));
                    whole = Some((name, run));
                }
                (Ok(run), Some((first, sum))) => match sum.difference(&run) {
                    Some(why) => {
                        problems.push(format!("{name} is not of the same run as {first}: {why}"))
                    }
                    None => {
                        parts.push(run.part(name));
                        sum.absorb(run);
                    }
                },
            }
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
        let plan = Arc::make_mut(&mut self.plan);
        plan.saved_files.extend_from_slice(&part.plan.saved_files);
        let is_new = |it: &&Dependency| !plan.dependencies.contains(it);
        plan.dependencies
            .extend(part.plan.dependencies.iter().filter(is_new).cloned().collect::<Vec<_>>());
        for &why in &part.plan.outdated {
            plan.outdated.extend((!plan.outdated.contains(&why)).then_some(why));
        }
        let sums = Arc::make_mut(&mut self.tallies).iter_mut();
        sums.zip(Arc::unwrap_or_clone(part.tallies)).for_each(|(sum, more)| sum.merge(more));
    }

    fn part(&self, name: String) -> Part {
        Part { name, goal: self.goal, played: self.played.clone() }
    }

    fn difference(&self, other: &Self) -> Option<String> {
        let [ours, theirs] = [self, other].map(|run| run.goal.range_of_all().end);
        if let Some(difference) = self.plan.difference(&other.plan) {
            Some(format!("it has other settings ({difference})"))
        } else if self.plan.earlier_expert() != other.plan.earlier_expert() {
            Some("they were played by different versions of the strategy expert".to_owned())
        } else if self.plan.trackers != other.plan.trackers {
            let [ours, theirs] = [self, other].map(|run| &run.plan.trackers);
            let lone =
                ours.iter().chain(theirs).find(|it| !ours.contains(it) || !theirs.contains(it));
            Some(lone.map_or("its trackers are in another order".into(), |it| {
                format!("only one of them has a {}", excerpt(it))
            }))
        } else if self.plan.within != other.plan.within {
            Some("they count the games that are over within other lengths".to_owned())
        } else if self.seed != other.seed {
            Some(format!("it has another seed ({}, not {})", other.seed, self.seed))
        } else if ours != theirs {
            Some(format!("its run has {}, not {}", counted(theirs, "game"), grouped(ours)))
        } else {
            let mut pairs = self.plan.scenarios.iter().zip(&other.plan.scenarios);
            let differ = pairs.any(|(ours, theirs)| {
                ours.fingerprint.zip(theirs.fingerprint).is_some_and(|(a, b)| a != b)
            });
            differ.then(|| "its strategies or its code play the same games otherwise".to_owned())
        }
    }
}

/// Notes each way in which the parts fail to have every game once, and gives the end of their games.
/// A run in one piece may be unfinished.
fn check_parts(mut parts: Vec<Part>, are_all: bool, problems: &mut Vec<String>) -> u64 {
    parts.sort_by_key(|part| part.played.start);
    let mut previous: Option<&Part> = None;
    let mut covered = 0;
    for part in &parts {
        let file = &part.name;
        if let Some(previous) = previous.filter(|_| part.played.start < covered) {
            let twice = span(part.played.start..covered.min(part.played.end));
            let earlier = &previous.name;
            problems.push(format!("a part is given twice: {earlier} and {file} both have {twice}"));
        }
        if part.played.start > covered && are_all {
            problems.push(missing(covered..part.played.start, part.goal));
        }
        let end = if part.goal.shard.is_some() { part.goal.range().end } else { part.played.end };
        if part.played.end < end {
            let lacking = span(part.played.end..end);
            problems.push(format!(
                "{file} is incomplete: it lacks {lacking}; resume it, and save it again"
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
