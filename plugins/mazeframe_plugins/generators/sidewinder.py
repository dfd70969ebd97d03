"""Sidewinder: carve a run of rooms eastwards, then open north from one of them, and begin anew."""

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, hookimpl, kernel
from mazeframe.kit import Ints, Register


def sidewinder(grid: Grid, rng: Generator) -> Ints:
    """An open top row, and no dead end on the way up to it: gentle for beginners."""
    return _runs(grid.east_walls, grid.south_walls, rng)


@kernel
def _runs(east: Ints, south: Ints, rng: Generator) -> Ints:
    rows, columns = east.shape
    opened = np.empty(east.size - 1, np.int32)
    opened[: columns - 1] = east[0, :-1]
    for row in range(1, rows):
        first = 0
        for column in range(columns):
            if column < columns - 1 and rng.random() < 0.5:
                wall = east[row, column]
            else:
                wall = south[row - 1, first + int(rng.random() * (column + 1 - first))]
                first = column + 1
            opened[row * columns + column - 1] = wall
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(sidewinder, perfect=True, grid_only=True)
