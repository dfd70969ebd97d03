"""Opening and closing the walls of a finished maze."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.errors import OptionError
from mazeframe.model.maze import Maze, as_ids
from mazeframe.model.places import move_ends
from mazeframe.model.topology import Place
from mazeframe.remarks import remark


def edit(
    maze: Maze, to_open: ArrayLike, to_close: ArrayLike, start: Place | None, finish: Place | None
) -> Maze:
    """A changed copy, without anything that was true only of the original."""
    topology = maze.topology
    opening = as_ids(to_open, topology.wall_count, "wall")
    closing = as_ids(to_close, topology.wall_count, "wall")
    if len(both := np.intersect1d(opening, closing)):
        raise OptionError(f"wall {both[0]} is in both `open` and `close`")
    if len(required := np.intersect1d(closing, topology.required)):
        raise OptionError(
            f"`close` names wall {required[0]}, which must stay open, as at a bridge or stairs"
        )

    opened = np.concatenate([maze.opened[~np.isin(maze.opened, closing)], opening])
    bare = replace(maze, opened=opened, recipe={}, solution=None, shaded=False, rule=None)
    edited = replace(move_ends(bare, start, finish), rule=maze.rule)
    if edited.rule and not edited.way_by_rule:
        remark("no way through the edited maze obeys its rule, so it keeps only its labels")
        return replace(edited, rule=None)
    return edited
