"""A sheet or a book in memory, and the files that it is saved as."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from mazeframe.io.destinations import check_destinations, refuse_leftovers, require_suffix
from mazeframe.io.files import PathLike, make_folder, write_files
from mazeframe.printing.layout.pages import Pages
from mazeframe.printing.projects.project import PROJECT_FILE
from mazeframe.printing.projects.saving import ProjectWriter
from mazeframe.printing.puzzles import Puzzle


@dataclass(frozen=True)
class Document:
    """The PDF, the answers if they are in a PDF of their own, and the puzzles in page order.

    `pages` are those of each PDF but the cover. A book may have a cover.
    """

    pdf: bytes
    puzzles: list[Puzzle]
    pages: list[Pages]
    key_pdf: bytes | None = None
    cover_pdf: bytes | None = None

    @property
    def page_count(self) -> int:
        """How many pages the first PDF has."""
        return self.pages[0].count


@dataclass(frozen=True)
class Destinations:
    """Where a document's PDFs go, and any folders: for so many mazes, its pages and its project."""

    pdfs: Sequence[PathLike]
    maze_folder: PathLike | None
    count: int
    page_folder: PathLike | None
    page_format: str
    project: ProjectWriter | None
    inputs: Sequence[PathLike]

    def check(self) -> None:
        """Refuse them, before any work, unless all can be written and nothing is lost by it."""
        check_destinations([*self.pdfs, *self._maze_files], self.inputs, self.maze_folder)
        require_suffix(self.pdfs, ".pdf")
        if self.maze_folder is not None:
            names = {path.name for path in self._maze_files}
            refuse_leftovers(self.maze_folder, r"\d{3,}\.json", names.__contains__)
        if self.page_folder is not None:
            check_destinations([self._page_file(1)], self.inputs, self.page_folder)
        if self.project:
            check_destinations([self.project.folder / PROJECT_FILE], (), self.project.folder)
            self.project.check()

    def write(self, document: Document, kept_pages: Sequence[Mapping[str, Any]]) -> None:
        """Write every file, or none."""
        pdfs = filter(None, [document.pdf, document.key_pdf, document.cover_pdf])
        mazes = zip(self._maze_files, (puzzle.json for puzzle in document.puzzles), strict=False)
        in_folders = [*mazes, *self._page_pictures(document)]
        if self.project:
            in_folders += self.project.files(document.puzzles, kept_pages)
        for folder in {path.parent for path, _ in in_folders}:
            make_folder(folder)
        write_files([*zip(self.pdfs, pdfs, strict=True), *in_folders])

    def _page_pictures(self, document: Document) -> list[tuple[Path, bytes]]:
        if self.page_folder is None:
            return []
        from mazeframe.printing.page_pictures import as_pngs, as_svgs

        paths = [
            self._page_file(number + 1) for number in range(sum(it.count for it in document.pages))
        ]
        check_destinations(paths, self.inputs, self.page_folder)
        names = {path.name for path in paths}
        refuse_leftovers(
            self.page_folder, rf"page-\d{{3,}}\.{self.page_format}", names.__contains__
        )
        if self.page_format == "svg":
            pictures = map(as_svgs, document.pages)
        else:
            pictures = map(as_pngs, filter(None, [document.pdf, document.key_pdf]))
        return list(zip(paths, chain.from_iterable(pictures), strict=True))

    def _page_file(self, number: int) -> Path:
        return Path(self.page_folder or "", f"page-{number:03}.{self.page_format}")

    @property
    def _maze_files(self) -> list[Path]:
        if self.maze_folder is None:
            return []
        return [Path(self.maze_folder, f"{number:03}.json") for number in range(1, self.count + 1)]
