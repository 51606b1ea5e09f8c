//! The scenarios of `balance`, and the rules file that plays what it found.

use serde_json::{Value, json};

use super::search::Search;
use super::{Design, Experiment, Findings, Fingerprint, Progress, Question, Scenario, Watcher};
use crate::any_game::Engine;
use crate::error::refuse;
use crate::runner::Pool;
use crate::settings::{CASH, CASH_BY_PLAYERS, FullSettings, as_toml};
use crate::stats::WITHIN;
use crate::{Error, Result, Settings};

/// With this share of games over in two rounds, what is left is no real game.
const MAX_OVER_AT_ONCE: f64 = 0.15;

impl Experiment {
    /// With each scenario followed by the one that `balance` finds for it. Once the pool is
    /// stopped, those that are left are dropped.
    pub(super) fn searched(
        &self,
        mut design: Design,
        seed: u64,
        pool: &Pool,
        watcher: &mut dyn Watcher,
    ) -> Result<Design> {
        if design.question != Question::Balance {
            return Ok(design);
        }
        let base = self.settings.clone().inheriting(&design.inherited);
        let mut progress = Progress::default();
        let played = &mut |games| {
            progress.played += games;
            watcher.progress(progress);
        };
        for (before, variant) in
            std::mem::take(&mut design.scenarios).into_iter().zip(self.each_variant()?)
        {
            Fingerprint::take(&before.game, seed, 0, pool)?;
            let settings = self.changed(&base, &variant)?;
            let with_cash =
                |cash: &[i64]| self.kind.load(&settings.clone().with(CASH, cash), self.engine);
            let deadline = self.within.map_or(Ok(0), |within| within.turns(&before.game))?;
            let (start, limits) = (before.game.handicap()?, self.limits);
            let found = match (Search {
                start,
                limits,
                deadline,
                with_cash: &with_cash,
                seed,
                pool,
                played,
            })
            .find(self.step)
            {
                Err(Error::Interrupted) if !design.found.is_empty() => break,
                found => found?,
            };
            let name = if self.counts.is_empty() {
                "balanced".to_owned()
            } else {
                format!("{} balanced", before.name)
            };
            let after = Scenario {
                values: before.values.clone(),
                ..Scenario::plain(&name, with_cash(&found.cash)?)
            };
            design.scenarios.extend([before, after]);
            design.found.push(found);
        }
        Ok(design)
    }
}

impl Findings {
    /// The cash that `balance` found, by seat: for each number of players that it was asked about.
    pub fn balanced_cash(&self) -> Vec<Vec<i64>> {
        self.run.design.balanced().map(Scenario::starting_cash).collect()
    }

    /// Where the cash found for the scenario at `before` ends many games in their first two rounds,
    /// and the cash as given did not: the last turn of those rounds, and the share over by then.
    pub(crate) fn over_at_once(&self, before: usize) -> Option<(u32, f64)> {
        let turns = 2 * self.run.design.scenarios[before].game.player_names().len() as u32;
        let [was, is] = [before, before + 1].map(|index| {
            let results = self.run.results(index).with_deadline(turns, "");
            results.metric(WITHIN).find_map(|row| row.estimate).unwrap_or(0.0)
        });
        (is >= MAX_OVER_AT_ONCE && is > 2.0 * was).then_some((turns, is))
    }

    fn leaves_no_real_game(&self) -> bool {
        (0..self.results.len()).step_by(2).any(|before| self.over_at_once(before).is_some())
    }

    /// A rules file that plays what `balance` found, and needs no other file.
    pub fn balanced_rules(&self) -> Result<String> {
        let design = &self.run.design;
        let Some(largest) = design.balanced().max_by_key(|it| it.game.player_names().len()) else {
            refuse!("only balance has rules to write");
        };
        let plays_them = |file: &FullSettings| {
            design.balanced().all(|Scenario { game, .. }| {
                let mut settings = Settings::from_full("", file);
                if !design.varied.is_empty() {
                    settings = settings.with("players", game.player_names().len());
                }
                let loaded = design.kind.load_saved(&settings, Engine::Reference, &game.strategies);
                loaded.is_ok_and(|loaded| {
                    Value::from(loaded.settings) == Value::from(game.settings.clone())
                })
            })
        };
        let mut file = largest.game.settings.clone();
        if !design.varied.is_empty() {
            for_any_count(&mut file, largest.game.player_names().len());
            let by_count =
                self.balanced_cash().into_iter().map(|cash| (cash.len().to_string(), json!(cash)));
            file.insert(CASH_BY_PLAYERS.to_owned(), by_count.collect());
        }
        if !plays_them(&file) {
            refuse!("no one rules file can give these settings to each number of players");
        }
        for key in file.clone().keys() {
            let mut shorter = file.clone();
            shorter.shift_remove(key);
            if ![CASH, CASH_BY_PLAYERS, "players"].contains(&key.as_str()) && plays_them(&shorter) {
                file = shorter;
            }
        }
        let notes = [
            (
                design.found.iter().any(|it| it.was_stopped),
                "The search was stopped, so this is the best cash so far.",
            ),
            (
                design.found.iter().any(|it| !it.fits),
                "No cash met the limits. This is the nearest.",
            ),
            (self.leaves_no_real_game(), "With this little cash, many games are over at once."),
        ];
        let notes = notes.into_iter().filter(|note| note.0).map(|note| format!("# {}\n", note.1));
        Ok(notes.collect::<String>() + &as_toml(design.kind.name, &file))
    }
}

/// Says once what the full settings say for each player.
fn for_any_count(file: &mut FullSettings, players: usize) {
    file.shift_remove(CASH);
    file.insert("players".to_owned(), players.into());
    if let Some(first) = file.get("strategy").and_then(|all| all.get(0)).cloned() {
        file.insert("strategy".to_owned(), first);
    }
    if let Some(last) = file.get(&format!("player{players}")).cloned() {
        file.retain(|key, value| !(key.starts_with("player") && *value == last));
        file.insert("everyone".to_owned(), last);
    }
}
