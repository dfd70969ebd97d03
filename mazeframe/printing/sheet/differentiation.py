"""A maze to suit each pupil, at their own level or age."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from mazeframe.analysis.ages import parse_age
from mazeframe.analysis.levels import parse_level
from mazeframe.errors import OptionError
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.class_lists import Pupil
from mazeframe.printing.sheet.class_set import ClassOptions
from mazeframe.remarks import remark

YEARS_AND_MORE = re.compile(r"^(\d+)(\s*[^\W\d].*|[.,:;]\d+)$")
"""An age as registers give it: "7 years", "7y 3m", "7.4" or "7:03"."""

LEVEL_PREFIX = re.compile(r"^(level|l)\s*(?=\d)", re.IGNORECASE)


def own_goals(
    pupils: Sequence[Pupil], usual: Sequence[Goal], options: ClassOptions, spec: MazeSpec
) -> list[Goal]:
    """Each pupil's own level or else age, or the `usual` goal for a pupil who has neither.

    An option that sets the difficulty of the whole class overrules them all.
    """
    if all(pupil.level is None and pupil.age is None for pupil in pupils):
        return list(usual)
    overruling = {
        "difficulty": options.difficulty,
        "age": options.age,
        "minutes": options.minutes,
        "size": spec.size,
        "rooms": spec.rooms,
    }
    if keyword := next((keyword for keyword, value in overruling.items() if value), None):
        remark(f"`{keyword}` applies to everyone, so the pupils' own levels and ages are not used")
        return list(usual)

    own = [_own_goal(pupil) for pupil in pupils]
    paired = zip(pupils, own, strict=True)
    if unset := [pupil.name for pupil, goal in paired if pupil.name and not goal]:
        remark(f"these pupils have no level or age, and get the default: {'; '.join(unset)}")
    return [
        replace(goal, min_length=default.min_length) if goal else default
        for goal, default in zip(own, usual, strict=True)
    ]


@contextmanager
def blaming_the_list() -> Iterator[None]:
    """Say, in any refusal, that the level or age came from the list and not from an option."""
    try:
        yield
    except OptionError as error:
        error.advice += ("give everyone the same `difficulty`",)
        error.within("with the pupils' own levels and ages")
        raise


def _own_goal(pupil: Pupil) -> Goal | None:
    """A school's list may use these headings for something else, so a bad value is no error."""
    if pupil.level is not None:
        try:
            return Goal(level=parse_level(LEVEL_PREFIX.sub("", _plain(pupil.level))))
        except OptionError:
            remark(
                f"the level of {pupil.name!r}, {pupil.level!r}, is not used",
                advice=["give 1 to 10, easy, medium, hard or expert"],
            )
    if pupil.age is not None:
        try:
            return Goal(age=parse_age(YEARS_AND_MORE.sub(r"\1", _plain(pupil.age))))
        except OptionError:
            remark(
                f"the age of {pupil.name!r}, {pupil.age!r}, is not used",
                advice=["give a number of years from 3, or adult"],
            )
    return None


def _plain(value: object) -> str:
    """A cell's text with ordinary digits and a decimal point."""
    return unicodedata.normalize("NFKC", str(value)).strip().replace(",", ".")
