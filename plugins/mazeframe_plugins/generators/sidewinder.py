"""Sidewinder: carve a run of rooms eastwards, then open north from one of them, and repeat."""

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, hookimpl, kernel
from mazeframe.kit import Ints, Register


def sidewinder(grid: Grid, rng: Generator) -> Ints:
    """An open top row, and no dead end on the way up to it: gentle for beginners."""
    return _carve_runs(grid.east_walls, grid.south_walls, rng)


@kernel
def _carve_runs(east: Ints, south: Ints, rng: Generator) -> Ints:
    rows, columns = east.shape
    opened = np.empty(rows * columns - 1, np.int32)

    # The top row cannot open north, so it is one long corridor.
    count = columns - 1
    opened[:count] = east[0, :count]
    for row in range(1, rows):
        run_start = 0
        for column in range(columns):
            if column < columns - 1 and rng.random() < 0.5:
                opened[count] = east[row, column]
            else:
                run_length = column + 1 - run_start
                exit_column = run_start + int(rng.random() * run_length)
                opened[count] = south[row - 1, exit_column]  # The south wall of the room above.
                run_start = column + 1
            count += 1
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(sidewinder, perfect=True, grid_only=True)
