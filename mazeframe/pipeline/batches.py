"""Many mazes at once, on every core."""

import itertools
from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np

from mazeframe.errors import NoPathError
from mazeframe.graphs import breadth_first
from mazeframe.kernels import kernel_mode
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.distinct import first_appearances, layout_key
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.parallel import Jobs, in_parallel
from mazeframe.pipeline.plan import Plan
from mazeframe.registry.options import CoreOption
from mazeframe.registry.owners import OptionGroup
from mazeframe.remarks import remark
from mazeframe.seeds import derived_seed

T = TypeVar("T")
Work: TypeAlias = Callable[[int, Maze, Route | None], T]
"""What to do with each maze, given its number in the series and its route."""

Progress: TypeAlias = Callable[[int], None]
"""Is told how many more mazes are done."""

ROOMS_WORTH_COMPILING = 200_000
ROOMS_PER_CHUNK = 50_000
SLOW_MAZES_PER_CHUNK = 4
FEWEST_CHUNKS = 8


@dataclass(frozen=True, kw_only=True)
class SeriesOptions:
    """Which mazes of a series to make."""

    count: Annotated[int | None, CoreOption("Make N numbered files, or one data set.", min=1)] = (
        None
    )
    first: Annotated[
        int | None,
        CoreOption("Begin at maze K of the seed's series [default: 1].", min=1, metavar="K"),
    ] = None
    jobs: Jobs = None


SERIES = OptionGroup.of(SeriesOptions, "series")


class Chunk(NamedTuple):
    """Some mazes that one worker makes together, with their numbers and their routes."""

    numbers: range
    mazes: list[Maze]
    routes: list[Route | None]


class Outcome(NamedTuple, Generic[T]):
    """The result of the work on a chunk, and what a warning about the batch needs to know."""

    result: T
    layouts: list[int]
    unsolved: int


@dataclass(frozen=True)
class Batch:
    """Some mazes of the series that a seed names, and how to solve them.

    In a series without repeats, `draws` holds each maze's number in the series that has them.
    """

    plan: Plan
    seed: int
    numbers: range
    solver: Callable[[Maze], Route] | None
    jobs: int | None = None
    draws: Sequence[int] | None = None

    def seed_of(self, number: int) -> int:
        """The seed that makes one of the mazes by itself."""
        draw = self.draws[number - self.numbers.start] if self.draws else number
        return derived_seed(self.seed, draw)

    def without_repeats(self) -> "Batch":
        """The same stretch of the series that is left when each repeat is skipped.

        This makes every maze from the first, and compares them in order in this process. So the
        result does not depend on the stretch, or on the number of cores.
        """
        draws = first_appearances(self._layouts_from_the_first(), wanted=self.numbers[-1])
        return replace(self, draws=draws[self.numbers.start - 1 :])

    def map(self, work: Work[T], progress: Progress) -> Iterator[T]:
        """`work(number, maze, route)` for each maze in order."""
        return itertools.chain.from_iterable(self.map_chunks(partial(_on_each, work), progress))

    def map_chunks(self, work: Callable[[Chunk], T], progress: Progress) -> Iterator[T]:
        """`work(chunk)` for each chunk in order. At the end it warns of any flawed mazes."""
        layouts, unsolved = array("Q"), 0
        for outcome in self._in_chunks(partial(self._solve_and_do, work)):
            layouts.extend(outcome.layouts)
            unsolved += outcome.unsolved
            yield outcome.result
            progress(len(outcome.layouts))
        if repeats := len(layouts) - len(np.unique(layouts)):
            remark(
                f"{repeats:,} of the {len(layouts):,} mazes repeat the walls of an earlier one",
                advice=["use `unique` to skip them"],
            )
        if unsolved:
            remark(f"no route was found in {unsolved:,} of them")

    def _layouts_from_the_first(self) -> Iterator[int]:
        """Each maze's `layout_key`, without end. They come in rounds, each as long as is wanted."""
        round_length = max(self.numbers[-1], FEWEST_CHUNKS)
        for first in itertools.count(1, round_length):
            stretch = replace(self, numbers=range(first, first + round_length))
            for layouts in stretch._in_chunks(_layouts_of):
                yield from layouts

    def _in_chunks(self, work: Callable[[range, list[Maze]], T]) -> Iterator[T]:
        chunk_starts = self.numbers[:: self._chunk_size]
        return in_parallel(partial(self._do_chunk, work), chunk_starts, self.jobs)

    @property
    def _chunk_size(self) -> int:
        """How many mazes a worker takes at once: enough to be worth sending, but quickly done."""
        plan = self.plan
        is_slow = plan.request.difficulty is not None or plan.shape
        size = SLOW_MAZES_PER_CHUNK if is_slow else ROOMS_PER_CHUNK // plan.total_rooms()
        return max(1, min(size, len(self.numbers) // FEWEST_CHUNKS))

    def _do_chunk(self, work: Callable[[range, list[Maze]], T], first: int) -> T:
        # Each step is done for the whole chunk before the next, which keeps its code in the cache.
        total_rooms = len(self.numbers) * self.plan.total_rooms()
        numbers = range(first, min(first + self._chunk_size, self.numbers.stop))
        with kernel_mode("compiled" if total_rooms > ROOMS_WORTH_COMPILING else None):
            return work(numbers, [make(self.plan, self.seed_of(number)) for number in numbers])

    def _solve_and_do(
        self, work: Callable[[Chunk], T], numbers: range, mazes: list[Maze]
    ) -> Outcome[T]:
        routes = [self._route(maze) for maze in mazes]
        unsolved = routes.count(None) if self.solver else sum(map(_has_no_path, mazes))
        return Outcome(work(Chunk(numbers, mazes, routes)), _layouts_of(numbers, mazes), unsolved)

    def _route(self, maze: Maze) -> Route | None:
        try:
            return self.solver(maze) if self.solver else None
        except NoPathError:
            return None


def _on_each(work: Work[T], chunk: Chunk) -> list[T]:
    return list(map(work, chunk.numbers, chunk.mazes, chunk.routes))


def _layouts_of(_: range, mazes: list[Maze]) -> list[int]:
    return [layout_key(maze) for maze in mazes]


def _has_no_path(maze: Maze) -> bool:
    return breadth_first(maze.passages, maze.start, maze.finish).path is None
