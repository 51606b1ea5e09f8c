//! Putting the players of a game in progress on the table.

use serde_json::json;

use super::Deck;
use super::board::{Board, HOTEL};
use super::cards::Card;
use super::state::State;
use crate::games::board::{
    CardFace, CardId, JAIL_CARD, MAX_SPACES, PlayerPosition, PositionReader, SpaceId, SpareCard,
};
use crate::settings::{Fields, Node};
use crate::{Numbered, Result, Set};

/// The name of each deck's jail card, by [`Deck`].
pub const JAIL_CARDS: [&str; 2] = ["chance jail card", "community chest jail card"];

/// Reads the rest of one player's position into the state.
pub fn place(
    state: &mut State,
    reader: &mut PositionReader<'_>,
    placing: PlayerPosition,
    entry: &mut Fields,
    board: &Board,
    decks: &[Vec<CardFace<Card>>; 2],
    jail_turns: u8,
) {
    let PlayerPosition { seat, cash, at, jailed, owns, .. } = placing;
    owns.iter().for_each(|property| state.give(board, property, seat));
    let tries =
        entry.get_or("jail_tries", 0, |node| match node.whole(0..=u32::from(jail_turns) - 1)? {
            1.. if !jailed => Err(node.error("only a player in jail has tried for a double")),
            tries => Ok(tries as u8),
        });
    let holdings = &mut state.seats[seat];
    holdings.cash = cash;
    holdings.at = at;
    holdings.in_jail = jailed;
    holdings.tries = reader.mistakes.note(tries).unwrap_or(0);

    let mortgaged =
        reader.spaces(entry, "mortgaged", |_, space| match placing.may_own(Set::of(space)) {
            true => Ok(()),
            false => Err("is not among what this player `owns`"),
        });
    state.mortgaged = state.mortgaged | mortgaged;
    if entry.has("buildings") {
        put_up_buildings(state, reader, placing, entry, board);
    }
    for (deck, card) in reader.cards(entry, &[JAIL_CARD], spare_cards(state, decks)) {
        state.seats[seat].jail_cards[deck as usize].insert(card);
    }
}

/// From 0 to 4, or a hotel as the word or as 5.
pub fn read_houses(node: &Node) -> Result<u8> {
    if node.is("hotel") { Ok(HOTEL) } else { Ok(node.whole(0..=HOTEL.into())? as u8) }
}

fn put_up_buildings(
    state: &mut State,
    reader: &mut PositionReader<'_>,
    placing: PlayerPosition,
    entry: &mut Fields,
    board: &Board,
) {
    let mistakes = reader.mistake_count();
    let had_enough = state.stock.houses >= 0 && state.stock.hotels >= 0;
    let mut built: Vec<(SpaceId, u8)> = Vec::new();
    let sites = entry.tables("buildings", MAX_SPACES, |site| {
        let on = reader.need(site, "on", |_| Ok(())).and(site.entry("on").cloned());
        let streets = on.as_ref().map_or(Set::EMPTY, |on| reader.space_or_colour(on));
        let houses = reader.need(site, "houses", |node| match read_houses(node)? {
            many if many != HOTEL && many >= board.hotel => Err(node.error(format!(
                "a street has at most {} houses, and then a hotel",
                board.hotel - 1
            ))),
            houses => Ok(houses),
        });
        reader.mistakes.extend(site.unknown_keys());
        let Some((on, houses)) = on.zip(houses) else { return Ok(()) };
        for street in streets.iter() {
            let colour = board.deeds[street].group;
            let problem = if built.iter().any(|&(other, _)| other == street) {
                "is listed twice"
            } else if !board.streets.contains(street) {
                "is not a street, so nothing can be built on it"
            } else if !placing.may_own(colour) {
                "cannot have buildings unless this player owns its whole colour"
            } else if houses > 0 && !(colour & state.mortgaged).is_empty() {
                "cannot have buildings while a street of its colour is mortgaged"
            } else {
                built.push((street, houses));
                continue;
            };
            reader.refuse_space(&on, street, problem);
            break;
        }
        Ok(())
    });
    reader.mistakes.note(sites);
    let sites: Vec<_> =
        built.iter().map(|(on, houses)| json!({"on": on, "houses": houses})).collect();
    entry.settle("buildings", sites);
    for (street, houses) in built {
        state.set_houses(street, houses.min(board.hotel));
    }
    if reader.mistake_count() == mistakes {
        reader
            .mistakes
            .extend(uneven_colours(state, placing, board).map(|it| entry.error("buildings", it)));
    }
    if had_enough && (state.stock.houses < 0 || state.stock.hotels < 0) {
        let problem =
            "the board has more houses or hotels than the game has; see `houses` and `hotels`";
        reader.mistakes.add(entry.error("buildings", problem));
    }
}

fn uneven_colours(
    state: &State,
    placing: PlayerPosition,
    board: &Board,
) -> impl Iterator<Item = String> {
    let owned = board.named_colours().filter(move |&(_, streets)| placing.owns.includes(streets));
    owned.filter_map(|(_, streets)| {
        let most = streets.iter().max_by_key(|&street| state.houses[street])?;
        let fewest = streets.iter().min_by_key(|&street| state.houses[street])?;
        let [more, fewer] = [most, fewest].map(|street| board.names.label(street));
        (state.houses[most] > state.houses[fewest] + 1).then(|| {
            format!("building must be even, but {more} is over one house ahead of {fewer}")
        })
    })
}

/// Those of Chance come first.
fn spare_cards<'a>(
    state: &State,
    decks: &'a [Vec<CardFace<Card>>; 2],
) -> Vec<SpareCard<'a, (Deck, CardId)>> {
    let mut spare = Vec::new();
    for (deck, faces) in Deck::BOTH.into_iter().zip(decks) {
        for (id, face) in CardId::all(faces.len()).zip(faces) {
            if face.card.can_be_held() && !state.held_cards(deck).contains(id) {
                spare.push(SpareCard {
                    id: (deck, id),
                    kind: JAIL_CARD.0,
                    names: face
                        .name
                        .as_deref()
                        .into_iter()
                        .chain([JAIL_CARDS[deck as usize]])
                        .collect(),
                });
            }
        }
    }
    spare
}
