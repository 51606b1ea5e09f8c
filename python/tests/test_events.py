import polars as pl
import pytest

import tabletop_sim as ts

GAMES = {"games": 4, "seed": 1}


def test_the_table_is_typed_and_has_the_events_of_play():
    table = ts.events("classic", kinds=["built", "traded"], **GAMES).to_polars()
    assert table.columns[:3] == ["number", "turn", "event"]
    assert table.columns[3:] == ["seat", "with", "gets", "gives", "space", "houses"]
    assert (table.schema["houses"], table.schema["gets"]) == (pl.Int64, pl.List(pl.Int64))
    played = []
    for number in range(4):
        turn = 0
        for event in ts.play("classic", seed=1, number=number).events:
            turn = event.get("turn", turn)
            if event["event"] in ("built", "traded"):
                played.append(
                    dict.fromkeys(table.columns) | event | {"number": number, "turn": turn}
                )
    assert set(table["event"]) == {"built", "traded"} and table.to_dicts() == played


def test_a_kind_that_never_happens_still_has_its_columns():
    table = ts.events("classic", kinds="rolled_speed_die", vary={"players": [2, 3]}, **GAMES)
    assert table.columns == ["scenario", "number", "turn", "event", "seat", "face", "face_number"]
    assert len(table) == 0 and table.to_polars().schema["face_number"] == pl.Int64


@pytest.mark.parametrize(
    ("kinds", "error", "message"),
    [
        (["built"], ValueError, '"built" is not a kind of event.*use any of: seated, dealt'),
        ([], ValueError, "name at least one"),
        ([3], TypeError, "kinds: must be a string"),
        (None, ValueError, "held in memory"),
    ],
)
def test_wrong_kinds_are_refused(kinds, error, message):
    with pytest.raises(error, match=message):
        ts.events("higher-card", kinds=kinds, games=10**9, seed=1)
