"""What commands print: data on standard output, and remarks and progress on standard error."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

import click

from mazeframe.io.streams import standard_output

QUIET_SECONDS = 1
TERMINAL_REFRESH_SECONDS = 0.1
LOG_REFRESH_SECONDS = 3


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
def showing_progress(total: int | None) -> Iterator[Callable[[int], None]]:
    """A function to call with the number of mazes just finished. A quick run prints nothing."""
    on_terminal = sys.stderr.isatty()
    interval = TERMINAL_REFRESH_SECONDS if on_terminal else LOG_REFRESH_SECONDS
    done, next_update, has_printed = 0, monotonic() + QUIET_SECONDS, False

    def advance(more: int) -> None:
        nonlocal done, next_update, has_printed
        done += more
        if monotonic() >= next_update or (has_printed and done == total):
            noun = "maze" if (total or done) == 1 else "mazes"
            line = f"{done:,} of {total:,} {noun}" if total else f"{done:,} {noun}"
            click.echo(f"\r{line}" if on_terminal else line, nl=not on_terminal, err=True)
            next_update, has_printed = monotonic() + interval, True

    try:
        yield advance
    finally:
        if has_printed and on_terminal:
            tell("")
