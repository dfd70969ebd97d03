"""Telling titles, totals and other such lines from names.

A line is skipped only on strong evidence, because a missing worksheet is worse than a spare one.
On weak evidence it is kept, and called doubtful.
"""

import re
from collections.abc import Sequence

from mazeframe.printing.class_lists.headings import HEADING_WORDS, heading_kind, words_in
from mazeframe.printing.class_lists.pupils import BRACKETS

RECORD_WORDS = words_in(
    """total totals subtotal average averages avg median maximum minimum highest lowest count number
    date due points possible marks score scores percent percentage weight weighting deviation
    teacher tutor subject school notes comments present absent attendance boys girls printed
    updated exported signed signature test quiz summe gesamt durchschnitt anzahl datum punkte
    moyenne effectif promedio fecha puntos totale totaal gemiddelde razem średnia итого всего"""
)
"""Words with which a register or a grade book labels its own lines."""

ALSO_NAMES = words_in("max min mean sum mark page mode media")
"""Such words that are also people's names. Alone, they are no reason to skip a line."""

GROUP_WORDS = words_in(
    """class year grade form room week term group set period section reception kindergarten
    nursery school primary elementary academy register roster klasse classe clase klas groep
    klasa grupo класс"""
)
"""Words that make a line the title of a group of pupils."""

LABEL_WORDS = RECORD_WORDS | ALSO_NAMES | GROUP_WORDS | HEADING_WORDS | words_in("out on by in no")

LETTER = re.compile(r"[^\W\d_]")
DIGIT = re.compile(r"\d")
FORMULA_ERROR = re.compile(r"#[A-Z/0]+[!?]?")
"""What a spreadsheet shows for a broken formula, such as #N/A or #REF!."""

FEWEST_TO_COMPARE = 3
"""With fewer other names than this, we cannot say that one is unlike the rest."""


def why_not_a_name(text: str) -> str | None:
    """Why this cannot be a pupil's name wherever it stands, or None if it can."""
    if not LETTER.search(text) or FORMULA_ERROR.fullmatch(text):
        return "has no name"
    if heading_kind(text):
        return "is a heading"
    return "is a label or a total" if _is_label(text) else None


def could_be_a_pupil(text: str) -> bool:
    """Whether it has nothing of a title or a label about it."""
    return not why_not_a_name(text) and not _is_unlike_a_name(text)


def _is_label(text: str) -> bool:
    """Whether it is like "Class average", "Teacher: Mrs Smith", "Page 1 of 2" or "28 pupils"."""
    label, colon, _ = text.partition(":")
    words = words_in(label)
    first_word = words_in(label.partition(" ")[0])
    if first_word & RECORD_WORDS and DIGIT.search(BRACKETS.sub("", text)):
        return True
    if not words or not words <= LABEL_WORDS:
        return False
    is_a_count = text[0].isdigit() or bool(words & ALSO_NAMES and len(re.findall(r"\d+", text)) > 1)
    return bool(colon or words & RECORD_WORDS or is_a_count)


def titles_among(texts: Sequence[str], *, below_heading: bool) -> set[int]:
    """Which of the lines are titles: those at the top, and those that begin a further group.

    Nothing is a title if most lines look like it, as in a list of "Pupil 1" and "Pupil 2".
    """
    bare = [BRACKETS.sub("", text) for text in texts]
    groups = {index for index, text in enumerate(bare) if words_in(text) & GROUP_WORDS}
    numbered = {index for index, text in enumerate(bare) if re.search(r"[:\d]", text)}
    plain_count = len(texts) - len(groups | numbered)

    titles = {index for index in groups if _names_a_group(bare[index])} if plain_count else set()
    if not below_heading:
        first_plain = min(set(range(len(texts))) - groups - numbered, default=0)
        top = set(range(first_plain))
        for kind in (groups, numbered):
            if kind - titles <= top:  # No pupil further down is written in this way.
                titles |= kind & top
    return titles


def _names_a_group(text: str) -> bool:
    """Whether it begins or ends with a word such as "class", as "Year 3" and "Oak Class" do."""
    words = text.split()
    return bool(words_in(f"{words[0]} {words[-1]}") & GROUP_WORDS)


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
    has_school_word = words_in(bare) & (RECORD_WORDS | GROUP_WORDS)
    is_an_adult = re.match(r"(mr|mrs|ms|miss|mx|dr)\b", bare, re.IGNORECASE)
    return bool(has_school_word or is_an_adult or re.search(r"[\d:@]", bare))
