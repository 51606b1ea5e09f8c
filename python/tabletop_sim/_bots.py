"""The values of a decision that the Rust half cannot read as they are."""

import dataclasses
from enum import Enum
from numbers import Real
from typing import Any

from ._arguments import native


def plain(value: Any) -> object:
    """The same as a number, a word or a tuple. It is an error if there is none."""
    if isinstance(value, Enum):
        return value.name or str(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        parts = tuple(getattr(value, it.name) for it in dataclasses.fields(value))
        # A card is known by its name, and an action such as `Bid(3)` by its class.
        is_named = parts and dataclasses.fields(value)[0].name == "name"
        return parts if is_named else (type(value).__name__, *parts)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value := native(value), bool):
        return value
    if isinstance(value, Real):
        return float(value)
    raise TypeError
