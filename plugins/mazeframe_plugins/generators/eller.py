"""Eller's algorithm: one row at a time, knowing only which of its rooms are already connected.

Join some neighbours that are not yet connected, then let each set go down at least once. The last
row joins whatever is still apart.
"""

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, hookimpl, kernel
from mazeframe.graphs import find, link
from mazeframe.kit import Ints, Register


def eller(grid: Grid, rng: Generator) -> Ints:
    """Made row by row, as a printer would, and yet with hardly any grain."""
    return _row_by_row(grid.east_walls, grid.south_walls, rng)


@kernel
def _row_by_row(east: Ints, south: Ints, rng: Generator) -> Ints:
    rows, columns = east.shape
    opened = np.empty(east.size - 1, np.int32)
    forest = np.full(columns, -1, np.int32)
    count = 0
    for row in range(rows):
        last = row == rows - 1
        for column in range(columns - 1):
            a, b = find(forest, column, True), find(forest, column + 1, True)
            if a != b and (last or rng.random() < 0.5):
                link(forest, a, b, True, False)
                opened[count] = east[row, column]
                count += 1

        below = np.full(columns, -1, np.int32)
        first_down = np.full(columns, -1, np.int32)
        waiting = -forest  # At each root, the size of its set.
        for column in range(0 if last else columns):
            root = find(forest, column, True)
            # A set that has not gone down yet grows surer to, and its last room is certain.
            owed = first_down[root] < 0 and rng.random() * waiting[root] < 1
            waiting[root] -= 1
            if owed or rng.random() < 0.3:
                opened[count] = south[row, column]
                count += 1
                if first_down[root] < 0:
                    first_down[root] = column
                else:
                    link(below, first_down[root], column, True, False)
        forest = below
    return opened


@hookimpl
def register_generators(register: Register) -> None:
    register(eller, perfect=True, grid_only=True)
