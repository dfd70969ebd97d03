"""A class list as people save it: a name to a line, a spreadsheet's CSV, or the workbook itself.

`rows` splits text into cells, and `workbooks` does the same for a workbook. `table` then finds the
pupils among the rows. Every line that gives no pupil is reported, and an unclear list is refused.
"""

from dataclasses import replace

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.io.files import decode
from mazeframe.printing.class_lists.pupils import ClassList, Note, Pupil
from mazeframe.printing.class_lists.rows import Row, read_rows
from mazeframe.printing.class_lists.table import find_pupils, has_heading
from mazeframe.printing.class_lists.workbooks import is_workbook, read_tabs

__all__ = ["ClassList", "Note", "Pupil", "read_class_list"]

ENCODING_ADVICE = (
    "name its encoding, as in `encoding=cp1252`",
    "give the .xlsx or .ods workbook itself",
)


def read_class_list(
    content: str | bytes,
    *,
    column: str | None = None,
    encoding: str | None = None,
    tab: str | None = None,
) -> ClassList:
    """The pupils in pasted text, or in the bytes of a text file or a workbook.

    `column` is a heading or a number, or several to join: "2,1". `encoding` is that of a text
    file, if it is not UTF-8. `tab` is the name or number of a workbook's sheet.

    >>> found = read_class_list("Oak Class\\nName,Level\\nAda,hard\\nAlan,\\nTotal: 2")
    >>> [(pupil.name, pupil.level) for pupil in found.pupils]
    [('Ada', 'hard'), ('Alan', None)]
    >>> [note.line for note in found.skipped]
    [1, 5]
    """
    limits.NAMES_BYTES.check(len(content))
    wanted = [part.strip() for part in column.split(",")] if column else []
    if isinstance(content, bytes):
        if is_workbook(content):
            return _read_workbook(content, wanted, tab)
        content = decode(content, encoding or "UTF-8", ENCODING_ADVICE)
    if tab is not None:
        raise FileError("it is not a workbook", advice=["leave out `tab`"])
    return find_pupils(read_rows(content.removeprefix("\ufeff")), wanted)


def _read_workbook(content: bytes, wanted: list[str], tab: str | None) -> ClassList:
    """The pupils on one tab: the one asked for, the first with a heading, or else the longest."""
    tabs = read_tabs(content)
    if tab is not None:
        return find_pupils(_named_tab(tabs, tab), wanted)
    filled = [name for name in tabs if tabs[name]]
    if not filled:
        raise FileError("it holds no names")
    headed = [name for name in filled if has_heading(tabs[name], wanted)]
    chosen = headed[0] if headed else max(filled, key=lambda name: len(tabs[name]))
    found = find_pupils(tabs[chosen], wanted)
    return replace(found, tab=chosen, other_tabs=[name for name in filled if name != chosen])


def _named_tab(tabs: dict[str, list[Row]], wanted: str) -> list[Row]:
    by_number = {str(number): rows for number, rows in enumerate(tabs.values(), 1)}
    choices = by_number | {name.lower(): rows for name, rows in tabs.items()}
    if str(wanted).lower() not in choices:
        names = ", ".join(map(repr, tabs))
        raise FileError(f"it has no tab {wanted!r}", advice=[f"set `tab` to one of {names}"])
    return choices[str(wanted).lower()]
