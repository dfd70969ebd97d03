"""Making one maze, or a series."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mazeframe import limits
from mazeframe.model.maze import Maze
from mazeframe.model.places import move_ends
from mazeframe.pipeline.carve import make_candidate
from mazeframe.pipeline.difficulty import make_at_level, make_transformed_at_level
from mazeframe.pipeline.page_fitting import plan_for_look
from mazeframe.pipeline.plan import Plan
from mazeframe.pipeline.request import REQUEST, Request
from mazeframe.pipeline.tailoring import make_tailored
from mazeframe.pipeline.transform import apply_transforms
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.options import require_int
from mazeframe.registry.owners import takes_options
from mazeframe.remarks import remark
from mazeframe.seeds import derived_seed, fresh_seed, random_stream


@takes_options(REQUEST)
def generate(generator: PluginName = Request.generator, **options: Any) -> Maze:
    """Make a maze. The same arguments and seed always give the same one.

    `age` fits it to a child on A4, or to an `"adult"`, and `minutes` sets the time to solve it.
    `size` is (rows, columns); or `rooms` is a target, in a frame `aspect` times as wide as high.
    `shape` is a built-in's name, or a picture or text mask; `text` is a word to fill. Every flag
    of `mazeframe generate` that describes the maze is a keyword here, plugins' options included.

    >>> generate("kruskal", size=(20, 30), seed=7)
    <Maze: 600 rooms, 599 of 1150 walls open>
    """
    plan = plan_for_look({"generator": generator, **options})
    return make(plan, chosen_seed(plan.request.seed))


@takes_options(REQUEST)
def generate_many(
    count: int, generator: PluginName = Request.generator, *, first: int = 1, **options: Any
) -> Iterator[Maze]:
    """Mazes number `first` onwards of the series that a seed names. It takes `generate`'s options.

    Maze k depends only on the seed and k, so any stretch of a series can be made by itself.
    """
    plan = plan_for_look({"generator": generator, **options})
    series_seed = chosen_seed(plan.request.seed)
    return (make(plan, derived_seed(series_seed, k)) for k in series_numbers(count, first))


def make(plan: Plan, seed: int, *, hasty: bool = False) -> Maze:
    """The maze that a plan gives with a seed. A `hasty` caller has other plans to try."""
    request, rng = plan.request, random_stream(seed)
    recipe = {**plan.recipe, "seed": seed}
    if plan.tailoring_option:
        maze = make_tailored(plan, seed, hasty=hasty)
        recipe |= maze.recipe
    elif request.difficulty is None:
        maze = apply_transforms(plan, make_candidate(plan, plan.default_extent, rng), seed)
    elif plan.transforms:
        maze = make_transformed_at_level(plan, request.difficulty, rng, seed)
    else:
        maze = make_at_level(plan, request.difficulty, rng)
    if request.moved_ends:
        maze = move_ends(maze, *request.moved_ends)
    if maze.start == maze.finish and maze.topology.room_count > 1:
        remark(
            "the start and the finish are the same room, so there is nothing to solve",
            advice=["move `start`", "move `finish`"],
        )
    _remark_on_shape(plan, maze)
    return replace(maze, recipe=recipe)


def _remark_on_shape(plan: Plan, maze: Maze) -> None:
    if shape := plan.shape or plan.picture:
        from mazeframe.shapes.doubts import remark_on_inside, remark_on_legibility

        remark_on_inside(shape)
        if not (plan.request.age or maze.topology.lettering):  # Those are always legible.
            is_cut = plan.is_smooth or plan.topology_plugin.has("clip")
            remark_on_legibility(shape, maze.topology.room_count // plan.request.floors, is_cut)


def chosen_seed(seed: int | None) -> int:
    """The user's seed, or a fresh one."""
    return fresh_seed() if seed is None else require_int("seed", seed, least=0)


def series_numbers(count: int, first: int = 1) -> range:
    """The numbers of a stretch of a series."""
    count, first = require_int("count", count), require_int("first", first)
    limits.BATCH_MAZES.check(count)
    limits.MAZE_NUMBER.check(first)
    return range(first, first + count)
