"""Guessing the lattice on which a picture's thin walls lie, and measuring the ink on it."""

from dataclasses import dataclass

import numpy as np

from mazeframe.kit import Bools, Floats, Ints

SAMPLED_LINES = 400
"""About this many rows and columns of pixels are enough to find the stroke width."""

MOST_OBLONG = 1.8
"""A room's longer side is less than this many times its shorter side."""


def stroke_width(pixels: Bools) -> int:
    """How thick the lines are: the commonest length of a run of ink, across or down."""
    run_lengths = [np.array([1])]  # This keeps the answer at 1 if there is no ink.
    for lines in (pixels, pixels.T):
        sample = lines[:: 1 + len(lines) // SAMPLED_LINES]
        changes = np.flatnonzero(np.diff(sample, axis=1, prepend=False, append=False))
        begins, stops = changes[::2], changes[1::2]
        run_lengths.append(stops - begins)
    return int(np.bincount(np.concatenate(run_lengths)).argmax())


def likely_sizes(pixels: Bools, stroke: int) -> list[tuple[int, int]]:
    """Numbers of rows and columns that the maze may have, the most likely first."""
    heights, widths = (
        _distances_between_walls(pixels.T, stroke),
        _distances_between_walls(pixels, stroke),
    )
    room_height, room_width = _smallest_step(heights), _smallest_step(widths)
    shorter, longer = sorted([room_height, room_width])

    room_sizes = [(shorter, shorter)]
    if longer < MOST_OBLONG * shorter:
        room_sizes.append((room_height, room_width))
    # Where few walls stand, whole lines of the lattice may be empty, so rooms may be smaller.
    room_sizes += [(shorter / 2, shorter / 2), (shorter / 3, shorter / 3)]
    return [
        (count_steps(heights, down), count_steps(widths, across)) for down, across in room_sizes
    ]


def count_steps(distances: Ints, step: float) -> int:
    """How many steps cover the distances. Each is rounded alone, so that errors do not add up."""
    return int(np.rint(distances / step).sum())


def _distances_between_walls(pixels: Bools, stroke: int) -> Ints:
    """The distance from each vertical line that holds a wall to the next such line."""
    height, width = pixels.shape
    padded = np.pad(pixels, ((0, 0), (1, 1)))
    ink_begins = padded[:, 1:] > padded[:, :-1]
    shortest_wall = max(stroke + 1, height // 25)
    left_edges = np.flatnonzero(ink_begins.sum(axis=0) >= shortest_wall)

    first, last = 0, width - stroke  # The left edges of the two outer walls.
    inner = left_edges[(left_edges > first + stroke) & (left_edges < last - stroke)]
    lines = np.concatenate([[first], inner, [last]])
    # A blurred wall begins at several neighbouring columns. Keep only the first of them.
    is_new_line = np.diff(lines, prepend=-last) > stroke
    return np.diff(lines[is_new_line])


def _smallest_step(distances: Ints) -> float:
    """The mean of the distances that are about as short as the shortest."""
    return float(distances[distances < 1.4 * distances.min()].mean())


@dataclass(frozen=True)
class Bands:
    """One axis of a picture, cut into bands that take turns: a line, a room, a line, and so on.

    `edges` holds the pixel at which each band begins, and finally the end of the last band.
    """

    edges: Ints

    @classmethod
    def evenly_spaced(cls, length: int, rooms: int, stroke: int, slack: int) -> "Bands":
        """Bands for so many rooms. A line's band has `slack` spare pixels on each side."""
        lines = np.rint(np.linspace(0, length - stroke, rooms + 1)).astype(int)
        begins, stops = lines - slack, lines + stroke + slack
        return cls(np.column_stack([begins, stops]).ravel().clip(0, length))

    @property
    def line_starts(self) -> Ints:
        """The first pixel of each line."""
        return self.edges[::2]

    @property
    def room_starts(self) -> Ints:
        """The first pixel of each room."""
        return self.edges[1:-1:2]

    @property
    def room_middles(self) -> Ints:
        """The middle pixel of each room."""
        return (self.room_starts + self.line_starts[1:]) // 2

    def any_on_lines(self, pixels: Bools) -> Bools:
        """For each row of pixels, whether each line's band has any ink."""
        in_each_band: Bools = np.logical_or.reduceat(pixels, self.edges[:-1], axis=1)
        return in_each_band[:, ::2]

    def mean_in_rooms(self, values: Bools | Floats) -> Floats:
        """For each row of values, their mean in each room's band."""
        band_sums = np.add.reduceat(values, self.edges[:-1], axis=1, dtype=np.float32)
        room_widths = np.maximum(self.line_starts[1:] - self.room_starts, 1)
        means: Floats = band_sums[:, 1::2] / room_widths.astype(np.float32)
        return means
