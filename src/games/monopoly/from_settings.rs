//! From settings to [`Rules`].

use super::chance::Card;
use super::rules::Rules;
use super::space::{Chance, Detour, FreeParking, GoToJail, Property, Rest, RollAgain, Space};
use super::state::State;
use crate::games::board::{
    Amounts, Basics, CardFace, CardId, JAIL_CARD, Layout, MAX_PLAYERS, MAX_SPACES, Money,
    PlayerPosition, PositionReader, SpaceId, SpareCard, Tax, presets, read_deck, read_steps,
};
use crate::settings::{Fields, Node};
use crate::{Numbered, Player, Result, Set};

const TOKENS: [&str; 4] = ["Toy Boat", "Toy Car", "Little Hazel", "Little Scottie"];

const OWN_KINDS: [(&str, Option<&str>); 2] =
    [("roll again", Some("Roll Again")), ("send", Some("Detour"))];

fn standard_cash(players: usize) -> Money {
    Money([20, 18, 16][players.min(4) - 2])
}

impl Rules {
    pub fn read(fields: &mut Fields) -> Result<Self> {
        let basics = Basics::read(fields, &TOKENS, standard_cash)?;
        let mut destinations = Vec::new();
        let (layout, mut board) = Layout::read(fields, &basics, &OWN_KINDS, |kind, entry| {
            if kind == "send" {
                entry.need("space", |node| node.text().map(|_| destinations.push(node.clone())))?;
            }
            read_space(kind, entry, &basics)
        })?;
        // A space may send players to one that comes after it.
        for (id, destination) in layout.all("send").iter().zip(&destinations) {
            if let Space::Detour(send) = &mut board[id] {
                send.to = layout.read_space(destination)?;
                fields.settle_in("board", id.index(), "space", send.to);
            }
        }
        let max_properties = read_max_properties(fields, basics.players.len())?;
        let ends_at = fields.need("ends_at", |node| node.word(&["unpaid debt", "empty purse"]))?;
        let least_cash = Money((ends_at == "empty purse").into());
        for (id, space) in SpaceId::all(MAX_SPACES).zip(&mut board) {
            if let Space::Property(property) = space {
                property.colour = layout.names.same_colour(id);
            }
        }
        let properties = layout.all("property");
        let deck = read_deck(fields, "chance", &layout, Card::can_be_held, |card| {
            read_card(card, &layout, basics.amounts)
        })?;
        let jail_cards =
            CardId::all(deck.len()).filter(|&id| deck[id].card == Card::GetOutOfJail).collect();

        let mut start = State::new(properties, &basics.opening);
        let position = PositionReader::new(presets::JUNIOR.game, &basics, &layout, properties);
        position.read_all(fields, |reader, placing, entry| {
            place(&mut start, reader, placing, entry, &deck, &basics.players[placing.player]);
        })?;
        let (jail, names) = (layout.jail().unwrap_or_default(), layout.names);
        Ok(Self {
            basics,
            board,
            names,
            properties,
            jail,
            deck,
            jail_cards,
            max_properties,
            least_cash,
            start,
        })
    }
}

/// No limit, a number, or a table of them by the number of players.
fn read_max_properties(fields: &mut Fields, players: usize) -> Result<usize> {
    let number = |node: &Node| node.whole(0..=MAX_SPACES as u32);
    let most = match fields.entry("max_properties") {
        None => MAX_SPACES as u32,
        Some(node) if node.entries().is_empty() => number(node)?,
        Some(table) => number(table.entry_for_players(players, fields.entry("players"))?)?,
    };
    fields.get("max_properties", |node| {
        if node.entries().is_empty() {
            return Ok(most.into());
        }
        let by_players = node.entries().iter().map(|it| Ok((it.key(), number(it)?)));
        by_players.collect::<Result<serde_json::Value>>()
    })?;
    Ok(most as usize)
}

fn read_fare(entry: &mut Fields, amounts: Amounts) -> Result<Money> {
    entry.get_or("amount", Money::ZERO, |node| amounts.read(node))
}

fn read_space(kind: &str, entry: &mut Fields, basics: &Basics) -> Result<Space> {
    Ok(match kind {
        "go" | "jail" | "rest" => Space::Rest(Rest),
        "roll again" => Space::RollAgain(RollAgain),
        "send" => {
            Space::Detour(Detour { to: SpaceId::GO, fare: read_fare(entry, basics.amounts)? })
        }
        "chance" => Space::Chance(Chance),
        "go to jail" => Space::GoToJail(GoToJail),
        "free parking" => Space::FreeParking(FreeParking),
        "tax" => Space::Tax(Tax::read(entry, basics.amounts)?),
        _ => {
            let amounts = basics.amounts;
            let price = entry.need("price", |node| amounts.price(node))?;
            // The usual rent is the price as it was written, so each scale turns one thing only.
            let written = entry.entry("rent").or(entry.entry("price")).expect("there is a price");
            let rent = amounts.rent(amounts.unscaled(written)?, written)?;
            entry.settle("rent", rent);
            let set_rent = rent * basics.set_multiplier;
            Space::Property(Property { price, rent, set_rent, colour: Set::EMPTY })
        }
    })
}

fn read_card(entry: &mut Fields, layout: &Layout, amounts: Amounts) -> Result<Card> {
    const KINDS: [&str; 14] = [
        "free property",
        "free booth",
        "send",
        "advance",
        "move",
        "move up to",
        "move or draw",
        "collect",
        "collect from each",
        "pay",
        "go to jail",
        "get out of jail",
        "token",
        "blank",
    ];
    let (names, properties) = (&layout.names, layout.all("property"));
    let amount = |entry: &mut Fields| entry.need("amount", |node| amounts.read(node));
    let steps = |entry: &mut Fields| entry.need("steps", read_steps);
    let space = |entry: &mut Fields| entry.need("space", |node| layout.read_space(node));
    let kind = entry.need("kind", |node| node.word(&KINDS))?;
    let target =
        kind.starts_with("free ").then(|| entry.latest(&["space", "colour", "colours"])).flatten();
    let free = if kind == "free booth" { Card::FreeBooth } else { Card::FreeProperty };
    Ok(match kind {
        "send" => Card::Detour(Detour { to: space(entry)?, fare: read_fare(entry, amounts)? }),
        "free property" | "free booth" if target == Some("space") => match space(entry)? {
            space if properties.contains(space) => free(Set::of(space)),
            space => {
                let problem = format!("{} is not a property", names.label(space));
                return Err(entry.error("space", problem));
            }
        },
        "free property" | "free booth" => {
            let key = target.unwrap_or("colours");
            let colours = entry.need(key, |node| layout.read_colours(node))?;
            if colours.is_empty() {
                return Err(entry.error(key, "needs at least one colour"));
            }
            free(colours.iter().flat_map(|colour| names.of_colour(colour).iter()).collect())
        }
        "advance" => Card::Advance(space(entry)?),
        "move" => Card::Move(steps(entry)?),
        "move up to" => Card::MoveUpTo(steps(entry)?),
        "move or draw" => Card::MoveOrDraw(steps(entry)?),
        "collect" => Card::Collect(amount(entry)?),
        "collect from each" => Card::CollectFromEach(amount(entry)?),
        "pay" => Card::Pay(amount(entry)?),
        "go to jail" => layout.need_jail(entry).map(|()| Card::GoToJail)?,
        "get out of jail" => layout.need_jail(entry).map(|()| Card::GetOutOfJail)?,
        "blank" => Card::Blank,
        _ => Card::Token(Player::at(
            entry.need("player", |node| node.whole(1..=MAX_PLAYERS as u32))? as usize - 1,
        )),
    })
}

/// Puts one player of a game in progress on the table.
fn place(
    state: &mut State,
    reader: &mut PositionReader<'_>,
    placing: PlayerPosition,
    entry: &mut Fields,
    deck: &[CardFace<Card>],
    name: &str,
) {
    let PlayerPosition { player, seat, cash, at, jailed, owns, .. } = placing;
    owns.iter().for_each(|property| state.give(property, seat));
    let holdings = &mut state.seats[seat];
    (holdings.cash, holdings.at, holdings.in_jail) = (cash, at, jailed);
    let spare = |id: CardId| {
        let kind = match deck[id].card {
            Card::GetOutOfJail => JAIL_CARD.0,
            Card::Token(owner) if owner == player => "token",
            _ => return None,
        };
        let card = SpareCard { id, kind, names: Vec::from_iter(deck[id].name.as_deref()) };
        (!state.held_cards().contains(id)).then_some(card)
    };
    let spare = CardId::all(deck.len()).filter_map(spare).collect();
    for card in reader.cards(entry, &[JAIL_CARD, ("token", &format!("{name}'s token"))], spare) {
        state.seats[seat].cards.insert(card);
    }
}
