"""The dot in the start room and the star in the finish room."""

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.geometry.vectors import distance_to_segments
from mazeframe.model.topology import Topology

# A mark is a polygon whose corners are at equal angles. These are their distances from the centre,
# as fractions of the room's free radius.
DOT_RADII = np.full(32, 0.64)
STAR_RADII = np.tile([0.9, 0.42], 5)

MIN_FREE_RADIUS, MAX_FREE_RADIUS = 0.16, 0.48
"""These keep a mark visible in a tiny room, and modest in a large one."""


def dot_mark(center: Floats, free_radius: float) -> Floats:
    """The outline of a dot that fits in a circle."""
    return _mark(center, free_radius, DOT_RADII)


def star_mark(center: Floats, free_radius: float) -> Floats:
    """The outline of a five-pointed star that fits in a circle."""
    return _mark(center, free_radius, STAR_RADII)


# A sign and a label that share a room. These are shares of its free radius.
SIGN_SHIFT, SIGN_RADIUS = 0.45, 0.55
LABEL_SHIFT, LABEL_RADIUS = 0.36, 0.72


def free_radii(topology: Topology, rooms: Ints, wall_width: float) -> Floats:
    """For each of these rooms, the radius of a mark that stays clear of its sides."""
    mesh = topology.mesh
    pieces, sides = np.divmod(np.flatnonzero(np.isin(mesh.rooms, rooms)), 2)
    owners, segments = mesh.rooms[pieces, sides], mesh.segments(pieces)
    distances = distance_to_segments(topology.centers[owners], segments[:, 0], segments[:, 1])
    to_nearest_side = np.full(topology.room_count, np.inf)
    np.minimum.at(to_nearest_side, owners, distances)
    radii: Floats = to_nearest_side[rooms] - wall_width / 2
    return radii.clip(MIN_FREE_RADIUS, MAX_FREE_RADIUS)


def _mark(center: Floats, free_radius: float, radii: Floats) -> Floats:
    angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)  # Clockwise from the top.
    directions = np.column_stack([np.sin(angles), -np.cos(angles)])
    outline: Floats = center + directions * radii[:, None] * free_radius
    return outline


def beside_label(centers: Floats, radii: Floats) -> tuple[Floats, Floats]:
    """The place and the radius of a sign that shares its room with a label: the upper left."""
    return centers - SIGN_SHIFT * radii[..., None], SIGN_RADIUS * radii


def beside_sign(centers: Floats, radii: Floats) -> tuple[Floats, Floats]:
    """The same for that label, which has the lower right."""
    return centers + LABEL_SHIFT * radii[..., None], LABEL_RADIUS * radii
