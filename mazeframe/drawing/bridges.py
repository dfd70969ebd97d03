"""Bridges: a narrow deck between two rails, with steps that lead down beneath it on each side."""

from dataclasses import dataclass

import numpy as np

from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.drawing.doors import doors_of
from mazeframe.errors import OptionError
from mazeframe.geometry.vectors import dot, norms, perpendicular, unit
from mazeframe.model.links import UNDER
from mazeframe.model.maze import Maze
from mazeframe.model.pieces import port_pieces
from mazeframe.model.polylines import Polylines

DECK_HALF_WIDTH = 0.28
"""From the middle of a deck to each rail, in rooms. A narrow door gets a narrower deck."""

DOOR_SHARE = 0.42
FLARE_LENGTH = 0.12
SAME_CORNER = 0.3

STEPS = ((0.14, 0.27), (0.26, 0.2), (0.38, 0.12))
"""Each step's distance from the rail, and its half-length as a share of the passage's width."""


@dataclass(frozen=True, eq=False)
class Bridges:
    """The crossings whose lower passage is open. Each array has a row for each.

    A bridge is a room with two doors. Its deck runs straight between their `deck_ends`. The link
    in `walls` passes under it, between two `mouths`.
    """

    walls: Ints
    rooms: Ints
    deck_ends: Floats
    door_corners: Floats
    half_widths: Floats
    mouths: Floats
    mouth_corners: Floats
    mouth_widths: Floats

    @classmethod
    def of(cls, maze: Maze) -> "Bridges":
        """The bridges of a maze. One that could not be told from a junction is refused."""
        topology = maze.topology
        links = topology.links.of_kind(UNDER)
        links = links.select(maze.is_open[links.walls])
        mouth_rooms = topology.mesh.rooms[port_pieces(topology.mesh, topology.wall_rooms, links)]
        rooms_above = mouth_rooms.sum(axis=2) - topology.wall_rooms[links.walls]
        rooms = rooms_above[:, 0]

        graph = maze.passages
        is_one_room = (rooms >= 0) & (rooms == rooms_above[:, 1])
        _require(is_one_room, links.walls, "its ports are not on two sides of one room")
        _require(graph.degrees[rooms] == 2, links.walls, "the room above it needs two open doors")
        deck_walls = graph.edges[graph.offsets[rooms][:, None] + (0, 1)]
        deck = doors_of(topology, deck_walls.ravel())
        deck_ends = deck.middles[:, 0].reshape(-1, 2, 2)
        door_corners = _corners(deck.middles[:, 0], deck.outwards[:, 0], deck.widths[:, 0])
        narrower_door = deck.widths[:, 0].reshape(-1, 2).min(axis=1)

        tunnel = doors_of(topology, links.walls)
        bridges = cls(
            links.walls,
            rooms,
            deck_ends,
            door_corners.reshape(-1, 2, 2, 2),
            np.minimum(DECK_HALF_WIDTH, DOOR_SHARE * narrower_door),
            tunnel.middles,
            _corners(tunnel.middles, tunnel.outwards, tunnel.widths),
            tunnel.widths,
        )
        crosses = bridges._offsets(bridges.mouths).prod(axis=1) < 0
        _require(crosses, links.walls, "it does not cross the passage above it")
        return bridges

    def __len__(self) -> int:
        return len(self.walls)

    def lines(self) -> Polylines:
        """The walls within the bridges' rooms."""
        return Polylines.joined(self._rails(), self._tunnel_walls())

    def steps(self) -> Polylines:
        """Short lines across the lower passage, which tell a way under from a dead end."""
        sideways = perpendicular(self._tunnel_directions)
        lines = []
        for distance, half_length in STEPS:
            half_spans = sideways * half_length * self.mouth_widths[..., None]
            slant = abs(dot(half_spans, self._across[:, None]))  # One end is nearer to the rail.
            middles = self._towards_rails(self.mouths, distance + slant)
            lines.append(np.stack([middles - half_spans, middles + half_spans], axis=2))
        return Polylines.of(np.reshape(lines, (-1, 2, 2)))

    def ramps(self) -> Polylines:
        """For each mouth in turn, the ring around the floor between it and the nearer rail."""
        first, second = self.mouth_corners[:, :, 0], self.mouth_corners[:, :, 1]
        flare = FLARE_LENGTH * unit(second - first)
        at_rail = [self._towards_rails(corner, 0) for corner in (second - flare, first + flare)]
        return Polylines.of(np.stack([first, second, *at_rail], axis=2).reshape(-1, 4, 2))

    def _rails(self) -> Polylines:
        """Two lines for each bridge, each from a corner of one door to a corner of the other."""
        inwards = np.stack([self._along, -self._along], axis=1)
        lines = []
        for side in (-1, 1):
            corners = self._corners_on_side(side)
            rail_ends = self.deck_ends + side * (self.half_widths[:, None] * self._across)[:, None]
            bends = rail_ends + FLARE_LENGTH * inwards
            lines.append(np.stack([corners[:, 0], bends[:, 0], bends[:, 1], corners[:, 1]], axis=1))
        return Polylines.of(np.concatenate(lines))

    def _tunnel_walls(self) -> Polylines:
        """Where a mouth's corner is not at the end of a rail, a wall from it to the rail."""
        door_corners = self.door_corners.reshape(-1, 1, 4, 2)
        lines = []
        for corners in (self.mouth_corners[:, :, 0], self.mouth_corners[:, :, 1]):
            to_rail_end = norms(corners[:, :, None] - door_corners).min(axis=2)
            walls = np.stack([corners, self._towards_rails(corners, 0)], axis=2)
            lines.append(walls[to_rail_end > SAME_CORNER])
        return Polylines.of(np.concatenate(lines))

    def _towards_rails(self, points: Floats, distance: Floats | float) -> Floats:
        """Slide a point at each mouth along the tunnel, until it is this far from the rail."""
        to_go = abs(self._offsets(points)) - self.half_widths[:, None] - distance
        approach_rates = abs(dot(self._tunnel_directions, self._across[:, None]))
        moved: Floats = points + self._tunnel_directions * (to_go / approach_rates)[..., None]
        return moved

    @property
    def _tunnel_directions(self) -> Floats:
        """The unit vector from each mouth towards the other."""
        return unit(self.mouths[:, ::-1] - self.mouths)

    @property
    def _along(self) -> Floats:
        """The unit vector from one end of each deck to the other."""
        return unit(self.deck_ends[:, 1] - self.deck_ends[:, 0])

    @property
    def _across(self) -> Floats:
        """The unit vector at a right angle to each deck."""
        return perpendicular(self._along)

    def _offsets(self, points: Floats) -> Floats:
        """How far some points, of shape (bridges, points, xy), are to one side of their deck."""
        return dot(points - self.deck_ends[:, :1], self._across[:, None])

    def _corners_on_side(self, side: int) -> Floats:
        """The corner of each of a deck's two doors that is on one side of it."""
        first, second = self.door_corners[:, :, 0], self.door_corners[:, :, 1]
        is_first = side * self._offsets(first) > side * self._offsets(second)
        return np.where(is_first[..., None], first, second)


def _corners(middles: Floats, outwards: Floats, widths: Floats) -> Floats:
    """The two ends of each door, along a new axis before the last."""
    half_spans = perpendicular(outwards) * widths[..., None] / 2
    return np.stack([middles - half_spans, middles + half_spans], axis=-2)


def _require(holds: Bools, walls: Ints, problem: str) -> None:
    if not holds.all():
        wall = walls[holds.argmin()]
        raise OptionError(f"wall {wall} cannot be drawn as a passage under a bridge: {problem}")
