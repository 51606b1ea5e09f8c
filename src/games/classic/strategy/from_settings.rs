//! From `strategy`, `everyone` and `player1` to `player8`, to each player's [`Strategy`].

use std::sync::Arc;

use super::random::Random;
use super::standard::{Stay, Trades};
use super::{Expert, Standard, Strategy};
use crate::games::board::{Amounts, MAX_PLAYERS, Money, SpaceId};
use crate::games::classic::board::{Board, HOTEL};
use crate::games::classic::estimate::Estimator;
use crate::games::classic::placing::read_houses;
use crate::games::classic::rules::Rules;
use crate::settings::{Fields, Node};
use crate::{Result, Set};

const NAMES: [&str; 4] = ["standard", "passive", "expert", "random"];
const KEYS: [&str; 8] =
    ["reserve", "avoid", "houses", "stay_in_jail", "trades", "bid", "offer", "ask"];
const MAX_PERCENT: u32 = 10_000;

/// A strategy as settings spell it.
#[derive(Debug, Clone)]
struct Parameters<'a> {
    reserve: Money,
    avoid: Vec<&'a str>,
    houses: u8,
    stay_in_jail: &'static str,
    trades: &'static str,
    bid: u32,
    offer: u32,
    ask: u32,
}

/// A player's own table comes before `everyone`, and that before the strategy's name.
pub fn read_all(fields: &mut Fields, rules: &Rules) -> Result<Vec<Arc<dyn Strategy>>> {
    let (players, groups) = (rules.players(), groups(&rules.board));
    let group_names: Vec<&str> = groups.iter().map(|(name, _)| *name).collect();
    let mut strategies = Vec::<Arc<dyn Strategy>>::new();
    let mut estimator = None;
    for (number, name) in (1..).zip(fields.strategies(players, &NAMES)?) {
        let parameters = fields.table("everyone", |table| {
            Parameters::named(name, rules).amended(table, &group_names, rules.basics.amounts)
        })?;
        let own = |table: &mut Fields| {
            let unheeded = &KEYS[match name {
                "random" => 0,
                "expert" => 5,
                _ => KEYS.len(),
            }..];
            unheeded.iter().try_for_each(|key| {
                table.rule_out(key, &format!("{name} has no such parameter"))
            })?;
            let parameters = parameters.amended(table, &group_names, rules.basics.amounts)?;
            unheeded.iter().for_each(|key| table.absorb(key));
            Ok(parameters.strategy(&groups))
        };
        let parameters = fields.table(&format!("player{number}"), own)?;
        strategies.push(match name {
            "random" => Arc::new(Random),
            "expert" => Arc::new(Expert::heeding(
                estimator.get_or_insert_with(|| Arc::new(Estimator::new(rules))).clone(),
                parameters,
            )),
            _ => Arc::new(parameters),
        });
    }
    // Each player's table now has it all.
    fields.absorb("everyone");
    match (players + 1..=MAX_PLAYERS).map(|n| format!("player{n}")).find(|key| fields.has(key)) {
        Some(absent) => Err(fields.error(&absent, format!("there are only {players} players"))),
        None => Ok(strategies),
    }
}

impl<'a> Parameters<'a> {
    fn named(name: &str, rules: &Rules) -> Self {
        let standard = Self {
            reserve: rules.basics.scaled(100),
            avoid: vec!["nothing"],
            houses: HOTEL,
            stay_in_jail: "late",
            trades: "all",
            bid: 100,
            offer: 300,
            ask: 300,
        };
        match name {
            "passive" => Self {
                avoid: vec!["everything"],
                houses: 0,
                stay_in_jail: "never",
                trades: "none",
                ..standard
            },
            "expert" => Self { reserve: Money::ZERO, ..standard },
            _ => standard,
        }
    }

    fn amended(self, table: &mut Fields, groups: &[&'a str], amounts: Amounts) -> Result<Self> {
        let group = |item: &Node| Ok(groups[item.among("a colour of the board", groups)?]);
        let percent = |node: &Node| node.whole(0..=MAX_PERCENT);
        let one_of = |words| move |node: &Node| node.word(words);
        Ok(Self {
            reserve: table.get_or("reserve", self.reserve, |node| amounts.unscaled(node))?,
            avoid: table
                .get_or("avoid", self.avoid, |node| node.items().iter().map(group).collect())?,
            houses: table.get_or("houses", self.houses, read_houses)?,
            stay_in_jail: table.get_or(
                "stay_in_jail",
                self.stay_in_jail,
                one_of(&["never", "late", "always"]),
            )?,
            trades: table.get_or("trades", self.trades, one_of(&["none", "swaps", "all"]))?,
            bid: table.get_or("bid", self.bid, percent)?,
            offer: table.get_or("offer", self.offer, percent)?,
            ask: table.get_or("ask", self.ask, percent)?,
        })
    }

    fn strategy(self, groups: &[(&str, Set<SpaceId>)]) -> Standard {
        let avoided = groups.iter().filter(|(name, _)| self.avoid.contains(name));
        Standard {
            reserve: self.reserve,
            avoid: avoided.flat_map(|(_, spaces)| spaces.iter()).collect(),
            houses: self.houses,
            stay_in_jail: match self.stay_in_jail {
                "never" => Stay::Never,
                "late" => Stay::Late,
                _ => Stay::Always,
            },
            trades: match self.trades {
                "none" => Trades::None,
                "swaps" => Trades::Swaps,
                _ => Trades::All,
            },
            bid: self.bid.into(),
            offer: self.offer.into(),
            ask: self.ask.into(),
        }
    }
}

/// What `avoid` can name.
fn groups(board: &Board) -> Vec<(&str, Set<SpaceId>)> {
    let mut groups: Vec<_> = board.named_colours().collect();
    groups.extend([
        ("railroads", board.railroads),
        ("utilities", board.utilities),
        ("everything", board.properties),
        ("nothing", Set::EMPTY),
    ]);
    groups
}
