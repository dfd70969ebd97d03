"""Pictures made of equal tiles, each of which is wall or floor."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from mazeframe.kit import Bools, Floats
from mazeframe_plugins.readers.picture.ink import Ink
from mazeframe_plugins.readers.picture.lattice import MOST_FIGURES, Lattice, tiles_of

THRESHOLDS = 0.25, 0.5, 0.75
LEAST_ALIGNMENT = 0.45
"""The mean cosine of the edges' phases. It is 1 if all lie on the lattice, and 0 by chance."""

MOST_COUNTS = 3
BLUR_PIXELS, BLUR_SHARE = 1, 0.12
"""So far from its edges, a tile has its own colour."""

MOST_DIFFERENCE, MOST_AREA_DIFFERENCE = 0.4, 0.06


def tile_lattices(ink: Ink, size: tuple[int, int] | None) -> Iterator[Lattice]:
    """The lattices that match the picture when they are drawn again, from the coarsest."""
    is_wall = ink.wall >= 0.5
    sizes = [size] if size else product(_counts(is_wall), _counts(is_wall.T))
    for rows, columns in sizes:
        if rows <= is_wall.shape[0] and columns <= is_wall.shape[1]:
            lattice = _sampled(ink.wall, rows, columns)
            if lattice:
                yield lattice


def has_halls(floor: Bools) -> bool:
    """Whether any four floor tiles make a square."""
    return bool((floor[1:, 1:] & floor[1:, :-1] & floor[:-1, 1:] & floor[:-1, :-1]).any())


def _counts(is_wall: Bools) -> list[int]:
    """The fewest rows of tiles that have the picture's edges between them."""
    edges = np.append(0, (is_wall[1:] != is_wall[:-1]).sum(axis=1))
    alignments = np.fft.rfft(edges).real / max(edges.sum(), 1)
    counts = np.flatnonzero(
        alignments >= max(0.85 * alignments[2:].max(initial=0), LEAST_ALIGNMENT)
    )
    return [*counts[counts > 1].tolist(), len(is_wall)][:MOST_COUNTS]


def _sampled(wall: Floats, rows: int, columns: int) -> Lattice | None:
    """Each tile's mean, if the middle of every tile is of one shade."""
    height, width = wall.shape
    row_edges, column_edges = np.linspace(0, height, rows + 1), np.linspace(0, width, columns + 1)
    in_row, in_column = _inner_pixels(row_edges, height), _inner_pixels(column_edges, width)
    inner = wall[in_row][:, in_column]
    row_of, column_of = (
        tiles_of(row_edges, height)[in_row],
        tiles_of(column_edges, width)[in_column],
    )
    firsts = (
        np.searchsorted(row_of, np.arange(rows)),
        np.searchsorted(column_of, np.arange(columns)),
    )

    def per_tile(operation: np.ufunc, values: np.ndarray) -> np.ndarray:
        return operation.reduceat(operation.reduceat(values, firsts[0], 0), firsts[1], 1)

    means = per_tile(np.add, inner) / np.outer(np.bincount(row_of), np.bincount(column_of))
    differs = abs(inner - means[row_of][:, column_of]) > MOST_DIFFERENCE
    if per_tile(np.logical_or, differs).sum() > min(MOST_FIGURES, means.size // 20):
        return None
    if abs(means.mean() - wall.mean()) > MOST_AREA_DIFFERENCE:
        return None  # Its walls are thinner or thicker than tiles.
    return Lattice(means, row_edges, column_edges, has_posts=False, thresholds=THRESHOLDS)


def _inner_pixels(edges: Floats, length: int) -> Bools:
    """The pixels that are clear of the blur between tiles. Each tile has at least one."""
    side = length / (len(edges) - 1)
    from_middle = abs((np.arange(length) + 0.5) % side - side / 2)
    return from_middle <= max(side / 2 - BLUR_PIXELS - BLUR_SHARE * side, 0.501)
