"""One maze on one PDF page. Sheets and books are commands of their own."""

from mazeframe import hookimpl
from mazeframe.kit import Drawing, Register, limits, single_page


def pdf(drawing: Drawing) -> bytes:
    """A vector page the size of the maze, to print or to place in a layout."""
    return single_page(drawing)


@hookimpl
def register_exporters(register: Register) -> None:
    register(pdf, limit=limits.DRAWN_ROOMS)
