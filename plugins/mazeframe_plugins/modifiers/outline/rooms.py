"""Rooms as polygons while they are being reshaped, and the ways to reshape them.

Neighbours must keep all their corners in common, or the mesh would not see that they touch.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely

from mazeframe.graphs import components
from mazeframe.kit import DECIMALS, Bools, Floats, Ints

PRECISION = 10.0**-DECIMALS
"""The spacing of the grid to which a mesh rounds its corners."""

NEARLY_CENTRAL = 0.9
"""A room's centroid is its centre if it has this share of the most space that any point has."""

SLIT_WIDTH = 0.004
"""A room cannot have a hole, so a slit joins the hole to its edge. It is drawn as one wall."""


@dataclass(frozen=True)
class Rooms:
    """Parallel arrays. A room's radius is the distance from its centre to its nearest side."""

    polygons: Any
    centers: Floats
    radii: Floats
    is_whole: Bools

    @classmethod
    def whole(cls, polygons: Any) -> "Rooms":
        """Rooms as the topology made them. They are never taken for slivers."""
        count = len(polygons)
        centers = shapely.get_coordinates(shapely.centroid(polygons))
        return cls(polygons, centers, np.full(count, np.inf), np.ones(count, np.bool_))

    @classmethod
    def reshaped(cls, polygons: Any) -> "Rooms":
        """Rooms that were cut or merged, and so may have any form."""
        circles = shapely.maximum_inscribed_circle(polygons, tolerance=0.02)
        centroids = shapely.centroid(polygons)
        space_at_centroids = shapely.distance(centroids, shapely.boundary(polygons))
        has_space = (space_at_centroids - NEARLY_CENTRAL * shapely.length(circles)).round(6) >= 0
        is_central = has_space & shapely.contains(polygons, centroids)
        centers = np.where(is_central, centroids, shapely.get_point(circles, 0))
        radii = np.where(is_central, space_at_centroids, shapely.length(circles)).round(6)
        is_whole = np.zeros(len(polygons), np.bool_)
        return cls(polygons, shapely.get_coordinates(centers), radii, is_whole)

    @property
    def areas(self) -> Floats:
        """Each room's area, rounded so that it is the same on every machine."""
        return np.asarray(shapely.area(self.polygons).round(6))

    def __len__(self) -> int:
        return len(self.polygons)

    def __getitem__(self, which: Ints | Bools) -> "Rooms":
        return Rooms(*(column[which] for column in vars(self).values()))

    def __add__(self, other: "Rooms") -> "Rooms":
        columns = zip(vars(self).values(), vars(other).values(), strict=True)
        return Rooms(*map(np.concatenate, columns))

    def with_added(self, polygons: Any) -> "Rooms":
        """These rooms and some new ones, in which any hole is opened by a slit."""
        has_hole = shapely.get_num_interior_rings(polygons) > 0
        rooms = self + Rooms.reshaped(polygons[~has_hole])
        if not has_hole.any():
            return rooms
        return rooms.with_fitted(np.array([_without_holes(room) for room in polygons[has_hole]]))

    def with_fitted(self, polygons: Any) -> "Rooms":
        """These rooms and some new ones, whose new corners are added to their neighbours too."""
        rooms = self + Rooms.reshaped(polygons)
        snapped = rooms.polygons.copy()
        touching = shapely.STRtree(rooms.polygons).query(polygons, "dwithin", PRECISION)
        for new, neighbour in touching.T[touching[1] != len(self) + touching[0]]:
            snapped[neighbour] = shapely.snap(snapped[neighbour], polygons[new], 0.9 * PRECISION)
        return replace(rooms, polygons=snapped)

    def merged(self, pairs: Ints) -> "Rooms":
        """The rooms, with each of these pairs made into one."""
        group = components(len(self), pairs)
        is_merging = np.bincount(group)[group] > 1
        polygons, group = self.polygons[is_merging], group[is_merging]
        unions = [
            shapely.union_all(polygons[group == label], grid_size=PRECISION)
            for label in np.unique(group)
        ]
        return self[~is_merging].with_added(shapely.get_parts(unions))


def faces_within(area: Any, lines: Any) -> Any:
    """The polygons into which some lines divide an area. The lines include its boundary."""
    noded_lines = shapely.union_all(lines, grid_size=PRECISION)
    faces = shapely.get_parts(shapely.polygonize([noded_lines]))
    return faces[shapely.contains(area, shapely.point_on_surface(faces))]


def _without_holes(room: Any) -> Any:
    while room.interiors:
        holes = shapely.multilinestrings(list(room.interiors))
        slit = shapely.shortest_line(holes, room.exterior).buffer(SLIT_WIDTH / 2, quad_segs=1)
        parts = shapely.get_parts(shapely.difference(room, slit, grid_size=PRECISION))
        room = parts[shapely.area(parts).argmax()]
    return room
