"""Making a maze at a level of difficulty."""

import math
from dataclasses import replace

import numpy as np

from mazeframe import limits
from mazeframe.analysis.effort import expected_effort
from mazeframe.analysis.levels import HIGHEST, TOLERANCE, effort_at, level_of, rooms_for
from mazeframe.analysis.reshaping import reshape
from mazeframe.errors import OptionError, OutOfReachError
from mazeframe.graphs import components
from mazeframe.model.extent import Extent
from mazeframe.model.maze import Maze
from mazeframe.pipeline.braid import braid
from mazeframe.pipeline.carve import carve
from mazeframe.pipeline.plan import Plan

RESHAPINGS = 3
ROLLS = 60


def graded(plan: Plan, level: float, rng: np.random.Generator) -> Maze:
    """A maze within a quarter of the level.

    A perfect maze is reshaped. One with loops cannot be, so it is made afresh until one fits.
    Where the size is ours to choose, each miss corrects it.
    """
    fixed = plan.extent or (plan.usual_extent if plan.shape and plan.usual_extent.size else None)
    fewest = _fewest_rooms(plan)
    extent = fixed or Extent(max(rooms_for(level), fewest), plan.aspect or 1)
    wanted, reached, work = effort_at(level), [], 0
    while work < ROLLS:
        limits.GRADED_ROOMS.check(extent.rooms)
        maze = made = braid(carve(plan, plan.lay_out(extent, rng), rng), plan.braid, rng)
        perfect = _is_perfect(made)
        if perfect and not level == HIGHEST == level_of(expected_effort(made) or 0):
            maze = reshape(made, wanted, rng)
        work += ROLLS // RESHAPINGS if perfect and extent.rooms > 100 else 1 + extent.rooms // 5000
        if (effort := expected_effort(maze)) is None:
            continue
        if abs(level_of(effort) - level) < TOLERANCE - 0.01:
            return maze
        reached.append(level_of(effort))
        if not fixed:
            rooms = extent.rooms * min(max(math.sqrt(wanted / max(effort, 1)), 0.5), 2)
            extent = replace(extent, rooms=min(max(round(rooms), fewest), limits.GRADED_ROOMS.most))

    if not reached:
        raise OptionError(f"--difficulty needs a path, and {plan.generator.name} left none")
    if perfect:
        opposite = reshape(made, 1 if reached[-1] < level else 1e9, rng)
        reached.append(level_of(expected_effort(opposite) or 0))
    advice = "more rooms" if level > max(reached) else "fewer rooms" if fixed else "a simpler shape"
    raise OutOfReachError(
        f"difficulty {level:g} is out of reach: with {made.topology.room_count:,} rooms and these "
        f"options the levels run from {min(reached):.1f} to {max(reached):.1f}; "
        f"choose a level within that, or use {advice}"
    )


def _fewest_rooms(plan: Plan) -> int:
    if not plan.shape or plan.extent:
        return 9
    from mazeframe.shapes.fitting import legible_rooms

    return legible_rooms(plan.shape)


def _is_perfect(maze: Maze) -> bool:
    count = maze.topology.room_count
    pieces = components(count, maze.topology.wall_rooms[maze.opened])
    return len(maze.opened) == count - 1 and bool((pieces == pieces[0]).all())
