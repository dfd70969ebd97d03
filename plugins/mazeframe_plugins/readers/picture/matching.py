"""Finding the part of a picture that a lattice matches."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from mazeframe.kit import Bools
from mazeframe_plugins.readers import _assembly as assembly
from mazeframe_plugins.readers._assembly import ROOMS
from mazeframe_plugins.readers._tiles import part_sizes, rim, sides
from mazeframe_plugins.readers.picture.hints import Hints
from mazeframe_plugins.readers.picture.ink import Ink, ink_of
from mazeframe_plugins.readers.picture.lattice import Lattice, is_perfect
from mazeframe_plugins.readers.picture.lines import line_lattices
from mazeframe_plugins.readers.picture.pieces import Frame, joined, large_pieces, span
from mazeframe_plugins.readers.picture.tiles import has_halls, tile_lattices

STROKE = 0.3
"""A pixel is part of a stroke if it is this far from the lightest grey to the darkest."""

LARGE_PICTURE_PIXELS = 500_000
MOST_DOUBTFUL_SHARE = 0.3
MOST_HALL_SHARE = 0.9
MOST_STRETCH = 1.7
THICK_LINES = 0.42
SHARP_TILE_PIXELS, SMALL_PICTURE_PIXELS = 3, 64
"""Any picture is a map of tiny tiles. One with halls is read so only if it is itself tiny."""


class Match(NamedTuple):
    """A lattice that matches a frame of the picture."""

    lattice: Lattice
    frame: Frame
    ink: Ink


def matches_in(picture: Image.Image, hints: Hints) -> Iterator[Match]:
    """The lattices that match a picture with dark walls, from the likeliest."""
    grey = np.asarray(picture.convert("L"))
    is_stroke = grey < grey.max() - STROKE * np.ptp(grey)
    labels, pieces = large_pieces(is_stroke)
    if not pieces or not _is_upright(labels[pieces[0].frame] == pieces[0].label):
        return
    # Doors cut the walls of a maze into pieces, but a large piece may also be a line to write on.
    whole = joined(*(piece.frame for piece in pieces))
    pairs = (joined(pieces[0].frame, piece.frame) for piece in [*pieces[1:4], pieces[0]])
    [all_strokes] = ndimage.find_objects(is_stroke.astype(np.uint8))
    frames = [whole, *pairs, all_strokes]
    rivals = [piece for piece in pieces if span(piece.frame) > span(pieces[0].frame) / 2]
    with_spare_doors = []
    for index, frame in enumerate(frames):
        left_out = sum(piece.outline for piece in rivals if joined(frame, piece.frame) != frame)
        if frame in frames[:index] or left_out > pieces[0].outline / 2:
            continue  # That much may be another maze, or another floor of this one.
        inside = [piece.label for piece in pieces if joined(frame, piece.frame) == frame]
        is_maze = is_stroke[frame] if index == len(frames) - 1 else np.isin(labels[frame], inside)
        ink = ink_of(cropped(picture, frame), _outermost(is_maze), is_maze)
        for lattice in filter(_has_outer_wall, _lattices(ink, is_maze, hints)):
            if len(assembly.tile_gaps(lattice.floor)) <= 2:
                yield Match(lattice, frame, ink)
            elif frame == whole:
                with_spare_doors.append(Match(lattice, frame, ink))
    yield from with_spare_doors

    # With no outer wall, the maze is all that is drawn, and any margin that it reaches into.
    frame = np.s_[0 : len(grey), 0 : len(grey.T)]
    if len(np.unique(rim(is_stroke))) == 1:
        [frame] = ndimage.find_objects((is_stroke != is_stroke[0, 0]).astype(np.uint8))
    if not is_stroke[frame].any():
        return
    ink = ink_of(cropped(picture, frame), is_stroke[frame], is_stroke[frame])
    for lattice in tile_lattices(ink, hints.size):
        if _is_tile_map(lattice, hints, may_have_halls=bool(hints.shade)):
            yield Match(lattice, frame, ink)


def _lattices(ink: Ink, is_maze: Bools, hints: Hints) -> Iterator[Lattice]:
    """Walls as thick as the passages are tiles. Thinner ones are lines, if they are regular."""
    tile_maps = list(tile_lattices(ink, hints.size))
    if mazes := [each for each in tile_maps if _is_tile_map(each, hints, may_have_halls=False)]:
        yield from mazes
        return
    yield from filter(_is_sound, line_lattices(ink, is_maze, hints.size))
    yield from (each for each in tile_maps if _is_tile_map(each, hints, may_have_halls=True))


def _is_sound(lines: Lattice) -> bool:
    """Thick lines may be the passages of a maze in tiles, and rock may be shading."""
    if lines.wall_share > THICK_LINES:
        return is_perfect(lines.floor)
    return bool(lines.floor[ROOMS].all() or len(part_sizes(lines.floor)) == 1)


def _is_tile_map(lattice: Lattice, hints: Hints, may_have_halls: bool) -> bool:
    floor = lattice.floor
    is_clear = lattice.doubtful.mean() <= MOST_DOUBTFUL_SHARE and min(floor.shape) >= 3
    if not is_clear or (hints.size and may_have_halls):
        return bool(is_clear)
    narrower, wider = sorted([lattice.row_edges[1], lattice.column_edges[1]])
    is_sharp = narrower >= SHARP_TILE_PIXELS
    if wider > MOST_STRETCH * narrower and (not is_sharp or has_halls(floor)):
        return False
    is_small = max(lattice.row_edges[-1], lattice.column_edges[-1]) <= SMALL_PICTURE_PIXELS
    if not may_have_halls or not (is_sharp or is_small):
        return not has_halls(floor)
    if not is_sharp and lattice.doubtful.any():
        return False
    # Where all the floor is wide, the tiles are only the pixels of thin walls.
    return bool(ndimage.grey_opening(floor, 2).sum() < MOST_HALL_SHARE * floor.sum())


def _is_upright(is_stroke: Bools) -> bool:
    """A quick test that spares a large photograph the rest. Its edges do not line up."""
    is_edge, apart = is_stroke[:, 1:] != is_stroke[:, :-1], len(is_stroke) // 20 + 1
    lined_up = np.count_nonzero(is_edge[apart:] & is_edge[:-apart])
    is_small = is_stroke.size < LARGE_PICTURE_PIXELS
    return bool(is_small or lined_up > 0.2 * np.count_nonzero(is_edge))


def _outermost(is_maze: Bools) -> Bools:
    """The outer wall, which has the walls' own colour."""
    band = max(is_maze.shape) // 100 + 3
    is_outer = is_maze.copy()
    is_outer[band:-band, band:-band] = False
    return is_outer


def _has_outer_wall(lattice: Lattice) -> bool:
    floor = lattice.floor
    most_open = 1 / 5 if lattice.has_posts else 1 / 2
    return all(side.sum() <= max(most_open * len(side), 2) for side in sides(floor))


def cropped(picture: Image.Image, frame: Frame) -> Image.Image:
    rows, columns = frame
    return picture.crop((columns.start, rows.start, columns.stop, rows.stop))
