"""Painting drawings into a vector PDF."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mazeframe.drawing.drawing import Drawing, Layer
from mazeframe.drawing.style import MM_PER_UNIT, TRANSPARENT
from mazeframe.io.fonts import REGULAR, embeddable

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas


def single_page(drawing: Drawing) -> bytes:
    """A PDF of one page, at the drawing's real size."""
    page, points = drawing.page, 1 / MM_PER_UNIT["pt"]
    width, height = page.width * points, page.height * points
    canvas = new_canvas(width, height)
    if drawing.style.background != TRANSPARENT:
        canvas.setFillColor(drawing.style.background)
        canvas.rect(0, 0, width, height, stroke=0, fill=1)
    x, y = page.origin
    paint(canvas, drawing.layers, page.scale * points, (x * points, height - y * points))
    return bytes(canvas.getpdfdata())


def new_canvas(width: float, height: float) -> "Canvas":
    """A canvas of so many points, whose file has no metadata and only embedded fonts."""
    from reportlab.pdfbase.pdfdoc import PDFDictionary
    from reportlab.pdfgen.canvas import Canvas

    font = embeddable(REGULAR)
    canvas = Canvas("", (width, height), invariant=True, initialFontName=font)
    canvas._doc.info.format = PDFDictionary().format  # No argument turns the metadata off.
    return canvas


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
