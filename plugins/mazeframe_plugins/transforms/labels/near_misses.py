"""Labels that a learner might take for the right one."""

import unicodedata

from mazeframe.kit import Count, Multiples, Rule, Word

LOOK_ALIKES = (
    *("bdpq", "mnu", "hnr", "aeo", "ceo", "ijl", "flt", "gqy", "uvw", "csz", "hkx"),
    *("BDPR", "CGOQ", "EFL", "AHK", "MNW", "IJLT", "UVY", "SZ", "KXY"),
)
"""Groups of letters that early readers mix up."""


def near_misses(rule: Rule, right_label: str) -> list[str]:
    """The likely mistakes, in which a likelier one comes more often. Some may obey the rule."""
    if isinstance(rule, Word):
        return _near_letters(rule, right_label)
    assert isinstance(rule, Multiples | Count)
    errors = [-1, 1, -1, 1, -2, 2, -(rule.value // 2), rule.value // 2]
    if isinstance(rule, Count):
        errors += [rule.value, rule.value, 2 * rule.value]  # These skip ahead.
    numbers = (int(right_label) + error for error in errors)
    return [str(number) for number in numbers if number > 0]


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


def _near_letters(word: Word, letter: str) -> list[str]:
    """Letters that look like this one, and the word's own letters out of order."""
    unaccented = unicodedata.normalize("NFD", letter)[0]
    look_alikes = [each for group in LOOK_ALIKES if unaccented in group for each in group]
    if look_alikes and unaccented != letter:
        look_alikes = [unaccented] * 3  # The usual mistake is to forget the accent.
    return (2 * look_alikes or far_misses(letter)[::4]) + word.letters
