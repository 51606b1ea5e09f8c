//! What competes for wins: seats, players, or the names of a kind of tag.

use crate::text::intern;

/// The kind of tag whose seats win together.
pub const TEAM: &str = "team";
pub const BY_SEAT: &str = "win_rate_by_seat";
pub const BY_PLAYER: &str = "win_rate_by_player";
/// The metric of how often a game is won, where all win or lose together.
pub const TEAM_WINS: &str = "win_rate";
/// The metric of how often everyone loses, in a game whose players are rivals.
pub const ALL_LOSE: &str = "all_lose_rate";
/// The metric of the gap between seats, in points of all games.
pub const SEAT_GAP: &str = "seat_gap";
/// The same in points of the games that someone won. A run has it only if some game had no winner.
pub const WON_SEAT_GAP: &str = "seat_gap_in_won_games";

/// Some things whose win rates are set against each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rivals {
    /// What each of them is, such as a seat or a faction.
    pub kind: &'static str,
    /// The metric of their win rates.
    pub metric: &'static str,
    /// Whether they are tags that came in the middle of a game, and so may only go with winning.
    pub is_late: bool,
}

impl Rivals {
    pub const SEATS: Self = Self { kind: "seat", metric: BY_SEAT, is_late: false };
    pub const PLAYERS: Self = Self { kind: "player", metric: BY_PLAYER, is_late: false };

    pub fn of_a_tag(kind: &'static str, is_late: bool) -> Self {
        Self { kind, metric: intern(&format!("win_rate_by_{kind}")), is_late }
    }

    pub fn gap_metric(self) -> &'static str {
        intern(&format!("{}_gap", self.kind))
    }

    pub fn share_metric(self) -> &'static str {
        intern(&format!("share_by_{}", self.kind))
    }

    pub fn match_up_metric(self) -> &'static str {
        intern(&format!("{}_against", self.metric))
    }
}

/// What the metric of a gap is called in a sentence: "gap between seats", "gap by faction".
pub fn gap_words(metric: &str) -> Option<String> {
    match metric {
        SEAT_GAP | WON_SEAT_GAP => Some("gap between seats".to_owned()),
        _ => Some(format!("gap by {}", metric.strip_suffix("_gap")?)),
    }
}

/// Whether a metric sets the seats or the players against each other.
pub fn is_of_rivals(metric: &str) -> bool {
    let beginnings = ["sole_win_rate_", "leader_win_", "last_win_", "halfway_"];
    let others = [
        BY_SEAT,
        BY_PLAYER,
        "win_rate_by_player_and_seat",
        ALL_LOSE,
        "tie_rate",
        "lead_changes_per_game",
    ];
    beginnings.iter().any(|beginning| metric.starts_with(beginning)) || others.contains(&metric)
}
