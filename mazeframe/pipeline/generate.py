"""Making one maze, or a series."""

from typing import Any

from mazeframe.errors import OptionError
from mazeframe.graphs import steps_from
from mazeframe.model.ends import move_ends
from mazeframe.model.maze import Maze
from mazeframe.pipeline.carve import make_candidate
from mazeframe.pipeline.page_fitting import plan_for_look
from mazeframe.pipeline.plan import Plan
from mazeframe.pipeline.random_ends import with_random_ends
from mazeframe.pipeline.request import REQUEST, Request
from mazeframe.pipeline.transform import apply_transforms
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.options import require_int
from mazeframe.registry.owners import takes_options
from mazeframe.remarks import remark
from mazeframe.seeds import derived_seed, fresh_seed, random_stream

RETRY_STREAM = -3
"""Sets the seeds of further tries apart from those of a series and of the other stages."""

ROOMS_TO_TRY, FEWEST_TRIES, MOST_TRIES = 5_000_000, 10, 10_000
"""How long to look for a maze of `min_length`. Smaller mazes get more tries."""


@takes_options(REQUEST)
def generate(generator: PluginName = Request.generator, **options: Any) -> Maze:
    """Make a maze. The same arguments and seed always give the same one.

    `age` fits it to a child on A4, or to an `"adult"`, and `minutes` sets the time to solve it.
    `size` is (rows, columns); or `rooms` is a target, in a frame `aspect` times as wide as high.
    `shape` is a name, a picture, a text mask or an array; `text` is a word to fill. Every flag
    of `mazeframe generate` that describes the maze is a keyword here, plugins' options included.

    >>> generate("kruskal", size=(20, 30), seed=7)
    <Maze: 600 rooms, 599 of 1150 walls open>
    """
    plan = plan_for_look({"generator": generator, **options})
    return make(plan, chosen_seed(plan.request.seed))


def make(plan: Plan, seed: int, *, hasty: bool = False) -> Maze:
    """The maze that a plan gives with a seed. A `hasty` caller has other plans to try."""
    request, recipe = plan.request, {**plan.recipe, "seed": seed}
    if plan.tailoring_option:
        from mazeframe.pipeline.tailoring import make_tailored

        maze = make_tailored(plan, seed, hasty=hasty)
    elif request.min_length:
        maze = _long_enough(plan, seed, request.min_length)
    else:
        maze = _draw(plan, seed)
    if request.moved_ends:
        maze = move_ends(maze, *request.moved_ends)
    if maze.start == maze.finish and maze.topology.room_count > 1:
        remark(
            "the start and the finish are the same room, so there is nothing to solve",
            advice=["move `start`", "move `finish`"],
        )
    _remark_on_shape(plan, maze)
    return maze.with_recipe(recipe)


def _draw(plan: Plan, seed: int) -> Maze:
    """One maze at random, whose route may be of any length."""
    request, rng = plan.request, random_stream(seed)
    if request.difficulty is None:
        maze = apply_transforms(plan, make_candidate(plan, plan.default_extent, rng), seed)
        return with_random_ends(maze, *plan.random_ends, seed) if plan.random_ends else maze

    from mazeframe.pipeline.difficulty import make_at_level, make_transformed_at_level

    if plan.transforms:
        return make_transformed_at_level(plan, request.difficulty, rng, seed)
    return make_at_level(plan, request.difficulty, rng)


def _long_enough(plan: Plan, seed: int, fewest_moves: int) -> Maze:
    """Rejection sampling: the first maze drawn whose shortest route has enough moves."""
    tries = min(max(ROOMS_TO_TRY // plan.total_rooms(), FEWEST_TRIES), MOST_TRIES)
    longest = 0
    for attempt in range(tries):
        maze = _draw(plan, derived_seed(seed, RETRY_STREAM, attempt) if attempt else seed)
        moves = int(steps_from(maze.passages, maze.start)[maze.finish])
        if moves >= fewest_moves:
            return maze
        longest = max(longest, moves)
        if fewest_moves >= maze.topology.room_count and plan.topology_plugin.has("fixed"):
            break  # No route can have as many moves as there are rooms.
    raise OptionError(
        f"`min_length={fewest_moves}` is out of reach: in {attempt + 1:,} "
        f"{'tries' if attempt else 'try'} with {maze.topology.room_count:,} rooms, "
        f"the longest route had {longest:,} moves",
        advice=["lower `min_length`", "use a larger `size`", "try `transform='wind'`"],
    )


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
