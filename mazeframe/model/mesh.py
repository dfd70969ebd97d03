"""The straight pieces that the rooms' outlines are made of.

Two neighbouring rooms each have the side between them in their outline. The mesh lists that side
once, as one piece. A straight wall is one piece, and a curved wall is several.
"""

from dataclasses import dataclass

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.geometry.vectors import norms, perpendicular
from mazeframe.model.polylines import Polylines

DECIMALS = 4
"""Coordinates are rounded to this many places. Points that are then equal are one corner."""

OUTSIDE = -1
"""Stands for the missing room beyond a piece of the outer boundary."""


@dataclass(frozen=True, eq=False)
class Mesh:
    """Corners, and the pieces that join them.

    `corners[corner]` is an (x, y). `piece_corners[piece]` is the two corners that a piece joins,
    and `rooms[piece]` is the two rooms that it separates. A piece runs clockwise around its
    first room. On the outer boundary, its second room is `OUTSIDE`.
    """

    corners: Floats
    piece_corners: Ints
    rooms: Ints

    @classmethod
    def of(cls, outlines: Polylines) -> "Mesh":
        """Build the mesh by matching the sides that neighbouring outlines share."""
        corners, corner_of_point = _merge_points(outlines.points)
        sides, side_rooms = _clockwise_sides(outlines, corner_of_point)

        # Sorting brings the two copies of a shared side together. A boundary side has one copy.
        keys = pair_keys(sides)
        order = np.argsort(keys, kind="stable")
        group_starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        group_stops = np.append(group_starts[1:], len(order))
        first_copy, last_copy = order[group_starts], order[group_stops - 1]

        rooms_beyond = np.where(first_copy == last_copy, OUTSIDE, side_rooms[last_copy])
        rooms = np.column_stack([side_rooms[first_copy], rooms_beyond])
        return cls(corners, sides[first_copy], rooms)

    def bounding_box(self) -> tuple[Floats, Floats]:
        """The top-left and bottom-right corners of the box around all the pieces."""
        x, y = self.corners.T
        return np.array([x.min(), y.min()]), np.array([x.max(), y.max()])

    def segments(self, pieces: Ints | slice = slice(None)) -> Floats:
        """The two (x, y) points of each of these pieces, with shape (pieces, 2, 2)."""
        return self.corners[self.piece_corners[pieces]]

    def outwards(self, pieces: Ints) -> Floats:
        """For each piece, a normal that points out of its first room and has the piece's length."""
        segments = self.segments(pieces)
        return perpendicular(segments[:, 1] - segments[:, 0])

    def shared_walls(self) -> tuple[Ints, Floats]:
        """Each pair of rooms that touch, sorted, and the length of the wall between them."""
        inner_pieces = np.flatnonzero(self.rooms[:, 1] != OUTSIDE)
        inner_rooms = self.rooms[inner_pieces]
        segments = self.segments(inner_pieces)
        piece_lengths = norms(segments[:, 1] - segments[:, 0])
        _, first_piece_of_wall, wall_of_piece = np.unique(
            pair_keys(inner_rooms), return_index=True, return_inverse=True
        )
        wall_lengths = np.bincount(wall_of_piece, weights=piece_lengths).astype(np.float64)
        return inner_rooms[first_piece_of_wall], wall_lengths


def _merge_points(points: Floats) -> tuple[Floats, Ints]:
    """The distinct corners among these points, and the corner that each point became."""
    fixed_point = np.rint(points * 10**DECIMALS).astype(np.int64)
    x, y = fixed_point.T
    x, y = x - x.min(), y - y.min()
    keys = y * (x.max() + 1) + x  # One number sorts much faster than a pair of numbers.
    _, first_point, corner_of_point = np.unique(keys, return_index=True, return_inverse=True)
    return fixed_point[first_point] / 10**DECIMALS, corner_of_point


def _clockwise_sides(outlines: Polylines, corner_of_point: Ints) -> tuple[Ints, Ints]:
    """Every side of every outline as two corners in clockwise order, and the room of each."""
    next_corners = corner_of_point[outlines.successors]
    sides = np.column_stack([corner_of_point, next_corners]).astype(np.int32)
    side_rooms = outlines.owners
    is_anticlockwise = (outlines.areas() < 0)[side_rooms]
    sides[is_anticlockwise] = sides[is_anticlockwise, ::-1]
    has_length = sides[:, 0] != sides[:, 1]  # Rounding can shrink a tiny side to one corner.
    return sides[has_length], side_rooms[has_length]


def pair_keys(pairs: Ints) -> Ints:
    """One sortable number for each pair of ids. The pairs (a, b) and (b, a) get the same one."""
    a, b = pairs[:, 0].astype(np.int64), pairs[:, 1].astype(np.int64)
    keys: Ints = (np.minimum(a, b) << 32) + np.maximum(a, b)
    return keys


def match_pairs(pairs: Ints, table: Ints) -> Ints:
    """For each pair of ids, the row of `table` that holds it in either order, or -1."""
    if not len(table):
        return np.full(len(pairs), -1)
    table_keys, wanted_keys = pair_keys(table), pair_keys(pairs)
    order = np.argsort(table_keys, kind="stable")
    positions = np.searchsorted(table_keys[order], wanted_keys).clip(max=len(table) - 1)
    rows = order[positions]
    return np.where(table_keys[rows] == wanted_keys, rows, -1)
