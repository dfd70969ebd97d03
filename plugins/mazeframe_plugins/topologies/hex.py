"""Hexagons with a point at the top, in rows. Odd rows are shifted right by half a room."""

import math

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl
from mazeframe.kit import Extent, Polylines, Register, limits

SIDE = math.sqrt(2 / (3 * math.sqrt(3)))
"""The side of a hexagon whose area is 1."""

STEP = np.array([SIDE * math.sqrt(3) / 2, SIDE / 2])
"""Every corner and centre is a whole number of these steps across and down."""

CORNERS = np.array([[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]])
"""A hexagon's corners, in steps from its centre."""


def hexagons(extent: Extent, rng: Generator) -> Topology:
    """A honeycomb: six ways out of a room, and no straight wall to guide the eye."""
    column_spacing, row_spacing = 2 * STEP[0], 3 * STEP[1]
    rows, columns = extent.lattice(column_spacing / row_spacing)
    room = np.arange(rows * columns, dtype=np.int32)
    row, column = np.divmod(room, columns)
    shift = row % 2
    centers_in_steps = np.column_stack([2 * column + shift + 1, 3 * row + 2])

    # Each room lists three of its six walls. Its other neighbours list the rest.
    east, south_west, south_east = (0, 1), (1, shift - 1), (1, shift)
    walls = []
    for down, across in (east, south_west, south_east):
        neighbor = room + down * columns + across
        exists = (row + down < rows) & (column + across >= 0) & (column + across < columns)
        walls.append(np.column_stack([room, neighbor])[exists])

    def outlines() -> Polylines:
        return Polylines.of((centers_in_steps[:, None] + CORNERS) * STEP)

    return Topology(centers_in_steps * STEP, np.vstack(walls), outlines)


@hookimpl
def register_topologies(register: Register) -> None:
    register(hexagons, name="hex", limit=limits.HEX_ROOMS, fixed=True)
