//! The settings that mean the same in every Monopoly game.

use super::{Account, Amounts, Money};
use crate::any_game::StartingCash;
use crate::currency::Currency;
use crate::error::refuse;
use crate::settings::{CASH, CASH_BY_PLAYERS, Fields, HANDICAP, Node};
use crate::{Numbered, Player, Result, Seat, Starter};

pub const MAX_PLAYERS: usize = 8;
/// The most that a rent may be multiplied by.
pub const MAX_FACTOR: u32 = 10_000;
const MAX_TURNS: u32 = 1_000_000;
const MAX_DIE_SIDES: u32 = 60;

/// How a game begins.
#[derive(Debug, Clone)]
pub enum Opening {
    /// Everyone is at GO, with each seat's cash and each player's handicap.
    Dealt { cash: Vec<Money>, handicaps: Vec<Money>, starter: Starter },
    /// A game in progress, whose `position` says what each player has.
    InProgress { turn: Player },
}

impl Opening {
    #[inline]
    pub fn starter(&self) -> Starter {
        match *self {
            Self::Dealt { starter, .. } => starter,
            Self::InProgress { turn } => Starter::Fixed(turn),
        }
    }

    /// A seat's starting cash. In a game in progress this is 0, since `position` gives the cash.
    pub fn cash(&self, seat: Seat) -> Money {
        match self {
            Self::Dealt { cash, .. } => cash.get(seat.index()).copied().unwrap_or_default(),
            Self::InProgress { .. } => Money::ZERO,
        }
    }

    /// The extra cash that players bring to their seats, when `starter` has seat 1.
    #[inline]
    pub fn handicaps(&self, starter: Player) -> impl Iterator<Item = (Seat, Money)> {
        let all = match self {
            Self::Dealt { handicaps, .. } => &handicaps[..],
            Self::InProgress { .. } => &[],
        };
        let given = all.iter().enumerate().filter(|(_, amount)| **amount > Money::ZERO);
        given.map(move |(index, &amount)| (Player::at(index).seat(starter, all.len()), amount))
    }
}

/// The rules that every Monopoly game has: players, start, dice, fees and limits.
#[derive(Debug, Clone)]
pub struct Basics {
    pub players: Vec<String>,
    pub opening: Opening,
    pub currency: Currency,
    pub salary: Money,
    pub jail_fee: Money,
    pub set_multiplier: i64,
    pub die_sides: u8,
    pub cycling_deck: bool,
    pub parking_pot: bool,
    /// `pot_base` is what the bank puts in an empty pot, and `first_pot` what the pot starts with.
    pub pot_base: Money,
    pub first_pot: Money,
    money_scale: f64,
    pub amounts: Amounts,
    pub waive_jail_fee: bool,
    /// The limit in turns, lowered to match `max_rounds` if that is shorter.
    pub max_turns: u32,
    pub max_rounds: Option<u32>,
    pub richest_wins_at_limit: bool,
}

impl Basics {
    /// `tokens` are the default names of the players, and `standard_cash` is the rule book's cash.
    pub fn read(
        fields: &mut Fields,
        tokens: &[&str],
        standard_cash: fn(usize) -> Money,
    ) -> Result<Self> {
        let stock_name =
            |i| tokens.get(i).map_or(format!("Player {}", i + 1), |&name: &&str| name.to_owned());
        let players = fields.players(MAX_PLAYERS, stock_name)?;
        let amounts = Amounts::new(fields)?;
        let amount = |node: &Node| amounts.read(node);
        let opening = read_opening(fields, &players, amounts, |node| match node.is("standard") {
            true => amounts.scale(standard_cash(players.len()), node),
            false => amount(node),
        })?;
        let parking_pot = fields.need("parking_pot", Node::flag)?;
        let pot_base = fields.need("pot_base", amount)?;
        let first_pot = if let Opening::Dealt { .. } = opening {
            fields.rule_out("pot", "this belongs to a game in progress; `pot_base` is what a new game's pot starts with")?;
            pot_base
        } else {
            fields.get("pot", amount)?.unwrap_or(pot_base)
        };
        for (key, amount) in [("pot_base", pot_base), ("pot", first_pot)] {
            if !parking_pot && amount > Money::ZERO {
                return Err(fields.error(key, "there is no pot unless parking_pot is true"));
            }
        }
        let max_turns = fields.need("max_turns", |node| node.whole(1..=MAX_TURNS))?;
        let max_rounds = fields.get("max_rounds", |node| node.whole(1..=MAX_TURNS))?;
        let in_rounds = max_rounds.map_or(u32::MAX, |rounds| rounds * players.len() as u32);
        let mut is_second = |key, words: [&'static str; 2]| {
            Ok(fields.need(key, |node| node.word(&words))? == words[1])
        };
        Ok(Self {
            cycling_deck: is_second("deck", ["random", "cycle"])?,
            waive_jail_fee: is_second("unpaid_jail_fee", ["bankrupt", "waive"])?,
            richest_wins_at_limit: is_second("at_limit", ["unfinished", "richest"])?,
            salary: fields.need("salary", amount)?,
            jail_fee: fields.need("jail_fee", amount)?,
            set_multiplier: fields
                .need("set_multiplier", |node| node.whole(0..=MAX_FACTOR))?
                .into(),
            die_sides: fields.need("die_sides", |node| node.whole(1..=MAX_DIE_SIDES))? as u8,
            parking_pot,
            pot_base,
            first_pot,
            max_turns: max_turns.min(in_rounds),
            max_rounds,
            money_scale: amounts.money_scale(fields)?,
            amounts,
            players,
            opening,
            currency: read_currency(fields)?,
        })
    }

    /// Scales a default amount, such as a strategy's reserve, to this board's money.
    pub fn scaled(&self, usual: i64) -> Money {
        Money(((usual as f64 * self.money_scale).round() as i64).max(1))
    }

    pub fn show(&self, amount: Money) -> String {
        self.currency.show(amount.0)
    }

    /// Where jail fees, card fees and taxes go.
    pub fn fee_collector(&self) -> Account {
        if self.parking_pot { Account::Pot } else { Account::Bank }
    }

    pub fn starting_cash(&self, usual_step: u32) -> Result<StartingCash> {
        let Opening::Dealt { cash, handicaps, .. } = &self.opening else {
            refuse!("a game in progress has nothing to balance: its cash has been dealt");
        };
        let by_seat = cash.iter().map(|cash| cash.0).collect();
        let start =
            StartingCash::new(by_seat, self.scaled(usual_step.into()).0 as u32, Money::MAX.0);
        let handicaps = Some(handicaps.iter().map(|amount| amount.0).collect());
        Ok(StartingCash { handicaps, currency: self.currency, ..start })
    }
}

fn read_opening(
    fields: &mut Fields,
    players: &[String],
    amounts: Amounts,
    read_cash: impl Fn(&Node) -> Result<Money>,
) -> Result<Opening> {
    if !fields.has("position") {
        fields
            .rule_out("turn", "this belongs to a game in progress, which needs `position` too")?;
        // This lists `position` among the keys that are suggested for a misspelt one.
        fields.rule_out("position", "")?;
        let cash = fields.cash(players.len(), read_cash)?;
        let handicaps = fields.handicaps(players, |node| amounts.unscaled(node))?;
        return Ok(Opening::Dealt { cash, handicaps, starter: fields.starter()? });
    }
    for key in [CASH, CASH_BY_PLAYERS, HANDICAP] {
        fields.rule_out(key, "a game in progress takes each player's cash from `position`")?;
    }
    fields.rule_out("starter", "a game in progress takes who moves first from `turn`")?;
    // A wrong `turn` is refused later, with the position's other mistakes.
    Ok(Opening::InProgress { turn: read_turn(fields, players).unwrap_or_default() })
}

fn read_currency(fields: &mut Fields) -> Result<Currency> {
    let sign = fields.need("currency", Node::printable)?;
    let is_after = fields.need("currency_after", Node::flag)?;
    let currency = Currency::new(&sign, is_after).filter(|_| sign.chars().count() <= 5);
    currency.ok_or_else(|| fields.error("currency", "a sign has at most 5 characters"))
}

/// Whose turn it is in a game in progress.
pub(super) fn read_turn(fields: &mut Fields, players: &[String]) -> Result<Player> {
    let turn = fields.get("turn", |node| read_player(node, players))?.ok_or_else(|| {
        fields.error("position", "say whose turn it is, with turn = \"NAME\" above it")
    })?;
    fields.settle("turn", &players[turn]);
    Ok(turn)
}

/// A player, by name.
pub fn read_player(node: &Node, players: &[String]) -> Result<Player> {
    let names: Vec<&str> = players.iter().map(String::as_str).collect();
    Ok(Player::at(node.among("named in `players`", &names)?))
}
