"""Standard input and output, which may be closed, and which a plugin must not print into."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from typing import TextIO

from mazeframe.errors import FileError

_reserved_output: ContextVar[TextIO | None] = ContextVar("reserved_output")


def standard_input() -> TextIO:
    """Where data comes from."""
    if sys.stdin is None:
        raise FileError("cannot read standard input: it is closed")
    return sys.stdin


def standard_output() -> TextIO:
    """Where data goes."""
    stream = _reserved_output.get(sys.stdout)
    if stream is None:
        raise FileError("cannot write to standard output: it is closed")
    return stream


@contextmanager
def reserving_standard_output() -> Iterator[None]:
    """Send every `print` to standard error. Only `standard_output()` reaches the real stream."""
    token = _reserved_output.set(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _reserved_output.reset(token)
