"""Telling titles, totals and other such lines from names.

A spare worksheet costs a page, and a missing one costs a child. So a line is a pupil unless it
certainly is not. One that only looks odd is kept, and called doubtful.
"""

import re
from collections.abc import Sequence

from mazeframe.printing.class_lists.headings import NAME, NAME_WORDS, PUPIL, words_in
from mazeframe.printing.class_lists.pupils import BRACKETS

NEVER_NAMES = words_in(
    """total totals subtotal average averages avg mean median maximum minimum highest lowest count
    number date points possible score scores percent percentage weight weighting deviation teacher
    tutor subject school class list roster register notes comments present absent attendance boys
    girls printed updated exported signature test quiz summe gesamt durchschnitt anzahl datum
    punkte moyenne effectif promedio fecha puntos totale totaal gemiddelde razem średnia итого"""
) | (PUPIL | NAME) - {"child", "kid"}
"""Words with which a register or a grade book labels its own lines."""

ALSO_NAMES = words_in("max min sum mark marks page due")
LABEL_WORDS = NEVER_NAMES | ALSO_NAMES | NAME_WORDS | words_in("standard overall out on by in my")

GROUP = re.compile(
    r"(class|year|grade|form|room|group|set|period|section|klasse|klas|groep|klasa|classe|clase"
    r"|grupo|класс)\s+(\d+\w?|\w)",
    re.IGNORECASE,
)
"""Such as "Year 3" and "Group B"."""

SCHOOL_WORDS = words_in("class school kindergarten nursery")
ADULT_ROLES = words_in("teacher aide administrator proctor parent guardian relative staff")

LETTER = re.compile(r"[^\W\d_]")
NUMBER_OR_BULLET = re.compile(r"^(\d+[.)]\s*(?=[^\W\d])|[-*•]\s+|\d+[.)]\s+)")
FOOTER = re.compile(r"(page \d+ of|(printed|exported|updated|total)\b.*) \d.*", re.IGNORECASE)

FEWEST_TO_COMPARE = 3
"""With fewer other names than this, we cannot say that one is unlike the rest."""


def unnumbered(text: str) -> str:
    """A line of a typed list, without its number or its bullet."""
    return NUMBER_OR_BULLET.sub("", text).strip()


def why_not_a_name(text: str) -> str | None:
    """Why this cannot be a pupil's name wherever it stands, or None if it can.

    >>> [why_not_a_name(text) for text in ("Max Due", "Max points", "Klas Berg", "Klas 2")]
    [None, 'is a label or a total', None, 'is a title']
    """
    if not LETTER.search(text):
        return "has no name"
    if GROUP.fullmatch(text):
        return "is a title"
    label = BRACKETS.sub("", text).partition(":")[0]
    words = words_in(label)
    is_numbered_pupil = words <= PUPIL and re.search(r"\d$", label)  # As in "Pupil 2".
    is_label = words <= LABEL_WORDS and words & NEVER_NAMES and not is_numbered_pupil
    return "is a label or a total" if is_label or FOOTER.fullmatch(text) else None


def count_titles(texts: Sequence[str]) -> int:
    """How many lines at the top name a school or a class, where no line further down does."""
    is_title = [bool(words_in(BRACKETS.sub("", text)) & SCHOOL_WORDS) for text in texts]
    count = is_title.index(False) if False in is_title else 0
    return 0 if any(is_title[count:]) else count


def could_be_a_pupil(text: str) -> bool:
    """Whether it has nothing of a title or a label about it."""
    return not why_not_a_name(text) and not _is_unlike_a_name(text)


def doubts_among(names: Sequence[str], lines: Sequence[int], skipped: set[int]) -> dict[int, str]:
    """The reason to doubt each name that may not be one, by its index."""
    doubts = {}
    if len(names) > FEWEST_TO_COMPARE:
        gaps = [index for index in range(1, len(names)) if lines[index] - lines[index - 1] > 1]
        blank_gaps = [index for index in gaps if lines[index] - 1 not in skipped]
        if set(blank_gaps) <= {1, len(names) - 1}:
            for gap in blank_gaps:
                doubts[0 if gap == 1 else gap] = "stands apart from the other names"
    odd = [index for index, name in enumerate(names) if _is_unlike_a_name(name)]
    if len(odd) <= len(names) / FEWEST_TO_COMPARE:
        doubts |= dict.fromkeys(odd, "is unlike the other names")
    for index, name in enumerate(names):
        if words_in(name) <= ALSO_NAMES and skipped & {lines[index] - 1, lines[index] + 1}:
            doubts[index] = "may be a label"
    return doubts


def _is_unlike_a_name(text: str) -> bool:
    bare = BRACKETS.sub("", text)
    is_an_adult = re.match(r"(mr|mrs|ms|miss|mx|dr)\b", bare, re.IGNORECASE)
    return bool(words_in(bare) & SCHOOL_WORDS or is_an_adult or re.search(r"[\d:@]", bare))
