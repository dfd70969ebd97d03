"""A layer of a drawing, and how the layers for the blocks, the rock and the route are built."""

import math
from dataclasses import dataclass
from typing import Any

from mazeframe.arrays import Bools
from mazeframe.errors import unknown
from mazeframe.model.grid import Grid
from mazeframe.model.polylines import Polylines, run_rectangles
from mazeframe.model.topology import Topology

MIN_ROUTE_WIDTH, MAX_ROUTE_WIDTH = 0.03, 0.2
ROUTE_FILL = 0.6
"""The fraction of its narrowest passage that the route's line fills."""


WALL, FLOOR, ROCK = "wall", "floor", "rock"
MARK, GUIDE, TINT = "mark", "guide", "tint"
ROUTE, START, FINISH = "route", "start", "finish"
ROLES = (WALL, FLOOR, ROCK, MARK, GUIDE, TINT, ROUTE, START, FINISH)


@dataclass(frozen=True)
class Layer:
    """Lines of one colour. Painters go by its `role`, and show its `name` only as a label.

    With a `width`, the lines are stroked, with round caps and joins. Without one, they are rings,
    filled by the non-zero rule: a hole runs the opposite way to the ring around it. If they are
    letters, `text_size` is the em of the smallest, so that print can keep them legible.
    """

    name: str
    lines: Polylines
    color: str
    width: float | None = None
    role: str = WALL
    text_size: float = math.inf

    def __post_init__(self) -> None:
        if self.role not in ROLES:
            raise unknown("role", self.role, ROLES)

    @property
    def may_have_holes(self) -> bool:
        """Whether it is filled, with rings that run both ways. If not, each is painted alone."""
        if self.width:
            return False
        areas = self.lines.areas()
        return bool((areas > 0).any() and (areas < 0).any())

    def area(self) -> Any:
        """The area that it paints, as a shapely geometry."""
        from mazeframe.drawing.areas import painted_area

        return painted_area(self.lines, self.width)


def block_layer(grid: Grid, color: str) -> Layer:
    """The cells of a grid that are not rooms, filled in."""
    return Layer("blocks", run_rectangles(~grid.mask), color, role=ROCK)


def rock_layer(topology: Topology, is_rock: Bools, color: str) -> Layer:
    """These rooms, filled in."""
    return Layer("rock", topology.outlines.select(is_rock), color, role=ROCK)


def route_layer(lines: Polylines, color: str, narrowest_passage: float) -> Layer:
    """The route's line, thin enough to stay clear of the walls."""
    width = min(max(ROUTE_FILL * narrowest_passage, MIN_ROUTE_WIDTH), MAX_ROUTE_WIDTH)
    return Layer("route", lines.simplified(), color, width, role=ROUTE)
