"""Carving a maze whose doors are wide enough when it fills its page.

The fewer the rooms, the larger each is printed. The scale is known exactly only once the maze and
its arrows are laid out, so it is estimated first, and each maze that misses corrects the estimate.
"""

import math
from bisect import bisect
from collections.abc import Mapping
from dataclasses import astuple, replace
from itertools import product
from typing import Any

import numpy as np

from mazeframe.analysis.ages import ADULT, band_of
from mazeframe.drawing.bridges import DECK_HALF_WIDTH, DOOR_SHARE
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.gaps import door_gaps, gate_gap
from mazeframe.drawing.gates import ARROW_GAP, ARROW_LENGTH, arrow_scale
from mazeframe.drawing.look import LOOK, Look
from mazeframe.drawing.page import A4_AREA_MM
from mazeframe.graphs import kruskal
from mazeframe.model.extent import Extent
from mazeframe.model.maze import Maze
from mazeframe.model.places import locate_ends
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.topology import NARROWEST_DOOR, Topology
from mazeframe.pipeline.carve import carve
from mazeframe.pipeline.entrances import varied_ends
from mazeframe.pipeline.plan import Plan, maze_options
from mazeframe.pipeline.request import REQUEST
from mazeframe.registry.routing import Routing
from mazeframe.seeds import random_stream

WIDEST_SMOOTH_DOOR = 0.7
"""To ask for more, in rooms, would merge most of the rooms along an outline."""

NARROW_PERCENTILE = 25
"""Up to this share of a topology's doors may be kept shut for being too narrow."""

SAFETY = 0.98
FEW_ROOMS, MOST_ROOMS = 300, 1_000_000
TURNING_GAIN = 1.1
"""A picture's page is turned on its side if that makes the shape this much larger."""


def plan_for_look(options: Mapping[str, Any]) -> Plan:
    """The plan for `generate`'s options. With an age they may name a look, to allow for."""
    if options.get("age") is None or options.get("look") is None:
        return Plan(options)
    routing = Routing(options, REQUEST, LOOK)
    plan = Plan(maze_options(routing))
    return on_page(plan, None, Look.chosen(routing), None) if plan.request.age else plan


def on_page(
    plan: Plan, area_mm: tuple[float, float] | None, look: Look, wall_width: str | None
) -> Plan:
    """A plan that has an age or minutes, for printing in this area, look and weight of wall."""
    if not plan.tailoring_option:  # A learning maze has an age too, but is sized in its own way.
        return plan
    spec = print_spec_for(plan, area_mm, look, wall_width)
    return plan.changed(print_spec=spec and astuple(spec))


def print_spec_for(
    plan: Plan,
    area_mm: tuple[float, float] | None = None,
    look: Look | None = None,
    wall_width: str | None = None,
) -> PrintSpec | None:
    """How the plan's maze is printed in an area, by default on A4.

    A maze that has no age and is given no area is not made for any page.
    """
    age = plan.request.age
    if age is None and area_mm is None:
        return None
    door, wall = band_of(age or ADULT).door_mm, wall_width or usual_wall(age)
    width, height = area_mm or _a4_area(plan)
    inset, widest = (look or Look()).passage_limits
    return PrintSpec(round(width, 2), round(height, 2), door, wall, inset, widest)


def usual_wall(age: int | None) -> str:
    """The thickness of the walls for an age. With no age it is empty, and the look decides."""
    return f"{band_of(age).wall_mm:g}mm" if age else ""


def _a4_area(plan: Plan) -> tuple[float, float]:
    short, long = A4_AREA_MM
    size = plan.request.size
    aspect = plan.shape.aspect if plan.shape else plan.request.aspect or 1
    if size and not plan.shape:
        aspect = size[1] / size[0]
    if plan.request.text and _is_round(plan):
        aspect = 1
    return (long, short) if aspect > TURNING_GAIN else (short, long)


def _is_round(plan: Plan) -> bool:
    """Whether the topology stays as tall as it is wide, when it is asked to be wider."""
    plain = plan.changed(text=None, font=None, invert=None)
    low, high = plain.one_floor(Extent(36, aspect=2), random_stream(0)).mesh.bounding_box()
    width, height = high - low
    return bool(width < TURNING_GAIN * height)


class PageFitter:
    """Carves the plan's mazes for a spec. With none, there is no page to fit.

    `sample` is a small topology of the plan's kind, which shows how wide its doors are.
    """

    def __init__(self, plan: Plan, spec: PrintSpec | None, sample: Topology) -> None:
        self.plan, self.spec = plan, spec
        self._widest_door = _widest_door(sample)
        if plan.shape:
            self._widest_door = min(self._widest_door, WIDEST_SMOOTH_DOOR)
        self._covered_mm2 = self._first_estimate(spec) if spec else math.inf
        self._smooth_door = math.inf

    @property
    def most_rooms(self) -> float:
        """About how many rooms the page can hold."""
        if not self.spec:
            return math.inf
        return bisect(range(1, MOST_ROOMS), False, key=self._is_too_many)

    def carved(self, rooms: float, most_moves: float, rng: np.random.Generator) -> Maze | None:
        """A maze of about so many rooms, or of the user's size. None means to try again.

        It has no door that is too narrow, open or shut. Its ends are within `most_moves`.
        """
        plan = self.plan
        aspect = self._aspect(rooms)
        extent = self._extent(rooms, aspect)
        door = self._door_needed(rooms)
        floor = self._floor(extent, aspect, door, rng)
        if floor is None:
            return None
        if not floor.is_connected:
            self._widest_door *= SAFETY
            return None
        if plan.shape and floor.room_count < 0.75 * extent.rooms:
            # Rooms were merged to make such wide doors. Larger rooms with narrower doors do better.
            self._widest_door = max(min(self._widest_door, 0.95 * door), NARROWEST_DOOR)
        ends = self._ends(floor, door, most_moves, rng)
        maze = carve(plan, plan.linked(floor, ends, aspect, rng), rng, ends)
        self._smooth_door = door if plan.shape else math.inf
        return maze if self.fits(maze, rooms) else None

    def fits(self, maze: Maze, rooms: float) -> bool:
        """Whether every door of a maze, which was asked to have so many rooms, is wide enough."""
        if not self.spec:
            return True
        topology, drawing = maze.topology, Drawing(maze)
        room_mm = self.spec.room_mm(drawing.size)
        gates = [gate_gap(topology, gate) for gate in drawing.gates.values() if gate]
        narrowest = min(door_gaps(topology).min(initial=1), self._smooth_door, *gates)
        self.spec = self._with_door(float(narrowest))
        if self.spec.holds(room_mm):
            return True
        self._covered_mm2 = min(self._covered_mm2, rooms * room_mm**2) * SAFETY
        return False

    def _floor(
        self, extent: Extent, aspect: float | None, door: float, rng: np.random.Generator
    ) -> Topology | None:
        """The rooms of one floor, if they can be laid out. A shape or a text is cut out here."""
        floor = self.plan.one_floor(self.plan.floor_extent(extent, aspect), rng, door)
        return _without_narrow_doors(floor, door)

    def _extent(self, rooms: float, aspect: float | None) -> Extent:
        """The size of one floor."""
        plan, spec = self.plan, self.spec
        if plan.extent:
            return plan.extent if plan.extent.size else replace(plan.extent, aspect=aspect or 1)
        extent = Extent(max(round(rooms / plan.request.floors), 2), aspect or 1)
        is_lattice = plan.topology_plugin.has("fixed") and not (plan.shape or plan.links_in_words)
        if not (spec and is_lattice and rooms < FEW_ROOMS) or plan.request.aspect:
            return extent

        # With few rooms, one row or column more matters a lot. So try the sizes nearby.
        def misfit(nearby: Extent) -> tuple[bool, float]:
            floor = plan.one_floor(nearby, random_stream(0))
            low, high = floor.mesh.bounding_box()
            size = high - low + (0, _arrows_length(float(max(high - low))))
            room_mm = spec.room_mm(size)
            is_cramped = not self._with_door(self._widest_door).holds(room_mm)
            empty_share = 1 - size.prod() * room_mm**2 / (spec.width * spec.height)
            return is_cramped, round(empty_share + abs(floor.room_count / rooms - 1) / 2, 3)

        nearby = product((1, 1.1, 0.9, 1.2, 0.8), (1, 1.2, 0.83))
        return min(
            (Extent(round(n * rooms) or 1, a * extent.aspect) for n, a in nearby), key=misfit
        )

    def _ends(
        self, floor: Topology, door: float, most_moves: float, rng: np.random.Generator
    ) -> tuple[int, int]:
        """The ends that the user placed. Any other is chosen on the first floor, or on the last."""
        request, rooms = self.plan.request, floor.room_count
        start, finish = locate_ends(floor, request.start, request.finish, request.floors)
        given_start = None if request.start is None else start % rooms
        given_finish = None if request.finish is None else finish % rooms
        moves_per_floor = most_moves / request.floors
        first, last = varied_ends(floor, (given_start, given_finish), door, moves_per_floor, rng)
        return start - start % rooms + first, finish - finish % rooms + last

    def _first_estimate(self, spec: PrintSpec) -> float:
        """How much of the page the rooms will cover, in square millimetres."""
        shape = self.plan.shape
        if not shape:
            return 0.93 * spec.width * spec.height
        width = min(spec.width, 0.9 * spec.height * shape.aspect)
        return 0.95 * shape.fill * width**2 / shape.aspect

    def _aspect(self, rooms: float) -> float | None:
        """The maze's width over its height, when the arrows above and below it take some space."""
        if self.plan.request.aspect or not self.spec:
            return self.plan.request.aspect
        area_aspect = self.spec.width / self.spec.height
        arrows = _arrows_length(math.sqrt(rooms * max(area_aspect, 1 / area_aspect)))
        # Solve width * height = rooms and width = area_aspect * (height + arrows) for the height.
        height = math.sqrt(arrows**2 / 4 + rooms / area_aspect) - arrows / 2
        return round(rooms / height**2, 3)

    def _door_needed(self, rooms: float) -> float:
        """The narrowest door, in rooms, that would be wide enough with so many of them."""
        if not self.spec:
            return NARROWEST_DOOR
        doors = np.arange(NARROWEST_DOOR, self._widest_door, 0.01).round(2).tolist()
        return next((door for door in doors if self._is_wide(door, rooms)), self._widest_door)

    def _is_too_many(self, rooms: int) -> bool:
        return not self._is_wide(self._widest_door, rooms)

    def _is_wide(self, door: float, rooms: float) -> bool:
        return self._with_door(door).holds(math.sqrt(self._covered_mm2 / rooms))

    def _with_door(self, door: float) -> PrintSpec:
        """The spec, with the passage that is drawn for a door of this width."""
        assert self.spec
        passage = min(door - self.spec.inset, self.spec.widest)
        if self.plan.request.weave:
            passage = min(passage, 2 * DECK_HALF_WIDTH, 2 * DOOR_SHARE * door)
        return replace(self.spec, passage=round(passage, 6))


def _arrows_length(longer_side: float) -> float:
    """The space that both arrows take, in rooms."""
    return 2 * (ARROW_GAP + ARROW_LENGTH * arrow_scale(longer_side))


def _widest_door(topology: Topology) -> float:
    """The most that can be asked of every door, if the rooms are to stay well connected."""
    gaps = door_gaps(topology)
    widest_first = (-gaps).argsort(kind="stable").argsort()
    bottleneck = gaps[kruskal(topology.room_count, topology.wall_rooms, widest_first)].min()
    return float(min(np.percentile(gaps, NARROW_PERCENTILE), bottleneck))


def _without_narrow_doors(floor: Topology, narrowest_door: float) -> Topology:
    """The floor without the walls that are too short to open. One with seams is left whole."""
    is_wide = door_gaps(floor) >= narrowest_door
    if is_wide.all() or floor.links or len(floor.required):
        return floor
    narrowed = floor.changed(wall_rooms=floor.wall_rooms[is_wide])
    narrowed.mesh = floor.mesh  # Fill the cache, so that the mesh is not built again.
    return narrowed
