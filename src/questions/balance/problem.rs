//! `balance` as a problem for the search: each amount is a setting, and the fairest point is preferred.

use super::options::{By, Keep, Options};
use crate::error::refuse;
use crate::experiment::Planner;
use crate::questions::search::{
    Axis, Candidate, PlayerTable, Point, Preference, Problem, Reading, SecondTry, Space, Subject,
    Target, games_of_a_finalist, pilot,
};
use crate::stats::{MANY_UNFINISHED, MEAN_LENGTH, Rivals};
use crate::{Error, Remedy, Result};

// The places of the targets.
pub const GAP: usize = 0;
const SEAT_GAP: usize = 1;
pub const LENGTH: usize = 2;
const IN_TIME: usize = 3;

// What else counts against a point, in points of the gap for each 100%.
/// Very little cash makes games fair by ending them at once.
const SHORTER_THAN_NEED_BE: f64 = 0.05;
const LONGER: f64 = 0.02;
const CASH_MOVED: f64 = 0.002;
/// Players are equal too if whoever draws one seat always loses, so the seats count as well.
const SEATS_BESIDE_PLAYERS: f64 = 0.3;
/// Under limits, the search sets out from the best of this many amounts of equal cash.
const STARTS: i64 = 12;
/// Players who differ mostly think, which is slow, so they play this many times fewer games.
const THRIFT_BY_PLAYER: u64 = 4;

/// The problem of one number of players.
pub async fn problem(
    planner: &mut Planner<'_>,
    options: Options,
    table: &PlayerTable,
) -> Result<Problem> {
    let (before, kind) = (&table.before, &planner.experiment.kind);
    let start = before.game.starting_cash()?;
    if !options.by.is_seat() && start.handicaps.is_none() {
        refuse!("by" => "{} takes no handicap that adds to a player's cash", kind.name);
    }
    let deadline = planner.experiment.within.map(|it| it.turns(&before.game)).transpose()?;
    planner.check_strategies(before)?;
    let pilot = pilot(planner, std::slice::from_ref(before)).await?.remove(0).estimates;
    if pilot.unfinished == pilot.games {
        let rule = pilot.length_rule;
        let set =
            rule.tie_break.map(|(_, change)| format!("set {change}, or ")).unwrap_or_default();
        let (games, limit) = (pilot.games, rule.setting.unwrap_or("the limit"));
        let problem = format!("there is nothing to balance: none of {games} games had a winner");
        let remedy = Remedy::Set(rule.setting.unwrap_or_default().to_owned());
        return Err(Error::input(problem).remedied(remedy, format!("{set}raise {limit}")));
    }

    let step = i64::from(options.step.unwrap_or(start.usual_step));
    let richest = start.by_seat.iter().copied().max().unwrap_or(0);
    // With no limits, seat 1 keeps its cash.
    let fixed = usize::from(options.by.is_seat() && !options.has_limits());
    let axis = |(by, (number, amount)): (By, (usize, i64))| {
        Axis::of_amounts(
            format!("{}.{number}", by.setting()),
            amount,
            [step, richest / 4, start.most],
        )
    };
    let amounts = options
        .adjusted()
        .iter()
        .flat_map(|&by| std::iter::repeat(by).zip((1..).zip(by.amounts(before))));
    let space = Space { axes: amounts.skip(fixed).map(axis).collect() };

    let length =
        if pilot.has_a_sure_mean_length() { Subject::Mean } else { Subject::Quantile(0.5) };
    let in_time = options.share.and(deadline).map(f64::from);
    let targets = vec![
        Target::at_most(Subject::Gap(options.by.rivals()), None),
        Target::at_most(Subject::Gap(Rivals::SEATS), None),
        Target::at_most(length, None).kept(options.keep == Some(Keep::Length)),
        Target::at_most(Subject::Quantile(options.share.unwrap_or(0.5)), in_time),
        Target::of_unfinished(MANY_UNFINISHED + pilot.unfinished_share()),
    ];
    let point_of = |amounts: Vec<i64>| -> Point {
        space
            .axes
            .iter()
            .zip(&amounts[fixed..])
            .map(|(axis, &it)| axis.nearest(it as f64))
            .collect()
    };
    let starts = starts(options, options.amounts(before), start.by_seat.len(), step);
    let mean = pilot.get(MEAN_LENGTH.0, MEAN_LENGTH.1).map_or(1.0, |row| row.value());
    let thrift = if options.by.is_seat() || kind.is_slow { 1 } else { THRIFT_BY_PLAYER };
    let fairest = Fairest {
        options,
        axes: space.axes.clone(),
        unchanged: space.unchanged(),
        seats: start.by_seat,
    };
    Ok(Problem {
        tables: vec![table.settings.clone()],
        starts: starts.into_iter().map(point_of).collect(),
        space,
        targets,
        preference: Box::new(fairest),
        second_try: if options.has_limits() { SecondTry::InSmallSteps } else { SecondTry::None },
        is_tracked: false,
        games: games_of_a_finalist(kind, mean) / thrift,
    })
}

/// The amounts as they are `given`, and equal ones. Far from equal, a seat may lose after any small
/// change, so that nothing shows the way.
fn starts(options: Options, given: Vec<i64>, seats: usize, step: i64) -> Vec<Vec<i64>> {
    let (handicaps, cash) = given.split_at(if options.by.is_seat() { 0 } else { seats });
    let least = handicaps.iter().min().unwrap_or(&0);
    let lowered: Vec<i64> = handicaps.iter().map(|it| it - least).collect();
    let mut equal: Vec<i64> = cash.iter().map(|it| it + (cash[0] - it) / step * step).collect();
    if options.keep == Some(Keep::Total) {
        // What is left over goes to the last seats.
        let over = (cash.iter().sum::<i64>() - equal.iter().sum::<i64>()) / step;
        (0..)
            .zip(&mut equal)
            .for_each(|(seat, it)| *it += (over + seat).div_euclid(seats as i64) * step);
    }
    let may_shrink = options.has_limits() && options.keep != Some(Keep::Total);
    let less = |parts: i64| {
        let cash = equal.iter().map(move |it| it - it / step * parts / STARTS * step);
        handicaps.iter().map(|_| 0).chain(cash).collect()
    };
    let equals = (0..=if may_shrink { STARTS } else { 0 }).map(less);
    [[&lowered, cash].concat()].into_iter().chain(equals).collect()
}

/// Prefers the smallest gap, and among those that are about as small, the least change to the game.
struct Fairest {
    options: Options,
    /// Any handicaps, and then any cash.
    axes: Vec<Axis>,
    unchanged: Point,
    /// Each seat's cash as it was given.
    seats: Vec<i64>,
}

impl Fairest {
    fn amounts(&self, point: &[usize]) -> impl Iterator<Item = f64> {
        self.axes.iter().zip(point).filter_map(|(axis, &index)| axis.number(index))
    }
}

impl Preference for Fairest {
    fn cost(
        &self,
        Candidate { point, readings, unchanged, caution, stride }: Candidate<'_>,
    ) -> f64 {
        let unfairness =
            |it: &Reading| 0.8 * it.value() + 0.2 * it.spread() + caution * it.std_error;
        let of_seats = if self.options.adjusted().len() > 1 { SEATS_BESIDE_PLAYERS } else { 0.0 };
        let lengths = |place: usize| {
            readings[place].value().max(0.1)
                / unchanged[place].value().min(readings[place].range[1])
        };
        let shortening = match self.options {
            Options { share: Some(_), .. } => 1.0 - lengths(IN_TIME),
            Options { keep: Some(Keep::Length), .. } => 1.0 - lengths(LENGTH),
            _ => 0.0,
        };
        let moved =
            self.amounts(point).zip(self.amounts(&self.unchanged)).map(|(a, b)| (a - b).abs());
        // A wide stride leaves a wide gap, which narrower ones will close in any case.
        unfairness(&readings[GAP])
            + of_seats * unfairness(&readings[SEAT_GAP])
            + SHORTER_THAN_NEED_BE * stride as f64 * shortening.max(0.0)
            + LONGER * libm::log(lengths(LENGTH)).max(0.0)
            + CASH_MOVED * moved.sum::<f64>() / self.seats.iter().sum::<i64>().max(1) as f64
    }

    fn offence(&self, point: &[usize]) -> f64 {
        let handicaps = if self.options.by.is_seat() { 0 } else { self.seats.len() };
        // Somebody must go without a handicap, or the search could drift to a richer game for all.
        let least = self.amounts(point).take(handicaps).reduce(f64::min).unwrap_or(0.0);
        let added = self.amounts(point).skip(handicaps).sum::<f64>()
            - self.seats.iter().sum::<i64>() as f64;
        least + if self.options.keep == Some(Keep::Total) { added.abs() } else { 0.0 }
    }
}
