//! What each setting does, and which two act together.

use super::design::Design;
use crate::experiment::{Finding, Findings};
use crate::questions::effects::{Figure, Noise, Profile, RankedEffects, Reading};
use crate::stats::Mean;

/// A mean length is used only if no scenario has a larger share of its games stopped.
const MAX_STOPPED: f64 = 0.002;
/// Games that do not end get a ranking only if some scenario has a larger share of them.
const NOTABLY_UNFINISHED: f64 = 0.05;

fn figures(findings: &Findings) -> Vec<Figure> {
    let all = &findings.results;
    let is_by_mean = all.iter().all(|it| it.stopped as f64 <= MAX_STOPPED * it.games as f64);
    let unfinished = all.iter().any(|it| it.unfinished_share() > NOTABLY_UNFINISHED);
    let main = [Figure::Length { is_by_mean }].into_iter().chain(Figure::of_wins(findings));
    main.chain(unfinished.then_some(Figure::Unfinished)).collect()
}

fn readings(findings: &Findings, figure: Figure) -> Vec<Option<Reading>> {
    let reading = |scenario: usize| {
        let (row, results) = (figure.row(findings, scenario)?, &findings.results[scenario]);
        let [low, high] = match figure {
            Figure::Length { is_by_mean: false } => [results.smooth_median; 2],
            Figure::Gap(rivals) => *results.gap_bounds.get(rivals.metric)?,
            _ => [row.estimate?; 2],
        };
        Some(Reading { value: (low + high) / 2.0, doubt: (high - low) / 2.0 })
    };
    (0..findings.results.len()).map(reading).collect()
}

pub fn rankings(findings: &Findings, design: &Design) -> Vec<RankedEffects> {
    let (figures, profiles) = (figures(findings), design.profiles());
    let ranking = |&figure: &Figure| {
        let readings = (figure, &readings(findings, figure)[..]);
        let noise = Noise::BetweenBackgrounds { bots: findings.base.estimates.bots };
        RankedEffects::new(findings, &profiles, readings, noise, figures.len())
    };
    figures.iter().map(ranking).collect()
}

pub fn answers(findings: &Findings, design: &Design) -> Vec<Finding> {
    let rankings = rankings(findings, design);
    let mut answers: Vec<Finding> = rankings.iter().flat_map(RankedEffects::answers).collect();
    let family = rankings.len();
    let main = rankings.iter().filter(|it| it.figure != Figure::Unfinished);
    answers.extend(main.filter_map(|it| joint(findings, design, it.figure, family)));
    let varied = &findings.results[1..];
    let endless = varied.iter().filter(|it| it.is_often_unfinished()).count();
    let (unit, limit) = (varied[0].length_unit, varied.iter().find_map(|it| it.limit()));
    answers.extend(limit.filter(|_| endless > 0).map(|limit| {
        let text = format!(
            "In {:.0}% of the combinations, over a quarter of games had not ended by {unit} {limit}. Those are left out of the effects on length and wins.",
            (100.0 * endless as f64 / varied.len() as f64).ceil()
        );
        Finding::new("unfinished", text)
    }));
    answers
}

/// The two settings of which the first most surely has another effect where the second is high.
fn joint(findings: &Findings, design: &Design, figure: Figure, figures: usize) -> Option<Finding> {
    let (profiles, readings) = (design.profiles(), readings(findings, figure));
    let count = profiles.len();
    let effects = |(first, second): (usize, usize)| {
        let profile: &Profile = &profiles[first];
        let against = |high: bool| {
            let changes = profile.changes([0, profile.levels.len() - 1], &readings);
            let kept = changes.zip(design.is_high(second)).filter(|(_, it)| *it == high);
            Mean::of(&kept.filter_map(|(change, _)| Some(change?.0)).collect::<Vec<_>>())
        };
        let (low, high) = (against(false)?, against(true)?);
        let difference = high.minus(low);
        let (least, most) = difference.interval(figures * count * (count - 1));
        let strength = difference.value.abs() / difference.std_error;
        (least > 0.0 || most < 0.0).then_some((strength, [first, second], [low.value, high.value]))
    };
    let pairs = (0..count).flat_map(|a| (0..count).filter(move |&b| b != a).map(move |b| (a, b)));
    let (_, settings, effects) = pairs.filter_map(effects).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let [first, second] = settings.map(|it| &profiles[it].key);
    let [low, high] = effects.map(|it| format!("{:+.1}", it * figure.unit().scale()));
    let text = format!(
        "{first} and {second} act together on {}: the effect of {first} is about {low} {} where {second} is low, and {high} where it is high.",
        figure.words(),
        figure.units(findings.results[0].length_unit)
    );
    Some(
        Finding::new("joint_effect", text)
            .with("settings", [first, second])
            .with("effects", effects),
    )
}
