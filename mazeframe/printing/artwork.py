"""Shapes, blocks of text, pictures and small mazes, for covers and for a book's own pages.

An area here is a shapely geometry, in points on the page.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import shapely

from mazeframe.drawing.glyphs import text_area
from mazeframe.drawing.layers import FLOOR, Layer
from mazeframe.errors import OptionError
from mazeframe.model.polylines import Polylines
from mazeframe.printing.book.kdp import SMALLEST_TEXT
from mazeframe.printing.dressing.coloring import paint_picture
from mazeframe.printing.dressing.pictures import Emoji, picture, rings_of
from mazeframe.printing.dressing.scene import Spot
from mazeframe.printing.layout.pages import CENTER, INK, PAPER, THINNEST_LINE, Pages
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.layout.text import Text, text_width, wrapped
from mazeframe.printing.maze_figures import FLOOR_TINT
from mazeframe.printing.placement import Placement
from mazeframe.printing.puzzles import Puzzle

Point = tuple[float, float]

STICKER_EDGE = 0.045
TALL_LEADING = 1.35
FIRST_TALL_LETTER = "\u0590"
"""From Hebrew onwards, Unicode's scripts need more space between their lines."""


def fill(pages: Pages, area: Any, color: str) -> None:
    """Paint an area."""
    if not area.is_empty:
        pages.paint([Layer("art", _rings(area), color)], 1, (0, 0))


def outline(pages: Pages, area: Any, color: str, width: float) -> None:
    """Draw the edge of an area."""
    pages.paint([Layer("art", _rings(area), color, max(width, THINNEST_LINE))], 1, (0, 0))


def rounded(box: Box, radius: float = 0) -> Any:
    """A box as an area, with round corners."""
    radius = min(radius, box.width / 2.01, box.height / 2.01)
    inner = box.shrunk(radius)
    return shapely.box(inner.left, inner.bottom, inner.right, inner.top).buffer(radius)


def star(center: Point, radius: float, tips: int = 5, depth: float = 0.5) -> Any:
    """A star with softened tips. With many shallow ones, it is a seal."""
    angles = np.linspace(0, 2 * np.pi, 2 * tips, endpoint=False)
    radii = 0.92 * radius * np.tile([1, 1 - depth], tips)
    corners = np.column_stack([radii * np.sin(angles), radii * np.cos(angles)]) + center
    return shapely.Polygon(corners).buffer(0.08 * radius)


def is_tall(text: Text) -> bool:
    """Whether its script reaches further above and below the line than Latin does."""
    return any(each.isalpha() and each >= FIRST_TALL_LETTER for each in text.text)


class Block(NamedTuple):
    """Lines of text, the size of their type, and the distance from one line to the next."""

    lines: list[Text]
    size: float
    pitch: float

    @classmethod
    def fitting(
        cls, text: Text, width: float, height: float, largest: float, leading: float = 1.25
    ) -> "Block":
        """The text as large as fits, in lines of about equal length."""
        if is_tall(text):
            leading = max(leading, TALL_LEADING)
        size = max(largest, SMALLEST_TEXT)
        while size >= SMALLEST_TEXT:
            block = cls(wrapped(text, size, width), size, leading * size)
            if not block.lines or (block.width <= width and block.height <= height):
                return block._balanced(text)
            size *= 0.95
        raise OptionError(
            f"{text.text[:60]!r} is too long for its place",
            advice=["shorten it", "choose a larger `trim`"],
        )

    @property
    def width(self) -> float:
        return max((text_width(line, self.size) for line in self.lines), default=0)

    @property
    def height(self) -> float:
        return self.pitch * (len(self.lines) - 1) + 1.15 * self.size if self.lines else 0

    def write(self, pages: Pages, box: Box, color: str = INK) -> Box:
        """Write the lines at the top of a box, centred, and return the rest of the box."""
        for index, line in enumerate(self.lines):
            pages.write(line, box.inset(top=index * self.pitch), self.size, CENTER, color)
        return box.inset(top=self.height)

    def area(self, box: Box) -> Any:
        """The ink that `write` would put on the page."""
        parts = []
        for index, line in enumerate(self.lines):
            left = box.middle[0] - text_width(line, self.size) / 2
            baseline = box.top - index * self.pitch - 0.9 * self.size
            parts.append(_placed(text_area(*line), self.size, (left, baseline)))
        return shapely.union_all(parts)

    def centered_in(self, box: Box) -> Box:
        """The part of a box in which the lines stand half way down."""
        return box.inset(top=(box.height - self.height) / 2)

    def _balanced(self, text: Text) -> "Block":
        """The same number of lines, as narrow as they can be, so that no word is left alone."""
        block, width = self, self.width
        while len(self.lines) > 1 and width > self.width / 2:
            width *= 0.95
            lines = wrapped(text, self.size, width)
            if len(lines) > len(self.lines):
                break
            block = self._replace(lines=lines)
        return block


def write_block(pages: Pages, text: Text, box: Box, largest: float, color: str = INK) -> Box:
    """Write text at the top of a box, wrapped and centred, and return the rest of the box."""
    return Block.fitting(text, box.width, box.height, largest).write(pages, box, color)


def write_in_middle(pages: Pages, text: Text, box: Box, largest: float, color: str = INK) -> None:
    """Write text in the middle of a box."""
    block = Block.fitting(text, box.width, box.height, largest, leading=1.05)
    block.write(pages, block.centered_in(box), color)


def draw_picture(
    pages: Pages, name: str, center: Point, size: float, *, mirrored: bool = False
) -> None:
    """One of a theme's pictures. In colour it has a white edge, as a sticker does."""
    art, spot = picture(name), Spot(np.zeros(2), size, mirrored)
    if pages.edition.palette:
        placed = spot if isinstance(art, Emoji) else Spot(spot.center, min(size, art.largest))
        figure = _placed(shapely.transform(art.silhouette, placed.placed), 1, center)
        fill(pages, figure.buffer(STICKER_EDGE * placed.size), PAPER)
    paint_picture(pages, name, spot, center)


def draw_maze(
    pages: Pages, puzzle: Puzzle, box: Box, inks: Mapping[str, str], wall_width: float = 0
) -> Placement:
    """Fill a box with those of a maze's layers whose role has an ink. `wall_width` is in rooms."""
    placement = Placement.filling(puzzle, box)
    thinnest = max(wall_width * placement.scale, THINNEST_LINE)
    paint_layers(pages, puzzle.layers, placement, inks, thinnest)
    return placement


def paint_layers(
    pages: Pages,
    layers: Sequence[Layer],
    placement: Placement,
    inks: Mapping[str, str],
    thinnest: float = THINNEST_LINE,
) -> None:
    """Paint the layers whose role has an ink. What is white stays white, and a floor is grey."""
    painted = [
        replace(
            layer,
            color=PAPER if layer.color == PAPER else inks.get(layer.role, FLOOR_TINT),
            width=layer.width and max(layer.width, 1.001 * thinnest / placement.scale),
        )
        for layer in layers
        if layer.role in (*inks, FLOOR)
    ]
    pages.paint(painted, *placement)


def _placed(area: Any, size: float, origin: Point) -> Any:
    """An area that has y downwards, scaled and put on the page."""
    return shapely.transform(area, lambda points: points * (size, -size) + origin)


def _rings(area: Any) -> Polylines:
    """An area's edges with y downwards, as a layer needs them."""
    return rings_of(area).mapped((1, -1), (0, 0))
