"""The files that a user's code reads. Python tells an audit hook of each one that is opened."""

import os
import sys
import threading
from types import FrameType
from typing import Any

from ._reach import is_installed

# How this package's own outputs begin. To have read one back does not make it part of a game.
OUTPUTS = (b"game,scenario,seed,games,", b"simulate-tallies", b"<!DOCTYPE html>")
SYSTEM = ("/dev/", "/etc/", "/proc/", "/sys/", "/usr/")

#: The files that were read by the top level of each module.
by_module: dict[str, set[str]] = {}
#: Those that were read during play, by the id of the thread that is playing.
by_thread: dict[int, set[str]] = {}


def _hook(event: str, arguments: tuple[Any, ...]) -> None:
    if (
        event != "open"
        and event != "sqlite3.connect"
        or not isinstance(arguments[0], str | os.PathLike)
    ):
        return
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_TRUNC | os.O_APPEND):
        return
    file = os.path.abspath(os.fsdecode(arguments[0]))
    if file.endswith((".py", ".pyc")) or is_installed(file):
        return
    if (playing := by_thread.get(threading.get_ident())) is not None:
        playing.add(file)
        return
    frame: FrameType | None = sys._getframe().f_back
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    if frame:
        by_module.setdefault(frame.f_globals.get("__name__", ""), set()).add(file)


def is_data(file: str) -> bool:
    if not os.path.isfile(file) or file.startswith(SYSTEM) and not file.startswith(os.getcwd()):
        return False
    with open(file, "rb") as opened:
        return not opened.read(40).removeprefix(b"\xef\xbb\xbf").startswith(OUTPUTS)


sys.addaudithook(_hook)
