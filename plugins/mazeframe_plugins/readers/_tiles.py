"""Questions about an array of tiles that the readers of text and of pictures both ask."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeframe.graphs import components
from mazeframe.kit import Bools, Ints

Tile = TypeVar("Tile", bound=np.generic)

LEAST_JOINED_SHARE = 0.8
"""So much of a maze's floor is in one part. The rest may be sealed rooms."""


def sides(tiles: NDArray[Tile]) -> list[NDArray[Tile]]:
    """The top, the bottom, the left and the right."""
    return [tiles[0], tiles[-1], tiles[:, 0], tiles[:, -1]]


def rim(tiles: NDArray[Tile]) -> NDArray[Tile]:
    """The four sides in one row. Each corner is in it twice."""
    return np.concatenate(sides(tiles))


def parts(floor: Bools) -> Ints:
    """A label for each tile. Floor tiles share one if each can be reached from the other."""
    ids = np.arange(floor.size, dtype=np.int32).reshape(floor.shape)
    joins_across = np.dstack([ids[:, :-1], ids[:, 1:]])[floor[:, :-1] & floor[:, 1:]]
    joins_down = np.dstack([ids[:-1], ids[1:]])[floor[:-1] & floor[1:]]
    return components(floor.size, np.vstack([joins_across, joins_down])).reshape(floor.shape)


def part_sizes(floor: Bools) -> Ints:
    """The size of each part of the floor that cannot be reached from another."""
    return np.unique(parts(floor)[floor], return_counts=True)[1]


def shows_its_walls(floor: Bools) -> bool:
    """Whether these tiles could not have wall and floor swapped.

    They have an outer wall with its corners and at most two doors, and the floor joins those doors
    or is nearly all in one part. Walls that were taken for floor would fall into many parts.
    """
    doors = sum((side[1:] & ~side[:-1]).sum() for side in sides(floor))
    has_corners = not floor[np.ix_([0, -1], [0, -1])].any()
    if not (floor.any() and has_corners and doors <= 2 and rim(floor).mean() < 1 / 3):
        return False
    part = parts(floor)
    joins_doors = doors == 2 and len(np.unique(rim(part)[rim(floor)])) == 1
    return bool(joins_doors or np.bincount(part[floor]).max() >= LEAST_JOINED_SHARE * floor.sum())
