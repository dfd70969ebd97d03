"""PNG, through Pillow."""

import io

from mazeframe import hookimpl
from mazeframe.kit import Drawing, Register, limits
from mazeframe_plugins.exporters._raster import blank, paint

FAST_COMPRESSION = 3
"""On zlib's scale from 1, the fastest, to 9, the smallest."""


def png(drawing: Drawing) -> bytes:
    """A picture in pixels, at print resolution, for documents and slides."""
    file = io.BytesIO()
    image = paint(blank(drawing), drawing, drawing.layers)
    image.save(
        file, "PNG", dpi=(drawing.page.dpi, drawing.page.dpi), compress_level=FAST_COMPRESSION
    )
    return file.getvalue()


@hookimpl
def register_exporters(register: Register) -> None:
    register(png, limit=limits.DRAWN_ROOMS)
