"""Fit a lattice to the ink, read a wall off each of its sides, and check by drawing them back."""

import numpy as np

from mazeframe.kit import Bools, Floats, Ints, Reading, limits
from mazeframe_plugins.readers._assembly import from_walls
from mazeframe_plugins.readers.picture.inks import Ink, edges, stroke_width

STRAY_INK = 0.04
"""The share of a room that may be inked: JPEG leaves specks."""

STRAY_WALL = 0.12
"""The share of a side by which it may differ from the wall or the doorway that it is read as."""


class MismatchError(Exception):
    """Why some ink is no such maze. `progress` is the share of it that did fit."""

    def __init__(self, reason: str, progress: float = 0) -> None:
        super().__init__(reason)
        self.progress = progress


def read_thin_walls(ink: Ink) -> Reading:
    """The maze that this ink draws. Raises `MismatchError`."""
    pixels, width = ink.pixels, stroke_width(ink.pixels)
    outline = (
        pixels[:width].any(0),
        pixels[-width:].any(0),
        pixels[:, :width].any(1),
        pixels[:, -width:].any(1),
    )
    if np.concatenate(outline).mean() < 0.45 or min(pixels.shape) < 2 * width + 2:
        raise MismatchError("no straight outer wall runs round it, as in a round or shaped maze")
    spans = [_spans(lines, width) for lines in (pixels.T, pixels)]
    own = [_shortest(gaps) for gaps in spans]
    complaints = []
    # Where few walls stand, whole lines of the lattice may be empty.
    oblong = [own] if max(own) < 1.8 * min(own) else []
    for pitches in ([min(own)] * 2, *oblong, [min(own) / 2] * 2, [min(own) / 3] * 2):
        rows, columns = (
            int(np.rint(gaps / pitch).sum()) for gaps, pitch in zip(spans, pitches, strict=True)
        )
        try:
            return _read(ink, width, rows, columns)
        except MismatchError as mismatch:
            complaints.append(mismatch)
    raise complaints[0]


def _spans(pixels: Bools, width: int) -> Ints:
    """The distances between the upright lines that hold a wall."""
    last = pixels.shape[1] - width
    begins = edges(pixels, max(width + 1, len(pixels) // 25))
    begins = np.concatenate([[0], begins[(begins > width) & (begins < last - width)], [last]])
    return np.diff(begins[np.diff(begins, prepend=-last) > width])


def _shortest(spans: Ints) -> float:
    return float(spans[spans < 1.4 * spans.min()].mean())


def _read(ink: Ink, width: int, rows: int, columns: int) -> Reading:
    pixels = ink.pixels
    limits.ROOMS.check(rows * columns)
    corridor = (
        min(
            (size - width) / count
            for size, count in zip(pixels.shape, (rows, columns), strict=True)
        )
        - width
    )
    if corridor < 2 or (
        abs(corridor - width) < 0.5 + width / 7 and _has_square_ends(pixels, width)
    ):
        raise MismatchError("its lines are too close together, or too uneven, to tell rooms apart")
    slack = int(min(1 + width // 6, (corridor - 1) // 3))
    down, across = (
        _bands(size, count, width, slack)
        for size, count in zip(pixels.shape, (rows, columns), strict=True)
    )

    # How much of each side and each room is inked. The maze drawn back would be all or nothing.
    level = _share(np.logical_or.reduceat(pixels, down[:-1], axis=0)[::2], across)
    upright = _share(np.logical_or.reduceat(pixels, across[:-1], axis=1)[:, ::2].T, down).T
    inside = _share(_share(pixels, across).T, down).T
    faults = (
        (abs(level - level.round()) > STRAY_WALL, down[::2], across[1::2]),
        (abs(upright - upright.round()) > STRAY_WALL, down[1::2], across[::2]),
        (inside > STRAY_INK, down[1::2], across[1::2]),
    )
    for wrong, ys, xs in faults:
        if wrong.any():
            row, column = np.argwhere(wrong)[0]
            x, y = xs[column] + ink.corner[1], ys[row] + ink.corner[0]
            fitted = 1 - max(fault.mean() for fault, _, _ in faults)
            raise MismatchError(f"near pixel {x},{y} its lines leave the grid", 0.01 + fitted)
    if (
        np.concatenate([level[0], level[-1], upright[:, 0], upright[:, -1]])
        .round()
        .tolist()
        .count(0)
        > 4
    ):
        raise MismatchError("its outer wall has many gaps, as in a shaped maze", 2)
    if _is_too_fine(level > 0.5, upright > 0.5):
        raise MismatchError("something in the walls' colour, such as a route, is drawn on it", 3)
    middles = ((bands[1:-1:2] + bands[2::2]) // 2 for bands in (down, across))
    return from_walls(level > 0.5, upright > 0.5, ink.marks(*middles))


def _is_too_fine(level: Bools, upright: Bools) -> bool:
    """A lattice fitted to more than the walls has bare posts, and walls that run on past most."""
    west, east, north, south = (
        level[1:-1, :-1],
        level[1:-1, 1:],
        upright[:-1, 1:-1],
        upright[1:, 1:-1],
    )
    used = west | east | north | south
    passed = (west & east & ~north & ~south) | (north & south & ~west & ~east)
    return bool(used.sum() >= 12 and used.mean() < 0.92 and passed.sum() >= used.sum() / 2)


def _has_square_ends(pixels: Bools, width: int) -> bool:
    """Walls as thick as the corridors are tiles, unless a pen with a round tip drew them."""
    return bool(pixels[0, 0] or pixels[-1, -1] or width < 4)


def _bands(size: int, rooms: int, width: int, slack: int) -> Ints:
    """Where each line of the lattice begins and ends, with some slack on either side."""
    lines = np.rint(np.linspace(0, size - width, rooms + 1)).astype(int)
    return np.column_stack([lines - slack, lines + width + slack]).ravel().clip(0, size)


def _share(values: Bools | Floats, bands: Ints) -> Floats:
    """Along each row, the mean of the values between one line of the lattice and the next."""
    sums = np.add.reduceat(values, bands[:-1], axis=1, dtype=np.float32)
    shares: Floats = sums[:, 1::2] / np.maximum(np.diff(bands)[1::2], 1).astype(np.float32)
    return shares
