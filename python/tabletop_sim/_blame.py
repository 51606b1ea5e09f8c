"""Saying which game failed or is stuck, and how to replay it."""

import ctypes
import json
import sys
import traceback
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType

from . import _core


def replay_note(table: _core.GameTable, name: str, file: str | None) -> str:
    """Names the game at a table. `file` is the one that the command read the game from."""
    if table._is_practice():
        return "a game that the bots played to learn. The same seed brings it back."
    seed, number, changed = table._game()
    changes = json.loads(changed)
    if file:
        request = {"question": "play", "settings": changes, "seed": seed, "game": number}
        replay = _core.command_line(file, json.dumps(request))
    else:
        settings = f", {changes}" if changes else ""
        replay = f"ts.play({name}{settings}, seed={seed}, number={number})"
    return f"game {number} of seed {seed}. To replay it: {replay}"


def _is_ours(file: str) -> bool:
    return Path(file).parent == Path(__file__).parent or file.startswith("<frozen")


def explained(error: BaseException) -> str:
    """An exception as Python would print it, without the lines that are this package's."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [it for it in report.stack if not _is_ours(it.filename)]
    return "".join(report.format()).rstrip()


@dataclass(frozen=True)
class GameInPlay:
    game: str
    line: str = field(compare=False)

    def __str__(self) -> str:
        return f"A game was still at {self.line}. This was in {self.game}"


def games_in_play() -> dict[int, GameInPlay]:
    """For each thread of this process that is inside a game: its line, and which game it is."""
    notes = {thread: _game_of(frame) for thread, frame in sys._current_frames().items()}
    return {thread: note for thread, note in notes.items() if note}


def _game_of(innermost: FrameType) -> GameInPlay | None:
    for frame, _ in traceback.walk_stack(innermost):
        if frame.f_code.co_qualname == "Scenario.__call__" and _is_ours(frame.f_code.co_filename):
            try:
                game = frame.f_locals["self"].replay_note(frame.f_locals["table"])
            except RuntimeError:
                # The table is busy, as it is while a bot decides.
                game = "the middle of a call to the table."
            line = f"{innermost.f_code.co_filename}, line {innermost.f_lineno}"
            return GameInPlay(game, line)
    return None


def raise_in(thread: int) -> None:
    """Code that is stuck in a loop would otherwise run on, and keep Python from ending."""
    exception = ctypes.py_object(KeyboardInterrupt)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), exception)
