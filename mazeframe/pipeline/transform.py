"""Running transforms on a carved maze, and checking what they return."""

import numpy as np

from mazeframe.errors import PluginError
from mazeframe.model.ends import keep_farthest
from mazeframe.model.maze import Maze
from mazeframe.pipeline.context import Context
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.registry.needs import require_suits
from mazeframe.registry.stage import Stage
from mazeframe.seeds import derived_seed, random_stream

STREAMS = -1
"""Sets the transforms' seeds apart from those of a series, whose numbers are never negative."""


def apply_transforms(spec: MazeSpec, maze: Maze, context: Context, seed: int) -> Maze:
    """The maze after each of the spec's transforms in turn.

    Each has its own random stream, so adding a transform changes nothing that comes before it.
    """
    for position, transform in enumerate(spec.transforms):
        maze = _run(transform, maze, random_stream(derived_seed(seed, STREAMS, position)), context)
        maze = keep_farthest(maze, spec.start, spec.finish)
    return maze


def _run(transform: Stage, maze: Maze, rng: np.random.Generator, context: Context) -> Maze:
    require_suits(maze, transform)  # An earlier one may have changed more than it declares.
    result = transform.run(maze, rng, context)
    if not isinstance(result, Maze):
        raise PluginError(f"{transform.plugin} returned {result!r:.60}, not a Maze")
    required = result.topology.required
    closed = required[~result.is_open[required]]
    if len(closed):
        raise PluginError(
            f"{transform.plugin} closed wall {closed[0]}, which is in topology.required"
        )
    return result
