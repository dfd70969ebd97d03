"""How a maze that was made for a page is to be printed.

Such a maze keeps this in its recipe, so it comes out at the same size after it has been saved.
"""

from typing import Any, NamedTuple

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.drawing.style import millimetres, split_length
from mazeframe.errors import OptionError
from mazeframe.model.maze import Maze

PAGE_MARGIN_MM = 10
A4_AREA_MM = (210 - 2 * PAGE_MARGIN_MM, 297 - 2 * PAGE_MARGIN_MM)
DPI = 300


class PrintSpec(NamedTuple):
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
        """A spec from the list that a recipe holds."""
        try:
            width, height, door, wall, *in_rooms = values
            spec = cls(float(width), float(height), float(door), wall, *map(float, in_rooms))
            spec.wall_mm(1)
        except (TypeError, ValueError, AttributeError) as error:
            raise OptionError(f"`print_spec` is damaged: {values!r:.80}") from error
        if not all(0 < size < 10_000 for size in (*spec[:3], spec.widest)):
            raise OptionError(f"`print_spec` is damaged: {values!r:.80}")
        return spec

    @classmethod
    def of(cls, maze: Maze) -> "PrintSpec | None":
        """The spec that a maze was made for, if any."""
        values = maze.recipe.get("print_spec")
        return None if values is None else cls.parse(values)

    def room_mm(self, size: Floats) -> float:
        """The width of a room, when a drawing of this size in rooms fills the area."""
        return float(min(np.array([self.width, self.height]) / size))

    def wall_mm(self, room_mm: float) -> float:
        """How thick the walls are, at most, with rooms of this width."""
        return thickness_mm(self.wall or "12.5%", room_mm)

    def holds(self, room_mm: float) -> bool:
        """Whether the narrowest passage leaves a wide enough gap, with rooms of this width."""
        return self.passage * room_mm - self.wall_mm(room_mm) >= self.door


def thickness_mm(thickness: str, room_mm: float) -> float:
    """A thickness such as `2mm` or `10%`, with rooms of this width."""
    number, unit = split_length(thickness)
    return number / 100 * room_mm if unit == "%" else millimetres(thickness, DPI)
