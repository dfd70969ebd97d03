"""Guessing the lattice on which a maze lies, and sampling the picture on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mazeframe.kit import Floats, Ints
from mazeframe_plugins.readers.picture.inks import LIGHTNESS, Ink, sampled

MOST_OBLONG = 2.6
"""A room's longer side is less than this many times its shorter side."""

LEAST_FIT = 0.5
"""Walls make at least this share of a picture's edges. The rest may be a route, or words."""

MOST_GUESSES = 5


@dataclass(frozen=True)
class Axis:
    """Evenly spaced lines from `first` to `last`, in pixels. Between tiles, `stroke` is 0."""

    first: float
    last: float
    rooms: int
    stroke: int

    @property
    def pitch(self) -> float:
        """The distance from one line to the next."""
        return (self.last - self.first) / self.rooms

    @property
    def corridor(self) -> float:
        """The width of a room between its walls."""
        return self.pitch - self.stroke

    @property
    def reach(self) -> float:
        """How far from its middle a line may leave ink, since it may be blurred or misplaced."""
        if not self.stroke:
            # All of a small tile is looked at, so that two tiles cannot pass for one.
            return 0.01 if self.pitch <= 3.2 else min(self.pitch / 4, self.pitch / 2 - 1)
        slack = max(1 + self.stroke / 6, min(self.pitch / 16, self.stroke))
        return self.stroke / 2 + min(slack, (self.corridor - 1) / 3)

    @cached_property
    def middles(self) -> Floats:
        """The middle of each line."""
        return self.first + self.pitch * np.arange(self.rooms + 1.0)

    @cached_property
    def lines(self) -> Ints:
        """For each line, the pixels across it."""
        return self._pixels(self.middles, -self.reach, self.reach)

    @cached_property
    def spans(self) -> Ints:
        """For each room, the pixels across it that no line reaches."""
        return self._pixels(self.middles[:-1], self.reach, self.pitch - self.reach)

    @cached_property
    def centers(self) -> Ints:
        """For each room, its middle pixel."""
        return (self.middles[:-1] + self.pitch / 2).astype(int)

    @staticmethod
    def _pixels(origins: Floats, begin: float, end: float) -> Ints:
        offsets = np.linspace(begin + 0.5, end - 0.5, max(1, int(np.ceil(end - begin))))
        return np.floor(origins[:, None] + offsets).astype(int)


def extent(ink: Ink, least_share: float) -> tuple[int, int]:
    """Where the columns begin and end that have this share of the ink of the most inked one."""
    totals = (ink.sampled_rows > 0.4).sum(axis=0)
    inked = np.flatnonzero(totals >= least_share * totals.max())
    return int(inked[0]), int(inked[-1]) + 1


def likely_axes(ink: Ink, begin: int, end: int, stroke: int) -> list[Axis]:
    """The lattices across the picture that best keep time with the edges of its ink."""
    steps = np.diff(ink.sampled_rows[:, begin:end].clip(0, 1), axis=1)
    rises, falls = (steps.clip(0) ** 2).sum(axis=0), (steps.clip(None, 0) ** 2).sum(axis=0)
    # On a true lattice of n rooms, each wall begins a whole number of nths along, and ends a
    # stroke later. So the edges are in phase with the nth wave of the Fourier transform.
    length = end - begin - stroke
    if length < 2:
        return []
    edges = np.pad(rises, (1, 0))[:length] + np.pad(falls, (1, 0))[stroke:]
    edges[: 1 + stroke // 2] = edges[length - stroke // 2 :] = 0  # The outer walls fit any lattice.
    counts = np.arange(1, length // (stroke + 2 if stroke else 1) + 1)
    if not len(counts):
        return []
    fits = np.fft.fft(edges).real[counts % length]

    # The multiples of the true count fit as well, and a route between the walls favours its double.
    good = counts[fits >= min(0.4 * fits.max(), fits.max())][:MOST_GUESSES]
    best = counts[fits >= fits.max() - 0.1 * abs(fits.max())][0]
    guesses = {1, *good.tolist(), int(best), *([int(best) // 2] if best % 2 == 0 else [])}
    return [Axis(begin + stroke / 2, end - stroke / 2, rooms, stroke) for rooms in guesses]


def coarsest_first(pairs: Iterable[tuple[Axis, Axis]]) -> list[tuple[Axis, Axis]]:
    """The pairs of axes that make rooms of a likely shape."""
    likely = [
        (down, across)
        for down, across in pairs
        if 1 / MOST_OBLONG < down.pitch / across.pitch < MOST_OBLONG
    ]
    return sorted(likely, key=lambda pair: (pair[0].rooms * pair[1].rooms, pair[0].rooms))


def ridges(ink: Ink, table: Floats, down: Axis, across: Axis) -> Floats:
    """How far each horizontal side rises above the rooms on both sides, at each pixel along it."""
    crests = table[ink.at(down.lines, across.spans)].max(axis=1)
    above = table[ink.at(down.spans[:, -1], across.spans)]
    below = table[ink.at(down.spans[:, 0], across.spans)]
    # An outer side has a room on one side only.
    flanks = np.maximum(np.concatenate([below[:1], above]), np.concatenate([below, above[-1:]]))
    heights: Floats = crests - flanks
    return heights


def explained_share(ink: Ink, down: Axis, across: Axis) -> float:
    """The share of all the picture's edges, in any colour, that lie where this lattice has them."""
    explained = total = 0.0
    for view, along, other in ((ink, across, down), (ink.transposed, down, across)):
        height, width = view.colors.shape
        rows = sampled(np.arange(height))
        steps = np.diff(LIGHTNESS[view.colors[rows]], axis=1) ** 2
        boundaries = np.arange(1, width)
        nearest = np.rint((boundaries - along.first) / along.pitch).clip(0, along.rooms)
        offsets = abs(boundaries - along.middles[nearest.astype(int)])
        on_lines = abs(offsets - along.stroke / 2) <= along.reach - along.stroke / 2 + 0.6
        inside = (rows >= other.first - other.reach) & (rows <= other.last + other.reach)
        explained += steps[inside][:, on_lines].sum()
        total += steps.sum()
    return float(explained / total) if total else 0


def box(ink: Ink, down: Axis, across: Axis) -> tuple[float, float, float, float]:
    """The lattice's left, top, right and bottom in the user's whole picture."""
    top, left = ink.origin
    return left + across.first, top + down.first, left + across.last, top + down.last
