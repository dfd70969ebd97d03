"""Eller's algorithm: carve one row at a time, and remember only which of its rooms are connected.

In each row, join some neighbours that are not yet connected. Then open at least one south wall from
each set of connected rooms. In the last row, join all the sets that are still apart.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, hookimpl, kernel
from mazeframe.graphs import find, union
from mazeframe.kit import Ints, Register

EAST_CHANCE = 0.5
EXTRA_SOUTH_CHANCE = 0.3


def eller(grid: Grid, rng: Generator) -> Ints:
    """Made row by row, as a printer would, and yet with hardly any grain."""
    return _row_by_row(grid.east_walls, grid.south_walls, rng)


@kernel
def _row_by_row(east: Ints, south: Ints, rng: Generator) -> Ints:
    rows, columns = east.shape
    opened = np.empty(rows * columns - 1, np.int32)
    count = 0
    forest = np.full(columns, -1, np.int32)  # Union-find over the rooms of the current row.
    for row in range(rows):
        is_last_row = row == rows - 1

        # Open east walls between rooms of different sets.
        for column in range(columns - 1):
            apart = find(forest, column, compress=True) != find(forest, column + 1, compress=True)
            if apart and (is_last_row or rng.random() < EAST_CHANCE):
                union(forest, column, column + 1)
                opened[count] = east[row, column]
                count += 1
        if is_last_row:
            break

        # Open south walls. Rooms that are entered from the same set form a set in the next row.
        next_forest = np.full(columns, -1, np.int32)
        first_exit = np.full(columns, -1, np.int32)  # For each set, a column where it goes south.
        rooms_left = -forest  # A root holds minus the size of its set.
        for column in range(columns):
            root = find(forest, column, compress=True)
            has_exit = first_exit[root] >= 0
            # With a chance of 1 in `rooms_left`, a set is sure to have an exit by its last room.
            must_open = not has_exit and rng.random() * rooms_left[root] < 1
            rooms_left[root] -= 1
            if must_open or rng.random() < EXTRA_SOUTH_CHANCE:
                opened[count] = south[row, column]
                count += 1
                if has_exit:
                    union(next_forest, first_exit[root], column)
                else:
                    first_exit[root] = column
        forest = next_forest
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(eller, perfect=True, grid_only=True)
