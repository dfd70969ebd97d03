"""Making one maze."""

from dataclasses import replace
from typing import Any

from mazeframe.model.ends import move_ends
from mazeframe.model.maze import Maze
from mazeframe.pipeline.advice import out_of_reach
from mazeframe.pipeline.compatibility import checked
from mazeframe.pipeline.request import REQUEST
from mazeframe.pipeline.search import Failure, search
from mazeframe.pipeline.spec import MAZE_GROUPS, MazeSpec
from mazeframe.registry.discovery import PluginName
from mazeframe.registry.groups import takes_options
from mazeframe.registry.options import require_int
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.remarks import remark
from mazeframe.seeds import fresh_seed, random_stream


@takes_options(REQUEST)
def generate(generator: PluginName | None = None, **options: Any) -> Maze:
    """Make a maze. The same arguments and seed give the same one.

    `age` fits it to a child on A4, or to an `"adult"`, and `minutes` sets the time to solve it.
    `size` is (rows, columns); or `rooms` is a target, in a frame `aspect` times as wide as high.
    Every flag of `mazeframe generate` that describes the maze is a keyword here, such as `shape`,
    `text`, `weave` and the options of any other plugin.

    >>> generate("kruskal", size=(20, 30), seed=7)
    <Maze: 600 rooms, 599 of 1150 walls open>
    """
    parsed = ParsedOptions({REQUEST.long_keyword("generator"): generator, **options}, *MAZE_GROUPS)
    return make(checked(MazeSpec.parsed(parsed)), chosen_seed(parsed.build(REQUEST).seed))


def make(spec: MazeSpec, seed: int) -> Maze:
    """The maze that a checked spec gives with a seed. What cannot be met is refused with advice."""
    found = find(spec, seed)
    if isinstance(found, Failure):
        raise out_of_reach(spec, seed, found)
    return found


def find(spec: MazeSpec, seed: int) -> Maze | Failure:
    """The same, for a caller that has other specs to try."""
    if spec.rule and len(spec.rule.values) > 1:
        hardness = spec.goal.hardness if spec.goal.sets_size else random_stream(seed).random()
        spec = replace(spec, rule=spec.rule.share(hardness))
    maze = search(spec, seed)
    if isinstance(maze, Failure):
        return maze
    if spec.moved_ends:
        maze = move_ends(maze, *spec.moved_ends)
    if maze.start == maze.finish and maze.topology.room_count > 1:
        remark(
            "the start and the finish are the same room, so there is nothing to solve",
            advice=["move `start`", "move `finish`"],
        )
    return maze.with_recipe(spec.recipe_with(seed))


def chosen_seed(seed: int | None) -> int:
    """The user's seed, or a fresh one."""
    return fresh_seed() if seed is None else require_int("seed", seed, least=0)
