"""Braiding: open one more wall of a dead end, and it becomes part of a loop.

The `braid` option of every maze does the same, so the algorithm is in the core.
"""

from typing import Annotated

from numpy.random import Generator

from mazeframe import Maze, Option, hookimpl
from mazeframe.kit import Register, open_dead_ends


def braid(
    maze: Maze,
    rng: Generator,
    *,
    share: Annotated[float, Option("The share of dead ends to open.", min=0, max=1)] = 0.5,
) -> Maze:
    """Turn dead ends into loops, so that there is more than one way through."""
    return open_dead_ends(maze, share, rng)


@hookimpl
def register_transforms(register: Register) -> None:
    register(braid, keeps_solvable=True)
