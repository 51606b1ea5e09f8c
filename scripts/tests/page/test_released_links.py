"""A link from a released page opens what it opened. There is one for each part of the page.

`rows` are figures from the table that the released page gave. Those of a search are left out, since
it may find better cash.
"""

import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

FILE = Path(__file__).parents[3] / "tests/released/format-3/links.json"
LINKS = json.loads(FILE.read_text(encoding="utf-8"))
COLUMNS = "scenario", "games", "metric", "label", "estimate"


def follow(someone, released):
    someone.open(f"{someone.address}#{released['link']}")
    for label, value in released.get("fields", {}).items():
        expect(someone.field(label)).to_have_value(value)
    someone.tap(*released.get("taps", []))


@pytest.mark.parametrize("part", [part for part in LINKS if "rows" in LINKS[part]])
def test_a_link_gives_its_figures(someone, part):
    follow(someone, LINKS[part])
    someone.answer()
    table = csv.DictReader(someone.save("Table (CSV)").decode("utf-8-sig").splitlines())
    rows = [[row[column] for column in COLUMNS] for row in table]
    assert [row for row in LINKS[part]["rows"] if row not in rows] == []


def test_a_link_shows_its_turn_of_its_game(someone):
    follow(someone, LINKS["watch"])
    expect(someone.page.get_by_role("log").locator("p")).to_have_text(LINKS["watch"]["lines"])
