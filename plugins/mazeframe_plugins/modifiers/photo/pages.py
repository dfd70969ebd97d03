"""How many rooms a photograph may have on its paper."""

from dataclasses import dataclass
from typing import ClassVar

from mazeframe.kit import Context, Floats, PrintSpec, arrow_scale, paper_size

POINTS_PER_MM = 72 / 25.4
MARGIN_MM = 10
CLEAR_MM = 1.25
"""The least passage, with a little to spare over the 1.2 mm that a pencil needs."""

ROOM_PER_DOOR, ROOM_EXTRA_MM = 1.6, 0.85
"""A room of average size is this many doors wide, and this much more for its ink."""

ARROW_ROOMS = 2.2
"""The two arrows take about this many times their scale."""

SHRINKING = 0.02
"""A page may print the maze smaller by this share, and its doors still hold."""


@dataclass(frozen=True)
class Page:
    """The area to fill, and the clear passage, in millimetres."""

    width: float
    height: float
    door: float

    DOOR_MARGIN_MM: ClassVar = 0.33
    """The thinnest wall takes this much of a door."""

    @classmethod
    def of(cls, context: Context, paper: str | None, aspect: float) -> "Page":
        """A sheet's own area, or else the paper, turned to suit the picture."""
        sides = [side / POINTS_PER_MM - 2 * MARGIN_MM for side in paper_size(paper or "A4")]
        width, height = context.area or sorted(sides, reverse=bool(aspect > 1))
        return cls(round(width, 2), round(height, 2), context.door_mm or CLEAR_MM)

    def most_rooms(self, aspect: float) -> int:
        """How many rooms fill it, in a frame of these proportions."""
        room_mm = ROOM_PER_DOOR * self.door + ROOM_EXTRA_MM
        arrows = ARROW_ROOMS * arrow_scale(max(self.width, self.height) / room_mm)
        across, down = self.width / room_mm, self.height / room_mm
        height = (
            min(down, (across - arrows) / aspect)
            if aspect > 1
            else min(down - arrows, across / aspect)
        )
        return max(round(aspect * height**2), 1)

    def print_spec(self, size: Floats) -> PrintSpec:
        """The page for a drawing of this size in rooms."""
        bare = PrintSpec(self.width, self.height, self.door, wall="")
        room_mm = (1 - SHRINKING) * bare.room_mm(size)
        passage = round((self.door + bare.wall_mm(room_mm)) / room_mm, 6)
        return PrintSpec(self.width, self.height, self.door, "", passage=passage)
