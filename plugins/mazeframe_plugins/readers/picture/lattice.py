"""A picture as a matrix of tiles, before it is settled which of them are wall."""

from typing import NamedTuple

import numpy as np

from mazeframe.kit import Bools, Floats, Ints
from mazeframe_plugins.readers._assembly import tile_gaps
from mazeframe_plugins.readers._tiles import part_sizes

MOST_FIGURES = 2
"""So many things in the walls' own colour may stand on the floor: two marks, or a route."""


class Lattice(NamedTuple):
    """How strongly each tile is wall, and the edges between tiles, in pixels.

    With `has_posts` the tiles are posts, walls and rooms in turn. Otherwise each is a room or wall.
    `thresholds` holds the least strength that may be wall, that likely is, and that surely is.
    """

    strengths: Floats
    row_edges: Floats
    column_edges: Floats
    has_posts: bool
    thresholds: tuple[float, float, float]

    @property
    def floor(self) -> Bools:
        """The floor as it is likeliest."""
        return self.strengths < self.thresholds[1]

    @property
    def doubtful(self) -> Bools:
        """The tiles that could be wall or floor."""
        surely_floor, _, surely_wall = self.thresholds
        return (surely_floor < self.strengths) & (self.strengths < surely_wall)

    @property
    def wall_share(self) -> float:
        """How much of the way from one post to the next is wall, in the thicker direction."""
        pairs = (np.diff(edges[:3]) for edges in (self.row_edges, self.column_edges))
        return float(max(wall / (wall + room) for wall, room in pairs))

    def redrawn(self, tiles: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
        """An array of pixels in which each has its tile's value."""
        rows, columns = tiles_of(self.row_edges, shape[0]), tiles_of(self.column_edges, shape[1])
        return np.asarray(tiles[rows][:, columns])

    def center_of(self, row: int, column: int) -> tuple[float, float]:
        """A tile's x and y."""
        return float(middles(self.column_edges)[column]), float(middles(self.row_edges)[row])


def middles(edges: Floats) -> Floats:
    """The middle of each tile along an axis."""
    return (edges[:-1] + edges[1:]) / 2


def tiles_of(edges: Floats, length: int) -> Ints:
    """The tile of each pixel along an axis."""
    return np.searchsorted(edges[1:-1], np.arange(length) + 0.5)


def is_perfect(floor: Bools) -> bool:
    """Whether there is just one way between any two tiles, and at most two doors."""
    joins = (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum()
    is_tree = joins == floor.sum() - 1 and len(part_sizes(floor)) == 1
    return bool(is_tree and len(tile_gaps(floor)) <= 2)
