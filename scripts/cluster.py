#!/usr/bin/env python3
"""Spread the shards of a run, comparison or sweep over a Dask cluster, and merge them.

The results are those of the same command on one machine, byte for byte:

    scripts/cluster.py -- sweep classic --vary players=2..6 --seed 1 --out grid.csv
"""

import argparse
import logging
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from distributed import Client, as_completed

NOT_FOR_SHARDS = ["--per-game", "--precision", "--resume", "--shard", "--exact", "--help", "-h"]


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
        done = subprocess.run(
            [job.binary, *job.words, *shard], cwd=folder, capture_output=True, text=True
        )
        message = done.stderr.strip().removeprefix("error: ")
        if done.returncode == 2:
            return Refused(message)
        if done.returncode != 0:
            raise RuntimeError(f"part {number} ended with status {done.returncode}: {message}")
        return part.read_bytes()


def split_command(words: list[str], inputs: list[str]) -> tuple[list[str], list[str]]:
    """The words for each shard, with a seed and a thread count, and those for `merge`."""
    for flag in NOT_FOR_SHARDS:
        if any(word.partition("=")[0] == flag for word in words):
            raise Refused(f"{flag} cannot be spread over a cluster; use it with simulate itself")
    parser = argparse.ArgumentParser(prog="simulate", add_help=False, allow_abbrev=False)
    for flag in ["--out", "--report", "--save", "--seed", "--threads"]:
        parser.add_argument(flag)
    parser.add_argument("--quiet", action="store_true")
    given, rest = parser.parse_known_args(words)
    outputs = {"--out": given.out, "--report": given.report, "--save": given.save}
    for flag, path in outputs.items():
        if path and not os.access(Path(path).parent, os.W_OK):
            raise Refused(f"{flag} {path}: its folder is missing or read-only")
        if path and any(Path(path).resolve() == Path(name).resolve() for name in inputs):
            raise Refused(f"{flag} {path}: this command reads its rules from that file")
    to_merge = [f"{flag}={path}" for flag, path in outputs.items() if path]
    seed = given.seed or secrets.randbelow(10**15)
    to_play = [*rest, f"--seed={seed}", f"--threads={given.threads or 1}"]
    return to_play, to_merge + ["--quiet"] * given.quiet


def rules_files(words: list[str]) -> list[str]:
    names = [word for flag, word in pairwise(words) if flag == "--rules"]
    for word in words:
        for value in re.findall(r"rules=(.*?)(?= [\w.]+=|$)", word):
            names += [value, *value.split(",")]
    return [name for name in names if Path(name).is_file()]


def to_send(names: list[str]) -> dict[str, bytes]:
    """Workers may not share this disk. A full path is taken to be one that they have too."""
    files = [name for name in names if not Path(name).is_absolute()]
    for name in files:
        if ".." in Path(name).parts:
            raise Refused(f"{name}: give a path below this folder, or a full path")
    return {name: Path(name).read_bytes() for name in files}


def play_all(client: Client, job: Job, retries: int, folder: Path) -> list[str]:
    """Writes each part to a file as it arrives, and returns the files."""
    numbers = range(1, job.shards + 1)
    parts = as_completed([client.submit(play_shard, job, n, retries=retries) for n in numbers])
    files = [folder / f"{number}.tallies" for number in numbers]
    for arrived, (file, part) in enumerate(zip(files, parts, strict=True), start=1):
        tallies = part.result()
        if isinstance(tallies, Refused):
            raise tallies
        file.write_bytes(tallies)
        if sys.stderr.isatty():
            print(f"{arrived} of {job.shards} parts", end="\r", file=sys.stderr)
    return [str(file) for file in files]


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
    inputs = rules_files(options.command)
    words, to_merge = split_command(options.command, inputs)
    files = to_send(inputs)
    with tempfile.TemporaryDirectory() as folder:
        with connect(options.scheduler, options.workers) as client:
            client.wait_for_workers(1)
            shards = options.shards or 4 * sum(client.nthreads().values())
            job = Job(binary, words, files, shards)
            parts = play_all(client, job, options.retries, Path(folder))
        status = subprocess.run([binary, "merge", *parts, *to_merge]).returncode
        if status != 0:
            kept = tempfile.mkdtemp(prefix="simulate-parts-")
            shutil.copytree(folder, kept, dirs_exist_ok=True)
            print(f"The parts are kept in {kept}, for `simulate merge`.", file=sys.stderr)
        return status


def main() -> int:
    try:
        return run(read_options())
    except KeyboardInterrupt:
        return 130
    except Exception as error:  # Dask raises many kinds, and each should be one plain line.
        print(f"error: {error}", file=sys.stderr)
        return 2 if isinstance(error, Refused) else 1


if __name__ == "__main__":
    sys.exit(main())
