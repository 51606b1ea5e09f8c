//! Interval formulas. They use only operations that IEEE 754 rounds alike on every machine.

/// The two-sided 95% point of the normal distribution.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// The expected count that Wilson's interval allows for something that was never seen.
pub const UNSEEN: f64 = Z_95 * Z_95;

pub fn binomial_error(rate: f64, trials: f64) -> f64 {
    (rate * (1.0 - rate) / trials).sqrt()
}

/// The error of a sum, from the residuals of some parts that so many bots played by turns.
pub fn error_between_bots(residuals: &[f64], bots: usize) -> f64 {
    let of_a_bot = |bot: usize| residuals.iter().skip(bot).step_by(bots).sum::<f64>();
    let squares: f64 = (0..bots).map(of_a_bot).map(|sum| sum * sum).sum();
    (squares * bots as f64 / (bots - 1) as f64).sqrt()
}

/// The Poisson means at which one, two or three events come in 5% of samples.
const LEAST_MEANS: [f64; 3] = [0.051_293, 0.355_362, 0.817_691];

/// Wilson's score interval, which stays within 0 and 1 and has width even there.
///
/// After three events or fewer its near end would miss in up to 16% of samples, so that end is
/// Poisson's.
pub fn wilson(rate: f64, trials: f64, critical: f64) -> (f64, f64) {
    let pull = critical * critical / trials;
    let centre = (rate + pull / 2.0) / (1.0 + pull);
    let half = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt() / (1.0 + pull);
    let poisson = |rate: f64| {
        let events = (rate * trials).round().max(1.0);
        LEAST_MEANS.get(events as usize - 1).map_or(1.0, |mean| rate * mean / events)
    };
    (
        (centre - half).min(poisson(rate)).max(0.0),
        (centre + half).max(1.0 - poisson(1.0 - rate)).min(1.0),
    )
}

/// Wilson's interval for a share that is not yes/no, with as many trials as would give a yes/no
/// rate the same error. A share that never varied is taken as yes/no over its games.
pub fn wilson_with_error(share: f64, std_error: f64, games: f64, critical: f64) -> (f64, f64) {
    let spread = share * (1.0 - share);
    let varied = std_error > 0.0 && spread > 0.0;
    wilson(share, if varied { spread / (std_error * std_error) } else { games }, critical)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_rate_however_rare_is_missed_in_over_a_tenth_of_samples() {
        let trials = 100;
        for rate in (1..10_000).map(|step| f64::from(step) / 20_000.0) {
            let (mut chance, mut missed) = ((1.0 - rate).powi(trials), 0.0);
            for count in (0..=trials).map(f64::from) {
                let (low, high) = wilson(count / f64::from(trials), trials.into(), Z_95);
                missed += if (low..=high).contains(&rate) { 0.0 } else { chance };
                chance *= rate / (1.0 - rate) * (f64::from(trials) - count) / (count + 1.0);
            }
            assert!(missed < 0.08, "{rate} is missed in {missed}");
        }
    }

    #[test]
    fn wilson_bounds_are_the_roots_of_the_score_equation() {
        for (rate, trials) in [(0.3, 50.0), (0.001, 1e6), (0.96, 100.0)] {
            let (low, high) = wilson(rate, trials, Z_95);
            for (bound, side) in [(low, 1.0), (high, -1.0)] {
                let score = (rate - bound) / binomial_error(bound, trials);
                assert!((score - side * Z_95).abs() < 1e-9, "{rate} of {trials}: {score}");
            }
        }
    }
}
