"""Pictures in which walls lie on the lines of a lattice, with rooms between them.

The lattice is the coarsest one on which every side is a whole wall or a doorway. All other ink
must then be explained too, as a route or as the mark of an end.
"""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from mazeframe.kit import Bools, Floats
from mazeframe_plugins.readers._assembly import from_walls
from mazeframe_plugins.readers.picture.inks import Ink, marks
from mazeframe_plugins.readers.picture.lattice import (
    LEAST_FIT,
    Axis,
    coarsest_first,
    explained_share,
    extent,
    likely_axes,
    ridges,
)
from mazeframe_plugins.readers.picture.polarity import is_in_one_piece
from mazeframe_plugins.readers.picture.verdicts import (
    SHADE_ADVICE,
    DoubtError,
    Found,
    Hints,
    faint_doubt,
)

INKED = 0.42
"""The strength from which a pixel is ink. A thin wall that falls between two pixels has half."""

FAINT = 0.12
"""A line across a doorway could be a wall from this strength up."""

SHADE = 0.75
"""A room may be evenly shaded up to this strength."""

MOST_BORDER_GAPS = 4


class Sides(NamedTuple):
    """The sides that run one way. `faint` is the strength of any line along a doorway."""

    walls: Bools
    is_broken: Bools
    is_crossed: Bools
    faint: Floats


def find_lattice(ink: Ink, hints: Hints) -> tuple[Axis, Axis] | None:
    """The coarsest lattice that has an outer wall, and on which few sides or none are broken."""
    nearest_miss = None
    for down, across in _lattices(ink, hints):
        if not _is_plausible(ink, down, across, hints):
            continue
        horizontal, vertical = _both_sides(ink, down, across, hints)
        border = _border(horizontal.walls, vertical.walls)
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
    return bool(_sides(ink, top_rows, across, hints.threshold).is_broken.mean() <= 0.25)


def read(ink: Ink, down: Axis, across: Axis, hints: Hints) -> Found:
    """The maze on this lattice. Raises `DoubtError` if anything speaks against it."""
    horizontal, vertical = _both_sides(ink, down, across, hints)
    _check_rooms(ink, down, across, horizontal, vertical)
    for sides in (horizontal, vertical):
        if sides.is_broken.any():
            place = _first(sides.is_broken, ink, down, across)
            raise DoubtError(f"near {place} a wall is partly drawn, or leaves the grid")
    if not hints.threshold:
        _check_doorways(ink, down, across, horizontal, vertical)
    if not hints.size:
        _check_size(down, across, horizontal.walls, vertical.walls)
    _check_outside(ink, down, across, horizontal.walls, vertical.walls)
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


def _both_sides(ink: Ink, down: Axis, across: Axis, hints: Hints) -> tuple[Sides, Sides]:
    """The horizontal sides and the vertical ones."""
    walls, is_broken, is_crossed, faint = _sides(ink.transposed, across, down, hints.threshold)
    vertical = Sides(walls.T, is_broken.T, is_crossed.T, faint.T)
    return _sides(ink, down, across, hints.threshold), vertical


def _sides(ink: Ink, down: Axis, across: Axis, threshold: float | None) -> Sides:
    """Measure the horizontal sides."""
    strength = ink.strength[ink.at(down.lines, across.spans)].max(axis=1)
    ridge = ridges(ink, ink.strength, down, across)
    if down.stroke < down.corridor / 2:  # JPEG tints a thin wall with the colour beside it.
        ridge = np.maximum(ridge, ridges(ink, ink.tone, down, across))
    # A doorway between two grey rooms has their strength, but it is no ridge.
    is_wall_colored = (strength > max(threshold or 0, INKED)) & (
        (strength > SHADE) | (ridge > FAINT)
    )
    inked = is_wall_colored | (ridge > (threshold or INKED))
    walls = (~inked).sum(axis=2) <= min(0.08 * inked.shape[2], across.stroke + 1)

    # A route goes through the middle of a doorway, and so it is no ridge and touches no post.
    touches_a_post = is_wall_colored[..., 0] | is_wall_colored[..., -1]
    is_partial = touches_a_post & (is_wall_colored.mean(axis=2) > 0.12)
    is_stub = (is_wall_colored & (ridge > INKED)).mean(axis=2) > 0.3
    is_crossed = ~walls & (strength > INKED).any(axis=2)
    faint = np.where(walls, 0, np.sort(ridge, axis=2)[..., ridge.shape[2] // 4])
    return Sides(walls, ~walls & (is_partial | is_stub), is_crossed, faint)


def _check_rooms(ink: Ink, down: Axis, across: Axis, horizontal: Sides, vertical: Sides) -> None:
    """Ink in a room must keep clear of its corners, and be a route or one of two marks."""
    strength = ink.strength[ink.at(down.spans, across.spans)]
    floor = strength.min(axis=(1, 3), keepdims=True)
    inked = strength > np.clip(floor + 0.2, INKED, SHADE)
    in_corners = inked[:, _near_lines(down)][..., _near_lines(across)].any(axis=(1, 3))
    is_on_route = horizontal.is_crossed[:-1] | horizontal.is_crossed[1:]
    is_on_route |= vertical.is_crossed[:, :-1] | vertical.is_crossed[:, 1:]
    is_marked = (inked.mean(axis=(1, 3)) > 0.04) & ~is_on_route
    unexplained = in_corners | (is_marked & (is_marked.sum() > 2))
    if unexplained.any():
        raise DoubtError(
            f"the room at {_first(unexplained, ink, down, across)} holds something in the walls' "
            "colour, such as a bridge, rock, a label or a wide route, which cannot be read",
        )


def _near_lines(axis: Axis) -> list[int]:
    """Which of the pixels in a span are near its two ends."""
    count = max(1, round(0.22 * axis.pitch - axis.reach))
    return list(range(-count, count))


def _check_doorways(ink: Ink, down: Axis, across: Axis, horizontal: Sides, vertical: Sides) -> None:
    """No doorway may have a faint wall. If nearly all have a line, that is squared paper."""
    doorways = np.concatenate([sides.faint[~sides.walls] for sides in (horizontal, vertical)])
    least = FAINT + (max(np.quantile(doorways, 0.1), 0) if len(doorways) else 0)
    for sides in (horizontal, vertical):
        if (sides.faint > least).any():
            place = _first(sides.faint > least, ink, down, across)
            raise faint_doubt(place, doorways[doorways > least])


def _check_size(down: Axis, across: Axis, horizontal: Bools, vertical: Bools) -> None:
    """The walls must show how many rooms there are."""
    rows, columns = down.rooms, across.rooms
    has_wall = np.concatenate([horizontal[1:-1].any(axis=1), vertical[:, 1:-1].any(axis=0)])
    inner_walls = horizontal[1:-1].sum() + vertical[:, 1:-1].sum()
    has_loops = inner_walls < (rows - 1) * (columns - 1)
    is_oblong = abs(np.log(down.pitch / across.pitch)) > 0.05
    is_shrunk = any(axis.stroke == 1 and axis.pitch % 1 for axis in (down, across))
    is_sparse = has_wall.sum() < 0.6 * len(has_wall)
    is_small = min(rows, columns) <= 3
    skips_lines = has_loops and (_skips_lines(horizontal) or _skips_lines(vertical.T))
    is_shown_by_doors = not is_oblong and (is_small or not has_loops)
    if has_loops and not has_wall.all() and is_shrunk:
        cause = "a whole line of its thin walls may have been lost when it was shrunk"
    elif (is_sparse or skips_lines) and not is_shown_by_doors:
        cause = "it has too few walls to show how large a room is"
    elif _comes_in_pairs(horizontal) and _comes_in_pairs(vertical.T) and has_loops and not is_small:
        cause = "something in the walls' colour, such as a route, may be drawn between its walls"
    else:
        return
    raise DoubtError(cause, advice=["if it is whole, give `grid_size` as ROWSxCOLS"])


def _skips_lines(walls: Bools) -> bool:
    """Whether walls stand only on every second line, or every third, and so on."""
    return bool(np.gcd.reduce(np.flatnonzero(walls.any(axis=1))) > 1)


def _comes_in_pairs(walls: Bools) -> bool:
    """Whether every second line also fits a lattice of rooms twice the size."""
    return len(walls) % 2 == 1 and np.array_equal(walls[::2, ::2], walls[::2, 1::2])


def _check_outside(ink: Ink, down: Axis, across: Axis, horizontal: Bools, vertical: Bools) -> None:
    """Signs outside the gaps in the outer wall may show the two ends, but nothing more."""
    signs = 0
    for view, out, along, walls in (
        (ink, down, across, horizontal),
        (ink.transposed, across, down, vertical.T),
    ):
        steps = np.arange(out.reach + 1, out.pitch)
        for rows, border in ((out.first - steps, walls[0]), (out.last + steps, walls[-1])):
            outside = view.strength[view.at(rows.astype(int), along.spans[~border])]
            signs += int((outside > INKED).any(axis=(0, 2)).sum())
    gaps = np.count_nonzero(~_border(horizontal, vertical))
    if signs >= 2 and gaps > 2:
        raise DoubtError("its passages seem to leave by one edge and return by another")


def _border(horizontal: Bools, vertical: Bools) -> Bools:
    return np.concatenate([horizontal[0], horizontal[-1], vertical[:, 0], vertical[:, -1]])


def _as_tiles(horizontal: Bools, vertical: Bools) -> Bools:
    tiles = np.ones((2 * len(vertical) + 1, 2 * horizontal.shape[1] + 1), np.bool_)
    tiles[1::2, 1::2], tiles[::2, 1::2], tiles[1::2, ::2] = False, horizontal, vertical
    return tiles


def _first(chosen: Bools, ink: Ink, down: Axis, across: Axis) -> str:
    """Words for the middle of the first of these rooms or sides."""
    row, column = np.argwhere(chosen)[0]
    ys = down.centers if len(chosen) == down.rooms else down.middles
    xs = across.centers if chosen.shape[1] == across.rooms else across.middles
    return ink.place(ys[row], xs[column])
