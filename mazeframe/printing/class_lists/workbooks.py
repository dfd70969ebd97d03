"""The rows of an Excel or OpenDocument workbook."""

import io
from typing import Any

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.printing.class_lists.rows import Row

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How a ZIP file begins, as .xlsx and .ods are, and how an .xls file begins."""


def is_workbook(content: bytes) -> bool:
    """Whether a file begins as a workbook does."""
    return content.startswith(SIGNATURES)


def read_tabs(content: bytes) -> dict[str, list[Row]]:
    """The rows that are not empty, for each sheet that is not hidden."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        return {
            tab.name: _rows(workbook.get_sheet_by_name(tab.name))
            for tab in workbook.sheets_metadata
            if tab.visible == SheetVisibleEnum.Visible
        }
    except PasswordError as error:
        raise FileError("it has a password", advice=["save a copy without one"]) from error
    except CalamineError as error:
        raise FileError(
            "it is not a workbook that can be read", advice=["save it as .xlsx, .ods or CSV"]
        ) from error


def _rows(sheet: Any) -> list[Row]:
    last_row, last_column = sheet.end or (0, 0)
    limits.WORKBOOK_CELLS.check(
        (last_row + 1) * (last_column + 1), "copy the names to a new workbook"
    )
    # Empty rows and columns are kept at first, so that their numbers are those that the user sees.
    values = sheet.to_python(skip_empty_area=False)
    rows = [Row(line, [_as_text(cell) for cell in cells]) for line, cells in enumerate(values, 1)]
    return [row for row in rows if row.filled_cells]


def _as_text(value: object) -> str:
    """A cell as it would stand in a CSV file."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(str(value).split())
