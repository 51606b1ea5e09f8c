"""A call, from its arguments to its results."""

import json
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from types import FunctionType
from typing import Any, Self, TypeAlias, TypedDict

from . import _core
from ._arguments import (
    Path,
    Settings,
    changes,
    flag,
    items,
    one_of,
    path,
    share,
    text,
    turns,
    unless_none,
    whole,
    wrong_type,
)
from ._entrants import Entrants, Strategy, label
from ._game_files import read_game
from ._metrics import Given, Metrics
from ._own_game import OwnGame
from ._prepared_game import PreparedGame
from ._processes import Processes
from ._results import GameRows, Results
from ._user_code import UserCode
from ._waiting import wait_for

AnyGame: TypeAlias = str | OwnGame


class Rules(TypedDict, total=False):
    """The keyword arguments that say which rules to play. `run` explains each."""

    rules: Path | None
    encoding: str | None


class Training(Rules, total=False):
    """Those, and the ones that say how to play."""

    seed: int | None
    threads: int | None
    progress: bool | None


class Playing(Training, total=False):
    """Those, and the ones that say which games to play."""

    games: float | None
    precision: float | str | None
    engine: str


class Options(Playing, total=False):
    """Those, and the ones that add figures or go on from a saved run."""

    within: int | str | None
    timeline: bool
    metrics: Given | None
    resume: Path | None


class SearchOptions(Options, total=False):
    """Those, and the most that a search may play."""

    budget: float | str | None


READERS: dict[str, Any] = {
    "rules": path,
    "encoding": text,
    "games": whole,
    "precision": lambda name, value: value if isinstance(value, str) else share(name, value),
    "seed": whole,
    "threads": partial(whole, bits=32),
    "engine": lambda name, value: one_of(name, value, "auto", "reference", "lanes"),
    "progress": lambda _, value: value,
    "within": lambda name, value: value if isinstance(value, str) else str(whole(name, value)),
    "budget": lambda name, value: value if isinstance(value, str) else str(whole(name, value)),
    "timeline": flag,
    "metrics": lambda _, value: Metrics(value),
    "resume": lambda name, value: text(name, path(name, value)),
}


class Call:
    """A request, as it is put together."""

    def __init__(
        self, game: AnyGame, settings: Settings | None, given: Mapping[str, Any], allowed: type
    ) -> None:
        for name in given.keys() - allowed.__annotations__.keys():
            known = ", ".join(allowed.__annotations__)
            raise TypeError(f"unexpected keyword argument {name!r}; use one of: {known}")
        self.game = _game(game)
        self.entrants = Entrants()
        self.doubts = self.entrants.doubts
        read = {name: unless_none(READERS[name], name, value) for name, value in given.items()}
        self.request = {name: value for name, value in read.items() if value is not None}
        self.request["settings"] = self.changes("settings", {} if settings is None else settings)
        self.rules = self.request.pop("rules", None)
        self.metrics = self.request.pop("metrics", None)
        self.progress = self.request.pop("progress", None)
        precision = self.request.get("precision", 0)
        if isinstance(precision, str):
            self.request["length_precision"] = turns("precision", self.request.pop("precision"))
        elif precision >= 0.05:
            meant = f"for ± {precision} points, give {precision / 100}"
            self.doubts.append(f"precision={precision} is ± {precision * 100:.0f} points; {meant}")

    def changes(self, name: str, settings: object) -> dict[str, object]:
        if isinstance(self.game, PreparedGame) and isinstance(settings, Mapping):
            settings = {key: self.game.plain(str(key), value) for key, value in settings.items()}
        return changes(name, settings, self.entrants)

    def ask(self, question: str, **options: object) -> Self:
        self.request |= {"question": question, "options": options}
        return self

    def compare(self, variants: Iterable[Settings]) -> Self:
        listed = items("variants", 'a list of dicts such as [{"salary": 3}]', variants)
        return self.ask("compare", variants=[self.changes("a variant", it) for it in listed])

    def entrant(self, given: object) -> object:
        """An entrant of a tournament, as its text or as a name and some changes."""
        if isinstance(given, str):
            return text("an entrant", given)
        keys = self.game.keys_by_player if isinstance(self.game, PreparedGame) else []
        main = keys[0] if len(keys) == 1 else "strategy"
        wanted = given if isinstance(given, Mapping) else {main: given}
        if isinstance(self.game, PreparedGame):
            wanted = {key: self.game.plain(f"{key}.1", value) for key, value in wanted.items()}
        plain = changes("an entrant", wanted, self.entrants)

        def word(key: str, value: object) -> str:
            if isinstance(value, Strategy):
                return label(value)
            is_a_name = key == main and isinstance(value, str)
            return str(value) if is_a_name else f"{key}={value}"

        words = [word(key, value) for key, value in wanted.items()]
        return {"name": " ".join(words), "changes": plain}

    def axes(self, vary: Mapping[str, Iterable[Any]] | None) -> list[list[dict[str, object]]]:
        if not isinstance(vary, Mapping | None):
            raise wrong_type("vary", 'a dict such as {"salary": [1, 2, 3]}', vary)
        axes = []
        for key, values in (vary or {}).items():
            if not (listed := items(key, "a list of the values to try", values)):
                raise ValueError(f"{key}: there are no values to try")
            axes.append([self.changes("a variant", {key: value}) for value in listed])
        return axes

    def across(
        self, variants: Iterable[Settings] | None, vary: Mapping[str, Iterable[Any]] | None
    ) -> Self:
        if variants is not None and vary is not None:
            raise ValueError("give variants or vary, not both")
        if variants is not None:
            return self.compare(variants)
        return self.ask("run") if vary is None else self.ask("sweep", axes=self.axes(vary))

    @contextmanager
    def job(self) -> Iterator[_core.Job]:
        """The job, whose worker processes end with the block."""
        metrics = self.metrics if self.metrics and self.metrics.names else None
        if self.entrants.all and not metrics:
            # Python runs one strategy at a time, so more threads would only wait on each other.
            self.request.setdefault("threads", 1)
        code = UserCode(self.game, self.entrants.all, metrics)
        with Processes(code) as processes:
            given = code, processes, self.rules, self.request.get("encoding")
            job = wait_for(partial(_core.Job, *given, json.dumps(self.request)))
            try:
                yield job
            except KeyboardInterrupt as stop:
                if (bot := job.bot_so_far()) and (file := bot._rescue()):
                    stop.add_note(f"The bot so far is saved. To have it: ts.load_bot({file!r})")
                raise

    def rows(self, each: str | list[str]) -> GameRows:
        with self.job() as job:
            table, seed, doubts = wait_for(partial(job.rows, each), job, self.progress)
        warn(self.doubts + doubts, stacklevel=4)
        return GameRows(table, seed)

    def results(self) -> Results:
        with self.job() as job:
            findings = wait_for(job.findings, job, self.progress)
        warn(self.doubts + findings.warnings(), stacklevel=4)
        return Results(findings)


def _game(game: AnyGame) -> str | PreparedGame:
    if isinstance(game, str) and game.endswith(".py"):
        game = read_game(game)
    if isinstance(game, OwnGame):
        return PreparedGame(game)
    if isinstance(game, FunctionType):
        raise TypeError(f"game: put @ts.game above {game.__name__}")
    return text("game", game)


def warn(doubts: list[str], stacklevel: int) -> None:
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=stacklevel)
