//! The counters and measures that every game has: who won, and how long it took.

use serde::{Deserialize, Serialize};

use super::measure::Kind;
use super::{Counters, Measure};
use crate::{LengthRule, Numbered, Outcome, Player, Seat};

/// Where the counters of outcomes lie, after the game's own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutcomeCounters {
    start: usize,
    players: usize,
}

impl OutcomeCounters {
    pub fn new(start: usize, players: usize) -> Self {
        Self { start, players }
    }

    pub fn shifted(self, by: usize) -> Self {
        Self { start: self.start + by, ..self }
    }

    pub fn games(self) -> usize {
        self.start
    }

    pub fn length(self) -> usize {
        self.start + 1
    }

    fn ties(self) -> usize {
        self.start + 2
    }

    pub fn unfinished(self) -> usize {
        self.start + 3
    }

    fn started(self, starter: Player) -> usize {
        self.start + 4 + starter.index()
    }

    fn sole_wins(self, seat: Seat) -> usize {
        self.start + 4 + self.players + seat.index()
    }

    /// A sum of win shares. The next counter is the sum of their squares.
    fn wins(self, starter: Player, seat: Seat) -> usize {
        self.start + 4 + 2 * (self.players * (1 + starter.index()) + seat.index())
    }

    pub fn end(self) -> usize {
        self.start + 4 + 2 * self.players * (1 + self.players)
    }

    #[inline(always)]
    pub fn count(self, counters: &mut Counters<'_>, outcome: &Outcome, games: u64) {
        let Outcome { starter, winners, .. } = *outcome;
        let sharing = outcome.sides();
        counters.add(self.games(), games);
        counters.add(self.started(starter), games);
        counters.add(self.ties(), games * u64::from(sharing > 1));
        counters.add(self.unfinished(), games * u64::from(sharing == 0));
        for seat in winners.iter() {
            let share = outcome.share(seat).units();
            counters.add(self.wins(starter, seat), games * share);
            counters.add(self.wins(starter, seat) + 1, games * share * share);
            counters.add(self.sole_wins(seat), games * u64::from(sharing == 1));
        }
    }

    pub fn measures(self, names: &[String], rule: LengthRule) -> Vec<Measure> {
        let seats = || Seat::all(self.players);
        let players = || Player::all(self.players);
        let by_seat = seats().map(|seat| {
            let wins = players().map(|starter| self.wins(starter, seat));
            Measure::win_rate("win_rate_by_seat", wins).for_seat(seat)
        });
        let alone = seats().map(|seat| {
            Measure::rate("sole_win_rate_by_seat", self.sole_wins(seat)).for_seat(seat)
        });
        let by_player = players().map(|player| {
            let wins =
                players().map(|starter| self.wins(starter, player.seat(starter, self.players)));
            Measure::win_rate("win_rate_by_player", wins).labelled(player.number(), &names[player])
        });
        let by_player_and_seat = seats().flat_map(|seat| {
            let starters =
                players().map(move |starter| (seat.player(starter, self.players), starter));
            let mut starters: Vec<_> = starters.collect();
            starters.sort();
            starters.into_iter().map(move |(player, starter)| {
                Measure::win_rate("win_rate_by_player_and_seat", [self.wins(starter, seat)])
                    .out_of([self.started(starter)])
                    .labelled(seat.number(), &names[player])
            })
        });
        let overall = [
            Measure::rate("tie_rate", self.ties()),
            Measure::rate("unfinished_rate", self.unfinished()),
            Measure {
                kind: if rule.is_fixed { Kind::Fixed } else { Kind::Mean },
                ..Measure::mean("length_mean", self.length())
            },
        ];
        by_seat.chain(alone).chain(by_player).chain(by_player_and_seat).chain(overall).collect()
    }
}
