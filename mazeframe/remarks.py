"""Warnings about a result that is valid, but is probably not what the user wanted."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from mazeframe.errors import MazeframeError


class MazeframeWarning(MazeframeError, UserWarning):  # noqa: N818
    """A remark. It mentions options as an error does, so each front end can word it."""


def _warn_in_python(warning: MazeframeWarning) -> None:
    warnings.warn(warning, stacklevel=3)


_listener: ContextVar[Callable[[MazeframeWarning], None]] = ContextVar(
    "listener", default=_warn_in_python
)


def remark(message: str, advice: Iterable[str] = ()) -> None:
    """Warn the user, through `warnings` unless a front end is collecting remarks."""
    repeat(MazeframeWarning(message, advice=advice))


def repeat(warning: MazeframeWarning) -> None:
    """Pass on a remark that was collected earlier, or in another process."""
    _listener.get()(warning)


@contextmanager
def collecting_remarks() -> Iterator[list[MazeframeWarning]]:
    """A list that receives each different remark made in the block, in this thread."""
    collected: list[MazeframeWarning] = []

    def collect(warning: MazeframeWarning) -> None:
        if str(warning) not in map(str, collected):
            collected.append(warning)

    token = _listener.set(collect)
    try:
        yield collected
    finally:
        _listener.reset(token)
