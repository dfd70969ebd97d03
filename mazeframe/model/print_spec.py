"""How a maze that was made for a page is to be printed."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.errors import OptionError
from mazeframe.model.lengths import thickness_mm

LARGEST_SIZE = 10_000
"""No page is ten metres long, so a larger size is a sign of damage."""

THICKEST_USUAL_WALL = "12.5%"


@dataclass(frozen=True)
class PrintSpec:
    """The maze and its arrows fill `width` by `height`, and no door is narrower than `door`.

    Those are in millimetres. `wall` is a thickness such as `2mm` or `10%`, or empty for the usual
    one. The look may draw a passage `inset` narrower than its door, and no wider than `widest`.
    Those two are in rooms, and so is `passage`: the narrowest that the maze turned out to have.
    """

    width: float
    height: float
    door: float
    wall: str
    inset: float = 0
    widest: float = 1
    passage: float = 1

    @classmethod
    def parse(cls, values: Any) -> "PrintSpec":
        """A spec from a list of its fields, in order, that may come from a damaged file."""
        damaged = OptionError(f"`print_spec` is damaged: {values!r:.80}")
        try:
            width, height, door, wall, *in_rooms = values
            spec = cls(float(width), float(height), float(door), wall, *map(float, in_rooms))
            spec.wall_mm(room_mm=1)
        except (TypeError, ValueError, AttributeError, OverflowError) as error:
            raise damaged from error
        sizes = (spec.width, spec.height, spec.door, spec.widest)
        has_usable_sizes = all(0 < size < LARGEST_SIZE for size in sizes)
        if not (has_usable_sizes and math.isfinite(spec.inset) and math.isfinite(spec.passage)):
            raise damaged
        return spec

    def room_mm(self, size: Floats) -> float:
        """The width of a room, when a drawing of this size in rooms fills the area."""
        return float(min(np.array([self.width, self.height]) / size))

    def wall_mm(self, room_mm: float) -> float:
        """How thick the walls are, at most, with rooms of this width."""
        return thickness_mm(self.wall or THICKEST_USUAL_WALL, room_mm)

    def holds(self, room_mm: float) -> bool:
        """Whether the narrowest passage leaves a wide enough gap, with rooms of this width."""
        return self.passage * room_mm - self.wall_mm(room_mm) >= self.door
