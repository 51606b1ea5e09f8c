#!/usr/bin/env python3
"""Print the tables of docs/benchmarks.md, measured on this machine (Linux).

It builds the release binary, and needs `pip install ".[pandas]"` first. It takes a few minutes; run
nothing else meanwhile. Name some of its sections to run only those.
"""

import csv
import io
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import tabletop_sim as ts
from tabletop_sim._game_files import read_game

ROOT = Path(__file__).resolve().parent.parent
BINARY = ROOT / "target/release/simulate"
ROUNDS = 5
INSTRUCTION_SETS = ["avx512", "avx2", "sse4.2", "neon"]


@dataclass(frozen=True)
class Run:
    line: str
    games: int
    threads: int = 1
    simd: str | None = None
    program: Path = BINARY

    def start(self, out: str = os.devnull) -> subprocess.Popen[str]:
        flags = f"--games {self.games} --threads {self.threads} --seed 1 --quiet --out {out}"
        env = {**os.environ, "SIMULATE_SIMD": self.simd} if self.simd else None
        words = [str(self.program), *self.line.split(), *flags.split()]
        pipe = subprocess.PIPE
        return subprocess.Popen(words, env=env, stdout=pipe, stderr=pipe, text=True)


def finish(process: subprocess.Popen[str]) -> str:
    output, errors = process.communicate()
    if process.returncode != 0:
        raise SystemExit(errors)
    return output


def seconds(*side_by_side: Run) -> float:
    started = time.perf_counter()
    for process in [run.start() for run in side_by_side]:
        finish(process)
    return time.perf_counter() - started


def best(timings: dict[str, Callable[[], float]]) -> dict[str, float]:
    """The rounds are interleaved, so that a slow spell of the machine hits all alike."""
    rounds = [{name: timing() for name, timing in timings.items()} for _ in range(ROUNDS)]
    return {name: min(times[name] for times in rounds) for name in timings}


def peak_megabytes(run: Run) -> float:
    """Read from /proc, because a child's rusage also counts the memory of this script."""
    process, peak = run.start(), 0
    while process.poll() is None:
        found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        peak = int(found[1]) if found else peak
        time.sleep(0.001)
    finish(process)
    return peak / 1000


def has(simd: str) -> bool:
    process = Run("monopoly --engine lanes", 1, simd=simd).start()
    process.communicate()
    return process.returncode == 0


def mean(run: Run, metric: str) -> float:
    rows = csv.DictReader(io.StringIO(finish(run.start(out="-"))))
    return next(float(row["estimate"]) for row in rows if row["metric"] == metric)


def table(header: list[str], rows: list[list[str]]) -> None:
    for cells in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(cells) + " |")
    print()


def one_core() -> None:
    runs = {"Junior, reference engine": Run("monopoly --engine reference", 1_000_000)}
    for simd in filter(has, INSTRUCTION_SETS):
        runs[f"Junior, lanes ({simd})"] = Run("monopoly --engine lanes", 10_000_000, simd=simd)
    runs["Junior, all `smart`"] = Run("monopoly --strategy smart", 50_000)
    runs["Higher Card"] = Run("higher-card", 10_000_000)
    runs["Classic"] = Run("classic", 100_000)
    times = best({name: partial(seconds, run) for name, run in runs.items()})
    rates = {name: run.games / times[name] for name, run in runs.items()}
    reference = rates["Junior, reference engine"]
    rows = [[name, f"{round(r, -3):,.0f}", f"{r / reference:.2f}"] for name, r in rates.items()]
    table(["One core", "Games a second", "Against the first row"], rows)


def grid() -> None:
    settings = {
        "": 5_000_000,
        "--players 2": 2_000_000,
        "--players 6": 2_000_000,
        "--rules junior-europe": 2_000_000,
        "--rules junior-park": 500_000,
        "--set deck=cycle": 2_000_000,
        "--strategy greedy,nearest,greedy,nearest": 2_000_000,
        "--strategy random": 2_000_000,
        "--cash 40": 1_000_000,
        "--cash 300 --max-turns 200": 500_000,
        f"--per-game {os.devnull}": 2_000_000,
    }
    sets = [simd for simd in ("avx512", "avx2", "neon") if has(simd)]
    rows = []
    for flags, games in settings.items():
        runs = {simd: Run(f"monopoly {flags}", games, simd=simd) for simd in sets}
        runs["reference"] = Run(f"monopoly {flags} --engine reference", games // 10)
        times = best({name: partial(seconds, run) for name, run in runs.items()})
        turns = mean(runs[sets[0]], "length_mean")
        rates = [f"{run.games * turns / times[name] / 1e6:.0f}" for name, run in runs.items()]
        rows.append([f"`{flags}`" if flags else "The default", *rates])
    table(["Junior, million turns a second", *sets, "reference"], rows)


def classic_players() -> None:
    runs = {
        "Four `standard`": Run("classic", 50_000),
        "The same, reference engine": Run("classic --engine reference", 30_000),
        "One `expert`": Run("classic --strategy expert,standard,standard,standard", 10_000),
        "Four `expert`": Run("classic --strategy expert", 5_000),
    }
    times = best({name: partial(seconds, run) for name, run in runs.items()})
    rates = {name: it.games * mean(it, "rolls_per_game") / times[name] for name, it in runs.items()}
    first = rates["Four `standard`"]
    rows = [[name, f"{rate / 1e6:.1f}", f"{rate / first:.3f}"] for name, rate in rates.items()]
    table(["Classic, one core", "Million rolls a second", "Against the first row"], rows)


def timelines() -> None:
    rows = []
    for game, games in {"monopoly": 400_000, "classic": 30_000, "higher-card": 1_000_000}.items():
        flags = ["--engine reference", "--timeline"]
        times = best({it: partial(seconds, Run(f"{game} {it}", games)) for it in flags})
        rows.append([f"`{game}`", f"{times[flags[0]] / times[flags[1]]:.2f}"])
    table(["With `--timeline`", "Speed, against the reference engine without"], rows)


def advice_seconds() -> float:
    position = (ROOT / "docs/advice.md").read_text().split("```toml")[1].split("```")[0]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "stopped.toml").write_text(position)
        words = [
            str(BINARY),
            "advise",
            "classic",
            "--rules=stopped.toml",
            "--seed=1",
            "--threads=2",
        ]
        return timed(lambda: subprocess.run(words, cwd=folder, capture_output=True, check=True))


def whole_commands() -> None:
    half, rich = Run("monopoly", 10_000_000), "monopoly --set salary=200 --max-turns 500"
    park = "balance monopoly --rules junior-park --players 2 --keep total"
    family = "balance monopoly --players Kid,Mum,Dad --strategy random,smart,smart --by player"
    times = best(
        {
            "family": partial(seconds, Run(family, 100_000, threads=2)),
            "million": partial(seconds, Run("monopoly", 1_000_000, threads=2)),
            "balance": partial(seconds, Run("balance monopoly", 1_000_000, threads=2)),
            "keep": partial(seconds, Run("balance monopoly --keep length", 1_000_000, threads=2)),
            "park": partial(seconds, Run(park, 1_000_000, threads=2)),
            "advice": advice_seconds,
            "threads": partial(seconds, Run("monopoly", 2 * half.games, threads=2)),
            "processes": partial(seconds, half, half),
            "auto": partial(seconds, Run(rich, 200_000)),
            "reference": partial(seconds, Run(f"{rich} --engine reference", 200_000)),
        }
    )
    scaling, fallback = times["processes"] / times["threads"], times["reference"] / times["auto"]
    rows = [
        ["A million Junior games on two threads", f"{times['million']:.3f} s"],
        ["`balance monopoly` on two threads", f"{times['balance']:.1f} s"],
        ["The same with `--keep length`", f"{times['keep']:.1f} s"],
        [
            "The same for two players of `junior-park`, with `--keep total`",
            f"{times['park']:.1f} s",
        ],
        ["A handicap for a child against two `smart` adults", f"{times['family']:.1f} s"],
        ["The best move in [Advice](advice.md), on two threads", f"{times['advice']:.1f} s"],
        ["Speed of two threads, against two processes", f"{scaling:.2f}"],
        ["Speed of `auto` against `reference`, with `salary=200`", f"{fallback:.2f}"],
    ]
    table(["Whole command", "Figure"], rows)


class Thrifty(ts.monopoly.Strategy):
    def property_to_buy(self, decision: ts.monopoly.Decision, options: list[int]) -> int:
        return min(options, key=decision.price)


class Grabby(Thrifty):
    def free_property(self, decision: ts.monopoly.Decision, options: list[int]) -> int:
        return max(options, key=decision.price)


def timed(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def python() -> None:
    def playing(strategy: object) -> Callable[[], float]:
        settings = {"strategy": strategy}
        return partial(timed, lambda: ts.run("monopoly", settings, games=200_000, seed=1))

    with tempfile.TemporaryDirectory() as folder:
        times = best(
            {
                "command": partial(seconds, Run("monopoly", 10**7, threads=2)),
                "run": partial(timed, lambda: ts.run("monopoly", games=10**7, seed=1, threads=2)),
                "csv": partial(seconds, Run(f"monopoly --per-game {folder}/x", 10**6, threads=2)),
                "frame": partial(timed, lambda: ts.per_game("monopoly", threads=2).to_pandas()),
                "reference": partial(seconds, Run("monopoly --engine reference", 200_000)),
                "one": playing([Thrifty(), "nearest", "nearest", "nearest"]),
                "all": playing(Grabby()),
            }
        )
    pairs = {
        "`ts.run`, against the command": ("run", "command"),
        "A million rows into pandas, against the command's CSV": ("frame", "csv"),
        "One player with a choice in Python, against the reference engine": ("one", "reference"),
        "Four players with two choices each, against the same": ("all", "reference"),
    }
    rows = [[name, f"{times[base] / times[ours]:.2f}"] for name, (ours, base) in pairs.items()]
    table(["Python", "Speed"], rows)


def plain_pig() -> int:
    """Pig as one would write it with no library."""
    score = [0, 0]
    while True:
        for seat in 0, 1:
            pot = 0
            while pot < 20 and score[seat] + pot < 100:
                die = random.randint(1, 6)
                if die == 1:
                    break
                pot += die
            else:
                score[seat] += pot
            if score[seat] >= 100:
                return seat


def own_games() -> None:
    pig, games = read_game(str(ROOT / "examples/python/pig_by_rule.py")), 400_000

    def builds_and_trades(number: int) -> list[object]:
        events = ts.play("classic", seed=1, number=number).events
        return [event for event in events if event["event"] in ("built", "traded")]

    calls: dict[str, Callable[[], object]] = {
        "plain": lambda: sum(plain_pig() for _ in range(games // 10)),
        "one": lambda: ts.run(pig, games=games, seed=1, threads=1),
        "two": lambda: ts.run(pig, games=games, seed=1, threads=2),
        "loop": lambda: [builds_and_trades(number) for number in range(100)],
        "events": lambda: ts.events("classic", kinds=["built", "traded"], games=10_000, seed=1),
    }
    times = best({name: partial(timed, call) for name, call in calls.items()})
    ratios = {
        "Pig on one core, against a plain loop on `random.randint`": 10
        * times["plain"]
        / times["one"],
        "Two processes, against one": times["one"] / times["two"],
        "`ts.events` for two kinds, against a loop over `ts.play`": 100
        * times["loop"]
        / times["events"],
    }
    rows = [[name, f"{ratio:.2f}"] for name, ratio in ratios.items()]
    table(["Games and statistics in Python", "Speed"], rows)


def designers() -> None:
    by_rule, pig = (
        read_game(str(ROOT / f"examples/python/{it}.py")) for it in ("pig_by_rule", "pig")
    )
    play, bot = by_rule.function, ts.train(pig, games=5_000, seed=1)
    holds_at_20 = pig.function.__globals__["holds_at_20"]
    sheet = ROOT / "target/cards.csv"
    sheet.write_text("name,cost\n" + "".join(f"Card {it},{it % 9}\n" for it in range(500)))
    usual = {"goal": 100, "hold_at": {1: 20, 2: 20}, "head_start": {1: 0, 2: 0}}

    @ts.game
    def plain(table: ts.GameTable) -> object:
        return play(table, **usual)

    @ts.game
    def tagged(table: ts.GameTable) -> object:
        table.tag(1, faction="orcs", role="king", card="axe")
        table.tag(2, faction="elves", role="spy")
        return play(table, **usual)

    @ts.game
    def with_a_sheet(table: ts.GameTable, cards: object = ts.sheet(sheet)) -> object:
        return play(table, **usual)

    games: dict[str, tuple[ts.OwnGame, dict[str, object]]]
    games = {"plain": (plain, {}), "tags": (tagged, {}), "sheet": (with_a_sheet, {})}
    games |= {"rule": (pig, {"bot": holds_at_20}), "bot": (pig, {"bot": bot})}
    run = partial(ts.run, games=50_000, seed=1, threads=1)
    times = best({name: partial(timed, partial(run, *it)) for name, it in games.items()})
    ratios = {
        "With five tags a game, against none": times["plain"] / times["tags"],
        "With a sheet of 500 cards, against none": times["plain"] / times["sheet"],
        "A trained bot, against a bot that is a function": times["rule"] / times["bot"],
        "The same, against a rule written into the game": times["plain"] / times["bot"],
    }
    table(["Pig in Python", "Speed"], [[name, f"{it:.2f}"] for name, it in ratios.items()])


def memory() -> None:
    per_game = f"monopoly --per-game {os.devnull}"
    events = f"monopoly --events {os.devnull}"
    pig, from_pip = (
        str(ROOT / "examples/python/pig_by_rule.py"),
        Path(sys.executable).with_name("simulate"),
    )
    runs = {
        "Junior, 10^6 games": Run("monopoly", 10**6, threads=2),
        "Junior, 10^8 games": Run("monopoly", 10**8, threads=2),
        "`--per-game`, 10^6 rows": Run(per_game, 10**6, threads=2),
        "`--per-game`, 10^7 rows": Run(per_game, 10**7, threads=2),
        "`--per-turn`, 10^6 games": Run(f"monopoly --per-turn {os.devnull}", 10**6, threads=2),
        "`--timeline`, 10^5 games": Run("monopoly --timeline", 10**5, threads=2),
        "`--timeline`, 10^7 games": Run("monopoly --timeline", 10**7, threads=2),
        "`--events`, 10^4 games": Run(events, 10**4, threads=2),
        "`--events`, 10^5 games": Run(events, 10**5, threads=2),
        "Classic, 10^6 games": Run("classic", 10**6, threads=2),
        "Pig in one process, 10^5 games": Run(pig, 10**5, program=from_pip),
        "Pig in one process, 10^6 games": Run(pig, 10**6, program=from_pip),
    }
    rows = [[name, f"{peak_megabytes(run):.0f} MB"] for name, run in runs.items()]
    table(["Two threads", "Peak memory"], rows)


if __name__ == "__main__":
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    of_the_command = one_core, grid, classic_players, timelines, whole_commands
    for section in *of_the_command, python, own_games, designers, memory:
        if section.__name__ in sys.argv or len(sys.argv) == 1:
            section()
