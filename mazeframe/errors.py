"""Every error that mazeframe raises on purpose."""

import difflib
from collections.abc import Iterable, Sequence


class MazeframeError(Exception):
    """The base of them all. Its message is one line, written for the user."""


class OptionError(MazeframeError, ValueError):
    """A name or a value that cannot be used."""


class LimitError(OptionError):
    """A request or a file that is past a documented limit."""


class OutOfReachError(OptionError):
    """A level of difficulty that no maze of the kind asked for can have."""


class FileError(MazeframeError):
    """A file that cannot be read, understood or written."""


class PluginError(MazeframeError):
    """A plugin that is broken, raised, or returned nonsense."""


class NoPathError(MazeframeError):
    """Nothing leads from the start to the finish. `visited` is where the search went."""

    def __init__(self, message: str, visited: Sequence[int] = ()) -> None:
        super().__init__(message)
        self.visited = visited


class NegativeWeightError(MazeframeError, ValueError):
    """An edge whose weight is below zero, or is no finite number."""


class UnknownVertexError(MazeframeError, LookupError):
    """A value that the graph, or the disjoint sets, do not hold."""


def unknown(what: str, given: object, choices: Iterable[str], otherwise: str = "") -> OptionError:
    """The error for a name that is not among `choices`, with the nearest that is.

    If none is near, the advice is `otherwise`, or a list of them all.
    """
    names = {name.lower(): name for name in choices}
    if nearest := difflib.get_close_matches(str(given).lower(), names, n=1, cutoff=0.55):
        advice = f"did you mean {names[nearest[0]]!r}?"
    else:
        advice = otherwise or f"choose from {', '.join(names.values()) or 'none'}"
    return OptionError(f"unknown {what} {given!r:.80}; {advice}")
