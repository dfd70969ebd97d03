"""Whether the stages of a spec can go together. `registry/needs.py` words the refusal."""

from collections.abc import Iterator, Sequence

from mazeframe import limits
from mazeframe.errors import OptionError
from mazeframe.model.board import Compass
from mazeframe.model.links import STAIRS
from mazeframe.pipeline.layout import sample_builder, sample_of
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.registry.needs import (
    Step,
    first_conflict,
    layout_removes,
    links_remove,
    require_room_limit,
    step_of,
)
from mazeframe.registry.stage import Stage

LAYOUT_NEEDS = {"grid_only", "flat_only", "whole_only", "straight_only", "seamless_only"}

STRAIGHT_SHARE = 0.6
"""Rooms are in straight rows if this share of the steps could go straight on."""

SAMPLE_ROOMS = 64
"""Few enough to be quick, and enough to have seams."""


def conflict_in(spec: MazeSpec, exporters: Sequence[Stage] = ()) -> OptionError | None:
    """Why the spec's maze cannot be made, or cannot be written by these exporters, if so."""
    steps = [*_steps(spec), spec.look.step, *map(step_of, exporters)]
    # Only a sample shows what a topology lacks, so none is made unless it could matter.
    if any(LAYOUT_NEEDS.intersection(step.needs) for step in steps):
        steps.insert(0, _topology_step(spec))
    return first_conflict(steps) or _objection(spec)


def checked(spec: MazeSpec, exporters: Sequence[Stage] = ()) -> MazeSpec:
    """The spec, unless its stages conflict or its size is past a limit of theirs."""
    if conflict := conflict_in(spec, exporters):
        raise conflict
    if spec.extent:
        rooms = spec.extent.rooms * spec.copies
        if spec.rule:
            limits.RULED_ROOMS.check(rooms, "use fewer rooms")
        if spec.figure:
            limits.GRADED_ROOMS.check(rooms)
        for stage in (*spec.stages, *exporters):
            on_grid = not stage.has("off_grid_limit") or _is_on_grid(spec)
            require_room_limit(stage, rooms, on_grid)
    return spec


def link_kinds(spec: MazeSpec) -> set[str]:
    """The kinds of link that the spec's maze will have."""
    added = {each.plugin.traits["links"] for each in spec.modifiers if each.has("links")}
    return added | set(sample_of(spec, SAMPLE_ROOMS).links.kinds.tolist())


def _is_on_grid(spec: MazeSpec) -> bool:
    return not any("grid_only" in step.removes for step in (_topology_step(spec), *_steps(spec)))


def _topology_step(spec: MazeSpec) -> Step:
    sample = sample_of(spec, SAMPLE_ROOMS)
    removes = layout_removes(sample)
    if spec.rule and len(Compass(sample).ahead) < STRAIGHT_SHARE * 2 * sample.wall_count:
        removes["straight_only"] = "has none"
    return step_of(spec.topology, removes)


def _steps(spec: MazeSpec) -> Iterator[Step]:
    steering = [modifier for modifier in spec.modifiers if modifier.has("steers")]
    for modifier in spec.modifiers:
        if modifier not in steering:
            yield step_of(modifier, _modifier_removes(spec, modifier))
    own_route = {"free_route": "makes a route of its own"}
    own_ends = {"free_ends": "places the ends itself"}
    removes = own_route | own_ends if spec.generator.has("sets_route") else {}
    if not spec.generator.has("weighted"):
        removes["free_weights"] = "uses none"
    yield step_of(spec.generator, removes)
    for modifier in steering:  # It acts on the carving, and so on all that the others have made.
        removes = _modifier_removes(spec, modifier) | {"free_weights": "does that too"}
        yield step_of(modifier, removes, ["free_weights"])
    for transform in spec.transforms:
        removes = {"tree_only": "makes loops"} if transform.has("adds_loops") else {}
        if transform.has("exact_walls"):
            removes["free_walls"] = "needs them left as they are"
        yield step_of(transform, removes, [] if transform.has("keeps_route") else ["free_route"])

    if spec.rule:
        removes = {"walls_only": "adds a rule", "timed": "has a rule instead"}
        yield step_of(spec.rule.stage, removes, ["free_route", "free_walls"])

    for end in ("start", "finish"):
        if getattr(spec, end) is not None:
            yield _option_step(end, ["free_ends"])
    if spec.goal.minutes:
        yield _option_step("minutes", ["timed"], {"free_length": "sets that too"})
    if spec.goal.level:
        yield _option_step("difficulty", ["free_length"])
    if spec.goal.is_tailored:
        keyword = "age" if spec.goal.age else "minutes"
        yield _option_step(keyword, [], {"true_doors": "sets how wide they are"})


def _option_step(keyword: str, needs: list[str], removes: dict[str, str] | None = None) -> Step:
    return Step(f"`{keyword}`", needs, removes or {}, (f"leave out `{keyword}`",))


def _modifier_removes(spec: MazeSpec, modifier: Stage) -> dict[str, str]:
    if modifier.has("links"):
        kind = modifier.plugin.traits["links"]
        no_direction = {"straight_only": "has stairs"} if kind == STAIRS else {}
        return links_remove([kind]) | no_direction
    removes = {} if modifier.has("keeps_whole") else {"whole_only": "changes that"}
    if modifier.has("exact_walls"):
        removes["free_walls"] = "needs them left as they are"
    if modifier.has("fits_page"):
        removes |= dict.fromkeys(["timed", "free_length"], "sets the size and the route")
    if modifier.has("cuts") and spec.is_smooth:
        removes["grid_only"] = removes["straight_only"] = "cuts them to its outline"
    elif not modifier.has("keeps_grid"):
        removes["grid_only"] = "changes them"
    return removes


def _objection(spec: MazeSpec) -> OptionError | None:
    """The refusal by the first modifier that cannot work on this kind of topology."""
    for modifier in spec.modifiers:
        if need := modifier.ask("objection", sample_builder(spec)):
            return OptionError(
                f"{modifier} needs {need}, which {spec.topology} lacks",
                advice=[f"leave out `{modifier.keyword}`", "leave out `topology`"],
            )
    return None
