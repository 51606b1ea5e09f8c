//! Whether a sheet's prices fit the cash, the salary and the other prices that it is played with.

use super::words::{amount, kind_of};
use crate::games::board::amounts::{CASH_SCALE, median_price};
use crate::settings::{CASH, CASH_BY_PLAYERS, Node, Sheet};
use crate::{Error, Mistake, Remedy, Result};

/// Prices that differ by this factor are probably on different scales of money.
const SEVERAL: f64 = 3.0;

pub fn check(sheet: &Sheet, preset: &Node, settings: &Node) -> Result<Vec<Mistake>> {
    let warnings = [against_cash(sheet, preset, settings)?, against_other_prices(sheet, settings)];
    Ok(warnings.into_iter().flatten().collect())
}

fn against_cash(sheet: &Sheet, preset: &Node, settings: &Node) -> Result<Option<Mistake>> {
    let is_given =
        |key| settings.entry(key).is_some_and(|it| it.is_written() && !it.is("standard"));
    let ratio = street_price(settings).zip(street_price(preset)).map(|(own, usual)| own / usual);
    let Some(ratio) = ratio.filter(|ratio| ratio.is_normal() && !is_given(CASH_SCALE)) else {
        return Ok(None);
    };
    let scale = if ratio >= 1.0 { ratio.round() } else { (ratio * 1e3).round().max(1.0) / 1e3 };
    let misfit = |but: &str| {
        let problem = format!("its prices are about {scale} times the preset's, but {but}");
        let mut mistake = Mistake::of_file(&sheet.name, problem);
        let fix =
            format!("set {CASH_SCALE} = {scale} to scale the preset's cash, salary and cards too");
        mistake.remedy(Remedy::SetTo(CASH_SCALE.to_owned(), scale.into()), fix);
        mistake
    };
    if ratio >= SEVERAL && ![CASH, CASH_BY_PLAYERS, "position"].into_iter().any(is_given) {
        return Err(Error::Input(vec![misfit("the players would start with the preset's cash")]));
    }
    let is_doubtful = ratio.max(ratio.recip()) >= SEVERAL && !is_given("salary");
    Ok(is_doubtful.then(|| misfit("the salary is the preset's")))
}

fn against_other_prices(sheet: &Sheet, settings: &Node) -> Option<Mistake> {
    let spaces = || settings.items_of("board").iter();
    let is_from_the_sheet =
        |it: &&Node| it.entry("price").is_some_and(|it| it.layer == sheet.layer);
    let own = median_price(spaces().filter(is_from_the_sheet))?;
    let left = spaces().filter_map(|it| it.entry("price")).filter(|it| !it.is_written());
    let left = left.filter_map(amount).max()?;
    (own as f64 >= SEVERAL * left as f64).then(|| {
        let problem = format!(
            "its prices are about {own}, but spaces that it gives no price keep the preset's, \
             of at most {left}"
        );
        Mistake::of_file(&sheet.name, problem)
    })
}

fn street_price(settings: &Node) -> Option<f64> {
    let streets = settings.items_of("board").iter().filter(|it| kind_of(it) == "property");
    median_price(streets).map(|price| price as f64)
}
