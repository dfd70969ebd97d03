"""What an exporter is handed: a maze, perhaps a route, and the lines that picture them."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from mazeframe import limits
from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.drawing.gates import Gate, find_gate, frame, mark
from mazeframe.drawing.page import Page, lay_out
from mazeframe.drawing.route import route_curve
from mazeframe.drawing.strokes import join_strokes
from mazeframe.drawing.style import Style, millimetres, split_length
from mazeframe.errors import OptionError
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, Route
from mazeframe.model.polylines import Polylines

WALL_WIDTH = 0.125
ROUTE_WIDTH = 0.2
MARGIN = 0.5


@dataclass(frozen=True)
class Layer:
    """Lines of one colour: stroked `width` wide with round ends and joints, or else filled."""

    name: str
    lines: Polylines
    color: str
    width: float | None = None


@dataclass(frozen=True, eq=False)
class Drawing:
    """Geometry is in rooms, with y downwards, and is worked out when first asked for.

    `terminal` says whether the result is bound for a terminal.
    """

    maze: Maze
    route: Route | None = None
    style: Style = field(default_factory=Style)
    terminal: bool = False

    @cached_property
    def layers(self) -> list[Layer]:
        """All that is to be painted, from the bottom up: blocks, walls, route, start, finish."""
        standing = self._standing
        lines = join_strokes(self.maze.topology.mesh, standing)
        walls = (
            [Layer("walls", lines, self.style.wall_color, self.wall_width)] if len(lines) else []
        )
        return [*self.blocks, *walls, *self.overlays]

    @property
    def blocks(self) -> list[Layer]:
        """The layer beneath the walls, which only a map of tiles has."""
        grid = self.maze.topology
        if isinstance(grid, Grid) and grid.solid and not grid.is_full:
            return [Layer("blocks", runs(~grid.mask), self.style.wall_color)]
        return []

    @cached_property
    def overlays(self) -> list[Layer]:
        """The layers above the walls."""
        maze, style, width = self.maze, self.style, self.wall_width
        layers = [self._route_layer(self.route)] if self.route else []
        ends = ("start", maze.start, style.start_color), ("finish", maze.finish, style.finish_color)
        for name, room, color in ends:
            shapes = [mark(maze.topology, room, width, star=name == "finish")]
            if gate := self.gates[name]:
                shapes.append(gate.arrow(entering=name == "start"))
            layers.append(Layer(name, Polylines.of(shapes), color))
        return layers

    @cached_property
    def gates(self) -> dict[str, Gate | None]:
        """The openings in the outer wall at the `start` and the `finish`."""
        topology = self.maze.topology
        limits.DRAWN_ROOMS.check(topology.room_count)
        return {
            "start": find_gate(topology, self.maze.start, entering=True),
            "finish": find_gate(topology, self.maze.finish, entering=False),
        }

    @cached_property
    def bounds(self) -> tuple[Floats, Floats]:
        """The top-left and bottom-right corners of everything, with a margin."""
        arrows = [gate.arrow(entering=name == "start") for name, gate in self.gates.items() if gate]
        points = np.vstack([*frame(self.maze.topology), *arrows])
        return points.min(axis=0) - MARGIN, points.max(axis=0) + MARGIN

    @cached_property
    def page(self) -> Page:
        """The picture's real size."""
        return lay_out(*self.bounds, self.style)

    @cached_property
    def wall_width(self) -> float:
        """How thick the walls are, in rooms."""
        if not self.style.wall_width:
            return WALL_WIDTH if isinstance(self.maze.topology, Grid) else 0.8 * WALL_WIDTH
        return self.in_rooms(self.style.wall_width, "--wall-width")

    def in_rooms(self, thickness: str, flag: str) -> float:
        """A wall's thickness, such as `2mm` or `10%`, in rooms. It must leave the doors open."""
        number, unit = split_length(thickness)
        scale = self.page.scale
        width = number / 100 if unit == "%" else millimetres(thickness, self.page.dpi) / scale
        most = 0.7 if isinstance(self.maze.topology, Grid) else 0.25
        if width > most:
            raise OptionError(
                f"{flag} {thickness} would block the doors; "
                f"at this size the most is {most:.0%} of a room, or {most * scale:.2f}mm"
            )
        return width

    @cached_property
    def outside_gates(self) -> Bools:
        """For each piece of the mesh, whether it is no part of a gate."""
        gaps = [gate.pieces for gate in self.gates.values() if gate]
        outside = np.ones(len(self.maze.topology.piece_walls), np.bool_)
        for pieces in gaps:
            outside[pieces] = False
        return outside

    @cached_property
    def _standing(self) -> Ints:
        """The pieces of the mesh that are drawn."""
        is_open = np.append(self.maze.is_open, False)
        return np.flatnonzero(self.outside_gates & ~is_open[self.maze.topology.piece_walls])

    def _route_layer(self, route: Route) -> Layer:
        points, clearance = route_curve(self.maze, np.array(route.rooms), self._standing)
        space = 2 * clearance - self.wall_width
        line = Polylines.of([points]).simplified()
        return Layer(
            "route", line, self.style.route_color, min(max(0.6 * space, 0.03), ROUTE_WIDTH)
        )


def runs(cells: Bools) -> Polylines:
    """A rectangle round each run of true cells in a row."""
    rows, columns = np.nonzero(np.diff(cells, axis=1, prepend=False, append=False))
    top, left, right = rows[::2], columns[::2], columns[1::2]
    corners = np.array([[left, top], [right, top], [right, top + 1], [left, top + 1]], np.float64)
    return Polylines.of(corners.transpose(2, 0, 1))
