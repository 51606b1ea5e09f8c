//! Whether a sheet's prices fit the cash, the salary and the other prices that it is played with.

use super::kind_of;
use super::spaces::amount;
use crate::Result;
use crate::error::refuse;
use crate::games::board::amounts::{CASH_SCALE, median_price};
use crate::settings::{CASH, CASH_BY_PLAYERS, Node, Sheet};

/// Prices that are this many times others are in other money.
const SEVERAL: f64 = 3.0;

pub fn check(sheet: &Sheet, preset: &Node, settings: &Node) -> Result<Vec<String>> {
    let name = &sheet.name;
    let mut warnings = Vec::new();
    let is_written =
        |key| settings.entry(key).is_some_and(|it| it.is_written() && !it.is("standard"));
    let ratio = street_price(settings).zip(street_price(preset)).map(|(own, usual)| own / usual);
    if let Some(ratio) = ratio.filter(|ratio| ratio.is_normal() && !is_written(CASH_SCALE)) {
        let scale = if ratio >= 1.0 { ratio.round() } else { (ratio * 1e3).round().max(1.0) / 1e3 };
        let misfit = format!("{name}: its prices are about {scale} times the preset's");
        let way_out =
            format!("set {CASH_SCALE} = {scale} to scale the preset's cash, salary and cards too");
        let has_cash = [CASH, CASH_BY_PLAYERS, "position"].into_iter().any(is_written);
        if ratio >= SEVERAL && !has_cash {
            refuse!("{misfit}, but the players would start with the preset's cash; {way_out}");
        }
        if ratio.max(ratio.recip()) >= SEVERAL && !is_written("salary") {
            warnings.push(format!("{misfit}, but the salary is the preset's; {way_out}"));
        }
    }

    let has_price = |is_it: fn(&Sheet, &Node) -> bool| {
        spaces(settings).filter(move |it| it.entry("price").is_some_and(|it| is_it(sheet, it)))
    };
    let own = median_price(has_price(|sheet, price| price.layer == sheet.layer));
    let left =
        has_price(|_, price| !price.is_written()).filter_map(|it| amount(it.entry("price")?));
    if let Some((own, left)) =
        own.zip(left.max()).filter(|&(own, left)| own as f64 >= SEVERAL * left as f64)
    {
        warnings.push(format!(
            "{name}: its prices are about {own}, but spaces that it gives no price keep the preset's, of at most {left}"
        ));
    }
    Ok(warnings)
}

fn spaces(settings: &Node) -> impl Iterator<Item = &Node> {
    settings.entry("board").into_iter().flat_map(Node::items)
}

fn street_price(settings: &Node) -> Option<f64> {
    median_price(spaces(settings).filter(|it| kind_of(it) == "property")).map(|price| price as f64)
}
