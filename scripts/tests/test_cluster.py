"""The Dask driver, on real local clusters."""

import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

SWEEP = "sweep monopoly --rules my/house.toml --vary players=2..4 --games 30001 --seed 5"

# The first shard kills its worker, and the second fails. Only one mkdir can succeed.
UNLUCKY = """#!/bin/sh
case "$*" in *--shard*) ;; *) exec {binary} "$@";; esac
if mkdir {folder}/killed 2>/dev/null; then kill -KILL $PPID; exit 1; fi
if mkdir {folder}/failed 2>/dev/null; then exit 1; fi
exec {binary} "$@"
"""


SECOND_FAILS = """#!/bin/sh
case "$*" in *"--shard 2/3"*) exit 1;; esac
exec {binary} "$@"
"""

READS_A_FILE = """import tabletop_sim as ts
FACES = [int(it) for it in open("faces.txt").read().split()]
@ts.game(players=1)
def game(table, least=2):
    return table.choice(FACES) >= least
"""


def driver(binary, line):
    script = Path(__file__).parents[1] / "cluster.py"
    return [sys.executable, script, "--binary", binary, *shlex.split(line)]


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "my").mkdir()
    (tmp_path / "my/house.toml").write_text('base = "usual.toml"', encoding="utf-16")
    (tmp_path / "my/usual.toml").write_text("salary = 1")

    def run(binary, line):
        where = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(tmp_path)}}
        words = driver(binary, line)
        return subprocess.run(words, capture_output=True, text=True, timeout=120, **where)

    return run


def test_a_lost_worker_and_a_failed_shard_change_no_byte(drive, simulate, binary, tmp_path):
    unlucky = tmp_path / "unlucky"
    quoted = {"folder": shlex.quote(str(tmp_path)), "binary": shlex.quote(str(binary))}
    unlucky.write_text(UNLUCKY.format(**quoted))
    unlucky.chmod(0o755)
    done = drive(unlucky, f"--workers 2 -- {SWEEP} --out spread.csv")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "killed").exists() and (tmp_path / "failed").exists()
    simulate(f"{SWEEP} --out plain.csv")
    assert (tmp_path / "spread.csv").read_bytes() == (tmp_path / "plain.csv").read_bytes()


def test_a_running_scheduler_gives_the_same_table_or_one_clear_error(
    drive, simulate, binary, tmp_path
):
    line = "compare classic --vs Rules=my/house.toml --games 999 --seed 5"
    (tmp_path / "my/house.toml").write_text("base = '../town.toml'\nsalary = 1")
    (tmp_path / "town.toml").write_text('board = "streets.csv"  # ours')
    (tmp_path / "streets.csv").write_text("position,name,price\n39,Mayfair,500")
    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster:
        scheduler = f"--scheduler {cluster.scheduler_address} --shards 3 --"
        done = drive(binary, f"{scheduler} {line} --out -")
        few = drive(binary, f"--scheduler {cluster.scheduler_address} -- monopoly --games 3 -q")
        wrong = drive(binary, f"{scheduler} monopoly --set salry=3")
        nowhere = drive(binary, f"{scheduler} monopoly --games 1e12 --out absent/x.csv")
    simulate(f"{line} --out plain.csv")
    assert done.stdout == (tmp_path / "plain.csv").read_text(), done.stderr
    assert (few.returncode, few.stdout) == (0, ""), few.stderr
    for refused, cause in [(wrong, 'did you mean "salary"'), (nowhere, "folder is missing")]:
        assert (refused.returncode, refused.stderr.count("error:")) == (2, 1)
        assert cause in refused.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--per-game games.csv", "cannot be spread"), ("--out my/usual.toml", "reads its rules")],
)
def test_what_would_lose_a_file_is_refused(flags, cause, drive, binary, tmp_path):
    done = drive(binary, f"-- monopoly --rules my/house.toml --games 1k {flags}")
    assert done.returncode == 2 and cause in done.stderr
    assert (tmp_path / "my/usual.toml").read_text() == "salary = 1"


def test_the_parts_that_finished_are_kept_when_one_fails(drive, simulate, binary, tmp_path):
    failing = tmp_path / "failing"
    failing.write_text(SECOND_FAILS.format(binary=shlex.quote(str(binary))))
    failing.chmod(0o755)
    done = drive(failing, f"--workers 1 --shards 3 --retries 0 -- {SWEEP} --out spread.csv")
    assert done.returncode == 1 and "For each K of 2, run" in done.stderr, done.stderr
    [kept] = tmp_path.glob("simulate-parts-*")
    simulate(f"{SWEEP} --shard 2/3 --save {kept.name}/2.tallies")
    simulate(f"merge {' '.join(f'{kept.name}/{n}.tallies' for n in (1, 2, 3))} --out spread.csv")
    simulate(f"{SWEEP} --out plain.csv")
    assert (tmp_path / "spread.csv").read_bytes() == (tmp_path / "plain.csv").read_bytes()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_no_shard_outlives_a_stopped_driver(stop, binary, tmp_path):
    words = driver(binary, "--workers 1 -- monopoly --games 1e13")
    process, shards = psutil.Popen(words, cwd=tmp_path), []
    while not shards:
        assert process.poll() is None
        time.sleep(0.05)
        shards = [it for it in process.children(recursive=True) if it.name() == binary.name]
    process.send_signal(stop)
    status = process.wait(60)
    left = [shard for shard in shards if shard.is_running()]
    for shard in left:
        shard.kill()
    assert (status, left) == (130, [])


def test_a_game_in_python_takes_its_files_along_and_a_search_writes_its_rules(drive, tmp_path):
    (tmp_path / "faces.txt").write_text("1 2 3 4 5 6")
    (tmp_path / "game.py").write_text(READS_A_FILE)
    line = "tune game.py --vary least=2..6 --target win_rate=45%..55% --games 4k --seed 1"
    program = Path(sys.executable).with_name("simulate")
    done = drive(program, f"--workers 1 -- {line} --write a.toml")
    assert done.returncode == 0, done.stderr
    rules = (tmp_path / "a.toml").read_text()
    assert "least = 4" in rules and "No settings" not in rules
