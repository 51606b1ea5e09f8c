#!/usr/bin/env python3
"""Print the tables of docs/benchmarks.md, measured on this machine (Linux).

It builds the release binary and takes a few minutes. Run nothing else meanwhile.
"""

import csv
import io
import os
import re
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BINARY = ROOT / "target/release/simulate"
ROUNDS = 5
INSTRUCTION_SETS = ["avx512", "avx2", "sse4.2", "neon", "baseline"]


@dataclass(frozen=True)
class Run:
    line: str
    games: int
    threads: int = 1
    simd: str | None = None

    def start(self, out: str = os.devnull) -> subprocess.Popen[str]:
        flags = f"--games {self.games} --threads {self.threads} --seed 1 --quiet --out {out}"
        env = {**os.environ, "SIMULATE_SIMD": self.simd} if self.simd else None
        words = [str(BINARY), *self.line.split(), *flags.split()]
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


def rolls_per_game(run: Run) -> float:
    rows = csv.DictReader(io.StringIO(finish(run.start(out="-"))))
    return next(float(row["estimate"]) for row in rows if row["metric"] == "rolls_per_game")


def table(header: list[str], rows: list[list[str]]) -> None:
    for cells in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(cells) + " |")
    print()


def one_core() -> None:
    runs = {"Junior, reference engine": Run("monopoly --engine reference", 1_000_000)}
    for simd in filter(has, INSTRUCTION_SETS):
        games = 1_000_000 if simd == "baseline" else 10_000_000
        runs[f"Junior, lanes ({simd})"] = Run("monopoly --engine lanes", games, simd=simd)
    runs["Junior, all `smart`"] = Run("monopoly --strategy smart", 50_000)
    runs["Higher Card"] = Run("higher-card", 10_000_000)
    runs["Classic"] = Run("classic", 100_000)
    times = best({name: partial(seconds, run) for name, run in runs.items()})
    rates = {name: run.games / times[name] for name, run in runs.items()}
    reference = rates["Junior, reference engine"]
    rows = [[name, f"{round(r, -3):,.0f}", f"{r / reference:.2f}"] for name, r in rates.items()]
    table(["One core", "Games a second", "Against the first row"], rows)
    rolls = rates["Classic"] * rolls_per_game(runs["Classic"])
    print(f"Classic makes {rolls / 1e6:.1f} million rolls a second.\n")


def whole_commands() -> None:
    half, rich = Run("monopoly", 10_000_000), "monopoly --set salary=100 --max-turns 500"
    times = best(
        {
            "million": partial(seconds, Run("monopoly", 1_000_000, threads=2)),
            "balance": partial(seconds, Run("balance monopoly", 1_000_000, threads=2)),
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
        ["Speed of two threads, against two processes", f"{scaling:.2f}"],
        ["Speed of `auto` against `reference`, with `salary=100`", f"{fallback:.2f}"],
    ]
    table(["Whole command", "Figure"], rows)


def memory() -> None:
    per_game = f"monopoly --per-game {os.devnull}"
    runs = {
        "Junior, 10^6 games": Run("monopoly", 10**6, threads=2),
        "Junior, 10^8 games": Run("monopoly", 10**8, threads=2),
        "`--per-game`, 10^6 rows": Run(per_game, 10**6, threads=2),
        "`--per-game`, 10^7 rows": Run(per_game, 10**7, threads=2),
        "Classic, 10^6 games": Run("classic", 10**6, threads=2),
    }
    rows = [[name, f"{peak_megabytes(run):.0f} MB"] for name, run in runs.items()]
    table(["Two threads", "Peak memory"], rows)


if __name__ == "__main__":
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    one_core()
    whole_commands()
    memory()
