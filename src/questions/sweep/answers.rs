//! The answers of a sweep: which scenarios are at the ends, where that is more than noise.

use crate::experiment::{Finding, Findings};
use crate::output::figures::figure;
use crate::output::sentences::{common_subject, some_of};
use crate::output::series::Series;
use crate::stats::{EXCLUDING_STOPPED, Gap, MEAN_LENGTH, Rivals, WITHIN, gap_words};
use crate::{Row, Verdict};

/// The findings about what varies come first, and then the others from the largest down.
pub fn answers(findings: &Findings) -> Vec<Finding> {
    let span = |series: &Series| Some(Spread::new(findings, series, false)?.span(findings));
    let within = findings.results[0].metric(WITHIN).map(|row| Series::of(findings, row));
    let fairness = findings.judged_rivals().filter_map(|rivals| fairness(findings, rivals));
    let mut main: Vec<_> = fairness.chain(length(findings)).collect();
    main.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut answers: Vec<_> = Series::of_what_varies(findings).iter().filter_map(span).collect();
    answers.extend(main.into_iter().flat_map(|(_, findings)| findings));
    answers.extend(within.filter_map(|series| span(&series)));
    answers
}

/// How one figure differs between the scenarios.
struct Spread<'a> {
    /// The scenarios that may be at the top of the ranking.
    contenders: Vec<&'a str>,
    /// The two that are surely furthest apart, or else the first and the last, with their names.
    ends: [(&'a str, &'a Row); 2],
    verdict: Verdict,
}

impl<'a> Spread<'a> {
    fn new(findings: &'a Findings, series: &'a Series, lowest_leads: bool) -> Option<Self> {
        let all = findings.names().zip(&series.rows);
        let known = all.filter_map(|(name, row)| Some((name, row.as_ref()?)));
        let (names, rows): (Vec<&str>, Vec<&Row>) =
            known.filter(|(_, row)| row.estimate.is_some()).unzip();
        let ranking = findings.ranking(&rows);
        let ranking = if lowest_leads { ranking.reversed() } else { ranking };
        let sure = ranking.widest_sure_pair();
        let ends = sure.or(Some([*ranking.order.first()?, *ranking.order.last()?]))?;
        let [top, bottom] = ends.map(|it| rows[it]);
        let is_certain = rows.iter().all(|row| row.margin() == Some(0.0));
        let verdict = match sure {
            Some(_) if top.is_tiny(top.value() - bottom.value()) => Verdict::Tiny,
            Some(_) => Verdict::Real,
            None if is_certain => Verdict::Same,
            None => Verdict::WithinNoise,
        };
        let contenders = ranking.contenders().into_iter().map(|it| names[it]).collect();
        Some(Self { contenders, ends: ends.map(|it| (names[it], rows[it])), verdict })
    }

    /// How large the sure difference is.
    fn size(&self) -> f64 {
        let [(_, top), (_, bottom)] = self.ends;
        if self.verdict.is_sure() { top.size_of(top.value() - bottom.value()) } else { 0.0 }
    }

    /// "from 15 ± 9 to 21 ± 9"
    fn range(&self) -> String {
        let mut rows = self.ends.map(|(_, row)| row);
        rows.sort_by(|a, b| a.value().total_cmp(&b.value()));
        let [low, high] = rows.map(figure);
        if low == high { low } else { format!("from {low} to {high}") }
    }

    fn finding(&self, kind: &'static str, mut text: String) -> Finding {
        if self.verdict == Verdict::Tiny {
            text += " That difference is tiny.";
        }
        let [(first, top), (last, bottom)] = self.ends;
        Finding::new(kind, text)
            .with("contenders", &self.contenders)
            .with("scenarios", [first, last])
            .with("figures", [top, bottom])
            .judged(self.verdict)
    }

    fn span(&self, findings: &Findings) -> Finding {
        let [(most, high), (least, low)] = self.ends;
        let excludes_stopped = [low, high].iter().any(|it| it.metric.ends_with(EXCLUDING_STOPPED));
        let subject = common_subject(findings, low)
            + match low.metric {
                WITHIN => ":",
                _ if excludes_stopped => ", excluding stopped games,",
                _ => "",
            };
        let others: Vec<_> = self.contenders.iter().filter(|&&name| name != most).collect();
        let close = match others[..] {
            [] => String::new(),
            _ => format!(" The highest may also be {}.", some_of(&others, "or")),
        };
        let text = match self.verdict {
            Verdict::Same => format!("{subject} {} in every scenario.", figure(low)),
            Verdict::WithinNoise => format!(
                "{subject} {}: these are too few games to tell the scenarios apart.",
                self.range()
            ),
            _ => format!(
                "{subject} from {} ({least}) to {} ({most}).{close}",
                figure(low),
                figure(high)
            ),
        };
        self.finding("range", text).about(low.metric)
    }

    /// Says which scenario is the `best`, such as "fairest", by a figure such as "gap between seats".
    fn superlative(&self, best: &'static str, figure_name: &str, units: &str) -> Finding {
        let [(first, top), (last, bottom)] = self.ends;
        let (ours, theirs, range) = (figure(top), figure(bottom), self.range());
        let text = match (self.verdict, &self.contenders[..]) {
            (Verdict::Same, _) => format!("The {figure_name} is {ours} {units} in every scenario."),
            (Verdict::WithinNoise, _) => format!(
                "These are too few games to tell which scenario is {best}: the {figure_name} is {range} {units}, and the differences are within noise."
            ),
            (_, [_]) => format!(
                "The {best} is {first}, with a {figure_name} of {ours} {units}, against {theirs} for {last}."
            ),
            (_, several) => format!(
                "The {figure_name} is {ours} {units} with {first}, against {theirs} with {last}. The {best} is {}, which are within noise of each other.",
                some_of(several, "or")
            ),
        };
        self.finding(best, text)
    }
}

/// Scenarios whose games often do not end are left out, since their gaps hang on the turn limit.
fn fairness(findings: &Findings, rivals: Rivals) -> Option<(f64, Vec<Finding>)> {
    let mut gaps = Series::of_a_gap(findings, rivals);
    for (gap, results) in gaps.rows.iter_mut().zip(&findings.results) {
        gap.take_if(|_| results.is_often_unfinished());
    }
    let spread = Spread::new(findings, &gaps, true).filter(|_| gaps.known().count() > 1)?;
    let mut fairest = spread
        .superlative("fairest", &gap_words(rivals.gap_metric())?, "points")
        .about(rivals.kind);
    let left_out = findings.scenarios().filter(|(_, results)| results.is_often_unfinished());
    let left_out: Vec<_> = left_out.map(|(scenario, _)| &scenario.name).collect();
    if !left_out.is_empty() {
        let names = some_of(&left_out, "and");
        fairest.text += &format!(" That leaves out {names}, where many games did not end.");
    }
    let Some((size, turn)) = favoured(findings, rivals) else {
        return Some((spread.size(), vec![fairest]));
    };
    let both = if size > spread.size() { vec![turn, fairest] } else { vec![fairest, turn] };
    Some((size.max(spread.size()), both))
}

/// Two scenarios that surely favour different rivals, and the narrower of their gaps.
fn favoured(findings: &Findings, rivals: Rivals) -> Option<(f64, Finding)> {
    let scenarios = findings.scenarios().enumerate();
    let judged = scenarios.filter(|(_, (_, results))| !results.is_often_unfinished());
    let gap = |index| findings.run.results(index).gap(rivals.metric, findings.results.len());
    let mut gaps: Vec<(&str, Gap)> =
        judged.filter_map(|(index, (it, _))| Some((it.name.as_str(), gap(index)?))).collect();
    gaps.sort_by(|a, b| b.1.size.total_cmp(&a.1.size));
    let favoured: Vec<Vec<&str>> = gaps.iter().map(|(_, gap)| gap.contenders()).collect();
    let differ = |&(a, b): &(usize, usize)| favoured[a].iter().all(|it| !favoured[b].contains(it));
    let (wide, narrow) = (0..gaps.len()).flat_map(|b| (0..b).map(move |a| (a, b))).find(differ)?;
    let [one, other] = [wide, narrow].map(|it| some_of(&favoured[it], "or"));
    let [first, second] = [wide, narrow].map(|it| gaps[it].0);
    let text = format!(
        "The favoured {} changes: it is {one} with {first}, and {other} with {second}.",
        rivals.kind
    );
    let finding =
        Finding::new("favoured", text).about(rivals.kind).with("scenarios", [first, second]);
    Some((gaps[narrow].1.size, finding.judged(gaps[narrow].1.verdict())))
}

fn length(findings: &Findings) -> Option<(f64, Vec<Finding>)> {
    let (key, unit) = (findings.length(), findings.results[0].length_unit);
    let series = Series::of(findings, findings.results[0].get(key.0, key.1)?);
    let spread = Spread::new(findings, &series, false)?;
    let name = if key == MEAN_LENGTH { "mean length" } else { "median length" };
    let is_endless = |row: &Option<Row>| row.as_ref().is_some_and(|row| row.estimate.is_none());
    let endless = findings.names().zip(&series.rows).filter(|(_, row)| is_endless(row));
    let endless: Vec<&str> = endless.map(|(name, _)| name).collect();
    if endless.is_empty() {
        return Some((
            spread.size(),
            vec![spread.superlative("longest", name, &format!("{unit}s"))],
        ));
    }
    let [(longest, high), (shortest, low)] = spread.ends;
    let others = match spread.verdict.is_sure() {
        true => format!(" It is {} for {longest}.", figure(high)),
        false => String::new(),
    };
    let text = format!(
        "In {} the median is beyond the turn limit, against {} {unit}s for {shortest}.{others}",
        some_of(&endless, "and"),
        figure(low)
    );
    Some((
        1.0,
        vec![Finding::new("longest", text).with("contenders", endless).judged(Verdict::Real)],
    ))
}
