"""Sheets and dicts as settings, in which each entry is a setting too."""

import collections
import copy
import difflib
import json
import keyword
import os
import re
import sys
import warnings
from collections.abc import Iterable, Mapping
from enum import Enum
from numbers import Real
from typing import Any, NoReturn, cast

from . import _arguments, _core
from ._arguments import Path, native
from ._digest import FileToRead

#: The names that lead to an entry, and its new value.
Changes = list[tuple[list[str], object]]


class SheetFile(FileToRead):
    """The default that `ts.sheet` gives. Each call reads it, so that an edit counts at once."""

    def read(self) -> dict[str, Any]:
        """Its `heading`, and its `rows` by name."""
        try:
            with open(self.path, "rb") as file:
                contents = file.read(2**20 + 1)
        except OSError as cause:
            raise ValueError(f"cannot read the sheet {self.path}: {cause.strerror}") from None
        name = os.path.basename(self.path)
        read: dict[str, Any] = json.loads(_core.read_sheet(name, contents, *self.options))
        for doubt in read.pop("warnings"):
            warnings.warn(doubt, stacklevel=2)
        return read

    def __getitem__(self, name: object) -> NoReturn:
        raise TypeError('ts.sheet is a default, as in def duel(table, cards=ts.sheet("cards.csv"))')


def sheet(
    file: Path, *, text: Iterable[str] = (), encoding: str | None = None
) -> Mapping[Any, Any]:
    """A setting that holds a spreadsheet, saved as CSV beside the game's file.

    The game gets a dict of rows by their first column, and a row has its columns as attributes:
    `cards["Ogre"].cost`. Every cell is a setting, such as "cards.Ogre.cost".

    Args:
        text: The headings of columns that are text, though they look like numbers.
        encoding: That of a file that is not UTF-8 or UTF-16, such as "windows-1252".
    """
    beside = os.path.dirname(sys._getframe(1).f_globals.get("__file__") or "")
    path = os.path.abspath(os.path.join(beside, _arguments.path("file", file)))
    columns = (text,) if isinstance(text, str) else tuple(text)
    return cast(Mapping[Any, Any], SheetFile(path, (columns, encoding)))


class Row(tuple[Any, ...]):
    """One row of a sheet. Its first item is its name."""

    __slots__ = ()
    _fields: tuple[str, ...]

    def __str__(self) -> str:
        return str(self[0])

    def __deepcopy__(self, _: object) -> "Row":
        return self


class Sheet(dict[Any, Row]):
    """The rows of a sheet, by name. All games share it, so it cannot be changed."""

    def __missing__(self, name: object) -> NoReturn:
        near = difflib.get_close_matches(str(name), list(map(str, self)), n=1)
        error = KeyError(name)
        error.add_note(
            "The sheet has no such row" + (f"; did you mean {near[0]!r}?" if near else ".")
        )
        raise error

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a sheet cannot be changed; dict(sheet) gives a copy that can")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __deepcopy__(self, _: object) -> "Sheet":
        return self


def _attribute(heading: str) -> str:
    """ "Mana Cost" is mana_cost, and "class" is class_."""
    name = re.sub(r"\W+", "_", heading.lower()).strip("_")
    return (
        f"{name}_" if keyword.iskeyword(name) else name if name.isidentifier() else f"column_{name}"
    )


class SheetMaker:
    """Makes a sheet as each scenario has it. They share the rows that they have not changed."""

    def __init__(self, heading: str, rows: dict[str, dict[str, Any]]) -> None:
        self._headings = [heading, *next(iter(rows.values()))]
        fields = collections.namedtuple("fields", map(_attribute, self._headings), rename=True)  # type: ignore[misc]
        self._row: Any = type("Row", (Row, fields), {"__slots__": ()})
        self._are_numbered = all(re.fullmatch(r"0|[1-9][0-9]*", name) for name in rows)
        self._usual = self._rows([name, *cells.values()] for name, cells in rows.items())

    def _key(self, name: str) -> object:
        return int(name) if self._are_numbered and name.isdecimal() else name

    def _rows(self, lists: Iterable[list[Any]]) -> dict[Any, Any]:
        return {self._key(name): self._row(self._key(name), *cells) for name, *cells in lists}

    def make(self, base: list[list[Any]], changes: Changes) -> Sheet:
        rows = self._rows(base) if base else dict(self._usual)
        for (name, heading), value in changes:
            cells = list(rows[self._key(name)])
            cells[self._headings.index(heading)] = value
            rows[self._key(name)] = self._row(*cells)
        return Sheet(rows)


def label(value: object) -> str:
    """The word for a tag, a label or the key of a dict."""
    value = native(value)
    if isinstance(value, Enum):
        return value.name
    if not isinstance(value, str | Real | Row | _core.Card):
        raise TypeError(f"a name must be a word, a number, an enum or a card, not {value!r:.60}")
    return str(value)


def entries_of(value: object, levels: int = 3) -> dict[str, Any] | None:
    """The numbers, truths and words in a dict, and in the dicts within it."""
    if not isinstance(value, dict) or not levels:
        return None
    plain = {
        label(key): native(it) if _is_plain(native(it)) else entries_of(it, levels - 1)
        for key, it in value.items()
        if isinstance(key, str | int | Enum)
    }
    return {key: it for key, it in plain.items() if it is not None} or None


def _is_plain(value: Any) -> bool:
    return type(value) in (bool, str) or type(value) in (int, float) and abs(value) <= 1e12


def changed(original: Any, changes: Changes) -> Any:
    """A copy of a dict with other entries."""
    whole = copy.copy(original) if changes else original
    for (name, *rest), value in changes:
        key = next(it for it in whole if isinstance(it, str | int | Enum) and label(it) == name)
        whole[key] = changed(whole[key], [(rest, value)]) if rest else value
    return whole


def around(reach: float | str, *, step: float | None = None) -> Iterable[Any]:
    """The values to try for a setting: its present one give or take `reach`, such as 2 or "10%".

    It never crosses zero. With `*` in the key, as in "cards.*.cost", each row has its own range.
    """
    return [f"+-{reach}" + ("" if step is None else f":{step}")]
