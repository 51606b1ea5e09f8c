"""Each part of the page, on a phone and on a desktop."""

import re
import subprocess

from playwright.sync_api import expect


def test_who_wins(anyone):
    answer = anyone.open().answer()
    assert "Whoever goes first wins about 34 games in 100, and whoever goes last 18." in answer
    assert "A usual game takes about 12 minutes" in answer
    anyone.field("Seconds that a turn takes").fill("7,5")
    anyone.sees("A usual game takes about 4 minutes")
    anyone.unfold("The exact figures")
    anyone.sees("34.33% ± 0.10")
    anyone.look("wins")
    anyone.unfold("The whole report")
    report = anyone.page.frame_locator("iframe")
    expect(report.get_by_role("heading", name="How long does a game last?")).to_be_visible()
    assert anyone.save("Report").startswith(b"<!DOCTYPE html>")


def test_house_rules(anyone):
    anyone.open(anyone.link(view="rules")).check("Who cannot pay to leave jail")
    assert "tiny bit" in anyone.answer()
    expect(anyone.page.locator(".pointer, .lead").filter(visible=True).last).to_be_in_viewport()
    anyone.field("For passing GO").fill("1")
    anyone.sees("A usual game gets shorter: about")
    assert anyone.has_the_commands_table()
    anyone.look("rules")


def test_making_it_fair(anyone):
    players = {0: {"name": "Dad", "strategy": "greedy"}, 1: {"name": "Mia"}}
    contents = {"junior": {"houseRules": {"parking_pot": True}}}
    fair = {"by": "player", "child": 1, "hasBedtime": True, "minutes": "15"}
    fair["first"] = "child" if anyone.screen == "phone" else "lots"
    anyone.open(
        anyone.link(view="fair", playerCount=2, players=players, contents=contents, fair=fair)
    )
    assert re.search(r"Mia wins about (4[5-9]|5[0-5]) games in 100", anyone.answer())
    card = anyone.page.locator(".fair-card")
    first = "Mia goes first. Play" if anyone.screen == "phone" else "Roll a die to see who goes"
    for words in [first, "Monopoly Junior, 15 minutes", "pays out the fees and taxes: yes", "$"]:
        expect(card).to_contain_text(words)
    anyone.look("fair")
    anyone.page.emulate_media(media="print")
    assert anyone.page.locator("body").inner_text() == card.inner_text()
    assert len(re.findall(rb"/Type /Page\b", anyone.page.pdf())) == 1


def test_our_game(anyone):
    anyone.open(anyone.link(view="board", box="classic", playerCount=2))
    anyone.tap("Our game", "St. James Place", "Tennessee Avenue", "New York Avenue", "Park Place")
    anyone.check("Player 2")
    anyone.tap("Boardwalk", "Kentucky Avenue", "Indiana Avenue", "Illinois Avenue", "Short Line")
    anyone.check("Mortgages")
    anyone.tap("Short Line")
    anyone.check("Houses")
    anyone.tap("Kentucky Avenue", "Kentucky Avenue", "Boardwalk")
    expect(anyone.page.get_by_role("alert")).to_contain_text("Boardwalk can have no house")
    expect(anyone.page.get_by_text("Indiana Avenue, owned by Player 2, 1 house")).to_have_count(1)
    anyone.check("Stands on")
    anyone.tap("Go To Jail")
    expect(anyone.page.get_by_role("checkbox", name="In jail").last).to_be_checked()
    anyone.tap("Free Parking")
    anyone.field("Cash of Player 2").fill("abc")
    expect(anyone.field("Cash of Player 2")).to_have_attribute("aria-invalid", "true")
    anyone.field("Cash of Player 1").fill("700")
    anyone.field("Cash of Player 2").fill("300")
    anyone.check("Owns")
    if anyone.screen == "phone":
        anyone.tap("What should I do?")
        assert "Chances of winning" in anyone.first_answer()
        expect(anyone.page.locator(".lead")).to_contain_text("Player 1")
    else:
        anyone.tap("Is this trade good?")
        anyone.page.get_by_role("checkbox", name="Boardwalk").check()
        anyone.pick("Jail cards of Player 1", "1 jail card")
        anyone.check("A jail card")
        anyone.field("I pay (with a minus if I am paid)").fill("$400")
        anyone.tap("Work it out")
        answer = anyone.first_answer()
        assert all(it in answer for it in ["Boardwalk", "card", "$400", "After the trade"])
    anyone.look("game")
    assert anyone.has_the_commands_table()
    rules = (anyone.folder / "game.toml").read_text()
    assert all(it in rules for it in ["cash = 700", "houses = 1", "mortgaged = [35]", "at = 20"])
    anyone.tap("Water Works")
    expect(anyone.page.get_by_label("The answer")).to_have_count(0)


def test_watching_a_game(anyone, binary):
    anyone.open().tap("Watch a game")
    anyone.field("Game number").fill("7")
    anyone.tap(*["Next turn"] * 6)
    words = ["play", "monopoly", "--seed", "1", "--game", "7", "--players"]
    names = ",".join(f"Player {number}" for number in range(1, 5))
    story = subprocess.run([binary, *words, names], capture_output=True, text=True).stdout
    sixth = story.split("\n\n")[7].split("\n")
    expect(anyone.page.get_by_role("log").locator("p")).to_have_text([it.strip() for it in sixth])
    player, space = next(it for it in reversed(sixth) if " moves to " in it).split(" moves to ")
    tile = anyone.page.get_by_role("img", name=f"{player.strip()} is here")
    assert tile.get_attribute("aria-label").startswith(space.rstrip("."))
    anyone.pick("Players", "8")
    anyone.pick("Box", "Classic, short game")
    anyone.page.get_by_role("slider").fill("0")
    expect(anyone.page.get_by_role("img", name="owned by")).to_have_count(24)
    board = anyone.page.locator(".ring").bounding_box()
    for token in anyone.page.locator(".ring .token").all():
        assert board["x"] <= token.bounding_box()["x"] <= board["x"] + board["width"] - 5
    anyone.look("watch")


def test_watching_our_game_shows_all_that_there_is_to_it(someone):
    deeds = {it: {"owner": 0, "houses": 5} for it in (1, 3, 37, 39)}
    deeds[5] = {"owner": 1, "isMortgaged": True}
    stopped = {"deeds": deeds, "tokens": {1: {"isInJail": True, "cash": "5"}}}
    state = {"box": "classic", "playerCount": 2, "contents": {"classic": {"stopped": stopped}}}
    page = someone.open(someone.link(view="watch", **state), workers=1).page
    someone.check("Play on from our game")
    for words in ["Boardwalk, owned by Player 1, hotel", "Railroad, owned by Player 2, mortgaged"]:
        expect(page.get_by_role("img", name=words)).to_be_visible()
    players = page.get_by_role("listitem")
    expect(players.last).to_contain_text("Player 2$5in jail")
    page.get_by_role("slider").press("End")
    expect(players).to_contain_text(["wins", "out"])


def test_the_lessons(anyone):
    anyone.open(anyone.link(view="class")).tap("Add games", "Add games")
    anyone.sees("In 1,000 games, seat 1 won")
    assert "25%" not in anyone.answer() and anyone.page.locator(".truth").count() == 0
    if anyone.screen == "desktop":
        for it in anyone.page.locator(".lead, svg").all():
            expect(it).to_be_in_viewport(ratio=1)
    anyone.tap("Show the true value")
    anyone.look("settling")
    assert anyone.has_the_commands_table()
    anyone.tap("Start again")
    anyone.sees("games of seed 3.")
    anyone.check("A hundred samples")
    assert "About 5" not in anyone.answer()
    anyone.tap("Show the true value")
    anyone.sees(f"{anyone.page.locator('.misses').count()} of 100 intervals miss")
    anyone.look("samples")
    anyone.check("From GO")
    anyone.tap("Next roll", "Oriental Avenue")
    # From GO, five rolls in 36 make a six.
    anyone.sees("Oriental Avenue, 13.9%")
    anyone.tap("Show the long run")
    anyone.answer()
    expect(anyone.page.locator(".middle").last).to_contain_text("Likeliest colour: Orange")
    anyone.look("chain")


def test_our_own_board(anyone):
    hostile = "<img src = x onerror = alert(1)>, =1"
    anyone.open().tap("Our own board")
    anyone.space(1, "price").fill("free")
    expect(anyone.space(1, "price")).to_have_attribute("aria-invalid", "true")
    anyone.space(1, "price").fill("3")
    anyone.space(1, "name").fill(hostile)
    anyone.look("board")
    anyone.tap("Who wins on it?")
    assert anyone.has_the_commands_table()
    assert hostile.encode() in (anyone.folder / "stats.csv").read_bytes()
    anyone.tap("Our game")
    expect(anyone.page.get_by_role("button", name=hostile)).to_be_visible()
