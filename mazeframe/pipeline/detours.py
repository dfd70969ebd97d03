"""Leading the solution of a maze with floors over more of its stairs.

Left to chance, about one solution in a hundred ever goes down again, so any stairs up would do.
A detour opens a wall between two side branches that have stairs in them, and closes the solution
between the two. The maze stays perfect, and only two walls change.
"""

import numpy as np

from mazeframe.analysis.detours import RouteTree
from mazeframe.model.links import STAIRS
from mazeframe.model.maze import Maze


def with_detour(maze: Maze, rng: np.random.Generator) -> Maze:
    """A perfect maze whose solution takes more stairs, or the same one if no detour can add any."""
    tree = RouteTree.of(maze)
    is_stairs = np.isin(tree.doors, maze.topology.links.of_kind(STAIRS).walls)
    useful = np.flatnonzero(tree.detour_gains(is_stairs) > 0)
    return tree.rerouted(rng.choice(useful), rng).to_maze() if len(useful) else maze
