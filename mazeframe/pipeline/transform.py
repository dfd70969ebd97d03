"""Running transforms on a carved maze, and checking what they return."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from mazeframe.errors import OptionError, PluginError
from mazeframe.model.ends import keep_farthest
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze
from mazeframe.pipeline.learning.labelling import has_one_way
from mazeframe.pipeline.plan import Plan
from mazeframe.registry.plugin import Plugin
from mazeframe.seeds import derived_seed, random_stream

STREAMS = -1
"""Sets the transforms' seeds apart from those of a series, whose numbers are never negative."""


def apply_transforms(plan: Plan, maze: Maze, seed: int) -> Maze:
    """The maze after each of the plan's transforms in turn.

    Each has its own random stream, so adding a transform changes nothing that comes before it.
    """
    for position, (transform, options) in enumerate(plan.transforms):
        rng = random_stream(derived_seed(seed, STREAMS, position))
        maze = _run(transform, options, maze, rng)
        maze = keep_farthest(maze, plan.request.start, plan.request.finish)
    return maze


def _run(
    transform: Plugin, options: Mapping[str, Any], maze: Maze, rng: np.random.Generator
) -> Maze:
    # An earlier transform may have changed the topology since the plan was checked.
    topology = maze.topology
    transform.require(topology.room_count, isinstance(topology, Grid), topology.links.in_words)
    with transform.running():
        result = transform.function(maze, rng, **options)
    if not isinstance(result, Maze):
        raise PluginError(f"{transform} returned {result!r:.60}, not a Maze")
    if maze.rule and not (result.labels and (result.rule is None or has_one_way(result))):
        raise OptionError(
            f"the {transform.name} transform would spoil the one way that obeys `labels`",
            advice=["leave out `transform`"],
        )
    required = result.topology.required
    closed = required[~result.is_open[required]]
    if len(closed):
        raise PluginError(f"{transform} closed wall {closed[0]}, which is in topology.required")
    return result
