"""Voronoi rooms that are denser in the dark. See Secord, "Weighted Voronoi Stippling" (2002)."""

import numpy as np
import shapely

from mazeframe import Topology
from mazeframe.kit import Floats, Tones, cells_around, cross
from mazeframe.kit.areas import to_rings, voronoi_cells

DENSITY_RANGE = 1.5
"""The darkest part has this many times as many rooms as the lightest."""

DENSEST = 1.15
"""No part has more than this many rooms to a unit of area, so that each has space for its doors."""

LLOYD_ROUNDS = 9
R3_STEPS = 1 / 1.2207440846 ** np.arange(1, 4)
"""Multiples of these, taken modulo 1, fill a cube evenly: Roberts's R3 sequence."""


def cells_by_tone(tones: Tones, count: int, rng: np.random.Generator) -> Topology:
    """About so many cells over the tones' box, which begins at (0, 0)."""
    size = np.array(tones.box[2:])

    def density(points: Floats) -> Floats:
        """From 0 to 1, as a share of the greatest."""
        return np.asarray(DENSITY_RANGE ** (tones.at(points) - 1))

    cube = (rng.random(3) + np.arange(round(DENSEST * count))[:, None] * R3_STEPS) % 1
    points = cube[:, :2] * size
    sites = points[cube[:, 2] < density(points)]
    frame = shapely.box(0, 0, *size)
    for _ in range(LLOYD_ROUNDS if len(sites) > 2 else 0):
        rings = to_rings(shapely.clip_by_rect(voronoi_cells(sites, frame), 0, 0, *size))
        # Each side makes a triangle with the centroid. Sites settle as the root of the weight.
        apexes, corners = rings.centroids()[rings.owners], rings.points
        next_corners = corners[rings.successors]
        middles = (apexes + corners + next_corners) / 3
        masses = abs(cross(corners - apexes, next_corners - apexes)) * density(middles) ** 2
        moments = [np.bincount(rings.owners, masses * axis) for axis in middles.T]
        sites = np.column_stack(moments) / np.bincount(rings.owners, masses)[:, None]
    return cells_around(sites, *size)
