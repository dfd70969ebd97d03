"""Wording a search that found nothing. Each piece of advice has been tried, and gave a maze."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, TypeAlias

from mazeframe.analysis.ages import ADULT, FEWEST_MINUTES, MOST_MINUTES, YOUNGEST, age_as_text
from mazeframe.analysis.levels import level_of
from mazeframe.errors import OptionError, OutOfReachError
from mazeframe.model.maze import Maze
from mazeframe.pipeline.compatibility import checked
from mazeframe.pipeline.goals import Effort, Time
from mazeframe.pipeline.search import Failure, search
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.registry.discovery import registry
from mazeframe.registry.stage import Stage
from mazeframe.remarks import collecting_remarks

Changes: TypeAlias = Iterator[tuple[str, MazeSpec]]
"""Pieces of advice, each with the spec that following it would give."""

MINUTES_FACTORS = (1, 0.85, 1.2, 0.7, 1.5, 0.5, 2)
LEVEL_STEPS = (0, 0.5, 1, 2)
SIZE_FACTORS = (1.25, 1.5, 2, 3, 5, 10)
MOST_REMOVALS = 2


def out_of_reach(spec: MazeSpec, seed: int, failure: Failure) -> OutOfReachError:
    """The refusal, with the nearest goal or size that works, and options that one could drop."""
    nearer = _larger_sizes(spec) if failure.refusal else _nearby_goals(spec, failure)
    advice = [
        *islice(_those_that_work(nearer, seed), 1),
        *islice(_those_that_work(_removals(spec), seed), MOST_REMOVALS),
    ]
    return OutOfReachError(_cause(spec, failure), advice=advice)


def _cause(spec: MazeSpec, failure: Failure) -> str:
    goal = spec.goal
    values = {
        "age": goal.age and age_as_text(goal.age),
        "minutes": goal.minutes and f"{goal.minutes:g}",
        "difficulty": goal.level and f"{goal.level:g}",
        "min_length": goal.min_length,
    }
    wishes = " with ".join(f"`{name}={value}`" for name, value in values.items() if value)
    if failure.refusal and not goal.sets_size:
        return failure.refusal.cause
    if wishes and failure.mazes_made and failure.longest_route < 0:
        return f"{wishes} needs a path from the start to the finish, and no maze had one"
    setting = f"{failure.rooms:,} rooms" if spec.extent else "these options"
    cause = f"{wishes or 'a maze'} is out of reach with {setting}"
    if fit := Sizer(spec).page:
        page = fit.page
        cause += f", in {page.width:.0f} x {page.height:.0f} mm with doors of {page.door:g} mm"
    if isinstance(spec.figure, Effort) and failure.figures:
        nearest = min(
            map(level_of, failure.figures), key=lambda each: abs(each - (goal.level or 0))
        )
        return f"{cause}: the nearest level was {nearest:.1f}"
    if goal.min_length and 0 <= failure.longest_route < goal.min_length:
        return f"{cause}: the longest route had {failure.longest_route:,} moves"
    return cause


def _those_that_work(changes: Iterable[tuple[str, MazeSpec]], seed: int) -> Iterator[str]:
    for advice, spec in changes:
        try:
            with collecting_remarks():
                works = isinstance(search(checked(spec), seed), Maze)
        except OptionError:
            works = False
        if works:
            yield advice


def _nearby_goals(spec: MazeSpec, failure: Failure) -> Changes:
    goal, figure = spec.goal, spec.figure

    def changed(**changes: Any) -> MazeSpec:
        return replace(spec, goal=replace(goal, **changes))

    if goal.min_length and 0 < failure.longest_route < goal.min_length:
        longest = failure.longest_route
        yield f"use `min_length={longest}`", changed(min_length=longest)
    if goal.minutes and isinstance(figure, Time):
        suited = goal.minutes * failure.rooms / figure.rooms
        for factor in MINUTES_FACTORS:
            minutes = float(f"{suited * factor:.2g}")
            if minutes != goal.minutes and FEWEST_MINUTES <= minutes <= MOST_MINUTES:
                yield f"use `minutes={minutes:g}`", changed(minutes=minutes)
    if goal.level and failure.figures:
        nearest = min(
            map(level_of, failure.figures), key=lambda each: abs(each - (goal.level or 0))
        )
        for step in LEVEL_STEPS:
            level = round(2 * nearest + math.copysign(2 * step, nearest - goal.level)) / 2
            if level != goal.level:
                yield f"use `difficulty={level:g}`", changed(level=level)
    if asked := goal.age:
        for age in sorted(range(YOUNGEST, ADULT + 1), key=lambda age: abs(age - asked))[1:]:
            yield f"use `age={age_as_text(age)}`", changed(age=age)


def _larger_sizes(spec: MazeSpec) -> Changes:
    """After a stage found too few rooms. With no size of the user's, the goal kept them few."""
    if not spec.extent:
        yield from _nearby_goals(spec, Failure(Sizer(spec).rooms))
        return
    sizing = Sizer(spec).sizing
    for factor in SIZE_FACTORS:
        rooms = max(factor * spec.extent.rooms, factor / SIZE_FACTORS[0] * sizing.fewest)
        if spec.size:
            growth = math.sqrt(rooms / sizing.fill / spec.extent.rooms)
            rows, columns = (math.ceil(side * growth) for side in spec.size)
            yield f"use `size={rows}x{columns}`", replace(spec, size=(rows, columns))
        else:
            rounded = math.ceil(float(f"{rooms:.2g}"))
            yield f"use `rooms={rounded}` or more", replace(spec, rooms=rounded)


def _removals(spec: MazeSpec) -> Changes:
    unset: dict[str, Any]
    for keyword in ("size", "rooms", "aspect", "start", "finish"):
        if getattr(spec, keyword) is not None:
            unset = {keyword: None}
            yield f"leave out `{keyword}`", replace(spec, **unset)
    if spec.rule:
        yield f"leave out `{spec.rule.keyword}`", replace(spec, rule=None)
    if spec.goal.min_length:
        yield "leave out `min_length`", replace(spec, goal=replace(spec.goal, min_length=None))
    for keyword in dict.fromkeys(each.keyword for each in reversed(spec.stages)):
        unset = {
            "modifiers": tuple(each for each in spec.modifiers if each.keyword != keyword),
            "transforms": tuple(each for each in spec.transforms if each.keyword != keyword),
        }
        for kind in ("generator", "topology"):
            if getattr(spec, kind).keyword == keyword:
                unset[kind] = Stage(registry().get(kind, None))
        changed = replace(spec, **unset)
        if [each.plugin for each in changed.stages] != [each.plugin for each in spec.stages]:
            yield f"leave out `{keyword}`", changed
