"""The series of mazes that a seed names."""

from collections.abc import Iterator
from typing import Any

from mazeframe import limits
from mazeframe.drawing.look import LOOK
from mazeframe.model.maze import Maze
from mazeframe.pipeline.batches import Batch
from mazeframe.pipeline.distinct import UNIQUENESS
from mazeframe.pipeline.generate import chosen_seed, make
from mazeframe.pipeline.page_fitting import plan_for_look
from mazeframe.pipeline.request import REQUEST, Request
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.options import require_int
from mazeframe.registry.owners import takes_options
from mazeframe.registry.routing import Routing


@takes_options(UNIQUENESS)
@takes_options(REQUEST)
def generate_many(
    count: int, generator: PluginName = Request.generator, *, first: int = 1, **options: Any
) -> Iterator[Maze]:
    """Mazes number `first` onwards of the series that a seed names. It takes `generate`'s options.

    Maze k depends only on the seed and k, so any stretch of a series can be made by itself. With
    `unique`, it is the kth different maze, so stretches that do not overlap share no maze.
    """
    routing = Routing({"generator": generator, **options}, REQUEST, LOOK, UNIQUENESS)
    plan = plan_for_look(routing.given_except(UNIQUENESS))
    batch = Batch(plan, chosen_seed(plan.request.seed), series_numbers(count, first), None, jobs=1)
    if routing.build(UNIQUENESS).unique:
        batch = batch.without_repeats()
    return (make(plan, batch.seed_of(number)) for number in batch.numbers)


def series_numbers(count: int, first: int = 1) -> range:
    """The numbers of a stretch of a series."""
    count, first = require_int("count", count), require_int("first", first)
    limits.BATCH_MAZES.check(count)
    limits.MAZE_NUMBER.check(first)
    return range(first, first + count)
