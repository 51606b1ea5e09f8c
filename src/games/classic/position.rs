//! A game at one moment, as a value to keep, change and play on from.

use std::sync::Arc;

use serde_json::{Value, json};

use super::board::HOTEL;
use super::placing::JAIL_CARDS;
use super::plain_path::PlainPlayers;
use super::rules::Rules;
use super::state::State;
use super::strategy::{AnyTable, Desk, Occasion, Standard, Strategy};
use super::table::ClassicTable;
use super::{Action, Trade, View};
use crate::error::refuse;
use crate::games::board::{BySeat, Money, Opening, SpaceId};
use crate::{Numbered, Player, Result, Seat, Settings, Stream};

/// Everything on the table, and whose move it is.
///
/// The decks hold the cards that no player has. Their order is no part of it: a game that is
/// [played on from it](Self::settings) shuffles them afresh, and has a stream of its own.
///
/// ```
/// use simulate::games::classic::{Action, Classic};
/// use simulate::{Runner, Settings};
///
/// let rules = Settings::parse("stopped", "players = ['Ann', 'Ben']\nturn = 'Ann'\nposition = [
///     { player = 'Ann', cash = 500, owns = ['Park Place', 'Boardwalk'] },
///     { player = 'Ben', cash = 900 }]")?;
/// let game = Classic::new(&rules)?;
/// let mut position = game.position().expect("the game is in progress");
/// position.act(Action::Build(game.spaces().last().unwrap()))?;
/// let results = Runner::new(1).run(&Classic::new(&position.settings(rules))?, 1_000)?;
/// # Ok::<(), simulate::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Position {
    rules: Arc<Rules>,
    pub(super) state: State,
    /// Who acts.
    me: Seat,
    /// Who rolls next: the same player, but in advice for another.
    pub(super) turn: Seat,
    pub(super) starter: Player,
}

impl View<'_> {
    /// A copy to keep, with this player to move.
    pub fn position(&self) -> Position {
        Position {
            rules: self.shared_rules.clone(),
            state: self.state.clone(),
            me: self.me,
            turn: self.me,
            starter: self.starter,
        }
    }
}

impl Position {
    /// `None` unless the rules are of a game in progress.
    pub(super) fn at_the_start(rules: &Arc<Rules>) -> Option<Self> {
        let Opening::InProgress { turn: starter } = rules.basics.opening else { return None };
        let mut state = rules.start.clone();
        state.pot = rules.basics.first_pot;
        Some(Self { rules: rules.clone(), state, me: Seat::FIRST, turn: Seat::FIRST, starter })
    }

    /// As the player to move sees it.
    pub fn view(&self) -> View<'_> {
        View {
            rules: &self.rules,
            shared_rules: &self.rules,
            state: &self.state,
            me: self.me,
            turn: self.turn,
            starter: self.starter,
        }
    }

    /// The same table, with another seat acting. Whose turn it is does not change.
    #[doc(hidden)]
    pub fn seen_by(&self, seat: Seat) -> Self {
        Self { me: seat, ..self.clone() }
    }

    /// The player to move does this.
    pub fn act(&mut self, action: Action) -> Result<()> {
        self.change(|table| table.act(table.me, action, false))
    }

    /// The player to move makes this deal, to which the others have agreed.
    pub fn trade(&mut self, deal: &[Trade]) -> Result<()> {
        self.view().check_deeds(deal)?;
        self.exchange(deal)
    }

    /// The same, for a deal whose deeds have been checked, or that has none.
    pub(super) fn exchange(&mut self, deal: &[Trade]) -> Result<()> {
        let view = self.view();
        view.check_trading()?;
        if let Some(trade) = deal.iter().find(|it| !view.may_trade_with(it.with)) {
            let [one, other] = [self.me, trade.with].map(|seat| view.name(seat));
            refuse!(
                "these rules do not let {one} and {other} trade now; see no_trades_between and pause"
            );
        }
        view.check_payments(deal)?;
        let mut after = self.clone();
        after.change(|table| table.exchange(table.me, deal));
        if after.state.playing != self.state.playing {
            refuse!("a player could not pay the interest on the mortgages in this trade");
        }
        *self = after;
        Ok(())
    }

    pub(super) fn pass_a_jail_card(&mut self, from: Seat, to: Seat) -> Result<()> {
        let Some(deck) = self.state.jail_card(from) else {
            refuse!("{} has no jail card", self.view().name(from));
        };
        self.change(|table| {
            let card = table.take_jail_card(from, deck);
            table.keep(to, deck, card);
        });
        Ok(())
    }

    /// A seat buys an unowned property at auction.
    pub fn win_auction(&mut self, seat: Seat, property: SpaceId, bid: Money) -> Result<()> {
        self.win_auction_as(&Standard::USUAL, seat, property, bid)
    }

    /// The same, with this strategy to raise a bid that is more than the cash.
    pub(super) fn win_auction_as(
        &mut self,
        strategy: &dyn Strategy,
        seat: Seat,
        property: SpaceId,
        bid: Money,
    ) -> Result<()> {
        let view = self.view();
        if !view.unowned().contains(property) {
            refuse!("{} is not for sale", view.space_name(property));
        }
        if !view.playing().contains(seat) || !(Money::ZERO..=view.purse(seat)).contains(&bid) {
            refuse!("{seat} cannot bid {}", bid.0);
        }
        self.change_with(strategy, |table| table.buy(seat, property, bid));
        Ok(())
    }

    /// The player to move leaves jail, with a card if they have one.
    pub fn leave_jail(&mut self) -> Result<()> {
        let view = self.view();
        if !(view.in_jail(self.me) && view.may_leave_jail()) {
            refuse!("{} is not in jail, or cannot leave yet", view.name(self.me));
        }
        self.change(|table| table.buy_freedom(table.state.jail_card(table.me)));
        Ok(())
    }

    /// Lets a strategy do the business of the player to move, among others who have it too.
    pub(super) fn do_business<T>(
        &mut self,
        strategy: &dyn Strategy,
        work: impl FnOnce(&mut Desk<'_>) -> T,
    ) -> T {
        self.change_with(strategy, |table| {
            let me = table.me;
            work(&mut Desk::new(table, me, Occasion::EndOfTurn))
        })
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut ScratchTable<'_>) -> T) -> T {
        self.change_with(&Standard::USUAL, change)
    }

    fn change_with<T>(
        &mut self,
        strategy: &dyn Strategy,
        change: impl FnOnce(&mut ScratchTable<'_>) -> T,
    ) -> T {
        let (mut luck, mut unwatched) = (Stream::new(0, 0), ());
        let players = PlainPlayers { seats: BySeat::new(|_| strategy), table_observer: None };
        let mut table = ClassicTable::new(
            &self.rules,
            &self.state,
            players,
            self.starter,
            &mut luck,
            &mut unwatched,
        );
        table.me = self.me;
        let result = change(&mut table);
        self.state = table.state;
        result
    }

    /// The game's `settings`, starting from here. A player who is bankrupt is back in with nothing.
    pub fn settings(&self, settings: Settings) -> Settings {
        settings.with_all(self.changes())
    }

    /// Every setting that says where a game in progress stands, with its value here.
    pub(super) fn changes(&self) -> Vec<(&'static str, Value)> {
        let pot = self.rules.basics.parking_pot.then(|| ("pot", json!(self.state.pot)));
        let turn = ("turn", self.view().name(self.turn).into());
        pot.into_iter().chain([turn, ("position", self.tables())]).collect()
    }

    fn tables(&self) -> Value {
        let table = |seat: Seat| {
            let it = &self.state.seats[seat];
            let built = (it.properties & self.state.built()).iter();
            let houses = |on| {
                if self.state.houses[on] == self.state.hotel {
                    HOTEL
                } else {
                    self.state.houses[on]
                }
            };
            let buildings: Vec<_> =
                built.map(|on| json!({"on": on, "houses": houses(on)})).collect();
            let cards = it.jail_cards.iter().zip(JAIL_CARDS);
            let cards: Vec<_> = cards.flat_map(|(held, name)| vec![name; held.len()]).collect();
            let mut table = json!({ "player": self.view().name(seat),
                "cash": it.cash,
                "in_jail": it.in_jail,
                "jail_tries": if it.in_jail { it.tries } else { 0 },
                "at": it.at,
                "owns": it.properties,
                "mortgaged": it.properties & self.state.mortgaged,
                "buildings": buildings,
                "cards": cards, });
            if self.rules.jail_fee_rise > Money::ZERO {
                table["jail_stays"] = it.jail_stays.into();
            }
            if self.rules.has_a_speed_die {
                table["had_salary"] = it.has_had_a_salary.into();
            }
            table
        };
        Seat::all(self.rules.players()).map(table).collect()
    }
}

/// A table on which the engine changes a position, with nobody watching.
type ScratchTable<'a> = ClassicTable<'a, Stream, (), PlainPlayers<'a>>;
