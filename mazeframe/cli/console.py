"""What commands say: remarks and progress on standard error, and tables on standard output."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

import click


def tell(remark: str) -> None:
    """Say something that is not data."""
    print(remark, file=sys.stderr, flush=True)  # click.echo would send UTF-8 to an ASCII terminal.


@contextmanager
def counting(total: int | None) -> Iterator[Callable[[int], None]]:
    """A function to call as mazes get done. A run of under a second says nothing."""
    live = sys.stderr.isatty()
    done, due, shown = 0, monotonic() + 1, False

    def advance(more: int) -> None:
        nonlocal done, due, shown
        done += more
        if monotonic() >= due or (shown and done == total):
            remark = f"{done:,} of {total:,} mazes" if total else f"{done:,} mazes"
            click.echo(f"\r{remark}" if live else remark, nl=not live, err=True)
            due, shown = monotonic() + (0.1 if live else 3), True

    try:
        yield advance
    finally:
        if shown and live:
            tell("")


def print_table(rows: Sequence[Sequence[str]], words: int = 1) -> None:
    """Print columns: the first `words` of them flush left, and the numbers flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        padded = (c.ljust(w) if at < words else c.rjust(w) for at, (c, w) in enumerate(cells))
        click.echo("  ".join(padded).rstrip())
