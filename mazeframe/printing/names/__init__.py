"""A class list as people save it: a name to a line, or a spreadsheet's CSV.

`rows` splits the text into cells. This module finds the heading row, if there is one, and then
the columns that hold the names. It refuses an unclear list, so that no pupil is lost in silence.
"""

import re
from collections.abc import Sequence

from mazeframe.errors import FileError
from mazeframe.printing.names.headings import heading_kind, name_columns
from mazeframe.printing.names.rows import Row, read_rows

HEADING_SEARCH_ROWS = 6
"""The heading must be among this many rows at the top."""

TITLE = re.compile(r"[:\d]|^(class|year|grade|form|room|week)\b", re.IGNORECASE)
"""What sets a title such as "Class 3B" apart from a name."""

SUMMARY = re.compile(r"total\b|(average|points possible)\W*$", re.IGNORECASE)
"""A row that a grade book adds to its pupils."""

NUMBER_OR_BULLET = re.compile(r"^(\d+[.)]|[-*•])\s+")
LETTER = re.compile(r"[^\W\d]")


def parse_names(text: str, column: str | None = None) -> dict[int, str]:
    """The names, by line number. `column` is a heading or a number, or several to join: "2,1"."""
    wanted = [part.strip() for part in column.split(",")] if column else []
    heading, rows = _split_off_heading(read_rows(text), wanted)
    if not rows:
        raise FileError("it holds no names")
    if wanted:
        columns = [_find_column(part, heading) for part in wanted]
    else:
        columns = name_columns(heading) or [_only_column_of_words(rows)]
    return {row.line: _name(row, columns, heading) for row in rows}


def _name(row: Row, columns: list[int], heading: Sequence[str]) -> str:
    line, cells = row
    if heading and any(cells[len(heading) :]):
        raise FileError(f"line {line} has more cells than the heading; put quotes round a comma")
    parts = [cells[index] for index in columns if index < len(cells) and cells[index]]
    name = NUMBER_OR_BULLET.sub("", " ".join(parts)).strip()
    if SUMMARY.match(name):
        raise FileError(f"line {line}, {name!r}, is not a pupil; remove the line")
    if not LETTER.search(name):
        raise FileError(f"line {line} has no name; fill it in, or remove the line")
    return name


def _split_off_heading(rows: list[Row], wanted: list[str]) -> tuple[list[str], list[Row]]:
    """The heading's cells, which may be none, and the rows of pupils."""
    index = _heading_index(rows, wanted)
    if index is None:
        return [], _without_title(rows)
    line, heading = rows[index]
    repeated = [cell for cell in heading if heading_kind(cell) and heading.count(cell) > 1]
    if repeated and not wanted:
        raise FileError(
            f"line {line} heads two columns {repeated[0]!r}", advice=["choose one with `column`"]
        )
    # A long list may repeat its heading on each page.
    return heading, [row for row in rows[index + 1 :] if row.cells != heading]


def _heading_index(rows: Sequence[Row], wanted: list[str]) -> int | None:
    """Which row is the heading. Only titles may stand above it, so that no pupil is dropped."""
    scores = [_count_headings(row, wanted) for row in rows[:HEADING_SEARCH_ROWS]]
    if not any(scores):
        return None
    index = scores.index(max(scores))
    heading = rows[index]
    names_above = [
        row
        for row in rows[:index]
        if row.filled_cells >= heading.filled_cells and not TITLE.search(" ".join(row.cells))
    ]
    if names_above and heading.filled_cells > 1:
        return None  # It is a pupil, such as Julia Child, in a list with no heading.
    if len(names_above) > 1:
        raise FileError(f"line {heading.line} is a heading, but names stand above it")
    return index


def _count_headings(row: Row, wanted: list[str]) -> int:
    """How many of a row's cells head a column of names, or a column that the user asked for."""
    is_label = row.cells[0].endswith(":") and row.filled_cells > 1  # As in "Name:, Mrs Smith".
    if is_label:
        return 0
    wanted_headings = {part.lower() for part in wanted if part and not part.isdigit()}
    return sum(1 for cell in row.cells if heading_kind(cell) or cell.lower() in wanted_headings)


def _without_title(rows: list[Row]) -> list[Row]:
    """Drop a first row such as "Class 3B", unless other rows look like it too."""

    def is_title(row: Row) -> bool:
        unnumbered = re.sub(r"^\d+", "", row.cells[0])
        return bool(TITLE.search(unnumbered))

    if rows and is_title(rows[0]) and not any(is_title(row) for row in rows[1:]):
        return rows[1:]
    return rows


def _find_column(wanted: str, heading: Sequence[str]) -> int:
    """The index of the column with this number, counted from 1, or with this heading."""
    if wanted.isdecimal() and int(wanted) >= 1:
        return int(wanted) - 1
    headings = [cell.lower() for cell in heading]
    if wanted.lower() not in headings:
        raise FileError(
            f"no column is headed {wanted!r}", advice=["set `column` to a heading or a number"]
        )
    return headings.index(wanted.lower())


def _only_column_of_words(rows: Sequence[Row]) -> int:
    """The one column that holds words, and not numbers, dates or e-mail addresses."""
    first_line_with_words: dict[int, int] = {}  # By column.
    for line, cells in rows:
        for index, cell in enumerate(cells):
            is_words = LETTER.search(cell) and not re.search(r"[\d@]", cell)
            if is_words or len(cells) == 1:
                first_line_with_words.setdefault(index, line)
    if len(first_line_with_words) > 1:
        line = max(first_line_with_words.values())
        raise FileError(
            f"line {line} has several columns of words, and no heading marks the name",
            advice=[
                "put one name on a line",
                "head a column Name",
                "choose with `column=1` or `column=1,2`",
            ],
        )
    return next(iter(first_line_with_words), 0)
