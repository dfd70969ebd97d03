"""Spreading work over the cores, with the results in order.

Workers only compute. The parent writes every file, so a worker can be stopped at any moment.
loky starts each as a new interpreter, which is safe beside threads and runs no script again.
"""

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar

from mazeframe.errors import MazeframeError
from mazeframe.registry.options import Option
from mazeframe.remarks import MazeframeWarning, collecting_remarks, repeat

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

Jobs: TypeAlias = Annotated[
    int | None, Option("Processes to use [default: one to a core, for long work].", min=1)
]

SECONDS_WORTH_WORKERS = 2.0
"""Less work than this is done as soon alone, because each worker must first import everything."""

SECONDS_TO_JUDGE_PACE = 0.25
"""A shorter sample would let one slow item stand for them all."""

ITEMS_AHEAD_PER_WORKER = 4
"""Results wait in memory until they are wanted, so only this many are asked for."""

ITEMS_AHEAD_HERE = 64
"""While it waits for a worker, this process goes on for at most so many items."""

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

_work: Callable[[Any], Any]
"""In a worker, the function to apply. It is sent once, and not with every item."""


def in_parallel(work: Callable[[T], R], items: Sequence[T], jobs: int | None) -> Iterator[R]:
    """`work(item)` for each item, in `jobs` processes.

    The first item is done here, so that a bad request fails at once. Without `jobs` the next are
    too, until their pace shows that the rest are worth a worker on each other core.
    """
    yield from map(work, items[:1])  # It is not timed, because it pays for imports.
    rest = items[1:]
    timed_count, seconds = 0, 0.0
    while jobs is None and rest and not _is_worth_workers(seconds, timed_count, len(rest)):
        began = perf_counter()
        result = work(rest[0])
        seconds += perf_counter() - began
        timed_count += 1
        rest = rest[1:]
        yield result
    processes = min(jobs or _core_count(), len(rest)) if len(rest) > 1 else 1
    if processes > 1:
        yield from _in_workers(work, rest, processes if jobs else processes - 1, not jobs)
    else:
        yield from map(work, rest)


def _is_worth_workers(seconds: float, done: int, remaining: int) -> bool:
    return seconds > SECONDS_TO_JUDGE_PACE and seconds / done * remaining > SECONDS_WORTH_WORKERS


def _core_count() -> int:
    import loky

    return int(loky.cpu_count())


def _in_workers(
    work: Callable[[T], R], items: Sequence[T], worker_count: int, works_here_too: bool
) -> Iterator[R]:
    from multiprocessing import Pipe

    import loky

    workers_end, parents_end = Pipe(duplex=False)
    with _signals_blocked():
        pool = loky.ProcessPoolExecutor(
            worker_count, initializer=_start_worker, initargs=(_pickled(work), workers_end)
        )
    pending: deque[Future[tuple[R, list[MazeframeWarning]]]] = deque()

    most_ahead = ITEMS_AHEAD_PER_WORKER * worker_count + ITEMS_AHEAD_HERE * works_here_too

    def next_result() -> R:
        result, remarks = pending[0].result()
        pending.popleft()
        for remark in remarks:
            repeat(remark)
        return result

    with workers_end, parents_end:
        try:
            for item in items:
                while pending and pending[0].done():
                    yield next_result()
                in_hand = sum(not future.done() for future in pending)
                if works_here_too and in_hand >= ITEMS_AHEAD_PER_WORKER * worker_count:
                    pending.append(_done_here(work, item))
                else:
                    with _signals_blocked():
                        pending.append(pool.submit(_do_work, item))
                if len(pending) > most_ahead:
                    yield next_result()
            while pending:
                yield next_result()
        except loky.BrokenProcessPool as error:
            raise MazeframeError("a worker process died", advice=["try `jobs=1`"]) from error
        finally:
            pool.shutdown(kill_workers=bool(pending))


def _done_here(work: Callable[[T], R], item: T) -> "Future[tuple[R, list[MazeframeWarning]]]":
    """An item's outcome, kept as a worker's would be, so that it is told in its turn."""
    from concurrent.futures import Future

    future: Future[tuple[R, list[MazeframeWarning]]] = Future()
    try:
        with collecting_remarks() as remarks:
            future.set_result((work(item), remarks))
    except MazeframeError as error:
        future.set_exception(error)
    return future


@contextmanager
def _signals_blocked() -> Iterator[None]:
    """Processes that start in the block never see Ctrl-C or a hang-up, even while they import."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    numbers = [signal.SIGINT, *STOP_SIGNALS]
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
    try:
        resource_tracker.ensure_running()  # loky needs it, and starting it unblocks Ctrl-C.
        signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)


def _pickled(work: Callable[[Any], Any]) -> bytes:
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(work))
    except (pickle.PicklingError, TypeError) as error:
        raise MazeframeError(
            f"the work cannot be sent to other processes: {error}", advice=["use `jobs=1`"]
        ) from error


def _start_worker(pickled_work: bytes, parent: "Connection") -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows cannot block it.
    threading.Thread(target=_exit_when_closed, args=[parent], daemon=True).start()
    sys.stdout = sys.stderr  # A plugin's print must not land in a piped maze.
    with collecting_remarks():  # The parent made these remarks when it planned the work.
        _work = pickle.loads(pickled_work)  # This comes last, because it imports the plugins.


def _exit_when_closed(parent: "Connection") -> None:
    """loky's workers would outlive a parent that is killed."""
    try:
        parent.recv_bytes()
    finally:
        os._exit(1)


def _do_work(item: Any) -> tuple[Any, list[MazeframeWarning]]:
    with collecting_remarks() as remarks:
        return _work(item), remarks
