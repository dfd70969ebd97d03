"""Where on the page a passage leaves each of its two rooms."""

from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.errors import OptionError
from mazeframe.geometry.vectors import norms, unit
from mazeframe.model.grid import Grid
from mazeframe.model.topology import Topology


class Doors(NamedTuple):
    """Some walls' doors, each as seen from its first room and from its second.

    `middles` and `outwards` have the shape (walls, 2 rooms, xy), and the others (walls, 2 rooms).
    `widths` are measured along a door, and `chords` straight from one of its ends to the other.
    An ordinary door has the same middle in both rooms. A link has a port in each. Stairs are at
    the room's centre, and have no width and no direction.
    """

    middles: Floats
    outwards: Floats
    widths: Floats
    chords: Floats


def doors_of(topology: Topology, walls: Ints) -> Doors:
    """The door in each of these walls."""
    rooms = topology.wall_rooms[walls]
    centers = topology.centers[rooms]
    if isinstance(topology, Grid):
        middles = (centers + centers[:, ::-1]) / 2
        widths = np.ones(rooms.shape)
        return Doors(middles, 2 * (middles - centers), widths, chords=widths)

    # A door may be off centre, or made of several pieces. Average them by length.
    mesh = topology.mesh
    pieces = np.flatnonzero(topology.piece_walls >= 0)
    piece_walls = topology.piece_walls[pieces]
    piece_normals = mesh.outwards(pieces)
    piece_lengths = norms(piece_normals)
    piece_moments = mesh.segments(pieces).mean(axis=1) * piece_lengths[:, None]

    def sum_by_door(piece_values: Floats) -> Floats:
        sums_by_wall = np.bincount(piece_walls, piece_values, topology.wall_count)
        return np.asarray(sums_by_wall[walls], np.float64)

    def sum_vectors_by_door(piece_vectors: Floats) -> Floats:
        x, y = piece_vectors.T
        return np.column_stack([sum_by_door(x), sum_by_door(y)])

    middles, outwards = centers.copy(), np.zeros(centers.shape)
    widths, chords = np.zeros(rooms.shape), np.zeros(rooms.shape)
    for side in (0, 1):
        # A piece's normal points out of its first room, and so into its second.
        is_its_room = mesh.rooms[pieces] == topology.wall_rooms[piece_walls, side, None]
        signs = is_its_room[:, 0].astype(np.float64) - is_its_room[:, 1]
        touches = abs(signs)
        door_lengths = sum_by_door(touches * piece_lengths)
        weighted_midpoints = sum_vectors_by_door(touches[:, None] * piece_moments)
        # Each normal is as long as its piece, so their sum is as long as the door's chord.
        door_normals = sum_vectors_by_door(signs[:, None] * piece_normals)

        has_pieces = door_lengths > 0
        middles[has_pieces, side] = weighted_midpoints[has_pieces] / door_lengths[has_pieces, None]
        outwards[:, side] = unit(door_normals)
        widths[:, side] = door_lengths
        chords[:, side] = norms(door_normals)
    return Doors(middles, outwards, widths, chords)


def require_drawable(topology: Topology) -> None:
    """Refuse a topology with a wall that is nowhere on the page, since it would be drawn shut."""
    if isinstance(topology, Grid):
        return
    is_placed = np.zeros(topology.wall_count + 1, np.bool_)  # The spare entry absorbs the index -1.
    is_placed[topology.piece_walls] = True
    is_placed[topology.links.walls] = True
    unplaced = np.flatnonzero(~is_placed[:-1])
    if len(unplaced):
        a, b = topology.wall_rooms[unplaced[0]]
        raise OptionError(
            f"this maze cannot be drawn: wall {unplaced[0]} joins rooms {a} and {b}, which share "
            "no side, and its topology does not declare it among its Links"
        )
