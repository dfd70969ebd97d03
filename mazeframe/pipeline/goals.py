"""What a maze is made for, and the figure that it must meet for that."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazeframe.analysis import ages
from mazeframe.analysis.detours import RouteTree
from mazeframe.analysis.effort import expected_effort
from mazeframe.analysis.levels import (
    HIGHEST,
    LOWEST,
    TOLERANCE,
    effort_at,
    level_of,
    rooms_for,
    seconds_at,
)
from mazeframe.analysis.reshaping import reshape
from mazeframe.analysis.seconds import SECONDS_TO_BEGIN, TYPICAL_PACE, moves_for, seconds_along
from mazeframe.analysis.traps import has_real_choices, is_deceptive, with_traps
from mazeframe.analysis.winding import is_well_wound, wind_route
from mazeframe.graphs import breadth_first
from mazeframe.model.maze import Maze

# These are shares of the rooms that are on the route.
LEAST_SHARE, USUAL_SHARE, MOST_SHARE = 0.2, 0.3, 0.45
SAFE_SHARES = (0.25, 0.36)
MOST_SHARE_FOR_A_CHILD = 0.6

DIRECT_SHARE = 0.75
"""With no walls in the way, the finish would be at most this share of the route away."""

PACE_SPREAD = 1.4
"""A kind of maze may take this many times as long for each move as a typical one, or as short."""

TIME_TOLERANCE, TIME_AIM = 0.09, 0.02
"""The time may miss by the first share. It is corrected until it is within the second."""

TIME_CORRECTIONS = 5
GROWTH_FOR_TRAPS = 1.1
DECEPTIVE_FROM_SECONDS = 180

LEVEL_TOLERANCE = TOLERANCE - 0.01
"""Levels are shown rounded."""


@dataclass(frozen=True)
class Goal:
    """An age sets the doors and the walls, and the route too unless a time or a level does."""

    age: int | None = None
    minutes: float | None = None
    level: float | None = None
    min_length: int | None = None
    is_large_print: bool = False

    @property
    def is_tailored(self) -> bool:
        """Whether the maze is made for a person, by age or by the minute."""
        return bool(self.age or self.minutes)

    @property
    def is_for_a_child(self) -> bool:
        """Whether it has an age below an adult's. In large print, that is only for its doors."""
        return bool(self.age and self.age < ages.ADULT and not self.is_large_print)

    @property
    def sets_size(self) -> bool:
        """Whether it decides how large the maze is, where the user does not."""
        return bool(self.is_tailored or self.level)

    @property
    def hardness(self) -> float:
        """From 0, for the first level or the youngest age, to 1. With neither it is 1."""
        if self.level:
            return (self.level - LOWEST) / (HIGHEST - LOWEST)
        years_as_a_child = ages.BANDS[-1].ages[0] - ages.YOUNGEST
        return min((self.age - ages.YOUNGEST) / years_as_a_child, 1) if self.age else 1

    def figure(self, *, age_sets_route: bool) -> "Figure | None":
        """What to measure, if anything."""
        if self.minutes:
            return Time(60 * self.minutes)
        if self.level:
            return Effort(self.level)
        if not (self.age and age_sets_route):
            return None
        if ages.moves_at(self.age):
            return ChildMoves(self.age, self.min_length or 0)
        return UsualTime(60 * ages.usual_minutes(self.age))


class Band(NamedTuple):
    """The values of a figure that will do, and the best of them."""

    low: float
    aim: float
    high: float

    def holds(self, value: float) -> bool:
        """Whether a value will do."""
        return self.low <= value <= self.high


class Figure(ABC):
    """Something to measure in a maze, and a way to change it."""

    @property
    @abstractmethod
    def rooms(self) -> float:
        """How many rooms suit it."""

    @property
    def room_range(self) -> tuple[float, float]:
        """Outside these numbers of rooms, it cannot be met."""
        return 0, math.inf

    @property
    def most_direct_moves(self) -> float:
        """How far apart the ends may be."""
        return DIRECT_SHARE * USUAL_SHARE * self.rooms

    @abstractmethod
    def band(self, maze: Maze) -> Band:
        """What it should be, in a maze of this size and kind."""

    @abstractmethod
    def measure(self, maze: Maze) -> float:
        """What it is, in a maze that has a path."""

    @abstractmethod
    def improve(self, maze: Maze, aim: float, rng: np.random.Generator) -> Maze:
        """A maze without loops, with walls swapped to bring it near the aim."""

    def growth_for_fairness(self, improved: Maze) -> float | None:
        """None if an improved maze is a fair puzzle. If not, how many times the rooms it needs."""
        return None


@dataclass(frozen=True)
class ChildMoves(Figure):
    """The length of a child's route. A maze gets about three rooms for each move."""

    age: int
    fewest: int

    @property
    def rooms(self) -> float:
        return self._aim_among(ages.AMPLE_ROOMS) / USUAL_SHARE

    @property
    def room_range(self) -> tuple[float, float]:
        return (self._aim_among(0) - 1) / MOST_SHARE_FOR_A_CHILD, math.inf

    def band(self, maze: Maze) -> Band:
        aim = self._aim_among(maze.topology.room_count)
        own_year, whole_band = ages.moves_at(self.age), ages.band_of(self.age).moves
        assert own_year
        assert whole_band
        low = max(min(own_year[0], aim - 1), self.fewest)
        return Band(low, aim, min(max(own_year[-1], aim + 1), whole_band[-1]))

    def measure(self, maze: Maze) -> float:
        return moves_in(maze)

    def improve(self, maze: Maze, aim: float, rng: np.random.Generator) -> Maze:
        return with_traps(wind_route(maze, round(aim), rng), rng)

    def growth_for_fairness(self, improved: Maze) -> float | None:
        return None if has_real_choices(RouteTree.of(improved)) else GROWTH_FOR_TRAPS

    def _aim_among(self, rooms: float) -> int:
        return max(ages.moves_among(self.age, rooms), self.fewest + 1)


@dataclass(frozen=True)
class Time(Figure):
    """An adult's estimated time, in seconds. The route winds through the whole maze."""

    seconds: float

    @property
    def rooms(self) -> float:
        return moves_for(self.seconds) / USUAL_SHARE

    @property
    def room_range(self) -> tuple[float, float]:
        moves = moves_for(self.seconds)
        return moves / PACE_SPREAD / MOST_SHARE, moves * PACE_SPREAD / LEAST_SHARE

    def band(self, maze: Maze) -> Band:
        slack = TIME_TOLERANCE * self.seconds
        return Band(self.seconds - slack, self.seconds, self.seconds + slack)

    def measure(self, maze: Maze) -> float:
        return _seconds_in(maze)

    def improve(self, maze: Maze, aim: float, rng: np.random.Generator) -> Maze:
        return _wound_for(maze, aim, math.inf, rng)

    def growth_for_fairness(self, improved: Maze) -> float | None:
        tree = RouteTree.of(improved)
        share = len(tree.route) / np.count_nonzero(tree.is_reached)
        if not (LEAST_SHARE <= share <= MOST_SHARE and is_well_wound(tree)):
            return float(share / USUAL_SHARE)
        is_long = _seconds_in(improved) >= (1 - TIME_TOLERANCE) * DECEPTIVE_FROM_SECONDS
        return None if (is_deceptive if is_long else has_real_choices)(tree) else GROWTH_FOR_TRAPS


class UsualTime(Time):
    """The time for an age, which gives way where there are too few rooms for it, or too many."""

    @property
    def room_range(self) -> tuple[float, float]:
        return 0, math.inf

    def band(self, maze: Maze) -> Band:
        shares = [LEAST_SHARE, *SAFE_SHARES, MOST_SHARE]
        moves = np.multiply(shares, maze.topology.room_count)
        least, shortest, longest, most = (SECONDS_TO_BEGIN + moves * _pace(maze)).tolist()
        usual = super().band(maze)
        aim = min(max(self.seconds, shortest), longest)
        return Band(min(least, usual.low), aim, max(most, usual.high))

    def improve(self, maze: Maze, aim: float, rng: np.random.Generator) -> Maze:
        for share in reversed(SAFE_SHARES):  # A shorter route leaves more space for traps.
            improved = _wound_for(maze, aim, share * maze.topology.room_count, rng)
            if self.growth_for_fairness(improved) is None:
                break
        return improved


@dataclass(frozen=True)
class Effort(Figure):
    """The model solver's moves, for a level. The two ends of the scale have no outer bound."""

    level: float

    @property
    def rooms(self) -> float:
        return rooms_for(self.level)

    @property
    def most_direct_moves(self) -> float:
        return max(DIRECT_SHARE * moves_for(seconds_at(self.level)), math.sqrt(2 * self.rooms))

    def band(self, maze: Maze) -> Band:
        easiest, hardest = self.level - LEVEL_TOLERANCE, self.level + LEVEL_TOLERANCE
        low = effort_at(easiest) if easiest > LOWEST else 0
        high = effort_at(hardest) if hardest < HIGHEST else math.inf
        return Band(low, effort_at(self.level), high)

    def measure(self, maze: Maze) -> float:
        return expected_effort(maze) or 0

    def improve(self, maze: Maze, aim: float, rng: np.random.Generator) -> Maze:
        most_moves = MOST_SHARE * maze.topology.room_count
        maze = _wound_for(maze, seconds_at(level_of(aim)), most_moves, rng)
        is_off_the_scale = self.level == HIGHEST and self.measure(maze) >= aim
        return maze if is_off_the_scale else reshape(maze, aim, rng)


def moves_in(maze: Maze) -> int:
    """The moves of a maze's solution, or -1 if it has none."""
    path = maze.way_by_rule or breadth_first(maze.passages, maze.start, maze.finish).path
    return -1 if path is None else len(path) - 1


def _wound_for(maze: Maze, seconds: float, most_moves: float, rng: np.random.Generator) -> Maze:
    """The maze with a route that takes about this long, and with traps beside it."""
    pace = min(_pace(maze), TYPICAL_PACE)  # Traps leave fewer decisions, so a move takes less.
    for _ in range(TIME_CORRECTIONS):
        moves, before = min(max(seconds - SECONDS_TO_BEGIN, 1) / pace, most_moves), moves_in(maze)
        maze = with_traps(wind_route(maze, round(moves), rng), rng)
        pace, miss = _pace(maze), abs(_seconds_in(maze) - seconds)
        if miss <= max(TIME_AIM * seconds, pace) or moves_in(maze) == before:
            break
    return maze


def _seconds_in(maze: Maze) -> float:
    path = breadth_first(maze.passages, maze.start, maze.finish).path
    return seconds_along(maze, np.asarray(path))


def _pace(maze: Maze) -> float:
    """The seconds that a move takes."""
    return (_seconds_in(maze) - SECONDS_TO_BEGIN) / max(moves_in(maze), 1) or 1
