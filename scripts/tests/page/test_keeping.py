"""Nothing that was entered is lost or changed unseen, and what is saved opens again."""

import csv

from playwright.sync_api import expect

GAME = {
    "deeds": {space: {"owner": 1, "houses": 3} for space in (16, 18, 19)} | {5: {"owner": 2}},
    "tokens": {
        0: {"at": 24, "cash": "200"},
        2: {"isInJail": True, "triesInJail": 1, "jailCards": 1},
    },
    "turn": 2,
}


def with_a_game(someone, **state):
    contents = {"classic": {"stopped": GAME, "houseRules": {"parking_pot": True}}}
    return someone.link(view="game", box="classic", playerCount=3, contents=contents, **state)


def test_back_returns_from_a_link_and_undo_outlasts_a_reload(someone):
    page = someone.open(with_a_game(someone), plays=False).page
    someone.unfold("Names")
    someone.field("Name of player 2").press_sequentially("Mia")
    page.evaluate("link => location.assign(link)", someone.link(view="rules", seed=7))
    someone.sees("games of seed 7")
    page.go_back()
    someone.sees("St. James Place, owned by Mia, 3 houses")
    someone.tap("Clear the game", "Who wins?")
    page.reload()
    someone.tap("Undo clearing the game")
    someone.sees("Undone: clearing the game.")
    someone.sees("St. James Place, owned by Mia, 3 houses")


OPEN_EACH = """links => links.map((link) => {
  location.replace(link);
  const { visits, visit } = JSON.parse(sessionStorage.simulate);
  return visits[visit];
})"""


def test_no_link_with_a_changed_character_opens_another_state(someone):
    link = with_a_game(someone)
    page = someone.open(link, plays=False).page
    places = range(link.index("#") + 3, len(link), 5)
    changed = [link[:at] + chr(ord(link[at]) ^ 1) + link[at + 1 :] for at in places]
    assert len(set(page.evaluate(OPEN_EACH, [link, *changed, link[:-9]]))) == 1
    someone.sees("That link is damaged, perhaps cut short")
    page.evaluate("link => location.assign(link)", link.replace("#2.", "#3."))
    someone.sees("a newer copy of this page")


def test_players_leave_and_boxes_change_in_plain_sight(someone):
    page = someone.open(with_a_game(someone), plays=False).page
    jail = page.get_by_role("checkbox", name="In jail").first
    jail.check()
    jail.uncheck()
    someone.sees("Illinois Avenue, Player 1 is here")
    someone.sees("Empty, so $1,500, as at the start")
    page.get_by_role("checkbox", name="Is out of the game").nth(1).check()
    someone.sees("The bank has St. James Place, Tennessee Avenue and New York Avenue")
    assert page.evaluate("spy.played('rules', 'position')")["players"] == ["Player 1", "Player 3"]
    someone.tap("St. James Place")
    expect(page.get_by_text("St. James Place, owned by Player 1", exact=True)).to_have_count(1)
    someone.tap("Undo", "Undo")
    someone.pick("Box", "Classic, London")
    someone.tap("Bring a copy here")
    someone.sees("Bow Street, owned by Player 2, 3 houses")
    someone.sees("With your house rules.")


def test_a_child_plays_as_one_only_in_the_question_about_one(someone):
    someone.open(someone.link(view="fair"), plays=False).check("A child and adults")
    assert someone.page.evaluate("spy.played('start')")["strategy"] == ["random", *["smart"] * 3]
    someone.tap("Who wins?")
    assert someone.page.evaluate("spy.played('start')")["strategy"] == ["nearest"] * 4


def test_a_saved_board_opens_under_any_box_and_with_any_players(someone, simulate):
    players = {0: {"name": "Zoë"}}
    link = someone.link(view="board", box="classic-uk", playerCount=3, players=players)
    page = someone.open(link, plays=False).page
    someone.space(1, "name").fill("Café")
    someone.space(5, "rents.0").fill("30")
    played = page.evaluate("spy.played('rules')")
    someone.save("Save the board")
    someone.save("Download as a sheet")
    for name in ["our-board.toml", "our-board.csv"]:
        simulate(f"classic --rules {name} --players 5 --games 10")
        someone.pick("Box", "Monopoly Junior")
        someone.choose(**{name: None})
        expect(someone.space(1, "name")).to_have_value("Café")
        assert page.evaluate("spy.played('rules')") == played
    someone.space(3, "name").fill("Home")
    for price in ["70", "80"]:
        someone.choose("utf-16", one_csv=f"position,price\n6,{price}\n")
        expect(someone.space(6, "price")).to_have_value(price)
    for space, name in [(1, "Café"), (3, "Home"), (39, "Mayfair")]:
        expect(someone.space(space, "name")).to_have_value(name)
    someone.pick("Players", "5")
    assert page.evaluate("spy.played('rules')")["players"][:2] == ["Zoë", "Player 2"]


def reopened(someone, file):
    someone.open(someone.link(view="board", playerCount=5), plays=False).choose(**{file: None})
    someone.sees("It is open.")
    return someone.page


def test_the_rules_of_a_stopped_game_open_again(someone):
    someone.open(with_a_game(someone, advice={"question": "winning", "isAsked": True}))
    assert someone.has_the_commands_table()
    someone.save("Rules file")
    played = someone.page.evaluate("spy.played('start')")
    page = reopened(someone, "game_toml")
    someone.tap("Our game", "Who is winning?")
    assert page.evaluate("spy.played('start')") == played


def test_house_rules_are_in_the_rules_file(someone):
    contents = {"junior": {"houseRules": {"salary": "1"}, "edits": {"board.1.name": "Home"}}}
    someone.open(someone.link(view="rules", playerCount=2, contents=contents))
    assert someone.has_the_commands_table()
    assert b"salary = 1\n" in someone.save("Rules file")
    played = someone.page.evaluate("spy.played('start')")
    page = reopened(someone, "game_toml")
    assert page.evaluate("spy.played('rules')") == played
    someone.pick("Players", "4")
    assert page.evaluate("spy.played('rules')")["cash"] == [16] * 4


def test_fair_cash_opens_again_with_the_same_figures(someone, simulate):
    someone.open(someone.link(view="fair", playerCount=2)).answer()
    found = list(csv.DictReader(someone.save("Table (CSV)").decode("utf-8-sig").splitlines()))
    someone.save("Fair rules file")
    simulate("monopoly --rules fair.toml --games 200k --seed 1 --out again.csv")
    again = csv.DictReader((someone.folder / "again.csv").read_text("utf-8-sig").splitlines())
    balanced = [row for row in found if row["scenario"] == "balanced"]
    assert next(again)["estimate"] == balanced[0]["estimate"]
    cash = [float(row["estimate"]) for row in balanced if row["metric"] == "starting_cash_by_seat"]
    page = reopened(someone, "fair_toml")
    assert page.evaluate("spy.played('rules')")["cash"] == cash
    someone.pick("Players", "3")
    assert page.evaluate("spy.played('rules')")["cash"] == [18] * 3
