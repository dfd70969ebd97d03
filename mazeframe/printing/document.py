"""A sheet or a book in memory, and the files that it is saved as."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mazeframe.io.destinations import check_destinations, refuse_leftovers, require_suffix
from mazeframe.io.files import PathLike, make_folder, write_files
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


@dataclass(frozen=True)
class Destinations:
    """Where a document's PDFs go, and the folder for so many mazes if they are to be kept."""

    pdfs: Sequence[PathLike]
    maze_folder: PathLike | None
    count: int

    def check(self, inputs: Iterable[PathLike]) -> None:
        """Refuse them, before any work, unless all can be written and nothing is lost by it."""
        check_destinations([*self.pdfs, *self._maze_files], inputs, self.maze_folder)
        require_suffix(self.pdfs, ".pdf")
        if self.maze_folder is not None:
            names = {path.name for path in self._maze_files}
            refuse_leftovers(self.maze_folder, r"\d{3,}\.json", names.__contains__)

    def write(self, document: Document) -> None:
        """Write every file, or none."""
        pdfs = filter(None, [document.pdf, document.key_pdf, document.cover_pdf])
        mazes = zip(self._maze_files, (puzzle.json for puzzle in document.puzzles), strict=False)
        if self.maze_folder is not None:
            make_folder(self.maze_folder)
        write_files([*zip(self.pdfs, pdfs, strict=True), *mazes])

    @property
    def _maze_files(self) -> list[Path]:
        if self.maze_folder is None:
            return []
        return [Path(self.maze_folder, f"{number:03}.json") for number in range(1, self.count + 1)]
