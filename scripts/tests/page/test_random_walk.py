"""Seeded walks through whatever the page offers. WALK_STEPS makes them longer."""

import base64
import gzip
import json
import os
import random

import pytest

STEPS = int(os.environ.get("WALK_STEPS", 12))
TYPED = ["", "2", "$12", "30", "1,000", "7,5", "-4", "lots", "Zoë", "Player 2", "30,60,120,240"]
STRATEGIES = {
    "Plays simply": "nearest",
    "Plays at random": "random",
    "Buys dear ones": "greedy",
    "Thinks ahead": "smart",
    "Plays as most do": "standard",
    "Never buys": "passive",
    "Is an expert": "expert",
}
SWITCHED_ON = [True, "first bankruptcy", "waive", "richest"]
ORANGES = {space: {"owner": 1, "houses": 2} for space in (16, 18, 19)}
GAME = {"deeds": ORANGES | {5: {"owner": 3}}, "tokens": {2: {"at": 24}}, "turn": 3}

# It picks a card and then a control in that, or the many spaces would get nearly all the turns.
ACT = """async ([card, control, option, typed]) => {
  const pick = (all, luck) => all[Math.floor(luck * all.length)];
  const leaves = /^(Stop|Print|Save|Download|Copy|Table|Report|Who wins on)/;
  const controlsIn = (it) => [...it.querySelectorAll("button, select, input")].filter((it) =>
    !it.matches(":disabled, .link, [type=file]") &&
    !(it.type == "button" && leaves.test(it.textContent)));
  const cards = [...document.querySelectorAll(".card, .offer, .lessons, footer")].map(controlsIn);
  const it = pick(pick(cards.filter((it) => it.length), card), control);
  if (it.matches("select")) it.selectedIndex = Math.floor(option * it.length);
  else if (it.matches("[type=text], [type=range]")) it.value = typed;
  else it.click();
  if (it.matches("select, [type=text], [type=range]"))
    it.dispatchEvent(new Event(it.matches("select") ? "change" : "input", { bubbles: true }));
  await spy.settled();
}"""
UNDO = "() => (document.querySelector('.undo button').click(), spy.settled())"
# Each field, and each space of a stopped game.
SHOWN = """async () => {
  await spy.settled();
  const valueOf = (it) =>
    it.type == "checkbox" ? it.checked : it.selectedOptions?.[0]?.text ?? it.value;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const keyOf = (it) => (it.id.startsWith("field-") ? it.id.slice(6) : "");
  return {
    fields: all("main :is(select, [type=text], [type=checkbox])").map((it) =>
      [keyOf(it), it.labels[0].textContent.trim(), valueOf(it), it.placeholder]),
    spaces: all(".tapped .tile .unseen").map((it) => it.textContent),
    isPlayed: !document.querySelector(".mistakes, [aria-invalid=true]"),
    hasAnAnswer: Boolean(document.querySelector(".answer")),
  };
}"""


def unpacked(link):
    return json.loads(gzip.decompress(base64.urlsafe_b64decode(link[2:] + "===")))


def kept(page):
    """The state, and how many steps Undo has."""
    session = json.loads(page.evaluate("sessionStorage.simulate"))
    return unpacked(session["visits"][session["visit"]]), len(session["past"])


def amount(typed):
    return int(typed.replace("$", "").replace(",", ""))


def check_a_game(shown, played):
    by_label = {label: value for _, label, value, _ in shown["fields"]}
    assert by_label["Whose turn it is"] == played["turn"]
    words = [[space["name"]] for space in played["board"]]
    for it in played["position"]:
        for space in it["owns"]:
            words[space].append(f"owned by {it['player']}")
        for site in it.get("buildings", []):
            count = site["houses"]
            built = f"{count} house{'s' * (count != 1)}"
            words[site["on"]].append("hotel" if count in (5, "hotel") else built)
        for space in it.get("mortgaged", []):
            words[space].append("mortgaged")
        if typed := by_label[f"Cash of {it['player']}"]:
            assert amount(typed) == it["cash"]
    for it in played["position"]:
        words[it["at"]].append(f"{it['player']} is here")
    assert shown["spaces"] == [", ".join(it) for it in words]


def check_what_is_played(page, view):
    shown = page.evaluate(SHOWN)
    if view == "class" or not shown["isPlayed"]:
        return
    call = "replay" if view == "watch" else "start" if shown["hasAnAnswer"] else "rules"
    if call == "rules" and view == "rules":
        return
    played = page.evaluate(f"spy.played('{call}', '{'position' if view == 'game' else 'players'}')")
    names = [value or usual for key, _, value, usual in shown["fields"] if key[:8] == "players."]
    ways = [
        STRATEGIES[value] for _, label, value, _ in shown["fields"] if label[:10] == "How player"
    ]
    if view == "game":
        check_a_game(shown, played)
    elif "position" not in played:
        seated = dict(zip(played["players"], played["strategy"], strict=True))
        assert seated == dict(zip(names, ways, strict=True))
    for key, _, value, usual in shown["fields"]:
        if key.startswith("board."):
            actual = played
            for part in key.split("."):
                actual = actual[int(part) if part.isdigit() else part]
            assert actual == (value or usual if key.endswith("name") else amount(value or usual))
        elif view == "rules" and isinstance(value, bool):
            assert value == (played[key] in SWITCHED_ON), key
        elif view == "rules" and key in played and key != "players":
            assert amount(value or usual) == (played[key][0] if key == "cash" else played[key])


@pytest.mark.parametrize("view", ["wins", "rules", "fair", "game", "watch", "class", "board"])
def test_a_walk_plays_what_it_shows_and_loses_nothing(someone, view):
    luck = random.Random(view)
    state = {"view": view, "lesson": {"name": "chain"}, "fair": {"by": "player", "child": 2}}
    if view in ("game", "watch", "board"):
        state |= {"box": "classic", "contents": {"classic": {"stopped": GAME}}}
    page = someone.open(someone.link(**state), workers=1, plays=False).page
    page.evaluate("spy.settled()")
    for step in range(1, STEPS + 1):
        action = [luck.random(), luck.random(), luck.random(), luck.choice(TYPED)]
        before, depth = kept(page)
        page.evaluate(ACT, action)
        after, new_depth = kept(page)
        if new_depth > depth:
            page.evaluate(UNDO)
            assert kept(page) == (before, depth)
            page.evaluate(ACT, action)
        else:
            # Either nothing has changed, or typing or stepping has gone on where it was.
            assert after == before or depth > 0
        check_what_is_played(page, view)
        if step % 12 == 0:
            now, shown = kept(page), page.evaluate(SHOWN)
            page.reload()
            assert (page.evaluate(SHOWN), kept(page)) == (shown, now)
            page = someone.open(page.url, workers=1, plays=False).page
            assert (page.evaluate(SHOWN), kept(page)[0]) == (shown, now[0])
