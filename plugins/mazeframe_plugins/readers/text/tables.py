"""Tables with a tile in each cell, as spreadsheets and programs write them.

1,1,1        1;1;1        [[1. 1. 1.]
0,0,1        0;0;1         [0. 0. 1.]]
"""

import re
from collections import Counter
from functools import lru_cache

from mazeframe import FileError

SEPARATORS = (",", ";", "\t", None)
"""None stands for any run of spaces, as it does for `str.split`."""

OPENING = re.compile(r"^\s*(\w+\s*=\s*)?([\w.]+\()?(?=[\[{])|^\s*[\])}]+[,;]?\s*$")
"""What a program puts before its list, such as `maze = array(`, or alone on a line after it."""

NEXT_ROW = re.compile(r"[\]}]\s*,\s*(?=[\[{])")
BRACKETS = re.compile(r"^[\s\[{]*[\[{]|,?\s*[\]}][\s\]}),;]*$")
DECIMAL = re.compile(r"(\d)(\.0*)?([eE][-+]?0+)?")
TRUTH_VALUES = {"true": "1", "false": "0"}

SAMPLE_LINES = 40


def without_separators(lines: list[str]) -> list[str]:
    """If the lines are a table, the same lines with one character for each cell."""
    written = [line for line in lines if line.strip()]
    if len(written) == 1 and NEXT_ROW.search(written[0]):  # A list of lists on one line.
        lines = written = NEXT_ROW.sub("]\n", written[0]).splitlines()
    for separator in SEPARATORS:
        if _is_table(written[:SAMPLE_LINES], separator):
            table = _without_numbering([_cells(line, separator) for line in lines])
            return [_drawn(cells, number) for number, cells in enumerate(table, 1)]
    return lines


def _is_table(lines: list[str], separator: str | None) -> bool:
    """Whether most of the text is in rows that have the same number of tiles."""
    size_by_width: Counter[int] = Counter()
    used = set()
    for line in lines:
        tiles = [_tile(cell) for cell in _cells(line, separator)]
        if len(tiles) > 1 and None not in tiles:
            size_by_width[len(tiles)] += len(line)
            used.update(tiles)
    if separator is None and not {"0", "1"} <= used:
        return False  # In a drawing, a space is floor.
    return max(size_by_width.values(), default=0) > sum(map(len, lines)) / 2


def _cells(line: str, separator: str | None) -> list[str]:
    return BRACKETS.sub("", OPENING.sub("", line)).split(separator)


@lru_cache(maxsize=256)
def _tile(cell: str) -> str | None:
    """The character that a cell stands for, or None if it holds something longer."""
    value = cell.strip().strip("\"'").strip()
    if decimal := DECIMAL.fullmatch(value):
        return str(int(decimal[1]))
    return (value or " ") if len(value) < 2 else TRUTH_VALUES.get(value.lower())


def _drawn(cells: list[str], line_number: int) -> str:
    """A row as one character for each tile. A title or a size keeps its words."""
    tiles = [tile for cell in cells if (tile := _tile(cell))]
    row = "".join(tiles)
    words = [cell.strip() for cell in cells if not _tile(cell)]
    if words and row.count("0") + row.count("1") > max(2, len(cells) / 2):
        raise FileError(f"line {line_number} holds {words[0]!r:.40}, which is not 0 or 1")
    is_size = re.fullmatch(r"[2-9]\d *|\d[2-9] *", row)  # Two numbers must stay apart.
    return row if len(tiles) == len(cells) and not is_size else " ".join(cells)


def _without_numbering(table: list[list[str]]) -> list[list[str]]:
    """Blank a first row that numbers the columns. An empty corner means the rows are numbered."""
    header = [cell.strip(' "') for cell in table[0]]
    has_corner = header[:1] == [""]
    labels = header[1:] if has_corner else header
    counts_up = any(
        labels == [str(first + step) for step in range(len(labels))] for first in (0, 1)
    )
    if not counts_up or len(labels) < 3:
        return table
    return [[], *(cells[1:] if has_corner else cells for cells in table[1:])]
