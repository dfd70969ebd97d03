"""Dividing each room into parts, by spokes from its centre to the middles of its sides.

A square becomes four squares, a triangle three kites, and a hexagon six.
"""

import math
from typing import NamedTuple

import numpy as np

from mazeframe import Grid, Topology
from mazeframe.kit import Ints
from mazeframe_plugins.transforms._spokes import (
    Point,
    Side,
    arcs_between_spokes,
    clockwise_rings,
    edges_of,
    hidden_sides,
    packed,
    parts_within,
    sides_of,
)

NO_WALL = -1


class Division(NamedTuple):
    """The parts, as the rooms of a new topology, and for each part:

    `owners` is the room that it was cut from, and `around` the next part of that room, clockwise.
    The spoke between those two parts ends at the middle of the old wall `walls`, or that is -1.
    `across` is the part that lies against it on the other side of that wall.
    """

    topology: Topology
    owners: Ints
    around: Ints
    walls: Ints
    across: Ints


def divide(topology: Topology) -> Division:
    """The topology with every room divided. The parts are about as large as the rooms were."""
    return _divide_grid(topology) if isinstance(topology, Grid) else _divide_polygons(topology)


def _divide_grid(grid: Grid) -> Division:
    mask = grid.mask.repeat(2, axis=0).repeat(2, axis=1)
    doubled = Grid(2 * grid.rows, 2 * grid.columns, mask, solid=grid.solid)
    ids = np.pad(doubled.room_ids, 1, constant_values=-1)
    east_walls = np.pad(grid.east_walls, 1, constant_values=NO_WALL)
    south_walls = np.pad(grid.south_walls, 1, constant_values=NO_WALL)
    row, column = grid.cells.T + 1
    top, left = 2 * row - 1, 2 * column - 1
    bottom, right = top + 1, left + 1

    # The quarters, clockwise from the top left. Their spokes point north, east, south and west.
    parts = np.array([ids[top, left], ids[top, right], ids[bottom, right], ids[bottom, left]])
    owners, around, walls, across = np.empty((4, doubled.room_count), np.int32)
    owners[parts] = np.arange(grid.room_count)
    around[parts] = np.roll(parts, -1, axis=0)
    north, south = south_walls[row - 1, column], south_walls[row, column]
    west, east = east_walls[row, column - 1], east_walls[row, column]
    walls[parts] = north, east, south, west
    across[parts[0]], across[parts[1]] = ids[top - 1, left], ids[top, right + 1]
    across[parts[2]], across[parts[3]] = ids[bottom + 1, right], ids[bottom, left - 1]
    return Division(doubled, owners, around, walls, across)


def _divide_polygons(topology: Topology) -> Division:
    rings = clockwise_rings(topology.outlines)
    room_of_edge = {edge: room for room, ring in enumerate(rings) for edge in edges_of(ring)}
    all_sides = [sides_of(ring, room_of_edge) for ring in rings]
    centers = [complex(x, y) for x, y in topology.centers.tolist()]
    hidden = [hidden_sides(*room) for room in zip(all_sides, centers, strict=True)]

    outlines: list[list[Point]] = []
    owners, around, walls = [], [], []
    part_before: dict[tuple[int, int], int] = {}
    for room, (sides, center) in enumerate(zip(all_sides, centers, strict=True)):
        # Spokes meet in pairs, so a side that is hidden in either of its rooms gets none.
        bare = [
            side
            for side in sides
            if side in hidden[room] or Side(side.points[::-1], room) in hidden[side.beyond]
        ]
        wall_to = {beyond: wall for wall, beyond in topology.neighbors(room)}
        arcs = arcs_between_spokes(sides, wall_to, bare)
        first_part = len(outlines)
        outlines += parts_within([arc.points for arc in arcs], center)
        for index, arc in enumerate(arcs):
            wall = wall_to.pop(arc.beyond, NO_WALL)
            part_before[wall, room] = first_part + index
            owners.append(room)
            around.append(first_part + (index + 1) % len(arcs))
            walls.append(wall)

    # The room beyond runs along the wall the other way. So our part meets the one after its spoke.
    across = np.full(len(outlines), -1)
    for wall in set(walls) - {NO_WALL}:
        a, b = topology.wall_rooms[wall].tolist()
        across[part_before[wall, a]] = around[part_before[wall, b]]
        across[part_before[wall, b]] = around[part_before[wall, a]]

    scale = math.sqrt(len(outlines) / topology.room_count)
    parts = Topology.from_outlines(packed(outlines).mapped(scale, 0))
    return Division(parts, np.array(owners), np.array(around), np.array(walls), across)
