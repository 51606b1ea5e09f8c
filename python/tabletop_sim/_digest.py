"""A digest of some code and its state that is the same in every process."""

import hashlib
import os
import pickle
from dataclasses import dataclass
from functools import partial
from pathlib import PurePath
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

# A global of another type, such as a DataFrame, may be very large.
FOLLOWED = (type(None), int, float, str, bytes, tuple, list, dict, set, frozenset, partial)


@dataclass(frozen=True)
class FileToRead:
    """Its digest is the same wherever it is kept."""

    path: str
    options: tuple[Any, ...]


def digest(value: object) -> str:
    return Digests().of(value)[:12]


def names_in(code: CodeType) -> set[str]:
    """The globals and attributes that it names, in its lambdas and comprehensions too."""
    inner = (names_in(it) for it in code.co_consts if isinstance(it, CodeType))
    return set(code.co_names).union(*inner)


class Digests:
    def __init__(self) -> None:
        # Each value is kept, so that no other can get its id.
        self._known: dict[int, tuple[object, str]] = {}

    def of(self, value: object) -> str:
        if id(value) not in self._known:
            self._known[id(value)] = (value, "a loop")
            outline = self._outline(value).encode(errors="backslashreplace")
            self._known[id(value)] = (value, hashlib.sha256(outline).hexdigest())
        return self._known[id(value)][1]

    def _outline(self, value: object) -> str:
        match value:
            # A game is the same wherever its files are kept.
            case str() | PurePath() if os.path.isabs(value) and os.path.exists(value):
                return "a folder" if os.path.isdir(value) else os.path.basename(value)
            case FileToRead():
                return self.of([os.path.basename(value.path), value.options])
            case None | int() | float() | str() | bytes():
                return repr(value)
            case list() | tuple():
                return " ".join(map(self.of, value))
            case set() | frozenset():
                return " ".join(sorted(map(self.of, value)))
            case dict():
                return self.of(list(value.items()))
            case CodeType():
                return self.of([value.co_code, value.co_consts, value.co_names])
            case FunctionType():
                return self.of(
                    [value.__code__, value.__defaults__, value.__kwdefaults__, _outer(value)]
                )
            case partial():
                return self.of([value.func, value.args, value.keywords])
            case MethodType():
                return self.of([value.__func__, value.__self__])
            case staticmethod() | classmethod():
                return self.of(value.__func__)
            case property():
                return self.of(value.fget)
            case type() | ModuleType():
                return value.__name__
        return self._outline_of_object(value)

    def _outline_of_object(self, value: object) -> str:
        try:
            return hashlib.sha256(pickle.dumps(value)).hexdigest()
        except (pickle.PicklingError, TypeError, AttributeError):
            return self.of([type(value), getattr(value, "__dict__", None)])


def _outer(function: FunctionType) -> list[object]:
    """The values around a function that it names. Another module's functions go by their code."""
    named = [function.__globals__.get(name) for name in sorted(names_in(function.__code__))]
    is_ours = [getattr(it, "__globals__", None) is function.__globals__ for it in named]
    followed = [
        it for it, ours in zip(named, is_ours, strict=True) if ours or isinstance(it, FOLLOWED)
    ]
    foreign = [it.__code__ for it in named if isinstance(it, FunctionType)]
    return [followed, foreign, [cell.cell_contents for cell in function.__closure__ or ()]]
