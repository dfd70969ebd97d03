"""Many mazes at once, on every core."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from mazeframe.io.files import PathLike
from mazeframe.kernels import kernel_mode
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.parallel import in_parallel
from mazeframe.pipeline.plan import Plan
from mazeframe.seeds import derived_seed

T = TypeVar("T")
Progress: TypeAlias = Callable[[int], None]
"""Is told how many more mazes are done."""

WORTH_COMPILING = 200_000


@dataclass(frozen=True)
class Batch:
    """Some mazes of the series that a seed names, and how to solve them."""

    plan: Plan
    seed: int
    numbers: range
    solver: Callable[[Maze], Route | None] | None
    jobs: int | None = None

    def map(self, work: Callable[[int, Maze, Route | None], T], progress: Progress) -> Iterator[T]:
        """`work(number, maze, route)` for each maze in order."""
        rooms = self.plan.usual_extent.rooms
        quick = self.plan.level is None and not self.plan.shape
        step = max(1, min(50_000 // rooms if quick else 4, len(self.numbers) // 8))
        for results in in_parallel(
            partial(self._chunk, work, step), self.numbers[::step], self.jobs
        ):
            yield from results
            progress(len(results))

    def _chunk(
        self, work: Callable[[int, Maze, Route | None], T], step: int, first: int
    ) -> list[T]:
        numbers = range(first, min(first + step, self.numbers.stop))
        large = len(self.numbers) * self.plan.usual_extent.rooms > WORTH_COMPILING
        with kernel_mode("compiled" if large else None):
            mazes = ((k, make(self.plan, derived_seed(self.seed, k))) for k in numbers)
            return [work(k, maze, self.solver(maze) if self.solver else None) for k, maze in mazes]


def numbered(path: PathLike, number: int, last: int) -> PathLike:
    """`maze.svg` as `maze-007.svg`. Standard output stays as it is."""
    if path == "-":
        return path
    return Path(path).with_stem(f"{Path(path).stem}-{number:0{max(3, len(str(last)))}}")
