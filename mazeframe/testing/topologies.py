"""What a topology must do: repeat itself, come near the size asked for, and draw as it connects."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
import shapely

from mazeframe.model.mesh import pair_keys
from mazeframe.model.polygons import to_polygons
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.solve import solve
from mazeframe.registry.plugin import Plugin
from mazeframe.testing.cases import FaultError, command, layouts, settings, trying

TARGETS = (1, 2, 3, 50, 400)


def check_topology(plugin: Plugin) -> Iterator[None]:
    """Yield once for each case that passes."""
    by_rooms = [{"topology": plugin.handle, "rooms": rooms} for rooms in TARGETS]
    for layout, options in product(
        [*by_rooms[:3], *layouts(plugin)[:-1], *by_rooms[3:], layouts(plugin)[-1]], settings(plugin)
    ):
        case = {**layout, **options, "seed": 0}
        with trying(plugin, command({**case, "export": "svg"})):
            _check_layout(case)
        yield


def _check_layout(case: dict[str, Any]) -> None:
    maze = generate(**case)
    topology, wanted = maze.topology, case.get("rooms", 0)
    if len(topology.outlines) != topology.room_count or topology.outlines.counts.min() < 3:
        raise FaultError("does not give each room an outline of three or more corners")
    if render(maze, "json") != render(generate(**case), "json"):
        raise FaultError("is not repeatable: one seed gave two layouts; draw only on rng")
    if wanted >= 50 and not 0.5 < topology.room_count / wanted < 2:
        raise FaultError(f"made {topology.room_count} rooms when asked for {wanted}")
    if len(np.unique(pair_keys(topology.wall_rooms))) < topology.wall_count:
        raise FaultError("has two walls between one pair of rooms")
    if not 0.25 < (area := float(abs(topology.outlines.areas()).mean())) < 4:
        raise FaultError(f"has rooms of area {area:.3g}; scale them to about 1")
    inside = shapely.contains_xy(to_polygons(topology.outlines), *topology.centers.T)
    if not inside.all():
        raise FaultError(f"puts the centre of room {inside.argmin()} outside its outline")
    if len(unseen := np.setdiff1d(np.arange(topology.wall_count), topology.piece_walls)):
        a, b = topology.wall_rooms[unseen[0]]
        raise FaultError(f"has a wall between rooms {a} and {b}, whose outlines share no side")
    render(maze, "svg", route=solve(maze))
