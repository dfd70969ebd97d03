"""The figures that describe a maze."""

from dataclasses import dataclass, replace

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
    `seconds` is an adult's estimated time.

    With a rule, the route is the one that obeys it, and `states` counts the pairs of a room and a
    state that can be reached. We have no data on its effort or its time.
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
    states: int | None = None


def analyze(maze: Maze) -> Analysis:
    """Measure a maze, in linear time."""
    require_maze(maze)
    topology, exits = maze.topology, maze.passages.degrees
    component_of = components(topology.room_count, topology.wall_rooms[maze.is_open])
    # In each component, exactly one room is labelled with its own number.
    component_count = int(np.count_nonzero(component_of == np.arange(topology.room_count)))
    # Without loops, each component is a tree, which has one door fewer than it has rooms.
    doors_without_loops = topology.room_count - component_count

    of_walls = Analysis(
        rooms=topology.room_count,
        solution_length=None,
        turns=None,
        decisions=None,
        dead_ends=int(np.count_nonzero(exits == 1)),
        loops=len(maze.opened) - doors_without_loops,
        unreachable_rooms=int(np.count_nonzero(component_of != component_of[maze.start])),
        effort=None,
        level=None,
    )
    return _with_rule(of_walls, maze) if maze.rule else _with_route(of_walls, maze)


def _with_route(analysis: Analysis, maze: Maze) -> Analysis:
    path, effort = breadth_first(maze.passages, maze.start, maze.finish).path, expected_effort(maze)
    if path is None or effort is None:
        return analysis
    return replace(
        analysis,
        solution_length=len(path) - 1,
        turns=_count_turns(maze, np.asarray(path)),
        decisions=count_decisions(maze, np.asarray(path)),
        effort=round(effort, 2),
        level=round(level_of(effort), 2),
        seconds=round(seconds_along(maze, np.asarray(path)), 1),
    )


def _with_rule(analysis: Analysis, maze: Maze) -> Analysis:
    analysis = replace(analysis, states=len(maze.states.rooms))
    if not (way := maze.way_by_rule):
        return analysis
    walk = [maze.start, *(room for steps in maze.steps_of(way) for _, room in steps)]
    return replace(
        analysis,
        solution_length=len(way) - 1,
        turns=_count_turns(maze, np.array(walk)),
        decisions=maze.states.choices,
    )


def _count_turns(maze: Maze, path: Ints) -> int:
    """How often a route changes direction. Stairs have no direction, so they are passed over."""
    leaving, arriving, _ = directions_along(maze, path)
    is_level = leaving.any(axis=1)
    cosines = dot(unit(leaving[is_level][1:]), unit(arriving[is_level][:-1]))
    return int(np.count_nonzero(cosines < STRAIGHT_COSINE))
