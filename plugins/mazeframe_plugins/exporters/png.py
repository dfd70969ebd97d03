"""PNG, painted with Pillow."""

from mazeframe import hookimpl
from mazeframe.kit import Drawing, Register, limits
from mazeframe_plugins.exporters._png_file import png_file
from mazeframe_plugins.exporters._raster import blank, paint


def png(drawing: Drawing) -> bytes:
    """A picture in pixels, at print resolution, for documents and slides."""
    image = paint(blank(drawing), drawing, drawing.layers)
    return png_file(image, drawing.page.dpi)


@hookimpl
def register_exporters(register: Register) -> None:
    register(png, limit=limits.DRAWN_ROOMS)
