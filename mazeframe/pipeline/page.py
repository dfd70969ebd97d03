"""How many rooms a page can hold, if every door is to be wide enough as printed.

The fewer the rooms, the larger each is printed. The scale is known exactly only once the maze and
its arrows are laid out, so it is estimated first, and each maze that misses corrects the estimate.
"""

import math
from bisect import bisect
from dataclasses import replace

import numpy as np

from mazeframe.analysis.ages import ADULT, band_of, usual_wall
from mazeframe.arrays import Floats
from mazeframe.drawing.bridges import DECK_HALF_WIDTH, DOOR_SHARE
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.gaps import door_gaps, gate_gap
from mazeframe.drawing.gates import ARROW_GAP, ARROW_LENGTH, arrow_scale
from mazeframe.drawing.page import A4_AREA_MM
from mazeframe.graphs import kruskal
from mazeframe.model.links import UNDER
from mazeframe.model.maze import Maze
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.topology import NARROWEST_DOOR, Topology
from mazeframe.pipeline.compatibility import link_kinds
from mazeframe.pipeline.context import Sizing
from mazeframe.pipeline.layout import sample_of
from mazeframe.pipeline.spec import MazeSpec

PENCIL_MM = 2.2
"""The clear passage in a maze that has no age or time: what a pencil needs, and a margin."""

WIDEST_CUT_DOOR = 0.7
"""To ask for more, in rooms, would merge most of the rooms along an outline."""

NARROW_PERCENTILE = 25
"""Up to this share of a topology's doors may be kept shut for being too narrow."""

SAMPLE_ROOMS, MOST_ROOMS = 300, 1_000_000

USUAL_COVER, SHAPE_HEIGHT_SHARE = 0.93, 0.9
"""The arrows take the rest of the page."""

SAFETY = 0.98
"""After a miss, the estimate is made smaller by this much more."""

TURNING_GAIN = 1.1
"""A4 is turned on its side for a maze that is this many times as wide as it is high."""


def least_passage(spec: MazeSpec) -> PrintSpec:
    """The spec's page, upright, with the clear passage and the walls that it calls for."""
    goal = spec.goal
    door = band_of(goal.age or ADULT).door_mm if goal.is_tailored else PENCIL_MM
    wall = spec.wall_width or usual_wall(goal.age)
    width, height = spec.area or A4_AREA_MM
    return PrintSpec(width, height, door, wall, *spec.look.passage_limits)


def plain_capacity(spec: MazeSpec) -> float:
    """About how many rooms a plain grid could have on the spec's page."""
    page = least_passage(spec)
    room_mm = page.door + page.wall_mm(page.door)
    return USUAL_COVER * page.width * page.height / room_mm**2


class PageFit:
    """The estimate for one spec.

    For an age or a time, every door must be wide enough. Otherwise a typical passage must be.
    """

    def __init__(self, spec: MazeSpec, sizing: Sizing) -> None:
        self._spec, self._sizing = spec, sizing
        self._is_exact = spec.goal.is_tailored
        self._has_bridges = self._is_exact and UNDER in link_kinds(spec)
        self.page = least_passage(spec)
        if not spec.area and self._is_wide:
            self.page = replace(self.page, width=self.page.height, height=self.page.width)
        self._widest_door = 1.0
        if self._is_exact or not spec.look.is_default:
            self._widest_door = _widest_door(sample_of(spec, SAMPLE_ROOMS))
        if self._is_exact and sizing.is_cut:
            self._widest_door = min(self._widest_door, WIDEST_CUT_DOOR)
        self._covered_mm2 = self._first_estimate()

    @property
    def most_rooms(self) -> int:
        """About how many rooms the page can hold."""

        def is_too_many(rooms: int) -> bool:
            return not self.holds(math.sqrt(self._covered_mm2 / rooms))

        return bisect(range(1, MOST_ROOMS), False, key=is_too_many)

    def holds(self, room_mm: float, door: float | None = None) -> bool:
        """Whether rooms of this width are large enough, by default with the widest doors."""
        is_wide = self._with_door(door or self._widest_door).holds(room_mm)
        return is_wide and room_mm >= self._sizing.smallest_room_mm

    def narrowest_door(self, rooms: float) -> float:
        """The narrowest door, in rooms, that would be wide enough with so many of them."""
        if not self._is_exact:
            return NARROWEST_DOOR
        room_mm = math.sqrt(self._covered_mm2 / rooms)
        doors = np.arange(NARROWEST_DOOR, self._widest_door, 0.01).round(2).tolist()
        return next((door for door in doors if self.holds(room_mm, door)), self._widest_door)

    def aspect(self, rooms: float) -> float:
        """The maze's width over its height, when the arrows above and below it take some space."""
        page_aspect = self.page.width / self.page.height
        arrows = _arrows_length(math.sqrt(rooms * max(page_aspect, 1 / page_aspect)))
        # Solve width * height = rooms and width = page_aspect * (height + arrows) for the height.
        height = math.sqrt(arrows**2 / 4 + rooms / page_aspect) - arrows / 2
        return round(rooms / height**2, 3)

    def empty_share(self, topology: Topology) -> tuple[bool, float]:
        """Whether a plain topology would be too cramped, and the share of the page left empty."""
        low, high = topology.mesh.bounding_box()
        size: Floats = high - low + (0, _arrows_length(float(max(high - low))))
        room_mm = self.page.room_mm(size)
        covered = float(size.prod()) * room_mm**2
        return not self.holds(room_mm), 1 - covered / (self.page.width * self.page.height)

    def fitted(self, maze: Maze, rooms: float, door: float) -> Maze | None:
        """The maze with its page, or None if it is too cramped there, which corrects the estimate.

        It was asked to have so many `rooms`, and no narrower `door`.
        """
        drawing = Drawing(maze)
        room_mm = self.page.room_mm(drawing.size)
        narrowest = self._narrowest_in(drawing, door) if self._is_exact else self._widest_door
        if self.holds(room_mm, narrowest):
            return replace(maze, print_spec=self._with_door(narrowest)) if self._is_exact else maze
        self._covered_mm2 = min(self._covered_mm2, rooms * room_mm**2) * SAFETY
        if self._is_exact and narrowest < door:
            self._widest_door = max(SAFETY * self._widest_door, NARROWEST_DOOR)
        return None

    def prefer_doors_narrower_than(self, door: float) -> None:
        """From now on, get wide passages from larger rooms, and not from doors as wide as this."""
        self._widest_door = max(min(self._widest_door, SAFETY**2 * door), NARROWEST_DOOR)

    def _narrowest_in(self, drawing: Drawing, door: float) -> float:
        topology = drawing.maze.topology
        gaps = [gate_gap(topology, gate) for gate in drawing.gates.values() if gate]
        if self._sizing.is_cut:  # A corner may narrow the way to a door, though never below this.
            gaps.append(door)
        return float(min([door_gaps(topology).min(initial=1), *gaps]))

    def _with_door(self, door: float) -> PrintSpec:
        """The page, with the passage that is drawn for a door of this width."""
        passage = min(door - self.page.inset, self.page.widest)
        if self._has_bridges:
            passage = min(passage, 2 * DECK_HALF_WIDTH, 2 * DOOR_SHARE * door)
        return replace(self.page, passage=round(passage, 6))

    @property
    def _is_wide(self) -> bool:
        spec, sizing = self._spec, self._sizing
        aspect = sizing.aspect or (spec.extent.aspect if spec.extent else spec.aspect or 1)
        return aspect > TURNING_GAIN or (sizing.is_wide and not spec.topology.has("round"))

    def _first_estimate(self) -> float:
        """How much of the page the rooms will cover, in square millimetres."""
        page, sizing = self.page, self._sizing
        if not sizing.aspect:
            return USUAL_COVER * sizing.fill * page.width * page.height
        width = min(page.width, SHAPE_HEIGHT_SHARE * page.height * sizing.aspect)
        return USUAL_COVER * sizing.fill * width**2 / sizing.aspect


def _arrows_length(longer_side: float) -> float:
    """The space that both arrows take, in rooms."""
    return 2 * (ARROW_GAP + ARROW_LENGTH * arrow_scale(longer_side))


def _widest_door(topology: Topology) -> float:
    """The most that can be asked of every door, if the rooms are to stay well connected."""
    gaps = door_gaps(topology)
    widest_first = (-gaps).argsort(kind="stable").argsort()
    bottleneck = gaps[kruskal(topology.room_count, topology.wall_rooms, widest_first)].min()
    return float(min(np.percentile(gaps, NARROW_PERCENTILE), bottleneck))
