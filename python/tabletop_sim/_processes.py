"""Worker processes, since Python runs only one thread at a time.

Each thread of the Rust half hands its slices to a worker of its own. Workers are new interpreters
on every system, and get the user's code from cloudpickle, so a function in a notebook works too. A
worker ends as soon as its pipe closes, and so cannot outlive its caller, however that ends.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import cached_property, partial
from typing import Self, TypeAlias

from ._blame import GameInPlay, games_in_play, raise_in
from ._shipping import pickled
from ._user_code import Dependency, UserCode

Worker: TypeAlias = subprocess.Popen[bytes]

# Code that has sets must play alike under these seeds of Python's hashes too, which order its sets.
OTHER_HASH_SEEDS = range(1, 6)
# After Ctrl-C, a game that is still in play after this many seconds is taken to be stuck.
PATIENCE = 0.2
# The command goes on to write what it has, and must not lose that to a slice that was only slow.
PATIENCE_OF_THE_COMMAND = 3.0

_in_use: list["Processes"] = []


class Processes:
    """The workers of one call. They start when they are first needed."""

    def __init__(self, code: UserCode) -> None:
        self._code = code
        self._all: list[Worker] = []
        self._idle: list[Worker] = []
        #: For each worker that is playing, what it was sent.
        self._busy: dict[Worker, bytes] = {}
        self._given_up: set[Worker] = set()
        self._of_other_hashes: list[Worker] | None = None
        self._told: set[str] = set()
        self._tell: Callable[[str], object] = print
        self._lock = threading.Lock()
        self._is_closed = False

    def __enter__(self) -> Self:
        _in_use.append(self)
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        _in_use.remove(self)
        try:
            if isinstance(error, KeyboardInterrupt):
                self.interrupt(error.add_note)
        finally:
            with self._lock:
                self._is_closed = True
            for worker in self._all:
                worker.kill()
                with contextlib.suppress(BrokenPipeError):
                    worker.__exit__(None, None, None)

    @cached_property
    def _pickled(self) -> bytes:
        return pickled(self._code, self._code.reach)

    def dependencies(self) -> list[Dependency]:
        return self._code.dependencies()

    def play(self, slice_: bytes) -> bytes:
        """A worker may be killed for want of memory, say, so a new one gets a second try."""
        for tries_left in (1, 0):
            with self._lock:
                worker = self._idle.pop() if self._idle and tries_left else self._start(hash_seed=0)
            try:
                reply = self._ask(worker, slice_)
            except ChildProcessError:
                if tries_left:
                    continue
                break
            self._idle.append(worker)
            return reply
        problem = f"a worker process ended in the middle of a game, with the status {worker.wait()}"
        raise RuntimeError(problem)

    def witnesses(self, slice_: bytes, is_relayed: bool) -> list[bytes]:
        """The replies of every worker, and of some in which sets have other orders."""
        if self._of_other_hashes is None:
            self._of_other_hashes = []
            # Code that cannot be sent may still be played in this process.
            with contextlib.suppress(ValueError), self._lock:
                seeds = OTHER_HASH_SEEDS if self._code.reach.has_sets else ()
                self._of_other_hashes = [self._start(seed) for seed in seeds]
        replies = [self.play(slice_)] if is_relayed and not self._idle else []
        for worker in [*([] if replies else self._idle), *self._of_other_hashes]:
            with contextlib.suppress(ChildProcessError):
                replies.append(self._ask(worker, slice_))
        return replies

    def interrupt(self, tell: Callable[[str], object], patience: float = PATIENCE) -> None:
        """Tells where any games are stuck, here and in the workers, and then ends them."""
        self._tell = tell
        # A search that is stopped begins new games to confirm its best, and those are not stuck.
        games, slices = games_in_play(), dict(self._busy)

        def stuck_here() -> dict[int, GameInPlay]:
            return {it: game for it, game in games_in_play().items() if game == games.get(it)}

        def stuck_workers() -> list[Worker]:
            return [it for it, slice_ in slices.items() if self._busy.get(it) is slice_]

        _wait_while(lambda: bool(stuck_workers() or stuck_here()), patience)
        for thread, game in stuck_here().items():
            self._note(str(game))
            raise_in(thread)
        for worker in stuck_workers():
            self._given_up.add(worker)
            with contextlib.suppress(OSError, ValueError):
                _send(worker, b"")
        _wait_while(lambda: bool(stuck_workers()), 5 * PATIENCE)
        # One that is inside a long call to C cannot answer.
        for worker in stuck_workers():
            self._note("A worker did not answer, as when a game is in a long call to C.")
            worker.kill()

    def _note(self, stuck: str) -> None:
        if stuck not in self._told:
            self._told.add(stuck)
            self._tell(stuck)

    def _ask(self, worker: Worker, slice_: bytes) -> bytes:
        assert worker.stdout
        self._busy[worker] = slice_
        try:
            _send(worker, slice_)
            reply: tuple[bytes, set[str]] | list[str] = pickle.load(worker.stdout)
            if isinstance(reply, list):
                for stuck in reply:
                    self._note(stuck)
                raise KeyboardInterrupt
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            raise KeyboardInterrupt if worker in self._given_up else ChildProcessError from None
        finally:
            del self._busy[worker]
        self._code.files |= reply[1]
        return reply[0]

    def _start(self, hash_seed: int) -> Worker:
        if self._is_closed:
            raise KeyboardInterrupt
        code, path = self._pickled, os.pathsep.join(map(os.path.abspath, sys.path))
        # Ctrl-C is the caller's.
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "tabletop_sim._worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": path, "PYTHONHASHSEED": str(hash_seed)},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._all.append(worker)
        with contextlib.suppress(OSError):
            _send(worker, code)
        return worker


def _send(worker: Worker, message: bytes) -> None:
    assert worker.stdin
    worker.stdin.write(len(message).to_bytes(8, "little") + message)
    worker.stdin.flush()


def _wait_while(is_busy: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while is_busy() and time.monotonic() < deadline:
        time.sleep(0.01)


def interrupt_all() -> None:
    """The command calls this after Ctrl-C."""
    for processes in list(_in_use):
        processes.interrupt(partial(print, file=sys.stderr, flush=True), PATIENCE_OF_THE_COMMAND)
