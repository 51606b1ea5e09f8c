//! `simulate compare`

use clap::{ArgMatches, Args};

use super::QuestionFlags;
use crate::Result;
use crate::cli::batch::ParsedQuestion;
use crate::cli::setting_flags::SettingFlags;
use crate::cli::values::{self, Change};
use crate::experiment::Variant;

/// Compare changes to the rules on the same games, and say which differences are beyond chance
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate compare monopoly --vs parking_pot=true --vs salary=3
  simulate compare monopoly --vs salary=3 jail_fee=2 --vs rules=house.toml
  simulate compare monopoly --vs cash=17,16,16,16 --precision 0.05%")]
pub struct Compare {
    /// One variant to compare: the settings that it changes, or rules=FILE. Repeat it for more
    #[arg(long, value_name = "KEY=VALUE", num_args = 1.., value_parser = values::change)]
    #[arg(required_unless_present = "resume")]
    vs: Vec<Change>,
}

impl QuestionFlags for Compare {
    /// Only `matches` knows which changes came after the same `--vs`.
    fn ask(self, matches: &ArgMatches, _settings: &mut SettingFlags) -> Result<ParsedQuestion> {
        let given = matches.get_occurrences::<Change>("vs").into_iter().flatten();
        let variants: Vec<Vec<_>> =
            given.map(|changes| changes.flat_map(split_changes).collect()).collect();
        let variant = |changes: Vec<Change>| {
            let empty = Variant::new().given_by("--vs");
            changes.iter().fold(empty, |all, (key, value)| all.set(key, value))
        };
        Ok(ParsedQuestion::new(move |experiment| {
            Ok(experiment.compare(variants.into_iter().map(variant)))
        }))
    }
}

/// The changes in `"salary=3 jail_fee=2"`, which the shell passes as one word.
fn split_changes((key, value): &Change) -> Vec<Change> {
    let (mut words, mut changes) = (value.split(' '), Vec::new());
    let mut latest = (key.clone(), words.next().unwrap_or_default().to_owned());
    for word in words {
        let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
        match values::change(word).ok().filter(|(key, _)| is_key(key)) {
            Some(next) if latest.1.matches('"').count() % 2 == 0 => {
                changes.push(std::mem::replace(&mut latest, next));
            }
            _ => latest.1.extend([" ", word]),
        }
    }
    changes.push(latest);
    changes
}
