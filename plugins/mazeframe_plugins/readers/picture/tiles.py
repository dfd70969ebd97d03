"""Pictures in which walls and corridors are equally wide. A tile is a pixel or a block of them.

The lattice is the coarsest one on which every tile is of one colour.
"""

from itertools import product

import numpy as np

from mazeframe.kit import Bools, Floats
from mazeframe_plugins.readers._assembly import from_tiles
from mazeframe_plugins.readers.picture.inks import Ink, marks
from mazeframe_plugins.readers.picture.lattice import (
    Axis,
    coarsest_first,
    extent,
    likely_axes,
    ridges,
)
from mazeframe_plugins.readers.picture.polarity import check_polarity, open_squares
from mazeframe_plugins.readers.picture.verdicts import (
    DoubtError,
    Found,
    Hints,
    faint_doubt,
)

SURE_FLOOR, SURE_WALL = 0.38, 0.72
"""A tile whose strength is between these could be either."""


def find_lattice(ink: Ink, hints: Hints) -> tuple[Axis, Axis] | None:
    """The coarsest lattice on which the tiles are even, and look like a maze."""
    for down, across in _lattices(ink, hints):
        walls = ink.strength[ink.at(down.centers, across.centers)] > (hints.threshold or 0.5)
        if (
            _looks_like_a_maze(walls)
            and (hints.size or _doubled_share(walls) < 0.3)
            and _looks_like_a_maze(_strength(ink, down, across) > (hints.threshold or 0.5))
            and not _splits_a_tile(ink, down, across)
            and not _hides_lines(ink, down, across, walls)
            and not _hides_lines(ink.transposed, across, down, walls.T)
        ):
            return down, across
    return None


def read(ink: Ink, down: Axis, across: Axis, hints: Hints) -> Found:
    """The maze on this lattice. Raises `DoubtError` if anything speaks against it."""
    strength = _strength(ink, down, across)
    walls = strength > (hints.threshold or 0.5)
    colors = ink.at(down.centers, across.centers)
    # In a picture that was slightly enlarged, each pixel passes for a tile, and a few are doubled.
    if not hints.size and min(down.pitch, across.pitch) < 2 and _doubled_share(walls) > 0.02:
        raise DoubtError(
            "some of its rows or columns are doubled, so the size of a tile is in doubt",
            advice=["give `grid_size` as ROWSxCOLS, in tiles"],
        )
    is_colored = (ink.tone - ink.strength > 0.3)[colors] & ~walls
    if not hints.shade:
        check_polarity(walls, is_colored, ink.shade)
    if not hints.threshold:
        relative = strength / np.median(strength[walls])
        is_unsure = (relative > SURE_FLOOR) & (relative < SURE_WALL) & ~is_colored
        if is_unsure.any():
            row, column = np.argwhere(is_unsure)[0]
            place = ink.place(down.centers[row], across.centers[column])
            raise faint_doubt(place, strength[is_unsure])
    return Found(from_tiles(~walls, marks(colors)), walls)


def _lattices(ink: Ink, hints: Hints) -> list[tuple[Axis, Axis]]:
    """The lattices to try, coarsest first."""
    height, width = ink.colors.shape
    (top, bottom), (left, right) = extent(ink.transposed, 1 / 12), extent(ink, 1 / 12)
    boxes = [(top, bottom, left, right)]
    has_margin = top > 0 and left > 0 and bottom < height and right < width
    if hints.shade and not has_margin:  # With no outer wall, a whole edge may be floor.
        boxes.insert(0, (0, height, 0, width))
    lattices = []
    for top, bottom, left, right in boxes:
        if hints.size:
            rows, columns = hints.size
            lattices.append((Axis(top, bottom, rows, 0), Axis(left, right, columns, 0)))
        else:
            downs = likely_axes(ink.transposed, top, bottom, 0)
            lattices += coarsest_first(product(downs, likely_axes(ink, left, right, 0)))
    return [(down, across) for down, across in lattices if min(down.pitch, across.pitch) >= 1]


def _looks_like_a_maze(walls: Bools) -> bool:
    """A maze has a fair share of floor and of wall, and most corridors are one tile wide."""
    floor = ~walls
    has_narrow_corridors = open_squares(floor).sum() < 0.4 * floor.sum()
    return bool(min(walls.shape) >= 3 and 0.2 < floor.mean() < 0.85 and has_narrow_corridors)


def _strength(ink: Ink, down: Axis, across: Axis) -> Floats:
    means: Floats = ink.strength[ink.at(down.spans, across.spans)].mean(axis=(1, 3))
    return means


def _splits_a_tile(ink: Ink, down: Axis, across: Axis) -> bool:
    """Whether some tile is partly wall and partly floor."""
    pixels = ink.strength[ink.at(down.spans, across.spans)]
    inked_share = (pixels > 0.5).mean(axis=(1, 3), dtype=np.float32)
    return bool(((abs(inked_share - 0.5) < 0.3) & (np.ptp(pixels, axis=(1, 3)) > 0.5)).any())


def _hides_lines(ink: Ink, down: Axis, across: Axis, walls: Bools) -> bool:
    """Whether lines run between some tiles of a kind and not others, as thin walls would."""
    if down.pitch < 4:
        return False
    for kind, table in ((~walls, ink.tone), (walls, -ink.tone)):
        lines = ridges(ink, table, down, across).min(axis=2)[1:-1][kind[:-1] & kind[1:]]
        if len(lines) and lines.max() > max(lines.min(), 0) + 0.3:
            return True
    return False


def _doubled_share(walls: Bools) -> float:
    """The share of rows, or of columns, that repeat the one before, as if tiles were cut up."""
    has_regular_posts = walls[::2, ::2].mean() > 0.9 and not walls[1::2, 1::2].any()
    if has_regular_posts:
        return 0
    return max(
        float(((rows[1:] == rows[:-1]).all(axis=1) & ~rows[1:].all(axis=1)).mean())
        for rows in (walls, walls.T)
    )
