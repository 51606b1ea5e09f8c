"""A game with all the Python code that takes part in it, and what that code depends on."""

import functools
import hashlib
import os
import pickle
import random
import sys
import threading
from collections.abc import Callable
from typing import Any, TypeAlias

from . import _opened_files
from ._digest import Digests
from ._entrants import Entrant
from ._metrics import Metrics
from ._prepared_game import PreparedGame
from ._reach import Reach, state_of

#: Its name, its digest if it has one, and its path if it is a file.
Dependency: TypeAlias = tuple[str, str | None, str | None]

OTHER_CHANCE = (
    "the code takes chance from `{}`, which the seed does not fix; "
    "take chance from the game's own table or decision alone"
)


class UserCode:
    def __init__(
        self, game: str | PreparedGame, entrants: list[Entrant], metrics: Metrics | None
    ) -> None:
        self.game, self.entrants, self.metrics = game, entrants, metrics
        self.is_in_a_worker = False
        #: The files that it has read in play.
        self.files: set[str] = set()
        self._file_digests: dict[str, str] = {}
        self.reach = self._walk(with_versioned=True)
        # They are taken before any game is played, which might fill a cache.
        digests, named = _StateDigests(self.reach), self._walk(with_versioned=False)
        values = {name: it for (_, name), it in sorted(named.globals.items())} | named.members
        self._values: list[Dependency] = [
            (name, digests.of(it)[:12], None) for name, it in sorted(values.items())
        ]

    def __getstate__(self) -> tuple[object, ...]:
        return self.game, self.entrants, self.metrics, self.reach.generators

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.game, self.entrants, self.metrics, generators = state
        self.is_in_a_worker, self.files, self.reach = True, set(), Reach([generators], "")

    def _walk(self, with_versioned: bool) -> Reach:
        """A version that the user has given stands for all of that code."""
        strategies = [it.fresh() for it in self.entrants]
        roots: list[Any] = [it for it in strategies if with_versioned or not hasattr(it, "version")]
        roots += self.metrics.functions if self.metrics else []
        if isinstance(self.game, str):
            return Reach(roots, "")
        if with_versioned or self.game.game.version is None:
            roots += [self.game.game.function, *self.game.objects.by_name.values()]
        return Reach(roots, self.game.game.function.__module__)

    def watch_chance(self) -> Callable[[], None]:
        """Begins some play. The function ends it, and raises an error if other chance was used."""
        generators = {id(it): it for it in self.reach.generators}
        # In the user's own process, another thread may be using the shared generators.
        if self.is_in_a_worker or "random" in self.reach.names:
            generators |= {id(it): it for it in _shared_generators()}
        before = [(it, _state(it)) for it in generators.values()]
        _opened_files.by_thread[threading.get_ident()] = self.files

        def check() -> None:
            _opened_files.by_thread.pop(threading.get_ident(), None)
            for generator, state in before:
                if _state(generator) != state:
                    is_pythons = isinstance(generator, random.Random)
                    raise ValueError(
                        OTHER_CHANCE.format("random" if is_pythons else "numpy.random")
                    )

        return check

    def dependencies(self) -> list[Dependency]:
        sources = {getattr(it, "__file__", None) for it in self.reach.modules.values()}
        read = {name: set(_opened_files.by_module.get(name, ())) for name in self.reach.modules}
        # A script or a notebook reads much that is no part of its game, and is only protected.
        spared = read.pop("__main__", set())
        data = sorted(filter(_opened_files.is_data, self.files.union(*read.values())))
        sheets = {} if isinstance(self.game, str) else self.game.sheet_files
        data = [it for it in data if it not in sheets]
        return [
            *self._values,
            *((os.path.basename(it), digest, it) for it, digest in sheets.items()),
            *(
                (os.path.basename(it), None, os.path.abspath(it))
                for it in sorted(filter(None, sources))
            ),
            *((os.path.basename(it), self._digest_of_file(it), it) for it in data),
            *(("", None, it) for it in sorted(filter(_opened_files.is_data, spared))),
        ]

    def _digest_of_file(self, file: str) -> str:
        if file not in self._file_digests:
            with open(file, "rb") as opened:
                self._file_digests[file] = hashlib.file_digest(opened, "sha256").hexdigest()[:12]
        return self._file_digests[file]


class _StateDigests(Digests):
    """A pickle of an object would name its module, and list its sets in an order that varies."""

    def __init__(self, reach: Reach) -> None:
        super().__init__()
        self._reach = reach

    def _outline_of_object(self, value: Any) -> str:
        if self._reach.is_users(type(value).__module__):
            return self.of([type(value), state_of(value)])
        if callable(value) and hasattr(value, "__wrapped__"):
            return self.of(value.__wrapped__)
        if isinstance(value, functools.cached_property):
            return self.of(value.func)
        is_a_generator = any(it is value for it in self._reach.generators)
        return "a generator" if is_a_generator else super()._outline_of_object(value)


def _shared_generators() -> list[Any]:
    """Those behind the functions of `random` and `numpy.random`."""
    modules = [random, sys.modules.get("numpy.random")]
    return [vars(module)["shuffle"].__self__ for module in modules if module]


def _state(generator: Any) -> bytes:
    return b"" if isinstance(generator, random.SystemRandom) else pickle.dumps(generator)
