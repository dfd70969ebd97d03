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
from mazeframe.model.ends import keep_farthest
from mazeframe.model.extent import Extent
from mazeframe.model.maze import Maze
from mazeframe.pipeline.carve import make_candidate
from mazeframe.pipeline.plan import Plan
from mazeframe.pipeline.transform import apply_transforms

BUDGET = 60
"""How much work to do before giving up. Making one small maze costs 1."""

RESHAPING_COST = 20
STEERING_COST = 3
FARTHEST_ROUNDS = 12
FEWEST_ROOMS = 9


def make_at_level(plan: Plan, level: float, rng: np.random.Generator) -> Maze:
    """A maze within a quarter of the level.

    A perfect maze is reshaped. One with loops cannot be, so it is made again until one fits.
    If the user did not fix the size, each miss corrects it.
    """
    fixed_extent, fewest_rooms = _fixed_extent(plan), _fewest_rooms(plan)
    rooms_per_floor = max(rooms_for(level) // plan.request.floors, fewest_rooms)
    extent = fixed_extent or Extent(rooms_per_floor, plan.request.aspect or 1)
    levels_reached, work = [], 0
    while work < BUDGET:
        rooms = plan.total_rooms(extent)
        limits.GRADED_ROOMS.check(rooms)
        candidate = make_candidate(plan, extent, rng)
        is_perfect = _is_perfect(candidate)
        maze = _reshaped(plan, candidate, level, rng) if is_perfect else candidate
        work += RESHAPING_COST if is_perfect and rooms > 100 else 1 + rooms // 5000
        effort = expected_effort(maze)
        if effort is None:
            continue
        if _is_near(effort, level):
            return maze
        levels_reached.append(level_of(effort))
        if not fixed_extent:
            extent = _resized(extent, effort_at(level) / max(effort, 1), fewest_rooms)

    if not levels_reached:
        raise OptionError(
            "`difficulty` needs a path from the start to the finish, "
            f"and the {plan.generator.name} generator did not make one"
        )
    if is_perfect:  # Find the other end of the range too, for the message.
        opposite_effort = 1 if levels_reached[-1] < level else 1e9
        opposite = reshape(candidate, opposite_effort, rng)
        levels_reached.append(level_of(expected_effort(opposite) or 0))
    raise _out_of_reach(level, levels_reached, candidate, size_is_fixed=bool(fixed_extent))


def make_transformed_at_level(
    plan: Plan, level: float, rng: np.random.Generator, seed: int
) -> Maze:
    """A maze that is within a quarter of the level after its transforms.

    Reshaping the finished maze would undo them. So each miss corrects what they are given: the
    size, or if the user fixed that, the effort to which the carved maze is reshaped.
    """
    fixed_extent, fewest_rooms = _fixed_extent(plan), _fewest_rooms(plan)
    extent = fixed_extent or Extent(max(rooms_for(level), fewest_rooms), plan.request.aspect or 1)
    names = " and ".join(transform.name for transform, _ in plan.transforms)
    carved_effort = effort_at(level)
    levels_reached, work = [], 0
    while work < BUDGET:
        limits.GRADED_ROOMS.check(extent.rooms)
        carved = make_candidate(plan, extent, rng)
        work += 1 + extent.rooms // 5000
        if fixed_extent and _is_perfect(carved):
            reshaped = reshape(carved, carved_effort, rng)
            carved = keep_farthest(reshaped, plan.request.start, plan.request.finish)
            work += STEERING_COST
        maze = apply_transforms(plan, carved, seed)
        effort = expected_effort(maze)
        if effort is None:
            continue
        if _is_near(effort, level):
            return maze
        levels_reached.append(level_of(effort))
        shortfall = effort_at(level) / max(effort, 1)
        if fixed_extent:
            carved_effort *= shortfall**0.75  # Part of a miss is chance, so correct only part.
        else:
            extent = _resized(extent, shortfall, fewest_rooms)

    if not levels_reached:
        raise OptionError(
            f"`difficulty` needs a path from the start to the finish, and {names} left none"
        )
    raise OutOfReachError(
        f"difficulty {level:g} is out of reach with {names}: the levels that turned up "
        f"run from {min(levels_reached):.1f} to {max(levels_reached):.1f}",
        option="difficulty",
        advice=["choose another level", "change the number of rooms", "leave out `transform`"],
    )


def _reshaped(plan: Plan, maze: Maze, level: float, rng: np.random.Generator) -> Maze:
    """Reshaping can make another room the farthest. The end then moves, and we reshape again."""
    is_off_the_scale = level == HIGHEST and level_of(expected_effort(maze) or 0) == HIGHEST
    if is_off_the_scale:
        return maze
    for _ in range(FARTHEST_ROUNDS):
        reshaped = reshape(maze, effort_at(level), rng)
        maze = keep_farthest(reshaped, plan.request.start, plan.request.finish)
        if maze is reshaped or _is_near(expected_effort(maze) or 0, level):
            break
    return maze


def _is_near(effort: float, level: float) -> bool:
    return abs(level_of(effort) - level) < TOLERANCE - 0.01  # Levels are shown rounded.


def _resized(extent: Extent, effort_ratio: float, fewest_rooms: int) -> Extent:
    """A size nearer to giving so many times the effort: at most twice or half as large."""
    growth = min(max(math.sqrt(effort_ratio), 0.5), 2)
    rooms = max(round(extent.rooms * growth), fewest_rooms)
    return replace(extent, rooms=min(rooms, limits.GRADED_ROOMS.most))


def _fixed_extent(plan: Plan) -> Extent | None:
    """The size, if the user gave one or a text mask has its own."""
    has_sized_mask = plan.shape and plan.default_extent.size
    return plan.default_extent if plan.extent or has_sized_mask else None


def _fewest_rooms(plan: Plan) -> int:
    if not plan.shape or plan.extent:
        return FEWEST_ROOMS
    from mazeframe.shapes.fitting import legible_rooms

    return legible_rooms(plan.shape)


def _is_perfect(maze: Maze) -> bool:
    room_count = maze.topology.room_count
    component = components(room_count, maze.topology.wall_rooms[maze.opened])
    is_connected = bool((component == component[0]).all())
    return is_connected and len(maze.opened) == room_count - 1


def _out_of_reach(
    level: float, reached: list[float], maze: Maze, size_is_fixed: bool
) -> OutOfReachError:
    if level > max(reached):
        change = "use more rooms"
    else:
        change = "use fewer rooms" if size_is_fixed else "use a simpler shape"
    return OutOfReachError(
        f"difficulty {level:g} is out of reach: with {maze.topology.room_count:,} rooms and these "
        f"options the levels run from {min(reached):.1f} to {max(reached):.1f}",
        option="difficulty",
        advice=["choose a level within that", change],
    )
