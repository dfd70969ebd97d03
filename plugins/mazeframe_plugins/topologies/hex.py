"""Hexagons with a point at the top, every other row set half a room to the right."""

import math

import numpy as np
from numpy.random import Generator

from mazeframe import Topology, hookimpl
from mazeframe.kit import Extent, Polylines, Register, limits

SIDE = math.sqrt(2 / (3 * math.sqrt(3)))
STEP = np.array([SIDE * math.sqrt(3) / 2, SIDE / 2])
"""Every corner and centre is a whole number of these steps across and down."""

CORNERS = np.array([[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]])


def hexagons(extent: Extent, rng: Generator) -> Topology:
    """A honeycomb: six ways out of a room, and no straight wall to guide the eye."""
    rows, columns = extent.lattice(2 * STEP[0] / (3 * STEP[1]))
    room = np.arange(rows * columns, dtype=np.int32)
    row, column = np.divmod(room, columns)
    steps = np.column_stack([2 * column + row % 2 + 1, 3 * row + 2])

    walls = []
    for down, across in ((0, 1), (1, row % 2 - 1), (1, row % 2)):
        exists = (row + down < rows) & (column + across >= 0) & (column + across < columns)
        walls.append(np.column_stack([room, room + down * columns + across])[exists])
    return Topology(
        steps * STEP, np.vstack(walls), lambda: Polylines.of((steps[:, None] + CORNERS) * STEP)
    )


@hookimpl
def register_topologies(register: Register) -> None:
    register(hexagons, name="hex", limit=limits.HEX_ROOMS)
