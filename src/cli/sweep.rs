//! `simulate sweep`

use std::collections::HashSet;

use clap::Args;

use super::Program;
use super::batch::{Asked, Batch};
use super::run_flags::RunFlags;
use super::setting_flags::SettingFlags;
use super::values;
use crate::Result;
use crate::error::refuse;
use crate::experiment::MAX_SCENARIOS;
use crate::settings::{number, split_list, thousands};
use crate::text::{excerpt, grouped};

/// Play every combination of some settings
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  simulate sweep monopoly --vary players=2..4 --vary salary=1,2,3 --out grid.csv
  simulate sweep monopoly --players 2 --vary \"cash=[20,20],[20,22]\"
  simulate sweep classic --vary player1.reserve=0..500:100 --games 100k
  simulate sweep higher-card --vary seed=1..30 --vary games=100,1000 --report samples.html")]
pub struct Sweep {
    /// The game to play
    #[arg(id = "entry", value_name = "GAME")]
    kind: String,

    /// A setting and its values: 1,2,3 or 2..4 or 100..500:50; a list takes brackets
    #[arg(long, value_name = "KEY=VALUES", num_args = 1.., value_parser = values::change)]
    #[arg(required_unless_present = "resume")]
    vary: Vec<(String, String)>,

    #[command(flatten)]
    settings: SettingFlags,

    #[command(flatten)]
    run: RunFlags,
}

impl Sweep {
    pub fn batch(self, program: &Program) -> Result<Batch<'_>> {
        let Self { kind, vary, settings, run } = self;
        let mut axes: Vec<Vec<_>> = Vec::new();
        for (key, values) in &vary {
            let origin = excerpt(&format!("--vary {key}={values}"));
            if settings.sets(key) {
                refuse!("{origin}: another flag fixes this setting, so it cannot also vary");
            }
            match alternatives(values, MAX_SCENARIOS / axes.iter().map(Vec::len).product::<usize>())
            {
                Ok(values) => {
                    axes.push(values.into_iter().map(|value| (key.clone(), value)).collect())
                }
                Err(problem) => refuse!("{origin}: {problem}"),
            }
        }
        let own_flags = vary
            .iter()
            .flat_map(|(key, values)| ["--vary".to_owned(), format!("{key}={values}")])
            .collect();
        Ok(Batch {
            program,
            kind: program.game(&kind),
            asked: Asked::Sweep(axes),
            own_flags,
            settings,
            run,
        })
    }
}

/// Each value of `1,3..7:2,[4,4]`, if there are no more than `most`.
pub fn alternatives(text: &str, most: usize) -> std::result::Result<Vec<String>, String> {
    let mut values = Vec::new();
    for item in &thousands::numbers(&split_list(text), |_| true)? {
        match (range(item), item.strip_prefix('[').and_then(|list| list.strip_suffix(']'))) {
            _ if item.is_empty() => return Err("a value is missing".to_owned()),
            (Some([first, last, step]), _) if first > last || step == 0 => {
                return Err("a range goes upwards, by a step of at least 1".to_owned());
            }
            (Some([first, last, step]), _) => {
                let numbers = (first..=last).step_by(usize::try_from(step).unwrap_or(usize::MAX));
                values.extend(numbers.take(most + 1).map(|number| number.to_string()));
            }
            (_, Some(list)) if !list.trim().is_empty() => values.push(list.to_owned()),
            _ => values.push(item.to_owned()),
        }
        if values.len() > most {
            let most = grouped(MAX_SCENARIOS as u64);
            return Err(format!("the grid would have over {most} scenarios, which is the most"));
        }
    }
    let mut seen = HashSet::new();
    match values.iter().find(|&value| !seen.insert(value)) {
        Some(twice) => {
            Err(format!("{} is given twice; a list takes brackets, as in [16,16]", excerpt(twice)))
        }
        None => Ok(values),
    }
}

/// The two ends and the step.
fn range(item: &str) -> Option<[u64; 3]> {
    let (first, rest) = item.split_once("..")?;
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    Some([
        number::whole(first)?,
        number::whole(last.trim_start_matches('='))?,
        number::whole(step)?,
    ])
}
