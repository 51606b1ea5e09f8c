"""Long calls run on a thread of their own, so that this one hears Ctrl-C and draws the bar."""

import ctypes
import sys
import warnings
from collections.abc import Callable
from concurrent import futures
from typing import Any, TypeVar

from . import _core

T = TypeVar("T")

TICK_SECONDS = 0.1
TICKS_BEFORE_A_BAR = 5


def wait_for(work: Callable[[], T], job: _core.Job | None = None, bar: bool | None = False) -> T:
    """With `bar=None`, a bar is shown in a terminal or a notebook."""
    if bar is None:
        bar = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
    pool = futures.ThreadPoolExecutor(1, thread_name_prefix="tabletop_sim")
    shown, ticks = None, 0
    try:
        future = pool.submit(work)
        while futures.wait([future], TICK_SECONDS).not_done:
            ticks += 1
            if job and bar and ticks >= TICKS_BEFORE_A_BAR:
                played, expected = job.progress()
                shown = _new_bar(played) if shown is None else shown
                shown.total = expected
                shown.update(played - shown.n)
    except BaseException:
        for thread in job.cancel() if job else []:
            _interrupt(thread)
        raise
    finally:
        pool.shutdown(wait=False)
        if shown is not None:
            shown.close()
    return future.result()


def _new_bar(played: int) -> Any:
    with warnings.catch_warnings(action="ignore"):  # Without ipywidgets, the bar is text.
        from tqdm.auto import tqdm

    # With a delay, the bar is first drawn once it is complete. Otherwise it is drawn half made, and
    # a Ctrl-C at that moment ends in a traceback from tqdm.
    return tqdm(initial=played, unit=" games", unit_scale=True, leave=False, miniters=0, delay=0.01)


def _interrupt(thread: int) -> None:
    """A strategy that is stuck in a loop would otherwise run on, and keep Python from ending."""
    exception = ctypes.py_object(KeyboardInterrupt)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), exception)
