"""Making one maze, or a series."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from mazeframe import limits
from mazeframe.analysis.levels import Level
from mazeframe.io.files import PathLike
from mazeframe.model.maze import Maze
from mazeframe.model.topology import Place
from mazeframe.pipeline.braid import braid as braided
from mazeframe.pipeline.carve import carve
from mazeframe.pipeline.difficulty import graded
from mazeframe.pipeline.plan import Plan, Request, Size
from mazeframe.registry.options import whole
from mazeframe.seeds import derived_seed, fresh_seed, random_stream


def generate(
    generator: str | Callable[..., Any] = "kruskal",
    *,
    topology: str | Callable[..., Any] = "grid",
    size: Size | None = None,
    rooms: int | None = None,
    aspect: float | None = None,
    shape: PathLike | bytes | None = None,
    text: str | None = None,
    invert: bool = False,
    font: PathLike | None = None,
    braid: float = 0,
    difficulty: Level | None = None,
    start: Place | None = None,
    finish: Place | None = None,
    seed: int | None = None,
    **options: Any,
) -> Maze:
    """Make a maze. The same arguments and seed always give the same one.

    `size` is (rows, columns); or `rooms` is a target, in a frame `aspect` times as wide as high.
    `shape` is a built-in's name, or a picture or text mask; `text` is a word to fill. `braid` is
    the share of dead ends to open, and `difficulty` a level from 1 to 10. Further keywords are
    options of the generator and the topology.

    >>> generate("kruskal", size=(20, 30), seed=7)
    <Maze: 600 rooms, 599 of 1150 walls open>
    """
    request = Request.of(
        generator=generator,
        topology=topology,
        size=size,
        rooms=rooms,
        aspect=aspect,
        shape=shape,
        text=text,
        invert=invert,
        font=font,
        braid=braid,
        difficulty=difficulty,
        start=start,
        finish=finish,
        **options,
    )
    return make(Plan(request), chosen_seed(seed))


def generate_many(
    count: int,
    generator: str | Callable[..., Any] = "kruskal",
    *,
    seed: int | None = None,
    first: int = 1,
    **options: Any,
) -> Iterator[Maze]:
    """Mazes number `first` onwards of the series that a seed names. It takes `generate`'s options.

    Maze k depends only on the seed and k, so any stretch of a series can be made by itself.
    """
    plan, series = Plan(Request.of(generator=generator, **options)), chosen_seed(seed)
    return (make(plan, derived_seed(series, number)) for number in numbers(count, first))


def make(plan: Plan, seed: int) -> Maze:
    """The maze that a plan gives with a seed."""
    rng = random_stream(seed)
    if plan.level is None:
        maze = braided(carve(plan, plan.lay_out(plan.usual_extent, rng), rng), plan.braid, rng)
    else:
        maze = graded(plan, plan.level, rng)
    return replace(maze, recipe={**plan.recipe, "seed": seed})


def chosen_seed(seed: int | None) -> int:
    """The user's seed, or a fresh one."""
    return fresh_seed() if seed is None else whole("seed", seed, least=0)


def numbers(count: int, first: int) -> range:
    """The numbers of a stretch of a series."""
    count, first = whole("count", count), whole("first", first)
    limits.BATCH_MAZES.check(count)
    limits.MAZE_NUMBER.check(first)
    return range(first, first + count)
