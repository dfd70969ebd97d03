"""The rules that a topology's links must keep, for the plugin checker and for readers of files."""

import numpy as np

from mazeframe.arrays import Bools, Ints
from mazeframe.errors import OptionError
from mazeframe.geometry.matching import SAME_POINT
from mazeframe.geometry.vectors import distance_to_segments, norms
from mazeframe.graphs import kruskal
from mazeframe.model.links import SEAM, STAIRS, UNDER, Links
from mazeframe.model.mesh import OUTSIDE
from mazeframe.model.pieces import port_pieces
from mazeframe.model.topology import Topology


def check_links(topology: Topology) -> None:
    """Raise an `OptionError` for a link that cannot be drawn, or for required walls in a loop."""
    links = topology.links
    if len(np.unique(links.walls)) < len(links):
        raise OptionError("a wall is listed twice among the links")

    stairs = links.of_kind(STAIRS)
    to_centers = norms(stairs.ports - topology.centers[topology.wall_rooms[stairs.walls]])
    _require(stairs, to_centers < SAME_POINT, "at its rooms' centres")

    if seams := links.of_kind(SEAM):
        beyond = _rooms_beyond_ports(topology, seams)
        _require(seams, beyond == OUTSIDE, "on outer sides of its rooms")
    if tunnels := links.of_kind(UNDER):
        beyond = _rooms_beyond_ports(topology, tunnels)
        is_one_room = (beyond == beyond[:, ::-1]) & (beyond != OUTSIDE)
        _require(tunnels, is_one_room, "on two sides of one room")

    required = topology.wall_rooms[np.unique(topology.required)]
    if len(kruskal(topology.room_count, required, np.zeros(len(required)))) < len(required):
        raise OptionError("the required walls form a loop")


def _rooms_beyond_ports(topology: Topology, links: Links) -> Ints:
    """For each port, the room on the other side of it, or `OUTSIDE`."""
    pieces = port_pieces(topology.mesh, topology.wall_rooms, links)
    segments = topology.mesh.segments(pieces)
    to_sides = distance_to_segments(links.ports, segments[:, :, 0], segments[:, :, 1])
    _require(links, to_sides < SAME_POINT, "on the sides of its rooms")
    beyond: Ints = topology.mesh.rooms[pieces].sum(axis=2) - topology.wall_rooms[links.walls]
    return beyond


def _require(links: Links, is_right: Bools, where: str) -> None:
    """Name the first link that has a wrong port. `is_right` has a pair of values for each."""
    if not is_right.all():
        link, _ = np.argwhere(~is_right)[0]
        raise OptionError(
            f"wall {links.walls[link]} is a link of kind {links.kinds[link]}, "
            f"so its ports must be {where}"
        )
