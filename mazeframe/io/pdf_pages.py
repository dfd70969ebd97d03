"""Pictures of a PDF's pages."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

from mazeframe.errors import FileError, OptionError

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = threading.Lock()
"""PDFium must not be called from two threads at once, even for different documents."""


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """The width and height of each page, in points."""
    with _opened(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def page_picture(pdf: bytes, number: int, pixels: int) -> "Image":
    """A page, counted from 1. Its longer side has so many pixels."""
    with _opened(pdf) as document:
        if not 1 <= number <= len(document):
            raise OptionError(f"there is no page {number}; the last is {len(document)}")
        page = document[number - 1]
        with closing(page.render(scale=pixels / max(page.get_size()))) as bitmap:
            picture: Image = bitmap.to_pil().copy()
    return picture


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    import pypdfium2

    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        raise FileError("the PDF is damaged, cut short or locked with a password") from error
