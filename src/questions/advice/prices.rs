//! Finding the price at which a gain runs out.

use crate::Row;
use crate::currency::Currency;

/// So many prices from `low` to `high`, evenly spaced, and fewer if there are no more.
pub fn ladder(low: i64, high: i64, rungs: i64) -> Vec<i64> {
    let mut prices: Vec<i64> =
        (0..rungs).map(|rung| low + (high - low) * rung / (rungs - 1)).collect();
    prices.dedup();
    prices
}

/// The highest price at which a gain that falls with the price is left, with its 95% interval.
#[derive(Debug, Clone, Copy)]
pub struct Ceiling {
    pub price: i64,
    pub surely: i64,
    pub at_most: i64,
    /// Whether the estimate is a gain at any price tried, and at the last.
    pub pays_at_all: bool,
    pub pays_at_last: bool,
}

impl Ceiling {
    /// From the gain at each of some prices, best for the gainer first. It joins them with lines.
    pub fn of(gains: &[(i64, Row)]) -> Self {
        let crossing = |figure: fn(&Row) -> Option<f64>| {
            let point = |rung: usize| (gains[rung].0 as f64, figure(&gains[rung].1).unwrap_or(0.0));
            match (0..gains.len()).rfind(|&rung| point(rung).1 > 0.0) {
                None => gains[0].0,
                Some(last) if last + 1 == gains.len() => gains[last].0,
                Some(rung) => {
                    let ((price, gain), (next, loss)) = (point(rung), point(rung + 1));
                    (price + (next - price) * gain / (gain - loss)).round() as i64
                }
            }
        };
        let pays = |(_, gain): &(i64, Row)| gain.estimate > Some(0.0);
        Self {
            price: crossing(|row| row.estimate),
            surely: crossing(|row| row.ci_low),
            at_most: crossing(|row| row.ci_high),
            pays_at_all: gains.iter().any(pays),
            pays_at_last: gains.last().is_some_and(pays),
        }
    }
}

/// "-$50" for cash received.
pub fn signed(currency: Currency, amount: i64) -> String {
    format!("{}{}", if amount < 0 { "-" } else { "" }, currency.show(amount.abs()))
}

impl Ceiling {
    /// "$250 ($230 to $270)"
    pub fn show(&self, currency: Currency) -> String {
        let ends = [self.price, self.surely.min(self.at_most), self.surely.max(self.at_most)];
        let [price, low, high] = ends.map(|amount| signed(currency, amount));
        format!("{price} ({low} to {high})")
    }
}
