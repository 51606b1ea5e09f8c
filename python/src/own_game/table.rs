//! The library's `GameTable`, with Python's values. Seats are plain numbers here.

use pyo3::exceptions::{PyBaseException, PyIndexError, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyFrozenSet, PyList, PyRange, PySet, PyString, PyType};
use simulate::own_game::{self, Halt, Played};
use simulate::{Mark, Numbered, Seat, Set};

use super::{bots, facts};
use crate::errors::{in_play, raised};
use crate::strategy::{whole, within};

// It is no `Exception`, so that a game's own `except Exception` lets it pass.
pyo3::create_exception!(tabletop_sim, TurnLimit, PyBaseException);

fn exception(halt: Halt) -> PyErr {
    match halt {
        Halt::TurnLimit => TurnLimit::new_err(()),
        Halt::Endless => PyRuntimeError::new_err(halt.to_string()),
        Halt::Empty(problem) => PyIndexError::new_err(problem),
        Halt::Failed(error) => raised(error),
        misuse => PyValueError::new_err(misuse.to_string()),
    }
}

/// The table of one game: its seats, turns, chance, scores and counts. Seats are numbered from 1.
#[pyclass(module = "tabletop_sim")]
pub struct GameTable {
    /// Boxed, since Python cannot align it. There is none once the game is over.
    table: Option<Box<own_game::GameTable>>,
    /// Each seat's score, as a dict. Scores are whole numbers, and start at 0.
    #[pyo3(get)]
    score: Py<PyDict>,
    /// The bots that are functions, by seat.
    #[pyo3(set, name = "_bots")]
    bots: Option<Py<PyDict>>,
}

fn over() -> PyErr {
    PyRuntimeError::new_err("this table's game is over; keep nothing from one game to the next")
}

impl GameTable {
    pub(super) fn new(py: Python<'_>, table: own_game::GameTable) -> PyResult<Bound<'_, Self>> {
        let score = PyDict::new(py);
        (1..=table.players()).try_for_each(|seat| score.set_item(seat, 0))?;
        Bound::new(py, Self { table: Some(table.into()), score: score.unbind(), bots: None })
    }

    pub(super) fn take(&mut self) -> own_game::GameTable {
        *self.table.take().expect("a game ends once")
    }

    fn table(&self) -> PyResult<&own_game::GameTable> {
        self.table.as_deref().ok_or_else(over)
    }

    #[inline]
    fn play<T>(&mut self, act: impl FnOnce(&mut own_game::GameTable) -> Played<T>) -> PyResult<T> {
        act(self.table.as_deref_mut().ok_or_else(over)?).map_err(exception)
    }

    /// Hands the table the scores that the game has written.
    pub(super) fn read_scores(&mut self, py: Python<'_>) -> PyResult<()> {
        let (written, table) = (self.score.bind(py), self.table.as_deref_mut().ok_or_else(over)?);
        if written.len() != table.players() {
            let problem = format!(
                "table.score must have just the seats 1 to {}, not {written}",
                table.players()
            );
            return Err(PyValueError::new_err(problem));
        }
        for (seat, score) in (1..).zip(&mut table.score) {
            let value = written.as_any().get_item(seat)?;
            let read =
                value.extract().ok().filter(|it: &i64| it.unsigned_abs() <= Mark::MOST as u64);
            *score = read.ok_or_else(|| {
                PyValueError::new_err(format!(
                    "table.score[{seat}] must be a whole number of at most 12 digits, not {value:?}"
                ))
            })?;
        }
        Ok(())
    }

    fn seat_at(&self, number: i64) -> PyResult<Seat> {
        Ok(Seat::at(within("a seat", number, 1..=self.players()?)? - 1))
    }

    /// The seat with this number, or else the one whose turn it is.
    fn seat_or_mine(&self, number: Option<i64>) -> PyResult<Seat> {
        number
            .map_or_else(|| self.table()?.seat().map_err(exception), |number| self.seat_at(number))
    }

    /// The seats that a game has returned.
    pub(super) fn winners(&self, returned: &Bound<'_, PyAny>) -> PyResult<Set<Seat>> {
        let table = self.table()?;
        match self.seats_in(returned) {
            Some(seats) => Ok(seats),
            None if table.has_teams()
                && (returned.is_instance_of::<PyString>() || returned.hasattr("_name_")?) =>
            {
                table.team(&label(returned)?).map_err(exception)
            }
            None => Err(PyTypeError::new_err(format!(
                "the game returned {returned:?}; it must return the winning seat, from 1 to {}, a list of different seats, the name of a team, table.seats if all win, or None if all lose",
                table.players()
            ))),
        }
    }

    fn seats_in(&self, returned: &Bound<'_, PyAny>) -> Option<Set<Seat>> {
        let seat = |item: &Bound<'_, PyAny>| self.seat_at(whole(item)?).ok();
        if returned.is_none() {
            return Some(Set::EMPTY);
        }
        if let (1, Ok(has_won)) = (self.players().ok()?, returned.extract::<bool>()) {
            return Some(if has_won { Set::of(Seat::FIRST) } else { Set::EMPTY });
        }
        if let Some(alone) = seat(returned) {
            return Some(Set::of(alone));
        }
        // A dict's keys are all the seats, and a generator may never end.
        let is_a_list = !returned.is_instance_of::<PyDict>() && returned.len().is_ok();
        let items = returned
            .try_iter()
            .ok()
            .filter(|_| is_a_list && !returned.is_instance_of::<PyString>())?;
        let seats: Vec<Seat> = items.map(|item| seat(&item.ok()?)).collect::<Option<_>>()?;
        Some(seats.iter().copied().collect::<Set<_>>()).filter(|all| all.len() == seats.len())
    }
}

/// The items as a list. A set is refused, since its order differs from one process to the next.
fn in_order<'py>(items: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    static SPREAD: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = items.py();
    if let Ok(list) = items.cast::<PyList>() {
        return Ok(list.clone());
    }
    if items.is_instance_of::<PySet>() || items.is_instance_of::<PyFrozenSet>() {
        return Err(PyTypeError::new_err(
            "a set has no fixed order, so no seed would repeat this; use sorted(...)",
        ));
    }
    let list = match items.is_instance_of::<PyDict>() {
        true => SPREAD.import(py, "tabletop_sim.cards", "_spread")?.call1((items,))?,
        false => py.get_type::<PyList>().call1((items,))?,
    };
    Ok(list.cast_into()?)
}

/// The options of a decision, as a list. A dict stands for its keys.
pub(super) fn options<'py>(items: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    if items.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err(format!(
            "the options must be a list, not the one word {items:?}"
        )));
    }
    items.cast::<PyDict>().map_or_else(|_| in_order(items), |it| Ok(it.keys()))
}

/// The word for a tag or a label.
pub(super) fn label(value: &Bound<'_, PyAny>) -> PyResult<PyBackedStr> {
    static LABEL: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    match value.cast_exact::<PyString>() {
        Ok(word) => word.clone().try_into(),
        Err(_) => {
            LABEL.import(value.py(), "tabletop_sim._sheets", "label")?.call1((value,))?.extract()
        }
    }
}

fn numbers(seats: Set<Seat>) -> Vec<u32> {
    seats.iter().map(Seat::number).collect()
}

#[pymethods]
impl GameTable {
    /// How many are at the table.
    #[getter]
    pub(super) fn players(&self) -> PyResult<usize> {
        Ok(self.table()?.players())
    }

    /// All the seats, from 1. Return it if everyone wins.
    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyRange>> {
        PyRange::new(py, 1, self.players()? as isize + 1)
    }

    /// The seats that have not been knocked out.
    #[getter]
    fn playing(&self) -> PyResult<Vec<u32>> {
        Ok(numbers(self.table()?.playing()))
    }

    /// How many turns have begun.
    #[getter]
    fn turn(&self) -> PyResult<u32> {
        Ok(self.table()?.turn())
    }

    /// The round, from 1. A new one begins when a seat's turn comes round again.
    #[getter]
    fn round(&self) -> PyResult<u32> {
        Ok(self.table()?.round())
    }

    /// The seed of its run, its number there, and the settings that differ from the usual, as JSON.
    fn _game(&self) -> PyResult<(u64, u64, String)> {
        let table = self.table()?;
        Ok((
            table.game().0,
            table.game().1,
            serde_json::json!(table.changed_settings()).to_string(),
        ))
    }

    /// Whether this is a game that bots play to learn, which cannot be replayed.
    fn _is_practice(&self) -> PyResult<bool> {
        Ok(self.table()?.is_practice())
    }

    /// Has a player choose one of the options, and gives it.
    ///
    /// `sees` is a dict of all that the player knows, beside their seat, their tags and the settings.
    /// By default the player is the one whose turn it is. `name` tells sorts of decision apart.
    #[pyo3(signature = (options, sees=None, seat=None, name="decision"))]
    fn decide<'py>(
        table: &Bound<'py, Self>,
        options: &Bound<'py, PyAny>,
        sees: Option<&Bound<'py, PyAny>>,
        seat: Option<i64>,
        name: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, options) = (table.py(), self::options(options)?);
        let seat = table.try_borrow()?.seat_or_mine(seat)?;
        let place = facts::with_decision((seat, name), &options, sees, |decision| {
            let this = &mut *table.try_borrow_mut()?;
            if this.table()?.is_watched() {
                this.read_scores(py)?;
            }
            let Self { table, bots, .. } = this;
            let ask = |decision: &mut own_game::Decision<'_>| {
                let function =
                    bots.as_ref().ok_or_else(over)?.bind(py).as_any().get_item(seat.number())?;
                bots::ask(&function, decision, &options, sees)
            };
            let table = table.as_deref_mut().ok_or_else(over)?;
            table
                .place_decided(decision, |it| ask(it).map_err(|why| in_play(why).into()))
                .map_err(exception)
        })?;
        options.get_item(place)
    }

    /// The name of the player in a seat.
    fn name(&self, seat: i64) -> PyResult<&str> {
        Ok(self.table()?.name(self.seat_at(seat)?))
    }

    /// The seats with the best score among those still playing. Several may tie.
    fn leaders(&mut self, py: Python<'_>) -> PyResult<Vec<u32>> {
        self.read_scores(py)?;
        self.play(|table| Ok(numbers(table.leaders())))
    }

    /// Gives each seat in turn, from `first` if that is given, for ever or for some `rounds`.
    ///
    /// With an `order` it gives those seats, once unless there are `rounds`. It counts the game's
    /// length, and ends the game as unfinished at `max_turns`.
    #[pyo3(signature = (*, first=None, rounds=None, order=None))]
    fn turns(
        table: &Bound<'_, Self>,
        first: Option<i64>,
        rounds: Option<u32>,
        order: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Turns> {
        let order: Option<Vec<i64>> = order.map(|it| in_order(it)?.extract()).transpose()?;
        let mut this = table.borrow_mut();
        let turns = match (first.map(|seat| this.seat_at(seat)).transpose()?, order) {
            (first, None) => this.play(|table| table.turns_from(first, rounds))?,
            (None, Some(order)) => {
                let order =
                    order.into_iter().map(|it| this.seat_at(it)).collect::<PyResult<Vec<_>>>()?;
                this.play(|table| table.turns_in(&order, rounds.unwrap_or(1)))?
            }
            _ => return Err(PyValueError::new_err("give first or order, not both")),
        };
        Ok(Turns { table: table.clone().unbind(), turns })
    }

    /// The seat that is still playing and comes after this one, or after the one whose turn it is.
    #[pyo3(signature = (seat=None))]
    fn after(&self, seat: Option<i64>) -> PyResult<u32> {
        Ok(self.table()?.after(self.seat_or_mine(seat)?).map_err(exception)?.number())
    }

    /// Takes a seat out of the game, so that it has no more turns.
    fn knock_out(&mut self, seat: i64) -> PyResult<()> {
        self.seat_at(seat).and_then(|seat| self.play(|table| table.knock_out(seat)))
    }

    /// A seat misses its next turn, or several.
    #[pyo3(signature = (seat, turns=1))]
    fn skip(&mut self, seat: i64, turns: u16) -> PyResult<()> {
        self.seat_at(seat).and_then(|seat| self.play(|table| table.skip(seat, turns.into())))
    }

    /// The seat whose turn it is has another straight after it.
    fn again(&mut self) -> PyResult<()> {
        self.play(|table| table.again())
    }

    /// Turns go round the other way from now on.
    fn reverse(&mut self) -> PyResult<()> {
        self.table.as_deref_mut().map(|table| table.reverse()).ok_or_else(over)
    }

    /// Rolls one die, and gives a number from 1 to `sides`.
    #[pyo3(signature = (sides=6))]
    fn roll(&mut self, sides: i64) -> PyResult<u32> {
        let sides = within("the number of sides", sides, 1..=u32::MAX as usize)?;
        self.play(|table| table.roll(sides as u32))
    }

    /// Rolls some dice, and gives a list of their faces.
    #[pyo3(signature = (count, sides=6))]
    fn dice(&mut self, count: i64, sides: i64) -> PyResult<Vec<u32>> {
        (0..within("the number of dice", count, 0..=100_000)?).map(|_| self.roll(sides)).collect()
    }

    /// True with a chance of `p`, which is from 0 to 1.
    fn chance(&mut self, p: f64) -> PyResult<bool> {
        self.play(|table| table.chance(p))
    }

    /// One of the items, each as likely as the next, or as its weight says.
    #[pyo3(signature = (items, weights=None))]
    fn choice<'py>(
        table: &Bound<'py, Self>,
        items: &Bound<'py, PyAny>,
        weights: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let Some(weights) = weights else {
            let items = in_order(items)?;
            return items
                .get_item(table.borrow_mut().play(|table| table.place_among(items.len()))?);
        };
        // With weights beside it, a dict can only stand for its keys.
        let items = items.cast::<PyDict>().map_or_else(|_| in_order(items), |it| Ok(it.keys()))?;
        let weights: Vec<f64> = match weights.cast::<PyDict>() {
            Ok(_) => {
                items.iter().map(|it| weights.get_item(it)?.extract()).collect::<PyResult<_>>()?
            }
            Err(_) => in_order(weights)?.extract()?,
        };
        if weights.len() != items.len() {
            let problem = format!("there are {} weights for {} items", weights.len(), items.len());
            return Err(PyValueError::new_err(problem));
        }
        items.get_item(table.borrow_mut().play(|table| table.place_by_weight(&weights))?)
    }

    /// Gives the items as a shuffled list. If they are a list already, that list is shuffled.
    fn shuffle<'py>(
        table: &Bound<'py, Self>,
        items: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyList>> {
        if !items.is_instance_of::<PyList>()
            && items.hasattr(pyo3::intern!(items.py(), "__setitem__"))?
        {
            return Err(PyTypeError::new_err(
                "only a list is shuffled in place; write items = table.shuffle(list(items))",
            ));
        }
        let list = in_order(items)?;
        let mut items: Vec<_> = list.iter().collect();
        table.borrow_mut().play(|table| table.shuffle(&mut items))?;
        items.into_iter().enumerate().try_for_each(|(place, item)| list.set_item(place, item))?;
        Ok(list)
    }

    /// A shuffled `ts.cards.Deck` of these items, or of the 52 playing cards.
    #[pyo3(signature = (items=None))]
    fn deck<'py>(
        table: &Bound<'py, Self>,
        items: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        static DECK: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let py = table.py();
        let items = match items {
            Some(items) => in_order(items)?,
            None => PyList::new(py, crate::card::all(py)?)?,
        };
        DECK.import(py, "tabletop_sim.cards", "Deck")?.call1((items, table))
    }

    /// Adds `n` to a count, which gives the metric `NAME_per_game`, or with a seat `NAME_by_seat`.
    ///
    /// With a `label`, such as a card's name, it gives `NAME_by_label` too.
    #[pyo3(signature = (name, seat=None, n=1.0, *, label=None))]
    fn count(
        &mut self,
        name: &str,
        seat: Option<i64>,
        n: f64,
        label: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        let no_seat = |seat| {
            PyValueError::new_err(format!(
                "there is no seat {seat}; to add {seat} to a count, write n={seat}"
            ))
        };
        let seat = seat.map(|seat| self.seat_at(seat).map_err(|_| no_seat(seat))).transpose()?;
        match label.map(self::label).transpose()? {
            Some(label) => self.play(|table| table.count_by_label(name, seat, &label, n)),
            None => self.play(|table| table.count(name, seat, n)),
        }
    }

    /// Says what a seat is or has, as in `table.tag(seat, faction="orcs")`, for the metric
    /// `win_rate_by_faction`. Seats with the same `team` win together, and each in full.
    #[pyo3(signature = (seat, /, **tags))]
    fn tag(&mut self, seat: i64, tags: Option<&Bound<'_, PyDict>>) -> PyResult<()> {
        let Some(tags) = tags else {
            return Err(PyTypeError::new_err(
                "give a kind and a name, as in table.tag(seat, faction=\"orcs\")",
            ));
        };
        let seat = self.seat_at(seat)?;
        tags.iter().try_for_each(|(kind, name)| {
            let (kind, name) = (label(&kind)?, label(&name)?);
            self.play(|table| table.tag(seat, &kind, &name))
        })
    }

    /// Notes a landing on a space, which is a number or a name, for the metric `landing_share`.
    fn visit(&mut self, space: &Bound<'_, PyAny>) -> PyResult<()> {
        if let Ok(name) = space.cast::<PyString>() {
            return name.to_str().and_then(|name| self.play(|table| table.visit(name)));
        }
        let Some(number) = whole(space).and_then(|number| u32::try_from(number).ok()) else {
            return Err(PyTypeError::new_err(format!(
                "a space is a name, or a whole number from 0, not {space:?}"
            )));
        };
        self.play(|table| table.visit(number))
    }

    /// Adds a line to the story that `ts.play` tells.
    fn say(table: &Bound<'_, Self>, text: &Bound<'_, PyAny>) -> PyResult<()> {
        let is_watched = table.borrow().table()?.is_watched();
        let text = if is_watched { text.str()?.to_string() } else { String::new() };
        table.borrow_mut().play(|table| table.say(text))
    }
}

/// The iterator of `table.turns()`.
#[pyclass(frozen, module = "tabletop_sim._core")]
pub struct Turns {
    table: Py<GameTable>,
    turns: own_game::Turns,
}

#[pymethods]
impl Turns {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        let table = &mut *self.table.bind(py).try_borrow_mut()?;
        if table.table()?.is_watched() {
            table.read_scores(py)?;
        }
        Ok(table.play(|table| self.turns.next(table))?.map(Seat::number))
    }
}
