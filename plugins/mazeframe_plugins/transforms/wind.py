"""Winding: send the route on detours, until it wanders through the whole maze.

Open a wall between two side branches, and there is a second way round. Close a door on the stretch
that it bypasses, and there is one way again, but a longer one. `wind_route` repeats that, each time
towards the part of the maze that the route has neglected most.
"""

from typing import Annotated

import numpy as np
from numpy.random import Generator

from mazeframe import Maze, Option, hookimpl
from mazeframe.graphs import steps_from
from mazeframe.kit import Register, limits, wind_route


def wind(
    maze: Maze,
    rng: Generator,
    *,
    share: Annotated[float, Option("The share of rooms on the route.", min=0, max=0.6)] = 0.3,
) -> Maze:
    """Lengthen the route, and lead it through every part of the maze."""
    steps = steps_from(maze.passages, maze.start)
    rooms_on_route = round(share * np.count_nonzero(steps >= 0))
    moves = max(rooms_on_route - 1, int(steps[maze.finish]))
    return wind_route(maze, moves, rng)


@hookimpl
def register_transforms(register: Register) -> None:
    register(
        wind, keeps_solvable=True, keeps_perfect=True, tree_only=True, limit=limits.REROUTED_ROOMS
    )
