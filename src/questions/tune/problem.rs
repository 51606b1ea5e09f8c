//! `tune` as a problem for the search: the targets as they were typed, and the least change.

use crate::error::refuse;
use crate::experiment::{Planner, Variant};
use crate::questions::search::{
    Axis, LeastChange, PlayerTable, Problem, SecondTry, Space, Target, games_of_a_finalist, pilot,
    train_bots,
};
use crate::settings::normal_path;
use crate::text::{excerpt, suggestion};
use crate::{Result, Results};

/// The search stops very long games early. This share of them does not count as games cut off.
const LONG_GAMES: f64 = 0.002;

pub async fn problem(
    planner: &mut Planner<'_>,
    tables: &[PlayerTable],
    (axes, each): (&[Vec<Variant>], &[String]),
    texts: &[String],
) -> Result<Problem> {
    let largest =
        tables.iter().max_by_key(|it| it.before.game.players().len()).expect("there is one");
    let space = by_table(Space::of_lists(planner, &largest.settings, axes)?, each, tables)?;
    train_bots(
        planner,
        (0..).zip(tables).map(|(place, it)| (&space, &it.settings, place)).collect(),
    )?;
    let (mut targets, mut hurried) = (Vec::new(), Vec::new());
    let (mut is_tracked, mut longest, mut unfinished) = (false, 1.0_f64, 0.0_f64);
    for (place, PlayerTable { settings, before }) in tables.iter().enumerate() {
        let mut tracked = before.clone();
        planner.track(&mut tracked.game)?;
        planner.check_strategies(&tracked)?;
        let pilots = pilot(planner, &[before.clone(), tracked]).await?;
        // The pace, by which minutes are turns, may be among the settings that vary.
        let paced = match before.game.seconds_per_turn {
            Some(_) => before.clone(),
            None => planner.scenario(settings, &space.variant(&space.unchanged(), place), &[])?,
        };
        let read = |results: &Results| -> Result<Vec<Target>> {
            let results = results.clone().for_team(results.is_of_a_team());
            texts.iter().map(|text| Target::new(text, &paced, &results.estimates)).collect()
        };
        targets = read(&pilots[1])?;
        is_tracked |= read(&pilots[0]).is_err();
        let wanted = targets
            .iter()
            .filter(|it| it.is_of_length())
            .map(|it| Target::middle(it.range(&paced)));
        let usual = wanted.fold(pilots[0].length_at(0.5), f64::max);
        hurried.push(space.hurried(settings, before, usual));
        longest = longest.max(usual);
        let share = pilots[0].estimates.unfinished_share();
        unfinished = unfinished.max(share + 2.0 * (share / pilots[0].games() as f64).sqrt());
    }
    let allowed = targets.iter().map(|it| it.allows_unfinished(unfinished)).fold(1.0, f64::min);
    let is_hurried =
        hurried.iter().zip(tables).any(|(it, table)| it.saved() != table.settings.saved());
    targets.push(Target::of_unfinished(if is_hurried { allowed.max(LONG_GAMES) } else { allowed }));
    Ok(Problem {
        tables: hurried,
        starts: vec![space.unchanged()],
        preference: Box::new(LeastChange::new(&space)),
        space,
        targets,
        second_try: SecondTry::FromAnywhere,
        is_tracked,
        games: games_of_a_finalist(&planner.experiment.kind, longest * tables.len() as f64),
    })
}

/// Gives every table an axis of its own for the settings that may differ at `each`.
fn by_table(space: Space, each: &[String], tables: &[PlayerTable]) -> Result<Space> {
    let keys: Vec<&str> = space.axes.iter().map(|axis| axis.key.as_str()).collect();
    let covers = |named: &String, key: &str| {
        let (named, key) = (normal_path(named), normal_path(key));
        let mut parts = key.split('.');
        named.split('.').all(|named| parts.next().is_some_and(|part| named == "*" || named == part))
    };
    if let Some(odd) = each.iter().find(|named| !keys.iter().any(|key| covers(named, key))) {
        refuse!("each" => "{} is not among the settings that vary; {}", excerpt(odd), suggestion(odd, &keys));
    }
    if !each.is_empty() && tables.len() < 2 {
        refuse!("each" => "it lets a setting differ by the number of players, so give several numbers");
    }
    let mut axes: Vec<Axis> = Vec::new();
    for axis in space.axes {
        // A setting such as `cash.4` is only for the tables that have that seat.
        let has_it = |&table: &usize| tables[table].has_the_seat_of(&axis.key);
        let having: Vec<usize> = (0..tables.len()).filter(has_it).collect();
        match each.iter().any(|named| covers(named, &axis.key)) {
            true => axes.extend(having.into_iter().map(|it| axis.clone().only_at(vec![it]))),
            false => axes.push(axis.only_at(having)),
        }
    }
    Ok(Space { axes })
}
