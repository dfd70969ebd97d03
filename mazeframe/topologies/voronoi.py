"""Irregular rooms: each is all the ground that is nearer to its own site than to any other."""

import math

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.model.extent import Extent
from mazeframe.model.topology import Topology

BUCKET = 0.55
"""Sites are filed in square buckets this wide, one at most in each."""

NEARBY = sorted(
    ((down, across) for down in range(-2, 3) for across in range(-2, 3) if abs(down * across) < 4),
    key=lambda step: step[0] ** 2 + step[1] ** 2,
)[1:]

INSET = 0.3
"""Sites keep this far from the frame, so that it cuts no room to a sliver."""


def voronoi_topology(extent: Extent, rng: np.random.Generator) -> Topology:
    """Irregular rooms of about even size, like cracked mud: no two mazes share a plan."""
    height = min(extent.rooms, max(1.0, math.sqrt(extent.rooms / extent.aspect)))
    width = extent.rooms / height
    sites = spread_sites(extent.rooms, width - 2 * INSET, height - 2 * INSET, rng) + INSET
    return cells_around(sites, width, height)


def cells_around(sites: Floats, width: float, height: float) -> Topology:
    """The Voronoi diagram of the sites, clipped to a frame."""
    import shapely

    from mazeframe.model.polygons import to_rings, voronoi_cells

    frame = shapely.box(0, 0, width, height)
    cells = voronoi_cells(sites, frame)
    bounds = shapely.bounds(cells)
    crossing = (bounds[:, :2] < 0).any(axis=1) | (bounds[:, 2:] > (width, height)).any(axis=1)
    cells[crossing] = shapely.intersection(cells[crossing], frame)
    rings = to_rings(cells)
    centers = rings.centroids()
    order = reading_order(centers)
    return Topology.from_outlines(rings.select(order), centers[order])


def reading_order(centers: Floats) -> Ints:
    """Rooms as one reads, whatever order the geometry library returned them in."""
    x, y = centers.round(6).T
    return np.lexsort((y, x, np.floor(y)))


def spread_sites(count: int, width: float, height: float, rng: np.random.Generator) -> Floats:
    """Throw darts, keeping those that land clear of the rest, and ask for less each round."""
    stride = int(width / BUCKET) + 5
    board = np.full(stride * (int(height / BUCKET) + 5), np.nan, np.complex128)
    steps = [down * stride + across for down, across in NEARBY]
    clearance, placed = 0.9, 0

    def clear_of(darts: np.ndarray, buckets: Ints, among: list[int]) -> Bools:
        left = np.arange(len(darts))
        for step in among:
            gap = board[buckets[left] + step] - darts[left]
            left = left[~(gap.real**2 + gap.imag**2 < clearance**2)]
        clear = np.zeros(len(darts), np.bool_)
        clear[left] = True
        return clear

    while placed < count:
        x, y = rng.random(count + 30) * width, rng.random(count + 30) * height
        buckets = ((y / BUCKET).astype(np.intp) + 2) * stride + (x / BUCKET).astype(np.intp) + 2
        free = np.isnan(board[buckets])
        darts, buckets = (x + 1j * y)[free], buckets[free]
        clear = clear_of(darts, buckets, steps)
        darts, buckets = darts[clear], buckets[clear]

        # Of this round's darts, each gives way to any near one that is earlier on the board.
        first = np.sort(np.unique(buckets, return_index=True)[1])[: count - placed]
        darts, buckets = darts[first], buckets[first]
        board[buckets] = darts
        clear = clear_of(darts, buckets, [step for step in steps if step < 0])
        board[buckets[~clear]] = np.nan
        placed += int(clear.sum())
        clearance *= 0.985

    sites = board[~np.isnan(board)]
    return np.column_stack([sites.real, sites.imag])
