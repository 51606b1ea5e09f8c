"""The games, saved runs and programs of earlier releases give what they gave.

Nothing rewrites the files in tests/released. tests/suite/released checks those of the command.
"""

import csv
import gzip
import re
import runpy
import sys
from pathlib import Path

import pytest

import tabletop_sim as ts

RELEASED = Path(__file__).parents[2] / "tests/released"
GAMES = RELEASED / "format-3/games"
EXAMPLES = "higher_card", "orchard", "pig", "snakes_and_ladders", "whist"
PROGRAMS = [
    RELEASED / "manual/readme.md",
    RELEASED / "manual/python.md",
    *(
        RELEASED / f"format-3/manual/{page}.md"
        for page in ["python", "own-games", "events", "chain", "tournament", "tuning"]
    ),
]

needs_the_same_python = pytest.mark.skipif(
    sys.version_info[:2] != (3, 11), reason="a digest of code changes with Python's version"
)


def released_table(name):
    return gzip.decompress((GAMES / f"{name}.csv.gz").read_bytes()).decode()


def assert_holds(table, name):
    """Every released row is there, and more may have been added."""
    rows, released = (list(csv.reader(it.splitlines())) for it in [table, released_table(name)])
    assert len(released) > 10
    assert [row for row in released if row not in rows] == []


def table_of(results, folder):
    results.write_csv(folder / "table.csv")
    return (folder / "table.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_gives_its_table(simulate, name):
    flags = "--games 200 --seed 1 --timeline --threads 1 --out -"
    assert_holds(simulate(f"'{GAMES / name}.py' {flags}"), name)


def test_an_example_gives_its_events(simulate):
    events = simulate(f"'{GAMES}/pig.py' --games 2 --seed 1 --threads 1 --events -")
    assert events == released_table("pig-events")


@pytest.mark.parametrize("name", [*EXAMPLES, "pinned_pig", "thrifty"])
def test_a_saved_run_opens_without_its_code(tmp_path, name):
    assert_holds(table_of(ts.load(GAMES / f"{name}.tallies.gz"), tmp_path), name)


@pytest.mark.parametrize(
    ("name", "flags"),
    [("pinned_pig", ""), pytest.param("pig", "--timeline", marks=needs_the_same_python)],
)
def test_a_saved_run_goes_on_with_its_code(simulate, name, flags):
    line = f"'{GAMES / name}.py' --games 300 --threads 1 --out -"
    resumed = simulate(f"{line} --resume '{GAMES / name}.tallies.gz'")
    assert resumed == simulate(f"{line} --seed 1 {flags}")


@needs_the_same_python
def test_a_saved_run_goes_on_with_its_strategy(tmp_path):
    settings = runpy.run_path(str(GAMES / "thrifty.py"))["SETTINGS"]
    assert_holds(table_of(ts.run("monopoly", settings, games=200, seed=1), tmp_path), "thrifty")
    resumed = ts.run("monopoly", settings, games=300, resume=GAMES / "thrifty.tallies.gz")
    plain = ts.run("monopoly", settings, games=300, seed=1)
    assert table_of(resumed, tmp_path) == table_of(plain, tmp_path)


@pytest.mark.parametrize("page", PROGRAMS, ids=lambda page: str(page.relative_to(RELEASED)))
def test_the_programs_of_a_released_manual_run(tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall("```python\n(.*?)```", page.read_text(encoding="utf-8"), re.S)
    assert blocks
    exec("".join(blocks), {"__name__": "__main__"})
