"""Labels that a learner might take for the right one."""

import unicodedata
from collections.abc import Sequence

LOOK_ALIKES = (
    *("bdpq", "mnu", "hnr", "aeo", "ceo", "ijl", "flt", "gqy", "uvw", "csz", "hkx"),
    *("BDPR", "CGOQ", "EFL", "AHK", "MNW", "IJLT", "UVY", "SZ", "KXY"),
)
"""Groups of letters that early readers mix up."""


def near_numbers(number: int, other_errors: Sequence[int]) -> list[str]:
    """Numbers that are off by one or two, or by the other errors."""
    numbers = (number + error for error in (-1, 1, -1, 1, -2, 2, *other_errors))
    return [str(each) for each in numbers if each > 0]


def far_misses(right_label: str) -> list[str]:
    """Labels for a room in which every near miss would be right for one of its neighbours."""
    if right_label.isascii() and right_label.isdecimal():
        return [str(int(right_label) + error) for error in range(1, 30)]
    # Unicode keeps each alphabet together, so these are letters of the same script.
    letter, marks = right_label[0], right_label[1:]
    nearby = map(chr, range(max(ord(letter) - 8, 0), ord(letter) + 9))
    return [each + marks for each in nearby if _is_plain_like(each, letter)]


def _is_plain_like(character: str, letter: str) -> bool:
    """Whether a character is of the same kind and case as a letter, and has no accent."""
    is_alike = unicodedata.category(character) == unicodedata.category(letter)
    return is_alike and not unicodedata.decomposition(character)


def near_letters(letter: str) -> list[str]:
    """Letters that look like this one."""
    unaccented = unicodedata.normalize("NFD", letter)[0]
    look_alikes = [each for group in LOOK_ALIKES if unaccented in group for each in group]
    if look_alikes and unaccented != letter:
        look_alikes = [unaccented] * 3  # The usual mistake is to forget the accent.
    return 2 * look_alikes or far_misses(letter)[::4]
