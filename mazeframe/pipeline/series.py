"""The one series: many mazes from one seed, in order, on every core, and perhaps all different."""

import hashlib
import itertools
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from mazeframe import limits
from mazeframe.errors import NoPathError, OptionError
from mazeframe.io.files import PathLike
from mazeframe.kernels import kernel_mode
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.compatibility import checked
from mazeframe.pipeline.generate import chosen_seed, make
from mazeframe.pipeline.goals import moves_in
from mazeframe.pipeline.mixture import mixed_specs
from mazeframe.pipeline.parallel import Jobs, in_parallel
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MAZE_GROUPS, MazeSpec
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.groups import OptionGroup, takes_options
from mazeframe.registry.options import Option, require_int
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.remarks import remark
from mazeframe.seeds import derived_seed

T = TypeVar("T")

Progress: TypeAlias = Callable[[int], object]
"""Is told how many more mazes are done."""

ROOMS_WORTH_COMPILING = 200_000
ROOMS_PER_CHUNK = 50_000
SLOW_MAZES_PER_CHUNK = 4
FEWEST_CHUNKS = 8

MOST_REPEATS_IN_A_ROW = 5_000
"""After this many, we take it that the options allow no other maze, or hardly any."""


@dataclass(frozen=True, kw_only=True)
class SeriesOptions:
    """Which mazes of a series to make."""

    count: Annotated[int | None, Option("Make N numbered files, or one data set.", min=1)] = None
    first: Annotated[
        int | None,
        Option("Begin at maze K of the seed's series [default: 1].", min=1, metavar="K"),
    ] = None
    unique: Annotated[bool, Option("Skip each maze whose walls came earlier in the series.")] = (
        False
    )
    jobs: Jobs = None


SERIES = OptionGroup.of(SeriesOptions, "series")


@takes_options(SERIES)
@takes_options(REQUEST)
def generate_many(
    count: int, generator: PluginName | None = None, *, first: int = 1, **options: Any
) -> Iterator[Maze]:
    """Mazes number `first` onwards of the series that a seed names. It takes `generate`'s options.

    Maze k depends only on the seed and k, so any stretch of a series can be made by itself. With
    `unique`, it is the kth different maze, so stretches that do not overlap share no maze.
    Generators, topologies, sizes, shapes and rules may be lists, and each maze has one of each.
    """
    options[REQUEST.long_keyword("generator")] = generator
    series = Series.of(count, first, options)
    return map(series.maze, series.numbers)


def series_numbers(count: int, first: int = 1) -> range:
    """The numbers of a stretch of a series."""
    count, first = require_int("count", count), require_int("first", first)
    limits.BATCH_MAZES.check(count)
    limits.MAZE_NUMBER.check(first)
    return range(first, first + count)


def series_seed(parsed: ParsedOptions, *, is_continued: bool) -> int:
    """The user's seed or a fresh one. A fresh one would not continue any earlier stretch."""
    seed = parsed.given(REQUEST).get("seed")
    if is_continued and seed is None:
        raise OptionError(
            "`first` continues the series that a seed names",
            advice=["give the `seed` of the earlier mazes"],
        )
    return chosen_seed(seed)


def seed_in_series(seed: int, number: int, redraws: int = 0) -> int:
    """The seed that makes one maze of a series by itself."""
    return derived_seed(seed, number, redraws) if redraws else derived_seed(seed, number)


def layout_key(maze: Maze) -> int:
    """A 64-bit hash of a maze's doors and labels. Mazes that share it count as repeats.

    The ends are left out: whoever has seen these walls has seen this maze.
    """
    digest = hashlib.sha256(maze.topology.wall_rooms.tobytes() + maze.is_open.tobytes())
    if maze.is_marked:
        digest.update(repr((maze.labels, maze.door_labels, maze.one_way)).encode())
    return int.from_bytes(digest.digest()[:8])


def all_different(
    candidates: Iterable[Iterable[T]], key: Callable[[T], int], advice: Sequence[str]
) -> Iterator[T]:
    """For each place in a series, the first of its candidates that has not come before.

    >>> list(all_different([[7], [7, 3], [3, 7, 5]], key=int, advice=[]))
    [7, 3, 5]
    """
    seen: set[int] = set()
    for choices in candidates:
        for choice in choices:
            if key(choice) not in seen:
                break
        else:
            raise OptionError(
                f"these options gave only {len(seen):,} different mazes", advice=advice
            )
        seen.add(key(choice))
        yield choice


class Chunk(NamedTuple):
    """Some mazes that one worker makes together, with their numbers and their routes."""

    numbers: range
    mazes: list[Maze]
    routes: list[Route | None]


@dataclass(frozen=True)
class Series:
    """Some mazes of the series that a seed names, and how to solve them.

    Each maze follows one of the `specs`: the one at its own seed, modulo their number.
    In a series without repeats, `draws` holds each maze's number in the series that has them.
    """

    specs: Sequence[MazeSpec]
    seed: int
    numbers: range
    solver: Callable[[Maze], Route] | None = None
    jobs: int | None = None
    draws: Sequence[int] | None = None
    progress: Progress | None = None

    @classmethod
    def of(cls, count: int, first: int, options: Mapping[str, Any]) -> "Series":
        """The stretch that `generate_many` gives, to be made in this process."""
        parsed = ParsedOptions(options, *MAZE_GROUPS, SERIES)
        specs, numbers = list(map(checked, mixed_specs(parsed))), series_numbers(count, first)
        series = cls(specs, series_seed(parsed, is_continued=numbers.start > 1), numbers, jobs=1)
        return series.without_repeats() if parsed.build(SERIES).unique else series

    @property
    def recipe(self) -> dict[str, Any]:
        """The options, with the seed of the whole series. A mixture lists each one's as `mixed`."""
        recipes = [spec.recipe_with(self.seed) for spec in self.specs]
        return recipes[0] if len(recipes) == 1 else {"mixed": recipes}

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the mazes are made from."""
        return [path for spec in self.specs for path in spec.input_files]

    def maze(self, number: int) -> Maze:
        """One of the mazes."""
        draw = self.draws[number - self.numbers.start] if self.draws else number
        seed = seed_in_series(self.seed, draw)
        return make(self.specs[seed % len(self.specs)], seed)

    def without_repeats(self) -> "Series":
        """The same stretch of the series that is left when each repeat is skipped.

        This makes every maze from the first, and compares them in order in this process. So the
        result does not depend on the stretch, or on the number of cores.
        """
        limits.UNIQUE_MAZES.check(self.numbers[-1], "lower `count`", "lower `first`")
        numbered_keys = enumerate(self._keys_from_the_first(), start=1)
        candidates = (
            itertools.islice(numbered_keys, MOST_REPEATS_IN_A_ROW) for _ in range(self.numbers[-1])
        )
        advice = ["use a larger `size`", "lower `count`"]
        draws = [draw for draw, _ in all_different(candidates, lambda pair: pair[1], advice)]
        return replace(self, draws=draws[self.numbers.start - 1 :])

    def map(self, work: Callable[[int, Maze, Route | None], T]) -> Iterator[T]:
        """`work(number, maze, route)` for each maze in order."""
        return itertools.chain.from_iterable(self.map_chunks(partial(_on_each, work)))

    def map_chunks(self, work: Callable[[Chunk], T]) -> Iterator[T]:
        """`work(chunk)` for each chunk in order. At the end it warns of any flawed mazes."""
        all_keys, all_unsolved = array("Q"), 0
        for_workers = replace(self, progress=None)
        for result, keys, unsolved in for_workers._in_chunks(partial(for_workers._solved, work)):
            all_keys.extend(keys)
            all_unsolved += unsolved
            yield result
            if self.progress:
                self.progress(len(keys))
        if repeats := len(all_keys) - len(np.unique(all_keys)):
            remark(
                f"{repeats:,} of the {len(all_keys):,} mazes repeat the walls of an earlier one",
                advice=["use `unique` to skip them"],
            )
        if all_unsolved:
            remark(f"no route was found in {all_unsolved:,} of them")

    def _keys_from_the_first(self) -> Iterator[int]:
        """Each maze's `layout_key`, without end. They come in rounds, each as long as is wanted."""
        round_length = max(self.numbers[-1], FEWEST_CHUNKS)
        for first in itertools.count(1, round_length):
            stretch = replace(self, numbers=range(first, first + round_length), progress=None)
            for keys in stretch._in_chunks(_keys_of):
                yield from keys

    def _in_chunks(self, work: Callable[[range, list[Maze]], T]) -> Iterator[T]:
        chunk_starts = self.numbers[:: self._chunk_size]
        return in_parallel(partial(self._do_chunk, work), chunk_starts, self.jobs)

    @cached_property
    def _rooms(self) -> int:
        return max(Sizer(spec).rooms * spec.copies for spec in self.specs)

    @property
    def _chunk_size(self) -> int:
        """How many mazes a worker takes at once: enough to be worth sending, but quickly done."""
        is_slow = any(spec.figure or spec.modifiers or spec.rule for spec in self.specs)
        size = SLOW_MAZES_PER_CHUNK if is_slow else ROOMS_PER_CHUNK // self._rooms
        return max(1, min(size, len(self.numbers) // FEWEST_CHUNKS))

    def _do_chunk(self, work: Callable[[range, list[Maze]], T], first: int) -> T:
        # Each step is done for the whole chunk before the next, which keeps its code in the cache.
        is_long = len(self.numbers) * self._rooms > ROOMS_WORTH_COMPILING
        numbers = range(first, min(first + self._chunk_size, self.numbers.stop))
        with kernel_mode("compiled" if is_long else None):
            return work(numbers, [self.maze(number) for number in numbers])

    def _solved(
        self, work: Callable[[Chunk], T], numbers: range, mazes: list[Maze]
    ) -> tuple[T, list[int], int]:
        """The result of the work, the mazes' keys, and how many of them have no route."""
        routes = [self._route(maze) for maze in mazes]
        unsolved = routes.count(None) if self.solver else sum(moves_in(m) < 0 for m in mazes)
        return work(Chunk(numbers, mazes, routes)), _keys_of(numbers, mazes), unsolved

    def _route(self, maze: Maze) -> Route | None:
        try:
            return self.solver(maze) if self.solver else None
        except NoPathError:
            return None


def _on_each(work: Callable[[int, Maze, Route | None], T], chunk: Chunk) -> list[T]:
    return list(map(work, chunk.numbers, chunk.mazes, chunk.routes))


def _keys_of(_: range, mazes: list[Maze]) -> list[int]:
    return [layout_key(maze) for maze in mazes]
