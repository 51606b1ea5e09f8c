"""A game in Python gives the same bytes however it is played, or else one clear error."""

import itertools
import os
import random
import signal
import subprocess
import sys
import threading
import time
import traceback
from pathlib import Path

import psutil
import pytest

import tabletop_sim as ts

PIG = str(Path(__file__).parents[2] / "examples/python/pig_by_rule.py")
COMMAND = [sys.executable, "-m", "tabletop_sim"]


def simulate(*words):
    return subprocess.run([*COMMAND, *words], capture_output=True, text=True, timeout=60)


def csv(results):
    results.write_csv("out.csv")
    return Path("out.csv").read_bytes()


@pytest.fixture(autouse=True)
def no_worker_is_left(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    assert not [it for it in psutil.Process().children() if "tabletop_sim._worker" in it.cmdline()]


def test_processes_a_resume_and_shards_give_the_same_bytes(examples):
    pig, given = examples["pig_by_rule"], {"seed": 1, "timeline": True}
    plain = csv(ts.run(pig, {"hold_at": [20, 25]}, games=900, threads=1, **given))
    assert csv(ts.run(pig, {"hold_at": [20, 25]}, games=900, threads=3, **given)) == plain
    ts.run(pig, {"hold_at": [20, 25]}, games=300, threads=1, **given).save("some")
    assert csv(ts.run(pig, resume="some", games=900, threads=1)) == plain
    flags = ["--set=hold_at=20,25", "--games=900", "--seed=1", "--timeline", "--threads=1"]
    for part in "12":
        assert simulate(PIG, *flags, f"--shard={part}/2", f"--save={part}").returncode == 0
    assert csv(ts.load("2", "1")) == plain
    assert simulate("merge", "1", "2", "--out=merged.csv").returncode == 0
    assert Path("merged.csv").read_bytes() == plain


def test_rows_metrics_and_functions_reach_the_workers(examples):
    one, two = (
        ts.per_game(
            examples["higher_card"], {"strategy.4": "just_enough"}, games=300, seed=1, threads=it
        )
        for it in [1, 2]
    )
    assert one.to_pandas().equals(two.to_pandas())
    limit = 30
    metrics = {"is_long": lambda game: game.length > limit}
    one, two = (
        csv(ts.run("monopoly", metrics=metrics, games=99, seed=1, threads=it)) for it in [1, 2]
    )
    assert one == two and b"is_long" in one


def test_a_changed_game_or_metric_cannot_go_on():
    def made(sides):
        return ts.game(lambda table: 1 + (table.roll(sides) == 1))

    given = {"seed": 1, "threads": 1}
    ts.run(made(2), games=50, metrics={"n": lambda game: 1}, **given).save("run")
    with pytest.raises(ValueError, match="has been changed"):
        ts.run(made(3), resume="run", games=99, **given)
    with pytest.raises(ValueError, match="played with no metric n"):
        ts.run(made(2), resume="run", games=99, metrics={"n": lambda game: 2}, **given)


@pytest.mark.parametrize("threads", [1, 2])
def test_an_exception_comes_with_its_traceback_and_its_game(threads):
    @ts.game
    def fragile(table, sides=3):
        return 1 + 0 // (table.roll(sides) - 1)

    with pytest.raises(ZeroDivisionError) as caught:
        ts.run(fragile, {"sides": 2000}, seed=1, threads=threads)
    told = "".join(traceback.format_exception(caught.value))
    assert "in fragile" in told
    with pytest.raises(ZeroDivisionError):
        eval(told.split("To replay it: ")[1].splitlines()[0])


GAMES = itertools.count()
LOCK = threading.Lock()


def keeps_state(table):
    return 1 + (next(GAMES) % 7 == 0)


def never_ends_a_turn(table):
    for _ in table.turns():
        while table.roll(6) < 7:
            pass


def makes_up_names(table):
    table.count(str(table.roll(10**9)))


@pytest.mark.parametrize(
    ("function", "error", "words"),
    [
        (lambda table: 0, TypeError, "returned 0; it must return the winning seat, from 1 to 2"),
        (lambda table: True, TypeError, "returned True"),
        (lambda table: [1, 1], TypeError, "returned"),
        (lambda table: "Ann", TypeError, "returned 'Ann'"),
        (lambda table: table.score, TypeError, "returned {"),
        (lambda table: table.roll(0), ValueError, "sides must be from 1"),
        (lambda table: table.chance(50), ValueError, "from 0 to 1"),
        (lambda table: table.choice({1, 2}), TypeError, "sorted"),
        (lambda table: table.shuffle(bytearray(2)), TypeError, "only a list is shuffled in place"),
        (lambda table: table.count("gold", 5), ValueError, "write n=5"),
        (lambda table: table.score[0], KeyError, "numbered from 1"),
        (lambda table: table.score.update({1: 0.5}), ValueError, "whole number"),
        (lambda table: table.count("win_rate", 1), ValueError, "is taken"),
        (lambda table: random.randint(1, 2), ValueError, "takes chance from `random`"),
        (keeps_state, ValueError, "in two ways"),
        (never_ends_a_turn, RuntimeError, "never to end"),
        (makes_up_names, ValueError, "at most 1,000 names"),
    ],
)
def test_a_faulty_game_gets_one_clear_error(function, error, words):
    with pytest.raises(error, match=words):
        ts.run(ts.game(function), seed=1, threads=1)


@pytest.mark.parametrize(
    ("function", "error", "words"),
    [
        (lambda table: random.randint(1, 2) if table.chance(1e-3) else 1, ValueError, "`random`"),
        (lambda table: os._exit(3) if table.chance(1e-3) else 1, RuntimeError, "status 3"),
        (lambda table: 1 + LOCK.locked(), ValueError, "cannot be sent"),
    ],
)
def test_what_goes_wrong_in_a_worker_is_told(function, error, words):
    with pytest.raises(error, match=words):
        ts.run(ts.game(function), seed=1, threads=2)


@pytest.mark.parametrize(
    ("metrics", "error", "words"),
    [
        ([lambda game: 1], ValueError, "give a dict"),
        ({"tie_rate": len}, ValueError, "already a metric"),
        ({"odd": lambda game: "yes"}, TypeError, "odd returned 'yes'"),
        ({"odd": lambda game: float("nan")}, ValueError, "odd returned nan"),
        (len, TypeError, "a list of functions"),
    ],
)
def test_a_faulty_metric_gets_one_clear_error(metrics, error, words):
    with pytest.raises(error, match=words):
        ts.run("higher-card", metrics=metrics, threads=1)


STUCK = """
import pathlib
import tabletop_sim as ts

@ts.game
def stuck(table):
    if table.chance(1e-3):
        pathlib.Path("stuck").touch()
        while True:
            pass
    return 1

if __name__ == "__main__":
    ts.run(stuck, seed=1, threads=2)
"""


@pytest.mark.parametrize(
    ("words", "stop"),
    [
        ([sys.executable, "stuck.py"], signal.SIGINT),
        ([*COMMAND, "stuck.py", "--seed=1", "--threads=2"], signal.SIGKILL),
    ],
)
def test_workers_that_are_stuck_end_with_their_caller(words, stop):
    Path("stuck.py").write_text(STUCK)
    with psutil.Popen(words, stderr=subprocess.DEVNULL) as caller:
        while not Path("stuck").exists() and caller.poll() is None:
            time.sleep(0.02)
        workers = caller.children()
        caller.send_signal(stop)
        assert caller.wait(30) == -stop and workers
    for worker in workers:
        while worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.02)


def test_the_command_takes_a_file_where_it_takes_a_game():
    done = simulate("compare", "--vs", "head_start.2=20", PIG, "--games=500", "--threads=1")
    assert "head_start.2=20 makes a real difference" in done.stdout
    assert "hold_at = 20" in simulate("rules", PIG).stdout
    Path("bad.py").write_text("import tabletop_sim as ts\n@ts.game\ndef bad(table):\n    1 / 0\n")
    failed = simulate("bad.py", "--seed=4", "--players=3")
    assert failed.returncode == 1 and 'bad.py", line 4' in failed.stderr
    assert "simulate play bad.py --set players=3 --seed 4 --game 0" in failed.stderr
    assert "there is no such file" in simulate("absent.py").stderr
    assert simulate("bad.py", "--out", "bad.py").returncode == 2
