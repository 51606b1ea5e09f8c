//! `GameTable`: all that a game of one's own may use.

use std::fmt::Display;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::deciders::Decider;
use super::events::Event;
use super::halt::{Halt, Played, misuse};
use super::names::{Names, Space};
use super::tags::Tags;
use super::turns::{Step, TurnOrder};
use crate::any_game::Guest;
use crate::bots::{Knowledge, RANDOM};
use crate::settings::{Arguments, BOT, Blueprint, Entries};
use crate::text::{excerpt, suggestion};
use crate::{Luck, Mark, Numbered, Player, Seat, Set, Stream};

/// A turn that calls on the table this often is taken to be one that never ends.
const MAX_CALLS_IN_A_TURN: u32 = 1_000_000;
const MAX_SIDES: u32 = 1_000_000_000;
const MAX_DICE: usize = 100_000;

/// What every game of a scenario shares.
pub(super) struct Rules {
    pub blueprint: Arc<Blueprint>,
    pub arguments: Arguments,
    pub names: Names,
    /// By player.
    pub deciders: Vec<Decider>,
    /// By the player who starts, and then by seat.
    pub knowledge: Vec<Vec<Knowledge>>,
}

/// The table of one game: its seats, turns, chance, scores and counts.
pub struct GameTable {
    /// Each seat's score, which the game keeps up to date. It starts at 0.
    pub score: Vec<i64>,
    pub(super) rules: Arc<Rules>,
    /// The seed of its run, and its number there.
    pub(super) game: (u64, u64),
    pub(super) guest: Option<Guest>,
    pub(super) luck: Stream,
    starter: Player,
    order: TurnOrder,
    turn: u32,
    calls_in_this_turn: u32,
    pub(super) is_stopped: bool,
    pub(super) marks: Vec<(Mark, f64)>,
    pub(super) tags: Tags,
    /// If anybody is watching: the events so far, and the scores as they last told of them.
    pub(super) watched: Option<(Vec<Event>, Vec<i64>)>,
}

/// A loop over the seats. It may be left at any time, and another may be begun within it.
#[must_use]
pub struct Turns(Arc<()>);

impl Turns {
    /// Begins the next turn, and gives its seat. There is none if all are out or the rounds are over.
    pub fn next(&self, table: &mut GameTable) -> Played<Option<Seat>> {
        table.note_scores();
        loop {
            match table.order.step(&self.0) {
                Step::End => return Ok(None),
                Step::Missed(seat) => table.act(|| Event::Missed { seat })?,
                Step::Turn(_) if table.turn == table.rules.arguments.max_turns => {
                    table.is_stopped = true;
                    return Err(Halt::TurnLimit);
                }
                Step::Turn(seat) => {
                    (table.turn, table.calls_in_this_turn) = (table.turn + 1, 0);
                    let (turn, round) = (table.turn, table.order.round);
                    return table
                        .act(|| Event::TurnBegan { turn, seat, round })
                        .map(|()| Some(seat));
                }
            }
        }
    }
}

impl GameTable {
    pub(super) fn new(
        rules: &Arc<Rules>,
        seed: u64,
        number: u64,
        is_watched: bool,
        mut guest: Option<Guest>,
    ) -> Self {
        let (players, mut luck) = (rules.arguments.players.len(), Stream::new(seed, number));
        let starter = rules.arguments.starter.pick(players, &mut luck);
        if let Some(Guest::Lesson(lesson)) = &mut guest {
            lesson.begin_game(players, &mut luck);
        }
        let seated = Seat::all(players)
            .map(|seat| Event::Seated { seat, player: seat.player(starter, players) });
        Self {
            score: vec![0; players],
            rules: rules.clone(),
            game: (seed, number),
            guest,
            luck,
            starter,
            order: TurnOrder::new(players),
            turn: 0,
            calls_in_this_turn: 0,
            is_stopped: false,
            marks: Vec::new(),
            tags: Tags::default(),
            watched: is_watched.then(|| (seated.collect(), vec![0; players])),
        }
    }

    fn tick(&mut self) -> Played<()> {
        self.calls_in_this_turn += 1;
        if self.calls_in_this_turn < MAX_CALLS_IN_A_TURN { Ok(()) } else { Err(Halt::Endless) }
    }

    /// Counts one use of the table, and notes its event if anybody is watching.
    pub(super) fn act(&mut self, event: impl FnOnce() -> Event) -> Played<()> {
        if let Some((events, _)) = &mut self.watched {
            events.push(event());
        }
        self.tick()
    }

    /// Notes the scores that the game has changed.
    pub(super) fn note_scores(&mut self) {
        let Some((events, told)) = &mut self.watched else { return };
        for ((seat, told), &score) in Seat::all(told.len()).zip(told).zip(&self.score) {
            events.extend(
                (std::mem::replace(told, score) != score).then_some(Event::Scored { seat, score }),
            );
        }
    }

    pub(super) fn checked(&self, seat: Seat) -> Played<Seat> {
        if seat.index() >= self.players() {
            misuse!("a seat must be from 1 to {}, not {}", self.players(), seat.number());
        }
        Ok(seat)
    }

    /// The seed of this game's run, and its number there.
    pub fn game(&self) -> (u64, u64) {
        self.game
    }

    /// The settings that differ from the blueprint's, with which it can be played again.
    pub fn changed_settings(&self) -> Map<String, Value> {
        let mut changes = self.rules.arguments.changes.clone();
        if let Some(Guest::Lesson(_)) = self.guest {
            changes.insert(BOT.to_owned(), RANDOM.into());
        }
        changes
    }

    /// Whether its story or its events are being kept. If not, there is no need to word anything.
    pub fn is_watched(&self) -> bool {
        self.watched.is_some()
    }

    /// The value of a setting. That of one by seat or by player is a list, which a [`Seat`] indexes.
    /// A sheet is a map of maps, and `cards.Ogre` or `cards.Ogre.cost` gives a part of it.
    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Played<T> {
        let Rules { blueprint, arguments, .. } = &*self.rules;
        let mut parts = name.split('.');
        let first = parts.next();
        let mut all = blueprint.settings.iter().zip(&arguments.by_starter[self.starter]);
        let whole = all.find(|(it, _)| Some(&*it.name) == first).map(|(setting, value)| {
            let entries = setting
                .entries
                .as_ref()
                .and_then(|_| arguments.entries.iter().find(|it| it.key == setting.key()));
            entries.map_or(value, Entries::whole)
        });
        let Some(value) = parts.fold(whole, |within, part| within?.get(part)) else {
            misuse!("the blueprint has no setting {name}")
        };
        T::deserialize(value).map_err(|why| Halt::Misuse(format!("the setting {name}: {why}")))
    }

    /// How many are at the table.
    pub fn players(&self) -> usize {
        self.rules.arguments.players.len()
    }

    /// All the seats. Return them if everyone wins.
    pub fn seats(&self) -> Set<Seat> {
        Set::all(self.players())
    }

    /// The seats that have not been knocked out.
    pub fn playing(&self) -> Set<Seat> {
        self.order.playing
    }

    /// The player in seat 1.
    pub fn starter(&self) -> Player {
        self.starter
    }

    /// The name of the player in a seat. It panics if there is no such seat.
    pub fn name(&self, seat: Seat) -> &str {
        &self.rules.arguments.players[seat.player(self.starter, self.players())]
    }

    /// How many turns have begun.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The round, from 1. A new one begins when a seat's turn comes round again.
    pub fn round(&self) -> u32 {
        self.order.round
    }

    /// The seat whose turn it is.
    pub fn seat(&self) -> Played<Seat> {
        self.order.seat().ok_or_else(|| Halt::Misuse("no turn has begun, so give a seat".into()))
    }

    /// The seats with the best score among those still playing. Several may tie.
    pub fn leaders(&mut self) -> Set<Seat> {
        self.note_scores();
        let sign = if self.rules.blueprint.lowest_leads { -1 } else { 1 };
        Set::best(self.playing().iter(), |seat| sign * self.score[seat])
    }

    /// Gives each seat in turn for ever, from where the last loop stopped.
    pub fn turns(&mut self) -> Turns {
        Turns(self.order.begin(None, None, None))
    }

    /// Gives each seat in turn, from the `first` if that is given, for ever or for some `rounds`.
    pub fn turns_from(&mut self, first: Option<Seat>, rounds: Option<u32>) -> Played<Turns> {
        self.tick()?;
        let first = first.map(|seat| self.checked(seat)).transpose()?;
        Ok(Turns(self.order.begin(first, rounds, None)))
    }

    /// Gives these seats in this order, so many times over. A seat may come twice, as in a snake draft.
    pub fn turns_in(&mut self, order: &[Seat], rounds: u32) -> Played<Turns> {
        self.tick()?;
        let order = order.iter().map(|&seat| self.checked(seat)).collect::<Played<_>>()?;
        Ok(Turns(self.order.begin(None, Some(rounds), Some(order))))
    }

    /// The next seat after this one that is still playing.
    pub fn after(&self, seat: Seat) -> Played<Seat> {
        self.order
            .after(self.checked(seat)?)
            .ok_or_else(|| Halt::Misuse("every seat is out".into()))
    }

    /// Takes a seat out of the game, so that it has no more turns.
    pub fn knock_out(&mut self, seat: Seat) -> Played<()> {
        if !self.playing().contains(self.checked(seat)?) {
            return Ok(());
        }
        self.order.playing.remove(seat);
        self.act(|| Event::KnockedOut { seat })
    }

    /// A seat misses its next turns.
    pub fn skip(&mut self, seat: Seat, turns: u32) -> Played<()> {
        let seat = self.checked(seat)?;
        self.order.to_miss[seat] = self.order.to_miss[seat].saturating_add(turns);
        Ok(())
    }

    /// The seat whose turn it is has another straight after it.
    pub fn again(&mut self) -> Played<()> {
        self.seat().map(|_| self.order.go_again())
    }

    /// Turns go round the other way from now on.
    pub fn reverse(&mut self) {
        self.order.is_reversed ^= true;
    }

    /// Rolls one die, and gives a number from 1 to `sides`.
    #[inline]
    pub fn roll(&mut self, sides: u32) -> Played<u32> {
        if !(1..=MAX_SIDES).contains(&sides) {
            misuse!("the number of sides must be from 1 to {MAX_SIDES}, not {sides}");
        }
        let face = self.luck.below(sides as usize) as u32 + 1;
        let seat = self.watched.as_ref().and_then(|_| self.order.seat());
        self.act(|| Event::Rolled { seat, sides, face }).map(|()| face)
    }

    /// Rolls some dice, and gives their faces.
    pub fn dice(&mut self, count: usize, sides: u32) -> Played<Vec<u32>> {
        if count > MAX_DICE {
            misuse!("the number of dice must be from 0 to {MAX_DICE}, not {count}");
        }
        (0..count).map(|_| self.roll(sides)).collect()
    }

    /// True with a chance of `p`, which is from 0 to 1.
    pub fn chance(&mut self, p: f64) -> Played<bool> {
        if !(0.0..=1.0).contains(&p) {
            misuse!("a chance must be from 0 to 1, not {p}");
        }
        Ok(self.fraction()? < p)
    }

    /// A number from 0 to just under 1.
    fn fraction(&mut self) -> Played<f64> {
        const STEPS: usize = 1 << 26;
        let [coarse, fine] = [(); 2].map(|()| self.luck.below(STEPS) as f64);
        self.tick().map(|()| (coarse + fine / STEPS as f64) / STEPS as f64)
    }

    /// One of the items, each as likely as the next.
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> Played<&'a T> {
        Ok(&items[self.place_among(items.len())?])
    }

    /// The place, from 0, of one of so many items.
    pub fn place_among(&mut self, count: usize) -> Played<usize> {
        if count == 0 {
            return Err(Halt::Empty("there is nothing to choose from"));
        }
        self.tick().map(|()| self.luck.below(count))
    }

    /// The place, from 0, of one of some items, each as likely as its weight says.
    pub fn place_by_weight(&mut self, weights: &[f64]) -> Played<usize> {
        let total: f64 = weights.iter().sum();
        let last = weights.iter().rposition(|&it| it > 0.0);
        let Some(last) = last.filter(|_| total.is_finite() && weights.iter().all(|&it| it >= 0.0))
        else {
            misuse!("weights must be numbers from 0 up, and not all 0")
        };
        let mut left = self.fraction()? * total;
        let is_hit = |weight: &f64| {
            left -= weight;
            left < 0.0
        };
        Ok(weights.iter().position(is_hit).unwrap_or(last))
    }

    /// Shuffles the items.
    pub fn shuffle<T>(&mut self, items: &mut [T]) -> Played<()> {
        self.tick().map(|()| self.luck.shuffle(items, usize::MAX))
    }

    /// Adds `n` to a count, which gives the metric `NAME_per_game`, or with a seat `NAME_by_seat`.
    pub fn count(&mut self, name: &str, seat: impl Into<Option<Seat>>, n: f64) -> Played<()> {
        let seat = seat.into();
        self.add_to_count(name, seat, n)?;
        self.act(|| Event::Counted { seat, name: name.to_owned(), n })
    }

    /// Like [`count`](Self::count), and gives the label a row of the metric `NAME_by_label` too.
    pub fn count_by_label(
        &mut self,
        name: &str,
        seat: impl Into<Option<Seat>>,
        label: &str,
        n: f64,
    ) -> Played<()> {
        let (seat, label) = (seat.into(), self.rules.names.label(label)?);
        let mark = self.add_to_count(name, seat, n)?;
        self.marks.push((mark.labelled(label), n));
        self.act(|| Event::CountedByLabel { seat, name: name.to_owned(), text: label.0, n })
    }

    fn add_to_count(&mut self, name: &str, seat: Option<Seat>, n: f64) -> Played<Mark> {
        if !(-Mark::MOST..=Mark::MOST).contains(&n) {
            misuse!("n must be a number of at most 12 digits, not {n}");
        }
        let seat = seat.map(|seat| self.checked(seat)).transpose()?;
        let mark = self.rules.names.count(name)?;
        self.marks.push((seat.map_or(mark, |seat| mark.for_seat(seat)), n));
        Ok(mark)
    }

    /// Says what a seat is or has, such as its faction, for the metric `win_rate_by_KIND`. Seats with
    /// the same `team` win together, and each in full.
    pub fn tag(&mut self, seat: Seat, kind: &str, name: &str) -> Played<()> {
        let (kind, name) = (self.rules.names.kind_of_tag(kind)?, self.rules.names.label(name)?);
        match self.tags.add(self.checked(seat)?, kind, name, self.turn > 0) {
            true => self.act(|| Event::Tagged { seat, name: kind.0, text: name.0 }),
            false => self.tick(),
        }
    }

    /// Whether any seat has a team.
    pub fn has_teams(&self) -> bool {
        self.tags.teams().next().is_some()
    }

    /// The seats of a team. Return them if it wins.
    pub fn team(&self, name: &str) -> Played<Set<Seat>> {
        let Some(team) = self.tags.teams().find(|it| it.name.0 == name) else {
            let known: Vec<&str> = self.tags.teams().map(|it| it.name.0).collect();
            misuse!("no seat is on the team \"{}\"; {}", excerpt(name), suggestion(name, &known))
        };
        Ok(team.seats)
    }

    /// Notes a landing on a space, which is a number or a name, for the metric `landing_share`.
    pub fn visit<'a>(&mut self, space: impl Into<Space<'a>>) -> Played<()> {
        let (space, seat) = (space.into(), self.order.seat());
        self.marks.push((self.rules.names.space(space)?, 1.0));
        self.act(|| match space {
            Space::Numbered(number) => Event::Visited { seat, space: number.to_string() },
            Space::Named(name) => Event::Visited { seat, space: name.to_owned() },
        })
    }

    /// Adds a line to the game's story.
    pub fn say(&mut self, text: impl Display) -> Played<()> {
        self.act(|| Event::Said { text: text.to_string() })
    }
}
