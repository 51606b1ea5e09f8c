"""The page gives the command's bytes, loses nothing, and stops when it is told to."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("box", "workers"),
    [
        ("Monopoly Junior", 1),
        ("Junior, European box", 3),
        ("Junior, amusement park", 2),
        ("Classic Monopoly", 3),
        ("Classic, London", 1),
        ("Classic, short game", 2),
    ],
)
def test_each_edition_gives_the_commands_table_even_if_it_is_stopped(someone, box, workers):
    someone.open(workers=workers).pick("Box", box)
    assert someone.has_the_commands_table()


def test_stop_keeps_what_was_played_and_a_change_takes_the_answer_away(someone):
    someone.open().pick("Box", "Classic Monopoly")
    someone.unfold("Names")
    someone.pick("How player 1 plays", "Is an expert")
    someone.page.get_by_text("Wins by player").wait_for()
    someone.tap("Stop")
    assert "Stopped after" in someone.answer()
    someone.pick("Players", "3")
    assert someone.page.get_by_text("Seat 4").count() == 0
    someone.field("Name of player 1").fill("Player 2")
    assert "names must differ" in someone.answer("mistake")


@pytest.mark.parametrize("question", ["Who is winning?", "What should I bid?"])
def test_the_other_questions_about_a_stopped_game(someone, question):
    is_a_bid = "bid" in question
    someone.open().pick("Players", "2")
    someone.pick("Box", "Classic Monopoly" if is_a_bid else "Monopoly Junior")
    someone.tap("Our game", "Boardwalk")
    if is_a_bid:
        # With hotels to land on, games are short.
        oranges = ["St. James Place", "Tennessee Avenue", "New York Avenue"]
        someone.tap(*oranges)
        someone.check("Houses")
        someone.tap(*oranges * 5)
        someone.field("Cash of Player 2").fill("300")
    someone.tap(question)
    if is_a_bid:
        someone.pick("The property at auction", "Park Place")
        someone.tap("Work it out")
    assert "Player 1" in someone.first_answer()
    assert someone.has_the_commands_table()


def test_a_link_a_reload_and_back_lose_nothing(someone):
    someone.open().tap("Our game", "Museum", "House rules")
    someone.field("Starting cash").fill("12")
    answer = someone.answer()
    someone.page.reload()
    assert someone.answer() == answer
    link = someone.page.url
    someone.page.go_back()
    expect(someone.page.get_by_role("button", name="Museum, owned by Player 1")).to_be_visible()
    expect(someone.page.get_by_text("With your house rules.")).to_be_visible()
    assert someone.open(link, workers=1).answer() == answer
    someone.open(link[:-20])
    expect(someone.page.get_by_role("alert")).to_contain_text("That link is damaged")
    assert "Seat 1" in someone.answer()


def test_a_sheet_or_a_rules_file_is_opened_or_explained(someone):
    def choose(**files):
        for name, text in files.items():
            (someone.folder / name.replace("_", ".")).write_text(text, encoding="utf-16")
        paths = [someone.folder / name.replace("_", ".") for name in files]
        someone.page.locator("input[type=file]").set_input_files(paths)

    someone.open().tap("Our own board")
    someone.pick("Box", "Classic, London")
    choose(few_csv="position,name,price\n1,Our House,100\n")
    expect(someone.field("name of space 1")).to_have_value("Our House")
    expect(someone.field("name of space 39")).to_have_value("Mayfair")
    someone.pick("Box", "Monopoly Junior")
    choose(bad_toml="salry = 3")
    expect(someone.page.get_by_role("alert")).to_contain_text('did you mean "salary"')
    rules = 'game = "classic"\nplayers = ["Zoë", "Al"]\nmax_turns = 20\nboard = "ours.csv"'
    choose(ours_toml=rules, ours_csv="position,name,price\n1,Café,80\n")
    expect(someone.field("name of space 1")).to_have_value("Café")
    someone.tap("Who wins on it?")
    assert someone.has_the_commands_table()
    assert "Zoë".encode() in (someone.folder / "stats.csv").read_bytes()


def test_it_works_by_keyboard(someone):
    someone.open().page.get_by_role("button", name="Our game").press("Enter")
    someone.page.get_by_label("Owns").focus()
    for key in ["Tab", "Space"]:
        someone.page.keyboard.press(key)
    expect(
        someone.page.get_by_role("button", name="Burger Joint, owned by Player 1")
    ).to_be_focused()


def test_no_card_is_offered_for_a_bedtime_that_leaves_no_game(someone):
    someone.open().pick("Players", "2")
    someone.tap("Make it fair")
    someone.check("over by bedtime")
    someone.field("Minutes until bedtime").fill("8pm")
    assert "8pmmin" not in someone.answer("mistake")
    someone.field("Minutes until bedtime").fill("1")
    expect(someone.page.get_by_label("The answer")).not_to_have_attribute("data-state", "mistake")
    answer = someone.answer()
    assert "no real game" in answer or "No starting cash" in answer
    assert "Print this card" not in answer
