"""From the bytes of a picture, an SVG or a PDF to opaque pixels."""

import math
import re
from typing import TYPE_CHECKING

from mazeframe.kit import (
    collecting_remarks,
    open_image,
    page_picture,
    page_sizes,
    remark,
    render_svg,
)

if TYPE_CHECKING:
    from PIL.Image import Image

SVG_ROOT = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<\?[^>]*>\s*|<!--(?>.*?-->)\s*|<!DOCTYPE[^>\[]*(\[[^\]]*\])?\s*>\s*)*+"
    rb"<(\w+:)?svg[\s/>]",
    re.DOTALL,
)
"""How an SVG file begins: any declarations and comments, and then its root element."""

LEAST_SVG_PIXELS, LEAST_PDF_PIXELS, MOST_PIXELS = 1200, 2400, 8000
PIXELS_PER_ROOT_OF_BYTES = 10
"""A larger file has more walls, and so is drawn larger. A wall takes a few bytes or more."""


def picture_in(data: bytes, page: int | None) -> "Image | None":
    """The picture in RGB, or None if the bytes are not one."""
    if SVG_ROOT.match(data):
        with collecting_remarks():  # Its fonts and linked pictures are no part of the maze.
            return _opaque(render_svg(data, _side(len(data), LEAST_SVG_PIXELS)))
    if data.lstrip().startswith(b"%PDF-"):
        pages = len(page_sizes(data))
        if pages > 1 and page is None:
            remark(f"this is the first of {pages} pages", advice=["choose another with `page`"])
        side = _side(len(data) // max(pages, 1), LEAST_PDF_PIXELS)
        return page_picture(data, page or 1, side).convert("RGB")
    image = open_image(data, last_frame=True)
    return _opaque(image) if image else None


def _side(byte_count: int, least: int) -> int:
    return min(max(PIXELS_PER_ROOT_OF_BYTES * math.isqrt(byte_count), least), MOST_PIXELS)


def _opaque(image: "Image") -> "Image":
    """The picture on white, or on black if nothing in it would show well on white."""
    from PIL import Image, ImageStat

    alpha = image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return image.convert("RGB")
    is_light = alpha.getbbox() and ImageStat.Stat(image.convert("L"), alpha).median[0] > 200
    is_mostly_clear = ImageStat.Stat(alpha).mean[0] < 160
    backdrop = Image.new("RGB", image.size, "black" if is_light and is_mostly_clear else "white")
    backdrop.paste(image, mask=alpha)
    return backdrop
