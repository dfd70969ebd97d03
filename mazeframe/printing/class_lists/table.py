"""Finding the pupils among rows of cells: the heading if there is one, and then the columns."""

import re
from collections.abc import Sequence

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.printing.class_lists.headings import Columns, heading_kind, heads_level_or_age
from mazeframe.printing.class_lists.non_pupils import (
    LETTER,
    could_be_a_pupil,
    doubts_among,
    titles_among,
    why_not_a_name,
)
from mazeframe.printing.class_lists.pupils import ClassList, Note, Pupil
from mazeframe.printing.class_lists.rows import Row

HEADING_SEARCH_ROWS = 12
"""The heading must be among this many rows at the top."""

NUMBER_OR_BULLET = re.compile(r"^(\d+[.)]\s*(?=[^\W\d])|[-*•]\s+|\d+[.)]\s+)")


def find_pupils(rows: list[Row], wanted: list[str]) -> ClassList:
    """The pupils, and the other rows. `wanted` is the columns that the user chose, if any."""
    skipped = [row.noted("is a comment") for row in rows if row.is_comment]
    rows = [row for row in rows if not row.is_comment]
    heading: list[str] = []
    if (index := _heading_index(rows, wanted)) is not None:
        skipped += [row.noted("stands above the heading") for row in rows[:index]]
        _refuse_repeated_columns(rows[index], wanted)
        heading, rows = rows[index].cells, rows[index + 1 :]

    columns = Columns.headed(heading)
    if wanted:
        columns = columns.with_name([_find_column(part, heading) for part in wanted])
    elif not columns.name:
        columns = columns.with_name([_only_column_of_words(rows)])

    pupils = []
    for row, reason in zip(rows, _reasons_to_skip(rows, columns, heading), strict=True):
        if reason:
            skipped.append(row.noted(reason))
        else:
            pupils.append(_pupil(row, columns, heading))
    if not pupils:
        raise FileError("it holds no names")
    limits.PRINTED_MAZES.check(len(pupils))
    if len(skipped) > limits.PRINTED_MAZES.most:
        raise FileError(f"{len(skipped):,} of its lines are not names", advice=["remove them"])

    names, lines = [pupil.name for pupil in pupils], [pupil.line or 0 for pupil in pupils]
    doubts = doubts_among(names, lines, {note.line for note in skipped})
    doubtful = [Note(lines[index], names[index], reason) for index, reason in doubts.items()]
    return ClassList(pupils, sorted(skipped), sorted(doubtful))


def has_heading(rows: list[Row], wanted: list[str]) -> bool:
    """Whether a row near the top looks like the heading of a list of names."""
    return any(_count_headings(row, wanted) for row in rows[:HEADING_SEARCH_ROWS])


def _name(row: Row, columns: Columns) -> str:
    return _unnumbered(" ".join(filter(None, map(row.cell, columns.name))))


def _unnumbered(text: str) -> str:
    return NUMBER_OR_BULLET.sub("", text).strip()


def _first_words(row: Row) -> str:
    """The first cell that has a letter."""
    return _unnumbered(next(filter(LETTER.search, row.cells), ""))


def _pupil(row: Row, columns: Columns, heading: Sequence[str]) -> Pupil:
    if heading and any(row.cells[len(heading) :]):
        raise FileError(
            f"line {row.line} has more cells than the heading; put quotes round a comma"
        )
    return Pupil(
        name=_name(row, columns),
        level=row.cell(columns.level) or None,
        age=row.cell(columns.age) or None,
        given_name=_unnumbered(row.cell(columns.given_name)) or None,
        line=row.line,
    )


def _reasons_to_skip(rows: list[Row], columns: Columns, heading: list[str]) -> list[str | None]:
    """For each row, why it is not a pupil, or None if it is one."""
    names = [_name(row, columns) for row in rows]
    reasons = [
        "repeats the heading" if row.cells == heading else why_not_a_name(name)
        for row, name in zip(rows, names, strict=True)
    ]
    remaining = [index for index, reason in enumerate(reasons) if not reason]
    for title in titles_among([names[index] for index in remaining], below_heading=bool(heading)):
        index = remaining[title]
        has_marks_of_its_own = heading and rows[index].filled_cells > 1
        if not has_marks_of_its_own:
            reasons[index] = "looks like a title"
    return reasons


def _heading_index(rows: Sequence[Row], wanted: list[str]) -> int | None:
    """Which row is the heading. Only titles may stand above it, so that no pupil is dropped."""
    scores = [_count_headings(row, wanted) for row in rows[:HEADING_SEARCH_ROWS]]
    if not any(scores):
        return None
    # A title such as "Student list" can score as much as the heading, but it has fewer cells.
    index = max(range(len(scores)), key=lambda index: (scores[index], rows[index].filled_cells))
    heading = rows[index]
    names_above = [
        row
        for row in rows[:index]
        if row.filled_cells >= heading.filled_cells and could_be_a_pupil(_first_words(row))
    ]
    if names_above and heading.filled_cells > 1 and scores[index] < heading.filled_cells:
        return None  # It is a pupil, such as Julia Child, in a list with no heading.
    if len(names_above) > 1:
        raise FileError(f"line {heading.line} is a heading, but names stand above it")
    return index


def _count_headings(row: Row, wanted: list[str]) -> int:
    """How many of a row's cells head a column that we read, if one of them heads the names."""
    is_label = row.first_filled.endswith(":") and row.filled_cells > 1  # As in "Name:, Mrs Smith".
    if is_label:
        return 0
    wanted_headings = {part.lower() for part in wanted if part and not part.isdigit()}
    names = sum(1 for cell in row.cells if heading_kind(cell) or cell.lower() in wanted_headings)
    return names and names + sum(map(heads_level_or_age, row.cells))


def _refuse_repeated_columns(heading: Row, wanted: list[str]) -> None:
    line, cells = heading
    repeated = [cell for cell in cells if heading_kind(cell) and cells.count(cell) > 1]
    if repeated and not wanted:
        raise FileError(
            f"line {line} heads two columns {repeated[0]!r}", advice=["choose one with `column`"]
        )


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
    """The one column that holds names, and not titles, numbers, dates or e-mail addresses."""
    # A title or a footer has a row to itself, and may stand in any column.
    full_rows = [row for row in rows if row.filled_cells > 1 and not row.first_filled.endswith(":")]
    rows = full_rows if 2 * len(full_rows) >= len(rows) else rows
    first_line_with_words: dict[int, int] = {}  # By column.
    for line, cells in rows:
        for index, cell in enumerate(cells):
            if could_be_a_pupil(_unnumbered(cell)):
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
    first_filled = (row.cells.index(row.first_filled) for row in rows)
    return next(iter(first_line_with_words), min(first_filled, default=0))
