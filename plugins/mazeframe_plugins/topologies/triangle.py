"""Rows of triangles that point up and down in turn."""

import math

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl
from mazeframe.kit import Extent, Polylines, Register, limits

SIDE = math.sqrt(4 / math.sqrt(3))
"""The side of a triangle whose area is 1."""

STEP = np.array([SIDE / 2, SIDE * math.sqrt(3) / 6])
"""Every corner and centre is a whole number of these steps across and down."""

CORNERS = np.array([[[-1, -1], [1, -1], [0, 2]], [[0, -2], [1, 1], [-1, 1]]])
"""The corners in steps from the centre: row 0 if the triangle points down, and row 1 if up."""


def triangle(extent: Extent, rng: Generator) -> Topology:
    """Triangles: only three ways out of a room, so corridors zigzag."""
    column_spacing, row_spacing = STEP[0], 3 * STEP[1]
    rows, columns = extent.lattice(column_spacing / row_spacing)
    if rows > 2:
        columns = max(columns, 2)  # In a single column, some triangles touch only at their tips.
    room = np.arange(rows * columns, dtype=np.int32)
    row, column = np.divmod(room, columns)
    points_up = 1 - (row + column) % 2
    centers_in_steps = np.column_stack([column + 1, 3 * row + 1 + points_up])

    # Only a triangle that points up has a side, and so a neighbour, to the south.
    has_east = column < columns - 1
    has_south = (points_up == 1) & (row < rows - 1)
    east_walls = np.column_stack([room, room + 1])[has_east]
    south_walls = np.column_stack([room, room + columns])[has_south]

    def outlines() -> Polylines:
        return Polylines.of((centers_in_steps[:, None] + CORNERS[points_up]) * STEP)

    return Topology(centers_in_steps * STEP, np.vstack([east_walls, south_walls]), outlines)


@hookimpl
def register_topologies(register: Register) -> None:
    register(triangle, limit=limits.TRIANGLE_ROOMS, fixed=True)
