"""Pictures in which walls and corridors are equally wide. A tile is a pixel or a square of them."""

from typing import NamedTuple

import numpy as np

from mazeframe.kit import Bools, Ints, Reading, limits
from mazeframe_plugins.readers._assembly import Marks, from_tiles, tile_gaps
from mazeframe_plugins.readers.picture.inks import Ink
from mazeframe_plugins.readers.picture.lattice import count_steps


class Candidate(NamedTuple):
    """The maze that one ink draws, and how many pixels its box covers."""

    floor: Bools
    marks: Marks
    area: int


def read_tiles(inks: list[Ink]) -> Reading | None:
    """The maze that one of these inks draws in tiles, if any does."""
    candidates = [candidate for ink in inks if (candidate := _candidate(ink))]
    if not candidates:
        return None
    best = min(candidates, key=_rank)
    limits.ROOMS.check(best.floor.size)
    return from_tiles(best.floor, best.marks)


def _rank(candidate: Candidate) -> tuple[bool, int]:
    """Prefer a sound border, and then the smaller box: a margin can pass for an outer wall."""
    has_too_many_gaps = len(tile_gaps(candidate.floor)) > 2
    return has_too_many_gaps, candidate.area


def _candidate(ink: Ink) -> Candidate | None:
    row_edges, column_edges = _tile_edges(ink.pixels)
    middle_rows = (row_edges[:-1] + row_edges[1:]) // 2
    middle_columns = (column_edges[:-1] + column_edges[1:]) // 2
    walls = ink.pixels[np.ix_(middle_rows, middle_columns)]
    if not _looks_like_a_maze(walls) or not _matches(walls, ink.pixels, row_edges, column_edges):
        return None
    return Candidate(~walls, ink.marks(middle_rows, middle_columns), ink.pixels.size)


def _tile_edges(pixels: Bools) -> tuple[Ints, Ints]:
    """Where each row of tiles begins and the last one ends, and the same for the columns."""
    heights, widths = _distances_between_edges(pixels.T), _distances_between_edges(pixels)
    distances = np.concatenate([heights, widths])
    # In a picture that was scaled up, some tiles are one pixel larger than the others.
    smallest = distances.min()
    largest_tile = smallest + 1 if smallest > 1 else smallest
    tile_size = distances[distances <= largest_tile].mean()

    height, width = pixels.shape
    row_edges = np.linspace(0, height, count_steps(heights, tile_size) + 1)
    column_edges = np.linspace(0, width, count_steps(widths, tile_size) + 1)
    return np.rint(row_edges).astype(int), np.rint(column_edges).astype(int)


def _distances_between_edges(pixels: Bools) -> Ints:
    """The distances between the columns at which many rows change between ink and paper."""
    height, width = pixels.shape
    changes = np.diff(pixels, axis=1, prepend=False, append=False)
    edges = np.flatnonzero(changes.sum(axis=0) > height // 50)
    with_borders: Ints = np.union1d(edges, [0, width])
    return np.diff(with_borders)


def _looks_like_a_maze(walls: Bools) -> bool:
    """A maze has an outer wall and a fair share of floor, mostly in corridors one tile wide."""
    if min(walls.shape) < 3:
        return False
    floor = ~walls
    border = np.concatenate([walls[0], walls[-1], walls[:, 0], walls[:, -1]])
    open_2x2_squares = floor[1:, 1:] & floor[1:, :-1] & floor[:-1, 1:] & floor[:-1, :-1]
    has_narrow_corridors = open_2x2_squares.sum() < 0.4 * floor.sum()
    return bool(border.mean() > 0.75 and floor.mean() > 0.2 and has_narrow_corridors)


def _matches(walls: Bools, pixels: Bools, row_edges: Ints, column_edges: Ints) -> bool:
    """Whether the tiles, drawn at the picture's size, differ from it only at their edges."""
    heights, widths = np.diff(row_edges), np.diff(column_edges)
    redrawn = walls.repeat(heights, axis=0).repeat(widths, axis=1)
    wrong_per_row = np.add.reduceat(redrawn != pixels, row_edges[:-1], axis=0, dtype=np.float32)
    wrong_per_tile = np.add.reduceat(wrong_per_row, column_edges[:-1], axis=1)
    wrong_shares = wrong_per_tile / np.outer(heights, widths)
    return bool(wrong_shares.max() < 0.45 and wrong_shares.mean() < 0.1)
