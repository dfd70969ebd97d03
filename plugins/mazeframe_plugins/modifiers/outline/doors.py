"""Measuring how wide a door would be in each wall between rooms of any form."""

import numpy as np
import shapely

from mazeframe import Topology
from mazeframe.graphs import components
from mazeframe.kit import Bools, Floats, Ints, Mesh, norms, sides_of
from mazeframe.kit.areas import shrunk
from mazeframe_plugins.modifiers.outline.rooms import PRECISION, Rooms

ROUTE_WIDTH = 0.4
"""A route is drawn from centre to door to centre, so that way must be at least this wide."""


def wide_doors(topology: Topology, rooms: Rooms, widths: Floats, narrowest_door: float) -> Ints:
    """The pairs of rooms between which a disc as wide as the door can pass.

    Where the straight way is too narrow, the disc may still get round a corner. That takes longer
    to find out, so it is tried only for walls between rooms that are not yet connected.
    """
    pairs, is_wide = topology.wall_rooms, widths >= narrowest_door
    region = components(topology.room_count, pairs[is_wide])
    is_needed = region[pairs[:, 0]] != region[pairs[:, 1]]
    is_cut = ~rooms.is_whole[pairs].all(axis=1)
    doubtful = np.flatnonzero(is_needed & is_cut & (widths >= ROUTE_WIDTH))

    both_rooms = shapely.union(*rooms.polygons[pairs[doubtful]].T, grid_size=PRECISION)
    ways, owners = shapely.get_parts(shrunk(both_rooms, narrowest_door / 2), return_index=True)
    centers = shapely.points(topology.centers[pairs[doubtful[owners]]])
    joins_centers = shapely.dwithin(ways[:, None], centers, 0.01).all(axis=1)
    is_wide[doubtful[owners[joins_centers]]] = True
    return pairs[is_wide]


def door_widths(topology: Topology, is_whole: Bools) -> Floats:
    """For each wall, the clear gap that opening it would leave.

    Between whole rooms, that is the distance between the ends of the wall. In a cut room a corner
    or the outline may be in the way. There it is the widest disc that can slide from one centre
    to the middle of the door, and on to the other centre.
    """
    mesh, pairs, centers = topology.mesh, topology.wall_rooms, topology.centers
    wall_of_piece = topology.piece_walls
    inner = np.flatnonzero(wall_of_piece >= 0)

    def sum_by_wall(values: Floats) -> Floats:
        sums = [np.bincount(wall_of_piece[inner], axis, len(pairs)) for axis in values.T]
        return np.column_stack(sums)

    segments = mesh.segments(inner)
    steps = segments[:, 1] - segments[:, 0]
    lengths = norms(steps)[:, None]
    widths = norms(sum_by_wall(steps))
    middles = sum_by_wall(segments.mean(axis=1) * lengths) / sum_by_wall(lengths)

    doubtful = np.flatnonzero(~is_whole[pairs].all(axis=1))
    a, b = pairs[doubtful].T
    paths = np.stack([centers[a], middles[doubtful], centers[b]], axis=1)
    sides, owners = sides_of(topology.mesh, pairs[doubtful].ravel())
    path_of_side = owners // 2
    is_standing = wall_of_piece[sides] != doubtful[path_of_side]
    clearances = _clearances(mesh, paths, sides[is_standing], path_of_side[is_standing])
    widths[doubtful] = np.minimum(widths[doubtful], 2 * clearances)
    return widths.round(6)


def _clearances(mesh: Mesh, paths: Floats, pieces: Ints, path_of_piece: Ints) -> Floats:
    """For each path, the distance to the nearest of the pieces that are listed for it."""
    distinct_pieces, line_of_piece = np.unique(pieces, return_inverse=True)
    lines = shapely.linestrings(mesh.segments(distinct_pieces))
    distances = shapely.distance(shapely.linestrings(paths)[path_of_piece], lines[line_of_piece])
    clearances = np.full(len(paths), np.inf)
    np.minimum.at(clearances, path_of_piece, distances)
    return clearances
