"""Which pieces of a mesh belong to a room, to a wall, or to the port of a link."""

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.geometry.vectors import distance_to_segments
from mazeframe.graphs import adjacency
from mazeframe.model.links import SEAM, UNDER, Links
from mazeframe.model.mesh import OUTSIDE, Mesh, match_pairs


def sides_of(mesh: Mesh, rooms: Ints) -> tuple[Ints, Ints]:
    """The pieces around these rooms, room after room, and each one's index in `rooms`."""
    # In this graph the edges are the pieces, and the outside is one extra room.
    outside = int(max(mesh.rooms.max(initial=0), rooms.max(initial=0))) + 1
    graph = adjacency(outside + 1, np.where(mesh.rooms == OUTSIDE, outside, mesh.rooms))
    side_counts = graph.degrees[rooms]
    owners = np.repeat(np.arange(len(rooms)), side_counts)
    first_sides = np.cumsum(side_counts) - side_counts
    side_numbers = np.arange(len(owners)) - first_sides[owners]
    return graph.edges[graph.offsets[rooms][owners] + side_numbers], owners


def port_pieces(mesh: Mesh, wall_rooms: Ints, links: Links) -> Ints:
    """For each port of these links, the piece around its room that is nearest."""
    rooms, ports = wall_rooms[links.walls].ravel(), links.ports.reshape(-1, 2)
    sides, owners = sides_of(mesh, rooms)
    segments = mesh.segments(sides)
    distances = distance_to_segments(ports[owners], segments[:, 0], segments[:, 1])
    nearest_first = np.lexsort((distances, owners))
    first_of_each_room = np.searchsorted(owners, np.arange(len(rooms)))
    pieces: Ints = sides[nearest_first[first_of_each_room]].reshape(-1, 2)
    return pieces


def walls_of_pieces(mesh: Mesh, wall_rooms: Ints, links: Links) -> Ints:
    """For each piece, the wall that it is part of, or -1 if it never opens."""
    walls = match_pairs(mesh.rooms, wall_rooms)
    if links:
        walls[np.isin(walls, links.walls)] = -1
        seams = links.of_kind(SEAM)
        walls[port_pieces(mesh, wall_rooms, seams)] = seams.walls[:, None]
        # The mouth of a tunnel is every piece between the same two rooms as its port's piece.
        tunnels = links.of_kind(UNDER)
        mouth_rooms = mesh.rooms[port_pieces(mesh, wall_rooms, tunnels).ravel()]
        mouths = match_pairs(mesh.rooms, mouth_rooms)
        walls[mouths >= 0] = tunnels.walls.repeat(2)[mouths[mouths >= 0]]
    return walls
