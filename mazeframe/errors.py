"""Every error that mazeframe raises on purpose.

A message mentions an option by its Python keyword in backticks, as `wall_width`, or with a value,
as `rooms=300`. Python users read it as it is. The command line and the studio call `worded` to
put their own name for the option in its place: --wall-width, or "Wall width".
"""

import difflib
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Self, TypeAlias

MENTION = re.compile(r"""(?<![\w'"/])`([a-z][a-z0-9_]*)(?:=('.*?'|[^`]+))?`""")

Naming: TypeAlias = Callable[[str, str | None], str | None]
"""A front end's words for a keyword and its value, if any. None means it has no such option."""


class MazeframeError(Exception):
    """The base of them all. Its message is one line: a cause, and then any advice.

    `option` is the keyword of the option at fault. It defaults to the first one mentioned.
    Each piece of `advice` is one way out, so that a front end can omit one that it cannot offer.

    >>> error = MazeframeError("the maze is too fine", advice=["lower `rooms`", "enlarge `paper`"])
    >>> str(error), error.option
    ('the maze is too fine; lower `rooms`, or enlarge `paper`', 'rooms')
    >>> error.worded(lambda keyword, value: {"rooms": "Size"}.get(keyword))
    'the maze is too fine; lower Size'
    """

    def __init__(
        self, *args: object, option: str | None = None, advice: Iterable[str] = ()
    ) -> None:
        super().__init__(*args)
        self.advice = tuple(advice)
        first_mention = MENTION.search(str(self))
        self.option = option or (first_mention[1] if first_mention else None)

    def __str__(self) -> str:
        return _sentence(self.cause, getattr(self, "advice", ()))

    @property
    def cause(self) -> str:
        """The message without its advice."""
        return super().__str__()

    def worded(self, naming: Naming) -> str:
        """The message in a front end's own words."""

        def rename(mention: re.Match[str]) -> str:
            value = mention[2] and mention[2].removeprefix("'").removesuffix("'")
            return naming(mention[1], value) or mention[0]

        def can_offer(advice: str) -> bool:
            return all(naming(keyword, None) for keyword, _ in MENTION.findall(advice))

        return MENTION.sub(rename, _sentence(self.cause, filter(can_offer, self.advice)))

    def within(self, place: object) -> Self:
        """The same error, with the name of a file or a line before its message."""
        self.args = (f"{place}: {self.cause}",)
        return self


def _sentence(cause: str, advice: Iterable[str]) -> str:
    ways_out = ", or ".join(advice)
    return f"{cause}; {ways_out}" if ways_out else cause


class OptionError(MazeframeError, ValueError):
    """A name or a value that cannot be used."""


class LimitError(OptionError):
    """A request or a file that is past a documented limit."""


class OutOfReachError(OptionError):
    """A goal that no maze of this kind and size can meet, or too few rooms for a stage."""


class FileError(MazeframeError):
    """A file that cannot be read, understood or written."""


class PluginError(MazeframeError):
    """A plugin that is broken, raised an exception, or returned something invalid."""


class NoPathError(MazeframeError):
    """Nothing leads from the start to the finish. `visited` is where the search went."""

    def __init__(
        self, message: str, visited: Sequence[int] = (), *, advice: Iterable[str] = ()
    ) -> None:
        super().__init__(message, advice=advice)
        self.visited = visited


class NegativeWeightError(MazeframeError, ValueError):
    """An edge whose weight is below zero, or is not a finite number."""


class UnknownVertexError(MazeframeError, LookupError):
    """A value that the graph, or the disjoint sets, do not hold."""


def unknown(
    what: str,
    given: object,
    choices: Iterable[str],
    otherwise: str = "",
    *,
    option: str | None = None,
) -> OptionError:
    """The error for a name that is not among `choices`. It suggests the nearest one.

    If none is near, the advice is `otherwise`, or a list of them all.
    """
    names = {name.lower(): name for name in choices}
    if nearest := difflib.get_close_matches(str(given).lower(), names, n=1, cutoff=0.55):
        advice = f"did you mean {names[nearest[0]]!r}?"
    else:
        advice = otherwise or f"choose from {', '.join(names.values()) or 'none'}"
    return OptionError(f"unknown {what} {given!r:.80}", option=option, advice=[advice])
