"""Opening and closing the walls of a finished maze."""

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Ints
from mazeframe.errors import OptionError
from mazeframe.model.ids import as_ids
from mazeframe.model.topology import Topology


def edited_walls(topology: Topology, opened: Ints, to_open: ArrayLike, to_close: ArrayLike) -> Ints:
    """The open walls after an edit. Those that it opens come last."""
    opening = as_ids(to_open, topology.wall_count, "wall")
    closing = as_ids(to_close, topology.wall_count, "wall")
    if len(both := np.intersect1d(opening, closing)):
        raise OptionError(f"wall {both[0]} is in both `open` and `close`")
    if len(required := np.intersect1d(closing, topology.required)):
        raise OptionError(
            f"`close` names wall {required[0]}, which must stay open, as at a bridge or stairs"
        )
    still_open = opened[~np.isin(opened, closing)]
    return np.concatenate([still_open, opening])
