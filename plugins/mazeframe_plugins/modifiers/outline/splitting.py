"""Splitting rooms whose form is awkward.

In a narrow part of a shape, such as the stroke of a letter, the topology's own walls may run the
wrong way and must all be merged away. Splitting then puts walls straight across it.
"""

from typing import Any

import numpy as np
import shapely

from mazeframe.kit import Floats, norms
from mazeframe.kit.areas import shrunk, voronoi_cells
from mazeframe_plugins.modifiers.outline.rooms import Rooms, faces_within

FINGER_WIDTH = 0.34
SMALLEST_FINGER = 0.02
"""A finger is a narrow part of a room that has at least this area."""

LARGEST_ROOM = 2.2
"""A room with less area than this is never too long."""

SAMPLE_STEP = 0.12
RELAXATION_ROUNDS = 4


def cut_off_fingers(rooms: Rooms) -> Rooms:
    """The rooms, with their fingers made into slivers, which can join the room alongside.

    Otherwise a wall that runs just inside the outline would leave a crack that looks like a path.
    """
    hull_areas = shapely.area(shapely.convex_hull(rooms.polygons[~rooms.is_whole]))
    convexity = (shapely.area(rooms.polygons[~rooms.is_whole]) / hull_areas).round(6)
    concave = np.flatnonzero(~rooms.is_whole)[convexity < 0.93]
    polygons = rooms.polygons[concave]

    # Shrinking a room and growing it back, by a little more, leaves out only its fingers.
    cores = shrunk(polygons, FINGER_WIDTH / 2)
    palms = shapely.buffer(cores, FINGER_WIDTH / 2 + 0.03, join_style="mitre", mitre_limit=2)
    finger_areas = shapely.area(shapely.difference(polygons, palms)).round(6)
    has_finger = ~shapely.is_empty(cores) & (finger_areas > SMALLEST_FINGER)
    cuts = zip(concave[has_finger], shapely.boundary(palms[has_finger, None]), strict=True)
    return _split(rooms, dict(cuts))


def split_long_rooms(rooms: Rooms, passage: float, spacing: float) -> Rooms:
    """The rooms, with each long one divided into Voronoi cells about `spacing` apart.

    Only the parts of a room that are as wide as `passage` get cells of their own.
    """
    is_large = ~rooms.is_whole & (rooms.areas > LARGEST_ROOM)
    cuts = {}
    for index in np.flatnonzero(is_large).tolist():
        room = rooms.polygons[index]
        sites = _sites(room, passage, spacing)
        if len(sites) > 1:
            cuts[index] = shapely.boundary(voronoi_cells(sites, room.envelope.buffer(1)))
    return _split(rooms, cuts)


def _split(rooms: Rooms, cuts: dict[int, Any]) -> Rooms:
    """The rooms, with some of them divided by lines."""
    if not cuts:
        return rooms
    pieces = [
        faces_within(rooms.polygons[index], [rooms.polygons[index].boundary, *lines])
        for index, lines in cuts.items()
    ]
    others = rooms[np.delete(np.arange(len(rooms)), list(cuts))]
    return others.with_fitted(np.concatenate(pieces))


def _sites(room: Any, passage: float, spacing: float) -> Floats:
    """Points spread evenly through the wide parts of a room, by farthest points and k-means."""
    core = shrunk(room, passage / 2)
    if core.is_empty:
        return np.empty((0, 2))
    samples = _samples(core)
    sites, distances = samples[:1], norms(samples - samples[0]).round(6)
    while distances.max() > spacing:
        sites = np.vstack([sites, samples[distances.argmax()]])
        distances = np.minimum(distances, norms(samples - sites[-1]).round(6))

    samples = _samples(core.buffer(passage / 2))
    for _ in range(RELAXATION_ROUNDS):
        nearest = norms(samples[:, None] - sites).round(6).argmin(axis=1)
        sites = np.array([samples[nearest == site].mean(axis=0) for site in np.unique(nearest)])
    return sites.round(6)


def _samples(area: Any) -> Floats:
    """The points of a fine lattice that are in an area, or very near it."""
    near = area.buffer(SAMPLE_STEP, quad_segs=2)
    left, top, right, bottom = np.round(np.divide(near.bounds, SAMPLE_STEP))
    points: Floats = np.mgrid[left : right + 1, top : bottom + 1].reshape(2, -1).T * SAMPLE_STEP
    return np.asarray(points[shapely.contains_xy(near, *points.T)])
