"""Irregular rooms: each holds the points that are nearer to its site than to any other site."""

import math

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.model.extent import Extent
from mazeframe.model.topology import Topology
from mazeframe.topologies.poisson_disk import spread_points

INSET = 0.3
"""Sites keep this far from the frame, so that it cuts no room to a sliver."""


def voronoi_topology(extent: Extent, rng: np.random.Generator) -> Topology:
    """Irregular rooms of about even size, like cracked mud: no two mazes share a plan."""
    height = min(extent.rooms, max(1.0, math.sqrt(extent.rooms / extent.aspect)))
    width = extent.rooms / height
    sites = spread_points(extent.rooms, width - 2 * INSET, height - 2 * INSET, rng) + INSET
    return cells_around(sites, width, height)


def cells_around(sites: Floats, width: float, height: float) -> Topology:
    """The Voronoi diagram of the sites, clipped to a frame."""
    import shapely

    from mazeframe.model.polygons import to_rings, voronoi_cells

    frame = shapely.box(0, 0, width, height)
    cells = voronoi_cells(sites, frame)
    bounds = shapely.bounds(cells)
    low, high = bounds[:, :2], bounds[:, 2:]
    crossing = (low < 0).any(axis=1) | (high > (width, height)).any(axis=1)
    cells[crossing] = shapely.intersection(cells[crossing], frame)
    rings = to_rings(cells)
    centers = rings.centroids()
    order = reading_order(centers)
    return Topology.from_outlines(rings.select(order), centers[order])


def reading_order(centers: Floats) -> Ints:
    """The order of the rooms by row and then from left to right, the same on every machine."""
    x, y = centers.round(6).T
    rows = np.floor(y)
    return np.lexsort((y, x, rows))  # The last key counts most.
