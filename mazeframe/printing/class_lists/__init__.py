"""A class list as people save it: a name to a line, a spreadsheet's CSV, or the workbook itself.

`rows` splits text into cells, and `workbooks` does the same for a workbook. `table` then finds the
pupils among the rows. Every line that gives no pupil is reported, and an unclear list is refused.
"""

from collections.abc import Callable
from dataclasses import replace

from mazeframe import limits
from mazeframe.errors import FileError, MazeframeError
from mazeframe.io.files import decode
from mazeframe.printing.class_lists.pupils import ClassList, Note, Pupil
from mazeframe.printing.class_lists.rows import Row, read_rows
from mazeframe.printing.class_lists.table import find_pupils, heading_index
from mazeframe.printing.class_lists.workbooks import Workbook, is_workbook

__all__ = ["ClassList", "Note", "Pupil", "read_class_list", "read_table"]

NOT_LISTS = (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff")
"""How a PDF, a PNG and a JPEG begin."""

ENCODING_ADVICE = (
    "name its encoding, as in `encoding=cp1252`",
    "give the .xlsx or .ods workbook itself",
)


def read_class_list(
    content: str | bytes,
    *,
    column: str | None = None,
    level_column: str | None = None,
    encoding: str | None = None,
    tab: str | None = None,
) -> ClassList:
    """The pupils in pasted text, or in the bytes of a text file or a workbook.

    `column` is a heading or a number, or several to join: "2,1". `level_column` is one such.
    `encoding` is that of a text file, if it is not UTF-8. `tab` is the name or number of a
    workbook's sheet.

    >>> found = read_class_list("Oak Class\\nName,Level\\nAda,hard\\nAlan,\\nTotal: 2")
    >>> [(pupil.name, pupil.level) for pupil in found.pupils]
    [('Ada', 'hard'), ('Alan', None)]
    >>> [note.line for note in found.skipped]
    [1, 5]
    """
    names = [part.strip() for part in column.split(",")] if column else []

    def has_heading(rows: list[Row]) -> bool:
        return heading_index(rows, [*names, level_column or ""]) is not None

    rows, chosen_tab, other_tabs = read_table(content, has_heading, encoding, tab)
    return replace(find_pupils(rows, names, level_column), tab=chosen_tab, other_tabs=other_tabs)


def read_table(
    content: str | bytes,
    is_wanted: Callable[[list[Row]], bool] = bool,
    encoding: str | None = None,
    tab: str | None = None,
) -> tuple[list[Row], str | None, list[str]]:
    """The rows of any list. If we chose its tab, also that and those which were passed over."""
    limits.NAMES_BYTES.check(len(content))
    if isinstance(content, bytes):
        if is_workbook(content):
            workbook = Workbook(content)
            if tab is None:
                return _chosen_tab(workbook, is_wanted)
            return workbook.rows(_named_tab(workbook.tabs, tab)), None, []
        if content.startswith(NOT_LISTS):
            raise FileError(
                "it is a PDF or a picture, and no names can be taken from that",
                advice=["copy its names and paste them as text", "give a CSV file or a workbook"],
            )
        content = decode(content, encoding or "UTF-8", ENCODING_ADVICE)
    if tab is not None:
        raise FileError("it is not a workbook", advice=["leave out `tab`"])
    return read_rows(content.removeprefix("\ufeff")), None, []


def _chosen_tab(
    workbook: Workbook, is_wanted: Callable[[list[Row]], bool]
) -> tuple[list[Row], str, list[str]]:
    """The first tab that is wanted, or else the longest. Those after that one are not read."""
    read: dict[str, list[Row]] = {}
    failures = []
    for tab in workbook.tabs:
        try:
            read[tab] = workbook.rows(tab)
            if is_wanted(read[tab]):
                chosen = tab
                break
        except MazeframeError as failure:
            failures.append(failure.within(f"the tab {tab!r}"))
    else:
        if not any(read.values()):
            raise failures[0] if failures else FileError("it holds no names")
        chosen = max(read, key=lambda tab: len(read[tab]))
    others = [tab for tab in workbook.tabs if tab != chosen and read.get(tab, True)]
    return read[chosen], chosen, others


def _named_tab(tabs: list[str], wanted: str) -> str:
    by_number = {str(number): name for number, name in enumerate(tabs, 1)}
    choices = by_number | {name.lower(): name for name in tabs}
    if str(wanted).lower() not in choices:
        names = ", ".join(map(repr, tabs))
        raise FileError(f"it has no tab {wanted!r}", advice=[f"set `tab` to one of {names}"])
    return choices[str(wanted).lower()]
