"""An adult's estimated time to solve a maze.

People look ahead and seldom enter a wrong branch, so the time follows the shortest route: a cost
to begin, and a cost for each move, each turn and each decision. `python -m tests.people` fits those
four numbers to real solving times. docs/difficulty.md gives the sources and the limits.
"""

import math

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.geometry.vectors import dot, unit
from mazeframe.model.links import SEAM, STAIRS, UNDER
from mazeframe.model.maze import Maze, walls_along

SECONDS_TO_BEGIN = 3.3
SECONDS_PER_MOVE = 0.057
SECONDS_PER_TURN = 0.27
"""For a right angle."""
SECONDS_PER_DECISION = 0.29

SECONDS_PER_LINK = {UNDER: 0.5, SEAM: 1.5, STAIRS: 2.0}
"""The time to find where a passage goes on. These are guesses: no maze in the data has a link."""

TYPICAL_PACE = 0.3
"""The seconds that a move takes in a maze with traps, with its share of turns and decisions."""


def seconds_along(maze: Maze, path: Ints) -> float:
    """The time to find a route, given as its rooms. It takes time in proportion to the route."""
    leaving, arriving, link_kinds = directions_along(maze, path)
    return (
        SECONDS_TO_BEGIN
        + SECONDS_PER_MOVE * (len(path) - 1)
        + SECONDS_PER_TURN * _turning(arriving[:-1], leaving[1:])
        + SECONDS_PER_DECISION * count_decisions(maze, path)
        + math.fsum(SECONDS_PER_LINK[kind] for kind in link_kinds)
    )


def moves_for(seconds: float) -> int:
    """About how long a route takes this time: a first guess, from which to size a maze.

    The time grows in proportion to the route, so one measured maze is enough to correct the guess.

    >>> moves_for(60)
    189
    """
    return max(1, round((seconds - SECONDS_TO_BEGIN) / TYPICAL_PACE))


def count_decisions(maze: Maze, path: Ints) -> int:
    """How many rooms of a route offer a choice."""
    offsets, rooms = maze.passages.offsets, path[:-1]  # There is nothing to decide at the finish.
    ways_on = offsets[rooms + 1] - offsets[rooms]
    ways_on[1:] -= 1  # After the start, one exit is the way back.
    return int(np.count_nonzero(ways_on > 1))


def directions_along(maze: Maze, path: Ints) -> tuple[Floats, Floats, list[str]]:
    """The direction in which each move leaves and arrives, and the kind of each link on the way."""
    topology, links = maze.topology, maze.topology.links
    points = topology.centers[path]
    leaving = np.diff(points, axis=0)
    if not links:
        return leaving, leaving, []

    # A move through a link goes from its room's centre to one port, and on from the other port.
    walls = walls_along(maze.passages, path)
    _, moves, used = np.intersect1d(walls, links.walls, return_indices=True)
    near_side = (topology.wall_rooms[walls[moves], 1] == path[moves]).astype(np.int32)
    arriving = leaving.copy()
    leaving[moves] = links.ports[used, near_side] - points[moves]
    arriving[moves] = points[moves + 1] - links.ports[used, 1 - near_side]
    return leaving, arriving, links.kinds[used].tolist()


def _turning(before: Floats, after: Floats) -> float:
    """The sum of 1 - cosine over changes of direction: 1 for a right angle, 0.5 for 60 degrees."""
    has_directions = before.any(axis=1) & after.any(axis=1)  # Stairs have no direction on the page.
    cosines = dot(unit(before), unit(after))[has_directions]
    return math.fsum((1 - cosines).tolist())  # Unlike `sum`, this is the same on every machine.
