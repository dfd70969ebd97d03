"""One maze on one PDF page. Sheets and books are commands of their own."""

from typing import Annotated

from mazeframe import Option, hookimpl
from mazeframe.kit import Drawing, Register, limits, paper_size, single_page


def pdf(
    drawing: Drawing,
    *,
    paper: Annotated[
        str | None, Option("A4, Letter, 200x280mm, ... [default: the size of the maze].")
    ] = None,
) -> bytes:
    """A vector page, to print or to place in a layout."""
    return single_page(drawing, paper_size(paper) if paper else None)


@hookimpl
def register_exporters(register: Register) -> None:
    register(pdf, limit=limits.DRAWN_ROOMS)
