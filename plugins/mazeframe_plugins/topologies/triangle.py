"""Rows of triangles that point up and down in turn."""

import math

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl
from mazeframe.kit import Extent, Polylines, Register, limits

SIDE = math.sqrt(4 / math.sqrt(3))
STEP = np.array([SIDE / 2, SIDE * math.sqrt(3) / 6])
"""Every corner and centre is a whole number of these steps across and down."""

CORNERS = np.array([[[-1, -1], [1, -1], [0, 2]], [[0, -2], [1, 1], [-1, 1]]])
"""Of a triangle that points down, and of one that points up."""


def triangle(extent: Extent, rng: Generator) -> Topology:
    """Triangles: only three ways out of a room, so corridors zigzag."""
    rows, columns = extent.lattice(STEP[0] / (3 * STEP[1]))
    if rows > 2:
        columns = max(columns, 2)  # In a single column, triangles meet only at their tips.
    room = np.arange(rows * columns, dtype=np.int32)
    row, column = np.divmod(room, columns)
    up = 1 - (row + column) % 2
    steps = np.column_stack([column + 1, 3 * row + 1 + up])

    beside = np.column_stack([room, room + 1])[column < columns - 1]
    beneath = np.column_stack([room, room + columns])[(up == 1) & (row < rows - 1)]
    return Topology(
        steps * STEP,
        np.vstack([beside, beneath]),
        lambda: Polylines.of((steps[:, None] + CORNERS[up]) * STEP),
    )


@hookimpl
def register_topologies(register: Register) -> None:
    register(triangle, limit=limits.TRIANGLE_ROOMS)
