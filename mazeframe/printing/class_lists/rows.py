"""Splitting a class list into rows of cells, whichever delimiter it uses."""

import csv
import io
import re
from typing import NamedTuple

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.printing.class_lists.headings import heading_score
from mazeframe.printing.class_lists.pupils import Note

DELIMITERS = "\t;|,"
"""In order of preference. A list that has none of them is read as one column between tabs."""

IGNORED_LINE = re.compile(r"^(sep=.$|```.*)")
"""Excel's note of the delimiter, or a Markdown code fence."""

COMMENT = re.compile(r"#\s")

QUOTED_TEXT = re.compile(r'"[^"]*"')

SPREADSHEET_COMMA = re.compile(r",(\S|$| \d)|,.*,")
"""A comma with no space after it or with a number after it, or a second comma on one line."""

FORMULA_ERROR = re.compile(r"^(#[A-ZÄ-Ü/0]+[!?]?|Err:\d+)$")
"""What a spreadsheet shows for a broken formula, such as #N/A or #REF!."""

HEADING_SEARCH_ROWS = 20
"""The heading must be among this many rows at the top."""


class Row(NamedTuple):
    """A row's line in the file, and its cells."""

    line: int
    cells: list[str]
    is_hidden: bool = False

    @property
    def filled_cells(self) -> int:
        """How many of its cells are not empty."""
        return sum(1 for cell in self.cells if cell)

    @property
    def is_full(self) -> bool:
        """Whether it has several cells, and is not like "Teacher:, Mrs Smith"."""
        return self.filled_cells > 1 and not self.first_filled.endswith(":")

    @property
    def first_filled(self) -> str:
        """Its first cell that is not empty."""
        return next(filter(None, self.cells), "")

    @property
    def is_comment(self) -> bool:
        """Whether it begins with # and a space."""
        return bool(COMMENT.match(self.cells[0]))

    def cell(self, index: int | None) -> str:
        """The text in a column. It is empty if the row has no such column."""
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    def noted(self, reason: str) -> Note:
        """A note on this row."""
        return Note(self.line, ", ".join(filter(None, self.cells)), reason)


def read_rows(text: str) -> list[Row]:
    """The rows that are not empty, with the spaces in their cells tidied."""
    limits.LIST_LINES.check(len(re.findall(r"\w[^\r\n]*", text)))
    lines = [IGNORED_LINE.sub("", line) for line in re.split(r"\r\n|[\r\n]", text)]
    comments = [Row(number, [line]) for number, line in enumerate(lines, 1) if COMMENT.match(line)]
    lines = ["" if COMMENT.match(line) else line for line in lines]
    delimiter = _guess_delimiter(lines)
    has_unpaired_quote = text.count('"') % 2 == 1

    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
    rows = []
    line = 1
    try:
        for cells in reader:
            spans_lines = reader.line_num > line
            if spans_lines and has_unpaired_quote:
                raise FileError(f"line {line} opens a quotation mark and does not close it")
            if any(cells):
                rows.append(Row(line, [" ".join(cell.split()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise FileError(f"line {line} is not a name or a row of CSV") from error

    has_columns = any(row.filled_cells > 1 and row.cells[0] for row in rows)
    if delimiter == "\t" and not has_columns:  # The tabs only indent the names.
        rows = [Row(row.line, [" ".join(row.cells).strip()]) for row in rows]
    return sorted(row for row in rows + comments if row.filled_cells)


def _guess_delimiter(lines: list[str]) -> str:
    """The delimiter that the most lines have, outside quotation marks."""
    unquoted = [QUOTED_TEXT.sub("", line).strip(" ") for line in lines if line.strip()]
    delimiter = max(DELIMITERS, key=lambda mark: sum(mark in line.strip() for line in unquoted))
    if delimiter == "," and _commas_are_within_names(unquoted):
        return "\t"
    return delimiter


def _commas_are_within_names(lines: list[str]) -> bool:
    """A person types a space after the comma in "Lovelace, Ada". A spreadsheet does not."""
    if len(lines) < 2 or any(SPREADSHEET_COMMA.search(line) for line in lines):
        return False
    return not any(heading_score(line.split(", "))[1] > 1 for line in lines[:HEADING_SEARCH_ROWS])
