"""A user's game, as the engine plays it."""

import copy
import inspect
import json
from collections.abc import Callable
from enum import Enum
from functools import partial
from types import NoneType
from typing import Any

from ._blame import replay_note
from ._blueprint import BOT, Objects, Setting, blueprint, described, settings_of
from ._core import Bot, Card, GameTable
from ._digest import digest
from ._own_game import OwnGame
from ._reach import Reach
from ._sheets import Sheet, SheetFile, SheetMaker, changed

UNCHANGING = (NoneType, int, float, str, bytes, range, type, Enum, Card, Sheet)


class PreparedGame:
    """A game, with the objects that the settings of one call name."""

    def __init__(self, game: OwnGame, file: str | None = None) -> None:
        self.game, self.file = game, file
        self.settings = settings_of(game)
        self.objects = Objects()
        self._version = game.version or digest(game.function)
        self._described = described(self.settings, self.objects)
        self._sheets: dict[str, SheetMaker] = {}
        defaults = list(self.objects.by_name.values())
        self._aim = game.aim or ("win" if _decides(game, defaults) else None)
        self.has_bots = bool(self._aim) and all(_fold(it.name) != BOT.name for it in self.settings)
        for function in _alternatives(game, defaults, self.has_bots):
            self.objects.name(function)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_sheets": {}}

    @property
    def blueprint(self) -> str:
        return blueprint(self.game, self._version, self._aim, self._described, self.objects)

    @property
    def sheet_files(self) -> dict[str, str]:
        """The path of each sheet that is a default, and a digest of its rows."""
        sheets = [(it.default, it.entries) for it in self.settings]
        return {it.path: digest(rows) for it, rows in sheets if isinstance(it, SheetFile)}

    def sheet(self, setting: Setting) -> SheetMaker:
        if setting.name not in self._sheets:
            kind: Any = setting.kind
            self._sheets[setting.name] = SheetMaker(
                kind["entries"]["heading"], setting.entries or {}
            )
        return self._sheets[setting.name]

    @property
    def versions(self) -> list[tuple[str, str]]:
        return list(self.objects.versions.items())

    @property
    def keys_by_player(self) -> list[str]:
        own = [it.name for it in self.settings if it.scope == "player"]
        return own or [BOT.name] * self.has_bots

    @property
    def bots(self) -> list[Bot]:
        return self.objects.bots

    def plain(self, key: str, value: object) -> object:
        """The value for a key such as `hold_at` or `hold_at.2`, with each object as its name."""
        name, _, whom = key.partition(".")
        for setting in [*self.settings, *[BOT] * self.has_bots]:
            if _fold(setting.name) == _fold(name):
                return setting.plain(value, self.objects, is_of_one=bool(whom))
        return value

    def scenario(self, by_starter: str, bots: list[str]) -> "Scenario":
        return Scenario(self, json.loads(by_starter), bots)


class Scenario:
    """A game with its settings, of which there is a list for each player who may start."""

    def __init__(self, game: PreparedGame, by_starter: list[list[Any]], bots: list[str]) -> None:
        self._game, self._function = game, game.game.function
        self._by_starter = [
            {
                it.name: self._argument(it, value)
                # The settings of the bots come after the game's own.
                for it, value in zip(game.settings, values, strict=False)
            }
            for values in by_starter
        ]
        # A game may change its settings as it plays, so each game gets its own.
        self._copiers = [
            {name: copier for name, it in arguments.items() if (copier := _copier(it))}
            for arguments in self._by_starter
        ]
        functions = [game.objects.by_name.get(name) for name in bots]
        self._bots = [
            _copier(dict(enumerate(functions[first:] + functions[:first], start=1)))
            for first in range(len(bots) if any(functions) else 0)
        ]

    def _argument(self, setting: Setting, value: Any) -> object:
        def one(value: Any) -> object:
            if isinstance(value, str) and setting.takes_objects:
                return self._game.objects.by_name.get(value, value)
            return tuple(value) if setting.is_a_tuple and isinstance(value, list) else value

        if isinstance(setting.default, SheetFile):
            return self._game.sheet(setting).make(value["base"], value["changes"])
        if setting.entries:
            return changed(one(value["base"]), value["changes"])
        return one(value) if setting.scope == "game" else dict(enumerate(map(one, value), start=1))

    def __call__(self, table: GameTable, starter: int) -> object:
        arguments: dict[str, Any] = self._by_starter[starter].copy()
        for name, copier in self._copiers[starter].items():
            arguments[name] = copier()
        if self._bots and (bots := self._bots[starter]):
            table._bots = bots()
        return self._function(table, **arguments)

    def replay_note(self, table: GameTable) -> str:
        return replay_note(table, self._game.game.name, self._game.file)

    def blame(self, error: BaseException, table: GameTable) -> None:
        """Adds to an exception how to replay its game."""
        if isinstance(error, KeyError) and error.args == (0,):
            error.add_note("Seats are numbered from 1.")
        error.add_note(f"This was in {self.replay_note(table)}")


def _decides(game: OwnGame, defaults: list[object]) -> bool:
    """Whether the game may call `table.decide`. Its own classes may have a `decide` too."""
    reach = Reach([game.function, *defaults], game.function.__module__)
    if any(name.endswith(".decide") for name in reach.members):
        return not reach.deciders.isdisjoint({"table", game.function.__code__.co_varnames[0]})
    return bool(reach.deciders)


def _never_changes(value: object) -> bool:
    if isinstance(value, tuple | frozenset):
        return all(map(_never_changes, value))
    return isinstance(value, UNCHANGING) or inspect.isroutine(value)


def _copier(value: Any) -> Callable[[], object] | None:
    """The quickest way to a copy that shares nothing, if one is needed."""
    if _never_changes(value):
        return None
    if type(value) is list and all(map(_never_changes, value)):
        return value.copy
    if type(value) is not dict:
        return partial(copy.deepcopy, value)
    if all(map(_never_changes, value.values())):
        return value.copy
    # Seats that have the same strategy get a copy each.
    return lambda: {key: copy.deepcopy(it) for key, it in value.items()}


def _alternatives(game: OwnGame, defaults: list[object], has_bots: bool) -> list[object]:
    """What a setting may name in place of these defaults.

    Those are the other members of an enum, and the functions beside the game that take as many
    arguments as a default does. A bot takes one.
    """
    members = [member for it in defaults if isinstance(it, Enum) for member in type(it)]
    wanted = {it.__code__.co_argcount for it in defaults if inspect.isfunction(it)}
    wanted |= {1} if has_bots else set()
    beside = game.function.__globals__
    return members + [
        it
        for name, it in beside.items()
        if inspect.isfunction(it) and it.__globals__ is beside and it.__name__ == name
        if it.__code__.co_argcount in wanted and not name.startswith("_")
    ]


def _fold(key: str) -> str:
    return "_".join(key.lower().replace("-", " ").replace("_", " ").split()).replace(
        "color", "colour"
    )
