"""A game's settings as plain data, which is how the Rust half checks and saves them."""

import inspect
import json
import numbers
import os
import typing
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from ._arguments import native
from ._core import Bot
from ._digest import digest
from ._own_game import Each, OwnGame
from ._sheets import SheetFile, entries_of

SCALARS: dict[object, str] = {bool: "flag", int: "whole", float: "number", str: "text"}
LONGEST_NAME = 40


class Objects:
    """The values that no rules file could hold, such as functions. A setting has their names."""

    def __init__(self) -> None:
        self.by_name: dict[str, object] = {}
        self.versions: dict[str, str] = {}
        #: The rows of the sheets that were given in place of a default.
        self.sheets: dict[str, object] = {}
        self.bots: list[Bot] = []

    def name(self, value: object) -> str:
        if isinstance(value, Bot):
            self.bots.append(value)
            return value.name
        version = digest(value)
        name = getattr(value, "_name_" if isinstance(value, Enum) else "__name__", None)
        name = name or " ".join(repr(value).split())
        if len(name) > LONGEST_NAME or " at 0x" in name:
            name = f"{type(value).__name__} {version[:6]}"
        if self.versions.get(name, version) != version:
            name = f"{name} {version[:6]}"
        self.by_name[name], self.versions[name] = value, version
        return name


@dataclass(frozen=True)
class Setting:
    name: str
    scope: str
    kind: str | dict[str, Any]
    default: object
    is_a_tuple: bool
    #: If it is a sheet or a dict, the entries of its default.
    entries: dict[str, Any] | None = None

    @property
    def takes_objects(self) -> bool:
        return self.kind != "text" and not (isinstance(self.kind, dict) and "words" in self.kind)

    def plain(self, value: object, objects: Objects, is_of_one: bool = False) -> object:
        """A value as JSON holds it. `is_of_one` says that it is for one seat, and not for all."""
        if self.entries and is_of_one:
            return _scalar(value) if _is_a_scalar(value) else value
        if isinstance(self.default, SheetFile):
            return self._other_sheet(value, objects)
        if self.scope != "game" and not is_of_one:
            if isinstance(value, Mapping) and self.kind != "object":
                return {str(who): self.plain(it, objects, True) for who, it in value.items()}
            is_several = isinstance(value, tuple) and self.kind == "bot"
            if is_several or isinstance(value, list | range) or _is_an_array(value):
                each: Any = value
                return [self.plain(it, objects, True) for it in each]
        is_a_list = isinstance(self.kind, dict) and "list" in self.kind
        if is_a_list and (isinstance(value, list | tuple | range) or _is_an_array(value)):
            items: Any = value
            return [_scalar(it) if _is_a_scalar(it) else repr(it) for it in items]
        if _is_a_scalar(value):
            return _scalar(value)
        if self.kind == "bot" and isinstance(value, os.PathLike):
            return os.fsdecode(value)
        if self.kind == "bot" and not (callable(value) or isinstance(value, Bot)):
            wanted = '"learned", "random", a function, a ts.Bot or its file'
            raise TypeError(f"bot: must be {wanted}, not {value!r:.60}")
        if not self.takes_objects:
            raise TypeError(f"{self.name}: must be a string, not {value!r:.60}")
        return objects.name(value)

    def _other_sheet(self, value: object, objects: Objects) -> object:
        """A path, or a dict of changes, stays as it is."""
        if not isinstance(value, SheetFile):
            return value
        name, rows = os.path.basename(value.path), value.read()["rows"]
        wanted = list(next(iter((self.entries or {}).values())))
        if missing := [it for it in wanted if it not in next(iter(rows.values()))]:
            raise ValueError(f"{name}: there is no column {missing[0]!r}")
        rows = {row: {it: cells[it] for it in wanted} for row, cells in rows.items()}
        name = name if objects.sheets.get(name, rows) == rows else f"{name} {digest(rows)[:6]}"
        objects.sheets[name] = rows
        return name


BOT = Setting("bot", "player", "bot", "learned", is_a_tuple=False)


def _is_an_array(value: object) -> bool:
    return len(getattr(value, "shape", ())) == 1


def _is_a_scalar(value: object) -> bool:
    """An enum may be an int or a str too, but is more than that."""
    return type(native(value)) in SCALARS


def _scalar(value: object) -> object:
    value = native(value)
    is_odd = isinstance(value, numbers.Real) and not abs(float(value)) < 2**63
    return str(value) if is_odd else value


def _kind(default: object, annotation: object, scope: str) -> str | dict[str, Any]:
    """What a setting takes: the type that it is annotated with, or else that of its default."""
    if typing.get_origin(annotation) is typing.Literal and isinstance(default, str):
        return {"words": [str(word) for word in typing.get_args(annotation)]}
    if annotation is float and type(default) is int:
        return "number"
    if _is_a_scalar(default):
        return SCALARS[type(native(default))]
    if isinstance(default, list | tuple) and scope == "game":
        kinds = {SCALARS.get(type(it)) for it in default}
        if kinds == {"whole", "number"}:
            return {"list": "number"}
        if len(kinds) == 1 and None not in kinds:
            return {"list": kinds.pop()}
    return "any" if default is None else "object"


def settings_of(game: OwnGame) -> list[Setting]:
    settings = []
    for parameter in game.parameters:
        default, scope, annotation = parameter.default, "game", _annotation(game, parameter)
        sample = default
        if isinstance(each := default, Each):
            default, scope = each.default, each.scope
            sample = default[0] if isinstance(default, list) and default else default
            if typing.get_origin(annotation) in (dict, Mapping):
                annotation = typing.get_args(annotation)[-1]
        kind, entries = _kind(sample, annotation, scope), entries_of(parameter.default)
        if isinstance(default, SheetFile):
            if scope != "game":
                raise TypeError(f"{parameter.name}: a sheet is the same for every {scope}")
            read = default.read()
            kind, entries = {"entries": {"heading": read["heading"]}}, read["rows"]
        is_a_tuple = isinstance(default, tuple)
        settings.append(Setting(parameter.name, scope, kind, default, is_a_tuple, entries))
    return settings


def _annotation(game: OwnGame, parameter: inspect.Parameter) -> object:
    """One that names what only a type checker imports tells nothing here."""
    if not isinstance(parameter.annotation, str):
        return parameter.annotation
    try:
        return eval(parameter.annotation, game.function.__globals__)
    except NameError:
        return None


def described(settings: list[Setting], objects: Objects) -> list[dict[str, object]]:
    return [
        {
            "name": it.name,
            "scope": it.scope,
            "kind": it.kind,
            "default": [] if isinstance(it.default, SheetFile) else it.plain(it.default, objects),
            "entries": it.entries,
        }
        for it in settings
    ]


def blueprint(
    game: OwnGame,
    version: str,
    aim: str | None,
    settings: list[dict[str, object]],
    objects: Objects,
) -> str:
    defaults = [it["default"] for it in settings]
    dicts = {name: entries_of(it) for name, it in objects.by_name.items() if name not in defaults}
    return json.dumps(
        {
            "name": game.name,
            "title": game.title,
            "version": version,
            "players": game.players,
            "min_players": game.min_players,
            "max_players": game.max_players,
            "max_turns": game.max_turns,
            "lowest_leads": game.lowest_leads,
            "aim": aim,
            "settings": settings,
            "named": objects.sheets | {name: it for name, it in dicts.items() if it},
        }
    )
