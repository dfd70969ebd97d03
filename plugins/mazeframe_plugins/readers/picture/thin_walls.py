"""Pictures in which walls lie on the lines of a lattice, with rooms between them.

The lattice is the coarsest one on which every side is a whole wall or a doorway. All other ink
must then be explained too, as a route or as the mark of an end.
"""

from dataclasses import replace
from itertools import product

import numpy as np

from mazeframe.kit import Bools
from mazeframe_plugins.readers._assembly import from_walls
from mazeframe_plugins.readers.picture.inks import Ink, marks
from mazeframe_plugins.readers.picture.lattice import (
    LEAST_FIT,
    Axis,
    coarsest_first,
    explained_share,
    extent,
    likely_axes,
)
from mazeframe_plugins.readers.picture.objections import (
    check_doorways,
    check_outside,
    check_rooms,
    check_size,
)
from mazeframe_plugins.readers.picture.polarity import is_in_one_piece
from mazeframe_plugins.readers.picture.sides import (
    FAINT,
    INKED,
    SHADE,
    border_of,
    both_sides,
    first_place,
    horizontal_sides,
)
from mazeframe_plugins.readers.picture.verdicts import (
    SHADE_ADVICE,
    DoubtError,
    Found,
    Hints,
)

MOST_BORDER_GAPS = 4


def find_lattice(ink: Ink, hints: Hints) -> tuple[Axis, Axis] | None:
    """The coarsest lattice that has an outer wall, and on which few sides or none are broken."""
    nearest_miss = None
    for down, across in _lattices(ink, hints):
        if not _is_plausible(ink, down, across, hints):
            continue
        horizontal, vertical = both_sides(ink, down, across, hints)
        border = border_of(horizontal.walls, vertical.walls)
        broken = horizontal.is_broken.sum() + vertical.is_broken.sum()
        room_count = down.rooms * across.rooms
        touches_the_edge = min(down.first - down.stroke, across.first - across.stroke) < 0
        is_frame = room_count == 1 and (border.all() or touches_the_edge)
        has_outer_wall = np.count_nonzero(~border) <= MOST_BORDER_GAPS and border.mean() >= 0.5
        if is_frame or not has_outer_wall or broken >= 0.1 * room_count:
            continue
        # With no doorway there can be no route, so the walls must explain nearly all the ink.
        inner = np.append(horizontal.walls[1:-1], vertical.walls[:, 1:-1])
        is_sealed = inner.sum() > 0.95 * inner.size
        if explained_share(ink, down, across) < (0.9 if is_sealed else LEAST_FIT):
            continue
        if broken:
            nearest_miss = nearest_miss or (down, across)
        elif hints.size:
            return down, across
        else:
            return _squared(down, across, horizontal.walls, vertical.walls)
    return nearest_miss


def _is_plausible(ink: Ink, down: Axis, across: Axis, hints: Hints) -> bool:
    """A glance at the rooms and at the top few rows, which rules out most wrong lattices."""
    corners = ink.strength[ink.at(down.spans[:, 0], across.spans[:, 0])]
    if (corners > SHADE).mean() > 0.35:
        return False
    few = min(down.rooms, 3)
    top_rows = replace(down, rooms=few, last=down.middles[few])
    return bool(horizontal_sides(ink, top_rows, across, hints.threshold).is_broken.mean() <= 0.25)


def read(ink: Ink, down: Axis, across: Axis, hints: Hints) -> Found:
    """The maze on this lattice. Raises `DoubtError` if anything speaks against it."""
    horizontal, vertical = both_sides(ink, down, across, hints)
    check_rooms(ink, down, across, horizontal, vertical)
    for sides in (horizontal, vertical):
        if sides.is_broken.any():
            place = first_place(sides.is_broken, ink, down, across)
            raise DoubtError(f"near {place} a wall is partly drawn, or leaves the grid")
    if not hints.threshold:
        check_doorways(ink, down, across, horizontal, vertical)
    if not hints.size:
        check_size(ink, down, across, horizontal.walls, vertical.walls)
    check_outside(ink, down, across, horizontal.walls, vertical.walls)
    tiles = _as_tiles(horizontal.walls, vertical.walls)
    has_thick_walls = down.stroke > 0.6 * down.corridor
    # A very small maze with thin walls is still a maze when wall and floor are swapped.
    may_be_swapped = down.stroke > 2 * down.corridor and min(down.rooms, across.rooms) < 3
    if not hints.shade and (may_be_swapped or (has_thick_walls and not is_in_one_piece(~tiles))):
        raise DoubtError("its corridors could be the walls", advice=SHADE_ADVICE)
    ends = marks(ink.at(down.centers, across.centers))
    return Found(from_walls(horizontal.walls, vertical.walls, ends), tiles)


def _lattices(ink: Ink, hints: Hints) -> list[tuple[Axis, Axis]]:
    """The lattices to try, coarsest first."""
    (top, bottom), (left, right) = extent(ink.transposed, 0.4), extent(ink, 0.4)
    tall, wide = _stroke(ink.transposed, top, bottom), _stroke(ink, left, right)
    # Where no wall runs one way, the runs of ink are the lengths of walls, and not their widths.
    tall, wide = (wide if tall > 3 * wide else tall), (tall if wide > 3 * tall else wide)
    downs = likely_axes(ink.transposed, top, bottom, tall)
    acrosses = likely_axes(ink, left, right, wide)
    if not downs or not acrosses or not _has_outer_wall(ink, downs[0], acrosses[0]):
        return []
    if hints.size:
        pairs = [
            (replace(downs[0], rooms=hints.size[0]), replace(acrosses[0], rooms=hints.size[1]))
        ]
    else:
        squares = [(down, _with_pitch(acrosses[0], down.pitch)) for down in downs]
        squares += [(_with_pitch(downs[0], across.pitch), across) for across in acrosses]
        pairs = coarsest_first({*product(downs, acrosses), *squares})
    has_round_corners = tall >= 4 and ink.strength[ink.colors[top, left]] < INKED
    return [
        (down, across)
        for down, across in pairs
        if min(down.corridor, across.corridor) >= 2
        and (has_round_corners or not (_is_tiled(down) or _is_tiled(across)))
    ]


def _has_outer_wall(ink: Ink, down: Axis, across: Axis) -> bool:
    """Whether ink runs along much of the border. This spares most wrong inks a closer look."""
    inked = []
    for view, out, along in ((ink, down, across), (ink.transposed, across, down)):
        edges = view.at(out.lines[[0, -1]], np.arange(int(along.first), int(along.last)))
        inked += list(view.tone[edges].max(axis=1) > FAINT)
    border = np.concatenate(inked)
    return bool(border.mean() > 0.45 and np.count_nonzero(np.diff(border)) <= 4 * MOST_BORDER_GAPS)


def _stroke(ink: Ink, begin: int, end: int) -> int:
    """How thick the upright walls are: the commonest length of a run of ink."""
    inked = ink.sampled_rows[:, begin:end] > INKED
    changes = np.flatnonzero(np.diff(inked, axis=1, prepend=False, append=False))
    return max(1, int(np.bincount(changes[1::2] - changes[::2], minlength=1).argmax()))


def _with_pitch(axis: Axis, pitch: float) -> Axis:
    return replace(axis, rooms=max(1, round((axis.last - axis.first) / pitch)))


def _squared(down: Axis, across: Axis, horizontal: Bools, vertical: Bools) -> tuple[Axis, Axis]:
    """If nothing changes along an axis, then only the other one shows the size of a room."""
    columns_are_alike = (horizontal == horizontal[:, :1]).all() and not vertical[:, 1:-1].any()
    rows_are_alike = (vertical == vertical[:1]).all() and not horizontal[1:-1].any()
    if columns_are_alike and not (rows_are_alike and down.pitch > across.pitch):
        return down, _with_pitch(across, down.pitch)
    return _with_pitch(down, across.pitch) if rows_are_alike else down, across


def _is_tiled(axis: Axis) -> bool:
    return abs(axis.corridor - axis.stroke) < 0.5 + axis.stroke / 7


def _as_tiles(horizontal: Bools, vertical: Bools) -> Bools:
    tiles = np.ones((2 * len(vertical) + 1, 2 * horizontal.shape[1] + 1), np.bool_)
    tiles[1::2, 1::2], tiles[::2, 1::2], tiles[1::2, ::2] = False, horizontal, vertical
    return tiles
