"""Opening the walls that a topology requires, in a maze whose generator knew nothing of them."""

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.graphs import kruskal
from mazeframe.model.topology import Topology


def with_required(topology: Topology, opened: Ints, *, has_no_loops: bool) -> Ints:
    """The required walls, and then the opened ones, less one on each loop that this would add.

    So a perfect maze stays perfect, and any other keeps as many loops as its generator made.
    """
    required = topology.required
    if not len(required):
        return opened
    is_required = np.zeros(topology.wall_count, np.bool_)
    is_required[required] = True
    others = opened[~is_required[opened]]

    forest = others
    if not has_no_loops:
        forest = _spanning_forest(topology, opened[is_required[opened]], others)
    is_surplus = np.zeros(topology.wall_count, np.bool_)
    is_surplus[forest] = True
    is_surplus[_spanning_forest(topology, required, forest)] = False
    return np.concatenate([required, others[~is_surplus[others]]])


def _spanning_forest(topology: Topology, free_walls: Ints, walls: Ints) -> Ints:
    """Those of `walls` that Kruskal's algorithm takes, in order, after all the `free_walls`."""
    all_walls = np.concatenate([free_walls, walls])
    weights = np.ones(len(all_walls), np.uint32)
    weights[: len(free_walls)] = 0
    taken = kruskal(topology.room_count, topology.wall_rooms.take(all_walls, axis=0), weights)
    return all_walls[taken[weights[taken] > 0]]
