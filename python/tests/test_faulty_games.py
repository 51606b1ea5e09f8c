"""A game in Python loses no file and no game, and gives no wrong figure in silence."""

import functools
import importlib
import os
import signal
import subprocess
import sys
import textwrap
import time
from collections import Counter
from pathlib import Path

import psutil
import pytest

import tabletop_sim as ts

COMMAND = [sys.executable, "-m", "tabletop_sim"]
QUICK = {"games": 200, "seed": 1, "threads": 1}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))


def write(body, before="", name="game.py", players=2):
    head = f"import tabletop_sim as ts\n{textwrap.dedent(before)}\n@ts.game(players={players})\n"
    Path(name).write_text(head + "def game(table):\n" + textwrap.indent(textwrap.dedent(body), " "))


def refusal(line):
    done = subprocess.run([*COMMAND, *line.split()], capture_output=True, text=True, timeout=60)
    assert done.returncode > 0, done.stdout
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("before", "cards"), [("CARDS = open('cards.csv').read()", "CARDS"), ("", "open('cards.csv').read()")]
)
def test_no_output_replaces_a_game_or_a_file_that_it_reads(simulate, before, cards):
    Path("cards.csv").write_text("12")
    write(f"return int(table.choice({cards}))", before)
    code = Path("game.py").read_text()
    assert "is read by this run" in refusal("game.py --games 200 --out cards.csv")
    simulate("game.py --games 200 --save a.tallies")
    for name in "game.py", "cards.csv":
        assert "read by this run" in refusal(f"merge a.tallies --out {name}")
        with pytest.raises(ValueError, match="read by this run"):
            ts.run("game.py", **QUICK).write_csv(name)
    assert (Path("cards.csv").read_text(), Path("game.py").read_text()) == ("12", code)


def test_what_is_shared_has_no_comment_no_unused_column_and_no_folder(simulate, tmp_path):
    Path("board.csv").write_text("position,price,supplier\n1,2,Secret Ltd\n")
    Path("house.toml").write_text("# Secret plan\nboard = 'board.csv'\nsalary = 3 # Secret\n")
    flags = "--games 99 --report a.html --save a.tallies"
    simulate(f"compare monopoly --vs 'rules={tmp_path}/house.toml' {flags}")
    for shared in Path("a.html").read_text(), Path("a.tallies").read_text():
        assert "house.toml" in shared and "Secret" not in shared and tmp_path.name not in shared


def test_the_games_before_an_exception_are_kept_and_its_story_is_told():
    write("""
        is_doomed = table.roll(3000) == 1
        for seat in table.turns(rounds=2):
            table.say(f"so far {table.turn}")
            if is_doomed and table.turn == 3:
                [].pop()
        return 1
    """)
    told = refusal("game.py --seed 2 --save kept.tallies")
    number = int(told.split("This was in game ")[1].split()[0])
    kept = [ts.load(it).games for it in Path().glob("*.tallies")]
    assert len(kept) == 1 and 100 < kept[0] <= number
    assert "so far 3" in refusal(f"play game.py --seed 2 --game {number}")


def test_a_killed_worker_loses_no_game(simulate):
    before = "import os, sys\nIS_A_WORKER = lambda: sys.argv[0].endswith('_worker.py')"
    write(
        """
        if table.roll(2000) == 1 and IS_A_WORKER() and not os.path.isdir("killed"):
            os.mkdir("killed")
            os._exit(9)
        return table.roll(2)
        """,
        before,
    )
    tables = [simulate(f"game.py --games 9000 --seed 1 --threads {it} --out -") for it in (2, 1)]
    assert Path("killed").exists() and tables[0] == tables[1]


@pytest.mark.parametrize(
    ("stuck", "words"), [("while True: pass", "game.py, line 7"), ("pow(7, 10**9)", "long call")]
)
def test_ctrl_c_names_a_stuck_game_and_leaves_no_worker(stuck, words):
    write(
        f"""\
        if table.roll(3000) == 1:
            os.makedirs("stuck", exist_ok=True)
            {stuck}
        return 1""",
        "import os",
    )
    words_of = [*COMMAND, "game.py", "--seed=1", "--threads=2"]
    with subprocess.Popen(words_of, stderr=subprocess.PIPE, stdout=subprocess.PIPE) as command:
        while not Path("stuck").exists():
            assert command.poll() is None
            time.sleep(0.02)
        workers = psutil.Process(command.pid).children()
        os.kill(command.pid, signal.SIGINT)
        told = command.communicate(timeout=30)[1].decode()
    assert words in told
    assert workers and not psutil.wait_procs(workers, timeout=10)[1]


@pytest.mark.parametrize("threads", [1, 2])
def test_state_that_leaks_late_and_chance_that_is_rare_are_refused(threads):
    write(
        "BOSS['angry'] |= table.roll(500) == 1\nreturn table.roll(10) <= (2 if BOSS['angry'] else 6)",
        "BOSS = {'angry': False}",
        players=1,
    )
    with pytest.raises(ValueError, match="in two ways"):
        ts.run("game.py", games=5000, seed=1, threads=threads)
    write("return choice([1, 2]) if table.roll(1000) == 1 else 1", "from random import choice")
    with pytest.raises(ValueError, match="takes chance from `random`"):
        ts.run("game.py", games=9000, seed=1, threads=threads)


def test_a_game_that_hangs_on_the_order_of_a_set_is_refused():
    write("return 1 + (next(iter({'fire', 'ice', 'heal', 'wind'})) < 'i')")
    assert "sort a set" in refusal("game.py --games 200 --threads 1")


def test_shards_of_other_classes_or_data_do_not_merge(simulate):
    def shard(part, jackpot, data):
        Path("data.txt").write_text(data)
        before = f"class Rules:\n    JACKPOT = {jackpot}\nDATA = open('data.txt').read()"
        write("table.count('x', n=Rules.JACKPOT * len(DATA) * table.chance(1e-9))", before)
        simulate(f"game.py --games 200 --seed 1 --threads 1 --shard {part}/2 --save {part}")

    shard(1, 1, "a")
    for jackpot, data, name in (1000, "a", "JACKPOT"), (1, "b", ""):
        shard(2, jackpot, data)
        assert "another version of" in (told := refusal("merge 1 2")) and name in told


def test_workers_play_what_is_in_memory(monkeypatch, tmp_path):
    write("return table.roll(200) <= CARDS['Relic']", "CARDS = {'Relic': 0}", "relic.py", players=1)
    monkeypatch.syspath_prepend(tmp_path)
    relic = importlib.import_module("relic")
    relic.CARDS["Relic"] = 20
    one, two = (ts.run(relic.game, games=900, seed=1, threads=it).to_pandas() for it in (1, 2))
    assert one.equals(two) and one["estimate"][one["metric"] == "win_rate"].item() > 0.05


def test_an_outer_loop_goes_on_from_its_own_seat():
    @ts.game(players=3)
    def auction(table):
        for number, seat in enumerate(table.turns(), 1):
            table.count("own_turns", seat)
            list(table.turns(first=seat, rounds=1))
            if number == 6:
                return 1

    assert list(ts.run(auction, **QUICK).metric("own_turns_by_seat")["estimate"]) == [2, 2, 2]


def test_a_counter_is_its_counts_and_a_failed_deal_takes_nothing():
    @ts.game
    def game(table):
        deck = table.deck(Counter(Copper=7, Estate=3))
        with pytest.raises(IndexError):
            deck.deal(11)
        with pytest.raises(TypeError, match="ambiguous"):
            table.deck({"Copper": 7})
        return 1 if Counter(deck.deal(10)) == Counter(Copper=7, Estate=3) else 2

    assert ts.play(game).winners == [1]


@functools.cache
def sides():
    return 2


class Die:
    @functools.cached_property
    def sides(self):
        return sides()


def test_caches_reach_the_workers():
    @ts.game
    def game(table, die=Die()):
        return table.roll(die.sides)

    one, two = (ts.run(game, games=300, seed=1, threads=it).to_pandas() for it in (1, 2))
    assert one.equals(two)


def test_a_setting_repeats_no_column_and_a_story_has_no_control_codes():
    @ts.game
    def game(table, total=1, label="a"):
        table.say("\x1b[2Jgone")
        return 1

    columns = ts.sweep(game, {"total": [1, 2], "label": ["a", "b"]}, **QUICK).columns
    assert len(set(columns)) == len(columns) and {"setting_total", "setting_label"} < set(columns)
    assert "gone" in (story := str(ts.play(game))) and "\x1b" not in story
