"""What python-calamine does not tell of a sheet: hidden rows, errors and merged cells."""

import io
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from mazeframe import limits

if TYPE_CHECKING:
    from zipfile import ZipFile

ZIP = b"PK\x03\x04"
RELATIONSHIP_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


@dataclass
class Marks:
    """Rows and columns count from 0. `merged` has the last row of each merged cell."""

    hidden: set[int] = field(default_factory=set)
    errors: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: dict[tuple[int, int], int] = field(default_factory=dict)


def marks_of(content: bytes, tab: str) -> Marks:
    """The marks of one sheet of an .xlsx, .ods or .xls file."""
    from zipfile import ZipFile

    if not content.startswith(ZIP):
        return _in_xls(content, tab)
    archive = ZipFile(io.BytesIO(content))
    return (_in_ods if "content.xml" in archive.namelist() else _in_xlsx)(archive, tab)


def _in_xlsx(archive: "ZipFile", tab: str) -> Marks:
    sheets = _xml(archive, "xl/workbook.xml").iterfind(".//{*}sheet")
    link = {sheet.get("name"): sheet.get(RELATIONSHIP_ID) for sheet in sheets}[tab]
    parts = {each.get("Id"): each for each in _xml(archive, "xl/_rels/workbook.xml.rels")}
    sheet = _xml(archive, "xl/" + parts[link].attrib["Target"].removeprefix("/xl/"))

    marks, row_count, column_count = Marks(), 0, 0
    for row in sheet.iterfind(".//{*}row"):
        row_count = int(row.get("r", row_count + 1))
        if row.get("hidden") in ("1", "true"):
            marks.hidden.add(row_count - 1)
        for position, cell in enumerate(row):
            place = _place(cell.attrib["r"]) if "r" in cell.attrib else (row_count - 1, position)
            if cell.get("t") == "e":
                marks.errors[place] = cell.findtext("{*}v", "#N/A")
            if len(cell):  # calamine allocates every cell up to the farthest one with a value.
                column_count = max(column_count, place[1] + 1)
                limits.WORKBOOK_CELLS.check(row_count * column_count, "copy the names out")
    for merged in sheet.iterfind(".//{*}mergeCell"):
        corners = merged.attrib["ref"].split(":")
        marks.merged[_place(corners[0])] = _place(corners[-1])[0]
    return marks


def _in_ods(archive: "ZipFile", tab: str) -> Marks:
    tables = _xml(archive, "content.xml").iter(f"{TABLE}table")
    table = {each.get(f"{TABLE}name"): each for each in tables}[tab]
    marks, top = Marks(), 0
    for row in table.iter(f"{TABLE}table-row"):
        repeats = int(row.get(f"{TABLE}number-rows-repeated", 1))
        if row.get(f"{TABLE}visibility") in ("collapse", "filter"):
            marks.hidden.update(range(top, top + min(repeats, limits.LIST_LINES.most)))
        column = 0
        for cell in row:
            if cell.get(CALC_TYPE) == "error":
                marks.errors[top, column] = "".join(cell.itertext())
            if span := cell.get(f"{TABLE}number-rows-spanned"):
                marks.merged[top, column] = top + int(span) - 1
            column += int(cell.get(f"{TABLE}number-columns-repeated", 1))
        top += repeats
    return marks


def _in_xls(content: bytes, tab: str) -> Marks:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=content,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        logfile=io.StringIO(),
    )
    sheet = book.sheet_by_name(tab)
    return Marks(
        hidden={row for row, info in sheet.rowinfo_map.items() if info.hidden},
        errors={
            (row, column): xlrd.error_text_from_code[cell.value]
            for row, cells in enumerate(sheet.get_rows())
            for column, cell in enumerate(cells)
            if cell.ctype == xlrd.XL_CELL_ERROR
        },
        merged={(top, left): stop - 1 for top, stop, left, _ in sheet.merged_cells},
    )


def _xml(archive: "ZipFile", name: str) -> ElementTree.Element:
    limits.WORKBOOK_BYTES.check(archive.getinfo(name).file_size, "copy the names out")
    return ElementTree.fromstring(archive.read(name))


def _place(reference: str) -> tuple[int, int]:
    """The row and the column of a cell such as AB12.

    >>> _place("AB12")
    (11, 27)
    """
    column = 0
    for letter in re.findall("[A-Z]", reference):
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(re.sub(r"\D", "", reference) or 1) - 1, column - 1
