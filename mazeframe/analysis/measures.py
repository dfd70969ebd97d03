"""The figures that describe a maze."""

from dataclasses import dataclass

import numpy as np

from mazeframe.analysis.effort import expected_effort
from mazeframe.analysis.levels import level_of
from mazeframe.geometry.vectors import dot, unit
from mazeframe.graphs import breadth_first, components
from mazeframe.model.maze import Maze, require_maze

STRAIGHT = 0.8
"""A step goes straight on if the cosine of its turn is above this: about 37 degrees."""


@dataclass(frozen=True)
class Analysis:
    """A maze in figures. Those about the solution are None if there is none.

    `solution_length` is the fewest moves from start to finish. Along that route, `turns` counts
    the changes of direction and `decisions` the rooms with more than one way on.
    """

    rooms: int
    solution_length: int | None
    turns: int | None
    decisions: int | None
    dead_ends: int
    loops: int
    unreachable_rooms: int
    effort: float | None
    level: float | None


def analyze(maze: Maze) -> Analysis:
    """Measure a maze, in linear time."""
    require_maze(maze)
    topology, exits = maze.topology, maze.passages.degrees
    pieces = components(topology.room_count, topology.wall_rooms[maze.is_open])
    piece_count = int(np.count_nonzero(pieces == np.arange(topology.room_count)))

    length = turns = decisions = None
    if (path := breadth_first(maze.passages, maze.start, maze.finish).path) is not None:
        headings = unit(np.diff(topology.centers[path], axis=0))
        ways_on = exits[path[:-1]] - (np.arange(len(path) - 1) > 0)
        length = len(path) - 1
        turns = int(np.count_nonzero(dot(headings[1:], headings[:-1]) < STRAIGHT))
        decisions = int(np.count_nonzero(ways_on > 1))
    effort = expected_effort(maze)
    return Analysis(
        rooms=topology.room_count,
        solution_length=length,
        turns=turns,
        decisions=decisions,
        dead_ends=int(np.count_nonzero(exits == 1)),
        loops=len(maze.opened) - topology.room_count + piece_count,
        unreachable_rooms=int(np.count_nonzero(pieces != pieces[maze.start])),
        effort=None if effort is None else round(effort, 2),
        level=None if effort is None else round(level_of(effort), 2),
    )
