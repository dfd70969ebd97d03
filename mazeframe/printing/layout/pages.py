"""Text and mazes on the pages of a PDF, with a record of what went where."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mazeframe.drawing.layers import Layer
from mazeframe.drawing.pdf import new_canvas, paint
from mazeframe.errors import OptionError
from mazeframe.io.fonts import BOLD, REGULAR, embeddable
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.layout.placement import Placement, with_labels
from mazeframe.printing.layout.text import Wording
from mazeframe.printing.puzzles import PENCIL, Puzzle

INK, GREY, PALE = "#000000", "#555555", "#858585"
LINE_WIDTHS = 0.8, 3.2
CAPTION = 17
LEGIBLE_ROOM = 3.4
"""In an answer any smaller than this, the route cannot be told from the walls."""


class Pages:
    """A PDF in the making. `inked` holds, for each page, a box round each thing on it."""

    def __init__(self, size: tuple[float, float], smallest_text: float) -> None:
        self.size, self._smallest_text = size, smallest_text
        self.inked: list[list[Box]] = []
        self.thinnest = self.smallest = math.inf
        self._canvas = new_canvas(*size)

    def turn(self) -> int:
        """Begin a page, and return its number."""
        if self.inked:
            self._canvas.showPage()
        self.inked.append([])
        return len(self.inked)

    def finish(self) -> bytes:
        """The file."""
        self._canvas.showPage()
        return bytes(self._canvas.getpdfdata())

    def measure(self, words: Wording | str, size: float) -> float:
        """How wide some text is."""
        text, font = Wording(words, REGULAR) if isinstance(words, str) else words
        return float(self._canvas.stringWidth(text, embeddable(font), size))

    def write(
        self, words: Wording | str, box: Box, size: float, align: float = 0, color: str = INK
    ) -> None:
        """Text along the top of a box, shrunk to fit. `align` runs from 0, left, to 1, right."""
        text, font = Wording(words, REGULAR) if isinstance(words, str) else words
        baseline = box.top - 0.9 * size
        size = min(size, box.width / max(self.measure(words, 1), 1e-9))
        if size < self._smallest_text:
            raise OptionError(
                f"{text[:60]!r} is too long for its place; shorten it, or use larger pages"
            )
        width = self.measure(words, size)
        left = box.left + align * (box.width - width)
        self._canvas.setFont(embeddable(font), size)
        self._canvas.setFillColor(color)
        self._canvas.drawString(left, baseline, text)
        self.smallest = min(self.smallest, size)
        self.inked[-1].append(Box(left, baseline - 0.25 * size, left + width, box.top))

    def rule(self, left: float, right: float, y: float) -> None:
        """A line to write on."""
        self._canvas.setLineWidth(LINE_WIDTHS[0])
        self._canvas.setStrokeColor(GREY)
        self._canvas.line(left, y, right, y)
        self.thinnest = min(self.thinnest, LINE_WIDTHS[0])
        self.inked[-1].append(Box(left, y, right, y))

    def puzzle(self, puzzle: Puzzle, box: Box, advice: str) -> None:
        """A maze to solve, as large as the box allows, with its ends named."""
        size = min(max(box.width / 40, 8), 12)
        labels = {gate: Wording(end.title(), BOLD) for end, gate in puzzle.gates.items() if gate}
        if len(labels) < 2:
            foot, box = box.inset(top=box.height - 1.2 * size), box.inset(bottom=2 * size)
            self.write("Start at the dot. Finish at the star.", foot, size, align=0.5)
        widths = {gate: self.measure(label, size) for gate, label in labels.items()}
        placement, spots = with_labels(puzzle, box, widths, size)
        corridor = placement.scale - _wall_width(puzzle.layers, placement.scale)
        if corridor < PENCIL:
            raise OptionError(
                f"a level {puzzle.level:.0f} maze would have corridors of {corridor / MM:.1f} mm, "
                f"and a pencil needs {PENCIL / MM:.0f} mm; {advice}"
            )
        self._paint([layer for layer in puzzle.layers if layer.name != "route"], placement, {})
        for gate, spot in spots.items():
            self.write(labels[gate], spot, size)

    def answer(self, puzzle: Puzzle, caption: Wording, box: Box, color: str, advice: str) -> None:
        """A solved maze under its caption. Its walls are pale, so that the route stands out."""
        self.write(caption, box, 11, align=0.5)
        placement = Placement.filling(puzzle, box.inset(top=CAPTION))
        if placement.scale < LEGIBLE_ROOM:
            raise OptionError(
                f"the answer to a level {puzzle.level:.0f} maze is too small to read; {advice}"
            )
        self._paint(puzzle.layers, placement, {"walls": PALE, "route": color})

    def _paint(self, layers: Sequence[Layer], placement: Placement, colors: dict[str, str]) -> None:
        """In black unless `colors` says otherwise, and bold enough for a photocopy."""
        printed, scale = [], placement.scale
        for layer in layers:
            width = layer.width and _wall_width(layers, scale)
            if layer.name == "route" and layer.width:
                width = max(1.5 * layer.width * scale, LINE_WIDTHS[0])
            color = colors.get(layer.name, INK)
            printed.append(replace(layer, color=color, width=width and width / scale))
            points, reach = placement.on_page(layer.lines).points, (width or 0) / 2
            self.inked[-1].append(Box(*points.min(axis=0) - reach, *points.max(axis=0) + reach))
            self.thinnest = min(self.thinnest, width or math.inf)
        paint(self._canvas, printed, *placement)


def _wall_width(layers: Sequence[Layer], scale: float) -> float:
    usual = next((layer.width or 0 for layer in layers if layer.name == "walls"), 0)
    return float(np.clip(usual * scale, *LINE_WIDTHS))
