"""The dot in the start room and the star in the finish room."""

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.geometry.vectors import distance_to_segments
from mazeframe.model.topology import Topology

# A mark is a polygon whose corners are at equal angles. These are their distances from the centre,
# as fractions of the room's free radius.
DOT_RADII = np.full(32, 0.64)
STAR_RADII = np.tile([0.9, 0.42], 5)

MIN_FREE_RADIUS, MAX_FREE_RADIUS = 0.16, 0.48
"""These keep a mark visible in a tiny room, and modest in a large one."""


def dot_mark(topology: Topology, room: int, wall_width: float) -> Floats:
    """The outline of a dot that fits in a room."""
    return _mark(topology, room, wall_width, DOT_RADII)


def star_mark(topology: Topology, room: int, wall_width: float) -> Floats:
    """The outline of a five-pointed star that fits in a room."""
    return _mark(topology, room, wall_width, STAR_RADII)


def _mark(topology: Topology, room: int, wall_width: float, radii: Floats) -> Floats:
    mesh, center = topology.mesh, topology.centers[room]
    pieces = np.flatnonzero(mesh.rooms == room) // 2  # Each piece has two entries in `rooms`.
    sides = mesh.segments(pieces)
    to_nearest_side = distance_to_segments(center, sides[:, 0], sides[:, 1]).min()
    free_radius = np.clip(to_nearest_side - wall_width / 2, MIN_FREE_RADIUS, MAX_FREE_RADIUS)

    angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)  # Clockwise from the top.
    directions = np.column_stack([np.sin(angles), -np.cos(angles)])
    outline: Floats = center + directions * radii[:, None] * free_radius
    return outline
