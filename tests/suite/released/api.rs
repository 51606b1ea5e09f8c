//! The public API of earlier releases. This file compiles only while all of it still works.
//!
//! Add to it at each release. A line may change only with an upgrade step in the changelog.

#![allow(dead_code, clippy::all)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::*;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Each function can be called with any arguments of these types.
macro_rules! functions {
    ($($([$($generics:tt)*])? $path:path: ($($name:ident: $type:ty),*) -> $returns:ty;)*) => {$(
        const _: () = {
            fn call<$($($generics)*)?>($($name: $type),*) -> $returns { $path($($name),*) }
        };
    )*};
}

macro_rules! implements {
    ($($type:ty: [$($bounds:tt)*];)*) => {$(
        const _: () = {
            const fn check<T: $($bounds)*>() {}
            check::<$type>()
        };
    )*};
}

/// Each variant can be built of exactly these fields.
macro_rules! variants {
    ($enum:ident: $($variant:ident { $($field:tt: $type:ty),* };)*) => {$(
        const _: fn(fn() -> !) -> $enum = |_any| $enum::$variant { $($field: (|| -> $type { _any() })()),* };
    )*};
}

trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

mod root {
    use simulate::games::higher_card::HigherCard;
    use simulate::{
        Counters, Error, Game, Luck, Measure, Merge, Numbered, Observer, Outcome, Player, Result,
        Results, Row, Runner, Script, Seat, Set, Settings, Starter, Stream, Tally, Tallying,
        WinShare,
    };

    use super::*;

    functions! {
        [S: Game] Game::name: (a: &S) -> &str;
        [S: Game] Game::players: (a: &S) -> &[String];
        [S: Game] Game::play: (a: &S, b: &mut impl Luck, c: &mut impl Observer<S::Event>) -> Outcome;
        [S: Game] Game::length_unit: (a: &S) -> &'static str;
        [S: Game] Game::counters: (a: &S) -> usize;
        [S: Game] Game::count: (a: &S, b: &S::Event, c: &mut Counters<'_>) -> ();
        [S: Game] Game::measures: (a: &S) -> Vec<Measure>;
        [S: Game] Game::replay: (a: &S, b: u64, c: u64, d: &mut impl Observer<S::Event>) -> Outcome;
        [S: Game] Game::tally: (a: &S, b: u64, c: Range<u64>) -> Tally;
        [S: Merge] Merge::merge: (a: &mut S, b: S) -> ();
        [S: Numbered] Numbered::at: (a: usize) -> S;
        [S: Numbered] Numbered::index: (a: S) -> usize;
        [S: Numbered] S::all: (a: usize) -> impl Iterator<Item = S>;
        [E, S: Observer<E>] Observer::observe: (a: &mut S, b: &E) -> ();
        [E, S: Observer<E>] Observer::observe_if: (a: &mut S, b: bool, c: &E) -> ();
        [E, S: Observer<E>] Observer::game_started: (a: &mut S, b: u64) -> ();
        [E, S: Observer<E>] Observer::game_ended: (a: &mut S, b: &Outcome) -> ();
        Outcome::new: (a: Player, b: Set<Seat>, c: u32) -> Outcome;
        Outcome::share: (a: &Outcome, b: Seat) -> WinShare;
        Player::number: (a: Player) -> u32;
        Player::seat: (a: Player, b: Player, c: usize) -> Seat;
        Seat::number: (a: Seat) -> u32;
        Seat::next: (a: Seat, b: usize) -> Seat;
        Seat::others: (a: Seat, b: usize) -> impl Iterator<Item = Seat>;
        Seat::player: (a: Seat, b: Player, c: usize) -> Player;
        [T: Numbered] Set::of: (a: T) -> Set<T>;
        [T: Numbered] Set::<T>::all: (a: usize) -> Set<T>;
        [T: Numbered, K: Ord + Copy] Set::best: (a: impl IntoIterator<Item = T>, b: impl Fn(T) -> K) -> Set<T>;
        [T: Numbered] Set::contains: (a: Set<T>, b: T) -> bool;
        [T: Numbered] Set::includes: (a: Set<T>, b: Set<T>) -> bool;
        [T: Numbered] Set::insert: (a: &mut Set<T>, b: T) -> ();
        [T: Numbered] Set::remove: (a: &mut Set<T>, b: T) -> ();
        [T: Numbered] Set::len: (a: Set<T>) -> usize;
        [T: Numbered] Set::is_empty: (a: Set<T>) -> bool;
        [T: Numbered] Set::first: (a: Set<T>) -> Option<T>;
        [T: Numbered] Set::last: (a: Set<T>) -> Option<T>;
        [T: Numbered] Set::next_after: (a: Set<T>, b: T) -> Option<T>;
        [T: Numbered] Set::iter: (a: Set<T>) -> impl Iterator<Item = T> + Clone;
        Starter::pick: (a: Starter, b: usize, c: &mut impl Luck) -> Player;
        WinShare::fraction: (a: WinShare) -> f64;
        [S: Luck] Luck::starter: (a: &mut S, b: usize) -> Player;
        [S: Luck] Luck::below: (a: &mut S, b: usize) -> usize;
        [S: Luck] Luck::choose: (a: &mut S, b: usize) -> usize;
        [S: Luck] Luck::roll: (a: &mut S, b: u8) -> u8;
        [S: Luck] Luck::roll_two: (a: &mut S, b: u8) -> [u8; 2];
        [S: Luck, T] Luck::shuffle: (a: &mut S, b: &mut [T], c: usize) -> ();
        Script::new: (a: impl IntoIterator<Item = usize>) -> Script;
        Script::is_used_up: (a: &Script) -> bool;
        Stream::new: (a: u64, b: u64) -> Stream;
        Runner::new: (a: u64) -> Runner;
        Runner::threads: (a: Runner, b: usize) -> Runner;
        Runner::run: (a: &Runner, b: &impl Game, c: u64) -> Result<Results>;
        [G: Game, O: Observer<G::Event> + Merge + Send] Runner::observe: (a: &Runner, b: &G, c: u64, d: impl Fn() -> O + Sync) -> Result<O>;
        Settings::new: () -> Settings;
        Settings::preset: (a: &str) -> Settings;
        Settings::file: (a: impl AsRef<Path>) -> Result<Settings>;
        Settings::parse: (a: &str, b: impl AsRef<[u8]>) -> Result<Settings>;
        Settings::set: (a: Settings, b: &str, c: impl Display) -> Settings;
        Counters::add: (a: &mut Counters<'_>, b: usize, c: u64) -> ();
        Measure::mean: (a: &'static str, b: usize) -> Measure;
        Measure::rate: (a: &'static str, b: usize) -> Measure;
        Measure::share: (a: &'static str, b: usize, c: impl IntoIterator<Item = usize>) -> Measure;
        Measure::labelled: (a: Measure, b: u32, c: impl Into<String>) -> Measure;
        Measure::for_seat: (a: Measure, b: Seat) -> Measure;
        Results::minus: (a: &Results, b: &Results) -> Vec<Row>;
        Results::new: (a: &(impl Game + ?Sized), b: Tally) -> Results;
        Results::games: (a: &Results) -> u64;
        Results::rows: (a: &Results) -> &[Row];
        ['a] Results::metric: (a: &'a Results, b: &'a str) -> impl Iterator<Item = &'a Row>;
        ['a] Results::get: (a: &'a Results, b: &str, c: u32) -> Option<&'a Row>;
        Row::margin: (a: &Row) -> Option<f64>;
        Tally::games: (a: &Tally) -> u64;
        ['g, G: Game + ?Sized] Tallying::new: (a: &'g G) -> Tallying<'g, G>;
        ['g, G: Game + ?Sized] Tallying::results: (a: Tallying<'g, G>) -> Results;
    }

    implements! {
        Error: [Auto + Debug + Clone + PartialEq + Eq + std::error::Error + Display];
        Outcome: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Player: [Auto + Debug + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Numbered + Serialize];
        Seat: [Auto + Debug + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Numbered + Serialize + Display];
        Set<Seat>: [Auto + Clone + Copy + PartialEq + Eq + Default + BitAnd<Output = T> + BitOr<Output = T> + Sub<Output = T> + FromIterator<Seat> + Debug + Serialize];
        Starter: [Auto + Debug + Clone + Copy + PartialEq + Eq];
        WinShare: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Script: [Auto + Debug + Clone + Luck];
        Stream: [Auto + Debug + Clone + Luck];
        Runner: [Auto + Debug + Clone];
        Settings: [Auto + Debug + Clone + Default];
        Counters<'_>: [Send + Sync + Unpin + RefUnwindSafe + Debug];
        Measure: [Auto + Debug + Clone];
        Results: [Auto + Debug + Clone];
        Row: [Auto + Debug + Clone + PartialEq];
        Tally: [Auto + Debug + Clone + PartialEq + Eq + Serialize + DeserializeOwned + Merge];
        Tallying<'static, HigherCard>: [Auto + Debug + Observer<<HigherCard as Game>::Event> + Merge];
    }

    variants! {
        Error:
        Input { 0: Vec<simulate::Mistake> };
        Failure { 0: String };
        ClosedPipe {};
        Interrupted {};
    }
    const _: fn(Outcome) -> (Player, Set<Seat>, u32) = |it| (it.starter, it.winners, it.length);
    const _: fn(&mut [u8], &mut Vec<u8>, Player) = |a, b, at| (a[at], b[at]) = (b[at], a[at]);
    const _: Seat = <Seat>::FIRST;
    const _: fn(&mut [u8], &mut Vec<u8>, Seat) = |a, b, at| (a[at], b[at]) = (b[at], a[at]);
    const _: Set<Seat> = <Set<Seat>>::EMPTY;
    variants! {
        Starter:
        Random {};
        Fixed { 0: Player };
    }
    const _: fn(
        Row,
    ) -> (
        &'static str,
        u32,
        String,
        Option<f64>,
        Option<f64>,
        Option<f64>,
        Option<f64>,
        Option<f64>,
    ) = |it| {
        (
            it.metric,
            it.label_no,
            it.label,
            it.estimate,
            it.std_error,
            it.ci_low,
            it.ci_high,
            it.total,
        )
    };
}

mod cards {
    use simulate::cards::{Card, CardError, CardGame, CardPlayer, Deck, Hand, Suit};
    use simulate::{Luck, Observer, Seat, Set};

    use super::*;

    functions! {
        Card::new: (a: Suit, b: u8) -> Result<Card, CardError>;
        Card::suit: (a: Card) -> Suit;
        Card::rank: (a: Card) -> u8;
        Card::code: (a: Card) -> String;
        Deck::new: () -> Deck;
        Deck::cards: (a: &Deck) -> &[Card];
        Deck::is_empty: (a: &Deck) -> bool;
        Deck::deal: (a: &mut Deck) -> Result<Card, CardError>;
        Deck::shuffle: (a: &mut Deck, b: &mut impl Luck) -> ();
        Deck::shuffle_top: (a: &mut Deck, b: usize, c: &mut impl Luck) -> ();
        Hand::new: (a: usize) -> Hand;
        Hand::cards: (a: &Hand) -> &[Card];
        Hand::is_empty: (a: &Hand) -> bool;
        Hand::add: (a: &mut Hand, b: Card) -> Result<(), CardError>;
        Hand::draw: (a: &mut Hand) -> Result<Card, CardError>;
        Hand::draw_card: (a: &mut Hand, b: Card) -> Result<Card, CardError>;
        Hand::draw_named: (a: &mut Hand, b: &str) -> Result<Card, CardError>;
        [S: CardPlayer] CardPlayer::name: (a: &S) -> &str;
        [S: CardPlayer] CardPlayer::receive: (a: &mut S, b: Card) -> Result<(), CardError>;
        [S: CardPlayer] CardPlayer::take_turn: (a: &mut S, b: &[Card]) -> Result<Card, CardError>;
        [S: CardGame] CardGame::play: (a: &mut S, b: &mut impl Luck, c: &mut impl Observer<S::Event>) -> Result<(), CardError>;
        [S: CardGame] CardGame::is_over: (a: &S) -> bool;
        [S: CardGame] CardGame::winners: (a: &S) -> Set<Seat>;
    }

    implements! {
        Card: [Auto + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Display + Debug + FromStr<Err = CardError> + Serialize];
        Suit: [Auto + Debug + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Display];
        Deck: [Auto + Debug + Clone + Default + Display];
        Hand: [Auto + Clone + Display + Debug];
        CardError: [Auto + Debug + Clone + Copy + PartialEq + Eq + std::error::Error + Display];
    }

    variants! {
        Suit:
        Clubs {};
        Diamonds {};
        Hearts {};
        Spades {};
    }
    const _: fn(Suit) = |(Suit::Clubs | Suit::Diamonds | Suit::Hearts | Suit::Spades)| {};
    const _: [Suit; 4] = <Suit>::ALL;
    variants! {
        CardError:
        DeckEmpty {};
        HandEmpty {};
        HandFull {};
        InvalidRank { 0: u8 };
        InvalidText {};
        NotInHand { 0: Card };
    }
}

mod games {
    use simulate::games::Narrate;

    functions! {
        [E, S: Narrate<E>] Narrate::take_text: (a: &mut S) -> String;
    }
}

mod board {
    use simulate::games::board::{Account, CardId, Money, SpaceId};
    use simulate::{Numbered, Seat};

    use super::*;

    functions! {
        SpaceId::number: (a: SpaceId) -> u32;
        CardId::number: (a: CardId) -> u32;
    }

    implements! {
        Account: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Money: [Auto + Debug + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + Display + Add<Output = T> + Sub<Output = T> + Mul<i64, Output = T> + Div<i64, Output = T> + AddAssign + SubAssign + Sum];
        SpaceId: [Auto + Debug + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Numbered + Serialize];
        CardId: [Auto + Debug + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Numbered + Serialize];
    }

    variants! {
        Account:
        Bank {};
        Pot {};
        Seat { 0: Seat };
    }
    const _: fn(Account) = |(Account::Bank | Account::Pot | Account::Seat { .. })| {};
    const _: Money = <Money>::ZERO;
    const _: SpaceId = <SpaceId>::GO;
    const _: fn(&mut [u8], &mut Vec<u8>, SpaceId) = |a, b, at| (a[at], b[at]) = (b[at], a[at]);
    const _: fn(&mut [u8], &mut Vec<u8>, CardId) = |a, b, at| (a[at], b[at]) = (b[at], a[at]);
}

mod classic {
    use simulate::games::Narrate;
    use simulate::games::board::{Account, CardId, Money, SpaceId};
    use simulate::games::classic::{Cause, Classic, Deck, Event, Narrator, Release};
    use simulate::{Game, Observer, Player, Result, Seat, Set, Settings, WinShare};

    use super::*;

    functions! {
        ['g] Narrator::new: (a: &'g Classic) -> Narrator<'g>;
        Classic::new: (a: &Settings) -> Result<Classic>;
        Classic::spaces: (a: &Classic) -> impl Iterator<Item = SpaceId> +;
        Classic::space_name: (a: &Classic, b: SpaceId) -> &str;
    }

    implements! {
        Cause: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Deck: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Event: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Release: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Narrator<'static>: [Auto + Debug + Observer<Event> + Narrate<Event>];
        Classic: [Auto + Debug + Clone + Default + Game<Event = Event>];
    }

    variants! {
        Cause:
        Rent { 0: SpaceId };
        Purchase { 0: SpaceId };
        Trade {};
        Buildings { 0: SpaceId };
        Mortgage { 0: SpaceId };
        Interest { 0: SpaceId };
        Card {};
        JailFee {};
        Tax {};
        Salary {};
        FreeParking {};
    }
    variants! {
        Deck:
        Chance {};
        CommunityChest {};
    }
    const _: fn(Deck) = |(Deck::Chance | Deck::CommunityChest)| {};
    variants! {
        Event:
        Seated { seat: Seat, player: Player, cash: Money };
        TurnBegan { turn: u32, seat: Seat };
        Rolled { seat: Seat, dice: [u8; 2] };
        RolledForRent { seat: Seat, dice: [u8; 2] };
        Landed { seat: Seat, space: SpaceId };
        Rested { seat: Seat, space: SpaceId, in_jail: bool };
        Jailed { seat: Seat };
        LeftJail { seat: Seat, by: Release };
        Drew { seat: Seat, deck: Deck, card: CardId };
        Kept { seat: Seat, deck: Deck, card: CardId };
        PutBack { seat: Seat, deck: Deck, card: CardId };
        Paid { from: Account, to: Account, amount: Money, cause: Cause };
        Declined { seat: Seat, space: SpaceId };
        Auctioned { space: SpaceId, winner: Option<Seat> };
        Traded { seat: Seat, with: Seat, gets: Set<SpaceId>, gives: Set<SpaceId> };
        Acquired { seat: Seat, space: SpaceId };
        Forfeited { seat: Seat, space: SpaceId };
        Built { seat: Seat, space: SpaceId, houses: u8 };
        SoldBuildings { seat: Seat, space: SpaceId, houses: u8 };
        Mortgaged { seat: Seat, space: SpaceId };
        Unmortgaged { seat: Seat, space: SpaceId };
        Bankrupt { seat: Seat, owed: Money, creditor: Account, cause: Cause, players_left: u8 };
        ReachedLimit {};
        Ended { winners: Set<Seat> };
        Standing { seat: Seat, cash: Money, properties: Set<SpaceId>, win: WinShare, place: u8, completed: Set<SpaceId> };
    }
    variants! {
        Release:
        Card {};
        Fee {};
        Double {};
        Waiver {};
    }
}

mod higher_card {
    use simulate::cards::Card;
    use simulate::games::Narrate;
    use simulate::games::higher_card::{Event, HigherCard, Narrator};
    use simulate::{Game, Observer, Player, Result, Row, Seat, Set, Settings};

    use super::*;

    functions! {
        ['g] Narrator::new: (a: &'g HigherCard) -> Narrator<'g>;
        HigherCard::new: (a: &Settings) -> Result<HigherCard>;
        HigherCard::exact: (a: &HigherCard) -> Result<Vec<Row>>;
    }

    implements! {
        Event: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Narrator<'static>: [Auto + Debug + Observer<Event> + Narrate<Event>];
        HigherCard: [Auto + Debug + Clone + Default + Game<Event = Event>];
    }

    variants! {
        Event:
        Seated { seat: Seat, player: Player };
        Dealt { seat: Seat, card: Card };
        RoundBegan { round: u8 };
        Played { seat: Seat, card: Card };
        WonRound { seat: Seat };
        Ended { winners: Set<Seat> };
        Standing { seat: Seat, rounds_won: u8 };
    }
}

mod monopoly {
    use simulate::games::Narrate;
    use simulate::games::board::{Account, CardId, Money, SpaceId};
    use simulate::games::monopoly::{
        Cause, Decision, Event, Monopoly, Narrator, Release, Strategy,
    };
    use simulate::{Game, Observer, Player, Result, Seat, Set, Settings, WinShare};

    use super::*;

    functions! {
        ['g] Narrator::new: (a: &'g Monopoly) -> Narrator<'g>;
        Decision::me: (a: &Decision<'_>) -> Seat;
        Decision::players: (a: &Decision<'_>) -> usize;
        Decision::cash: (a: &Decision<'_>, b: Seat) -> Money;
        Decision::at: (a: &Decision<'_>, b: Seat) -> SpaceId;
        Decision::owner: (a: &Decision<'_>, b: SpaceId) -> Option<Seat>;
        Decision::price: (a: &Decision<'_>, b: SpaceId) -> Money;
        Decision::rent: (a: &Decision<'_>, b: SpaceId) -> Money;
        Decision::same_colour: (a: &Decision<'_>, b: SpaceId) -> Set<SpaceId>;
        Decision::ahead: (a: &Decision<'_>, b: u8) -> SpaceId;
        Decision::steps_to: (a: &Decision<'_>, b: SpaceId) -> u8;
        Decision::cash_at: (a: &Decision<'_>, b: SpaceId) -> Money;
        Decision::nearest: (a: &Decision<'_>, b: Set<SpaceId>) -> SpaceId;
        Decision::random: (a: &mut Decision<'_>, b: usize) -> usize;
        [S: Strategy] Strategy::free_property: (a: &S, b: &mut Decision<'_>, c: Set<SpaceId>) -> SpaceId;
        [S: Strategy] Strategy::property_to_buy: (a: &S, b: &mut Decision<'_>, c: Set<SpaceId>) -> SpaceId;
        [S: Strategy] Strategy::moves_rather_than_draws: (a: &S, b: &mut Decision<'_>, c: u8) -> bool;
        [S: Strategy] Strategy::steps: (a: &S, b: &mut Decision<'_>, c: u8) -> u8;
        Monopoly::new: (a: &Settings) -> Result<Monopoly>;
        Monopoly::with_strategy: (a: Monopoly, b: Player, c: impl Strategy + 'static) -> Monopoly;
        Monopoly::spaces: (a: &Monopoly) -> impl Iterator<Item = SpaceId> +;
        Monopoly::space_name: (a: &Monopoly, b: SpaceId) -> &str;
    }

    implements! {
        Cause: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Event: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Release: [Auto + Debug + Clone + Copy + PartialEq + Eq + Serialize];
        Narrator<'static>: [Auto + Debug + Observer<Event> + Narrate<Event>];
        Decision<'_>: [Unpin];
        Monopoly: [Send + Sync + Unpin + Debug + Clone + Default + Game<Event = Event>];
    }

    variants! {
        Cause:
        Rent { 0: SpaceId };
        Purchase { 0: SpaceId };
        Card {};
        JailFee {};
        Tax {};
        Salary {};
        FreeParking {};
    }
    variants! {
        Event:
        Seated { seat: Seat, player: Player, cash: Money };
        TurnBegan { turn: u32, seat: Seat };
        Rolled { seat: Seat, die: u8 };
        LeftJail { seat: Seat, by: Release };
        PlayedToken { seat: Seat };
        Landed { seat: Seat, space: SpaceId };
        Drew { seat: Seat, card: CardId };
        Kept { seat: Seat, card: CardId };
        Paid { from: Account, to: Account, amount: Money, cause: Cause };
        Acquired { seat: Seat, space: SpaceId };
        Jailed { seat: Seat };
        Bankrupt { seat: Seat, owed: Money, cause: Cause };
        ReachedLimit {};
        Ended { winners: Set<Seat> };
        Standing { seat: Seat, cash: Money, properties: Set<SpaceId>, win: WinShare };
    }
    variants! {
        Release:
        Card {};
        Fee {};
        Waiver {};
    }
}

/// Each trait can be implemented with these items alone, and used as `dyn` if it could be.
mod implementing {
    use simulate::cards::{Card, CardError, CardGame, CardPlayer};
    use simulate::games::board::Money;
    use simulate::games::{Narrate, monopoly};
    use simulate::{Game, Luck, Merge, Numbered, Observer, Outcome, Player, Seat, Set};

    use super::*;

    #[derive(Debug, Clone, Copy)]
    struct Mine;

    macro_rules! required {
        ($($trait:ty { $(type $associated:ident;)? $(fn $name:ident $arguments:tt -> $returns:ty;)* })*) => {$(
            impl $trait for Mine {
                $(type $associated = u8;)?
                $(fn $name $arguments -> $returns { unreachable!() })*
            }
        )*};
    }

    required! {
        Game {
            type Event;
            fn name(&self) -> &str;
            fn players(&self) -> &[String];
            fn play(&self, _: &mut impl Luck, _: &mut impl Observer<u8>) -> Outcome;
        }
        Merge { fn merge(&mut self, _: Self) -> (); }
        Numbered { fn at(_: usize) -> Self; fn index(self) -> usize; }
        Observer<u8> { fn observe(&mut self, _: &u8) -> (); }
        Narrate<u8> { fn take_text(&mut self) -> String; }
        Luck {
            fn starter(&mut self, _: usize) -> Player;
            fn below(&mut self, _: usize) -> usize;
            fn choose(&mut self, _: usize) -> usize;
        }
        CardPlayer {
            fn name(&self) -> &str;
            fn receive(&mut self, _: Card) -> Result<(), CardError>;
            fn take_turn(&mut self, _: &[Card]) -> Result<Card, CardError>;
        }
        CardGame {
            type Event;
            fn play(&mut self, _: &mut impl Luck, _: &mut impl Observer<u8>) -> Result<(), CardError>;
            fn is_over(&self) -> bool;
            fn winners(&self) -> Set<Seat>;
        }
        monopoly::Strategy {}
    }

    implements! {
        (): [Observer<u8> + Merge];
        Vec<u8>: [Observer<u8> + Merge];
        ((), Vec<u8>): [Observer<u8> + Merge];
    }

    const _: (&dyn Observer<u8>, &dyn Narrate<u8>, &dyn CardPlayer, &dyn monopoly::Strategy) =
        (&Mine, &Mine, &Mine, &Mine);
    const _: i64 = Money(1).0;
    const _: fn() -> std::process::ExitCode = simulate::cli::main;
}

/// What the manual shows of experiments, beside its programs.
mod experiments {
    use std::path::PathBuf;
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use simulate::advice::Ask;
    use simulate::any_game::{Configurable, Engine, GameKind};
    use simulate::experiment::{
        By, Experiment, Findings, Keep, Progress, Replay, Run, Session, SlicePlayer, Variant,
        Watcher, Within,
    };
    use simulate::{
        Error, Game, PlayError, Request, Result, Results, Runner, Settings, Table, Tracker,
        catalogue,
    };

    use super::*;

    functions! {
        catalogue::game: (a: &str) -> Result<GameKind>;
        catalogue::games: () -> Vec<GameKind>;
        Settings::with: (a: Settings, b: &str, c: impl Serialize) -> Settings;
        Settings::from_files: (a: &str, b: Vec<(&str, &[u8])>) -> Result<Settings>;
        Variant::new: () -> Variant;
        Variant::with: (a: Variant, b: &str, c: impl Serialize) -> Variant;
        Variant::each: (a: &str, b: impl IntoIterator<Item = impl Serialize>) -> Vec<Variant>;
        Request::parse: (a: &str) -> Result<Request>;
        Request::experiment: (a: Request, b: GameKind, c: Settings) -> Result<Experiment>;
        Experiment::new: (a: GameKind, b: Settings) -> Experiment;
        Experiment::games: (a: Experiment, b: u64) -> Experiment;
        Experiment::seed: (a: Experiment, b: u64) -> Experiment;
        Experiment::precision: (a: Experiment, b: f64) -> Experiment;
        Experiment::length_precision: (a: Experiment, b: f64) -> Experiment;
        Experiment::threads: (a: Experiment, b: usize) -> Experiment;
        Experiment::engine: (a: Experiment, b: Engine) -> Experiment;
        Experiment::encoding: (a: Experiment, b: String) -> Experiment;
        Experiment::timeline: (a: Experiment, b: bool) -> Experiment;
        Experiment::within: (a: Experiment, b: Within) -> Experiment;
        [G: Configurable, T: Tracker<G::Event> + Send + 'static] Experiment::track: (a: Experiment, b: &str, c: impl Fn(&G) -> T + Send + Sync + 'static) -> Experiment;
        Experiment::shard: (a: Experiment, b: u64, c: u64) -> Experiment;
        Experiment::resume: (a: Experiment, b: impl Into<PathBuf>) -> Experiment;
        Experiment::cancel: (a: Experiment, b: Arc<AtomicBool>) -> Experiment;
        Experiment::compare: (a: Experiment, b: impl IntoIterator<Item = Variant>) -> Experiment;
        Experiment::sweep: (a: Experiment, b: impl IntoIterator<Item = Vec<Variant>>) -> Experiment;
        Experiment::chain: (a: Experiment, b: impl IntoIterator<Item = u32>) -> Experiment;
        Experiment::advise: (a: &Experiment, b: &Ask) -> Result<Experiment>;
        Experiment::balance: (a: Experiment) -> Experiment;
        Experiment::by: (a: Experiment, b: By) -> Experiment;
        Experiment::keep: (a: Experiment, b: Keep) -> Experiment;
        Experiment::share: (a: Experiment, b: f64) -> Experiment;
        Experiment::step: (a: Experiment, b: u32) -> Experiment;
        Experiment::player_counts: (a: Experiment, b: impl IntoIterator<Item = u32>) -> Experiment;
        Experiment::run: (a: &Experiment) -> Result<Findings>;
        Experiment::exact: (a: &Experiment) -> Result<Findings>;
        Experiment::play: (a: &Experiment, b: &mut dyn Watcher) -> Result<Run>;
        Experiment::per_game: (a: &Experiment) -> Result<Table>;
        Experiment::per_turn: (a: &Experiment) -> Result<Table>;
        Experiment::events: (a: &Experiment, b: &[&str]) -> Result<Table>;
        Experiment::replay: (a: &Experiment, b: u64) -> Result<Replay>;
        Experiment::session: (a: &Experiment, b: usize) -> Session;
        Session::next_slice: (a: &mut Session) -> Option<Vec<u8>>;
        Session::reply: (a: &mut Session, b: &[u8], c: f64) -> Result<()>;
        Session::result: (a: &Session) -> Option<Result<Run>>;
        Session::progress: (a: &Session) -> Progress;
        Session::so_far: (a: &Session) -> Option<Run>;
        Session::stop: (a: &mut Session) -> ();
        SlicePlayer::new: (a: impl IntoIterator<Item = GameKind>) -> SlicePlayer;
        SlicePlayer::play: (a: &mut SlicePlayer, b: &[u8]) -> Result<Vec<u8>>;
        Run::findings: (a: &Run) -> Findings;
        Run::save: (a: &Run, b: impl AsRef<Path>) -> Result<()>;
        Run::load: (a: impl AsRef<Path>, b: &[GameKind]) -> Result<Run>;
        Run::join: (a: &[impl AsRef<Path>], b: &[GameKind]) -> Result<Run>;
        Run::to_bytes: (a: &Run) -> Vec<u8>;
        Run::from_bytes: (a: &[u8], b: &[GameKind]) -> Result<Run>;
        Run::join_parts: (a: impl IntoIterator<Item = (String, Result<Run>)>) -> Result<Run>;
        Findings::summary: (a: &Findings) -> String;
        Findings::report: (a: &Findings) -> String;
        Findings::csv: (a: &Findings) -> String;
        Findings::table: (a: &Findings) -> Table;
        Findings::verdicts: (a: &Findings) -> Table;
        Findings::details: (a: &Findings) -> serde_json::Value;
        Findings::scenario: (a: &Findings, b: &str) -> Option<Results>;
        Findings::found_rules: (a: &Findings) -> Result<String>;
        Findings::balanced_cash: (a: &Findings) -> Vec<Vec<i64>>;
        Findings::handicap: (a: &Findings, b: &str) -> Option<i64>;
        Findings::write_csv: (a: &Findings, b: impl AsRef<Path>) -> Result<()>;
        Findings::write_report: (a: &Findings, b: impl AsRef<Path>) -> Result<()>;
        Findings::write_rules: (a: &Findings, b: impl AsRef<Path>) -> Result<()>;
        [G: Game] Runner::track: (a: &Runner, b: &G, c: u64, d: impl Tracker<G::Event>) -> Result<Results>;
        Error::play: (a: impl std::error::Error + Send + Sync + 'static) -> Error;
    }

    implements! {
        fn(Progress) -> (): [Watcher];
        Within: [FromStr];
    }

    variants! {
        Error:
        Argument { name: &'static str, problem: String };
        Play { 0: PlayError };
    }
    const _: [By; 2] = [By::Seat, By::Player];
    const _: [Keep; 2] = [Keep::Length, Keep::Total];
    const _: [Engine; 3] = [Engine::Auto, Engine::Reference, Engine::Lanes];
    const _: fn(Progress) -> (u64, Option<u64>) = |it| (it.played, it.expected);
}

/// What the manual shows of games and strategies of one's own, beside its programs.
mod own_games {
    use simulate::any_game::{
        AnyGame, Cell, Configurable, Course, EventKind, EventSink, Exhibit, GameKind, Narrate,
        OwnColumn, OwnStrategy, Record, Scoreboard, StartingCash, Tile,
    };
    use simulate::cli::Program;
    use simulate::games::classic::{self, Desk, Position, View};
    use simulate::settings::{Fields, Preset};
    use simulate::{Luck, Observer, Outcome, Player, Result, Row, Seat, Settings};

    use super::*;

    functions! {
        [G: Configurable] GameKind::of::<G>: () -> GameKind;
        [G: Configurable] GameKind::with_strategies: (a: Vec<OwnStrategy<G>>) -> GameKind;
        GameKind::new: (a: &str, b: &str, c: &str, d: &str, e: impl Fn(&mut Fields) -> Result<Box<dyn AnyGame>> + Send + Sync + 'static) -> GameKind;
        GameKind::rules: (a: &GameKind, b: &str, c: Option<&str>) -> Result<Settings>;
        [G: Configurable] OwnStrategy::new: (a: &str, b: &str, c: impl Fn(G, Player) -> G + Send + Sync + 'static) -> OwnStrategy<G>;
        Program::new: (a: &'static str, b: &'static str, c: impl IntoIterator<Item = GameKind>) -> Program;
        Program::main: (a: Program) -> std::process::ExitCode;
        EventKind::new: (a: &str) -> EventKind;
        EventKind::integers: (a: EventKind, b: Vec<&str>) -> EventKind;
        EventKind::texts: (a: EventKind, b: Vec<&str>) -> EventKind;
        EventKind::beginning_a_turn: (a: EventKind) -> EventKind;
        EventSink::add: (a: &mut EventSink<'_>, b: &impl Serialize) -> ();
        [S: classic::Strategy] classic::Strategy::fresh: (a: &S) -> Option<Box<dyn classic::Strategy>>;
        [S: classic::Strategy] classic::Strategy::trades_with: (a: &S, b: &mut classic::Decision<'_>, c: Seat) -> bool;
        [S: classic::Strategy] classic::Strategy::do_business: (a: &S, b: &mut Desk<'_>) -> ();
        [S: classic::Strategy] classic::Strategy::after_a_trade: (a: &S, b: &mut Desk<'_>) -> ();
    }

    implements! {
        Position: [Clone];
        View<'_>: [Sized];
    }

    const _: fn(&Record<'_>) -> [bool; 3] =
        |it| [it.counters.is_some(), it.story.is_some(), it.events.is_some()];

    struct Mine;

    /// Gives each method a body, so that only its signature counts.
    macro_rules! methods {
        ($(fn $name:ident $arguments:tt -> $returns:ty;)*) => {
            $(fn $name $arguments -> $returns { unreachable!() })*
        };
    }

    impl simulate::Game for Mine {
        type Event = u8;
        methods! {
            fn name(&self) -> &str;
            fn players(&self) -> &[String];
            fn play(&self, _: &mut impl Luck, _: &mut impl Observer<u8>) -> Outcome;
        }
    }

    impl Narrate<u8> for Mine {
        methods! { fn take_text(&mut self) -> String; }
    }

    impl Observer<u8> for Mine {
        methods! { fn observe(&mut self, _: &u8) -> (); }
    }

    impl Configurable for Mine {
        const NAME: &'static str = "mine";
        const TITLE: &'static str = "Mine";
        const PRESETS: &'static [Preset] = &[Preset::new("mine", "the usual rules", "")];
        const VERSION: &'static str = "1";
        const EXHIBITS: &'static [Exhibit] = &[];

        fn narrator(&self) -> impl Narrate<u8> {
            Mine
        }

        methods! {
            fn read(_: &mut Fields) -> Result<Self>;
            fn columns(&self) -> Vec<OwnColumn>;
            fn record(&self, _: &u8, _: &mut [Cell]) -> ();
            fn tiles(&self) -> Vec<Tile>;
            fn starting_cash(&self) -> Result<StartingCash>;
            fn course(&self) -> Option<Course>;
            fn score(&self, _: &u8, _: &mut Scoreboard) -> ();
            fn event_kinds() -> Vec<EventKind>;
            fn exact(&self) -> Result<Vec<Row>>;
        }
    }

    struct MadeAtRunTime;

    impl AnyGame for MadeAtRunTime {
        methods! {
            fn players(&self) -> &[String];
            fn replay(&self, _: u64, _: u64, _: &mut Record<'_>) -> Result<Outcome>;
            fn course(&self) -> Option<Course>;
            fn event_kinds(&self) -> Vec<EventKind>;
        }
    }
}
