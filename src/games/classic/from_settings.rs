//! From settings to [`Rules`].

use serde::Serialize;
use serde_json::Value;

use super::Deck;
use super::board::{Board, Deed, DeedKind, HOTEL, RENTS, Space};
use super::cards::Card;
use super::placing::place;
use super::rules::{Pause, Rules};
use super::state::{State, Stock};
use crate::games::board::{
    Amounts, Basics, Layout, MAX_FACTOR, MAX_SPACES, Money, Opening, PositionReader, SpaceId, Tax,
    presets, read_deck, read_player, read_steps,
};
use crate::settings::{Fields, Node};
use crate::{Numbered, Player, Result, Set};

const TOKENS: [&str; 8] =
    ["Top Hat", "Racecar", "Scottie", "Battleship", "Thimble", "Cat", "Penguin", "Rubber Ducky"];

const OWN_KINDS: [(&str, Option<&str>); 3] =
    [("railroad", None), ("utility", None), ("community chest", Some("Community Chest"))];

const MAX_JAIL_TURNS: u32 = 20;
const MAX_JAIL_STAYS: u32 = 1_000_000;
/// More than the largest board has room for.
const PLENTY: u32 = 1_000;

impl Rules {
    pub fn read(fields: &mut Fields) -> Result<Self> {
        let basics = Basics::read(fields, &TOKENS, |_| Money(1_500))?;
        let amounts = basics.amounts;
        let mut flag = |key| fields.need(key, Node::flag);
        let (auctions, trading) = (flag("auctions")?, flag("trading")?);
        let (double_salary_on_go, rent_in_jail) =
            (flag("double_salary_on_go")?, flag("rent_in_jail")?);
        let late_jail_card = flag("late_jail_card")?;
        let pause = read_pause(fields)?;
        let no_trades_between = read_trade_bans(fields, &basics.players)?;
        let opening_bid = fields.need("opening_bid", |node| {
            if node.is("standard") { Ok(basics.scaled(10)) } else { amounts.read(node) }
        })?;
        let hotel =
            fields.need("houses_per_hotel", |node| node.whole(1..=u32::from(HOTEL) - 1))? as u8 + 1;
        let jail_turns = fields.need("jail_turns", |node| node.whole(1..=MAX_JAIL_TURNS))? as u8;
        let jail_fee_rise = read_if_on(fields, "jail_fee_rise", |node| amounts.read(node))?;
        let ends_at =
            fields.need("ends_at", |node| node.word(&["last player", "first bankruptcy"]))?;
        let left_at_the_end =
            if ends_at == "last player" { 1 } else { basics.players.len() as u8 - 1 };
        let has_a_speed_die = fields.need("speed_die", Node::flag)?;
        let roll_again_after_jail = read_if_on(fields, "roll_again_after_jail", Node::flag)?;
        if roll_again_after_jail && has_a_speed_die {
            return Err(
                fields.error("roll_again_after_jail", "this cannot be played with the Speed Die")
            );
        }
        let bonus =
            fields.need("speed_die_bonus", |node| amounts.read(node))? * has_a_speed_die.into();
        let stock = read_stock(fields)?;

        let (layout, spaces) = Layout::read(fields, &basics, &OWN_KINDS, |kind, entry| {
            read_space(kind, entry, &basics, hotel)
        })?;
        let board = Board::new(&layout, spaces, hotel);
        let deal = read_deal(fields, &basics, &board)?;
        let mut deck = |key| {
            read_deck(fields, key, &layout, Card::can_be_held, |card| {
                read_card(card, &layout, amounts)
            })
        };
        let decks = [deck("chance")?, deck("community_chest")?];

        let has_effect = |&space: &SpaceId| match board.spaces[space] {
            Space::Property | Space::Rest => false,
            Space::Go => double_salary_on_go,
            Space::FreeParking => basics.parking_pot,
            Space::Card(_) | Space::GoToJail | Space::Tax(_) => true,
        };
        let eventful = SpaceId::all(board.size).filter(has_effect).collect();

        let mut start = State::new(&board, &basics, stock, bonus);
        let position =
            PositionReader::new(presets::CLASSIC.game, &basics, &layout, board.properties);
        position.read_all(fields, |reader, placing, entry| {
            place(&mut start, reader, placing, entry, &board, &decks, jail_turns);
            if has_a_speed_die {
                let had_salary = reader.mistakes.note(entry.get_or("had_salary", true, Node::flag));
                start.seats[placing.seat].has_had_a_salary = had_salary.unwrap_or(true);
            }
            let stays = read_if_on(entry, "jail_stays", |node| node.whole(0..=MAX_JAIL_STAYS));
            start.seats[placing.seat].jail_stays = reader.mistakes.note(stays).unwrap_or(0);
        })?;
        Ok(Self {
            basics,
            board,
            decks,
            auctions,
            opening_bid,
            trading,
            eventful,
            rent_in_jail,
            late_jail_card,
            jail_turns,
            jail_fee_rise,
            roll_again_after_jail,
            deal,
            left_at_the_end,
            has_a_speed_die,
            pause,
            no_trades_between,
            start,
        })
    }
}

fn read_pause(fields: &mut Fields) -> Result<[bool; 3]> {
    let word = |item: &Node| item.word(&Pause::NAMES);
    let words = fields.get("pause", |node| node.items().iter().map(word).collect())?;
    let words: Vec<&str> = words.unwrap_or_default();
    Ok(Pause::NAMES.map(|name| words.contains(&name)))
}

/// One list of players, or several such lists.
fn read_trade_bans(fields: &mut Fields, players: &[String]) -> Result<Vec<Set<Player>>> {
    let mut groups = Vec::new();
    let mut read_group = |list: &Node| {
        let group = list.items().iter().map(|it| read_player(it, players));
        let group: Vec<Player> = group.collect::<Result<_>>()?;
        groups.push(group.iter().copied().collect());
        Ok(group.into_iter().map(|it| players[it].as_str()).collect::<Value>())
    };
    fields.get("no_trades_between", |node| {
        match node.items().iter().filter(|it| it.items().len() > 1).count() {
            0 => read_group(node),
            1 if node.items().len() == 1 => read_group(&node.items()[0]),
            all if all == node.items().len() => node.items().iter().map(read_group).collect(),
            _ => Err(node.error("takes a list of players, or several lists of two or more")),
        }
    })?;
    Ok(groups)
}

/// Reads a setting that the full settings have only if it is on, so that a new one changes no old run.
fn read_if_on<T: Serialize + Default + PartialEq>(
    fields: &mut Fields,
    key: &str,
    read: impl FnOnce(&Node) -> Result<T>,
) -> Result<T> {
    let value = fields.get_or(key, T::default(), read)?;
    if value == T::default() {
        fields.absorb(key);
    }
    Ok(value)
}

/// A game in progress has had its deal, though its rules may still say what that was.
fn read_deal(fields: &mut Fields, basics: &Basics, board: &Board) -> Result<usize> {
    let each = fields.need("deal", |node| node.whole(0..=MAX_SPACES as u32))? as usize;
    let (players, deeds) = (basics.players.len(), board.properties.len());
    match basics.opening {
        Opening::InProgress { .. }
            if each > 0 && fields.entry("deal").is_some_and(|it| it.is_a_change()) =>
        {
            Err(fields.error(
                "deal",
                "a game in progress has had its deal; give the deeds in its position",
            ))
        }
        Opening::InProgress { .. } => Ok(0),
        _ if each * players > deeds => Err(fields.error(
            "deal",
            format!("{players} players cannot have {each} each of the board's {deeds} deeds"),
        )),
        _ => Ok(each),
    }
}

fn read_stock(fields: &mut Fields) -> Result<Stock> {
    let unlimited = fields.need("unlimited_houses", Node::flag)?;
    let mut count = |key| match unlimited {
        true => fields
            .rule_out(key, "unlimited_houses is on, so the bank never runs out")
            .map(|()| PLENTY),
        false => fields.need(key, |node| node.whole(0..=PLENTY)),
    };
    Ok(Stock { houses: count("houses")? as i32, hotels: count("hotels")? as i32 })
}

impl Board {
    fn new(layout: &Layout, spaces: Vec<(Space, Deed)>, hotel: u8) -> Self {
        let (spaces, mut deeds): (Vec<Space>, Vec<Deed>) = spaces.into_iter().unzip();
        let [streets, railroads, utilities] =
            ["property", "railroad", "utility"].map(|kind| layout.all(kind));
        for (space, deed) in SpaceId::all(MAX_SPACES).zip(&mut deeds) {
            let kin = [railroads, utilities].into_iter().find(|kin| kin.contains(space));
            deed.group = kin.unwrap_or_else(|| layout.names.same_colour(space));
        }
        Self {
            size: spaces.len(),
            hotel,
            spaces: spaces.into_iter().collect(),
            deeds: deeds.into_iter().collect(),
            names: layout.names.clone(),
            properties: streets | railroads | utilities,
            streets,
            railroads,
            utilities,
            jail: layout.jail(),
        }
    }
}

fn read_space(kind: &str, entry: &mut Fields, basics: &Basics, hotel: u8) -> Result<(Space, Deed)> {
    let space = match kind {
        "go" => Space::Go,
        "chance" => Space::Card(Deck::Chance),
        "community chest" => Space::Card(Deck::CommunityChest),
        "jail" | "rest" => Space::Rest,
        "go to jail" => Space::GoToJail,
        "free parking" => Space::FreeParking,
        "tax" => Space::Tax(Tax::read(entry, basics.amounts)?),
        "property" => return Ok((Space::Property, read_street(entry, basics, hotel)?)),
        "railroad" => {
            return Ok((Space::Property, read_company(DeedKind::Railroad, entry, basics)?));
        }
        _ => return Ok((Space::Property, read_company(DeedKind::Utility, entry, basics)?)),
    };
    Ok((space, Deed::default()))
}

fn read_street(entry: &mut Fields, basics: &Basics, level: u8) -> Result<Deed> {
    let price = entry.need("price", |node| basics.amounts.price(node))?;
    let house_price = entry.need("house", |node| basics.amounts.price(node))?;
    match entry.need("rents", |node| read_rents(node, basics.amounts))?[..] {
        [bare, one, two, three, four, hotel] => {
            let mut rents =
                [bare, bare * basics.set_multiplier, one, two, three, four, hotel, hotel];
            rents[1 + usize::from(level)..].fill(hotel);
            Ok(Deed::new(DeedKind::Street, price, house_price, rents))
        }
        _ => {
            Err(entry.error("rents", "needs 6 amounts: bare, with 1 to 4 houses, and with a hotel"))
        }
    }
}

/// A railroad or a utility. Its last rent also holds for an owner who has more of them.
fn read_company(kind: DeedKind, entry: &mut Fields, basics: &Basics) -> Result<Deed> {
    let price = entry.need("price", |node| basics.amounts.price(node))?;
    let rents = entry.need("rents", |node| read_rents(node, basics.amounts))?;
    if !(1..RENTS).contains(&rents.len()) {
        return Err(entry.error("rents", format!("needs from 1 to {} amounts", RENTS - 1)));
    }
    let rents = std::array::from_fn(|owned| rents[owned.clamp(1, rents.len()) - 1]);
    Ok(Deed::new(kind, price, Money::ZERO, rents))
}

/// Rents never fall, so a list that does may have thousands separators in it.
fn read_rents(node: &Node, amounts: Amounts) -> Result<Vec<Money>> {
    let typed = node.items().len();
    let rents = rising_rents(node).or_else(|_| rising_rents(&node.numbers(|count| count < typed)?));
    rents?.into_iter().map(|rent| amounts.rent(rent, node)).collect()
}

fn rising_rents(node: &Node) -> Result<Vec<Money>> {
    let rents: Vec<Money> = node.items().iter().map(Money::read).collect::<Result<_>>()?;
    match rents.windows(2).find(|pair| pair[1] < pair[0]) {
        Some(pair) => Err(node.error(format!(
            "falls from {} to {}; each must be at least the one before",
            pair[0].0, pair[1].0
        ))),
        None => Ok(rents),
    }
}

fn read_card(entry: &mut Fields, layout: &Layout, amounts: Amounts) -> Result<Card> {
    const KINDS: [&str; 15] = [
        "advance",
        "back to",
        "pay or draw",
        "nearest railroad",
        "nearest utility",
        "move",
        "move back",
        "collect",
        "collect from each",
        "pay",
        "pay each",
        "repairs",
        "go to jail",
        "get out of jail",
        "blank",
    ];
    let kind = entry.need("kind", |node| node.word(&KINDS))?;
    if let Some(sought) =
        kind.strip_prefix("nearest ").filter(|sought| layout.all(sought).is_empty())
    {
        return Err(entry.error("kind", format!("the board has no {sought}")));
    }
    let money = |node: &Node| amounts.read(node);
    let amount = |entry: &mut Fields| entry.need("amount", money);
    Ok(match kind {
        "advance" => Card::Advance(entry.need("space", |node| layout.read_space(node))?),
        "back to" => Card::BackTo(entry.need("space", |node| layout.read_space(node))?),
        "pay or draw" if layout.all("chance").is_empty() => {
            return Err(entry.error("kind", "the board has no Chance to draw from"));
        }
        "pay or draw" => Card::PayOrDraw(amount(entry)?),
        "nearest railroad" => {
            Card::NearestRailroad(entry.need("times", |node| node.whole(0..=MAX_FACTOR))?.into())
        }
        "nearest utility" => {
            Card::NearestUtility(entry.need("times", |node| amounts.rent(money(node)?, node))?)
        }
        "move" => Card::Move(entry.need("steps", read_steps)?),
        "move back" => Card::MoveBack(entry.need("steps", read_steps)?),
        "collect" => Card::Collect(amount(entry)?),
        "collect from each" => Card::CollectFromEach(amount(entry)?),
        "pay" => Card::Pay(amount(entry)?),
        "pay each" => Card::PayEach(amount(entry)?),
        "repairs" => {
            Card::Repairs { house: entry.need("house", money)?, hotel: entry.need("hotel", money)? }
        }
        "go to jail" => layout.need_jail(entry).map(|()| Card::GoToJail)?,
        "get out of jail" => layout.need_jail(entry).map(|()| Card::GetOutOfJail)?,
        _ => Card::Blank,
    })
}
