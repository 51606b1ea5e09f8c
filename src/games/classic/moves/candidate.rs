//! A move to try: the position that it leads to, and what the players are held to afterwards.

use serde_json::Value;

use crate::games::board::SpaceId;
use crate::games::classic::rules::Pause;
use crate::games::classic::{Position, Trade};
use crate::{Player, Seat, Set};

/// One way in which the game could go on from a position.
#[derive(Debug, Clone)]
pub struct Move {
    /// It reads well after "Ann should".
    pub name: String,
    /// With the same player acting.
    pub position: Position,
    restrictions: Vec<Restriction>,
}

/// What a move holds the players to, on top of what their own rules do.
#[derive(Debug, Clone, Copy)]
pub enum Restriction {
    Pause(Pause),
    NoTradesBetween(Seat, Seat),
}

impl Move {
    pub fn new(name: impl Into<String>, position: Position) -> Self {
        Self { name: name.into(), position, restrictions: Vec::new() }
    }

    pub fn with(mut self, restriction: Restriction) -> Self {
        self.restrictions.push(restriction);
        self
    }

    /// The settings with which a game goes on from it. Scenarios are sent and saved as settings.
    pub fn settings(&self) -> Vec<(&'static str, Value)> {
        let view = self.position.view();
        let mut pause = view.rules.pause;
        let mut bans = view.rules.no_trades_between.clone();
        bans.retain(|group| group.len() > 1);
        for &restriction in &self.restrictions {
            match restriction {
                Restriction::Pause(it) => pause[it as usize] = true,
                Restriction::NoTradesBetween(one, other) => {
                    bans.push(Set::of(view.player(one)) | Set::of(view.player(other)));
                }
            }
        }
        let names = |group: Set<Player>| -> Value {
            group.iter().map(|it| view.rules.basics.players[it].as_str()).collect()
        };
        let mut settings = self.position.changes();
        if pause.contains(&true) {
            let paused = Pause::NAMES.into_iter().zip(pause).filter(|it| it.1).map(|it| it.0);
            settings.push(("pause", paused.collect()));
        }
        if !bans.is_empty() {
            settings.push(("no_trades_between", bans.into_iter().map(names).collect()));
        }
        settings
    }
}

/// What changes hands in a trade, besides cash.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bargain {
    pub with: Seat,
    pub gets: Set<SpaceId>,
    pub gives: Set<SpaceId>,
    /// Whether the player gets a jail card, and whether they give one.
    pub cards: [bool; 2],
}

impl Bargain {
    pub(super) fn trade(&self) -> Trade {
        Trade::new(self.with, self.gets, self.gives)
    }

    pub(super) fn has_deeds(&self) -> bool {
        !(self.gets | self.gives).is_empty()
    }

    /// The same, as the partner sees it.
    pub(super) fn mirrored(&self, me: Seat) -> Self {
        let [gets, gives] = self.cards;
        Self { with: me, gets: self.gives, gives: self.gets, cards: [gives, gets] }
    }
}
