"""Binary tree: each room opens either its east wall or its south wall."""

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, hookimpl
from mazeframe.kit import Ints, Register


def binary_tree(grid: Grid, rng: Generator) -> Ints:
    """The simplest algorithm, with a strong diagonal grain: the first one to teach."""
    east, south = grid.east_walls.ravel(), grid.south_walls.ravel()
    has_east, has_south = east >= 0, south >= 0  # A room on the border has -1 for that wall.
    prefers_east = rng.random(grid.room_count) < 0.5
    opens_east = (has_east & prefers_east) | ~has_south
    walls = np.where(opens_east, east, south)
    return walls[:-1]  # The last room is the south-east corner, which has neither wall.


@hookimpl
def register_generators(register: Register) -> None:
    register(binary_tree, perfect=True, grid_only=True)
