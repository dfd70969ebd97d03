"""What commands print: data on standard output, and remarks and progress on standard error."""

import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from mazeframe.io.streams import standard_output
from mazeframe.kernels import LOG

QUIET_SECONDS = 2
TERMINAL_REFRESH_SECONDS, LOG_REFRESH_SECONDS = 0.1, 3
LOG_LINE = "{n:,} of {total:,} mazes\n"


def prepare_streams() -> None:
    """Make sure that printing a remark can never fail, or land on standard output."""
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")


def show(data: str, end: str = "\n") -> None:
    """Print the command's result."""
    click.echo(data + end, standard_output(), nl=False)


def tell(*lines: str) -> None:
    """Print something that is not the result."""
    # click.echo would send UTF-8 to an ASCII terminal.
    print(*lines, sep="\n", file=sys.stderr, flush=True)


def show_table(rows: Sequence[Sequence[str]], text_columns: int = 1) -> None:
    """Print aligned columns: the first few of text, and the rest of numbers."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = [
            cell.ljust(widths[column]) if column < text_columns else cell.rjust(widths[column])
            for column, cell in enumerate(row)
        ]
        show("  ".join(cells).rstrip())


@contextmanager
def showing_progress(total: int | None) -> Iterator[Callable[[int], object]]:
    """A function to call with the number of mazes just finished. A quick run prints nothing."""
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # Its own is shared between processes, and outlives a signal.
    tqdm.monitor_interval = 0  # Its thread would take the signals that `in_parallel` holds back.
    on_terminal = sys.stderr.isatty()
    with tqdm(
        total=total,
        unit=" mazes",
        delay=QUIET_SECONDS,
        mininterval=TERMINAL_REFRESH_SECONDS if on_terminal else LOG_REFRESH_SECONDS,
        miniters=1,
        bar_format=None if on_terminal else LOG_LINE if total else "{n:,} mazes\n",
    ) as bar:
        yield bar.update


def show_the_log() -> None:
    """Print what the core logs, such as why a first run is slow."""
    LOG.addHandler(logging.StreamHandler())
    LOG.setLevel(logging.INFO)
