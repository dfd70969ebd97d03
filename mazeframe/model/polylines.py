"""Many lines of many lengths, in two arrays."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.geometry.vectors import cross, unit


@dataclass(frozen=True, eq=False)
class Polylines:
    """Line i runs through `points[offsets[i] : offsets[i + 1]]`. Iterate to get each in turn."""

    points: Floats
    offsets: Ints

    @classmethod
    def of(cls, lines: Iterable[ArrayLike] | Floats) -> "Polylines":
        """Pack lists of (x, y), or an array of shape (lines, points, 2)."""
        if isinstance(lines, np.ndarray):
            return cls(lines.reshape(-1, 2), np.arange(len(lines) + 1) * lines.shape[1])
        arrays = [np.asarray(line, np.float64).reshape(-1, 2) for line in lines]
        return cls.counted(np.concatenate([np.empty((0, 2)), *arrays]), [len(a) for a in arrays])

    @classmethod
    def counted(cls, points: Floats, counts: ArrayLike) -> "Polylines":
        """Split points into lines of the given lengths."""
        return cls(points, np.concatenate([[0], np.cumsum(counts, dtype=np.int64)]))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, line: int) -> Floats:
        return self.points[self.offsets[line] : self.offsets[line + 1]]

    def __iter__(self) -> Iterator[Floats]:
        return (self.points[a:b] for a, b in pairwise(self.offsets.tolist()))

    @property
    def counts(self) -> Ints:
        """How many points each line has."""
        return np.diff(self.offsets)

    @property
    def owners(self) -> Ints:
        """For each point, the line that it is on."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.counts)

    @property
    def successors(self) -> Ints:
        """For each point, the index of the next one, taking each line as a closed ring."""
        following = np.arange(1, len(self.points) + 1)
        following[self.offsets[1:] - 1] = self.offsets[:-1]
        return following

    def areas(self) -> Floats:
        """The area of each ring: positive if it runs clockwise on the page."""
        twice = cross(self.points, self.points.take(self.successors, axis=0))
        return np.bincount(self.owners, twice, len(self)) / 2.0

    def centroids(self) -> Floats:
        """The centre of gravity of each ring."""
        here, there = self.points, self.points.take(self.successors, axis=0)
        moments = (here + there) * cross(here, there)[:, None]
        sums: Floats = np.add.reduceat(moments, self.offsets[:-1])
        return sums / (6 * self.areas()[:, None])

    def segments(self) -> Floats:
        """Every straight piece of every line, with shape (pieces, 2, 2)."""
        starts = np.delete(np.arange(len(self.points)), self.offsets[1:] - 1)
        return np.stack([self.points[starts], self.points[starts + 1]], axis=1)

    def select(self, which: Bools | Ints) -> "Polylines":
        """Only the lines for which `which` is true, or those that it lists, in that order."""
        counts = self.counts[which]
        shifts = np.repeat(self.offsets[1:][which] - np.cumsum(counts), counts)
        return Polylines.counted(self.points.take(shifts + np.arange(len(shifts)), axis=0), counts)

    def mapped(self, scale: ArrayLike, shift: ArrayLike) -> "Polylines":
        """The same lines scaled, and then shifted."""
        return Polylines(self.points * np.asarray(scale) + np.asarray(shift), self.offsets)

    def closed(self) -> "Polylines":
        """Each ring as a line that returns to its first point."""
        points = np.insert(self.points, self.offsets[1:], self.points[self.offsets[:-1]], axis=0)
        return Polylines.counted(points, self.counts + 1)

    def simplified(self) -> "Polylines":
        """The same lines without the points at which they go straight on."""
        headings = unit(np.diff(self.points, axis=0))
        keep = np.ones(len(self.points), np.bool_)
        turn = np.abs(np.diff(headings, axis=0))
        keep[1:-1] = turn[:, 0] + turn[:, 1] > 1e-6
        keep[self.offsets[:-1]] = keep[self.offsets[1:] - 1] = True
        return Polylines(self.points[keep], np.concatenate([[0], np.cumsum(keep)])[self.offsets])

    def tolist(self) -> list[list[list[float]]]:
        """The lines as nested lists, for JSON."""
        points = self.points.tolist()
        return [points[a:b] for a, b in pairwise(self.offsets.tolist())]
