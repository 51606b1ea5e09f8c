"""`@ts.game`, which makes a game of a function."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NoReturn, TypeVar, cast, overload

from ._arguments import flag, one_of, text, whole
from ._reach import settle_annotations

T = TypeVar("T")
Function = Callable[..., object]


@dataclass(frozen=True)
class Each:
    """The default of a setting that has a value for each seat or player."""

    scope: Literal["seat", "player"]
    default: object


@overload
def per_seat(default: list[T]) -> dict[int, T]: ...
@overload
def per_seat(default: T) -> dict[int, T]: ...
def per_seat(default: object) -> Mapping[int, Any]:
    """A setting that goes with the seat, as starting cash does. The game gets a dict by seat."""
    return cast(Mapping[int, Any], Each("seat", default))


@overload
def per_player(default: list[T]) -> dict[int, T]: ...
@overload
def per_player(default: T) -> dict[int, T]: ...
def per_player(default: object) -> Mapping[int, Any]:
    """A setting that goes with the player, as a strategy does. The game gets a dict by seat."""
    return cast(Mapping[int, Any], Each("player", default))


@dataclass(frozen=True)
class OwnGame:
    """A game that `@ts.game` has made. Give it to `ts.run`, or to any other question."""

    function: Function
    players: int
    min_players: int
    max_players: int
    max_turns: int
    lowest_leads: bool
    version: str | None
    aim: str | None = None

    @property
    def name(self) -> str:
        """What tables call it: the name of its function."""
        return self.function.__name__

    @property
    def title(self) -> str:
        """What summaries call it: the first line of its docstring."""
        return (inspect.getdoc(self.function) or self.name).splitlines()[0].removesuffix(".")

    @property
    def parameters(self) -> Sequence[inspect.Parameter]:
        """Its settings."""
        return list(inspect.signature(self.function).parameters.values())[1:]

    def __call__(self, *_: object) -> NoReturn:
        raise TypeError(f"a game needs a table to play at; try ts.play({self.name})")

    def __repr__(self) -> str:
        return f"<the game {self.name}; try ts.run({self.name}) or ts.play({self.name})>"


@overload
def game(function: Function, /) -> OwnGame: ...
@overload
def game(
    function: None = None,
    /,
    *,
    players: int = 2,
    min_players: int = 1,
    max_players: int = 64,
    max_turns: int = 1_000,
    lowest_leads: bool = False,
    version: str | None = None,
    aim: Literal["win", "score"] | None = None,
) -> Callable[[Function], OwnGame]: ...
def game(
    function: Function | None = None,
    /,
    *,
    players: int = 2,
    min_players: int = 1,
    max_players: int = 64,
    max_turns: int = 1_000,
    lowest_leads: bool = False,
    version: str | None = None,
    aim: Literal["win", "score"] | None = None,
) -> OwnGame | Callable[[Function], OwnGame]:
    """Makes a game of a function, which takes a `ts.GameTable` and then the game's settings.

    The function returns the winning seat, a list of seats, or None if all lose.

    >>> import tabletop_sim as ts
    >>> @ts.game(players=2)
    ... def first_six(table, sides=6):
    ...     for seat in table.turns():
    ...         if table.roll(sides) == 6:
    ...             return seat
    >>> results = ts.run(first_six, games=1000, threads=1)

    Args:
        players: How many play, unless the settings say otherwise.
        min_players: The fewest that the settings may ask for.
        max_players: The most.
        max_turns: The length at which a game is stopped, unless the settings say otherwise.
        lowest_leads: Whether a low score is good, for `table.leaders()` and the timeline.
        version: A saved run goes on only with the same version. By default its code gives one.
        aim: What the bots of `table.decide` play for: to "win", as by default, or their "score".
    """
    counts = {"min_players": min_players, "players": players, "max_players": max_players}
    least, usual, most = (whole(name, count) for name, count in counts.items())
    if not 1 <= least <= usual <= most <= 64:
        raise ValueError(f"players: must be from {max(least, 1)} to {min(most, 64)}, not {usual}")
    if not 1 <= whole("max_turns", max_turns) <= 1_000_000:
        raise ValueError(f"max_turns: must be from 1 to 1,000,000, not {max_turns}")

    def made(function: Function) -> OwnGame:
        _check(function)
        own_version = None if version is None else text("version", version)
        leads = flag("lowest_leads", lowest_leads)
        own_aim = None if aim is None else one_of("aim", aim, "win", "score")
        return OwnGame(function, usual, least, most, int(max_turns), leads, own_version, own_aim)

    return made if function is None else made(function)


def _check(function: Function) -> None:
    if not inspect.isfunction(function):
        raise TypeError(f"ts.game takes a function, not {function!r:.60}; write players=2, say")
    name = function.__name__
    settle_annotations(function)
    if inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function):
        raise TypeError(f"{name} must be a plain function that returns the winner")
    parameters = list(inspect.signature(function).parameters.values())
    if not parameters or parameters[0].default is not inspect.Parameter.empty:
        raise TypeError(f"the first argument of {name} must be the table, as in {name}(table)")
    for it in parameters[1:]:
        if it.default is it.empty or it.kind is it.POSITIONAL_ONLY:
            raise TypeError(f"the setting {it.name} of {name} needs a default, as in {it.name}=1")
