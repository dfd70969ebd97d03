"""A sheet or a book in memory."""

from dataclasses import dataclass

from mazeframe.printing.puzzles import Puzzle


@dataclass(frozen=True)
class Document:
    """The PDF, the answers if they are in a PDF of their own, and the puzzles in page order.

    A book also has its `page_count`, and may have a cover.
    """

    pdf: bytes
    puzzles: list[Puzzle]
    key_pdf: bytes | None = None
    cover_pdf: bytes | None = None
    page_count: int = 0
