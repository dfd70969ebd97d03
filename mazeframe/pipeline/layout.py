"""Laying out the rooms: the topology, then each modifier, with the ends placed in between."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from mazeframe.drawing.gaps import door_gaps
from mazeframe.errors import PluginError
from mazeframe.model.extent import Extent
from mazeframe.model.topology import NARROWEST_DOOR, Topology, wide_enough
from mazeframe.pipeline.context import Context
from mazeframe.pipeline.entrances import first_ends
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.registry.needs import require_room_limit
from mazeframe.registry.stage import Stage
from mazeframe.remarks import MazeframeWarning, collecting_remarks, repeat
from mazeframe.seeds import random_stream


def lay_out(
    spec: MazeSpec, context: Context, is_cut: bool, rng: np.random.Generator
) -> tuple[Topology, tuple[int, int]]:
    """The topology to carve, and the ends to carve it for. `is_cut` is as in `Sizing`."""
    shaping = [each for each in spec.modifiers if not each.has("avoids_ends")]
    linking = [each for each in spec.modifiers if each.has("avoids_ends")]

    def work() -> tuple[Topology, list[MazeframeWarning]]:
        with collecting_remarks() as remarks:
            return _shaped(spec, shaping, context, is_cut, rng), remarks

    is_fixed = all(stage.has("fixed") for stage in (spec.topology, *shaping))
    topology, remarks = spec.memo.get("rooms", (spec.stages, context), work) if is_fixed else work()
    for remark in remarks:
        repeat(remark)

    ends = first_ends(spec, topology, context.narrowest_door, rng)
    for modifier in linking:
        topology = _modified(modifier, topology, replace(context, ends=ends), rng)
    return topology, ends


def sample_builder(spec: MazeSpec) -> Callable[[Extent], Topology]:
    """A function that lays out the plain topology at any size, the same each time."""
    return lambda extent: _built(spec.topology, extent, random_stream(0))


def sample_of(spec: MazeSpec, rooms: int) -> Topology:
    """A small plain topology, which shows what kind the plugin makes."""
    work = partial(sample_builder(spec), Extent(rooms))
    return spec.memo.get(f"sample of {rooms}", spec.topology, work)


def _shaped(
    spec: MazeSpec,
    modifiers: Sequence[Stage],
    context: Context,
    is_cut: bool,
    rng: np.random.Generator,
) -> Topology:
    """The topology after the modifiers that decide which rooms there are."""
    # Going backwards, each stage says what size it needs in order to give the size asked of it.
    contexts = {}
    for stage in reversed([*spec.modifiers, spec.generator]):
        contexts[stage] = context
        if stage.has("resize"):
            context = replace(context, extent=stage.ask("resize", context, sample_builder(spec)))
    topology = _built(spec.topology, context.extent, rng)
    if not is_cut:  # Cutting makes new doors.
        topology = _with_wide_doors(topology, context.narrowest_door)
    for modifier in modifiers:
        topology = _modified(modifier, topology, contexts[modifier], rng)
    return _with_wide_doors(topology, context.narrowest_door) if modifiers else topology


def _built(stage: Stage, extent: Extent, rng: np.random.Generator) -> Topology:
    return _checked(stage, stage.run(extent, rng))


def _modified(
    modifier: Stage, topology: Topology, context: Context, rng: np.random.Generator
) -> Topology:
    require_room_limit(modifier, topology.room_count, on_grid=True)
    modified = _checked(modifier, modifier.run(topology, rng, context))
    return modified.steered(modified.field or topology.field)


def _checked(stage: Stage, topology: object) -> Topology:
    if not isinstance(topology, Topology):
        raise PluginError(f"{stage.plugin} returned {topology!r:.60}, not a Topology")
    if not topology.is_connected:
        raise PluginError(f"{stage.plugin} returned rooms that no walls could ever connect")
    return topology


def _with_wide_doors(topology: Topology, narrowest_door: float) -> Topology:
    """The topology without the walls that are too short to open. One with links is left whole."""
    if narrowest_door <= NARROWEST_DOOR or topology.links or len(topology.required):
        return topology
    gaps = door_gaps(topology)
    if (gaps >= narrowest_door).all():
        return topology
    wall_rooms = wide_enough(topology.room_count, topology.wall_rooms, gaps, narrowest_door)
    narrowed = topology.changed(wall_rooms=wall_rooms)
    narrowed.mesh = topology.mesh  # Fill the cache, so that the mesh is not built again.
    return narrowed.steered(topology.field)
