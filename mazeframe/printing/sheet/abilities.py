"""A pupil's level, age or group, as teachers and registers write them."""

import re
import unicodedata
from collections.abc import Mapping

from mazeframe.analysis.ages import YOUNGEST, parse_age
from mazeframe.analysis.levels import parse_level
from mazeframe.errors import OptionError
from mazeframe.pipeline.goals import Goal
from mazeframe.printing.class_lists.headings import MONTHS, YEARS

MONTHS_IN_A_YEAR = 12

AGE = re.compile(r"(?P<number>\d{1,3})(?:[.:/;]\d{1,3})?\s*(?P<unit>[^\W\d]*)\b.*")
"""Such as "7", "7.4", "07/03", "7y 3m" and "72 months"."""


def level_in(value: object) -> float | None:
    """The level that a cell gives, if it gives one.

    >>> [level_in(value) for value in ("Level 5", "2,5", "hard", "Gold")]
    [5.0, 2.5, 7, None]
    """
    try:
        return parse_level(re.sub(r"^(level|l)\s*(?=\d)", "", _plain(value)))
    except OptionError:
        return None


def age_in(value: object) -> int | None:
    """The age in years that a cell gives, if it gives one. One that could be months is refused.

    >>> [age_in(value) for value in ("7y 3m", "07/03", "72 months", "3rd grade", "2019-03-01")]
    [7, 7, 6, None, None]
    """
    text = _plain(value)
    if match := AGE.fullmatch(text):
        number, unit = int(match["number"]), match["unit"]
        if not unit and number >= YOUNGEST * MONTHS_IN_A_YEAR:
            raise OptionError(
                f"an age of {number} could be in months or in years",
                advice=["head the column Age in months", "head it Age in years"],
            )
        if unit in MONTHS:
            text = str(number // MONTHS_IN_A_YEAR)
        elif unit in YEARS or not (unit or re.search(r"\d\D+\d+\D+\d", text)):  # Not a date.
            text = str(number)
    try:
        return parse_age(text)
    except OptionError:
        return None


def parse_groups(groups: object) -> dict[str, Goal]:
    """A goal for each of a school's own groups, from a dict or from text.

    >>> parse_groups("WTS=age 5, GDS=hard") == {"wts": Goal(age=5), "gds": Goal(level=7)}
    True
    """
    if isinstance(groups, Mapping):
        pairs = [(str(name), str(value)) for name, value in groups.items()]
    else:
        entries = filter(str.strip, re.split(r"[,;\n]", str(groups)))
        pairs = [(entry.partition("=")[0], entry.partition("=")[2]) for entry in entries]
    return {group_key(name): _goal(name.strip(), _plain(value)) for name, value in pairs}


def group_key(name: object) -> str:
    """A group's name, whatever its case and spaces."""
    return " ".join(str(name).casefold().split())


def _goal(group: str, value: str) -> Goal:
    kind, rest = re.findall(r"^(age|level|)[\s:]*(.*)", value)[0]
    if kind != "level" and (kind or not rest.isdecimal()) and (age := age_in(rest)):
        return Goal(age=age)
    if kind != "age" and (kind or rest.isalpha()) and (level := level_in(rest)):
        return Goal(level=level)
    raise OptionError(
        f"`groups` must say what {group[:40]!r} gets, as in {group[:40]}=age 5 or "
        f"{group[:40]}=level 4; not {value!r:.40}"
    )


def _plain(value: object) -> str:
    """A cell's text in lower case, with ordinary digits and a decimal point."""
    return unicodedata.normalize("NFKC", str(value)).strip().lower().replace(",", ".")
