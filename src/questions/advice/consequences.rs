//! What one move does to the chances: the advised player's, and those of the players it leaves out.

use super::chances::{Effect, ScenarioResults, verdict};
use crate::Row;
use crate::experiment::{BASE, Finding};
use crate::output::figures::Style;

/// A player who has no part in a move is named if it costs them at least this much.
const MUCH: f64 = 0.05;

/// A move that has been played out, by the name of its scenario.
pub struct Consequences<'a> {
    pub played: &'a ScenarioResults,
    pub name: &'a str,
    pub me: &'a str,
}

impl Consequences<'_> {
    /// A finding about the move, judged by what it does for the advised player.
    pub fn finding(&self, kind: &'static str, text: String) -> Finding {
        let Self { played, name, me } = *self;
        let gain = played.gain(name, BASE, me);
        (Finding::new(kind, text).about(name).with("player", me))
            .with("before", played.chances(BASE))
            .with("after", played.chances(name))
            .with("gain", &gain)
            .judged(verdict(&gain))
    }

    /// "Ann's chance is 60% ± 1 with it, and 54% ± 1 in ordinary play."
    pub fn chance_of(&self, player: &str) -> String {
        let [with, without] = [self.name, BASE].map(|scenario| {
            let mut rows = self.played.chances(scenario).into_iter();
            rows.find(|row| row.label == player).unwrap_or_else(|| Row::new("", 0, String::new()))
        });
        let style = Style::new([&with, &without]);
        let [with, without] = [with, without].map(|row| style.full(&row));
        format!("{player}'s chance is {with} with it, and {without} in ordinary play.")
    }

    /// Of a trade with this partner: each other player who surely loses much by it.
    pub fn third_players(&self, partner: &str) -> Vec<Finding> {
        let Self { played, name, me } = *self;
        let loss = |Row { label: player, .. }| {
            let gain = played.gain(name, BASE, &player);
            let loses_much = Effect::of(&gain) == Effect::Bad && gain.value() <= -MUCH;
            (loses_much && player != me && player != partner).then(|| {
                let text = format!("To {name} hurts {player}: {}", self.chance_of(&player));
                (Finding::new("third_player", text).about(&player).with("move", name))
                    .with("gain", &gain)
                    .judged(verdict(&gain))
            })
        };
        played.chances(BASE).into_iter().filter_map(loss).collect()
    }
}
