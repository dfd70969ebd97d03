"""A maze in the shape of each pupil's first name.

One long name must not stop a class. So where a name cannot have its level or age, it takes the
nearest one that it can have. If that fails too, the maze is plain. Either gets a remark.
"""

from collections.abc import Sequence
from dataclasses import replace

from mazeframe.analysis.ages import ADULT
from mazeframe.errors import OptionError
from mazeframe.pipeline.compatibility import conflict_in
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.page_style import Candidate
from mazeframe.printing.series import printed_specs, usable_specs
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.remarks import MazeframeWarning

MOST_STEPS_OFF = 3
"""A name's maze may be this many levels, or years, from what was asked for."""

MIDDLE_LEVEL = 6


def name_candidates(
    parsed: ParsedOptions, specs: Sequence[MazeSpec], names: Sequence[str], goals: Sequence[Goal]
) -> list[list[Candidate]]:
    """For each page, the mazes to try in order. A page with no name has only the plain ones."""
    if not any(names):
        raise OptionError("`name_shapes` needs `names`", advice=["leave out `name_shapes`"])
    for stage in specs[0].stages:
        if stage.has("whole_only"):
            raise OptionError(
                f"give `name_shapes` or {stage}, not both",
                advice=[f"leave out `{stage.keyword}`", "leave out `name_shapes`"],
            )
    return [
        _candidates(parsed, specs, name, goal, index) if name else []
        for index, (name, goal) in enumerate(zip(names, goals, strict=True))
    ]


def _candidates(
    parsed: ParsedOptions, specs: Sequence[MazeSpec], name: str, wanted: Goal, index: int
) -> list[Candidate]:
    spellings = printed_specs(parsed, specs[0].wall_width, {"text": name})
    usable = usable_specs(spellings, wanted)
    spelling = usable[index % len(usable)]
    # Letters with their true outlines can be read even when they hold few rooms.
    if not conflict_in(smooth := replace(spelling, smooth=True)):
        spelling = smooth
    candidates = [Candidate(spelling, is_optional=True)]
    for goal in _nearest_to(wanted):
        change = MazeframeWarning(
            f"the name {name!r} makes no maze for {_in_words(wanted)}, "
            f"so its maze is for {_in_words(goal)}"
        )
        candidates.append(Candidate(replace(spelling, goal=goal), True, [change]))
    plain = MazeframeWarning(
        f"the name {name!r} does not fit the page at its level or age, so its maze is plain",
        advice=["choose a larger `paper`"],
    )
    return [*candidates, Candidate(usable_specs(specs, wanted)[0], remarks=[plain])]


def _nearest_to(wanted: Goal) -> list[Goal]:
    """Levels towards the middle of the scale, or else older ages."""
    steps = range(1, MOST_STEPS_OFF + 1)
    if level := wanted.level:
        direction = 1 if level <= MIDDLE_LEVEL else -1
        return [replace(wanted, level=level + direction * step) for step in steps]
    if age := wanted.age:
        return [replace(wanted, age=age + step) for step in steps if age + step <= ADULT]
    return []


def _in_words(goal: Goal) -> str:
    return f"level {goal.level:g}" if goal.level else f"age {goal.age}"
