"""Recursive division: cut a chamber in two, leave one door in the cut, and repeat in each part."""

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, hookimpl, kernel
from mazeframe.kit import Ints, Register


def division(grid: Grid, rng: Generator) -> Ints:
    """Long straight walls and chambers within chambers, like a floor plan."""
    return _divide(grid.east_walls, grid.south_walls, rng)


@kernel
def _divide(east: Ints, south: Ints, rng: Generator) -> Ints:
    """Every wall starts closed, so only the doors need to be chosen."""
    rows, columns = east.shape
    doors = np.empty(rows * columns - 1, np.int32)
    chambers = [(0, 0, rows, columns)]  # A kernel cannot recurse, so this is a stack.
    count = 0
    while chambers:
        top, left, height, width = chambers.pop()
        if height == width == 1:
            continue
        cut_is_horizontal = height > width or (height == width and rng.random() < 0.5)
        if cut_is_horizontal:
            cut = 1 + int(rng.random() * (height - 1))
            door_column = left + int(rng.random() * width)
            doors[count] = south[top + cut - 1, door_column]
            chambers.append((top + cut, left, height - cut, width))
            chambers.append((top, left, cut, width))
        else:
            cut = 1 + int(rng.random() * (width - 1))
            door_row = top + int(rng.random() * height)
            doors[count] = east[door_row, left + cut - 1]
            chambers.append((top, left + cut, height, width - cut))
            chambers.append((top, left, height, cut))
        count += 1
    return doors


@hookimpl
def register_generators(register: Register) -> None:
    register(division, perfect=True, grid_only=True)
