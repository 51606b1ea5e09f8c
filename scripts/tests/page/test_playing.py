"""The page gives the command's bytes, and stops when it is told to."""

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
    someone.open(someone.link(box="classic", players={0: {"strategy": "expert"}}))
    someone.sees("by player")
    someone.tap("Stop")
    assert "Stopped early" in someone.answer()
    someone.pick("Players", "3")
    assert someone.page.get_by_text("Goes third").count() == 0


def stop_once_the_bar_moves(someone, past):
    someone.page.wait_for_function(f"() => document.querySelector('progress')?.value > {past}")
    someone.tap("Stop")
    answer = someone.answer()
    assert "Stopped early" in answer
    someone.page.reload()
    assert someone.answer() == answer
    return answer


def test_a_stopped_search_keeps_its_best_and_its_link_opens_that(someone):
    someone.open(someone.link(view="fair", playerCount=6))
    assert "The best so far" in stop_once_the_bar_moves(someone, 0.05)
    assert someone.has_the_commands_table()
    someone.tap("Play in full")
    someone.sees("Searching")


def in_a_game(someone, question, house_rules=None, **stopped):
    contents = {"classic": {"stopped": stopped, "houseRules": house_rules or {}}}
    advice = {"question": question, "isAsked": True, "bidOn": 37}
    return someone.link(view="game", box="classic", playerCount=2, contents=contents, advice=advice)


def test_advice_that_is_stopped_in_its_search_still_advises(someone):
    hotels = {space: {"owner": 0, "houses": 3} for space in (16, 18, 19)}
    someone.open(in_a_game(someone, "bid", deeds=hotels), workers=1)
    assert "Park Place" in stop_once_the_bar_moves(someone, 0)
    assert someone.has_the_commands_table()


def test_a_game_that_never_ends_is_a_draw(someone):
    someone.open(in_a_game(someone, "winning", {"max_turns": "4"}))
    assert "about level, with 50 and 50 chances in 100" in someone.answer()
    someone.tap("Let the richest win", "Who is winning?")
    assert "draw" not in someone.first_answer()


def test_it_works_by_keyboard(someone):
    someone.open().page.get_by_role("button", name="Our game").press("Enter")
    someone.page.get_by_label("Owns").focus()
    for key in ["Tab", "Space"]:
        someone.page.keyboard.press(key)
    expect(
        someone.page.get_by_role("button", name="Burger Joint, owned by Player 1")
    ).to_be_focused()


def test_no_card_is_offered_for_a_bedtime_that_leaves_no_game(someone):
    someone.open(
        someone.link(view="fair", playerCount=2, fair={"hasBedtime": True, "minutes": "0,5"})
    )
    answer = someone.answer()
    assert "Allow more minutes" in answer
    assert "Print this card" not in answer
