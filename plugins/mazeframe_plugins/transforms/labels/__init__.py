"""Learning mazes, which have many ways through, and one whose labels obey a rule."""

import math
from dataclasses import replace
from typing import Annotated

from numpy.random import Generator

from mazeframe import Maze, Option, hookimpl
from mazeframe.kit import (
    EXAMPLES,
    Context,
    Control,
    Count,
    Register,
    Rule,
    Sizing,
    Word,
    limits,
    parse_rule,
    require_printable,
)
from mazeframe_plugins.transforms.labels.labelling import ROUTE_SHARE, labelled

USUAL_ROOMS = 49
"""The route then has about 20 labels, and a room on an A4 page is over 20 mm wide."""

ROOMS_FROM_AGE = {3: 20, 5: 30, 7: USUAL_ROOMS, 9: 80, 12: 120}
ROOMS_AT_LEVEL_1, GROWTH_PER_LEVEL = 16, 1.28

SHAPED_ROOMS = 90
"""With fewer rooms, one cannot tell what a shape is."""

FEWEST_ROOMS = 12

SMALLEST_ROOM_MM, SMALLEST_WITH_STAIRS_MM = 8, 16
"""A label must be easy to read, even where it shares its room with the sign for stairs."""

RULE = Option(
    f"Label the rooms, so that one way obeys a rule: {', '.join(EXAMPLES)}.",
    check=parse_rule,
    metavar="RULE",
    suggest=lambda: EXAMPLES,
    control=Control(label="Labels", section="Route", placeholder="multiples:7"),
)
COUNTING = Count(1)


def labels(maze: Maze, rng: Generator, *, rule: Annotated[Rule, RULE] = COUNTING) -> Maze:
    """Open more ways through, and write in each room, so that only one way obeys a rule."""
    return labelled(maze, rule, rng)


def _sizing(sizing: Sizing, context: Context, rule: Rule) -> Sizing:
    """Few enough rooms for large labels, and enough for the word and the shape."""
    goal, rooms, fewest = context.goal, USUAL_ROOMS, FEWEST_ROOMS
    if goal.level:
        rooms = round(ROOMS_AT_LEVEL_1 * GROWTH_PER_LEVEL ** (goal.level - 1))
    elif goal.age:
        rooms = max(count for age, count in ROOMS_FROM_AGE.items() if age <= goal.age)
    if isinstance(rule, Word):
        require_printable(rule.value, context.font)
        fewest = max(math.ceil(len(rule.letters) / ROUTE_SHARE / context.copies), fewest)
    return replace(
        sizing,
        fewest=max(fewest, sizing.fewest),
        usual=max(rooms // context.copies, SHAPED_ROOMS if sizing.aspect else FEWEST_ROOMS),
        smallest_room_mm=SMALLEST_ROOM_MM if context.copies == 1 else SMALLEST_WITH_STAIRS_MM,
    )


@hookimpl
def register_transforms(register: Register) -> None:
    register(
        labels,
        shortcut=True,
        adds_rule=True,
        adds_loops=True,
        keeps_solvable=True,
        sizing=_sizing,
        limit=limits.LEARNING_ROOMS,
    )
