"""What the questions return."""

from __future__ import annotations

import html
import importlib
import json
import warnings
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from . import _core
from ._arguments import Path, path, text
from ._waiting import wait_for

if TYPE_CHECKING:
    import pandas
    import polars


def _optional(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as missing:
        missing.add_note(f"to_{extra} needs it; install tabletop-sim[{extra}]")
        raise


class Table:
    """Typed columns. Anything that reads Arrow, such as DuckDB, takes it as it is."""

    def __init__(self, columns: _core.Table) -> None:
        self._columns = columns

    def _arrow(self) -> _core.Table:
        return self._columns

    @property
    def columns(self) -> list[str]:
        """The names of the columns."""
        return self._arrow().columns()

    def to_pandas(self) -> pandas.DataFrame:
        """The table in pandas. It needs pandas and pyarrow."""
        _optional("pandas", "pandas")
        frame: pandas.DataFrame = _optional("pyarrow", "pandas").table(self).to_pandas()
        return frame

    def to_polars(self) -> polars.DataFrame:
        """The table in polars."""
        frame: polars.DataFrame = _optional("polars", "polars").DataFrame(self)
        if len(frame) != len(self):
            raise ImportError("to_polars needs polars 1.10 or later; earlier ones lose rows")
        return frame

    def metric(self, name: str) -> pandas.DataFrame:
        """The rows of one metric, such as `win_rate_by_seat`, in pandas."""
        if "metric" not in self.columns:
            raise ValueError(f"this table has no metrics, only {', '.join(self.columns)}")
        frame = self.to_pandas()
        rows = frame[frame["metric"] == text("name", name)]
        if rows.empty:
            known = ", ".join(frame["metric"].unique())
            raise ValueError(f"there is no metric {name!r}; use one of: {known}")
        return rows.reset_index(drop=True)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._arrow().stream()

    def __len__(self) -> int:
        return self._arrow().rows()

    def __repr__(self) -> str:
        return f"<{len(self):,} rows of {', '.join(self.columns)}; try .to_pandas()>"


class GameRows(Table):
    """A row for each game or turn. `play` with this `seed` and a row's `number` tells that game."""

    def __init__(self, columns: _core.Table, seed: int) -> None:
        super().__init__(columns)
        self.seed = seed


class Results(Table):
    """The tidy table of a run. It prints as the summary, and shows in Jupyter as the report."""

    def __init__(self, findings: _core.Findings) -> None:
        self._findings = findings

    @cached_property
    def _tidy(self) -> _core.Table:
        return wait_for(self._findings.table)

    def _arrow(self) -> _core.Table:
        return self._tidy

    @cached_property
    def _details(self) -> dict[str, Any]:
        return json.loads(self._findings.details()) or {}

    @property
    def seed(self) -> int:
        """The seed, which was picked at random if none was given."""
        return self._findings.seed()

    @property
    def games(self) -> int:
        """How many games each scenario played."""
        return self._findings.games()

    @property
    def cash(self) -> list[int] | None:
        """The starting cash that `balance` found, by seat; of several tables, the last's."""
        return ([None, *self._details.get("cash", [])])[-1]

    @property
    def cash_by_players(self) -> dict[int, list[int]]:
        """The same, for each number of players."""
        return {len(cash): cash for cash in self._details.get("cash", [])}

    @property
    def ranking(self) -> list[str] | None:
        """The entrants of a `tournament`, best first."""
        return self._details.get("ranking")

    @property
    def settings(self) -> dict[str, Any] | None:
        """The value that `tune` found for each setting."""
        return self._details.get("settings")

    @property
    def settings_by_players(self) -> dict[int, dict[str, Any]]:
        """The same, for each number of players."""
        return {
            int(count): it for count, it in self._details.get("settings_by_players", {}).items()
        }

    @property
    def findings(self) -> list[dict[str, Any]]:
        """The answer as data: each finding's kind, subject, figures, verdict and text."""
        return list(json.loads(wait_for(self._findings.as_json)))

    @property
    def meets_targets(self) -> bool | None:
        """Whether what `tune` found met every target on fresh games; None if they cannot tell."""
        return self._details.get("meets_targets")

    @property
    def handicap(self) -> dict[str, int]:
        """The extra cash that `balance` by player found, by name."""
        return dict(self._details.get("handicap", {}))

    @property
    def verdicts(self) -> Table:
        """The differences that `compare` judged, with intervals widened for how many there are."""
        return Table(wait_for(self._findings.verdicts))

    def write_csv(self, file: Path) -> None:
        """Writes the tidy table, byte for byte as the command does. `.gz` gets gzip."""
        wait_for(partial(self._findings.write_csv, path("file", file)))

    def write_report(self, file: Path) -> None:
        """Writes the report, as one page of HTML."""
        wait_for(partial(self._findings.write_report, path("file", file)))

    def write_rules(self, file: Path) -> None:
        """Writes a rules file that plays what `balance` or `tune` found."""
        wait_for(partial(self._findings.write_rules, path("file", file)))

    def write_sheet(self, file: Path) -> None:
        """Writes the game's sheet as `tune` found it, as CSV."""
        if doubt := wait_for(partial(self._findings.write_sheet, path("file", file))):
            warnings.warn(doubt, stacklevel=2)

    def save(self, file: Path) -> None:
        """Writes the raw tallies, for `load`, `resume=` and `simulate merge`."""
        wait_for(partial(self._findings.save, path("file", file)))

    def __getstate__(self) -> _core.Findings:
        """The table is left out of a pickle, since the findings give it again."""
        return self._findings

    def __setstate__(self, findings: _core.Findings) -> None:
        self._findings = findings

    def __repr__(self) -> str:
        return wait_for(self._findings.summary).rstrip()

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles and the notebook's apart.
        page = html.escape(wait_for(self._findings.report))
        style = "width:100%;height:44rem;border:0;resize:vertical"
        return (
            f'<div><iframe title="Report" sandbox style="{style}" srcdoc="{page}"></iframe></div>'
        )


class Game:
    """One game. It prints as its narration, and `events` has a dict for each thing that happened.

    The first event names the players and spaces, and the last is the outcome. `winners` lists the
    seats that won, and `length` is how many turns it took.
    """

    def __init__(self, story: str, events: str, seed: int, number: int) -> None:
        self._story = story
        self.events: list[dict[str, Any]] = json.loads(
            "[" + events.rstrip().replace("\n", ",") + "]"
        )
        self.winners: list[int] = self.events[-1]["winners"]
        self.length: int = self.events[-1]["length"]
        self.seed = seed
        self.number = number

    def __repr__(self) -> str:
        return self._story.rstrip()
