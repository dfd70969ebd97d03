"""Finding the pupils among rows of cells: the heading if there is one, and then each row."""

import re
from collections.abc import Sequence

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.printing.class_lists.columns import CODE, Columns, Table
from mazeframe.printing.class_lists.headings import (
    AGE,
    LEVEL,
    MONTHS,
    YEARS,
    heading_score,
    name_part,
    words_in,
)
from mazeframe.printing.class_lists.non_pupils import (
    ADULT_ROLES,
    LETTER,
    could_be_a_pupil,
    count_titles,
    doubts_among,
    unnumbered,
    why_not_a_name,
)
from mazeframe.printing.class_lists.pupils import ClassList, Note, Pupil
from mazeframe.printing.class_lists.rows import FORMULA_ERROR, HEADING_SEARCH_ROWS, Row


def find_pupils(rows: list[Row], names: list[str], level: str | None) -> ClassList:
    """The pupils, and the other rows. `names` and `level` are the columns that the user chose."""
    skipped = [row.noted("is a comment") for row in rows if row.is_comment]
    rows = [row for row in rows if not row.is_comment]
    table = Table([], rows)
    if (index := heading_index(rows, [*names, level or ""])) is not None:
        skipped += [row.noted("stands above the heading") for row in rows[:index]]
        table = Table(rows[index].cells, rows[index + 1 :])
    columns = table.columns(names, level)
    if not table.heading:
        _refuse_unknown_heading(rows, columns)

    pupils, doubtful = [], []
    for row, reason in zip(table.rows, _reasons_to_skip(table, columns), strict=True):
        if reason:
            skipped.append(row.noted(reason))
            continue
        pupils.append(_pupil(row, columns, table.heading))
        if _has_error(row, columns):
            doubtful.append(row.noted("has an error in place of a part of the name"))
    if not pupils:
        raise FileError("it holds no names")
    limits.PRINTED_MAZES.check(len(pupils))

    found, lines = [pupil.name for pupil in pupils], [pupil.line or 0 for pupil in pupils]
    doubts = doubts_among(found, lines, {note.line for note in skipped})
    doubtful += [Note(lines[index], found[index], reason) for index, reason in doubts.items()]
    return ClassList(
        pupils,
        sorted(skipped),
        sorted(doubtful),
        columns=_in_words(table, columns),
        unused_columns=_unused_settings(table, columns),
    )


def heading_index(rows: Sequence[Row], chosen: Sequence[str]) -> int | None:
    """Which row is the heading. Only titles may stand above it, so that no pupil is dropped."""
    wanted = {each.lower() for each in chosen if each and not each.isdecimal()}

    def score(row: Row) -> tuple[int, bool, int]:
        names, known = heading_score(row.cells)
        return sum(cell.lower() in wanted for cell in row.cells), names > 0, known

    scores = [score(row) for row in rows[:HEADING_SEARCH_ROWS]]
    if not any(map(any, scores)):
        return None
    # A title such as "Students" can score as much as the heading, but it has fewer cells.
    index = max(range(len(scores)), key=lambda index: (scores[index], rows[index].filled_cells))
    heading, heads_names = rows[index], any(scores[index][:2])
    names_above = [
        row
        for row in rows[:index]
        if row.filled_cells >= heading.filled_cells and could_be_a_pupil(_first_words(row))
    ]
    if names_above and not heads_names:
        return None  # It is a footer, such as "Total, 28".
    if len(names_above) > 1:
        raise FileError(
            f"line {heading.line} is a heading, but names stand above it",
            advice=["remove the lines above it that are not pupils"],
        )
    return index


def _refuse_unknown_heading(rows: Sequence[Row], columns: Columns) -> None:
    """A word at the top of a column of numbers may head it, or may be a pupil's own remark."""
    first, *others = [row for row in rows if row.is_full] or [Row(0, [])]
    for index, cell in enumerate(first.cells):
        below = [row.cell(index) for row in others if row.cell(index)]
        tops_numbers = cell and not CODE.search(cell) and below and all(map(CODE.fullmatch, below))
        if tops_numbers and index not in columns.name:
            name = first.cell(columns.name[0])
            raise FileError(
                f"line {first.line} may be a heading or a pupil",
                advice=[f"give `column={name!r}` if it is a heading", "put a heading above it"],
            )


def _reasons_to_skip(table: Table, columns: Columns) -> list[str | None]:
    """For each row, why it is not a pupil, or None if it is one."""

    def reason(row: Row) -> str | None:
        name = _name(row, columns, table.heading)
        if row.is_hidden:
            return "is hidden"
        if row.cells == table.heading:
            return "repeats the heading"
        if not name and _has_error(row, columns):
            return "has an error in place of the name"
        if (role := row.cell(columns.role).lower()) in ADULT_ROLES:
            return f"has the role {role}"
        return why_not_a_name(name)

    reasons = list(map(reason, table.rows))
    if not table.heading:
        remaining = [index for index, reason in enumerate(reasons) if not reason]
        names = [_name(table.rows[index], columns, []) for index in remaining]
        for index in remaining[: count_titles(names)]:
            reasons[index] = "is a title"
    return reasons


def _pupil(row: Row, columns: Columns, heading: Sequence[str]) -> Pupil:
    if heading and any(row.cells[len(heading) :]):
        raise FileError(
            f"line {row.line} has more cells than the heading; put quotes round a comma"
        )
    age = row.cell(columns.age)
    if columns.age is not None and re.fullmatch(r"[\d.,]+", age):
        units = words_in(heading[columns.age]) & (YEARS | MONTHS)
        age += f" {units.pop()}" if len(units) == 1 else ""
    return Pupil(
        name=_name(row, columns, heading),
        level=row.cell(columns.level) or None,
        age=age or None,
        given_name=unnumbered(FORMULA_ERROR.sub("", row.cell(columns.given_name))) or None,
        line=row.line,
    )


def _name(row: Row, columns: Columns, heading: Sequence[str]) -> str:
    """The name's cells, joined. A surname is not added to a whole name that already has it."""
    parts = [FORMULA_ERROR.sub("", row.cell(index)) for index in columns.name]
    if len(parts) == 2 and name_part(Row(0, list(heading)).cell(columns.name[0])) == "whole":
        parts = parts[:1] if words_in(parts[1]) < words_in(parts[0]) else parts
    return unnumbered(" ".join(filter(None, parts)))


def _has_error(row: Row, columns: Columns) -> bool:
    return any(FORMULA_ERROR.match(row.cell(index)) for index in columns.name)


def _first_words(row: Row) -> str:
    """The first cell that has a letter."""
    return unnumbered(next(filter(LETTER.search, row.cells), ""))


def _in_words(table: Table, columns: Columns) -> str:
    """Which columns were used. It is empty for a plain list, which has only one."""
    if not table.heading and not any(row.is_full for row in table.rows):
        return ""
    used = [f"names from {' and '.join(map(table.title, columns.name))}"]
    for what, index in ("levels", columns.level), ("ages", columns.age):
        used += [] if index is None else [f"{what} from {table.title(index)}"]
    return ", ".join(used)


def _unused_settings(table: Table, columns: Columns) -> list[str]:
    """Headings such as "Maths level", if no column of levels is in use."""
    if columns.level is not None:
        return []
    others = (cell for index, cell in enumerate(table.heading) if index != columns.age)
    return [cell for cell in others if words_in(cell) & (LEVEL | AGE)]
