"""Fractal tessellation: put four copies of the maze together, join them by three doors, repeat.

It starts from a single room, and each round doubles the side.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, hookimpl
from mazeframe.graphs import kruskal
from mazeframe.kit import Ints, Register, random_weights

EAST, SOUTH = 0, 1


def fractal(grid: Grid, rng: Generator) -> Ints:
    """The same pattern at every scale, like a woven cloth: best when the side is a power of two."""
    is_open = np.zeros((1, 1, 2), np.bool_)  # By [row, column, EAST or SOUTH].
    side = 1
    while side < max(grid.rows, grid.columns):
        is_open = np.tile(is_open, (2, 2, 1))[: grid.rows, : grid.columns]
        # Four seams meet in the middle. Doors in all of them would make a loop, so one stays shut.
        top, bottom, left, right = (rng.random(4) * side).astype(int)
        doors = [
            (top, side - 1, EAST),
            (side + bottom, side - 1, EAST),
            (side - 1, left, SOUTH),
            (side - 1, side + right, SOUTH),
        ]
        del doors[int(rng.random() * 4)]
        for row, column, direction in doors:
            if row < grid.rows and column < grid.columns:
                is_open[row, column, direction] = True
        side *= 2

    # Cropping to the grid cuts some parts off. Kruskal's algorithm takes the pattern's doors
    # first, and then whatever else is needed.
    walls = np.stack([grid.east_walls, grid.south_walls], axis=-1)
    weights = random_weights(rng, grid.wall_count) | np.uint32(1)
    weights[walls[is_open & (walls >= 0)]] = 0
    return kruskal(grid.room_count, grid.wall_rooms, weights)


@hookimpl
def register_generators(register: Register) -> None:
    register(fractal, perfect=True, grid_only=True)
