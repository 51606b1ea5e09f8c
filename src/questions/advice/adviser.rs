//! What the searches for a move, a price and a bid share.

use std::ops::Range;

use super::chances::{NO_DEAL, ScenarioResults};
use super::prices::{PriceScenarios, PriceUnits};
use crate::any_game::{Configurable, typed};
use crate::error::refuse;
use crate::experiment::{BASE, Planner, Scenario, Variant};
use crate::games::board::SpaceId;
use crate::games::classic::moves::{Bargain, Move, MoveFinder, Restriction};
use crate::games::classic::rollout::CHANCE;
use crate::games::classic::{Classic, Position, View};
use crate::text::{excerpt, fold, suggestion};
use crate::{Numbered, Result, Seat, Settings};

/// Makes and plays the scenarios of a search, for the player who is advised.
pub struct Adviser<'a, 'p> {
    planner: &'a mut Planner<'p>,
    settings: Settings,
    pub finder: MoveFinder,
    /// The games of the search so far. Each stage plays new ones.
    searched: Range<u64>,
}

impl<'a, 'p> Adviser<'a, 'p> {
    pub fn new(planner: &'a mut Planner<'p>, player: Option<&str>) -> Result<Self> {
        let (kind, mut settings) = (&planner.experiment.kind, planner.experiment.settings.clone());
        if kind.name != Classic::NAME || kind.tracker(CHANCE).is_none() {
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
        let finder = MoveFinder::new(typed(&*base.game)?, position.seen_by(seat));
        Ok(Self { planner, settings: settings.overridden(), finder, searched: 0..0 })
    }

    /// The name of the player who is advised.
    pub fn me(&self) -> String {
        self.name(self.finder.view().me())
    }

    pub fn name(&self, seat: Seat) -> String {
        self.finder.view().name(seat).to_owned()
    }

    pub fn units(&self) -> PriceUnits {
        PriceUnits { currency: self.finder.view().currency(), step: self.finder.price_step() }
    }

    /// Then what one side of a trade gains the other loses, so to refuse needs no scenario.
    pub fn is_a_duel(&self) -> bool {
        self.finder.view().players() == 2
    }

    /// A bargain at each of some prices, and then never trading. It leaves out the prices at which a
    /// side could not pay the interest on the mortgages that it takes over, unless that is all of them.
    pub fn offers(
        &self,
        bargain: &Bargain,
        prices: Vec<i64>,
    ) -> Result<(PriceScenarios, Vec<Move>)> {
        let offer = |price| {
            let after = self.finder.after_a_bargain(bargain, price)?;
            Ok(((price, after.name.clone()), after))
        };
        let (made, refused): (Vec<_>, Vec<_>) =
            prices.into_iter().map(offer).partition(Result::is_ok);
        let kept = if made.is_empty() { refused } else { made };
        let (offers, mut moves): (PriceScenarios, Vec<Move>) =
            kept.into_iter().collect::<Result<_>>()?;
        let ban = Restriction::NoTradesBetween(self.finder.view().me(), bargain.with);
        moves.extend((!self.is_a_duel()).then(|| self.finder.no_change(NO_DEAL).with(ban)));
        Ok((offers, moves))
    }

    pub fn deed(&self, typed: &str) -> Result<SpaceId> {
        let view = self.finder.view();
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

    /// Ordinary play, and then the moves.
    pub fn scenarios(&mut self, moves: &[Move]) -> Result<(Vec<String>, Vec<Scenario>)> {
        let variant = |it: &Move| {
            let named = Variant::new().named(&it.name);
            it.settings().into_iter().fold(named, |variant, (key, value)| variant.with(key, value))
        };
        let variants: Vec<_> =
            [Variant::new()].into_iter().chain(moves.iter().map(variant)).collect();
        self.planner.scenarios(&self.settings, &variants, &[])
    }

    /// Plays them on a few games that the final comparison will not play, and no more than it will.
    pub async fn try_out(&mut self, moves: &[Move], games: u64) -> Result<ScenarioResults> {
        let (_, scenarios) = self.scenarios(moves)?;
        let games = games.min(self.planner.experiment.games.unwrap_or(games));
        self.searched = self.searched.end..self.searched.end + games;
        let results =
            self.planner.play(&scenarios, !self.planner.seed, self.searched.clone()).await?;
        Ok(ScenarioResults(scenarios.into_iter().map(|it| it.name).zip(results).collect()))
    }
}

/// Where a scenario's games start, if it is of a game of classic in progress.
pub fn position(scenario: &Scenario) -> Option<Position> {
    typed::<Classic>(&*scenario.game).ok()?.position()
}

/// The seat of the player who has this name, and is not `except`.
pub fn seat(view: &View<'_>, typed: &str, except: Option<Seat>) -> Result<Seat> {
    let seats = || Seat::all(view.players()).filter(|&seat| Some(seat) != except);
    let Some(seat) = seats().find(|&seat| fold(view.name(seat)) == fold(typed)) else {
        let names: Vec<&str> = seats().map(|seat| view.name(seat)).collect();
        let other = if except.is_some() { "other " } else { "" };
        refuse!("no {other}player is called \"{}\"; {}", excerpt(typed), suggestion(typed, &names));
    };
    Ok(seat)
}
