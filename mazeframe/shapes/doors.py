"""Measuring how wide a door would be in each wall between rooms of any form."""

import numpy as np
import shapely

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.geometry.vectors import norms
from mazeframe.model.mesh import Mesh
from mazeframe.model.topology import Topology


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
    sides, owners = topology.sides_of(pairs[doubtful].ravel())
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
