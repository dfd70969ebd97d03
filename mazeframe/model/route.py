"""A route through a maze, and the walls that it passes."""

from dataclasses import dataclass, field

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.graphs import Adjacency
from mazeframe.kernels import kernel


@dataclass(frozen=True)
class Route:
    """The rooms from start to finish, and the distance along their centres.

    `visited` is the rooms that the solver looked at, in order. `total_weight` is set if `solve`
    was given weights, and `has_own_ends` if it was given other ends than the maze's.
    """

    rooms: list[int]
    length: float
    visited: Ints = field(default_factory=lambda: np.empty(0, np.int32), compare=False, repr=False)
    total_weight: float | None = field(default=None, compare=False, repr=False)
    has_own_ends: bool = field(default=False, compare=False, repr=False)

    @property
    def cost(self) -> float:
        """The sum of the weights of the rooms that it enters. Without weights, its length."""
        return self.length if self.total_weight is None else self.total_weight

    @property
    def moves(self) -> int:
        """How many doors the route passes through."""
        return len(self.rooms) - 1


@kernel
def walls_along(graph: Adjacency, rooms: Ints) -> Ints:
    """The wall between each room and the next, or -1 where they are not neighbours."""
    offsets, targets, edges = graph
    walls = np.full(len(rooms) - 1, -1, np.int32)
    for step in range(len(walls)):
        room, next_room = rooms[step], rooms[step + 1]
        for slot in range(offsets[room], offsets[room + 1]):
            if targets[slot] == next_room:
                walls[step] = edges[slot]
    return walls
