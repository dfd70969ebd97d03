"""The figures that describe a maze."""

from dataclasses import dataclass

import numpy as np

from mazeframe.analysis.effort import expected_effort
from mazeframe.analysis.levels import level_of
from mazeframe.analysis.seconds import count_decisions, directions_along, seconds_along
from mazeframe.arrays import Ints
from mazeframe.geometry.vectors import dot, unit
from mazeframe.graphs import breadth_first, components
from mazeframe.model.maze import Maze, require_maze

STRAIGHT_COSINE = 0.8
"""The cosine of about 37 degrees. A smaller change of direction does not count as a turn."""


@dataclass(frozen=True)
class Analysis:
    """A maze's measurements. Those about the solution are None if there is no solution.

    `solution_length` is the fewest moves from start to finish. Along that route, `turns` counts
    the changes of direction and `decisions` counts the rooms with more than one way on.
    `effort` is a model solver's moves, and `level` puts that on a scale from 1 to 10.
    `seconds` is an adult's estimated time. With a rule, the route is the one that obeys it.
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
    seconds: float | None = None


def analyze(maze: Maze) -> Analysis:
    """Measure a maze, in linear time."""
    require_maze(maze)
    topology, exits = maze.topology, maze.passages.degrees
    component_of = components(topology.room_count, topology.wall_rooms[maze.is_open])
    # In each component, exactly one room is labelled with its own number.
    component_count = int(np.count_nonzero(component_of == np.arange(topology.room_count)))
    # Without loops, each component is a tree, which has one door fewer than it has rooms.
    doors_without_loops = topology.room_count - component_count

    path = maze.way_by_rule or breadth_first(maze.passages, maze.start, maze.finish).path
    effort = expected_effort(maze)
    return Analysis(
        rooms=topology.room_count,
        solution_length=None if path is None else len(path) - 1,
        turns=None if path is None else _count_turns(maze, np.asarray(path)),
        decisions=None if path is None else count_decisions(maze, np.asarray(path)),
        dead_ends=int(np.count_nonzero(exits == 1)),
        loops=len(maze.opened) - doors_without_loops,
        unreachable_rooms=int(np.count_nonzero(component_of != component_of[maze.start])),
        effort=None if effort is None else round(effort, 2),
        level=None if effort is None else round(level_of(effort), 2),
        seconds=None if path is None else round(seconds_along(maze, np.asarray(path)), 1),
    )


def _count_turns(maze: Maze, path: Ints) -> int:
    """How often a route changes direction. Stairs have no direction, so they are passed over."""
    leaving, arriving, _ = directions_along(maze, path)
    is_level = leaving.any(axis=1)
    cosines = dot(unit(leaving[is_level][1:]), unit(arriving[is_level][:-1]))
    return int(np.count_nonzero(cosines < STRAIGHT_COSINE))
