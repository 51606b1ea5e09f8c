//! The table that the engine plays on, and those who make the choices at it.

use std::sync::Arc;

use super::rules::Rules;
use super::state::{Holdings, State};
use super::strategy::{Decision, Strategy};
use super::{Deck, Event, View};
use crate::games::board::{BySeat, Money, Pile, SpaceId};
use crate::{Luck, Observer, Player, Seat, Set};

/// One game of classic being played: its state, decks, dice, players and observer.
pub struct ClassicTable<'a, L, O, P> {
    pub rules: &'a Rules,
    shared_rules: &'a Arc<Rules>,
    pub players: P,
    pub state: State,
    /// By [`Deck`].
    pub piles: [Pile; 2],

    /// From 1, for those who are bankrupt.
    pub places: BySeat<u8>,
    /// The colours that each was the first to complete.
    pub completed: BySeat<Set<SpaceId>>,
    pub starter: Player,
    /// Whose turn it is.
    pub me: Seat,
    /// Set by a double, and cleared by jail, by bankruptcy and by the end of the game.
    pub rolls_again: bool,
    pub is_over: bool,
    /// Of the latest roll to move.
    pub pips: u8,
    pub draws_this_turn: u8,
    pub luck: &'a mut L,
    observer: &'a mut O,
}

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> ClassicTable<'a, L, O, P> {
    #[inline(always)]
    pub fn new(
        shared_rules: &'a Arc<Rules>,
        start: &State,
        players: P,
        starter: Player,
        luck: &'a mut L,
        observer: &'a mut O,
    ) -> Self {
        let rules = &**shared_rules;
        let pile = |deck| {
            let held = start.held_cards(deck);
            Pile::new(rules.deck(deck).len(), held, rules.basics.cycling_deck, luck)
        };
        Self {
            rules,
            shared_rules,
            players,
            state: start.clone(),
            piles: Deck::BOTH.map(pile),
            places: BySeat::default(),
            completed: BySeat::new(|seat| start.seats[seat].whole_colours),
            starter,
            me: Seat::FIRST,
            rolls_again: false,
            is_over: false,
            pips: 0,
            draws_this_turn: 0,
            luck,
            observer,
        }
    }

    #[inline(always)]
    pub fn view(&self, seat: Seat) -> View<'_> {
        self.view_of(&self.state, seat)
    }

    /// It borrows only the state, which leaves the dice free for a strategy to use.
    #[inline(always)]
    fn view_of<'s>(&self, state: &'s State, me: Seat) -> View<'s>
    where
        'a: 's,
    {
        let Self { rules, shared_rules, me: turn, starter, .. } = *self;
        View { rules, shared_rules, state, me, turn, starter }
    }

    /// Puts a question to a seat's strategy.
    #[inline(always)]
    pub fn ask<T>(
        &mut self,
        seat: Seat,
        ask: impl FnOnce(&'a P::Strategy, &mut Decision<'_>) -> T,
    ) -> T {
        let view = self.view_of(&self.state, seat);
        ask(
            self.players.of(seat),
            &mut Decision { view, choose: &mut |options| self.luck.choose(options) },
        )
    }

    #[inline(always)]
    pub fn mine(&mut self) -> &mut Holdings {
        &mut self.state.seats[self.me]
    }

    #[inline(always)]
    pub fn tell(&mut self, event: Event) {
        self.players.notice(&event, self.rules, &self.state);
        self.observer.observe(&event);
    }

    #[inline(always)]
    pub fn tell_if(&mut self, happened: bool, event: Event) {
        self.observer.observe_if(happened, &event);
    }
}

/// Who makes the choices at a table: those of `plain_path`, or those of `fast_path`.
pub trait Players<'a>: Sized {
    type Strategy: Strategy + ?Sized + 'a;
    /// Whether they heed `Rules::pause`.
    const CAN_PAUSE: bool;

    fn of(&self, seat: Seat) -> &'a Self::Strategy;

    /// At the end of a turn.
    fn do_business(table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>);

    /// Brings a seat's cash to `amount`, which can be done.
    fn raise(
        table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>,
        seat: Seat,
        amount: Money,
    );

    /// Straight after a trade, for the player who agreed to it.
    fn after_a_trade(
        _table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>,
        _seat: Seat,
    ) {
    }

    /// Before each turn. A game that does not go on ends as it would at the turn limit.
    #[inline(always)]
    fn play_on(_table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>) -> bool {
        true
    }

    /// After each roll to move, before it takes effect.
    #[inline(always)]
    fn rolled(
        _table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>,
        _dice: [u8; 2],
    ) {
    }

    /// Is told of each event, once the state shows it.
    #[inline(always)]
    fn notice(&mut self, _event: &Event, _rules: &Rules, _state: &State) {}
}
