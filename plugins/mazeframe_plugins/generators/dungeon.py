"""A dungeon as in Rogue: divide the map into sectors, put a hall in each, and dig corridors."""

from typing import Annotated

import numpy as np
from numpy.random import Generator

from mazeframe import Option, Topology, hookimpl
from mazeframe.kit import Ints, Register
from mazeframe_plugins.generators._digging import joined

SMALLEST_HALL, LARGEST_HALL = 0.4, 0.8
"""A hall's width and height, as shares of its sector's."""


def dungeon(
    topology: Topology,
    rng: Generator,
    ends: tuple[int, int],
    *,
    sector: Annotated[int, Option("Rooms across each hall's sector.", min=3, max=100)] = 7,
) -> Ints:
    """Halls and corridors in solid rock: a level for a game."""
    # Where each room lies: in which sector, and where within it, from 0 to 1.
    points = topology.centers - topology.centers.min(axis=0) + 0.5
    extent = points.max(axis=0) + 0.5
    sectors_across_and_down = np.maximum((extent / sector).round(), 1)
    whole, within = np.divmod(points / extent * sectors_across_and_down, 1)
    sector_of = (whole[:, 1] * sectors_across_and_down[0] + whole[:, 0]).astype(np.int64)

    sector_count = int(sectors_across_and_down.prod())
    sizes = SMALLEST_HALL + (LARGEST_HALL - SMALLEST_HALL) * rng.random((sector_count, 2))
    corners = (1 - sizes) * rng.random((sector_count, 2))
    from_corner = within - corners[sector_of]
    in_hall = ((from_corner >= 0) & (from_corner < sizes[sector_of])).all(axis=1)

    a, b = topology.wall_rooms.T
    in_one_hall = in_hall[a] & in_hall[b] & (sector_of[a] == sector_of[b])
    return joined(topology, np.flatnonzero(in_one_hall), ends, rng)


@hookimpl
def register_generators(register: Register) -> None:
    register(dungeon, solvable=True, rock=True)
