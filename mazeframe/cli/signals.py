"""Stopping cleanly when the process is terminated or its terminal closes."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from mazeframe.pipeline.parallel import STOP_SIGNALS

SIGNAL_EXIT_BASE = 128
"""A shell reports a process that a signal ended as this plus the signal's number."""


class _Stopped(BaseException):
    """Like `KeyboardInterrupt`, it passes through every `except Exception`."""


@contextmanager
def cleaning_up_on_signals() -> Iterator[None]:
    """On SIGTERM or SIGHUP, unwind the block, which removes unfinished files, and exit.

    A signal that is being ignored, as under `nohup`, stays ignored.
    """
    can_handle = threading.current_thread() is threading.main_thread()
    handled = [n for n in STOP_SIGNALS if can_handle and signal.getsignal(n) == signal.SIG_DFL]

    def stop(number: int, _frame: object) -> None:
        for other in handled:
            signal.signal(other, signal.SIG_IGN)  # A second signal must not cut the clean-up short.
        raise _Stopped(number)

    for number in handled:
        signal.signal(number, stop)
    try:
        yield
    except _Stopped as stopped:
        (number,) = stopped.args
        sys.exit(SIGNAL_EXIT_BASE + number)  # Dying of the signal would skip loky's clean-up.
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
