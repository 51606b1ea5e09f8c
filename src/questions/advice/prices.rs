//! Finding the price at which a gain runs out.

use serde::{Deserialize, Serialize};

use super::chances::{NO_DEAL, ScenarioResults};
use crate::Row;
use crate::currency::Currency;
use crate::experiment::{BASE, Finding};

/// A smaller gain does not count. A player who is lost either way would otherwise seem to gain or lose
/// by noise, at any price.
const WORTHWHILE: f64 = 0.01;

/// The currency of prices, and the step to which they are rounded.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct PriceUnits {
    pub currency: Currency,
    pub step: i64,
}

impl PriceUnits {
    pub fn round(self, price: i64) -> i64 {
        (price as f64 / self.step as f64).round() as i64 * self.step
    }

    pub fn show(self, price: i64) -> String {
        self.currency.show(price.unsigned_abs())
    }

    /// So many prices from `low` to `high`, about evenly spaced, and fewer if there are no more.
    pub fn spread(self, [low, high]: [i64; 2], count: i64) -> Vec<i64> {
        let inner = (1..count - 1).map(|step| self.round(low + (high - low) * step / (count - 1)));
        let mut prices: Vec<i64> =
            [low].into_iter().chain(inner.map(|it| it.clamp(low, high))).chain([high]).collect();
        prices.dedup();
        prices
    }

    /// "Ann pays $100", or for a negative price "Ben pays $100".
    pub fn payment(self, [me, partner]: [&str; 2], price: i64) -> String {
        match price {
            0 => "no cash changes hands".to_owned(),
            1.. => format!("{me} pays {}", self.show(price)),
            ..0 => format!("{partner} pays {}", self.show(price)),
        }
    }

    /// "Ben pays from $100 to $300"
    pub fn payments(self, [me, partner]: [&str; 2], [low, high]: [i64; 2]) -> String {
        let [lower, higher] = [low, high].map(|price| self.show(price));
        match () {
            () if low == high => self.payment([me, partner], low),
            () if low >= 0 => format!("{me} pays from {lower} to {higher}"),
            () if high <= 0 => format!("{partner} pays from {higher} to {lower}"),
            () => format!("{partner} pays at most {lower}, or {me} pays at most {higher}"),
        }
    }

    /// A finding that gives prices. They are what the advised player pays.
    pub fn finding(self, kind: &'static str, text: String) -> Finding {
        Finding::new(kind, text).with("currency", self.currency)
    }

    /// ", give or take $30", for the least certain of some limits.
    pub fn doubt(self, limits: &[PriceLimit]) -> String {
        let doubts =
            limits.iter().flat_map(|it| [it.surely, it.at_most].map(|end| end.abs_diff(it.price)));
        match doubts.max().unwrap_or(0) {
            0 => String::new(),
            doubt => format!(
                ", give or take {}",
                self.currency.show(doubt.next_multiple_of(self.step.unsigned_abs().max(1)))
            ),
        }
    }
}

/// The last price at which a gain is left, with its 95% interval.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct PriceLimit {
    pub price: i64,
    pub surely: i64,
    pub at_most: i64,
    /// Whether the estimate is a gain at any price tried, and at the last.
    pub pays_at_all: bool,
    pub pays_at_last: bool,
}

impl PriceLimit {
    /// From the gain at each of some prices, best for the gainer first. It joins them with lines,
    /// and counts only a gain of more than `least`.
    pub fn of(gains: &[(i64, Row)], least: f64) -> Self {
        let crossing = |figure: fn(&Row) -> Option<f64>| {
            let points: Vec<_> = gains
                .iter()
                .map(|(price, gain)| (*price, figure(gain).unwrap_or(gain.value()) - least))
                .collect();
            last_gain(&points)
        };
        let pays = |(_, gain): &(i64, Row)| gain.estimate > Some(least);
        Self {
            price: crossing(|row| row.estimate),
            surely: crossing(|row| row.ci_low),
            at_most: crossing(|row| row.ci_high),
            pays_at_all: gains.iter().any(pays),
            pays_at_last: gains.last().is_some_and(pays),
        }
    }
}

/// Where the line through some prices and their gains last falls to zero, or else the nearer end.
fn last_gain(points: &[(i64, f64)]) -> i64 {
    match points.iter().rposition(|&(_, gain)| gain > 0.0).map(|last| &points[last..]) {
        Some(&[(price, gain), (next, loss), ..]) => {
            price + ((next - price) as f64 * gain / (gain - loss)).round() as i64
        }
        Some(&[(last, _)]) => last,
        _ => points.first().map_or(0, |&(first, _)| first),
    }
}

/// Prices, lowest first, with the names of their scenarios.
pub type PriceScenarios = Vec<(i64, String)>;

/// A player's gain at each price.
pub fn gains(
    played: &ScenarioResults,
    offers: &PriceScenarios,
    against: &str,
    player: &str,
) -> Vec<(i64, Row)> {
    offers.iter().map(|(price, name)| (*price, played.gain(name, against, player))).collect()
}

/// The least that the partner should take, and the most that the player should pay, rather than
/// never trade.
pub fn limits(
    played: &ScenarioResults,
    offers: &PriceScenarios,
    names: [&str; 2],
) -> [PriceLimit; 2] {
    let [mine, mut theirs] = names.map(|player| gains(played, offers, NO_DEAL, player));
    theirs.reverse();
    [theirs, mine].map(|gains| PriceLimit::of(&gains, WORTHWHILE))
}

/// The price at which `surplus` runs out. It is given both sides' gains over ordinary play.
pub fn price_where(
    played: &ScenarioResults,
    offers: &PriceScenarios,
    names: [&str; 2],
    surplus: fn([f64; 2]) -> f64,
) -> i64 {
    let at = |(price, name): &(i64, String)| {
        (*price, surplus(names.map(|it| played.gain(name, BASE, it).value())))
    };
    last_gain(&offers.iter().map(at).collect::<Vec<_>>())
}

/// The lowest and the highest price at which both gain, if there are any.
pub fn overlap(units: PriceUnits, [least, most]: [PriceLimit; 2]) -> Option<[i64; 2]> {
    let rounded =
        |limit: PriceLimit| if limit.pays_at_last { limit.price } else { units.round(limit.price) };
    (least.pays_at_all && most.pays_at_all && least.price <= most.price)
        .then(|| [rounded(least).min(rounded(most)), rounded(most)])
}
