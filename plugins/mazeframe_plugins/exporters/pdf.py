"""One maze as a PDF. Sheets and books are commands of their own."""

from mazeframe import hookimpl
from mazeframe.kit import Drawing, Paper, Register, limits, paper_size, pdf_of


def pdf(
    drawing: Drawing,
    *,
    paper: Paper = None,
) -> bytes:
    """A vector page, to print or to place in a layout.

    A maze that was made for someone to solve has its answer on a second page.
    """
    pages = [drawing.layers]
    if drawing.route and drawing.print_spec and not drawing.is_key:
        pages.insert(0, [layer for layer in drawing.layers if layer.role != "route"])
    return pdf_of(drawing, pages, paper_size(paper) if paper else None)


@hookimpl
def register_exporters(register: Register) -> None:
    register(pdf, limit=limits.DRAWN_ROOMS)
