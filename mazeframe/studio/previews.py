"""Pictures of a PDF's pages, so that the user sees the very file before downloading it."""

import io
import threading

from mazeframe.errors import OptionError

_PDFIUM = threading.Lock()
"""PDFium must not be called from two threads at once, even for different documents."""


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """The width and height of each page, in points."""
    import pypdfium2

    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        sizes = [document.get_page_size(index) for index in range(len(document))]
        document.close()
    return sizes


def page_picture(pdf: bytes, number: int, pixels: int) -> bytes:
    """A PNG of a page, counted from 1. Its longer side has so many pixels."""
    import pypdfium2

    sizes = page_sizes(pdf)
    if not 1 <= number <= len(sizes):
        raise OptionError(f"there is no page {number}")
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        bitmap = document[number - 1].render(scale=pixels / max(sizes[number - 1]))
        picture = bitmap.to_pil().copy()
        bitmap.close()
        document.close()
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()
