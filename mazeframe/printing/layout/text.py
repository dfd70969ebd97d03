"""A user's text, with a font that can print it."""

import os
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike
from mazeframe.io.fonts import embeddable, printable


class Wording(NamedTuple):
    """Letters in the order in which they stand on the page, and their font."""

    text: str
    font: str


def wording(text: str, weight: str, font: PathLike | None) -> Wording:
    """The text in the user's font if that has its letters, and else in ours."""
    if font is not None:
        embeddable(os.fspath(font))
        with suppress(OptionError):
            text, weight = printable(text, os.fspath(font)), os.fspath(font)
    return Wording(_in_page_order(printable(text, weight)), weight)


def _in_page_order(text: str) -> str:
    directions = {unicodedata.bidirectional(letter) for letter in text}
    joined = "AL" in directions or any(unicodedata.category(letter) == "Mc" for letter in text)
    if joined or ("R" in directions and directions & {"L", "EN"}):
        raise OptionError(
            f"{text[:60]!r} would come out wrong: letters that join or reorder, "
            "and text that runs both ways, cannot be printed"
        )
    return text[::-1] if "R" in directions else text
