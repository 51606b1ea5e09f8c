//! Critical values of Student's t, through `libm` so that every machine gets the same bits.

use std::f64::consts::FRAC_PI_2;

/// The t that is exceeded in size with probability `alpha`.
pub fn critical(alpha: f64, freedom: u32) -> f64 {
    let (mut low, mut high) = (0.0, FRAC_PI_2);
    for _ in 0..60 {
        let angle = (low + high) / 2.0;
        *(if within(angle, freedom) < 1.0 - alpha { &mut low } else { &mut high }) = angle;
    }
    f64::from(freedom).sqrt() * libm::tan(high)
}

/// P(|T| < √freedom · tan(angle)), by the finite cosine series for whole degrees of freedom.
fn within(angle: f64, freedom: u32) -> f64 {
    let (sin, cos) = libm::sincos(angle);
    let odd = freedom % 2;
    let (mut term, mut sum) = (if odd == 1 { cos } else { 1.0 }, 0.0);
    for power in (odd..freedom - 1).step_by(2) {
        sum += term;
        term *= cos * cos * f64::from(power + 1) / f64::from(power + 2);
    }
    if odd == 1 { (angle + sin * sum) / FRAC_PI_2 } else { sin * sum }
}

#[cfg(test)]
mod tests {
    use super::critical;

    #[test]
    fn critical_values_match_the_tables() {
        let table = [
            (0.05, 1, 12.706_205),
            (0.05, 2, 4.302_653),
            (0.05, 29, 2.045_230),
            (0.05, 30, 2.042_272),
            (0.05, 63, 1.998_341),
            (0.001, 60, 3.460_200),
        ];
        for (alpha, freedom, expected) in table {
            assert!((critical(alpha, freedom) - expected).abs() < 1e-6, "{alpha} {freedom}");
        }
    }
}
