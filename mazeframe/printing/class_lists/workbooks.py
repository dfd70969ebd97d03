"""The rows of an Excel or OpenDocument workbook, as its user sees them."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.printing.class_lists.rows import Row
from mazeframe.printing.class_lists.workbook_marks import ZIP, marks_of

SIGNATURES = (ZIP, b"\xd0\xcf\x11\xe0")
"""How .xlsx and .ods files begin, and how an .xls file does."""


def is_workbook(content: bytes) -> bool:
    """Whether a file begins as a workbook does."""
    return content.startswith(SIGNATURES)


class Workbook:
    """`tabs` are the names of the sheets that are not hidden. Each is read only when asked for."""

    def __init__(self, content: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum

        with _explaining_damage():
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        self._content = content
        every_tab = self._book.sheets_metadata
        self.tabs = [tab.name for tab in every_tab if tab.visible == SheetVisibleEnum.Visible]

    def rows(self, tab: str) -> list[Row]:
        """The rows that are not empty. A cell that is merged downwards is in each of its rows."""
        with _explaining_damage():
            marks = marks_of(self._content, tab)
            sheet = self._book.get_sheet_by_name(tab)
            last_row, last_column = sheet.end or (0, 0)
            limits.WORKBOOK_CELLS.check((last_row + 1) * (last_column + 1), "copy the names out")
            # Empty rows and columns are kept, so that their numbers are those that the user sees.
            values = sheet.to_python(skip_empty_area=False)
        filled = {index: cells for index, cells in enumerate(values) if any(cells)}
        limits.LIST_LINES.check(len(filled))
        texts = {
            (row, column): _as_text(value)
            for row, cells in filled.items()
            for column, value in enumerate(cells)
        } | marks.errors
        for (top, column), bottom in marks.merged.items():
            below = (row for row in filled if top < row <= bottom)
            texts |= {(row, column): texts.get((top, column), "") for row in below}

        columns = range(max((column + 1 for _, column in texts), default=0))
        rows = [
            Row(row + 1, [texts.get((row, column), "") for column in columns], row in marks.hidden)
            for row in sorted({row for row, _ in texts})
        ]
        return [row for row in rows if row.filled_cells]


@contextmanager
def _explaining_damage() -> Iterator[None]:
    from xml.etree.ElementTree import ParseError
    from zipfile import BadZipFile

    from python_calamine import CalamineError, PasswordError
    from xlrd import XLRDError

    try:
        yield
    except PasswordError as error:
        raise FileError("it has a password", advice=["save a copy without one"]) from error
    except OverflowError as error:
        raise FileError(
            "a cell has a date or a duration that is out of range", advice=["clear that cell"]
        ) from error
    except (CalamineError, BadZipFile, ParseError, XLRDError, KeyError) as error:
        raise FileError(
            "it is not a workbook that can be read", advice=["save it as .xlsx, .ods or CSV"]
        ) from error


def _as_text(value: object) -> str:
    """A cell as it would stand in a CSV file."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(str(value).split())
