"""The labels in the rooms, and how the marks, the route and the look make way for them."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from textwrap import wrap
from typing import Any

import numpy as np
import shapely

from mazeframe import limits
from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.areas import stroked, to_linestrings
from mazeframe.drawing.door_marks import lock_labels
from mazeframe.drawing.glyphs import filled, moved, text_area
from mazeframe.drawing.layers import FLOOR, MARK, WALL, Layer
from mazeframe.drawing.marks import MIN_FREE_RADIUS, beside_sign, free_radii
from mazeframe.drawing.style import TRANSPARENT, Style
from mazeframe.geometry.vectors import norms
from mazeframe.io import fonts
from mazeframe.io.typesetting import tidied
from mazeframe.model.links import STAIRS
from mazeframe.model.maze import Maze
from mazeframe.model.polylines import Polylines

# These are shares of a room's free radius.
RING_RADIUS = 0.88
INK_RADIUS = 0.72
STAR_RADII = np.tile([1.06, 0.62], 5)
INK_RADIUS_IN_STAR = 0.56
LARGEST_EM = 1.3

BESIDE_ANSWERS = 0.8
"""Answers on the doors leave this share of it."""

LONGEST_LINE, LINE_PITCH = 8, 1.05
"""A label with more characters is wrapped. Its lines are this many ems apart."""

KEY = (
    (shapely.Point(-0.3, 0.27).buffer(0.19) - shapely.Point(-0.3, 0.27).buffer(0.09))
    | shapely.box(-0.14, 0.22, 0.48, 0.32)
    | shapely.box(0.2, 0.3, 0.3, 0.45)
    | shapely.box(0.38, 0.3, 0.48, 0.45)
)
"""It goes under a letter, and is measured in ems."""

ROUTE_WIDTH = 0.06
STONE_OUTLINE_WIDTH = 0.04


@dataclass(frozen=True, eq=False)
class Labels:
    """The drawn parts of a maze that has labels.

    `deck_clearances` has the room of each bridge, with the space that the look leaves on it.
    """

    maze: Maze
    style: Style
    wall_width: float
    deck_clearances: Mapping[int, float]

    @cached_property
    def font(self) -> fonts.Font:
        """The font of its labels."""
        return font_of(self.maze)

    @cached_property
    def layers(self) -> list[Layer]:
        """The labels, except for those of the start and the finish, which are in their marks."""
        lines = [
            _outlines(self._inks[text]).mapped(self._em(room, INK_RADIUS), self._centers[room])
            for room, text in self._texts.items()
            if room not in (*self.maze.ends, *self.maze.entrances)
        ]
        if not lines:
            return []
        smallest = min(self._em(room, INK_RADIUS) for room in self._texts)
        color = self.style.wall_color
        return [Layer("labels", Polylines.joined(*lines), color, role=MARK, text_size=smallest)]

    def end_mark(self, room: int, *, is_start: bool) -> list[Floats]:
        """The dot for a start or the star for the finish, with its label cut out of it."""
        if room not in self._texts:
            return []
        center, radius = self._centers[room], self._radii[room]
        if is_start:
            mark, ink_radius = self._discs([room])[0], INK_RADIUS
        else:
            angles = np.linspace(0, 2 * np.pi, len(STAR_RADII), endpoint=False)
            directions = np.column_stack([np.sin(angles), -np.cos(angles)])
            mark = shapely.Polygon(center + radius * STAR_RADII[:, None] * directions)
            ink_radius = INK_RADIUS_IN_STAR
        ink = moved(self._inks[self._texts[room]], self._em(room, ink_radius), center)
        return list(filled([mark - ink]))

    def around(self, route_layer: Layer, rooms: list[int]) -> Layer:
        """The route as a ring round each of its labels, with lines between the rings."""
        discs = self._discs([room for room in rooms if room in self._texts])
        rings = self._discs([room for room in rooms[1:-1] if room in self._texts])
        between = shapely.difference(to_linestrings(route_layer.lines), shapely.union_all(discs))
        parts = shapely.get_parts([*between[~shapely.is_empty(between)], *shapely.boundary(rings)])
        lines = Polylines.of([shapely.get_coordinates(part) for part in parts])
        return replace(route_layer, lines=lines, width=ROUTE_WIDTH) if len(lines) else route_layer

    def with_stones(self, look_layers: list[Layer]) -> list[Layer]:
        """A look's layers, with a round clearing for each label, as its paths may be narrow."""
        style = self.style
        discs = self._discs([room for room in self._texts if room not in self.deck_clearances])
        if not len(discs):
            return look_layers
        clearings = shapely.union_all(discs)

        def cleared(layer: Layer) -> Layer:
            if layer.role != WALL or not layer.width:
                return layer
            lines = shapely.multilinestrings(to_linestrings(layer.lines))
            return replace(layer, lines=stroked(lines - clearings))

        outlines = stroked(clearings.boundary)
        stones = [
            Layer("stones", filled(discs), style.background, role=FLOOR),
            Layer("rims", outlines, style.wall_color, STONE_OUTLINE_WIDTH, role=WALL),
        ]
        layers = [*map(cleared, look_layers), *stones]
        return [layer for layer in layers if len(layer.lines) and layer.color != TRANSPARENT]

    @cached_property
    def _texts(self) -> dict[int, str]:
        """By room, each label that there is to see."""
        limits.LABELLED_ROOMS.check(self.maze.topology.room_count)
        tidy = (tidied(label or "") for label in self.maze.labels or ())
        return {room: text for room, text in enumerate(tidy) if text}

    @cached_property
    def _inks(self) -> dict[str, Any]:
        """Each text's area in ems, about the origin. They share a baseline, so p is not P."""
        keys = lock_labels(self.maze)
        texts = set(self._texts.values())
        areas = {text: _ink(text, self.font, is_key=text in keys) for text in texts}
        _, top, _, bottom = shapely.total_bounds(list(areas.values()))
        return {
            text: moved(area, 1, np.array([0, -(top + bottom) / 2])) for text, area in areas.items()
        }

    @cached_property
    def _reaches(self) -> dict[str, float]:
        """How far each text's ink reaches from the origin, in ems."""
        return {
            text: float(norms(shapely.get_coordinates(ink)).max(initial=0.1))
            for text, ink in self._inks.items()
        }

    @cached_property
    def _usual_em(self) -> float:
        """The size of type, in rooms, at which most labels fit. The others are made smaller."""
        fitting = [self._fitting_em(room, INK_RADIUS) for room in self._texts]
        return min(float(np.quantile(fitting, 0.3)), LARGEST_EM * float(np.median(self._radii)))

    def _em(self, room: int, ink_radius: float) -> float:
        return min(self._usual_em, self._fitting_em(room, ink_radius))

    def _fitting_em(self, room: int, ink_radius: float) -> float:
        return ink_radius * float(self._radii[room]) / self._reaches[self._texts[room]]

    @cached_property
    def _stair_rooms(self) -> Ints:
        maze = self.maze
        stairs = maze.topology.links.of_kind(STAIRS).walls
        return np.unique(maze.topology.wall_rooms[stairs[maze.is_open[stairs]]])

    @cached_property
    def _spaces(self) -> tuple[Floats, Floats]:
        """For each room, the centre and the radius of the space for its label."""
        topology, stairs = self.maze.topology, self._stair_rooms
        centers = topology.centers.copy()
        radii = free_radii(topology, np.arange(topology.room_count), self.wall_width)
        if self.maze.door_labels and not lock_labels(self.maze):
            radii *= BESIDE_ANSWERS
        for room, clearance in self.deck_clearances.items():
            radii[room] = max(clearance / RING_RADIUS, MIN_FREE_RADIUS)
        centers[stairs], radii[stairs] = beside_sign(centers[stairs], radii[stairs])
        return centers, radii

    @property
    def _centers(self) -> Floats:
        return self._spaces[0]

    @property
    def _radii(self) -> Floats:
        return self._spaces[1]

    def _discs(self, rooms: list[int]) -> Any:
        centers = shapely.points(self._centers[rooms])
        return shapely.buffer(centers, RING_RADIUS * self._radii[rooms], quad_segs=12)


def font_of(maze: Maze) -> fonts.Font:
    """The font that a maze was made with. A stored maze may be opened where it is missing."""
    is_there = isinstance(maze.font, str) and os.path.isfile(maze.font)
    return fonts.Font(str(maze.font), fonts.BOLD.weight) if is_there else fonts.BOLD


@lru_cache(maxsize=1024)
def _ink(text: str, font: fonts.Font, is_key: bool) -> Any:
    """A label's area in ems, centred on x = 0. A long one is wrapped to about a square."""
    width = max(round(1.6 * math.sqrt(len(text))) + 1, LONGEST_LINE)
    lines = [text_area(line, font) for line in wrap(text, width, break_long_words=False)]
    areas = [
        moved(
            area,
            1,
            np.array([-sum(area.bounds[::2]) / 2, LINE_PITCH * (row - (len(lines) - 1) / 2)]),
        )
        for row, area in enumerate(lines)
    ]
    return shapely.union_all([*areas, *([KEY] if is_key else [])])


@lru_cache(maxsize=1024)
def _outlines(ink: Any) -> Polylines:
    return filled([ink])
