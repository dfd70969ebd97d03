"""The straight pieces of wall that rooms' outlines are made of, each found once."""

from dataclasses import dataclass

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.geometry.vectors import norms
from mazeframe.model.polylines import Polylines

DECIMALS = 4
"""Coordinates are rounded to this many places, and corners that then agree are one corner."""

OUTSIDE = -1


@dataclass(frozen=True, eq=False)
class Mesh:
    """Piece i joins the two `corners` named in `ends[i]`, and parts the two `rooms[i]`.

    It runs clockwise round its first room. The second is `OUTSIDE` on the outer boundary.
    """

    corners: Floats
    ends: Ints
    rooms: Ints

    @classmethod
    def of(cls, outlines: Polylines) -> "Mesh":
        """Match up the sides that neighbouring outlines share."""
        ticks = np.rint(outlines.points * 10**DECIMALS).astype(np.int64)
        x, y = ticks[:, 0] - ticks[:, 0].min(), ticks[:, 1] - ticks[:, 1].min()
        _, first, corner = np.unique(y * (x.max() + 1) + x, return_index=True, return_inverse=True)

        sides = np.column_stack([corner, corner[outlines.successors]]).astype(np.int32)
        owners = outlines.owners
        backwards = (outlines.areas() < 0)[owners]
        sides[backwards] = sides[backwards, ::-1]
        real = sides[:, 0] != sides[:, 1]
        sides, owners = sides[real], owners[real]

        keys = pair_keys(sides)
        order = np.argsort(keys, kind="stable")
        starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        one, other = order[starts], order[np.append(starts[1:], len(order)) - 1]
        rooms = np.column_stack([owners[one], np.where(one == other, OUTSIDE, owners[other])])
        return cls(ticks[first] / 10**DECIMALS, sides[one], rooms)

    def segments(self, pieces: Ints | slice = slice(None)) -> Floats:
        """The two end points of each of these pieces."""
        return self.corners[self.ends[pieces]]

    def outwards(self, pieces: Ints) -> Floats:
        """For each piece, a vector as long as it is that points out of its first room."""
        (x, y) = (self.corners[self.ends[pieces, 1]] - self.corners[self.ends[pieces, 0]]).T
        return np.column_stack([y, -x])

    def shared_walls(self) -> tuple[Ints, Floats]:
        """Each pair of rooms that touch, in order, and the length of wall between them."""
        inner = np.flatnonzero(self.rooms[:, 1] != OUTSIDE)
        segments = self.segments(inner)
        keys = pair_keys(self.rooms[inner])
        _, first, pair = np.unique(keys, return_index=True, return_inverse=True)
        lengths = np.bincount(pair, norms(segments[:, 1] - segments[:, 0])).astype(np.float64)
        return self.rooms[inner[first]], lengths


def pair_keys(pairs: Ints) -> Ints:
    """One sortable number for each unordered pair of ids."""
    a, b = pairs[:, 0].astype(np.int64), pairs[:, 1].astype(np.int64)
    keys: Ints = (np.minimum(a, b) << 32) + np.maximum(a, b)
    return keys


def match_pairs(pairs: Ints, table: Ints) -> Ints:
    """The row of `table` that holds each unordered pair, or -1."""
    if not len(table):
        return np.full(len(pairs), -1)
    keys, wanted = pair_keys(table), pair_keys(pairs)
    order = np.argsort(keys, kind="stable")
    rows = order[np.searchsorted(keys[order], wanted).clip(max=len(keys) - 1)]
    return np.where(keys[rows] == wanted, rows, -1)
