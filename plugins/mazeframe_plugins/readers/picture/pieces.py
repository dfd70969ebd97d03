"""Telling a maze's walls from the headings, frames and clip art round it."""

from typing import NamedTuple, TypeAlias

import numpy as np
from scipy import ndimage

from mazeframe.kit import Bools, Ints

Frame: TypeAlias = tuple[slice, slice]
"""The rows and the columns of a rectangle of pixels."""

WITH_DIAGONALS = np.ones((3, 3), np.bool_)

LEAST_SPAN = 0.2
"""A piece that spans less of the main piece than this is a letter, an arrow or a short wall."""


MOST_FRAMES = 5


class Piece(NamedTuple):
    """Strokes that touch each other. `outline` is the length of their edges."""

    label: int
    frame: Frame
    outline: int


def large_pieces(is_stroke: Bools) -> tuple[Ints, list[Piece]]:
    """Each pixel's label, and the large pieces, from the one with the longest outline down.

    That first one is taken to be part of the maze. Any frame round it is left out.
    """
    labels, count = ndimage.label(is_stroke, WITH_DIAGONALS)
    if not count:
        return labels, []
    outlines = np.zeros(count + 1, np.int64)
    for view, strokes in ((labels, is_stroke), (labels.T, is_stroke.T)):
        is_edge = strokes[1:] != strokes[:-1]
        outlines += np.bincount(view[1:][is_edge] + view[:-1][is_edge], minlength=count + 1)
    frames = ndimage.find_objects(labels)
    longest = np.argsort(-outlines[1:])[:MOST_FRAMES].tolist()
    largest = [Piece(index + 1, frames[index], int(outlines[index + 1])) for index in longest]
    main = next((it for it in largest if not _is_frame(it, largest)), largest[0])
    least_span = LEAST_SPAN * span(main.frame)
    long_enough = np.flatnonzero(outlines[1:] >= min(least_span, largest[-1].outline))
    pieces = [
        Piece(index + 1, frames[index], int(outlines[index + 1]))
        for index in long_enough.tolist()
        if span(frames[index]) >= least_span
    ]
    pieces = [piece for piece in pieces if not _encloses(piece, main, labels)]
    return labels, sorted(pieces, key=lambda piece: (piece != main, -piece.outline))


def joined(*frames: Frame) -> Frame:
    """The smallest frame that holds all these."""
    rows, columns = (
        slice(min(part.start for part in parts), max(part.stop for part in parts))
        for parts in zip(*frames, strict=True)
    )
    return rows, columns


def span(frame: Frame) -> int:
    """The length of its longer side."""
    return int(max(part.stop - part.start for part in frame))


def _surrounds(outer: Frame, inner: Frame) -> bool:
    pairs = zip(outer, inner, strict=True)
    return all(a.start < b.start and b.stop < a.stop for a, b in pairs)


def _is_frame(piece: Piece, others: list[Piece]) -> bool:
    """Whether it is a bare ring round more than itself."""
    perimeter = 2 * sum(part.stop - part.start for part in piece.frame)
    within = sum(other.outline for other in others if _surrounds(piece.frame, other.frame))
    return bool(piece.outline < 2.1 * perimeter and within > piece.outline / 2)


def _filled(shape: Bools) -> Bools:
    """The pixels that have some of a shape above, below, to the left and to the right."""
    filled = np.ones_like(shape)
    for axis in (0, 1):
        filled &= np.logical_or.accumulate(shape, axis)
        filled &= np.flip(np.logical_or.accumulate(np.flip(shape, axis), axis), axis)
    return filled


def _encloses(piece: Piece, main: Piece, labels: Ints) -> bool:
    """Whether it is a frame. An outer wall has a door, or else branches that reach in."""
    if not _surrounds(piece.frame, main.frame):
        return False
    around = labels[main.frame]
    if (around[_filled(around == main.label)] == piece.label).any():
        return False
    within = labels[piece.frame]
    regions, _ = ndimage.label(np.pad(within != piece.label, 1, constant_values=True))
    return bool(regions[1:-1, 1:-1][within == main.label][0] != regions[0, 0])
