//! Who beat whom in a tournament, and how surely.

use std::cmp::Ordering;
use std::collections::VecDeque;

use crate::Row;
use crate::experiment::Findings;
use crate::output::match_ups::MatchUps;
use crate::stats::{BY_PLAYER, Ranking, TEAM, WeightedSum};

pub const OVERALL: &str = "win_rate_by_entrant";
pub const AGAINST: &str = "win_rate_against";
pub const ALONE: &str = "win_rate_alone_among";

/// Each way to pick a first and a second entrant, in the order of the scenarios.
pub fn meetings(entrants: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
    (0..entrants).flat_map(move |a| (0..entrants).filter(move |&b| b != a).map(move |b| [a, b]))
}

pub struct Standings<'a> {
    pub names: &'a [String],
    /// By their wins against all the others.
    pub ranking: Ranking,
    /// For each meeting, how far the first entrant's share of the wins is above a half.
    edges: Vec<WeightedSum>,
    /// The same for each entrant, over all its meetings.
    overall: Vec<WeightedSum>,
    /// With three seats or more: for each meeting, the first entrant's wins at a table of the second.
    alone: Vec<Row>,
    /// How those surely compare with the wins of each of the others at that table.
    leads_alone: Vec<Ordering>,
    /// The t of one interval, and that at which all verdicts hold together.
    t: [f64; 2],
}

impl<'a> Standings<'a> {
    pub fn new(findings: &Findings, names: &'a [String]) -> Self {
        let count = names.len();
        // Two entrants take the seats by turns. A game that nobody wins counts as half for each.
        let pairs = count * (count - 1);
        let lead = |scenario: usize| {
            let results = findings.run.all_results(scenario);
            let players = results.blends(BY_PLAYER);
            // On a team each seat wins in full, so the wins of one game may come to more than one.
            let won = (results.games() - results.estimates.without_a_winner) as f64
                / results.games() as f64;
            let winners = players.iter().map(WeightedSum::value).sum::<f64>() / won;
            let weight = if results.estimates.tags.iter().any(|it| it.kind == TEAM) {
                0.25 / winners.max(1.0)
            } else {
                0.25
            };
            WeightedSum::of([weight, -weight].into_iter().cycle().zip(&players))
        };
        let leads: Vec<WeightedSum> = (0..pairs).map(lead).collect();
        let edge = |[a, b]: [usize; 2]| {
            WeightedSum::of([(1.0, &leads[place(count, a, b)]), (-1.0, &leads[place(count, b, a)])])
        };
        let edges: Vec<WeightedSum> = meetings(count).map(edge).collect();
        let mean = |own: &[WeightedSum]| {
            WeightedSum::of(own.iter().map(|edge| (1.0 / own.len() as f64, edge)))
        };
        let overall: Vec<WeightedSum> = edges.chunks(count - 1).map(mean).collect();
        // Each pair is judged twice: face to face, and by its places in the ranking.
        let t = [1, count * (count - 1)].map(|family| findings.base.critical(family));
        let alone = meetings(count).zip(pairs..findings.results.len()).map(|([a, b], scenario)| {
            let players = findings.run.all_results(scenario).blends(BY_PLAYER);
            let others = WeightedSum::of(
                players[1..].iter().map(|it| (1.0 / (players.len() - 1) as f64, it)),
            );
            let ranking = Ranking::of_blends(&[players[0].clone(), others], t[1]);
            let row = Row::new(ALONE, a as u32 + 1, format!("{} vs {}", names[a], names[b]));
            (players[0].rate(row, 0.0, t[0]), ranking.is_above(0, 1).cmp(&ranking.is_above(1, 0)))
        });
        let (alone, leads_alone) = alone.unzip();
        Self {
            names,
            ranking: Ranking::of_blends(&overall, t[1]),
            edges,
            overall,
            alone,
            leads_alone,
            t,
        }
    }

    pub fn overall(&self, entrant: usize) -> Row {
        let row = Row::new(OVERALL, entrant as u32 + 1, self.names[entrant].clone());
        self.overall[entrant].rate(row, 0.5, self.t[0])
    }

    pub fn against(&self, a: usize, b: usize) -> Row {
        let row =
            Row::new(AGAINST, a as u32 + 1, format!("{} vs {}", self.names[a], self.names[b]));
        self.edges[place(self.names.len(), a, b)].rate(row, 0.5, self.t[0])
    }

    pub fn rows(&self) -> Vec<Row> {
        let ranked = self.ranking.order.iter().map(|&entrant| self.overall(entrant));
        let against = meetings(self.names.len()).map(|[a, b]| self.against(a, b));
        ranked.chain(against).chain(self.alone.iter().cloned()).collect()
    }

    /// One entrant's wins at a table of another, and how they surely compare with each other player's.
    pub fn alone(&self, a: usize, b: usize) -> Option<(Row, Ordering)> {
        let place = (a != b).then(|| place(self.names.len(), a, b))?;
        Some((self.alone.get(place)?.clone(), self.leads_alone[place]))
    }

    /// The same for two entrants that take the seats by turns.
    pub fn by_turns(&self, a: usize, b: usize) -> Option<(Row, Ordering)> {
        (a != b).then(|| (self.against(a, b), self.beats(a, b).cmp(&self.beats(b, a))))
    }

    /// The grid of one of those two kinds of meeting, if it was played.
    pub fn match_ups(
        &self,
        meeting: fn(&Self, usize, usize) -> Option<(Row, Ordering)>,
    ) -> Option<MatchUps<'a>> {
        let order = &self.ranking.order;
        let cells = order.iter().map(|&a| order.iter().map(|&b| meeting(self, a, b)).collect());
        let names = order.iter().map(|&it| self.names[it].as_str()).collect();
        meeting(self, 0, 1).map(|_| MatchUps { kind: "entrant", names, cells: cells.collect() })
    }

    /// Whether one entrant surely wins more than another when they meet.
    pub fn beats(&self, a: usize, b: usize) -> bool {
        a != b && self.edges[place(self.names.len(), a, b)].is_surely_positive(self.t[1])
    }

    /// The entrant that surely beats every other when they meet.
    pub fn champion(&self) -> Option<usize> {
        let all = || 0..self.names.len();
        all().find(|&a| all().all(|b| a == b || self.beats(a, b)))
    }

    /// The shortest list of entrants in which each beats the next, and the last beats the first.
    pub fn circle(&self) -> Option<Vec<usize>> {
        let through = |first: usize| {
            let (mut paths, mut reached) = (VecDeque::from([vec![first]]), vec![first]);
            while let Some(path) = paths.pop_front() {
                for next in (0..self.names.len()).filter(|&it| self.beats(path[path.len() - 1], it))
                {
                    if next == first {
                        return Some(path);
                    }
                    if !reached.contains(&next) {
                        reached.push(next);
                        paths.push_back([&path[..], &[next]].concat());
                    }
                }
            }
            None
        };
        self.ranking.order.iter().filter_map(|&first| through(first)).min_by_key(Vec::len)
    }
}

/// The place of a meeting among [`meetings`].
fn place(entrants: usize, a: usize, b: usize) -> usize {
    a * (entrants - 1) + b - usize::from(b > a)
}
