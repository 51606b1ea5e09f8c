"""The `simulate` command. It takes a Python file, such as pig.py, wherever it takes a game."""

import os
import signal
import sys

from . import _core
from ._blame import explained
from ._game_files import read_game
from ._prepared_game import PreparedGame
from ._processes import Processes
from ._user_code import UserCode


def game_file(words: list[str]) -> str | None:
    """The Python file among the words, unless it is the value of a flag that names a file."""
    flags_of_files = ("--out", "--report", "--save", "--resume", "--rules", "--write", "--events")
    for before, word in zip(["", *words], words, strict=False):
        is_a_value = before.startswith((*flags_of_files, "--per-")) and "=" not in before
        if word.endswith(".py") and "=" not in word and not is_a_value:
            return word
    return None


def main() -> int:
    # The command answers Ctrl-C itself, by writing what it has.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    words = sys.argv[1:]
    if (file := game_file(words)) is None:
        return _core.command(words, None, None)
    if os.name == "posix" and "PYTHONHASHSEED" not in os.environ:
        # Sets then have the same order here as in the workers, and in every run.
        os.execve(sys.executable, sys.orig_argv, os.environ | {"PYTHONHASHSEED": "0"})
    # What a game prints must not get into a table.
    sys.stdout = sys.stderr
    try:
        code = UserCode(PreparedGame(read_game(file), file), [], None)
        with Processes(code) as processes:
            return _core.command(words, code, processes)
    except Exception as error:
        print(f"error: {explained(error).removeprefix('ValueError: ')}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
