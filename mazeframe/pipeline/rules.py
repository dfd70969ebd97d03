"""Sizing a maze for its rule, and arranging the puzzle."""

from dataclasses import replace

import numpy as np

from mazeframe.analysis.arranging import arranged, is_sound
from mazeframe.errors import OutOfReachError, PluginError
from mazeframe.model.maze import Maze
from mazeframe.model.rules import Rule
from mazeframe.pipeline.context import Context, Sizing
from mazeframe.pipeline.goals import Goal
from mazeframe.pipeline.rule_choice import RuleChoice

USUAL_ROOMS = 49
ROOMS_FROM_AGE = {3: 20, 5: 30, 7: USUAL_ROOMS, 9: 64, 12: 81}
ROOMS_AT_LEVEL_1, GROWTH_PER_LEVEL = 20, 1.19

SHAPED_ROOMS = 90
"""With fewer rooms, one cannot tell what a shape is."""

STAIRS_FACTOR = 2
"""A label that shares its room with the sign for stairs needs a room this many times as wide."""

EASIEST_SHARE = 0.5
"""The easiest puzzle's solution is this share of the length of the hardest one's of that size."""

LENGTH_EXPONENT = 0.75
"""A solution grows more slowly than its maze, as it could not otherwise be found or followed."""

SHORTEST_SHARE = 0.7
"""A puzzle whose solution is shorter than this share of what was aimed at is made again."""


def sizing_for(rule: Rule, sizing: Sizing, context: Context) -> Sizing:
    """Few enough rooms for large marks, and enough for the rule and for any shape."""
    goal, rooms = context.goal, float(USUAL_ROOMS)
    if goal.level:
        rooms = ROOMS_AT_LEVEL_1 * GROWTH_PER_LEVEL ** (goal.level - 1)
    elif goal.age:
        rooms = max(count for age, count in ROOMS_FROM_AGE.items() if age <= goal.age)
    usual = round(rule.room_factor * rooms / context.copies)
    smallest_room = rule.smallest_room_mm * (1 if context.copies == 1 else STAIRS_FACTOR)
    return replace(
        sizing,
        fewest=max(rule.fewest_rooms // context.copies, Rule.fewest_rooms, sizing.fewest),
        usual=max(usual, SHAPED_ROOMS if sizing.aspect else 0),
        smallest_room_mm=max(smallest_room, sizing.smallest_room_mm),
    )


def with_rule(choice: RuleChoice, maze: Maze, context: Context, rng: np.random.Generator) -> Maze:
    """The carved maze as a puzzle. One that is not sound is never returned."""
    plugin, rule, room_count = choice.plugin, choice.rule, maze.topology.room_count
    puzzle, fewest_moves = None, 0.0
    with plugin.running():
        if plugin.has("arrange"):
            puzzle = plugin.traits["arrange"](rule, maze, rng, context)
        elif room_count >= rule.fewest_rooms // 2 and maze.topology.wall_count > room_count:
            moves = _moves_for(rule, room_count, context.goal)
            puzzle, fewest_moves = arranged(maze, rule, moves, rng), SHORTEST_SHARE * moves
        if not isinstance(puzzle, Maze | None):
            raise PluginError(f"{plugin} arranged {puzzle!r:.60}, not a Maze")
        if puzzle and is_sound(puzzle) and len(puzzle.states.solution) > fewest_moves:
            return replace(puzzle, font=context.font)
    raise OutOfReachError(
        f"these {room_count} rooms leave no space for both a right way and a wrong way with "
        f"`{choice.keyword}={str(choice)[:40]!r}`"
    )


def _moves_for(rule: Rule, room_count: int, goal: Goal) -> int:
    usual = min(room_count, USUAL_ROOMS * (room_count / USUAL_ROOMS) ** LENGTH_EXPONENT)
    share = EASIEST_SHARE + (1 - EASIEST_SHARE) * goal.hardness
    return max(round(rule.moves_per_room * usual * share), goal.min_length or 0)
