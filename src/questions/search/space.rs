//! Some settings with the values that each may take, for the questions that cannot try them all.

use crate::error::refuse;
use crate::experiment::{FIRST_TRIAL_GAME, Planner, Purpose, Scenario, Variant};
use crate::settings::{number, spell_lists};
use crate::text::excerpt;
use crate::{Luck, Result, Results, Settings, Stream};

const MAX_SETTINGS: usize = 100;
const POINTS_TO_TRAIN_ON: usize = 127;
const PILOT_GAMES: u64 = 256;
/// A game that is this many times as long as is usual counts as one that never ends.
const ENDLESS: f64 = 12.0;
/// To change a setting at all counts as this much of its whole range.
const ANY_CHANGE: f64 = 0.1;

/// The index of a value for each setting.
pub type Point = Vec<usize>;

/// One setting, with the values that it may take.
#[derive(Clone)]
pub struct Axis {
    pub key: String,
    values: Values,
    /// Its value in the game as it is, which need not be among them.
    pub was: String,
    /// The most values that one step of a search goes over. It is a power of two.
    pub reach: usize,
    /// The tables of players to which it applies, unless it applies to all.
    tables: Option<Vec<usize>>,
}

#[derive(Clone)]
enum Values {
    /// Lowest first, if they are numbers.
    Listed { all: Vec<Variant>, numbers: Option<Vec<f64>> },
    /// Evenly spaced, and too many to list.
    Steps { first: i64, step: i64, count: usize },
}

impl Axis {
    /// Whole amounts from 0 to `most`, which differ from what it `was` by multiples of `step`. One
    /// move of a search changes it by about `far` at most.
    pub fn of_amounts(key: String, was: i64, [step, far, most]: [i64; 3]) -> Self {
        let first = was.rem_euclid(step);
        let count = ((most.max(was) - first) / step) as usize + 1;
        let values = Values::Steps { first, step, count };
        Self {
            key,
            values,
            was: was.to_string(),
            reach: 1 << (far / step).max(1).ilog2(),
            tables: None,
        }
    }

    /// Checks the values, and that the game takes the lowest and the highest.
    fn of_list(
        planner: &mut Planner<'_>,
        settings: &Settings,
        mut all: Vec<Variant>,
    ) -> Result<Self> {
        let keys: Vec<Vec<String>> = all.iter().map(|it| it.keys().collect()).collect();
        let key = match keys.first().map(Vec::as_slice) {
            Some([key]) if keys.iter().all(|other| *other == keys[0]) => key.clone(),
            _ => refuse!("each list of values must be for one setting"),
        };
        if all.len() < 2 {
            refuse!("{}: give at least two values to try", all[0].blame(&all[0].name()));
        }
        if planner.experiment.settings.sets(&key) {
            refuse!("{}: the settings fix this, so it cannot also vary", excerpt(&key));
        }
        let text = |value: &Variant| value.value(&key).expect("it has this key");
        number::sort_if_all_are_numbers(&mut all, text);
        let settings = settings.clone().overridden();
        for end in [&all[0], &all[all.len() - 1]] {
            let changed = planner.changed(&settings, end, &[])?;
            planner.load("", &changed)?;
        }
        // The present value of a setting such as `price_scale` is the one that changes nothing.
        let base = planner.load("", &settings)?.game;
        let written = base.value(&key).filter(|_| key != "players");
        let was = written.and_then(|items| spell_lists(vec![items]).pop()).or_else(|| {
            let changes_nothing = |value: &&Variant| {
                planner
                    .scenario(&settings, value, &[])
                    .is_ok_and(|it| it.game.settings == base.settings)
            };
            all.iter().find(changes_nothing).map(text)
        });
        let numbers: Option<Vec<f64>> = all.iter().map(|it| number::any(&text(it))).collect();
        let reach = numbers.as_ref().map_or(1, |all| 1 << (all.len() / 3).max(1).ilog2());
        let values = Values::Listed { all, numbers };
        Ok(Self {
            key: base.spelled_key(&key),
            values,
            was: was.unwrap_or_default(),
            reach,
            tables: None,
        })
    }

    pub fn only_at(self, tables: Vec<usize>) -> Self {
        Self { tables: Some(tables), ..self }
    }

    pub fn applies_at(&self, table: usize) -> bool {
        self.tables.as_ref().is_none_or(|tables| tables.contains(&table))
    }

    pub fn len(&self) -> usize {
        match &self.values {
            Values::Listed { all, .. } => all.len(),
            Values::Steps { count, .. } => *count,
        }
    }

    /// The change that gives the setting one of its values.
    pub fn variant(&self, index: usize) -> Variant {
        match &self.values {
            Values::Listed { all, .. } => all[index].clone(),
            Values::Steps { first, step, .. } => {
                Variant::new().with(&self.key, first + step * index as i64)
            }
        }
    }

    /// One of its values, if they are numbers.
    pub fn number(&self, index: usize) -> Option<f64> {
        match &self.values {
            Values::Listed { numbers, .. } => Some(numbers.as_ref()?[index]),
            Values::Steps { first, step, .. } => Some((first + step * index as i64) as f64),
        }
    }

    /// One of its values, as it was given.
    pub fn spelled(&self, index: usize) -> String {
        self.variant(index).value(&self.key).expect("it has this key")
    }

    /// How far a value is from what the setting was, as a share of the whole range.
    pub fn distance(&self, index: usize) -> f64 {
        let numbers = [0, index, self.len() - 1].map(|it| self.number(it));
        match (numbers, number::any(&self.was)) {
            ([_, Some(it), _], Some(was)) if it == was => 0.0,
            ([Some(low), Some(it), Some(high)], Some(was)) => {
                ANY_CHANGE + (it - was).abs() / (high - low).max(f64::MIN_POSITIVE)
            }
            _ => f64::from(self.spelled(index) != self.was),
        }
    }

    /// The index of the value that is nearest to an amount.
    pub fn nearest(&self, amount: f64) -> usize {
        if let Values::Steps { first, step, count } = self.values {
            return (((amount - first as f64) / step as f64).round() as usize).min(count - 1);
        }
        let off = |index| self.number(index).map_or(0.0, |it| (it - amount).abs());
        (0..self.len()).min_by(|&a, &b| off(a).total_cmp(&off(b))).expect("there are values")
    }

    /// The index of the value that changes the game least.
    pub fn unchanged(&self) -> usize {
        match number::any(&self.was).filter(|_| self.number(0).is_some()) {
            Some(was) => self.nearest(was),
            None => (0..self.len()).find(|&it| self.distance(it) == 0.0).unwrap_or(0),
        }
    }
}

/// Some settings, each with the values that it may take.
pub struct Space {
    pub axes: Vec<Axis>,
}

impl Space {
    /// An axis for each list of changes to these `settings`.
    pub fn of_lists(
        planner: &mut Planner<'_>,
        settings: &Settings,
        lists: &[Vec<Variant>],
    ) -> Result<Self> {
        let lists = planner.axes(settings, lists)?;
        if !(1..=MAX_SETTINGS).contains(&lists.len()) {
            refuse!("give from 1 to {MAX_SETTINGS} settings to vary, not {}", lists.len());
        }
        let mut axes: Vec<Axis> = Vec::new();
        for list in lists {
            let axis = Axis::of_list(planner, settings, list)?;
            if axes.iter().any(|earlier| earlier.key == axis.key) {
                refuse!("{}: this setting is given twice", excerpt(&axis.key));
            }
            axes.push(axis);
        }
        Ok(Self { axes })
    }

    /// The point that is nearest to the game as it is.
    pub fn unchanged(&self) -> Point {
        self.axes.iter().map(Axis::unchanged).collect()
    }

    /// The changes that a point makes at one table of players.
    pub fn variant(&self, point: &[usize], table: usize) -> Variant {
        let all = self.axes.iter().zip(point);
        let applying = all.filter(|(axis, _)| axis.applies_at(table));
        applying.fold(Variant::new(), |all, (axis, &index)| all.and(&axis.variant(index)))
    }

    /// Every point, if there are no more than `most`.
    pub fn all_points(&self, most: usize) -> Option<Vec<Point>> {
        self.axes.iter().try_fold(vec![Point::new()], |points, axis| {
            let longer = |point: Point| (0..axis.len()).map(move |it| [&point[..], &[it]].concat());
            (points.len() * axis.len() <= most)
                .then(|| points.into_iter().flat_map(longer).collect())
        })
    }

    /// Random points, among which each setting has each of its values about equally often.
    pub fn sample(&self, count: usize, seed: u64) -> Vec<Point> {
        let mut luck = Stream::new(seed, FIRST_TRIAL_GAME - 1);
        let column = |axis: &Axis| {
            let (values, start) = (axis.len(), luck.below(axis.len()));
            let mut column: Vec<usize> =
                (0..count).map(|row| (row * values + start) / count).collect();
            luck.shuffle(&mut column, count);
            column
        };
        let columns: Vec<Vec<usize>> = self.axes.iter().map(column).collect();
        (0..count).map(|row| columns.iter().map(|column| column[row]).collect()).collect()
    }

    /// The game as it is, and points from all over the space. Where an axis has no real end, they stay near.
    fn points_to_train_on(&self, seed: u64) -> Vec<Point> {
        let near = |(axis, index): (&Axis, usize)| match axis.values {
            Values::Listed { .. } => index,
            Values::Steps { count, .. } => {
                let offset = index * (8 * axis.reach + 1) / count;
                (axis.unchanged().saturating_sub(4 * axis.reach) + offset).min(count - 1)
            }
        };
        let points = self.sample(POINTS_TO_TRAIN_ON, seed).into_iter();
        [self.unchanged()]
            .into_iter()
            .chain(points.map(|it| self.axes.iter().zip(it).map(near).collect()))
            .collect()
    }

    /// The settings with a turn limit that stops endless games early, if `usual` is a usual length.
    /// A limit is left alone if the user chose it, or if it decides who wins.
    pub fn hurried(&self, settings: &Settings, base: &Scenario, usual: f64) -> Settings {
        let rule = base.game.length_rule();
        let limit = (ENDLESS * usual).max(100.0) as u32;
        let has_a_winner = base.game.settings.get("at_limit").is_some_and(|it| it != "unfinished");
        let is_chosen =
            |key: &str| settings.sets(key) || self.axes.iter().any(|axis| axis.key == key);
        match (rule.setting, rule.limit) {
            (Some(key), Some((now, _)))
                if limit < now
                    && rule.rounds.is_none()
                    && !has_a_winner
                    && !is_chosen(key)
                    && !is_chosen("at_limit") =>
            {
                settings.clone().with(key, limit).overridden()
            }
            _ => settings.clone().overridden(),
        }
    }
}

/// The results of a few games of each scenario, to see how long they take.
pub async fn pilot(planner: &mut Planner<'_>, scenarios: &[Scenario]) -> Result<Vec<Results>> {
    planner.play(scenarios, planner.seed, FIRST_TRIAL_GAME..FIRST_TRIAL_GAME + PILOT_GAMES).await
}

/// Trains any bots for a search, on some spaces. Each has the settings of a table, and that table's place.
pub fn train_bots(
    planner: &mut Planner<'_>,
    tables: Vec<(&Space, &Settings, usize)>,
) -> Result<()> {
    if planner.load("", tables[0].1)?.game.bots_to_train.is_empty() {
        return Ok(());
    }
    let mut scenarios = Vec::new();
    for (space, settings, table) in tables {
        for point in space.points_to_train_on(planner.seed) {
            scenarios.push(planner.scenario(settings, &space.variant(&point, table), &[])?);
        }
    }
    planner.train(&scenarios, Purpose::Search)
}
