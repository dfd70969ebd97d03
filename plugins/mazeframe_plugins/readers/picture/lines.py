"""Pictures whose walls are lines between the posts of a square lattice."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from mazeframe.kit import Bools, Floats, Ints
from mazeframe_plugins.readers._assembly import ROOMS
from mazeframe_plugins.readers._tiles import rim
from mazeframe_plugins.readers.picture.ink import Ink
from mazeframe_plugins.readers.picture.lattice import MOST_FIGURES, Lattice
from mazeframe_plugins.readers.picture.pieces import WITH_DIAGONALS

FAINT, WEAK, STRONG = 0.08, 0.35, 0.8
"""A line under two pixels wide may be weak and still a wall. A wider one should be strong."""

OTHER_COLOR = 0.25
"""The strength of a line in a colour that is not the walls'."""

PALE = 0.22
"""Anything darker that is off the lattice must be explained. A JPEG's ripples are paler."""

SOLID = 0.75
"""Ink that is surely in the walls' own colour, and not a grey copy of a route's."""

THICKEST_WALL = 0.7
"""As a share of the distance between posts."""

BLUR_PIXELS, DRIFT_SHARE = 1, 0.05
"""How far a wall may lie off its line: so many pixels, and this share of a room."""

ROOMY_PIXELS = 10
PLACES_IN_A_ROOM = np.linspace(0.12, 0.88, 5)
MOST_STRETCH, MOST_AXES = 3, 2


class Axis(NamedTuple):
    """The centres of the lines along one direction, and their width, in pixels."""

    lines: Floats
    width: float

    @property
    def pitch(self) -> float:
        return float(self.lines[1] - self.lines[0])

    @property
    def edges(self) -> Floats:
        return np.add.outer(self.lines, [-self.width / 2, self.width / 2]).ravel()

    @property
    def tolerance(self) -> float:
        return min(BLUR_PIXELS + DRIFT_SHARE * self.pitch, (self.pitch - self.width) / 4)

    def places_in_rooms(self) -> Ints:
        """For each room, some pixels from one wall to the next."""
        offsets = self.width / 2 + PLACES_IN_A_ROOM * (self.pitch - self.width)
        return np.add.outer(self.lines[:-1], offsets).astype(int)

    def divided(self, count: int) -> "Axis":
        return Axis(np.linspace(self.lines[0], self.lines[-1], count + 1), self.width)


def line_lattices(ink: Ink, is_maze: Bools, size: tuple[int, int] | None) -> Iterator[Lattice]:
    """The lattices that match the picture when drawn again. `is_maze` marks its large pieces."""
    # Shaded rooms join the pieces, and the fill of outlined walls is of another colour.
    for walls in (is_maze & (ink.wall >= WEAK), is_maze):
        downs, acrosses = _likely_axes(walls), _likely_axes(walls.T)
        if not (downs and acrosses):
            continue
        if size:
            fits = [(downs[0].divided(size[0]), acrosses[0].divided(size[1]))]
        else:
            fits = sorted(product(downs, acrosses), key=lambda fit: -fit[0].pitch * fit[1].pitch)
            fits += [(down, _like(acrosses[0], down)) for down in downs]
            fits += [(_like(downs[0], across), across) for across in acrosses]
        for down, across in fits:
            if lattice := _matching(ink, down, across, size_is_known=bool(size)):
                yield lattice


def _matching(ink: Ink, down: Axis, across: Axis, size_is_known: bool) -> Lattice | None:
    if any(axis.width > THICKEST_WALL * axis.pitch for axis in (down, across)):
        return None
    strengths = _strengths(ink, down, across)
    is_wall = strengths >= WEAK
    if rim(is_wall).mean() < 0.7 or not (size_is_known or _shows_its_size(is_wall, down, across)):
        return None
    sure = STRONG if min(down.width, across.width) >= 1.9 else WEAK
    lattice = Lattice(strengths, down.edges, across.edges, True, (FAINT, WEAK, sure))
    return lattice if _matches(lattice, ink, max(down.tolerance, across.tolerance)) else None


def _like(axis: Axis, other: Axis) -> Axis:
    """Where few walls stand, one direction may not show all its lines. Then rooms are square."""
    return axis.divided(max(1, round((axis.lines[-1] - axis.lines[0]) / other.pitch)))


def _likely_axes(walls: Bools) -> list[Axis]:
    """The evenly spaced horizontal lines that correlate best with the walls in each row."""
    changes = np.flatnonzero(np.diff(walls.T, axis=1, prepend=False, append=False))
    runs = changes[1::2] - changes[::2]
    if not len(runs):
        return []
    width = float(runs[runs <= np.quantile(runs, 1 / 3) + 1.5].mean())
    profile = walls.mean(axis=1)
    length = len(profile)
    top, bottom = _outer_width(profile, width), _outer_width(profile[::-1], width)
    inner = profile[int(top) + 1 : length - int(bottom) - 1]
    deviations = np.zeros(length)
    deviations[int(top) + 1 :][: len(inner)] = inner - inner.sum() / max(len(inner), 1)
    places, totals = np.arange(length + 1.0), np.append(0, np.cumsum(deviations))

    def correlation(axis: Axis) -> float:
        on_lines = np.diff(np.interp(axis.edges, places, totals))[::2].sum()
        share = len(axis.lines) * width / length
        return float(on_lines / np.sqrt(share * max(1 - share, 1 / length)))

    # A thicker outer wall is centred on its line, or has grown outwards, or has rock behind it.
    insets = {(top / 2, bottom / 2), (top - width / 2, bottom - width / 2), (width / 2, width / 2)}
    least_pitch = max(width / THICKEST_WALL, 2.5)
    axes = (
        Axis(np.linspace(first, length - last, count + 1), width)
        for first, last in sorted(insets)
        for count in range(1, int((length - first - last) / least_pitch) + 1)
    )
    best_by_count: dict[int, Axis] = {}
    for axis in sorted(axes, key=correlation, reverse=True):
        best_by_count.setdefault(len(axis.lines), axis)
    best = list(best_by_count.values())[:MOST_AXES]
    return best + [axis.divided(1) for axis in best[:1]]


def _outer_width(profile: Floats, width: float) -> float:
    """How far the first line reaches."""
    peak = int(profile[: int(2 * width) + 2].argmax())
    ends = np.flatnonzero(profile[peak:] < 0.6 * profile[peak])
    return float(peak + ends[0]) if len(ends) and profile[peak] > 0.5 else width


def _strengths(ink: Ink, down: Axis, across: Axis) -> Floats:
    tiles = np.ones((2 * len(down.lines) - 1, 2 * len(across.lines) - 1))
    for view, along, other, turned in (
        (tiles, down, across, ink),
        (tiles.T, across, down, Ink(*(measure.T for measure in ink))),
    ):
        in_any_color = np.minimum(_ridges(turned.darkness, along, other), OTHER_COLOR)
        view[1::2, ::2] = np.maximum(_ridges(turned.wall, along, other), in_any_color)

    in_rooms = ink.wall[down.places_in_rooms()][..., across.places_in_rooms()]
    is_rock = np.zeros_like(tiles, np.bool_)
    is_rock[ROOMS] = in_rooms.min(axis=(1, 3)) >= SOLID
    tiles[ROOMS] = 0
    tiles[ndimage.binary_dilation(is_rock)] = 1
    return tiles


def _ridges(measure: Floats, down: Axis, across: Axis) -> Floats:
    """How far each upright wall stands out from the rooms beside it, at its weakest place.

    A route crosses only part of a doorway, and a shaded room is as dark as its doorway.
    """
    rows = measure[down.places_in_rooms()]
    lines = across.lines.astype(int).clip(0, measure.shape[1] - 1)
    reach = int(across.width / 2 + across.tolerance)
    peaks = ndimage.maximum_filter1d(rows, 2 * reach + 1)[..., lines]
    # Each side runs from the edge of that band to the middle of the room.
    half_side = max(int(across.pitch / 2 - reach), 1) // 2
    offset = reach + half_side + 1
    padded = np.pad(rows, ((0, 0), (0, 0), (offset, offset)))
    lightest = ndimage.minimum_filter1d(padded, 2 * half_side + 1)
    beside = np.maximum(lightest[..., lines], lightest[..., lines + 2 * offset])
    contrast = (peaks - beside) / np.maximum(1 - beside, 1 - SOLID)
    return np.asarray(contrast.min(axis=1).clip(0, 1))


def _shows_its_size(is_wall: Bools, down: Axis, across: Axis) -> bool:
    """Whether no other number of rooms could look the same."""
    used_lines = [view[::2, 1::2].any(axis=1) for view in (is_wall, is_wall.T)]
    is_narrow = min(len(down.lines), len(across.lines)) <= 3
    # Shrinking can drop a whole line that is one pixel wide.
    has_loops = _inner_walls(is_wall) < (len(down.lines) - 2) * (len(across.lines) - 2)
    if min(down.width, across.width) < 1.5 and has_loops and not np.hstack(used_lines).all():
        return False
    if not _inner_walls(is_wall) and rim(is_wall).all():
        return False
    are_shown = [np.gcd.reduce(np.flatnonzero(used)) == 1 for used in used_lines]
    stretch = max(down.pitch / across.pitch, across.pitch / down.pitch)
    if stretch < 1.1:
        return any(are_shown) and is_wall[ROOMS].size > 1
    return all(are_shown) and not is_narrow and stretch < MOST_STRETCH


def _matches(lattice: Lattice, ink: Ink, tolerance: float) -> bool:
    """Whether all the solid ink is on the walls, but for a route or two marks that touch none."""
    wall = ink.wall
    drawn = lattice.redrawn(lattice.strengths > FAINT, wall.shape)
    near_walls = ndimage.maximum_filter(drawn, 2 * round(tolerance) + 1)
    # Shading is wide. What is as narrow as a line, even a pale one, might be a wall.
    line_width = int(np.diff(lattice.row_edges[:2])[0]) + 3
    is_line = ndimage.white_tophat(wall, line_width) >= PALE
    is_solid = wall >= SOLID
    labels, _ = ndimage.label(is_solid, WITH_DIAGONALS)
    figures = np.unique(labels[is_solid & ~near_walls])
    if len(figures) > MOST_FIGURES or np.isin(labels[drawn], figures).any():
        return False
    strays, _ = ndimage.label((ink.darkness >= PALE) & ~near_walls, WITH_DIAGONALS)
    stray_count = len(np.unique(strays[is_line & ~near_walls]))
    # A figure or dark shading may hide a wall. Loops would be the sign of that.
    inner_walls = _inner_walls(lattice.strengths >= WEAK)
    rows, columns = lattice.strengths[ROOMS].shape
    room = min(np.diff(lattice.row_edges)[1], np.diff(lattice.column_edges)[1])
    if inner_walls != (rows - 1) * (columns - 1):
        is_shaded = ndimage.minimum_filter(~drawn & (wall >= WEAK), int(0.8 * room) + 1).any()
        if is_shaded or (room < ROOMY_PIXELS and stray_count):
            return False
    return stray_count <= min(MOST_FIGURES, inner_walls + 1)


def _inner_walls(is_wall: Bools) -> int:
    return int(is_wall[1::2, 2:-1:2].sum() + is_wall[2:-1:2, 1::2].sum())
