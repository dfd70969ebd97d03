"""Painting drawings into a vector PDF."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.layers import Layer
from mazeframe.drawing.style import TRANSPARENT
from mazeframe.errors import OptionError
from mazeframe.io.fonts import REGULAR, embeddable
from mazeframe.model.lengths import MM_PER_UNIT
from mazeframe.model.polylines import Polylines

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

POINTS_PER_MM = 1 / MM_PER_UNIT["pt"]
PAPER_MARGIN_MM = 10
WIDE = 1.3
"""A maze that is this many times as wide as it is high turns the paper on its side."""

# The PDF format's path operators, and its code for round line caps and joins.
MOVE_TO, LINE_TO, STROKE, FILL = "%.2f %.2f m\n", "%.2f %.2f l\n", "S", "f"
ROUND = 1


def pdf_of(
    drawing: Drawing, pages: Iterable[Iterable[Layer]], paper: tuple[float, float] | None = None
) -> bytes:
    """Pages of a drawing's layers, at its real size, or on `paper` of this size in points.

    The paper is turned to suit the drawing, which fills it unless the style gives a size.
    """
    page = drawing.page
    width, height = page.width * POINTS_PER_MM, page.height * POINTS_PER_MM
    page_width, page_height, zoom = width, height, 1.0
    if paper:
        is_a_page = drawing.print_spec is not None  # It has its margins, and its own way up.
        page_width, page_height = sorted(paper, reverse=width > (1 if is_a_page else WIDE) * height)
        if not (drawing.style.width or drawing.style.height):
            margins = 0 if is_a_page else 2 * PAPER_MARGIN_MM * POINTS_PER_MM
            zoom = min((page_width - margins) / width, (page_height - margins) / height)
        elif width > page_width or height > page_height:
            raise OptionError("the maze is larger than the `paper`; lower `width` and `height`")

    left, top = (page_width - zoom * width) / 2, (page_height + zoom * height) / 2
    x, y = page.origin
    points_per_mm = zoom * POINTS_PER_MM
    origin = left + x * points_per_mm, top - y * points_per_mm  # In a PDF, y runs upwards.
    canvas = new_canvas(page_width, page_height)
    for layers in pages:
        if drawing.style.background != TRANSPARENT:
            canvas.setFillColor(drawing.style.background)
            canvas.rect(0, 0, page_width, page_height, stroke=0, fill=1)
        paint(canvas, layers, page.scale * points_per_mm, origin)
        canvas.showPage()
    return bytes(canvas.getpdfdata())


def new_canvas(width: float, height: float) -> "Canvas":
    """A canvas of this size in points, whose file has no metadata and only embedded fonts."""
    from reportlab import rl_config
    from reportlab.pdfbase.pdfdoc import PDFDictionary
    from reportlab.pdfgen.canvas import Canvas

    rl_config.useA85 = False  # Writing streams as ASCII is slow, and makes them a quarter longer.
    font = embeddable(REGULAR)
    canvas = Canvas("", (width, height), invariant=True, initialFontName=font)
    canvas._doc.info.format = PDFDictionary().format  # ReportLab has no option to omit metadata.
    return canvas


def paint(
    canvas: "Canvas", layers: Iterable[Layer], scale: float, origin: tuple[float, float]
) -> None:
    """Paint at `scale` points per room, with the drawing's (0, 0) at `origin` on the page."""
    canvas.saveState()
    canvas.setLineCap(ROUND)
    canvas.setLineJoin(ROUND)
    for layer in layers:
        path = _path(layer.lines.mapped((scale, -scale), origin))
        if layer.width:
            canvas.setStrokeColor(layer.color)
            canvas.setLineWidth(layer.width * scale)
            canvas.addLiteral(f"{path}{STROKE}")
        else:
            canvas.setFillColor(layer.color)
            canvas.addLiteral(f"{path}{FILL}")
    canvas.restoreState()


def _path(lines: Polylines) -> str:
    """The lines as PDF path operators. Writing them here is faster than ReportLab's paths."""
    counts = lines.counts.tolist()
    template = "".join([MOVE_TO + LINE_TO * (count - 1) for count in counts if count])
    return template % tuple(lines.points.ravel().tolist())
