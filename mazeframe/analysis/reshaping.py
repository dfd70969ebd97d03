"""Making a perfect maze harder or easier, by hill climbing.

A swap opens one wall, which makes a loop, and closes another wall on that loop. So the maze stays
perfect. We try random swaps, and undo each one that takes the effort further from the target.
"""

import math
from dataclasses import replace

import numpy as np

from mazeframe.analysis.rooted_tree import RootedTree
from mazeframe.model.maze import Maze

FORWARD_TOLERANCE = 0.025
"""The effort from the start may miss the target by this fraction: a twentieth of a level."""

BACKWARD_TOLERANCE = 0.2
"""The effort from the finish may miss the target by this fraction."""

MAX_SWAPS = 4_000
MAX_SWAPS_WITHOUT_GAIN = 700

MAX_WALL_PICKS = 20 * MAX_SWAPS
"""Many walls offer no useful swap, so we pick more walls than we need swaps."""


def reshape(maze: Maze, effort: float, rng: np.random.Generator) -> Maze:
    """A copy of the maze whose expected effort is as close to `effort` as swaps can bring it.

    The swaps are few and are spread over the whole maze, so it keeps its generator's texture.
    """
    tree = RootedTree(maze)
    # Some people solve a maze from the finish, so the first pass counts that direction too.
    _climb(tree, effort, rng, backward_weight=0.5)
    _climb(tree, effort, rng, backward_weight=0.0)

    # In the order of carving, each newly opened wall takes the place of one that was closed.
    open_walls = tree.open_walls()
    opened = maze.opened.copy()
    was_closed = ~np.isin(opened, open_walls)
    opened[was_closed] = np.setdiff1d(open_walls, opened)
    return replace(maze, opened=opened)


def _climb(
    tree: RootedTree, target: float, rng: np.random.Generator, backward_weight: float
) -> None:
    """Make swaps until the effort is close enough to the target, or stops getting closer."""

    def excess(effort: float, tolerance: float) -> float:
        relative_error = abs(math.log(max(effort, 1) / target))
        return max(relative_error - tolerance, 0)

    def current_error() -> float:
        forward = excess(tree.forward_effort(), FORWARD_TOLERANCE)
        backward = excess(tree.backward_effort(), BACKWARD_TOLERANCE)
        return forward + backward_weight * backward

    best_error, last_gain = current_error(), 0
    for count, swap in enumerate(tree.random_swaps(rng, MAX_WALL_PICKS)):
        if best_error == 0 or count > MAX_SWAPS or count - last_gain > MAX_SWAPS_WITHOUT_GAIN:
            break
        undo = tree.apply(swap)
        error = current_error()
        if error < best_error:
            best_error, last_gain = error, count
        elif error > best_error:
            tree.apply(undo)
