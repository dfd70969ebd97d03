"""Paper sizes, and boxes on a page."""

import re
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from mazeframe.errors import OptionError, unknown
from mazeframe.registry.options import Option

INCH = 72
MM = INCH / 25.4
PAPERS = {
    "A0": (841 * MM, 1189 * MM),
    "A1": (594 * MM, 841 * MM),
    "A2": (420 * MM, 594 * MM),
    "A3": (297 * MM, 420 * MM),
    "A4": (210 * MM, 297 * MM),
    "A5": (148 * MM, 210 * MM),
    "B5": (176 * MM, 250 * MM),
    "Letter": (8.5 * INCH, 11 * INCH),
    "Legal": (8.5 * INCH, 14 * INCH),
    "Tabloid": (11 * INCH, 17 * INCH),
}
ROWS_AND_COLUMNS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}
"""For each number of things that can share an upright page."""


def paper_size(name: str) -> tuple[float, float]:
    """The width and height of `A4`, `6x9` (in inches) or `200x280mm`."""
    text = "".join(str(name).lower().split())
    for known, size in PAPERS.items():
        if text == known.lower():
            return size
    number = r"(\d{1,4}(?:\.\d+)?)"
    if not (match := re.fullmatch(rf'{number}"?[x\u00d7]{number}(in|"|mm|cm)?', text)):
        advice = f"use {', '.join(PAPERS)}, 6x9in or 200x280mm"
        raise unknown("paper", name, PAPERS, advice, option="paper")
    unit = {"mm": MM, "cm": 10 * MM}.get(match[3], INCH)
    width, height = float(match[1]) * unit, float(match[2]) * unit
    if not 3 * INCH <= min(width, height) <= max(width, height) <= 50 * INCH:
        raise OptionError(
            f"the paper {name} must be 3 to 50 inches a side; for millimetres, add mm",
            option="paper",
        )
    return width, height


@dataclass(frozen=True)
class Box:
    """A rectangle on a page."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, middle: tuple[float, float], width: float, height: float) -> "Box":
        """The box of this size with this middle."""
        x, y = middle
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def unit(self) -> float:
        """A length to scale a design by: the width, or less if the box is not upright."""
        return min(self.width, 0.85 * self.height)

    def inset(self, left: float = 0, bottom: float = 0, right: float = 0, top: float = 0) -> "Box":
        """The box with its sides moved in."""
        return Box(self.left + left, self.bottom + bottom, self.right - right, self.top - top)

    def shrunk(self, margin: float) -> "Box":
        """The box with all four sides moved in."""
        return self.inset(margin, margin, margin, margin)

    def overlaps(self, other: "Box") -> bool:
        """Whether the two boxes share any area."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.top, other.top) - max(self.bottom, other.bottom)
        return across > 0 and down > 0

    def covers(self, other: "Box") -> bool:
        """Whether the other box lies within this one."""
        clearances = (
            other.left - self.left,
            other.bottom - self.bottom,
            self.right - other.right,
            self.top - other.top,
        )
        return min(clearances) > -0.01

    def cells(self, count: int, gap: float = 20) -> list["Box"]:
        """Divide the box into 1, 2, 4 or 6 equal ones, in reading order."""
        rows, columns = ROWS_AND_COLUMNS[count]
        if self.width >= self.height:
            rows, columns = columns, rows
        column_pitch, row_pitch = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            self.inset(
                left=column * column_pitch,
                bottom=(rows - 1 - row) * row_pitch,
                right=(columns - 1 - column) * column_pitch,
                top=row * row_pitch,
            )
            for row in range(rows)
            for column in range(columns)
        ]


Paper: TypeAlias = Annotated[
    str | None,
    Option("A4, Letter, 200x280mm, ... [default: the size of the maze].", is_shared=True),
]
