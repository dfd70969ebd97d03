"""A maze to suit each pupil, at their own level or age."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from statistics import median_low

from mazeframe.errors import OptionError
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.class_lists import Pupil
from mazeframe.printing.sheet.abilities import age_in, group_key, level_in
from mazeframe.printing.sheet.class_set import ClassOptions
from mazeframe.remarks import remark


def own_goals(
    pupils: Sequence[Pupil], usual: Sequence[Goal], options: ClassOptions, spec: MazeSpec
) -> list[Goal]:
    """Each pupil's own group, level or age. One who has none, and a spare, get the class's age.

    An option that sets the difficulty of the whole class overrules them all. But if the user has
    named the column or its groups, that option is only for those who have none.
    """
    if options.groups and all(pupil.level is None for pupil in pupils):
        raise OptionError("`groups` needs a column of them", advice=["name it with `level_column`"])
    if all(pupil.level is None and pupil.age is None for pupil in pupils):
        return list(usual)
    overruling = {
        "difficulty": options.difficulty,
        "age": options.age,
        "minutes": options.minutes,
        "size": spec.size,
        "rooms": spec.rooms,
    }
    keyword = next((keyword for keyword, value in overruling.items() if value), None)
    if keyword and not (options.level_column or options.groups):
        remark(f"`{keyword}` applies to everyone, so the pupils' own levels and ages are not used")
        return list(usual)

    own = [_own_goal(pupil, options.groups or {}) for pupil in pupils]
    ages = list(filter(None, (age_in(pupil.age) for pupil in pupils if pupil.age is not None)))
    ages = ages or [goal.age for goal in own if goal and goal.age]
    class_goal = Goal(age=median_low(ages)) if ages and not keyword else None
    paired = zip(pupils, own, strict=True)
    if unset := [pupil.name for pupil, goal in paired if pupil.name and not goal]:
        fallback = f"the class's age, {class_goal.age}" if class_goal else "the default"
        remark(f"these pupils have no level or age, and get {fallback}: {'; '.join(unset)}")
    return [
        replace(goal or class_goal or default, min_length=default.min_length)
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


def _own_goal(pupil: Pupil, groups: Mapping[str, Goal]) -> Goal | None:
    """A school's list may use these headings for something else, so a bad value is no error."""
    if pupil.level is not None:
        if goal := groups.get(group_key(pupil.level)):
            return goal
        if level := level_in(pupil.level):
            return Goal(level=level)
        remark(
            f"the level of {pupil.name!r}, {pupil.level!r}, is not used",
            advice=["give 1 to 10, easy, medium, hard or expert", "say what it means in `groups`"],
        )
    if pupil.age is not None:
        if age := age_in(pupil.age):
            return Goal(age=age)
        remark(
            f"the age of {pupil.name!r}, {pupil.age!r}, is not used",
            advice=["give a number of years from 3, or adult"],
        )
    return None
