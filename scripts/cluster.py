#!/usr/bin/env python3
"""Spread the shards of a run, comparison or sweep over a Dask cluster, and merge them.

The results are those of the same command on one machine, byte for byte:

    scripts/cluster.py -- sweep classic --vary players=2..6 --seed 1 --out grid.csv
"""

from __future__ import annotations

import argparse
import json
import logging
import os
import re
import secrets
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from distributed import Client, Future, Worker, as_completed, get_worker

NOT_FOR_SHARDS = [
    "--per-game",
    "--per-turn",
    "--events",
    "--precision",
    "--resume",
    "--shard",
    "--exact",
    "--help",
    "-h",
]
POLL_SECONDS = 0.1


class Refused(Exception):
    """The command is wrong, so trying again cannot help."""


@dataclass(frozen=True)
class Job:
    binary: str
    words: list[str]
    rules_files: dict[str, bytes]
    shards: int


def play_shard(job: Job, number: int) -> bytes | Refused:
    """Runs on a worker. Dask retries what is raised, so a refusal is returned."""
    with tempfile.TemporaryDirectory() as folder:
        for name, contents in job.rules_files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(contents)
        part = Path(folder, "part.tallies")
        shard = ["--shard", f"{number}/{job.shards}", "--save", str(part), "--quiet"]
        command = [job.binary, *job.words, *shard]
        with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
            message = wait_unless_cancelled(process).strip().removeprefix("error: ")
        if process.returncode == 2:
            return Refused(message)
        if process.returncode != 0:
            raise RuntimeError(f"part {number} ended with status {process.returncode}: {message}")
        return part.read_bytes()


def wait_unless_cancelled(process: subprocess.Popen[str]) -> str:
    """Gives its standard error. Dask cannot end a task that has begun, so the task must look."""
    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    while True:
        try:
            return process.communicate(timeout=POLL_SECONDS)[1]
        except subprocess.TimeoutExpired:
            if task.state == "cancelled":
                process.kill()


def cancel(client: Client, futures: list[Future[bytes | Refused]]) -> None:
    """Returns once no shard is in play, so that none outlives its worker."""
    keys = {future.key for future in futures}

    def is_playing(dask_worker: Worker) -> bool:
        return any(task.key in keys for task in dask_worker.state.executing)

    client.cancel(futures)
    while any(client.run(is_playing).values()):
        time.sleep(POLL_SECONDS)


def games_in(words: list[str]) -> float:
    """Roughly, since it only caps the number of shards. `simulate` refuses what is wrong."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--games", default="1e6")
    typed = re.sub(r"[,_' ]", "", parser.parse_known_args(words)[0].games.lower())
    try:
        return max(1, float(typed.replace("k", "e3")))
    except ValueError:
        return 1e6


def split_command(words: list[str]) -> tuple[list[str], list[str]]:
    """The words for each shard, with a seed and a thread count, and those for `merge`."""
    for flag in NOT_FOR_SHARDS:
        if any(word.partition("=")[0] == flag for word in words):
            raise Refused(f"{flag} cannot be spread over a cluster; use it with simulate itself")
    parser = argparse.ArgumentParser(prog="simulate", add_help=False, allow_abbrev=False)
    for flag in ["--out", "--report", "--save", "--write", "--seed", "--threads"]:
        parser.add_argument(flag)
    parser.add_argument("--quiet", "-q", action="store_true")
    parser.add_argument("--bom", action="store_true")
    given, rest = parser.parse_known_args(words)
    outputs = {f"--{it}": getattr(given, it) for it in ["out", "report", "save", "write"]}
    for flag, path in outputs.items():
        if path and not os.access(Path(path).parent, os.W_OK):
            raise Refused(f"{flag} {path}: its folder is missing or read-only")
    to_merge = [f"{flag}={path}" for flag, path in outputs.items() if path]
    seed = given.seed or secrets.randbelow(10**15)
    to_play = [*rest, f"--seed={seed}", f"--threads={given.threads or 1}"]
    return to_play, to_merge + ["--quiet"] * given.quiet + ["--bom"] * given.bom


def rules_files(binary: str, words: list[str]) -> list[str]:
    """Plays one game here, so that `simulate` itself says which files the command reads."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--games")
    parser.add_argument("--budget")
    with tempfile.TemporaryDirectory() as folder:
        trial = [*parser.parse_known_args(words)[1], "--games=1", "--quiet", f"--out={folder}/"]
        trial += ["--budget=1"] * (words[0] in ("balance", "tune"))
        done = subprocess.run([binary, *trial], stderr=subprocess.PIPE, text=True)
        if done.returncode != 0:
            raise Refused(done.stderr.strip().removeprefix("error: "))
        names: list[str] = json.loads(Path(folder, "meta.json").read_bytes())["rules_files"]
    return [os.path.normpath(name) for name in names]


def spare(inputs: list[str], to_merge: list[str]) -> None:
    for flag, _, path in (word.partition("=") for word in to_merge):
        if Path(path).is_file() and any(Path(path).samefile(name) for name in inputs):
            raise Refused(f"{flag} {path}: this command reads its rules from that file")


def to_send(names: list[str]) -> dict[str, bytes]:
    """Workers may not share this disk. A full path is taken to be one that they have too."""
    files = [name for name in names if not Path(name).is_absolute()]
    for name in files:
        if ".." in Path(name).parts:
            raise Refused(f"{name}: give a path below this folder, or a full path")
    return {name: Path(name).read_bytes() for name in files}


def play_all(client: Client, job: Job, retries: int, folder: Path) -> None:
    """Writes each part to a file as it arrives. One that fails does not stop the others."""
    numbers = {
        client.submit(play_shard, job, number, retries=retries): number
        for number in range(1, job.shards + 1)
    }
    try:
        for arrived, part in enumerate(as_completed(numbers), start=1):
            if part.status == "error":
                continue
            tallies = part.result()
            if isinstance(tallies, Refused):
                raise tallies
            (folder / f"{numbers[part]}.tallies").write_bytes(tallies)
            if sys.stderr.isatty():
                print(f"{arrived} of {job.shards} parts", end="\r", file=sys.stderr)
        for part in numbers:
            part.result()
    finally:
        cancel(client, list(numbers))


def keep(folder: Path, job: Job) -> None:
    """Saves the parts that have arrived, and says how to finish the run."""
    missing = [n for n in range(1, job.shards + 1) if not (folder / f"{n}.tallies").exists()]
    if len(missing) == job.shards:
        return
    kept = tempfile.mkdtemp(prefix="simulate-parts-")
    shutil.copytree(folder, kept, dirs_exist_ok=True)
    print(f"The finished parts are kept in {kept}, for `simulate merge`.", file=sys.stderr)
    if missing:
        shard = ["--shard", f"K/{job.shards}", "--save", str(Path(kept, "K.tallies"))]
        command = shlex.join([job.binary, *job.words, *shard])
        print(f"For each K of {', '.join(map(str, missing))}, run: {command}", file=sys.stderr)


def connect(scheduler: str | None, workers: int | None) -> Client:
    if scheduler:
        return Client(scheduler)
    return Client(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        silence_logs=logging.ERROR,
    )


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    cluster = parser.add_mutually_exclusive_group()
    cluster.add_argument("--scheduler", metavar="ADDRESS", help="default: a local cluster")
    cluster.add_argument("--workers", type=positive, help="local workers; default: one a core")
    parser.add_argument("--shards", type=positive, help="default: four for each worker thread")
    parser.add_argument("--retries", type=int, default=3, help="for each shard; default: 3")
    parser.add_argument("--binary", default="simulate", help="its name or path, on every machine")
    parser.add_argument("command", nargs="+", help="after --, what would follow `simulate`")
    return parser.parse_args()


def run(options: argparse.Namespace) -> int:
    if not shutil.which(options.binary):
        raise Refused(f"cannot find {options.binary}; install it, or give its path with --binary")
    binary = os.path.abspath(options.binary) if os.sep in options.binary else options.binary
    words, to_merge = split_command(options.command)
    inputs = rules_files(binary, words)
    spare(inputs, to_merge)
    files = to_send(inputs)
    with (
        tempfile.TemporaryDirectory() as name,
        connect(options.scheduler, options.workers) as client,
    ):
        client.wait_for_workers(1)
        shards = options.shards or 4 * sum(client.nthreads().values())
        job = Job(binary, words, files, int(min(shards, games_in(words))))
        folder, status = Path(name), None
        try:
            play_all(client, job, options.retries, folder)
            status = subprocess.run([binary, "merge", *folder.iterdir(), *to_merge]).returncode
            return status
        finally:
            if status != 0:
                keep(folder, job)


def main() -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return run(read_options())
    except KeyboardInterrupt:
        return 130
    except Exception as error:  # Dask raises many kinds, and each should be one plain line.
        print(f"error: {error}", file=sys.stderr)
        return 2 if isinstance(error, Refused) else 1


if __name__ == "__main__":
    sys.exit(main())
