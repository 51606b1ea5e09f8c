//! The names of moves, which read well after "Ann should".

use super::Bargain;
use crate::Set;
use crate::games::board::SpaceId;
use crate::games::classic::View;
use crate::text::{counted, listed};

/// "mortgage Short Line and put 6 houses on red"; empty if nothing has changed.
pub fn bank_move(before: &View<'_>, after: &View<'_>) -> String {
    listed(steps(before, after), "and")
}

/// "buy Boardwalk from Ben for $400", after any mortgages that pay for it.
pub fn trade(before: &View<'_>, funded: &View<'_>, bargain: &Bargain, price: i64) -> String {
    let things = |deeds: Set<SpaceId>, has_a_card: bool| {
        let deeds = deeds.iter().map(|deed| before.space_name(deed));
        listed(deeds.chain(has_a_card.then_some("a jail card")), "and")
    };
    let (gets, gives) =
        (things(bargain.gets, bargain.cards[0]), things(bargain.gives, bargain.cards[1]));
    let (with, amount) = (before.name(bargain.with), before.currency().show(price.unsigned_abs()));
    let trade = match price {
        0.. if gives.is_empty() => format!("buy {gets} from {with} for {amount}"),
        _ if gets.is_empty() && price <= 0 => format!("sell {gives} to {with} for {amount}"),
        ..0 if gives.is_empty() => format!("take {gets} and {amount} from {with}"),
        1.. if gets.is_empty() => format!("give {gives} and {amount} to {with}"),
        0 => format!("give {with} {gives} for {gets}"),
        1.. => format!("give {with} {gives} and {amount} for {gets}"),
        ..0 => format!("give {with} {gives} for {gets} and {amount}"),
    };
    match bank_move(before, funded) {
        mortgages if mortgages.is_empty() => trade,
        mortgages => format!("{mortgages}, and {trade}"),
    }
}

fn steps(before: &View<'_>, after: &View<'_>) -> Vec<String> {
    let mine = before.deeds(before.me);
    let step = |verb: &str, deeds: Set<SpaceId>| {
        let names = listed((deeds & mine).iter().map(|deed| before.space_name(deed)), "and");
        (!names.is_empty()).then(|| format!("{verb} {names}"))
    };
    let colours = || before.rules.board.named_colours();
    let sales = colours().filter_map(|(name, colour)| sale([before, after], name, colour));
    let mut steps = Vec::from_iter(sales);
    steps.extend(step("mortgage", after.mortgaged() - before.mortgaged()));
    steps.extend(step("lift the mortgage on", before.mortgaged() - after.mortgaged()));
    steps.extend(colours().filter_map(|(name, colour)| building([before, after], name, colour)));
    steps
}

/// A colour's buildings, with each hotel as the houses that it cost, and its hotels.
fn buildings(view: &View<'_>, colour: Set<SpaceId>) -> (u64, u64) {
    let hotels = colour & view.state.with_houses(view.hotel());
    (colour.iter().map(|it| u64::from(view.houses(it))).sum(), hotels.len() as u64)
}

fn building(views: [&View<'_>; 2], name: &str, colour: Set<SpaceId>) -> Option<String> {
    let [(before, _), (after, hotels)] = views.map(|view| buildings(view, colour));
    let house = if before == 0 { "house" } else { "more house" };
    (after > before).then(|| match hotels {
        0 => format!("put {} on {name}", counted(after - before, house)),
        all if all == colour.len() as u64 => format!("put hotels on {name}"),
        some => format!("build {name} up to {}", counted(some, "hotel")),
    })
}

fn sale(views: [&View<'_>; 2], name: &str, colour: Set<SpaceId>) -> Option<String> {
    let [(before, hotels), (after, _)] = views.map(|view| buildings(view, colour));
    (after < before).then(|| match before - after {
        sold if hotels == 0 => format!("sell {} on {name}", counted(sold, "house")),
        sold if sold <= hotels => format!("sell {} on {name}", counted(sold, "hotel")),
        _ => format!("sell {name} down to {}", counted(after, "house")),
    })
}
