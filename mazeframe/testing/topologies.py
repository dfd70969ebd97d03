"""What a topology must do: repeat itself, come near the size asked for, and draw as it connects."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import shapely

from mazeframe.errors import OptionError
from mazeframe.model.link_rules import check_links
from mazeframe.model.mesh import pair_keys
from mazeframe.model.polygons import to_polygons
from mazeframe.model.topology import Topology
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.solve import solve
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.cases import (
    SHAPE_WITH_HOLE,
    SIZES,
    Case,
    FaultError,
    command,
    settings,
    trying,
)

EXTENTS: list[Case] = [
    *({"rooms": rooms} for rooms in (1, 2, 3)),
    *({"size": size} for size in SIZES),
    *({"rooms": rooms} for rooms in (50, 400)),
    SHAPE_WITH_HOLE,
]

FEWEST_ROOMS_COUNTED = 50
"""Below this, a topology may be unable to come near the number of rooms that was asked for."""


def check_topology(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    for extent, options in product(EXTENTS, settings(plugin)):
        if extent is SHAPE_WITH_HOLE and _has_links(plugin, options):
            continue  # A shape would cut the links, so it is always refused.
        case = {"topology": plugin.handle, **extent, **options, "seed": 0}
        with trying(plugin, command({**case, "export": "svg"})):
            _check_layout(case)
        yield


def _has_links(plugin: Plugin, options: Case) -> bool:
    return bool(generate("none", topology=plugin.handle, seed=0, **options).topology.links)


def _check_layout(case: Case) -> None:
    maze = generate(**case)
    topology = maze.topology
    if len(topology.outlines) != topology.room_count or topology.outlines.counts.min() < 3:
        raise FaultError("does not give each room an outline of three or more corners")
    if render(maze, "json") != render(generate(**case), "json"):
        raise FaultError("is not repeatable: one seed gave two layouts; draw only on rng")
    wanted = case.get("rooms", 0)
    if wanted >= FEWEST_ROOMS_COUNTED and not 0.5 < topology.room_count / wanted < 2:
        raise FaultError(f"made {topology.room_count} rooms when asked for {wanted}")
    if len(np.unique(pair_keys(topology.wall_rooms))) < topology.wall_count:
        raise FaultError("has two walls between one pair of rooms")
    check_geometry(topology)
    render(maze, "svg", route=solve(maze))  # It must be possible to solve it and to draw it.


def check_geometry(topology: Topology) -> None:
    """Raise a `FaultError` if the rooms could not be drawn as they connect."""
    mean_area = float(abs(topology.outlines.areas()).mean())
    if not 0.25 < mean_area < 4:
        raise FaultError(f"has rooms of area {mean_area:.3g}; scale them to about 1")
    has_center_inside = shapely.contains_xy(to_polygons(topology.outlines), *topology.centers.T)
    if not has_center_inside.all():
        room = has_center_inside.argmin()
        raise FaultError(f"puts the centre of room {room} outside its outline")
    try:
        check_links(topology)
    except OptionError as error:
        raise FaultError(f"has faulty links: {error}") from error
    drawn_walls = np.concatenate([topology.piece_walls, topology.links.walls])
    undrawn_walls = np.setdiff1d(np.arange(topology.wall_count), drawn_walls)
    if len(undrawn_walls):
        a, b = topology.wall_rooms[undrawn_walls[0]]
        raise FaultError(f"has a wall between rooms {a} and {b}, whose outlines share no side")
