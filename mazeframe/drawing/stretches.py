"""Plain stretches of a smooth outline, where a gate takes nothing away from the figure.

A smooth maze's outline is made of very short pieces, so a gate can be opened anywhere along it.
That is also how we know such a maze, even when it was read from a file.
"""

from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.geometry.vectors import distance_to_segments, dot, norms, unit
from mazeframe.model.mesh import OUTSIDE
from mazeframe.model.topology import Topology

OUTLINE_STEP = 0.1
"""The longest piece of a smooth outline, in rooms."""

WAY_OUT = 1.2
"""The space in front of a gate is free of walls for this distance."""

FARTHEST_GATE = 1.5
"""A gate is no farther than this from its room's centre."""


class Standard(NamedTuple):
    """What is asked of a stretch. Lengths are in rooms.

    The gap is at least `width` wide. For `margin` beyond it, the outline turns by no more than
    `degrees`. The way from the room's centre out through the gap is at least `passage` wide.
    """

    width: float
    margin: float
    degrees: float
    passage: float


STANDARDS = (
    Standard(width=0.8, margin=0.3, degrees=24, passage=0.7),
    Standard(width=0.8, margin=0.15, degrees=30, passage=0.7),
    Standard(width=0.8, margin=0.1, degrees=45, passage=0.6),
    Standard(width=0.45, margin=0.1, degrees=45, passage=0.36),
)
"""From the best to the least that will do."""


def has_smooth_outline(topology: Topology) -> bool:
    """Whether all of the outer boundary is made of short pieces."""
    mesh = topology.mesh
    lengths = norms(mesh.outwards(np.flatnonzero(mesh.rooms[:, 1] == OUTSIDE)))
    # The allowance is for a maze that has been bent. A lone round room has short pieces too.
    return topology.room_count > 1 and bool(lengths.max() < 1.5 * OUTLINE_STEP)


def plain_stretches(topology: Topology, room: int, standard: Standard) -> list[Ints]:
    """Each run of pieces of this room's outer boundary that would make a gate of this standard."""
    mesh, center = topology.mesh, topology.centers[room]
    pieces = np.flatnonzero((mesh.rooms[:, 1] == OUTSIDE) | (mesh.rooms == room).any(axis=1))
    midpoints = mesh.segments(pieces).mean(axis=1)
    is_nearby = norms(midpoints - center) < FARTHEST_GATE + 2 * WAY_OUT
    pieces, midpoints = pieces[is_nearby], midpoints[is_nearby]
    segments, normals = mesh.segments(pieces), mesh.outwards(pieces)
    is_outer = mesh.rooms[pieces, 1] == OUTSIDE
    is_own = is_outer & (mesh.rooms[pieces, 0] == room)

    # Each row is a candidate, which is the gap around one piece. Each column is a nearby piece.
    middles = midpoints[is_own & (norms(midpoints - center) < FARTHEST_GATE)]
    distances = norms(midpoints - middles[:, None])
    reach = (standard.width + OUTLINE_STEP) / 2
    in_gap = is_own & (distances < reach)
    in_margin = is_outer & (distances < reach + standard.margin)
    gap_normals = in_gap @ normals
    outwards = unit(gap_normals)

    is_wide = norms(gap_normals) >= standard.width
    turns_away = dot(unit(normals), outwards[:, None]) < np.cos(np.radians(standard.degrees))
    is_plain = ~(in_margin & turns_away).any(axis=1)

    stretches = []
    for candidate in np.flatnonzero(is_wide & is_plain):
        gap, middle = in_gap[candidate], middles[candidate]
        way_in = np.linspace(center, middle, 8)
        way_out = np.linspace(middle, middle + WAY_OUT * outwards[candidate], 8)
        # The room's inner walls may be opened, but they need not be.
        walls = segments[~gap]
        way = np.vstack([way_in, way_out])[:, None]
        if 2 * distance_to_segments(way, walls[:, 0], walls[:, 1]).min() >= standard.passage:
            stretches.append(pieces[gap])
    return stretches
