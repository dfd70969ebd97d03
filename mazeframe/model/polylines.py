"""Many polylines of different lengths, packed into two arrays."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.geometry.vectors import cross, unit

STRAIGHT_TOLERANCE = 1e-6
"""A line whose direction changes by no more than this is going straight."""


@dataclass(frozen=True, eq=False)
class Polylines:
    """Line i runs through `points[offsets[i] : offsets[i + 1]]`. Iterate to get each in turn.

    Some methods treat each line as a ring: a polygon whose last point joins its first.
    """

    points: Floats
    offsets: Ints

    @classmethod
    def of(cls, lines: Iterable[ArrayLike] | Floats) -> "Polylines":
        """Pack lists of (x, y), or an array of shape (lines, points, 2)."""
        if isinstance(lines, np.ndarray):
            points_per_line = lines.shape[1]
            return cls(lines.reshape(-1, 2), np.arange(len(lines) + 1) * points_per_line)
        arrays = [np.asarray(line, np.float64).reshape(-1, 2) for line in lines]
        points = np.concatenate(arrays) if arrays else np.empty((0, 2))
        return cls.counted(points, [len(array) for array in arrays])

    @classmethod
    def counted(cls, points: Floats, counts: ArrayLike) -> "Polylines":
        """Split the points into lines. `counts` says how many points each line takes."""
        return cls(points, np.concatenate([[0], np.cumsum(counts, dtype=np.int64)]))

    @classmethod
    def joined(cls, *parts: "Polylines") -> "Polylines":
        """All the lines of these parts."""
        points = np.concatenate([part.points for part in parts])
        return cls.counted(points, np.concatenate([part.counts for part in parts]))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, line: int) -> Floats:
        return self.points[self.offsets[line] : self.offsets[line + 1]]

    def __iter__(self) -> Iterator[Floats]:
        return (self.points[start:stop] for start, stop in pairwise(self.offsets.tolist()))

    @property
    def counts(self) -> Ints:
        """How many points each line has."""
        return np.diff(self.offsets)

    @property
    def first_indices(self) -> Ints:
        """For each line, the index of its first point."""
        return self.offsets[:-1]

    @property
    def last_indices(self) -> Ints:
        """For each line, the index of its last point."""
        return self.offsets[1:] - 1

    @property
    def owners(self) -> Ints:
        """For each point, the line that it is on."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.counts)

    @property
    def successors(self) -> Ints:
        """For each point, the index of the next one, taking each line as a closed ring."""
        successors = np.arange(1, len(self.points) + 1)
        successors[self.last_indices] = self.first_indices
        return successors

    def areas(self) -> Floats:
        """Each ring's area, by the shoelace formula. It is positive if clockwise on the page."""
        next_points = self.points.take(self.successors, axis=0)
        cross_products = cross(self.points, next_points)
        return np.bincount(self.owners, weights=cross_products, minlength=len(self)) / 2.0

    def centroids(self) -> Floats:
        """The centre of gravity of each ring."""
        next_points = self.points.take(self.successors, axis=0)
        moments = (self.points + next_points) * cross(self.points, next_points)[:, None]
        ring_moments: Floats = np.add.reduceat(moments, self.first_indices)
        return ring_moments / (6 * self.areas()[:, None])

    def segments(self) -> Floats:
        """The two points of every segment of every line, with shape (segments, 2, 2)."""
        starts = np.delete(np.arange(len(self.points)), self.last_indices)
        return self.points.take(np.column_stack([starts, starts + 1]), axis=0)

    def select(self, which: Bools | Ints) -> "Polylines":
        """The lines chosen by a boolean mask, or by a list of indices in the list's order."""
        counts = self.counts[which]
        old_firsts = self.first_indices[which]
        new_firsts = np.cumsum(counts) - counts
        # All the points of one line move by the same number of places.
        shifts = np.repeat(old_firsts - new_firsts, counts)
        old_indices = np.arange(len(shifts)) + shifts
        return Polylines.counted(self.points.take(old_indices, axis=0), counts)

    def mapped(self, scale: ArrayLike, shift: ArrayLike) -> "Polylines":
        """The same lines scaled, and then shifted."""
        return Polylines(self.points * np.asarray(scale) + np.asarray(shift), self.offsets)

    def closed(self) -> "Polylines":
        """Each ring as a line that returns to its first point."""
        first_points = self.points[self.first_indices]
        points = np.insert(self.points, self.last_indices + 1, first_points, axis=0)
        return Polylines.counted(points, self.counts + 1)

    def simplified(self) -> "Polylines":
        """The same lines with only their first points, their last points and their turns."""
        directions = unit(np.diff(self.points, axis=0))
        change_x, change_y = np.abs(np.diff(directions, axis=0)).T
        keep = np.ones(len(self.points), np.bool_)
        keep[1:-1] = change_x + change_y > STRAIGHT_TOLERANCE
        keep[self.first_indices] = keep[self.last_indices] = True
        kept_before = np.concatenate([[0], np.cumsum(keep)])
        return Polylines(self.points.compress(keep, axis=0), kept_before[self.offsets])

    def tolist(self) -> list[list[list[float]]]:
        """The lines as nested lists, for JSON."""
        points = self.points.tolist()
        return [points[start:stop] for start, stop in pairwise(self.offsets.tolist())]


def run_rectangles(cells: Bools) -> Polylines:
    """Rectangles that cover the true cells of a 2D mask: one for each unbroken run in a row."""
    # The value changes twice for each run: at its left edge, and then at its right edge.
    rows, columns = np.nonzero(np.diff(cells, axis=1, prepend=False, append=False))
    left, right = columns[::2], columns[1::2]
    top = rows[::2]
    bottom = top + 1
    corners = np.column_stack([left, top, right, top, right, bottom, left, bottom])
    return Polylines.of(corners.astype(np.float64).reshape(-1, 4, 2))
