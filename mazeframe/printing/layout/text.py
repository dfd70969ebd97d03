"""A user's text, with a font that can print it."""

import unicodedata
from contextlib import suppress
from typing import NamedTuple

from mazeframe.errors import OptionError
from mazeframe.io.fonts import embeddable, printable


class Text(NamedTuple):
    """Letters in the order in which they stand on the page, and their font."""

    text: str
    font: str


def typeset(text: str, our_font: str, users_font: str | None) -> Text:
    """The text in the user's font if that has its letters, and otherwise in ours."""
    font = our_font
    if users_font is not None:
        embeddable(users_font)  # Refuse a file that is not a usable font.
        with suppress(OptionError):
            printable(text, users_font)
            font = users_font
    return Text(_left_to_right(printable(text, font)), font)


def _left_to_right(text: str) -> str:
    """Reverse right-to-left text, and refuse what needs more than that to print correctly."""
    directions = {unicodedata.bidirectional(letter) for letter in text}
    is_arabic = "AL" in directions
    has_reordering_marks = any(unicodedata.category(letter) == "Mc" for letter in text)
    is_right_to_left = "R" in directions
    runs_both_ways = is_right_to_left and directions & {"L", "EN"}
    if is_arabic or has_reordering_marks or runs_both_ways:
        raise OptionError(
            f"{text[:60]!r} would come out wrong: letters that join or reorder, "
            "and text that runs both ways, cannot be printed"
        )
    return text[::-1] if is_right_to_left else text
