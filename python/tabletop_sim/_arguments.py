"""A call's arguments, checked and ready for the Rust half."""

import math
import numbers
import os
import re
from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from ._entrants import Entrants, Strategy

T = TypeVar("T")
Settings: TypeAlias = Mapping[str, Any]
Path: TypeAlias = str | os.PathLike[str]

# More than any list of settings or scenarios may hold, so that the Rust half names the limit.
MAX_ITEMS = 2_501
MAX_LEVELS = 8


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name}: must be {wanted}, not {type(value).__name__} ({value!r:.60})")


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    if value != value.encode(errors="replace").decode():
        raise ValueError(f"{name}: must be Unicode text, not {value!r:.60}")
    return value


def path(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, "a path", value)
    return os.fsdecode(value)


def native(value: Any) -> Any:
    """One of numpy's numbers or truths as Python's own. Anything else stays as it is."""
    return value.item() if getattr(value, "shape", None) == () else value


def flag(name: str, value: object) -> bool:
    value = native(value)
    if not isinstance(value, bool):
        raise wrong_type(name, "True or False", value)
    return value


def turns(name: str, value: str) -> float:
    if not (found := re.fullmatch(r"\s*(\d*\.?\d+)\s*(turn|card)s?\s*", value)):
        raise ValueError(f'{name}: must be a share, such as 0.001, or a length, such as "0.5turns"')
    return float(found[1])


def share(name: str, value: Any) -> float:
    value = native(value)
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise wrong_type(name, "a number", value)
    real: Any = value
    if not 0 < real < 1:
        raise ValueError(f"{name}: must be a share between 0 and 1, not {value!r:.60}")
    return float(value)


def whole(name: str, value: Any, bits: int = 64) -> int:
    """1e6 is a whole number too."""
    value = native(value)
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise wrong_type(name, "a whole number", value)
    real: Any = value
    if not 0 <= real < 2**bits or real != int(real):
        raise ValueError(f"{name}: must be a whole number from 0 to {2**bits - 1:,}, not {value!r}")
    return int(real)


def items(name: str, wanted: str, value: object) -> list[Any]:
    """A set is refused, since its order, and so the result, could differ from run to run."""
    if isinstance(value, str | bytes | Mapping | Set) or not isinstance(value, Iterable):
        raise wrong_type(name, wanted, value)
    return list(islice(value, MAX_ITEMS))


def changes(name: str, settings: object, entrants: Entrants) -> dict[str, object]:
    if not isinstance(settings, Mapping):
        raise wrong_type(name, 'a dict such as {"salary": 3}', settings)
    keys = [text(f"a key of {name}", key) for key in settings]
    return {key: _plain(key, settings[key], entrants, 0) for key in keys}


def _plain(key: str, value: Any, entrants: Entrants, level: int) -> object:
    """The value as JSON holds it, with a strategy as its name."""
    if level > MAX_LEVELS:
        raise ValueError(f"{key}: lists and dicts nest at most {MAX_LEVELS} deep")
    match value:
        case None | bool():
            return value
        case str():
            return text(key, value)
        case numbers.Integral() if abs(int(value)) >= 2**64:
            raise ValueError(f"{key}: the number is too large")
        case numbers.Integral():
            return int(value)
        case numbers.Real():
            return float(value) if math.isfinite(value) else str(value)
        case os.PathLike():
            return text(key, os.fsdecode(value))
        case _ if isinstance(value, Strategy) and key.strip().lower() == "strategy":
            return entrants.name(value)
        case _ if isinstance(value, Strategy):
            raise TypeError(f'{key}: a strategy goes in "strategy", as in [mine, "nearest"]')
        case type() if issubclass(value, Strategy):
            raise TypeError(f"{key}: give an instance, {value.__name__}(), not the class")
        case Mapping():
            return {
                text(key, str(k)): _plain(key, v, entrants, level + 1) for k, v in value.items()
            }
        case _ if hasattr(value, "tolist"):
            return _plain(key, value.tolist(), entrants, level + 1)
    wanted = "a number, a string, True or False, a list or a dict"
    listed = items(
        key,
        "a name, a ts.monopoly.Strategy or a ts.classic.Strategy" if key == "strategy" else wanted,
        value,
    )
    if len(listed) == MAX_ITEMS:
        raise ValueError(f"{key}: no setting takes so many items")
    return [_plain(key, item, entrants, level + 1) for item in listed]


def one_of(name: str, value: object, *words: str) -> str:
    if text(name, value) not in words:
        allowed = f"{', '.join(words[:-1])} or {words[-1]}"
        raise ValueError(f"{name}: must be {allowed}, not {value!r:.60}")
    return str(value)


def unless_none(read: Callable[[str, Any], T], name: str, value: object) -> T | None:
    return None if value is None else read(name, value)
