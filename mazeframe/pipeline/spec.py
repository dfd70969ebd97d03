"""A maze's options, parsed once into stages and typed values."""

import inspect
import os
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from mazeframe import limits
from mazeframe.drawing.look import LOOK, Look
from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike
from mazeframe.model.extent import Extent
from mazeframe.model.topology import Place
from mazeframe.pipeline.goals import Figure, Goal
from mazeframe.pipeline.request import REQUEST, Request
from mazeframe.pipeline.rule_choice import NO_RULE, RuleChoice, rules_listed
from mazeframe.registry.discovery import registry
from mazeframe.registry.option_sets import OptionSet, shortest_keyword
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.stage import Stage

T = TypeVar("T")

MAZE_GROUPS = (REQUEST, LOOK)


class OurPlace(str):
    """A place on the outline that a page chose for an end, and not the user."""


class Memo:
    """The last result of each kind of work, which the mazes of a series can share."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[Hashable, Any]] = {}

    def get(self, kind: str, key: Hashable, work: Callable[[], T]) -> T:
        """The result of the work, which is done unless the last call had the same key."""
        if kind not in self._last or self._last[kind][0] != key:
            self._last[kind] = key, work()
        result: T = self._last[kind][1]
        return result


@dataclass(frozen=True, kw_only=True, eq=False)
class MazeSpec:
    """All that decides a maze, but for its seed. `request.py` explains the options.

    `area` is the width and the height to fill on a page, in millimetres. The `look` and the
    `wall_width` matter only to a maze that is made for a page.
    """

    topology: Stage
    modifiers: tuple[Stage, ...]
    generator: Stage
    transforms: tuple[Stage, ...]
    rule: RuleChoice | None
    goal: Goal
    size: tuple[int, int] | None
    rooms: int | None
    aspect: float | None
    smooth: bool
    font: str | None
    start: Place | None
    finish: Place | None
    moved_ends: tuple[int, int] | None
    area: tuple[float, float] | None
    look: Look
    wall_width: str | None
    memo: Memo = field(default_factory=Memo, repr=False)

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "MazeSpec":
        """The spec for `generate`'s keywords."""
        return cls.parsed(ParsedOptions(options, *MAZE_GROUPS))

    @classmethod
    def parsed(cls, parsed: ParsedOptions) -> "MazeSpec":
        """The spec for some options, which may include others than a maze's."""
        request = parsed.build(REQUEST)
        modifiers = sorted(parsed.stages("modifier"), key=_lateness)
        spec = cls(
            topology=_chosen_topology(parsed, modifiers),
            modifiers=tuple(modifiers),
            generator=parsed.only_stage("generator"),
            transforms=_in_running_order(parsed.stages("transform")),
            rule=_chosen_rule(request),
            goal=Goal(request.age, request.minutes, request.difficulty, request.min_length),
            size=request.size,
            rooms=request.rooms,
            aspect=request.aspect,
            smooth=request.smooth,
            font=request.font,
            start=request.start,
            finish=request.finish,
            moved_ends=request.moved_ends,
            area=request.area,
            look=Look.chosen(parsed),
            wall_width=request.wall_width,
        )
        if spec.size and spec.rooms:
            raise OptionError("give `size` or `rooms`, not both", advice=["leave out `rooms`"])
        if spec.size and spec.aspect and spec.copies == 1:  # It arranges several copies.
            raise OptionError("give `size` or `aspect`, not both", advice=["leave out `aspect`"])
        limits.ROOMS.check(spec.extent.rooms if spec.extent else 0)
        return spec

    @property
    def stages(self) -> tuple[Stage, ...]:
        """The plugins that make the maze, in order."""
        return (self.topology, *self.modifiers, self.generator, *self.transforms)

    @cached_property
    def extent(self) -> Extent | None:
        """The size of one floor, if the user gave it."""
        if self.size:
            face = Extent.of_size(*self.size)
            return replace(face, rooms=face.rooms * self.topology.plugin.traits.get("faces", 1))
        return Extent(self.rooms, self.aspect or 1) if self.rooms else None

    @cached_property
    def copies(self) -> int:
        """How many times the modifiers repeat the layout, as floors do."""
        return int(np.prod([each.ask("copies", otherwise=1) for each in self.modifiers]))

    @cached_property
    def figure(self) -> Figure | None:
        """What the maze is measured by. A rule goes by the goal itself."""
        if self.rule or self.fits_page_itself:
            return None
        return self.goal.figure(age_sets_route=not self.generator.has("sets_route"))

    @property
    def is_smooth(self) -> bool:
        """Whether an outline cuts through rooms."""
        needs_whole_rooms = self.rule and self.rule.plugin.has("straight_only")
        return self.smooth or (self.goal.is_tailored and not needs_whole_rooms)

    @property
    def has_placed_ends(self) -> bool:
        """Whether the user said where an end goes."""
        return any(
            end is not None and not isinstance(end, OurPlace) for end in (self.start, self.finish)
        )

    @property
    def fits_page_itself(self) -> bool:
        """Whether a modifier decides the size, the route and the printed doors."""
        return any(modifier.has("fits_page") for modifier in self.modifiers)

    @property
    def has_page(self) -> bool:
        """Whether it is made to be printed at a known size."""
        return bool(self.area or self.goal.age)

    @property
    def walls_depend_on_ends(self) -> bool:
        """Whether asking for another start or finish would also change the walls."""
        generator_sees_ends = self.generator.plugin.arity > 2
        avoids_ends = any(modifier.has("avoids_ends") for modifier in self.modifiers)
        return bool(self.goal != Goal() or generator_sees_ends or avoids_ends or self.transforms)

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the maze is made from."""
        values = [value for stage in self.stages for value in stage.given.values()]
        return list(filter(None, map(_file_in, (self.font, self.rule and self.rule.file, *values))))

    @cached_property
    def recipe(self) -> dict[str, Any]:
        """The keywords of `generate` that give this spec, as JSON."""
        stages = [*self.stages, self.look.stage] if self.has_page else self.stages
        assignments: dict[tuple[OptionSet, str], Any] = {
            (REQUEST, name): value for name, value in self._core_options().items()
        }
        if self.has_page and not self.look.is_default:
            assignments[LOOK, "look"] = self.look.stage.plugin.handle
        for stage in stages:
            numbers = {k: v for k, v in stage.options.items() if isinstance(v, int | float)}
            given = {**stage.given, **numbers}
            if stage.is_shortcut:
                assignments[REQUEST, stage.keyword] = given.pop(stage.plugin.parameters[0].name)
            assignments |= {(stage.plugin, name): value for name, value in given.items()}
        return {
            self.keyword_for(name, option_set): _as_json(value)
            for (option_set, name), value in assignments.items()
            if not isinstance(value, bytes)
        }

    def recipe_with(self, seed: int) -> dict[str, Any]:
        """The keywords that give one maze."""
        return {**self.recipe, self._seed_keyword: seed}

    def keyword_for(self, name: str, option_set: OptionSet = REQUEST) -> str:
        """The keyword that sets an option, beside the spec's plugins."""
        plugins = [stage.plugin for stage in (*self.stages, self.look.stage)]
        return shortest_keyword(option_set, name, [*MAZE_GROUPS, *plugins])

    @cached_property
    def _seed_keyword(self) -> str:
        return self.keyword_for("seed")

    def _core_options(self) -> dict[str, Any]:
        def named(*stages: Stage) -> list[Any]:
            return [stage.plugin.handle for stage in stages if not stage.is_shortcut]

        options = {
            "generator": next(iter(named(self.generator)), None),
            "topology": self.topology.plugin.handle,
            "modifier": named(*self.modifiers) or None,
            "transform": named(*self.transforms) or None,
            "age": self.goal.age,
            "minutes": self.goal.minutes,
            "difficulty": self.goal.level,
            "min_length": self.goal.min_length,
            "size": self.size,
            "rooms": self.rooms,
            "aspect": self.aspect,
            "smooth": self.smooth or None,
            "font": self.font,
            "start": self.start,
            "finish": self.finish,
            "moved_ends": self.moved_ends,
            "area": self.area and "{:g}x{:g}mm".format(*self.area),
            "wall_width": self.wall_width if self.has_page else None,
        }
        if rule := self.rule:
            is_named = rule.plugin.handle == rule.plugin.name
            options[rule.keyword] = str(rule) if is_named else rule.plugin.handle
        return {name: value for name, value in options.items() if value is not None}


def _lateness(modifier: Stage) -> tuple[bool, bool]:
    """The ends are placed once the rooms are settled. After that, links come before any field."""
    is_late = modifier.has("avoids_ends")
    return is_late, is_late and modifier.has("steers")


def _chosen_topology(parsed: ParsedOptions, modifiers: list[Stage]) -> Stage:
    """The user's, or else one that a modifier prefers, or else the default."""
    preferred = [each.plugin.traits["prefers"] for each in modifiers if each.has("prefers")]
    if preferred and "topology" not in parsed.given(REQUEST):
        return Stage(registry().get("topology", preferred[0]))
    return parsed.only_stage("topology")


def _in_running_order(transforms: list[Stage]) -> tuple[Stage, ...]:
    """Shortcuts run first, unless a transform needs a tree."""
    shortcuts_wait = any(each.has("tree_only") for each in transforms)
    return tuple(sorted(transforms, key=lambda each: each.is_shortcut and shortcuts_wait))


def _chosen_rule(request: Request) -> RuleChoice | None:
    if request.rule and request.labels:
        raise OptionError("give `rule` or `labels`, not both", advice=["leave out `labels`"])
    keyword = "labels" if request.labels else "rule"
    given = request.labels or request.rule
    return None if not given or rules_listed(given) == [NO_RULE] else RuleChoice.of(given, keyword)


def _as_json(value: object) -> Any:
    if isinstance(value, tuple | list | np.ndarray):
        return [_as_json(item) for item in value]
    if isinstance(value, np.generic):
        return value.item()
    if inspect.isroutine(value) or inspect.isclass(value):
        return value.__name__
    if path := _file_in(value):  # The folder may say who the user is, so only the name travels.
        return os.path.basename(path)
    return value if isinstance(value, bool | int | float) else str(value)


def _file_in(value: object) -> str | None:
    """The file that an option's value names, if it names one."""
    return str(value) if isinstance(value, str | os.PathLike) and os.path.isfile(value) else None
