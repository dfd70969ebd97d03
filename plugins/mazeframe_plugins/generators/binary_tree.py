"""Binary tree: each room opens either its east wall or its south wall."""

import numpy as np
from numpy.random import Generator

from mazeframe import Grid, hookimpl
from mazeframe.kit import Ints, Register


def binary_tree(grid: Grid, rng: Generator) -> Ints:
    """The simplest algorithm, with a strong diagonal grain: the first one to teach."""
    east, south = grid.east_walls.ravel(), grid.south_walls.ravel()
    goes_east = (south < 0) | ((east >= 0) & (rng.random(len(east)) < 0.5))
    return np.where(goes_east, east, south)[:-1]


@hookimpl
def register_generators(register: Register) -> None:
    register(binary_tree, perfect=True, grid_only=True)
