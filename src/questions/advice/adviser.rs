//! What the searches for a move, a price and a bid share.

use std::ops::Range;

use super::played::Played;
use super::prices::{Rungs, Till};
use crate::any_game::{Configurable, typed};
use crate::error::refuse;
use crate::experiment::{BASE, Planner, Scenario, Variant};
use crate::games::board::SpaceId;
use crate::games::classic::moves::{Bargain, Coach, Move};
use crate::games::classic::{Classic, Position, View};
use crate::text::{advice, excerpt, fold};
use crate::{Numbered, Result, Seat, Settings};

/// The scenario in which the two sides of a trade never trade with each other.
pub const NO_DEAL: &str = "never trade with each other";

pub struct Adviser<'a, 'p> {
    planner: &'a mut Planner<'p>,
    settings: Settings,
    pub coach: Coach,
    /// The games of the search so far. Each stage plays new ones.
    searched: Range<u64>,
}

impl<'a, 'p> Adviser<'a, 'p> {
    pub fn new(planner: &'a mut Planner<'p>, player: Option<&str>) -> Result<Self> {
        let (kind, mut settings) = (&planner.experiment.kind, planner.experiment.settings.clone());
        if kind.name != Classic::NAME || kind.tracker(super::CHANCE).is_none() {
            refuse!("there is advice only for classic, not for {}", kind.name);
        }
        if !settings.gives("strategy") {
            settings = settings.with("strategy", "expert");
        }
        let base = planner.load(BASE, &settings)?;
        planner.check_strategies(&base)?;
        let Some(position) = position(&base) else {
            refuse!("advice needs a game in progress: a rules file with `turn` and `position`");
        };
        let seat = player.map_or(Ok(Seat::FIRST), |typed| seat(&position.view(), typed, None))?;
        let coach = Coach::new(typed(&*base.game)?, position.seen_by(seat));
        Ok(Self { planner, settings: settings.overridden(), coach, searched: 0..0 })
    }

    /// The name of the player who is advised.
    pub fn me(&self) -> String {
        self.name(self.coach.view().me())
    }

    pub fn name(&self, seat: Seat) -> String {
        self.coach.view().name(seat).to_owned()
    }

    pub fn till(&self) -> Till {
        Till { currency: self.coach.view().currency(), step: self.coach.price_step() }
    }

    /// A bargain at each of some prices, except those that leave a side unable to pay the interest on
    /// the mortgages that it takes over. It is an error if no price will do.
    pub fn offers(&self, bargain: &Bargain, prices: Vec<i64>) -> Result<(Rungs, Vec<Variant>)> {
        let offer = |price| {
            let after = self.coach.after_a_bargain(bargain, price)?;
            Ok(((price, after.name.clone()), variant(&after)))
        };
        let (made, refused): (Vec<_>, Vec<_>) =
            prices.into_iter().map(offer).partition(Result::is_ok);
        if made.is_empty() { refused } else { made }.into_iter().collect()
    }

    pub fn deed(&self, typed: &str) -> Result<SpaceId> {
        let view = self.coach.view();
        let by_number = SpaceId::all(view.spaces()).find(|it| typed.parse() == Ok(it.number()));
        let is_a_name = SpaceId::all(view.spaces()).any(|it| view.space_name(it) == typed);
        match by_number
            .filter(|_| !is_a_name)
            .map_or_else(|| view.space_names().find(typed, Classic::NAME), Ok)
        {
            Ok(deed) if view.group(deed).contains(deed) => Ok(deed),
            Ok(space) => refuse!("there is no deed to {}", view.space_name(space)),
            Err(why) => refuse!("{}", why.explain(typed)),
        }
    }

    pub fn no_deal(&self, partner: Seat) -> Variant {
        Variant::new().with("no_trades_between", [self.me(), self.name(partner)]).named(NO_DEAL)
    }

    /// Ordinary play, and then the variants.
    pub fn scenarios(&mut self, variants: Vec<Variant>) -> Result<(Vec<String>, Vec<Scenario>)> {
        self.planner.scenarios(&self.settings, &[vec![Variant::new()], variants].concat(), &[])
    }

    /// Plays them on a few games that the final comparison will not play, and no more than it will.
    pub async fn try_out(&mut self, variants: Vec<Variant>, games: u64) -> Result<Played> {
        let (_, scenarios) = self.scenarios(variants)?;
        let games = games.min(self.planner.experiment.games.unwrap_or(games));
        self.searched = self.searched.end..self.searched.end + games;
        let results =
            self.planner.play(&scenarios, !self.planner.seed, self.searched.clone()).await?;
        Ok(Played(scenarios.into_iter().map(|it| it.name).zip(results).collect()))
    }
}

/// Where a scenario's games start, if it is of a game of classic in progress.
pub fn position(scenario: &Scenario) -> Option<Position> {
    typed::<Classic>(&*scenario.game).ok()?.position()
}

pub fn variant(it: &Move) -> Variant {
    Variant::new().with("position", it.position.tables()).named(&it.name)
}

/// The seat of the player who has this name, and is not `except`.
pub fn seat(view: &View<'_>, typed: &str, except: Option<Seat>) -> Result<Seat> {
    let seats = || Seat::all(view.players()).filter(|&seat| Some(seat) != except);
    let Some(seat) = seats().find(|&seat| fold(view.name(seat)) == fold(typed)) else {
        let names: Vec<&str> = seats().map(|seat| view.name(seat)).collect();
        let other = if except.is_some() { "other " } else { "" };
        refuse!("no {other}player is called \"{}\"; {}", excerpt(typed), advice(typed, &names));
    };
    Ok(seat)
}
