"""Spreading work over the cores, with the results in order."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from mazeframe.errors import MazeframeError
from mazeframe.registry.options import whole

T = TypeVar("T")
R = TypeVar("R")

_work: list[Callable[[Any], Any]] = []


def in_parallel(work: Callable[[T], R], items: Sequence[T], jobs: int | None) -> Iterator[R]:
    """`work(item)` for each item, in `jobs` processes or one to a core.

    The first item is done here, so that a bad request fails at once and the workers inherit
    whatever it loaded or compiled.
    """
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    workers = min(cores if jobs is None else whole("jobs", jobs), len(items) - 1, 61)
    if workers < 2:
        yield from map(work, items)
        return
    yield work(items[0])

    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, _start_worker, (work,))
    pending: deque[Future[R]] = deque()
    try:
        for item in items[1:]:
            pending.append(pool.submit(_do, item))
            if len(pending) > 4 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor as error:
        raise MazeframeError("a worker process died; try --jobs 1") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[Any], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback.
    _work.append(work)


def _do(item: Any) -> Any:
    return _work[-1](item)
