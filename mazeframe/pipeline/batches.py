"""Many mazes at once, on every core."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeAlias, TypeVar

from mazeframe.kernels import kernel_mode
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.parallel import Jobs, in_parallel
from mazeframe.pipeline.plan import Plan
from mazeframe.registry.options import CoreOption
from mazeframe.registry.owners import OptionGroup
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

    count: Annotated[
        int | None, CoreOption("Make N numbered files, or one .jsonl or .npz data set.", min=1)
    ] = None
    first: Annotated[
        int | None,
        CoreOption("Begin at maze K of the seed's series [default: 1].", min=1, metavar="K"),
    ] = None
    jobs: Jobs = None


SERIES = OptionGroup.of(SeriesOptions, "series")


@dataclass(frozen=True)
class Batch:
    """Some mazes of the series that a seed names, and how to solve them."""

    plan: Plan
    seed: int
    numbers: range
    solver: Callable[[Maze], Route | None] | None
    jobs: int | None = None

    def map(self, work: Work[T], progress: Progress) -> Iterator[T]:
        """`work(number, maze, route)` for each maze in order."""
        chunk_starts = self.numbers[:: self._chunk_size]
        for results in in_parallel(partial(self._do_chunk, work), chunk_starts, self.jobs):
            yield from results
            progress(len(results))

    @property
    def _chunk_size(self) -> int:
        """How many mazes a worker takes at once: enough to be worth sending, but quickly done."""
        plan = self.plan
        is_slow = plan.request.difficulty is not None or plan.shape
        size = SLOW_MAZES_PER_CHUNK if is_slow else ROOMS_PER_CHUNK // plan.total_rooms()
        return max(1, min(size, len(self.numbers) // FEWEST_CHUNKS))

    def _do_chunk(self, work: Work[T], first: int) -> list[T]:
        total_rooms = len(self.numbers) * self.plan.total_rooms()
        results = []
        with kernel_mode("compiled" if total_rooms > ROOMS_WORTH_COMPILING else None):
            for number in range(first, min(first + self._chunk_size, self.numbers.stop)):
                maze = make(self.plan, derived_seed(self.seed, number))
                route = self.solver(maze) if self.solver else None
                results.append(work(number, maze, route))
        return results
