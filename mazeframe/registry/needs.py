"""The one check that some stages can go together. It words every refusal of a mix.

A maze begins with every quality. Each step may need some of them, and may take some away.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from mazeframe.errors import OptionError
from mazeframe.model.grid import Grid
from mazeframe.model.links import SEAM, in_words
from mazeframe.model.maze import Maze
from mazeframe.model.topology import Topology
from mazeframe.registry.discovery import registry
from mazeframe.registry.stage import Stage

NEEDS = {
    "grid_only": "needs a flat grid of whole square rooms",
    "flat_only": "works on flat mazes only",
    "whole_only": "needs the plain, whole layout of a topology",
    "straight_only": "needs whole rooms in straight rows",
    "seamless_only": "needs an outer wall all round",
    "walls_only": "shows nothing but plain walls",
    "one_look_only": "has a look of its own",
    "tree_only": "needs a maze without loops",
    "free_route": "would change the route",
    "free_walls": "arranges the walls itself",
    "free_weights": "steers the passages by their weights",
    "true_doors": "makes doors look narrower",
    "free_ends": "places an end",
    "free_length": "sets how hard the maze is",
    "timed": "goes by the time to find a way between walls",
}
"""What a step says of each quality that it needs. Those that end in `_only` are traits."""


@dataclass(frozen=True)
class Step:
    """A stage or an option, as the check sees it.

    `removes` says how it takes away each quality. `advice` is how the user can do without it.
    """

    name: str
    needs: Collection[str] = ()
    removes: Mapping[str, str] = field(default_factory=dict)
    advice: tuple[str, ...] = ()


def first_conflict(steps: Iterable[Step]) -> OptionError | None:
    """The refusal for the first step that needs what an earlier one took away, if any does."""
    removed_by: dict[str, Step] = {}
    for step in steps:
        for quality in step.needs:
            if culprit := removed_by.get(quality):
                return OptionError(
                    f"{step.name} {NEEDS[quality]}, and {culprit.name} {culprit.removes[quality]}",
                    advice=dict.fromkeys([*step.advice, *culprit.advice]),
                )
        removed_by = dict.fromkeys(step.removes, step) | removed_by
    return None


def step_of(stage: Stage, removes: Mapping[str, str] = {}, needs: Collection[str] = ()) -> Step:
    """A stage, with the needs that its traits declare and any others."""
    declared = [quality for quality in NEEDS if stage.has(quality)]
    return Step(str(stage), [*declared, *needs], removes, (_how_to_avoid(stage),))


def layout_removes(topology: Topology) -> dict[str, str]:
    """The qualities that a topology lacks."""
    if topology.links:
        return links_remove(set(topology.links.kinds.tolist()))
    return {} if isinstance(topology, Grid) else {"grid_only": "has rooms of another form"}


def links_remove(kinds: Collection[str]) -> dict[str, str]:
    """The qualities that bridges, stairs or seams take away."""
    lost = ["grid_only", "flat_only", "whole_only", *(["seamless_only"] if SEAM in kinds else [])]
    return dict.fromkeys(lost, f"has {in_words(kinds)}")


def require_room_limit(stage: Stage, rooms: float, on_grid: bool) -> None:
    """Refuse more rooms than a stage takes."""
    for trait in ("limit",) if on_grid else ("limit", "off_grid_limit"):
        if stage.has(trait):
            stage.plugin.traits[trait].check(rooms, "use fewer rooms", _how_to_avoid(stage))


def require_suits(maze: Maze, stage: Stage, *before: Step) -> None:
    """Refuse a stage that cannot take a maze which is already made."""
    topology = maze.topology
    removes = layout_removes(topology) | (
        {"walls_only": "has labels or a rule"} if maze.is_marked else {}
    )
    if conflict := first_conflict([Step("this maze", removes=removes), *before, step_of(stage)]):
        raise conflict
    require_room_limit(stage, topology.room_count, isinstance(topology, Grid))


def _how_to_avoid(stage: Stage) -> str:
    if stage.plugin.kind != "exporter":
        return f"leave out `{stage.keyword}`"
    trait = "data_set" if stage.has("data_set") else "default_picture"
    alike = registry().with_trait("exporter", trait)
    general = next(each for each in alike if not any(map(each.has, NEEDS)))
    if stage.has("data_set"):  # Users choose one of these by the name of its file.
        return f"write a .{general.name} file instead"
    return f"use `format={general.name!r}`"
