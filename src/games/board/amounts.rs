//! Reading the amounts of money in the rules, and scaling them to suit the board's prices.

use super::Money;
use crate::settings::{Fields, Node, number};
use crate::text::{grouped, listed};
use crate::{Remedy, Result};

pub const CASH_SCALE: &str = "cash_scale";
const MONEY_SCALE: &str = "money_scale";
const PRICE_SCALE: &str = "price_scale";
const RENT_SCALE: &str = "rent_scale";

/// No real rule pays this many times the board's median price.
const FAR_BEYOND: u64 = 100;

/// The scales that the rules give, by which each amount of money is read.
#[derive(Debug, Clone, Copy)]
pub struct Amounts {
    cash_scale: Option<f64>,
    price_scale: Option<f64>,
    rent_scale: Option<f64>,
    usual_price: Option<u64>,
}

impl Amounts {
    pub fn new(fields: &mut Fields) -> Result<Self> {
        // The full settings hold the scaled amounts, so they must not hold the scales as well.
        let mut scale = |key| fields.get(key, read_scale).inspect(|_| fields.absorb(key));
        let (cash_scale, price_scale, rent_scale) =
            (scale(CASH_SCALE)?, scale(PRICE_SCALE)?, scale(RENT_SCALE)?);
        let is_a_copy = |it: &&Node| it.is_written() && fields.is_preset("salary");
        if cash_scale.is_some() && fields.entry("salary").filter(is_a_copy).is_some() {
            let doubt = format!(
                "{CASH_SCALE} changes only the preset's amounts, and not this one or any cards \
                 that the rules give; remove those to have them scaled"
            );
            fields.warn("salary", doubt);
        }
        let usual_price = median_price(fields.items_of("board").iter());
        Ok(Self { cash_scale, price_scale, rent_scale, usual_price })
    }

    /// Reads `money_scale`, which follows `cash_scale` unless it is given.
    pub fn money_scale(self, fields: &mut Fields) -> Result<f64> {
        match self.cash_scale {
            Some(scale) => fields.get_or(MONEY_SCALE, scale, read_scale),
            None => Ok(fields.get(MONEY_SCALE, read_scale)?.unwrap_or(1.0)),
        }
    }

    /// An amount that `cash_scale` never changes, such as a strategy's reserve.
    pub fn unscaled(self, node: &Node) -> Result<Money> {
        // No item of a list begins with a 0, so `50,000` is surely one number.
        if let Some(groups) = node.groups_of_digits()
            && !groups[1..].iter().any(|group| group.starts_with('0'))
            && let Some(amount) = number::whole(&groups.join(","))
            && self.usual_price.is_some_and(|price| amount / FAR_BEYOND > price)
        {
            let problem = format!(
                "takes one amount, and {} is far beyond this board's money",
                grouped(amount)
            );
            let each = listed(groups, "and");
            let words =
                format!("write {amount} if that is meant, or to try each of {each}, sweep it");
            return Err(node
                .error(problem)
                .remedied(Remedy::OneOf(vec![amount.to_string()]), words));
        }
        Money::read(node)
    }

    /// An amount as the user wrote it, or else the preset's times `cash_scale`.
    pub fn read(self, node: &Node) -> Result<Money> {
        let amount = self.unscaled(node)?;
        if node.is_written() { Ok(amount) } else { self.scale(amount, node) }
    }

    /// A preset's amount times `cash_scale`.
    pub fn scale(self, amount: Money, node: &Node) -> Result<Money> {
        times(amount, CASH_SCALE, self.cash_scale, node)
    }

    /// The price of a deed or a house, whoever wrote it, times `price_scale`.
    pub fn price(self, node: &Node) -> Result<Money> {
        times(self.unscaled(node)?, PRICE_SCALE, self.price_scale, node)
    }

    /// A rent, whoever wrote it, times `rent_scale`.
    pub fn rent(self, amount: Money, node: &Node) -> Result<Money> {
        times(amount, RENT_SCALE, self.rent_scale, node)
    }
}

/// Rounds to the nearest whole amount, with halves up. A positive amount never becomes 0.
fn times(amount: Money, key: &str, scale: Option<f64>, node: &Node) -> Result<Money> {
    let Some(scale) = scale else { return Ok(amount) };
    match Money(((amount.0 as f64 * scale).round() as i64).max(amount.0.min(1))) {
        scaled if scaled <= Money::MAX => Ok(scaled),
        _ => Err(node.error(format!(
            "{key} = {scale} takes this over {}, which is the most",
            grouped(Money::MAX.count())
        ))),
    }
}

/// An amount, or a percentage of the player's worth if that is less.
#[derive(Debug, Clone, Copy)]
pub struct Tax {
    pub amount: Money,
    pub percent: Option<u8>,
}

impl Tax {
    pub fn read(space: &mut Fields, amounts: Amounts) -> Result<Self> {
        let percent = |node: &Node| match node.text()?.trim_end_matches('%').trim().parse() {
            Ok(percent @ ..=100) => Ok(percent),
            _ => Err(node.error("must be a whole number from 0 to 100")),
        };
        Ok(Self {
            amount: space.need("amount", |node| amounts.read(node))?,
            percent: space.get("percent", percent)?,
        })
    }

    #[inline]
    pub fn due(self, worth: impl FnOnce() -> Money) -> Money {
        self.percent.map_or(self.amount, |percent| self.amount.min(worth() * percent.into() / 100))
    }
}

fn read_scale(node: &Node) -> Result<f64> {
    node.number(0.001..=100_000.0)
}

/// The median price of those spaces that have one.
pub fn median_price<'a>(spaces: impl Iterator<Item = &'a Node>) -> Option<u64> {
    let price = |space: &Node| Some(Money::read(space.entry("price")?).ok()?.count());
    let mut prices: Vec<u64> = spaces.filter_map(price).collect();
    prices.sort();
    prices.get(prices.len().checked_sub(1)? / 2).copied()
}
