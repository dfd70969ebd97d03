"""The one loop that tries again: size a maze, make it, improve it, measure it, and correct."""

import math
from dataclasses import dataclass, field

import numpy as np

from mazeframe.errors import OutOfReachError
from mazeframe.graphs import steps_from
from mazeframe.model.ends import keep_farthest
from mazeframe.model.maze import Maze
from mazeframe.pipeline.carve import carve
from mazeframe.pipeline.context import Context
from mazeframe.pipeline.goals import Figure, moves_in
from mazeframe.pipeline.layout import lay_out
from mazeframe.pipeline.random_ends import with_random_ends
from mazeframe.pipeline.rules import with_rule
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.pipeline.transform import apply_transforms
from mazeframe.remarks import collecting_remarks, repeat
from mazeframe.seeds import derived_seed, random_stream

RETRY_STREAM = -3
"""Sets the seeds of further tries apart from those of a series and of the other stages."""

TRIES = 30

ROOMS_TO_DRAW, FEWEST_DRAWS, MOST_DRAWS = 5_000_000, 10, 10_000
"""With only a `min_length` to meet, a try is cheap, and a smaller maze gets more of them."""

FAR_MISS, MOST_FAR_MISSES = 1.3, 6
"""To miss by this factor so many times, with no other size to go to, ends the search."""

GROWTH_AFTER_REFUSAL = 1.25

SIZE_GAIN, AIM_GAIN = 0.5, 0.75
"""Part of a miss is chance, so the size and the aim are corrected by these powers of it."""

MOST_CORRECTION = 2
FARTHEST_ROUNDS = 12

MERGED_SHARE = 0.75
"""A cut maze with less than this share of its rooms lost the rest in making its doors wide."""


@dataclass
class Failure:
    """What turned up in a search that found nothing."""

    rooms: int
    figures: list[float] = field(default_factory=list)
    longest_route: int = -1
    mazes_made: int = 0
    refusal: OutOfReachError | None = None


def search(spec: MazeSpec, seed: int) -> Maze | Failure:
    """The first maze that meets the spec. Only that maze's remarks reach the user."""
    tries = _Tries(spec)
    for attempt in range(tries.allowed):
        if tries.are_futile:
            break
        with collecting_remarks() as remarks:
            maze = tries.next(derived_seed(seed, RETRY_STREAM, attempt) if attempt else seed)
        if maze:
            for remark in remarks:
                repeat(remark)
            return maze
    return tries.failure


class _Tries:
    """What the misses so far have shown. `bias` allows for what the later stages do to a figure."""

    def __init__(self, spec: MazeSpec) -> None:
        self.spec, self.sizer, self.bias = spec, Sizer(spec), 1.0
        self.failure = Failure(self.sizer.rooms * spec.copies)
        self._far_misses = 0

    @property
    def allowed(self) -> int:
        spec = self.spec
        if spec.goal.min_length and not (spec.figure or spec.rule or spec.goal.is_tailored):
            return min(max(ROOMS_TO_DRAW // self.failure.rooms, FEWEST_DRAWS), MOST_DRAWS)
        return TRIES

    @property
    def are_futile(self) -> bool:
        return self._far_misses >= MOST_FAR_MISSES or self.sizer.is_hopeless

    def next(self, seed: int) -> Maze | None:
        """A maze that meets every figure, or None after correcting for the miss."""
        spec, context, rng = self.spec, self.sizer.context(), random_stream(seed)
        try:
            topology, ends = lay_out(spec, context, self.sizer.sizing.is_cut, rng)
            carved = with_random_ends(carve(spec, topology, ends, rng, context), spec, seed)
            improved = self._improved(carved, spec.figure, rng) if spec.figure else None
            maze = apply_transforms(spec, improved or carved, context, seed)
            if spec.rule:
                maze = with_rule(spec.rule, maze, context, rng)
        except OutOfReachError as refusal:  # A stage had too few rooms to work in.
            self.failure.refusal = refusal
            self._grow(GROWTH_AFTER_REFUSAL, is_far_miss=True)
            return None
        self.failure.refusal, self.failure.rooms = None, carved.topology.room_count
        self.failure.mazes_made += 1
        fitted = self._fitted(maze, context)
        return fitted if self._meets_goal(maze, improved) else None

    def _improved(self, maze: Maze, figure: Figure, rng: np.random.Generator) -> Maze | None:
        """The maze after swaps towards the figure, or None if it is not one to make them in."""
        if self.spec.generator.has("sets_route") or not _has_one_route(maze):
            return None
        band = figure.band(maze)
        for _ in range(FARTHEST_ROUNDS):  # Swaps can make another room the farthest.
            improved = figure.improve(maze, self.bias * band.aim, rng)
            maze = keep_farthest(improved, self.spec.start, self.spec.finish)
            if maze is improved or band.holds(figure.measure(maze) / self.bias):
                break
        return maze

    def _fitted(self, maze: Maze, context: Context) -> Maze | None:
        """The maze, if it suits its page. Only an age or a time overrules a settled size."""
        spec, sizer, page = self.spec, self.sizer, self.sizer.page
        is_settled = sizer.fixed or sizer.rooms <= sizer.sizing.fewest
        if not page or (is_settled and not spec.goal.is_tailored):
            return maze
        rooms = sizer.rooms * spec.copies
        if sizer.sizing.is_cut and maze.topology.room_count < MERGED_SHARE * rooms:
            page.prefer_doors_narrower_than(context.narrowest_door)
        if sizer.fixed and sizer.fixed.size:
            rooms = self.failure.rooms
        return page.fitted(maze, rooms, context.narrowest_door)

    def _meets_goal(self, maze: Maze, improved: Maze | None) -> bool:
        spec, figure, fewest_moves = self.spec, self.spec.figure, self.spec.goal.min_length
        if not (figure or fewest_moves):
            return True
        moves = moves_in(maze)
        self.failure.longest_route = max(self.failure.longest_route, moves)
        if moves < 0:
            return False
        if figure and not self._meets(figure, maze, improved):
            return False
        if fewest_moves and moves < fewest_moves:
            is_impossible = fewest_moves >= maze.topology.room_count
            may_grow = spec.goal.sets_size or spec.rule
            self._grow(fewest_moves / max(moves, 1) if may_grow else 1, is_far_miss=is_impossible)
            return False
        return True

    def _meets(self, figure: Figure, maze: Maze, improved: Maze | None) -> bool:
        band, value = figure.band(maze), figure.measure(maze)
        self.failure.figures.append(value)
        if not band.holds(value):
            shortfall = band.aim / max(value, 1)
            self.bias *= _limited(shortfall**AIM_GAIN)
            self._grow(shortfall**SIZE_GAIN, abs(math.log(shortfall)) > math.log(FAR_MISS))
            return False
        if improved and improved.topology is maze.topology:
            growth = figure.growth_for_fairness(improved)
            if growth is not None:
                self._grow(growth, abs(math.log(growth)) > math.log(FAR_MISS))
                return False
        return True

    def _grow(self, factor: float, is_far_miss: bool) -> None:
        rooms = self.sizer.rooms
        self.sizer.growth *= _limited(factor)
        if self.sizer.rooms == rooms:
            self._far_misses += is_far_miss


def _limited(factor: float) -> float:
    return min(max(factor, 1 / MOST_CORRECTION), MOST_CORRECTION)


def _has_one_route(maze: Maze) -> bool:
    """Whether the finish can be reached, and the rooms that can be reached have no loop."""
    is_reached = steps_from(maze.passages, maze.start) >= 0
    door_count = maze.passages.degrees[is_reached].sum() // 2
    return bool(is_reached[maze.finish] and door_count < np.count_nonzero(is_reached))
