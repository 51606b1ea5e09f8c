"""Long calls run on a thread of their own, so that this one hears Ctrl-C and draws the bar."""

import sys
import threading
import warnings
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from . import _core
from ._blame import games_in_play, raise_in

T = TypeVar("T")

TICK_SECONDS = 0.1
TICKS_BEFORE_A_BAR = 5


def wait_for(work: Callable[[], T], job: _core.Job | None = None, bar: bool | None = False) -> T:
    """With `bar=None`, a bar is shown in a terminal or a notebook."""
    if bar is None:
        bar = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
    # Waiting on a future takes its lock, and a Ctrl-C just then would block the worker for ever.
    done = SimpleQueue[Future[T]]()
    shown, ticks = None, 0
    try:
        threading.Thread(target=lambda: done.put(_attempt(work)), name="tabletop_sim").start()
        while (future := _next(done)) is None:
            ticks += 1
            if job and bar and ticks >= TICKS_BEFORE_A_BAR:
                played, expected, task = job.progress()
                shown = _new_bar(played) if shown is None else shown
                shown.total, shown.desc = expected, task
                shown.update(played - shown.n)
    except BaseException:
        # A thread that is inside a game is left to `Processes`, which says where it is stuck.
        for thread in set(job.cancel() if job else []) - games_in_play().keys():
            raise_in(thread)
        raise
    finally:
        if shown is not None:
            shown.close()
    return future.result()


def _attempt(work: Callable[[], T]) -> Future[T]:
    future = Future[T]()
    try:
        future.set_result(work())
    except BaseException as error:
        future.set_exception(error)
    return future


def _next(queue: SimpleQueue[T]) -> T | None:
    try:
        return queue.get(timeout=TICK_SECONDS)
    except Empty:
        return None


def _new_bar(played: int) -> Any:
    with warnings.catch_warnings(action="ignore"):  # Without ipywidgets, the bar is text.
        from tqdm.auto import tqdm

    # A Ctrl-C in a drawing leaves tqdm's lock taken, so its monitor thread would never end.
    bar = type("Bar", (tqdm,), {"monitor_interval": 0})
    # With a delay, the bar is first drawn once it is complete. Otherwise it is drawn half made, and
    # a Ctrl-C at that moment ends in a traceback from tqdm.
    return bar(initial=played, unit=" games", unit_scale=True, leave=False, miniters=0, delay=0.01)
