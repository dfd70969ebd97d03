"""Moving the corners of a carved maze, so that its walls run smoothly and its passages are wide.

It is a force-directed layout. The nodes are the corners, and after them the rooms' centres.
"""

from dataclasses import replace

import numpy as np
import shapely

from mazeframe import Grid, Maze, Topology
from mazeframe.kit import OUTSIDE, Floats, Ints, Polylines, doors_of, norms

SMOOTHING_ROUNDS, WIDENING_ROUNDS = 24, 40

SMOOTHING, ANCHORING, WIDENING = 0.35, 0.06, 0.3
"""How far a node goes in one round: to between its neighbours, home, and out of a passage."""

ROOMY, SAFE = 1.6, 1.2
"""Passages are pushed to this many times the narrowest: first for the ink, and then to be sure."""

PROBES = np.array([[1 - share, share / 2, share / 2] for share in (0, 0.4, 0.7, 1)])
"""Points on the way from a room's centre to a door, as shares of the centre and the door's ends."""

REACH = 0.7
"""A wall that is more rooms than this from a probe is never in its way."""


def eased(maze: Maze, narrowest: float) -> Maze | None:
    """The maze with its inner corners moved, or None if a passage stays too narrow."""
    topology, mesh = maze.topology, maze.topology.mesh
    is_door = np.append(maze.is_open, False)[topology.piece_walls]
    door_pieces = _longest_pieces(topology)[maze.opened]
    walls, doors = mesh.piece_corners[~is_door], mesh.piece_corners[door_pieces]
    first_center = len(mesh.corners)
    ways = np.column_stack(
        [first_center + mesh.rooms[door_pieces].ravel(), doors.repeat(2, axis=0)]
    )
    home = np.vstack([mesh.corners, topology.centers]) @ (1, 1j)
    is_free = np.ones(len(home), np.bool_)
    is_free[mesh.piece_corners[mesh.rooms[:, 1] == OUTSIDE]] = False

    # A corner is drawn along its walls, and a centre to between its doors or, in a dead end, its
    # corners.
    corner_ids = _corner_ids(topology.outlines, mesh.corners)
    owners = topology.outlines.owners
    in_dead_ends = np.column_stack([first_center + owners, corner_ids])[
        maze.passages.degrees[owners] == 1
    ]
    neighbors = np.vstack([walls, walls[:, ::-1], ways[:, :2], ways[:, ::2], in_dead_ends])

    nodes = home.copy()
    near_pairs = _near_pairs(nodes, ways, walls)
    for _ in range(SMOOTHING_ROUNDS):
        pushes, _ = _repulsion(nodes, *near_pairs, ROOMY * narrowest)
        pulls = SMOOTHING * _to_neighbors(nodes, neighbors) + ANCHORING * (home - nodes)
        nodes += is_free * (pulls + WIDENING / 2 * pushes)
    near_pairs = _near_pairs(nodes, ways, walls)
    for _ in range(WIDENING_ROUNDS):
        pushes, width = _repulsion(nodes, *near_pairs, SAFE * narrowest)
        if width > (1 + SAFE) / 2 * narrowest:
            break
        nodes += is_free * WIDENING * pushes

    points = _points(nodes)
    middle_lines = shapely.linestrings(_points(nodes[ways] @ PROBES[[0, -1]].T))
    wall_tree = shapely.STRtree(shapely.linestrings(points[walls]))
    if wall_tree.query(middle_lines, "dwithin", narrowest / 2).size:
        return None
    outlines = Polylines(points[corner_ids], topology.outlines.offsets)
    return replace(
        maze, topology=topology.changed(centers=points[first_center:], outlines=outlines)
    )


def without_narrow_doors(maze: Maze, narrowest: float) -> Maze | None:
    """The maze with no wall that is too short to open, or None if it needs one of them."""
    topology = maze.topology
    if isinstance(topology, Grid):
        return maze
    every_wall = np.arange(topology.wall_count)
    is_wide = doors_of(topology, every_wall).chords.min(axis=1) >= narrowest
    if not is_wide[maze.opened].all():
        return None
    new_ids = np.cumsum(is_wide) - 1
    narrowed = topology.changed(wall_rooms=topology.wall_rooms[is_wide])
    return replace(maze, topology=narrowed, opened=new_ids[maze.opened])


def _longest_pieces(topology: Topology) -> Ints:
    """For each wall, its longest piece. A room that was cut to an outline may have a bent one."""
    pieces = np.flatnonzero(topology.piece_walls >= 0)
    longest_first = pieces[np.argsort(-norms(topology.mesh.outwards(pieces)))]
    _, firsts = np.unique(topology.piece_walls[longest_first], return_index=True)
    return longest_first[firsts]


def _near_pairs(nodes: np.ndarray, ways: Ints, walls: Ints) -> tuple[Ints, Floats, Ints]:
    """For each probe and each wall near it: the probe's nodes, their shares, and the wall's."""
    probes = (nodes[ways] @ PROBES.T).ravel()
    tree = shapely.STRtree(shapely.linestrings(_points(nodes)[walls]))
    probe_ids, wall_ids = tree.query(shapely.points(_points(probes)), "dwithin", REACH)
    way_ids, kinds = np.divmod(probe_ids, len(PROBES))
    return ways[way_ids], PROBES[kinds], walls[wall_ids]


def _repulsion(
    nodes: np.ndarray, ways: Ints, shares: Floats, walls: Ints, aim: float
) -> tuple[np.ndarray, float]:
    """The push on each node that makes passages as wide as the aim, and the least width now."""
    probes = np.einsum("ij,ij->i", nodes[ways], shares)
    first, second = nodes[walls.T]
    along = ((probes - first) / (second - first)).real.clip(0, 1)
    gaps = first + along * (second - first) - probes
    distances = abs(gaps)
    is_near = distances < aim / 2
    forces = (gaps * (aim / 2 - distances) / np.maximum(distances, 1e-9))[is_near, None]
    pushes = np.zeros_like(nodes)
    np.add.at(pushes, walls[is_near], forces * np.column_stack([1 - along, along])[is_near])
    np.add.at(pushes, ways[is_near], -forces * shares[is_near])
    return pushes, 2 * float(distances.min(initial=REACH))


def _to_neighbors(nodes: np.ndarray, neighbors: Ints) -> np.ndarray:
    """From each node to the mean of those that follow it in a pair."""
    pulled, pulling = neighbors.T
    sums = np.zeros_like(nodes)
    np.add.at(sums, pulled, nodes[pulling] - nodes[pulled])
    counts = np.bincount(pulled, minlength=len(nodes))
    # A wall's free end stays, or the wall would shrink away.
    return np.where(counts > 1, sums / np.maximum(counts, 1), 0)


def _points(nodes: np.ndarray) -> Floats:
    return np.stack([nodes.real, nodes.imag], axis=-1)


def _corner_ids(outlines: Polylines, corners: Floats) -> Ints:
    """For each point of the outlines, which of the mesh's corners it is."""
    keys = corners @ (1, 1j)
    order = np.argsort(keys)
    return order[np.searchsorted(keys[order], outlines.points @ (1, 1j))]
