//! Moves that are made at random, for the estimate to learn what they are worth.

use simulate::games::board::{Money, SpaceId};
use simulate::games::classic::{Action, Position, Trade, fitting};
use simulate::{Luck, Seat, Set, Stream};

use crate::tables::Table;

/// Any player mortgages, wins an auction or trades. Those who got deeds then build.
pub fn after_any_move(table: &Table, start: &Position, whim: &mut Stream) -> Position {
    let mut position = start.seen_by(any(start.view().playing(), whim).expect("somebody plays"));
    for seat in make_any_move(table, &mut position, whim).iter() {
        position = position.seen_by(seat);
        table.estimate.build(&mut position);
    }
    position
}

/// The owner of any whole colour builds on it, mortgaging if need be, or sells from it.
pub fn after_any_building(start: &Position, whim: &mut Stream) -> Option<Position> {
    let view = start.view();
    let owner =
        |street| view.owner(street).filter(|&it| view.deeds(it).includes(view.group(street)));
    let whole = view.colours().filter_map(Set::first).filter(|&it| owner(it).is_some());
    let street = any(whole.collect(), whim)?;
    let (me, colour) = (owner(street)?, view.group(street));
    let mut position = start.seen_by(me);
    let sells = whim.below(3) == 0;
    let action = if sells { Action::Sell } else { Action::Build };
    let mut has_acted = false;
    for _ in 0..=whim.below(3 * colour.len()) {
        for deed in (view.deeds(me) - colour).iter() {
            if !sells && position.view().cash(me) < view.house_price(street) {
                position.act(Action::Mortgage(deed)).ok();
            }
        }
        has_acted |= colour.iter().any(|street| position.act(action(street)).is_ok());
    }
    has_acted.then_some(position)
}

fn any<T: simulate::Numbered>(items: Set<T>, whim: &mut Stream) -> Option<T> {
    items.iter().nth(whim.below(items.len().max(1)))
}

/// Gives the seats that took part. A move that the rules forbid is not made.
fn make_any_move(table: &Table, position: &mut Position, whim: &mut Stream) -> Set<Seat> {
    let before = position.clone();
    let view = before.view();
    let me = view.me();
    let mut deals = fitting::deals(&view);
    let mut deal = match whim.below(10) {
        0 => {
            for _ in 0..=whim.below(6) {
                any(view.deeds(me), whim).map(|deed| position.act(Action::Mortgage(deed)));
            }
            return Set::EMPTY;
        }
        1 | 2 if !view.unowned().is_empty() => {
            let deed = any(view.unowned(), whim).expect("the bank has one");
            let bid = view.price(deed) * whim.below(30) as i64 / 10;
            position.win_auction(me, deed, bid.min(view.cash(me))).ok();
            return Set::of(me);
        }
        4.. if !deals.is_empty() => deals.swap_remove(whim.below(deals.len())),
        _ => {
            let with = any(view.playing() - Set::of(me), whim).expect("there is a rival");
            let mut some =
                |seat| (0..whim.below(4)).filter_map(|_| any(view.deeds(seat), whim)).collect();
            vec![Trade::new(with, some(with), some(me))]
        }
    };
    let mut means = view.cash(me) + view.deeds(me).iter().map(|it| view.loan(it) / 2).sum();
    for trade in &mut deal {
        let value = |deeds: Set<SpaceId>| deeds.iter().map(|it| view.price(it)).sum::<Money>();
        let most = means.min(value(trade.gets) * 8);
        let least = view.cash(trade.with).min(value(trade.gives) * 8) * -1;
        trade.pays = least + Money(whim.below((most - least).0 as usize + 1) as i64);
        means -= trade.pays;
    }
    table.estimate.trade(position, &deal);
    deal.iter().map(|trade| trade.with).chain([me]).collect()
}
