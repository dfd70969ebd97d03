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
    # A kernel cannot recurse, so the second part of each chamber waits on a stack.
    stack = [(0, 0, 0, 0)] * (rows + columns)
    depth = 0

    top, left, height, width = 0, 0, rows, columns
    for door in range(len(doors)):
        if height == width == 1:
            depth -= 1
            top, left, height, width = stack[depth]
        cut_is_horizontal = height > width or (height == width and rng.random() < 0.5)
        if cut_is_horizontal:
            cut = 1 + int(rng.random() * (height - 1))
            door_column = left + int(rng.random() * width)
            doors[door] = south[top + cut - 1, door_column]
            second_part = top + cut, left, height - cut, width
            height = cut
        else:
            cut = 1 + int(rng.random() * (width - 1))
            door_row = top + int(rng.random() * height)
            doors[door] = east[door_row, left + cut - 1]
            second_part = top, left + cut, height, width - cut
            width = cut
        stack[depth] = second_part
        depth += second_part[2:] != (1, 1)  # A single room needs no dividing, so it is not kept.
    return doors


@hookimpl
def register_generators(register: Register) -> None:
    register(division, perfect=True, grid_only=True)
