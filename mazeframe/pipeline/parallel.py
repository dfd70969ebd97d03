"""Spreading work over the cores, with the results in order.

Workers only compute. The parent writes every file, so a worker can be stopped at any moment.
"""

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar

from mazeframe.errors import MazeframeError
from mazeframe.registry.options import CoreOption
from mazeframe.remarks import MazeframeWarning, collecting_remarks, repeat

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
R = TypeVar("R")

Jobs: TypeAlias = Annotated[
    int | None, CoreOption("Processes to use [default: one to a core].", min=1)
]

START_METHOD = "fork" if sys.platform == "linux" else "spawn"
MOST_WORKERS = 61
"""Windows cannot wait for more."""

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

_work: Callable[[Any], Any]
"""In a worker, the function to apply. It is sent once, and not with every item."""


def in_parallel(work: Callable[[T], R], items: Sequence[T], jobs: int | None) -> Iterator[R]:
    """`work(item)` for each item, in `jobs` processes or one to a core.

    The first item is done here, so that a bad request fails at once and forked workers inherit
    whatever it loaded or compiled.
    """
    worker_count = min(jobs or _core_count(), len(items) - 1, MOST_WORKERS)
    if worker_count < 2 or not _can_reach_workers(work):
        yield from map(work, items)
    else:
        yield work(items[0])
        yield from _in_workers(work, items[1:], worker_count)


def _in_workers(work: Callable[[T], R], items: Sequence[T], worker_count: int) -> Iterator[R]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    context = multiprocessing.get_context(START_METHOD)
    pool = ProcessPoolExecutor(worker_count, context, _start_worker, (work,))
    pending: deque[Future[tuple[R, list[MazeframeWarning]]]] = deque()

    def next_result() -> R:
        result, remarks = pending.popleft().result()
        for remark in remarks:
            repeat(remark)
        return result

    try:
        for item in items:
            with _main_script_hidden():
                pending.append(pool.submit(_do_work, item))
            if len(pending) > 4 * worker_count:  # Results wait in memory, so keep them few.
                yield next_result()
        while pending:
            yield next_result()
    except BrokenExecutor as error:
        raise MazeframeError("a worker process died", advice=["try `jobs=1`"]) from error
    finally:
        pool.shutdown(wait=not pending, cancel_futures=True)


def _core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _main_script_hidden() -> Iterator[None]:
    """A spawned worker first runs the user's script again, unless it finds none."""
    main = sys.modules["__main__"]
    if START_METHOD == "spawn":
        sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _can_reach_workers(work: Callable[[Any], Any]) -> bool:
    """A spawned worker cannot be sent a lambda, or a function from the user's script."""
    if START_METHOD == "fork":
        return True
    try:
        with _main_script_hidden():
            pickle.dumps(work)
    except (pickle.PicklingError, AttributeError):
        return False
    return True


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    sys.stdout = sys.stderr  # A plugin's print must not land in a piped maze.
    for number in (signal.SIGINT, *STOP_SIGNALS):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)  # End at once, without a traceback.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    import multiprocessing

    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _do_work(item: Any) -> tuple[Any, list[MazeframeWarning]]:
    with collecting_remarks() as remarks:
        return _work(item), remarks
