"""The pages of a PDF, and a record of what went where, to check against printing rules."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from mazeframe.arrays import Floats
from mazeframe.drawing.layers import Layer
from mazeframe.drawing.pdf import new_canvas, paint
from mazeframe.errors import OptionError
from mazeframe.io.fonts import REGULAR
from mazeframe.model.polylines import Polylines
from mazeframe.printing.edition import PLAIN, Edition
from mazeframe.printing.layout.papers import Box
from mazeframe.printing.layout.text import Text, draw_text, text_width, wrapped
from mazeframe.printing.words import DEFAULT_WORDS, Words

if TYPE_CHECKING:
    from PIL.Image import Image

INK, GREY, PAPER = "#000000", "#555555", "#ffffff"
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
THINNEST_LINE = 0.8
"""Anything thinner is lost in a photocopy."""


class Painted(NamedTuple):
    """Layers at `scale` points to a unit, with their (0, 0) at `origin`."""

    layers: Sequence[Layer]
    scale: float
    origin: tuple[float, float]


class Written(NamedTuple):
    """A line of text, whose baseline begins at `origin`."""

    words: Text
    size: float
    origin: tuple[float, float]
    color: str


class Pasted(NamedTuple):
    """An image that fills a box, cut to an outline."""

    image: "Image"
    box: Box
    outline: Floats


class Pages:
    """A PDF that is being made.

    `inked` holds, for each page, a box round each thing on it. `thinnest_line` and `smallest_text`
    are the least sizes used so far. `words` gives the text to print for each of our labels.
    `written` holds the boxes of the text alone, and `contents` what is on each page, in order.
    """

    def __init__(
        self,
        size: tuple[float, float],
        least_text_size: float,
        words: Words = DEFAULT_WORDS,
        edition: Edition = PLAIN,
    ) -> None:
        self.size = size
        self.words = words
        self.edition = edition
        self.contents: list[list[Painted | Written | Pasted]] = []
        self.inked: list[list[Box]] = []
        self.written: list[Box] = []
        self.of_puzzles: list[int] = []  # The number of each puzzle's page.
        self.thinnest_line = self.smallest_text = math.inf
        self._least_text_size = least_text_size
        self._canvas = new_canvas(*size)

    @property
    def count(self) -> int:
        """How many pages have been begun."""
        return len(self.inked)

    def new_page(self) -> int:
        """Begin a page, and return its number."""
        if self.inked:
            self._canvas.showPage()
        self.inked.append([])
        self.contents.append([])
        return self.count

    def finish(self) -> bytes:
        """The file. Nothing can be added afterwards."""
        self._canvas.showPage()
        return bytes(self._canvas.getpdfdata())

    def measure(self, words: Text | str, size: float) -> float:
        """How wide some text is."""
        return text_width(_with_font(words), size)

    def wrap(self, words: Text, size: float, width: float) -> list[Text]:
        """Break text into lines no wider than this, where it can be."""
        return wrapped(words, size, width)

    def write(
        self, words: Text | str, box: Box, size: float, align: float = LEFT, color: str = INK
    ) -> None:
        """One line of text along the top of a box, made smaller if it would not fit."""
        words = _with_font(words)
        if not words.text:
            return
        baseline = box.top - 0.9 * size
        size = min(size, box.width / max(self.measure(words, 1), 1e-9))
        if size < self._least_text_size:
            raise OptionError(
                f"{words.text[:60]!r} is too long for its place",
                advice=["shorten it", "use larger pages"],
            )
        width = self.measure(words, size)
        left = box.left + align * (box.width - width)
        draw_text(self._canvas, words, left, baseline, size, color)
        self.contents[-1].append(Written(words, size, (left, baseline), color))
        self.smallest_text = min(self.smallest_text, size)
        self.inked[-1].append(Box(left, baseline - 0.25 * size, left + width, box.top))
        self.written.append(self.inked[-1][-1])

    def write_downwards(self, words: Text, box: Box, size: float, align: float, color: str) -> None:
        """One line of text down the middle of a box, as on a spine. It has to fit."""
        length = self.measure(words, size)
        top = box.top - align * (box.height - length)
        middle, _ = box.middle
        self._canvas.saveState()
        self._canvas.translate(middle, top)
        self._canvas.rotate(-90)
        draw_text(self._canvas, words, 0, -0.26 * size, size, color)
        self._canvas.restoreState()
        self.smallest_text = min(self.smallest_text, size)
        self.inked[-1].append(Box(middle - size / 2, top - length, middle + size / 2, top))
        self.written.append(self.inked[-1][-1])

    def rule(self, left: float, right: float, y: float) -> None:
        """A line to write on."""
        line = Polylines.of([[(left, 0), (right, 0)]])
        self.paint([Layer("rule", line, GREY, THINNEST_LINE)], 1, (0, y))

    def paste(self, image: "Image", box: Box, outline: Floats) -> None:
        """An opaque image, cut to an outline. KDP allows no transparency."""
        from reportlab.lib.utils import ImageReader

        path = self._canvas.beginPath()
        path.moveTo(*outline[0])
        for point in outline[1:]:
            path.lineTo(*point)
        self._canvas.saveState()
        self._canvas.clipPath(path, stroke=0)
        self._canvas.drawImage(ImageReader(image), box.left, box.bottom, box.width, box.height)
        self._canvas.restoreState()
        self.inked[-1].append(box)
        self.contents[-1].append(Pasted(image, box, outline))

    def paint(self, layers: Sequence[Layer], scale: float, origin: tuple[float, float]) -> None:
        """Paint layers at `scale` points to a unit, with their (0, 0) at `origin` on the page."""
        for layer in layers:
            points = layer.lines.mapped((scale, -scale), origin).points
            line_width = (layer.width or 0) * scale
            low, high = points.min(axis=0) - line_width / 2, points.max(axis=0) + line_width / 2
            self.inked[-1].append(Box(*low, *high))
            self.thinnest_line = min(self.thinnest_line, line_width or math.inf)
            self.smallest_text = min(self.smallest_text, layer.text_size * scale)
        paint(self._canvas, layers, scale, origin)
        self.contents[-1].append(Painted(layers, scale, origin))


def _with_font(words: Text | str) -> Text:
    return Text(words, REGULAR) if isinstance(words, str) else words
