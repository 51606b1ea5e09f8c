//! Which rules fit a lane.

use super::purse::HIGH;
use crate::games::board::{Money, Opening};
use crate::games::monopoly::chance::Card;
use crate::games::monopoly::rules::Rules;
use crate::games::monopoly::space::{Property, Space};
use crate::{Numbered, Player, Seat};

/// The strategies that `choices` knows.
const STRATEGIES: [&str; 3] = ["nearest", "greedy", "random"];

/// Fails with the first setting that the lanes cannot play.
pub fn check(rules: &Rules, strategies: &[&str]) -> Result<(), String> {
    let spaces = rules.board.len();
    let cards = || rules.deck.iter().map(|face| face.card);
    let steps = |card| match card {
        Card::Move(steps) | Card::MoveUpTo(steps) | Card::MoveOrDraw(steps) => steps.into(),
        _ => 0,
    };
    let is_too_large = |amount: Money| amount.0 / unit(rules) > 254;
    let properties = || rules.properties.iter().filter_map(|space| rules.property(space));
    let is_in_percent = |space: &Space| matches!(space, Space::Tax(tax) if tax.percent.is_some());
    let has_other_strategy = strategies.iter().any(|name| !STRATEGIES.contains(name));
    let is_in_progress = matches!(rules.basics.opening, Opening::InProgress { .. });
    let overfills = |(seat, extra): (Seat, Money)| {
        (rules.start.seats[seat].cash + extra).0 / unit(rules) > HIGH.into()
    };
    let has_a_large_handicap = handicaps(rules).any(overfills);
    let booths = || {
        cards()
            .filter_map(|card| if let Card::FreeBooth(spaces) = card { Some(spaces) } else { None })
    };
    let any_too_large = |amount: fn(&Property) -> Money| properties().map(amount).any(is_too_large);
    let greedy_overflows = strategies.contains(&"greedy") && any_too_large(|it| it.price);
    let token_cards = cards().filter(|&card| is_a_held_token(rules, card)).count();
    // Each is a setting, whether it is beyond the limit, and the limit in words.
    let limits = [
        ("strategy", has_other_strategy, "only nearest, greedy and random"),
        ("position", is_in_progress, "no game in progress"),
        ("handicap", has_a_large_handicap, "at most $160 with the starting cash"),
        ("pot_base", rules.basics.pot_base > Money::ZERO, "only 0"),
        ("board", rules.board.iter().any(is_in_percent), "no tax in percent"),
        (
            "chance",
            booths().any(|spaces| spaces.len() > 2),
            "free booths only for colours of one or two",
        ),
        ("board", spaces > 32, "at most 32 spaces"),
        ("board", rules.properties.len() > 16, "at most 16 properties"),
        ("board", any_too_large(|it| it.rent), "rents of at most $254"),
        ("set_multiplier", any_too_large(|it| it.set_rent), "rents of at most $254"),
        ("board", greedy_overflows, "prices of at most $254 with greedy"),
        ("jail_fee", is_too_large(rules.basics.jail_fee), "at most $254"),
        ("die_sides", usize::from(rules.basics.die_sides) > spaces, "no move of more than a lap"),
        ("chance", cards().any(|card| steps(card) > spaces), "no move of more than a lap"),
        ("chance", rules.deck.len() > 32, "at most 32 cards"),
        ("chance", rules.jail_cards.len() > 2, "at most two jail cards"),
        ("chance", token_cards > 8, "at most eight token cards"),
    ];
    match limits.into_iter().find(|&(_, is_beyond, _)| is_beyond) {
        Some((setting, _, limit)) => Err(format!("{setting}: it takes {limit}")),
        None => Ok(()),
    }
}

/// Whether this is the token card of someone who is playing. An absent player's goes straight back.
pub fn is_a_held_token(rules: &Rules, card: Card) -> bool {
    matches!(card, Card::Token(player) if player.index() < rules.players())
}

/// Every amount that can change hands in a step, other than the jail fee and the pot.
pub fn amounts(rules: &Rules) -> impl Iterator<Item = Money> {
    let of_spaces = rules.board.iter().flat_map(|space| match *space {
        Space::Property(property) => vec![property.price, property.rent, property.set_rent],
        Space::Tax(tax) => vec![tax.amount],
        Space::Detour(detour) => vec![detour.fare],
        _ => Vec::new(),
    });
    let of_cards = rules.deck.iter().filter_map(|face| match face.card {
        Card::Collect(amount) | Card::CollectFromEach(amount) | Card::Pay(amount) => Some(amount),
        Card::Detour(detour) => Some(detour.fare),
        _ => None,
    });
    of_spaces.chain(of_cards).chain([rules.basics.salary])
}

/// The extra cash that each seat may get, whoever starts.
pub fn handicaps(rules: &Rules) -> impl Iterator<Item = (Seat, Money)> {
    Player::all(rules.players()).flat_map(|starter| rules.basics.opening.handicaps(starter))
}

/// Lanes count money in the largest unit that divides every amount.
pub fn unit(rules: &Rules) -> i64 {
    fn gcd(a: i64, b: i64) -> i64 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    let cash = Seat::all(rules.players()).map(|seat| rules.start.seats[seat].cash);
    let all = amounts(rules)
        .chain(cash)
        .chain([rules.basics.jail_fee])
        .chain(handicaps(rules).map(|it| it.1));
    all.map(|amount| amount.0).fold(0, gcd).max(1)
}
