"""Moving the sites of Voronoi cells, so that the cells fill an area evenly up to its edge."""

from typing import Any

import numpy as np
import shapely

from mazeframe.kit import Floats
from mazeframe.kit.areas import voronoi_cells

BRIDGE_SITE_SPACING = 1.2
BRIDGE_CLEARANCE = 0.7
"""A bridge gets a row of sites of its own. Other sites this close to its middle are dropped."""

RELAXATION_ROUNDS = 4


def relaxed_cells(centers: Floats, area: Any, bridges: Any) -> Any:
    """The Voronoi cells after Lloyd's relaxation, which makes walls meet the edge squarely."""
    cells = voronoi_cells(_first_sites(centers, area, bridges), area.envelope)
    for _ in range(RELAXATION_ROUNDS):
        sites = np.unique(_centroids_within(cells, area).round(6), axis=0)
        cells = voronoi_cells(sites, area.envelope)
    return cells


def _first_sites(centers: Floats, area: Any, bridges: Any) -> Any:
    """The centres that lie in the area, with a row of sites along each bridge."""
    near_bridges = shapely.union_all(shapely.buffer(bridges, BRIDGE_CLEARANCE))
    keep = shapely.contains_xy(area, *centers.T) & ~shapely.contains_xy(near_bridges, *centers.T)
    if not keep.any():
        return shapely.get_coordinates(area.point_on_surface())
    on_bridges = shapely.get_coordinates(shapely.segmentize(bridges, BRIDGE_SITE_SPACING))
    return np.vstack([centers[keep], np.unique(on_bridges.round(6), axis=0)])


def _centroids_within(cells: Any, area: Any) -> Any:
    """For each cell, the centroid of its largest part inside the area."""
    centroids = _centroids(cells)
    on_edge = np.flatnonzero(~shapely.contains_properly(area, cells))
    parts, owners = shapely.get_parts(shapely.intersection(cells[on_edge], area), return_index=True)
    by_size = np.argsort(shapely.area(parts).round(6), kind="stable")
    by_size = by_size[~shapely.is_empty(parts[by_size])]
    # Where a cell has several parts, the largest is assigned last, so it wins.
    centroids[on_edge[owners[by_size]]] = _centroids(parts[by_size])
    return centroids


def _centroids(geometries: Any) -> Any:
    return shapely.get_coordinates(shapely.centroid(geometries))
