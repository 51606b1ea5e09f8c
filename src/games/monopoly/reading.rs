//! From settings to [`Rules`].

use super::chance::Card;
use super::rules::Rules;
use super::space::{Chance, FreeParking, GoToJail, Property, Rest, Space, Tax};
use super::state::State;
use crate::games::Tile;
use crate::games::board::{
    CardFace, CardId, Common, MAX_PLAYERS, MAX_SPACES, Money, Names, Placing, SpaceId, colour_name,
    read_deck,
};
use crate::settings::{Fields, Node};
use crate::{Numbered, Player, Result, Set};

const TOKENS: [&str; 4] = ["Toy Boat", "Toy Car", "Little Hazel", "Little Scottie"];
const FEWEST_SPACES: usize = 4;
const NO_JAIL: &str = "the board has no jail; add a space of kind \"jail\"";

fn standard_cash(players: usize) -> Money {
    Money([20, 18, 16][players.min(4) - 2])
}

impl Rules {
    pub fn read(fields: &mut Fields) -> Result<Self> {
        let common = Common::read(fields, &TOKENS, standard_cash)?;
        let (board, names) = read_board(fields, &common)?;
        let all = |is: fn(&Space) -> bool| -> Set<SpaceId> {
            SpaceId::all(board.len()).filter(|&space| is(&board[space])).collect()
        };
        let properties = all(|space| matches!(space, Space::Property(_)));
        let jail = all(|space| matches!(space, Space::Jail(_))).first();
        if common.parking_pot && all(|space| matches!(space, Space::FreeParking(_))).is_empty() {
            return Err(fields.error("parking_pot", "the board has no Free Parking to pay it out"));
        }
        let has_chance = !all(|space| matches!(space, Space::Chance(_))).is_empty();
        let deck =
            read_chance(fields, has_chance, |card| read_card(card, &names, properties, jail))?;
        let jail_cards =
            CardId::all(deck.len()).filter(|&id| deck[id].card == Card::GetOutOfJail).collect();

        let mut start = State::new(properties, &common.cash);
        if fields.has("position") {
            Placing::read_all(fields, &common, &names, properties, jail, |placing, entry| {
                place(&mut start, placing, entry, &deck)
            })?;
        }
        Ok(Self {
            common,
            board,
            names,
            properties,
            jail: jail.unwrap_or_default(),
            deck,
            jail_cards,
            start,
        })
    }
}

fn read_board(fields: &mut Fields, common: &Common) -> Result<(Vec<Space>, Names)> {
    let (mut number, mut has_jail, mut needs_jail) = (0, false, None);
    let spaces = fields.tables("board", MAX_SPACES, |entry| {
        let (space, tile) = read_space(entry, common)?;
        if matches!(space, Space::Go(_)) != (number == 0) {
            return Err(
                entry.error("kind", "the first space, and no other, must be of kind \"go\"")
            );
        }
        number += 1;
        match space {
            Space::Jail(_) if has_jail => {
                return Err(entry.error("kind", "a board has only one jail"));
            }
            Space::Jail(_) => has_jail = true,
            Space::GoToJail(_) => needs_jail = Some(entry.error("kind", NO_JAIL)),
            _ => {}
        }
        Ok((space, tile))
    })?;
    if spaces.len() < FEWEST_SPACES {
        return Err(
            fields.error("board", format!("needs from {FEWEST_SPACES} to {MAX_SPACES} spaces"))
        );
    }
    needs_jail.filter(|_| !has_jail).map_or(Ok(()), Err)?;
    let (mut board, tiles): (Vec<Space>, Vec<Tile>) = spaces.into_iter().unzip();
    let names = Names::new(tiles);
    for (id, space) in SpaceId::all(MAX_SPACES).zip(&mut board) {
        if let Space::Property(property) = space {
            property.colour = names.same_colour(id);
        }
    }
    Ok((board, names))
}

fn read_space(entry: &mut Fields, common: &Common) -> Result<(Space, Tile)> {
    const KINDS: [&str; 7] =
        ["property", "go", "chance", "jail", "go to jail", "free parking", "tax"];
    if !["kind", "price", "colour"].iter().any(|key| entry.has(key)) {
        return Err(entry.missing("kind"));
    }
    let (space, usual_name) = match entry.get_or("kind", "property", |node| node.word(&KINDS))? {
        "go" => (Space::Go(Rest), "GO"),
        "chance" => (Space::Chance(Chance), "Chance"),
        "jail" => (Space::Jail(Rest), "Jail"),
        "go to jail" => (Space::GoToJail(GoToJail), "Go To Jail"),
        "free parking" => (Space::FreeParking(FreeParking), "Free Parking"),
        "tax" => (Space::Tax(Tax(entry.need("amount", Money::read)?)), "Tax"),
        _ => {
            let name = entry.need("name", Node::printable)?;
            let colour = Some(entry.need("colour", colour_name)?);
            let price = entry.need("price", Money::read)?;
            let rent = entry.get_or("rent", price, Money::read)?;
            let property = Property {
                price,
                rent,
                set_rent: rent * common.set_multiplier,
                colour: Set::EMPTY,
            };
            return Ok((Space::Property(property), Tile { name, colour }));
        }
    };
    Ok((
        space,
        Tile { name: entry.get_or("name", usual_name.to_owned(), Node::printable)?, colour: None },
    ))
}

fn read_chance(
    fields: &mut Fields,
    board_has_chance: bool,
    read_card: impl Fn(&mut Fields) -> Result<Card>,
) -> Result<Vec<CardFace<Card>>> {
    let inherited = fields.is_preset("chance");
    if inherited && !board_has_chance {
        fields.settle("chance", [(); 0]);
        return Ok(Vec::new());
    }
    let deck = read_deck(fields, "chance", read_card).map_err(|misfit| match inherited {
        true => fields.error(
            "board",
            format!(
                "does not fit the preset's cards, so it needs its own `chance` list ({misfit})"
            ),
        ),
        false => misfit,
    })?;
    if board_has_chance && deck.iter().all(|face| face.card.can_be_held()) {
        let problem =
            "needs a card that is not a token or jail card, or a player could draw for ever";
        return Err(fields.error("chance", problem));
    }
    if !board_has_chance && !deck.is_empty() {
        return Err(fields.error("chance", "the board has no Chance space to draw these cards"));
    }
    Ok(deck)
}

fn read_card(
    entry: &mut Fields,
    names: &Names,
    properties: Set<SpaceId>,
    jail: Option<SpaceId>,
) -> Result<Card> {
    const KINDS: [&str; 11] = [
        "free property",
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
    ];
    let steps = |entry: &mut Fields| {
        Ok(entry.need("steps", |node| node.whole(1..=MAX_SPACES as u32))? as u8)
    };
    let space = |entry: &mut Fields| entry.need("space", |node| names.read_space(node));
    Ok(match entry.need("kind", |node| node.word(&KINDS))? {
        "free property" if entry.has("space") => match space(entry)? {
            space if properties.contains(space) => Card::FreeProperty(Set::of(space)),
            space => {
                return Err(
                    entry.error("space", format!("{} is not a property", names.label(space)))
                );
            }
        },
        "free property" => {
            let key = if entry.has("colour") { "colour" } else { "colours" };
            let colours = entry.need(key, |node| names.read_colours(node))?;
            if colours.is_empty() {
                return Err(entry.error(key, "needs at least one colour"));
            }
            Card::FreeProperty(
                colours.iter().flat_map(|colour| names.of_colour(colour).iter()).collect(),
            )
        }
        "advance" => Card::Advance(space(entry)?),
        "move" => Card::Move(steps(entry)?),
        "move up to" => Card::MoveUpTo(steps(entry)?),
        "move or draw" => Card::MoveOrDraw(steps(entry)?),
        "collect" => Card::Collect(entry.need("amount", Money::read)?),
        "collect from each" => Card::CollectFromEach(entry.need("amount", Money::read)?),
        "pay" => Card::Pay(entry.need("amount", Money::read)?),
        "go to jail" | "get out of jail" if jail.is_none() => {
            return Err(entry.error("kind", NO_JAIL));
        }
        "go to jail" => Card::GoToJail,
        "get out of jail" => Card::GetOutOfJail,
        _ => Card::Token(Player::at(
            entry.need("player", |node| node.whole(1..=MAX_PLAYERS as u32))? as usize - 1,
        )),
    })
}

/// Puts one player of a game in progress on the table.
fn place(
    state: &mut State,
    placing: Placing,
    entry: &mut Fields,
    deck: &[CardFace<Card>],
) -> Result<()> {
    let Placing { player, seat, cash, at, jailed, owns } = placing;
    owns.iter().for_each(|property| state.give(property, seat));
    let holdings = &mut state.seats[seat];
    (holdings.cash, holdings.at, holdings.in_jail) = (cash, at, jailed);
    let mut hand_over = |node: &Node| {
        let kind = node.word(&["get out of jail", "token"])?;
        let wanted = if kind == "token" { Card::Token(player) } else { Card::GetOutOfJail };
        let spare = CardId::all(deck.len())
            .find(|&id| deck[id].card == wanted && !state.held_cards().contains(id));
        let card = spare.ok_or_else(|| {
            node.error(format!("the deck has no \"{kind}\" card left for this player"))
        })?;
        state.seats[seat].cards.insert(card);
        Ok(kind)
    };
    entry.get_or("cards", Vec::new(), |node| node.items().iter().map(&mut hand_over).collect())?;
    Ok(())
}
