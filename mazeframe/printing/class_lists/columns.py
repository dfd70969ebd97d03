"""Choosing the columns to read. Where two could hold the name, the user is asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazeframe.errors import FileError
from mazeframe.printing.class_lists.headings import (
    AGE,
    LEGAL,
    LEVEL,
    NAME,
    OTHER_COLUMNS,
    PREFERRED,
    NamePart,
    heads,
    name_part,
    words_in,
)
from mazeframe.printing.class_lists.non_pupils import could_be_a_pupil, unnumbered
from mazeframe.printing.class_lists.rows import Row

CODE = re.compile(r"\S*[\d@]\S*")
"""An id, a date or an address."""


class Columns(NamedTuple):
    """The indices of the columns that we read. Those of the `name` are joined in order."""

    name: list[int]
    given_name: int | None
    level: int | None
    age: int | None
    role: int | None


@dataclass(frozen=True)
class Table:
    """A list's heading, which may be empty, and the rows below it."""

    heading: list[str]
    rows: list[Row]

    def columns(self, names: Sequence[str], level: str | None) -> Columns:
        """The columns that the user chose, and for the rest those that the heading marks."""
        name = [self._index_of(each, "column") for each in names] or self._name_columns()
        given = [index for index in self._headed("given") if index in name]
        given = given or ([] if names else self._only("given"))
        levels = [self._index_of(level, "level_column")] if level else self._settings(LEVEL)
        roles = [index for index, cell in enumerate(self.heading) if cell.lower() == "role"]
        return Columns(name, *map(_first, (given, levels, self._settings(AGE), roles)))

    def title(self, index: int) -> str:
        """What to call a column."""
        is_headed = index < len(self.heading) and self.heading[index]
        return repr(self.heading[index]) if is_headed else f"column {index + 1}"

    def _name_columns(self) -> list[int]:
        given, family = self._only("given"), self._only("family")
        if given and family:
            return given + self._only("infix") + family
        whole = self._only("whole")
        if given and whole:
            # In German or French, a plain "Name" beside a given name is the family's.
            is_plain = words_in(self.heading[whole[0]]) & NAME
            return given + whole if is_plain and not self._includes(*whole, *given) else whole
        if whole or given:
            return whole + given + family
        return [self._only_column_of_words()]

    def _only(self, part: NamePart) -> list[int]:
        """The column for a part of the name, in a list that is empty if there is none."""

        def rank(index: int) -> tuple[int, bool, bool]:
            words = words_in(self.heading[index])
            return sum(map(bool, self._cells(index))), not words & LEGAL, not words & PREFERRED

        headed = sorted(self._headed(part), key=rank, reverse=True)
        for rival in headed[1:]:
            is_variant = rank(rival)[1:] != rank(headed[0])[1:]
            if not (is_variant or self._includes(headed[0], rival)):
                raise self._question(sorted([headed[0], rival]))
        return headed[:1]

    def _headed(self, part: NamePart) -> list[int]:
        """The columns with this heading. One of ids does not count, if another has names."""
        headed = [index for index, cell in enumerate(self.heading) if name_part(cell)]
        with_names = [index for index in headed if self._holds_names(index)] or headed
        return [index for index in with_names if name_part(self.heading[index]) == part]

    def _holds_names(self, index: int) -> bool:
        filled = list(filter(None, self._cells(index)))
        return 2 * sum(1 for cell in filled if CODE.fullmatch(cell)) < len(filled)

    def _includes(self, longer: int, shorter: int) -> bool:
        """Whether, in most rows, one column has every word of the other."""
        pairs = zip(self._cells(longer), self._cells(shorter), strict=True)
        verdicts = [words_in(part) <= words_in(whole) for whole, part in pairs if part]
        return 2 * sum(verdicts) > len(verdicts)

    def _only_column_of_words(self) -> int:
        """The one column that holds names, and not titles, numbers, dates or addresses."""
        # A title or a footer has a row to itself, and may stand in any column.
        full_rows = [row for row in self.rows if row.is_full]
        rows = full_rows if 2 * len(full_rows) >= len(self.rows) else self.rows
        with_words = {
            index
            for row in rows
            for index, cell in enumerate(row.cells)
            if could_be_a_pupil(unnumbered(cell))
        }
        if len(with_words) > 1:
            raise self._question(sorted(with_words))
        for index in with_words if len(self.heading) > 1 else ():
            if words_in(Row(0, self.heading).cell(index)) & OTHER_COLUMNS:
                raise FileError(
                    f"only {self.title(index)} has words, and that does not head the pupils' names",
                    advice=[f"use it all the same with `column={index + 1}`"],
                )
        first_filled = (row.cells.index(row.first_filled) for row in rows)
        return min(with_words or first_filled, default=0)

    def _question(self, rivals: list[int]) -> FileError:
        def shown(index: int) -> str:
            row = next(row for row in self.rows if row.cell(index))
            return f"{self.title(index)} ({row.cell(index)[:30]!r} on line {row.line})"

        first, second = (index + 1 for index in rivals[:2])
        return FileError(
            f"the names could be in {' or '.join(map(shown, rivals[:4]))}",
            advice=[
                f"choose with `column={first}` or `column={second}`",
                f"join them with `column={first},{second}`",
            ],
        )

    def _settings(self, vocabulary: set[str]) -> list[int]:
        return [index for index, cell in enumerate(self.heading) if heads(cell, vocabulary)]

    def _cells(self, index: int) -> list[str]:
        return [row.cell(index) for row in self.rows]

    def _index_of(self, wanted: str, keyword: str) -> int:
        """The index of the column with this number, counted from 1, or with this heading."""
        if wanted.isdecimal() and int(wanted) >= 1:
            return int(wanted) - 1
        headings = [cell.lower() for cell in self.heading]
        if wanted.lower() not in headings:
            raise FileError(
                f"no column is headed {wanted!r}",
                advice=[f"set `{keyword}` to a heading or a number"],
            )
        return headings.index(wanted.lower())


def _first(indices: list[int]) -> int | None:
    return indices[0] if indices else None
