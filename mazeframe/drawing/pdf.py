"""Painting drawings into a vector PDF."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from mazeframe.drawing.drawing import Layer
from mazeframe.fonts import REGULAR, embeddable

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas


def new_canvas(width: float, height: float) -> "Canvas":
    """A canvas of so many points, whose file has no metadata and only embedded fonts."""
    from reportlab.pdfbase.pdfdoc import PDFDictionary
    from reportlab.pdfgen.canvas import Canvas

    font = embeddable(REGULAR)
    canvas: Any = Canvas("", (width, height), invariant=True, initialFontName=font)
    canvas._doc.info.format = PDFDictionary().format  # No argument turns the metadata off.
    made: Canvas = canvas
    return made


def paint(
    canvas: "Canvas", layers: Iterable[Layer], scale: float, origin: tuple[float, float]
) -> None:
    """Paint at `scale` points to a room, with the drawing's (0, 0) at `origin` on the page."""
    canvas.saveState()
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    for layer in layers:
        lines = layer.lines.mapped((scale, -scale), origin)
        verbs = ["l"] * len(lines.points)
        for first in lines.offsets[:-1].tolist():
            verbs[first] = "m"
        steps = zip(lines.points.tolist(), verbs, strict=True)
        path = "\n".join([f"{x:.2f} {y:.2f} {verb}" for (x, y), verb in steps])
        if layer.width:
            canvas.setStrokeColor(layer.color)
            canvas.setLineWidth(layer.width * scale)
        else:
            canvas.setFillColor(layer.color)
        canvas.addLiteral(f"{path} {'S' if layer.width else 'f'}")
    canvas.restoreState()
