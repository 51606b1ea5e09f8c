//! Whether a sheet's prices fit the cash, the salary and the other prices that it is played with.

use super::words::{amount, kind_of};
use crate::Result;
use crate::error::refuse;
use crate::games::board::amounts::{CASH_SCALE, median_price};
use crate::settings::{CASH, CASH_BY_PLAYERS, Node, Sheet};

/// Prices that differ by this factor are probably on different scales of money.
const SEVERAL: f64 = 3.0;

pub fn check(sheet: &Sheet, preset: &Node, settings: &Node) -> Result<Vec<String>> {
    let warnings = [against_cash(sheet, preset, settings)?, against_other_prices(sheet, settings)];
    Ok(warnings.into_iter().flatten().collect())
}

fn against_cash(sheet: &Sheet, preset: &Node, settings: &Node) -> Result<Option<String>> {
    let is_given =
        |key| settings.entry(key).is_some_and(|it| it.is_written() && !it.is("standard"));
    let ratio = street_price(settings).zip(street_price(preset)).map(|(own, usual)| own / usual);
    let Some(ratio) = ratio.filter(|ratio| ratio.is_normal() && !is_given(CASH_SCALE)) else {
        return Ok(None);
    };
    let scale = if ratio >= 1.0 { ratio.round() } else { (ratio * 1e3).round().max(1.0) / 1e3 };
    let misfit = format!("{}: its prices are about {scale} times the preset's", sheet.name);
    let fix =
        format!("set {CASH_SCALE} = {scale} to scale the preset's cash, salary and cards too");
    if ratio >= SEVERAL && ![CASH, CASH_BY_PLAYERS, "position"].into_iter().any(is_given) {
        refuse!("{misfit}, but the players would start with the preset's cash; {fix}");
    }
    let is_doubtful = ratio.max(ratio.recip()) >= SEVERAL && !is_given("salary");
    Ok(is_doubtful.then(|| format!("{misfit}, but the salary is the preset's; {fix}")))
}

fn against_other_prices(sheet: &Sheet, settings: &Node) -> Option<String> {
    let spaces = || settings.items_of("board").iter();
    let is_from_the_sheet =
        |it: &&Node| it.entry("price").is_some_and(|it| it.layer == sheet.layer);
    let own = median_price(spaces().filter(is_from_the_sheet))?;
    let left = spaces().filter_map(|it| it.entry("price")).filter(|it| !it.is_written());
    let left = left.filter_map(amount).max()?;
    (own as f64 >= SEVERAL * left as f64).then(|| {
        format!(
            "{}: its prices are about {own}, but spaces that it gives no price keep the preset's, \
             of at most {left}",
            sheet.name
        )
    })
}

fn street_price(settings: &Node) -> Option<f64> {
    let streets = settings.items_of("board").iter().filter(|it| kind_of(it) == "property");
    median_price(streets).map(|price| price as f64)
}
