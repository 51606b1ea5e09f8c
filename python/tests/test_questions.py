import doctest
import html
import io
import json
import pickle
import re
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest

import tabletop_sim as ts

SMALL = {"games": 2000, "seed": 1}
TWO = {"players": 2}
QUESTIONS = {
    "monopoly --players 3 --set salary=3": lambda: ts.run(
        "monopoly", {"players": 3, "salary": 3}, **SMALL
    ),
    "monopoly --rules junior-europe --set board.Museum.price=4": lambda: ts.run(
        "monopoly", {"board": {"Museum": {"price": 4}}}, rules="junior-europe", **SMALL
    ),
    "compare monopoly --players 2 --vs cash=20,22 --vs parking_pot=true": lambda: ts.compare(
        "monopoly", [{"cash": [20, 22]}, {"parking_pot": True}], TWO, **SMALL
    ),
    "sweep classic --vary player1.reserve=0..200:100": lambda: ts.sweep(
        "classic", {"player1.reserve": np.arange(0, 201, 100)}, **SMALL
    ),
    "monopoly --timeline --within 10min --set seconds_per_turn=20": lambda: ts.run(
        "monopoly", {"seconds_per_turn": 20}, timeline=True, within="10min", **SMALL
    ),
    "classic --rules classic-short --set speed_die=true": lambda: ts.run(
        "classic", {"speed_die": True}, rules="classic-short", **SMALL
    ),
    "balance monopoly --players 2..3 --within 40 --share 0.9": lambda: ts.balance(
        "monopoly", players=range(2, 4), within=40, share=0.9, **SMALL
    ),
    "balance monopoly --players 2 --step 4": lambda: ts.balance("monopoly", TWO, step=4, **SMALL),
}


@pytest.mark.parametrize("line", QUESTIONS)
def test_python_and_the_command_give_the_same_table(line, simulate, tmp_path):
    theirs = simulate(f"{line} --games 2000 --seed 1 --out -")
    results = QUESTIONS[line]()
    results.write_csv(tmp_path / "ours.csv")
    assert (tmp_path / "ours.csv").read_text() == theirs
    expected = pd.read_csv(io.StringIO(theirs))
    for frame in results.to_pandas(), results.to_polars().to_pandas():
        frame = frame.astype({"seed": "int64"})
        frame = frame if "parking_pot" not in frame else frame.astype({"parking_pot": bool})
        pd.testing.assert_frame_equal(frame, expected, rtol=1e-9, atol=0)


@pytest.mark.parametrize("game", ["monopoly", "classic", "higher-card"])
def test_per_game_rows_are_those_of_the_command(game, simulate):
    theirs = io.StringIO(simulate(f"{game} --games 2000 --seed 1 --per-game -").replace(",+", ","))
    expected = pd.read_csv(theirs, dtype={"winner_seats": str})
    pd.testing.assert_frame_equal(ts.per_game(game, **SMALL).to_pandas(), expected)


@pytest.mark.parametrize("ask", [ts.per_game, ts.per_turn])
def test_rows_of_a_sweep_are_those_of_the_command(ask, simulate):
    flag = ask.__name__.replace("_", "-")
    theirs = simulate(f"sweep monopoly --vary players=2,3 --games 900 --seed 1 --{flag} -")
    expected = pd.read_csv(io.StringIO(theirs.replace(",+", ",")), dtype={"winner_seats": str})
    ours = ask("monopoly", vary={"players": [2, 3]}, games=900, seed=1)
    pd.testing.assert_frame_equal(ours.to_pandas(), expected)


def test_what_balance_found_can_be_written_and_played(tmp_path):
    found = ts.balance("monopoly", players=[2, 3], keep="total", **SMALL)
    assert [sum(cash) for cash in found.cash_by_players.values()] == [40, 54]
    found.write_rules(tmp_path / "fair.toml")
    seated = ts.play("monopoly", TWO, rules=tmp_path / "fair.toml").events[1:3]
    assert [event["cash"] for event in seated] == found.cash_by_players[2]


def test_exact_values_have_verdicts_and_precision_can_aim_at_length():
    verdicts = ts.exact("higher-card", variants=[{"rounds": 1}]).verdicts
    assert list(verdicts.metric("tie_rate").difference) == [-0.375]
    assert "length is known to ± 0.20" in str(ts.run("monopoly", precision="0.2turns"))


def test_a_game_is_told_as_the_command_tells_it(simulate):
    game = ts.play("monopoly", seed=1, number=7)
    assert f"{game}\n" == simulate("play monopoly --seed 1 --game 7")
    lines = simulate("play monopoly --seed 1 --game 7 --json").splitlines()
    assert game.events == [json.loads(line) for line in lines]


def test_rows_are_played_up_to_a_precision():
    assert len(ts.per_game("monopoly", precision=0.03, seed=1)) == 10_000


def test_a_new_seed_is_kept():
    rows = ts.per_game("monopoly", games=50)
    outcome = ts.play("monopoly", seed=rows.seed, number=49).events[-1]
    assert outcome["length"] == rows.to_polars()["length"][49]


def test_results_show_as_the_summary_and_as_the_report(tmp_path):
    results = ts.run("monopoly", {"players": ["<b>Ann</b>", 'Lee, "Ben"']}, **SMALL)
    assert str(results).startswith("Monopoly Junior: 2,000 games, seed 1")
    assert list(results.metric("win_rate_by_player").label) == ["<b>Ann</b>", 'Lee, "Ben"']
    results.write_report(tmp_path / "report.html")
    framed = re.fullmatch(
        r'<div><iframe [^<>]*srcdoc="([^<>"]*)"></iframe></div>', results._repr_html_()
    )
    assert html.unescape(framed[1]) == (tmp_path / "report.html").read_text()
    assert duckdb.sql("select count(*) from results").fetchall() == [(len(results),)]


def test_a_saved_run_loads_and_resumes(tmp_path, simulate):
    results = ts.run("monopoly", TWO, **SMALL)
    results.save(tmp_path / "x.tallies")
    assert ts.load(tmp_path / "x.tallies").to_polars().equals(results.to_polars())
    assert pickle.loads(pickle.dumps(results)).to_polars().equals(results.to_polars())
    longer = ts.run("monopoly", resume=tmp_path / "x.tallies", games=3e3)
    assert longer.to_polars().equals(ts.run("monopoly", TWO, games=3000, seed=1).to_polars())
    for part in 1, 2:
        simulate(f"monopoly --players 2 --games 2000 --seed 1 --shard {part}/2 --save {part}")
    assert ts.load(tmp_path / "2", tmp_path / "1").to_polars().equals(results.to_polars())


def test_exact_values_lie_near_the_estimates():
    exact = ts.exact("higher-card").metric("tie_rate").estimate[0]
    estimate = ts.run("higher-card", precision=0.002, seed=1).metric("tie_rate").iloc[0]
    assert abs(exact - estimate.estimate) < 4 * estimate.std_error


def nested():
    loop = []
    loop.append(loop)
    return loop


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: ts.run("monoply"), ValueError, 'did you mean "monopoly"'),
        (lambda: ts.run(3), TypeError, "game: must be a string"),
        (lambda: ts.run("monopoly", {"salry": 3}), ValueError, 'did you mean "salary"'),
        (lambda: ts.run("monopoly", {3: 3}), TypeError, "a key of settings"),
        (lambda: ts.run("monopoly", [("salary", 3)]), TypeError, "settings: must be a dict"),
        *[
            (lambda value=value: ts.run("monopoly", {"salary": value}), error, "salary")
            for value, error in [
                *[(it, ValueError) for it in (-1, 2.5, True, None, float("nan"), 10**400, {}, [])],
                *[(it, ValueError) for it in (nested(), range(10**12), "\ud800", "\0")],
                *[(it, TypeError) for it in (object(), b"3", {1, 2}, 3j)],
            ]
        ],
        *[
            (lambda name=name, value=value: ts.run("monopoly", **{name: value}), error, name)
            for name in ("games", "seed", "threads", "precision")
            for value, error in [(b"many", TypeError), (True, TypeError), (-1, ValueError)]
            + [(float("inf"), ValueError), (float("nan"), ValueError), (10**400, ValueError)]
        ],
        *[
            (lambda name=name: ts.run("monopoly", **{name: "many"}), TypeError, name)
            for name in ("games", "seed", "threads")
        ],
        (lambda: ts.run("monopoly", precision="many"), ValueError, 'such as "0.5turns"'),
        (lambda: ts.run("monopoly", games=0), ValueError, "number of games"),
        (lambda: ts.run("monopoly", engine="fast"), ValueError, "engine"),
        (lambda: ts.run("monopoly", rules="nowhere.toml"), ValueError, "nowhere.toml"),
        (lambda: ts.compare("monopoly", {"salary": 3}), TypeError, "a list of dicts"),
        (lambda: ts.compare("monopoly", [{"salary": -3}]), ValueError, "scenario salary=-3"),
        (lambda: ts.sweep("monopoly", {"salary": 3}), TypeError, "salary: must be a list"),
        (lambda: ts.sweep("monopoly", {"salary": []}), ValueError, "salary"),
        (lambda: ts.sweep("monopoly", {"salary": range(10**12)}), ValueError, "2,500"),
        (lambda: ts.sweep("monopoly", {"players": [2, 3]}, TWO), ValueError, "cannot also vary"),
        (lambda: ts.balance("higher-card"), ValueError, "nothing to balance"),
        (lambda: ts.per_game("monopoly", games=1e12), ValueError, "held in memory"),
        (lambda: ts.per_turn("classic"), ValueError, "held in memory"),
        (lambda: ts.run("monopoly", within="15min"), ValueError, "seconds_per_turn"),
        (lambda: ts.run("monopoly", timeline="yes"), TypeError, "timeline"),
        (lambda: ts.balance("monopoly", keep="cash"), ValueError, "length or total"),
        (lambda: ts.play("monopoly", number=2**63), ValueError, "number"),
        (lambda: ts.load(__file__), ValueError, "not a file of tallies"),
        (lambda: ts.run("monopoly", games=9).metric("wins"), ValueError, "win_rate_by_seat"),
        (lambda: ts.run("monopoly", games=9).save("/nowhere/x"), OSError, "/nowhere"),
    ],
)
def test_what_is_wrong_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_doubt_is_a_warning_at_the_callers_line():
    with pytest.warns(UserWarning, match="empty cell") as caught:
        ts.run("monopoly", {"players": ["NA", "Ben"]}, games=10)
    assert caught[0].filename == __file__


def test_the_examples_in_docstrings_and_in_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for module in ts, ts.monopoly, ts.classic:
        failed, attempted = doctest.testmod(module)
        assert attempted > 0 and failed == 0
    manual = "python", "events", "own-games", "chain"
    pages = "README.md", *(f"docs/{name}.md" for name in manual)
    for page in pages:
        blocks = re.findall(
            "```python\n(.*?)```", (Path(__file__).parents[2] / page).read_text(), re.S
        )
        assert blocks
        exec("".join(blocks), {"__name__": "__main__"})
