"""A link from a released page opens what it opened. There is one for each part of the page.

`rows` are figures from the table that the released page gave. Those of a search are left out, since
it may find better cash. `expert` may get better too, so the stopped game is held to its position,
and to the chance that the library now gives for that.
"""

import base64
import csv
import gzip
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tabletop_sim as ts

FILE = Path(__file__).parents[3] / "tests/released/format-3/links.json"
LINKS = json.loads(FILE.read_text(encoding="utf-8"))
COLUMNS = "scenario", "games", "metric", "label", "estimate"


def follow(someone, released):
    someone.open(f"{someone.address}#{released['link']}")
    for label, value in released.get("fields", {}).items():
        part, _, number = label.partition(" of space ")
        expect(someone.space(number, part) if number else someone.field(label)).to_have_value(value)
    someone.tap(*released.get("taps", []))


@pytest.mark.parametrize("part", ["wins", "rules", "fair", "class", "board"])
def test_a_link_gives_its_figures(someone, part):
    follow(someone, LINKS[part])
    someone.answer()
    table = csv.DictReader(someone.save("Table (CSV)").decode("utf-8-sig").splitlines())
    rows = [[row[column] for column in COLUMNS] for row in table]
    assert [row for row in LINKS[part]["rows"] if row not in rows] == []


def test_a_link_plays_on_from_its_game(someone):
    follow(someone, LINKS["game"])
    chance = int(re.search(r"Player 1 is ahead, with about (\d+)", someone.answer())[1])
    played = someone.page.evaluate("spy.played('start')")
    assert (played["turn"], played["strategy"]) == ("Player 1", ["expert"] * 2)
    parts = [[it[key] for key in ["cash", "at", "owns", "mortgaged"]] for it in played["position"]]
    assert parts == [[700, 0, [16, 18, 19], []], [300, 20, [35, 37, 39], [35]]]
    assert [site["houses"] for it in played["position"] for site in it["buildings"]] == [3] * 5
    today = ts.run("classic", played, games=10_000, seed=1).metric("win_rate_by_player")
    assert chance == pytest.approx(100 * today["estimate"][0], abs=1)


def test_a_link_shows_its_turn_of_its_game(someone):
    follow(someone, LINKS["watch"])
    expect(someone.page.get_by_role("log").locator("p")).to_have_text(LINKS["watch"]["lines"])


def changed(link, **changes):
    """A link of the first format, with some of its state changed."""
    state = json.loads(gzip.decompress(base64.urlsafe_b64decode(link + "==="))) | changes
    return base64.urlsafe_b64encode(gzip.compress(json.dumps(state).encode())).decode().rstrip("=")


def test_a_link_keeps_its_rents_its_jail_card_and_its_players_who_differ(someone):
    token = {"cash": "", "at": 0, "isInJail": False, "hasCard": True}
    stopped = {"turn": 0, "deeds": {}, "tokens": {"0": token}, "pot": ""}
    edits = {"board.5.rents": "30, 60,1,200 2400"}
    link = changed(
        LINKS["game"]["link"],
        contents={"classic": {"houseRules": {}, "edits": edits, "stopped": stopped}},
        players={"1": {"name": "", "strategy": "passive"}},
        fair={"by": "player", "hasBedtime": True, "minutes": "20", "seconds": "20"},
    )
    someone.open(f"{someone.address}#{link}", plays=False).sees("Playing")
    played = someone.page.evaluate("spy.played('start')")
    assert played["board"][5]["rents"] == [30, 60, 1200, 2400]
    assert len(played["position"][0]["cards"]) == 1
    someone.tap("Make it fair")
    played = someone.page.evaluate("spy.played('start')")
    assert (played["strategy"], played["starter"]) == (["standard", "passive"], "random")
    assert "seconds_per_turn" not in played
