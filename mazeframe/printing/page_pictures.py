"""Each page of a document as a picture, for a program that lays out pages of its own."""

import base64
import io
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pypdfium2
import svgwrite

from mazeframe.drawing.glyphs import text_area
from mazeframe.drawing.layers import Layer
from mazeframe.model.polylines import Polylines
from mazeframe.printing.dressing.pictures import rings_of
from mazeframe.printing.layout.pages import Pages, Painted, Pasted, Written
from mazeframe.printing.layout.papers import INCH

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 300


def as_pngs(pdf: bytes) -> Iterator[bytes]:
    """Each page at the resolution of print."""
    for page in pypdfium2.PdfDocument(pdf):
        yield _png(page.render(DPI / INCH).to_pil())


def as_svgs(pages: Pages) -> Iterator[bytes]:
    """Each page with its text as outlines, so that it needs no font."""
    width, height = pages.size
    for contents in pages.contents:
        svg = svgwrite.Drawing(size=(f"{width:g}pt", f"{height:g}pt"), debug=False)
        svg.viewbox(0, 0, width, height)
        svg.add(svg.rect(size=(width, height), fill="white"))
        for item in contents:
            if isinstance(item, Pasted):
                _add_image(svg, item, height)
            else:
                _add_layers(svg, _outlined(item) if isinstance(item, Written) else item, height)
        yield svg.tostring().encode()


def _outlined(text: Written) -> Painted:
    rings = rings_of(text_area(*text.words))
    return Painted([Layer("text", rings, text.color)], text.size, text.origin)


def _add_layers(svg: Any, painted: Painted, page_height: float) -> None:
    x, y = painted.origin
    for layer in painted.layers:
        path = _path(layer.lines.mapped(painted.scale, (x, page_height - y)))
        if layer.width:
            width = round(layer.width * painted.scale, 3)
            pen = {"stroke_width": width, "stroke_linecap": "round", "stroke_linejoin": "round"}
            svg.add(svg.path(path, fill="none", stroke=layer.color, **pen))
        else:
            svg.add(svg.path(path, fill=layer.color))


def _add_image(svg: Any, pasted: Pasted, page_height: float) -> None:
    box, name = pasted.box, f"cut{len(svg.elements)}"
    outline = Polylines.of([pasted.outline * (1, -1) + (0, page_height)])
    svg.defs.add(svg.clipPath(id=name)).add(svg.path(_path(outline)))
    address = "data:image/png;base64," + base64.b64encode(_png(pasted.image)).decode()
    corner = box.left, page_height - box.top
    svg.add(svg.image(address, corner, (box.width, box.height), clip_path=f"url(#{name})"))


def _path(lines: Polylines) -> str:
    return "".join("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in line.tolist()) for line in lines)


def _png(image: "Image") -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(DPI, DPI))
    return file.getvalue()
