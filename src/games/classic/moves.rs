//! The moves that are worth trying in a position, each with a name.

use super::strategy::Expert;
use super::{Action, Position, Trade, View};
use crate::games::board::{Money, SpaceId};
use crate::text::{counted, listed};
use crate::{Seat, Set};

const MAX_TRADES: usize = 4;

#[derive(Debug, Clone)]
pub struct Move {
    pub name: String,
    pub position: Position,
    /// In a trade, the others.
    pub partners: Vec<Seat>,
}

impl Position {
    pub(crate) fn moves(&self) -> Vec<Move> {
        let view = self.view();
        let expert = Expert::new(view.rules);
        let mine = view.deeds(view.me);
        let after = |actions: &[Action]| {
            let mut position = self.clone();
            actions.iter().all(|&action| position.act(action).is_ok()).then_some(position)
        };
        let mut all: Vec<Position> = mine
            .iter()
            .flat_map(|deed| [Action::Lift(deed), Action::Mortgage(deed)])
            .filter_map(|it| after(&[it]))
            .collect();
        for colour in view.colours().filter(|&colour| mine.includes(colour)) {
            all.extend(self.storeys(colour));
        }
        let mut spending = self.clone();
        spending.do_business(&expert, |desk| expert.improve(desk, usize::MAX));
        all.push(spending);
        let named = |position: Position| Move {
            name: listed(changes(&view, &position.view()), "and"),
            position,
            partners: Vec::new(),
        };
        let mut moves: Vec<Move> = all.into_iter().map(named).collect();

        let mut free = self.clone();
        if free.leave_jail().is_ok() {
            moves.push(Move {
                name: "leave jail now".to_owned(),
                position: free,
                partners: Vec::new(),
            });
        }
        let mut deals = self.clone().do_business(&expert, |desk| expert.good_deals(desk));
        deals.sort_by(|a, b| b.0.total_cmp(&a.0));
        moves.extend(deals.iter().take(MAX_TRADES).filter_map(|(_, deal)| {
            let mut position = self.clone();
            position.do_business(&expert, |desk| expert.fund(desk, deal));
            let mut words = changes(&view, &position.view());
            words.extend(deal.iter().map(|trade| view.describe(trade)));
            position.trade(deal).ok()?;
            Some(Move {
                name: listed(words, "and"),
                position,
                partners: deal.iter().map(|it| it.with).collect(),
            })
        }));
        let mut seen = std::collections::HashSet::new();
        moves.retain(|it| !it.name.is_empty() && seen.insert(it.name.clone()));
        moves
    }

    /// After each further house on every street of a colour, and after the last that cash allows.
    fn storeys(&self, colour: Set<SpaceId>) -> Vec<Self> {
        let (mut position, mut storeys) = (self.clone(), Vec::new());
        while let Some(site) = position.view().state.next_site(colour)
            && position.act(Action::Build(site)).is_ok()
        {
            if colour.iter().all(|it| position.view().houses(it) == position.view().houses(site)) {
                storeys.push(position.clone());
            }
        }
        storeys.push(position);
        storeys
    }

    /// The rival who would bid most for a property, by `expert`'s lights.
    pub(crate) fn keenest_rival(&self, property: SpaceId) -> Option<Seat> {
        let view = self.view();
        let expert = Expert::new(view.rules);
        view.rivals().iter().max_by_key(|&me| expert.limit(&View { me, ..view }, property))
    }
}

/// What a player has done with the bank, in words.
fn changes(before: &View<'_>, after: &View<'_>) -> Vec<String> {
    let (mortgaged, lifted) =
        (after.mortgaged() - before.mortgaged(), before.mortgaged() - after.mortgaged());
    let mut words = Vec::new();
    words.extend((!mortgaged.is_empty()).then(|| format!("mortgage {}", before.names(mortgaged))));
    words.extend(
        (!lifted.is_empty()).then(|| format!("lift the mortgage on {}", before.names(lifted))),
    );
    for (name, colour) in before.rules.board.named_colours() {
        let built: u8 = colour.iter().map(|it| after.houses(it) - before.houses(it)).sum();
        let what = match colour.iter().filter(|&it| after.houses(it) == after.hotel()).count() {
            0 => counted(built.into(), "house"),
            all if all == colour.len() => "hotels".to_owned(),
            some => {
                let rest =
                    colour.iter().map(|it| after.houses(it)).filter(|&it| it < after.hotel());
                let houses = counted(rest.map(u64::from).sum(), "house");
                format!("{} and {houses} in all", counted(some as u64, "hotel"))
            }
        };
        words.extend((built > 0).then(|| format!("put {what} on {name}")));
    }
    words
}

impl View<'_> {
    fn names(&self, deeds: Set<SpaceId>) -> String {
        listed(deeds.iter().map(|deed| self.space_name(deed)), "and")
    }

    /// "buy Boardwalk from Ben for $400"
    pub(crate) fn describe(&self, trade: &Trade) -> String {
        let (with, gets, gives) =
            (self.name(trade.with), self.names(trade.gets), self.names(trade.gives));
        let amount = self.currency().show(trade.pays.0.abs());
        match trade.pays.0 {
            0.. if gives.is_empty() => format!("buy {gets} from {with} for {amount}"),
            _ if gets.is_empty() && trade.pays <= Money::ZERO => {
                format!("sell {gives} to {with} for {amount}")
            }
            ..0 if gives.is_empty() => format!("take {gets} and {amount} from {with}"),
            1.. if gets.is_empty() => format!("give {gives} and {amount} to {with}"),
            0 => format!("give {with} {gives} for {gets}"),
            1.. => format!("give {with} {gives} and {amount} for {gets}"),
            ..0 => format!("give {with} {gives} for {gets} and {amount}"),
        }
    }
}
