"""What an exporter receives: a maze, perhaps a route, and the layers that show them."""

from functools import cached_property

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.bare import BareDrawing
from mazeframe.drawing.layers import (
    FINISH,
    ROUTE,
    START,
    Layer,
    route_layer,
)
from mazeframe.drawing.marks import MIN_FREE_RADIUS, dot_mark, free_radii, star_mark
from mazeframe.drawing.route import route_lines
from mazeframe.model.links import STAIRS
from mazeframe.model.maze import Route
from mazeframe.model.polylines import Polylines

BESIDE_DOOR_MARKS = 0.68
"""Marks in the doorways leave this share of a room's free radius."""

TONED_ROUTE_FILL = 0.85
"""Among walls that vary in width, the route fills this share of the least passage, to be seen."""


class Drawing(BareDrawing):
    """A picture of a maze, independent of any file format.

    Lengths are in rooms, with y downwards. Each part is computed when it is first used.
    `terminal` says whether the result will be written to a terminal. `floor_caption` is what
    stands above each floor of a maze that has several. `annotations` are the user's own additions.
    `is_key` says that the blank puzzle goes in another file.
    """

    @cached_property
    def layers(self) -> list[Layer]:
        """Everything to paint, from the bottom up: the look's layers, and then the overlays."""
        return [*self.maze_layers, *self.overlays]

    @cached_property
    def overlays(self) -> list[Layer]:
        """The layers above the walls: lettering, links, route, marks, labels and the ends."""
        route = [self._route_layer(self.route)] if self.route else []
        labels = self.labels.layers if self.labels else []
        above_route = [*self._badges(), *self._door_layers(), *labels, *self._end_layers()]
        layers = [*self.lettering_layers, *self.link_layers, *route, *above_route]
        return list(map(self._projected, layers))

    def _route_layer(self, route: Route) -> Layer:
        """The route as one smooth line. In a `shaded` maze, the line fills its passage."""
        maze, color = self.maze, self.style.route_color
        if maze.rule:
            from mazeframe.drawing import walks

            if walks.is_numbered(maze, route.rooms):
                return walks.numbered_stops(maze, route.rooms, color)
            if maze.one_way or not walks.is_plain_route(maze, route.rooms):
                layer = walks.walk_layer(maze, route.rooms, color)
                return self.labels.around(layer, route.rooms) if self.labels else layer
        if maze.shaded and self.look.is_default:
            centers = maze.topology.centers[[route.rooms[0], *route.rooms]]  # One room makes a dot.
            line = Polylines.of([centers]).simplified()
            return Layer("route", line, color, self.passage_width, role=ROUTE)
        lines, clearance = route_lines(maze, np.array(route.rooms), self.standing_pieces)
        if maze.shaded:
            return Layer("route", lines.simplified(), color, self.passage_width, role=ROUTE)
        if maze.tones and self.print_spec:
            passage = self.print_spec.door / self.print_spec.room_mm(self.size)
            return Layer("route", lines.simplified(), color, TONED_ROUTE_FILL * passage, role=ROUTE)
        narrowest_passage = 2 * clearance - self.wall_width
        if self.look.is_measured:
            narrowest_passage = 2 * float(self._clearances(lines.points).min())
        layer = route_layer(lines, color, narrowest_passage)
        return self.labels.around(layer, route.rooms) if self.labels else layer

    def _door_layers(self) -> list[Layer]:
        maze, style = self.maze, self.style
        if not maze.is_marked:
            return []
        from mazeframe.drawing.door_marks import door_mark_layers, jamb_layers
        from mazeframe.drawing.labels import font_of

        has_plain_doors = not self.look.stage.has("passage_limits")
        has_jambs = maze.rule and has_plain_doors and not maze.entrances
        jambs = jamb_layers(maze, style.wall_color, self.wall_width) if has_jambs else []
        return [*jambs, *door_mark_layers(maze, style, font_of(maze))]

    def _end_layers(self) -> list[Layer]:
        """A dot at each entrance and a star at the finish, with their arrows."""
        maze, layers = self.maze, []
        for role, rooms, plain_mark, color in (
            (START, maze.entrances or [maze.start], dot_mark, self.style.start_color),
            (FINISH, [maze.finish], star_mark, self.style.finish_color),
        ):
            marks = []
            for room, center, radius in zip(
                rooms, *self._free_spaces(np.array(rooms)), strict=True
            ):
                labelled = self.labels and self.labels.end_mark(room, is_start=role == START)
                marks += labelled or [plain_mark(center, radius)]
            layers.append(
                Layer(role, Polylines.of([*marks, *self._arrows(role)]), color, role=role)
            )
        return layers

    def _badges(self) -> list[Layer]:
        if not self.annotations.marks:
            return []
        from mazeframe.drawing.badges import badge_layers

        maze, topology = self.maze, self.maze.topology
        stair_rooms = topology.wall_rooms[topology.links.of_kind(STAIRS).walls]
        occupied = np.append(stair_rooms, [maze.start, maze.finish])
        return badge_layers(self.annotations.marks, self._free_spaces, occupied)

    def _free_spaces(self, rooms: Ints) -> tuple[Floats, Floats]:
        """The centre of each of these rooms, and the radius of a mark that fits there."""
        topology = self.maze.topology
        centers, radii = topology.centers[rooms], free_radii(topology, rooms, self.wall_width)
        if self.look.is_measured:
            radii = self._clearances(centers).clip(MIN_FREE_RADIUS, radii)
        has_door_marks = self.maze.door_labels or self.maze.one_way
        return centers, radii * (BESIDE_DOOR_MARKS if has_door_marks else 1)
