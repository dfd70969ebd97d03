"""Finding the maze in a text, among titles, code fences and notes."""

import re
from itertools import groupby
from typing import NamedTuple

import numpy as np

from mazeframe import FileError
from mazeframe.kit import limits
from mazeframe_plugins.readers.text.figure import MARKS, Figure

INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\u200b\ufeff\ufe0f\x1a]")
"""A terminal's colour codes, characters with no width, and the end-of-file mark of DOS."""

UNUSUAL_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
CODE_FENCES = ("```", "~~~")
COMMA_SEPARATED = re.compile(r" *\S(, ?\S)+")

UNDERLINE = re.compile(r"=+|-+")
SIZE_LINE = re.compile(r"\d{1,4}( +\d{1,4}){1,2}|\d+ ?[x\u00d7] ?\d+")
"""A line such as "20 30" or "20x30"."""

THREE_TILES = re.compile(r"[01] [01] [01]")
WORD_OR_LABEL = re.compile(r"[^\W_]{2,}|\d:")

DRAWING_SYMBOLS = set("oO01")
"""Letters and digits that people draw mazes with."""


class Line(NamedTuple):
    """A line of the file, and its number."""

    number: int
    text: str


def find_figure(text: str, walls: str) -> Figure:
    """The one paragraph that is a drawing. `walls` holds any characters known to be walls."""
    limits.TEXT_MAZE_CHARACTERS.check(len(text))
    trimmed = [_without_prose(paragraph, walls) for paragraph in _paragraphs(text)]
    drawings = [lines for lines in trimmed if lines]
    is_double_spaced = len(drawings) > 2 and all(len(lines) == 1 for lines in drawings)
    if is_double_spaced:
        drawings = [[lines[0] for lines in drawings]]
    if len(drawings) > 1:
        first, second = drawings[0][0].number, drawings[1][0].number
        raise FileError(
            f"one drawing begins at line {first} and another at line {second}; keep one"
        )
    if not drawings or len(drawings[0]) < 2:
        raise FileError("there is no maze in it: no lines that draw walls")
    return _figure(drawings[0])


def _paragraphs(text: str) -> list[list[Line]]:
    """The groups of lines between blank lines and code fences."""

    def is_break(line: Line) -> bool:
        return not line.text or line.text.lstrip().startswith(CODE_FENCES)

    text = UNUSUAL_SPACE.sub(" ", INVISIBLE.sub("", text))
    numbered = enumerate(text.splitlines(), 1)
    lines = [Line(number, line.expandtabs().rstrip()) for number, line in numbered]
    return [list(group) for are_breaks, group in groupby(lines, is_break) if not are_breaks]


def _without_prose(paragraph: list[Line], walls: str) -> list[Line]:
    """The paragraph from its first drawn line to its last."""
    drawn = [index for index, line in enumerate(paragraph) if not _is_prose(line.text, walls)]
    is_underlined_title = len(drawn) == 1 and len(paragraph) > 1
    if not drawn or is_underlined_title:
        return []
    return paragraph[drawn[0] : drawn[-1] + 1]


def _is_prose(line: str, walls: str) -> bool:
    """Whether a line has a word in it, or gives a size, or only underlines a title."""
    line = line.strip()
    if UNDERLINE.fullmatch(line) or SIZE_LINE.fullmatch(line):
        is_all_wall = set(line) <= set(walls)
        return not (is_all_wall or THREE_TILES.fullmatch(line))
    without_walls = re.sub(f"[Xx{re.escape(walls)}]", " ", line)
    for word in WORD_OR_LABEL.findall(without_walls):
        letters = set(word) - set(MARKS)
        if len(letters) > 1 and not letters <= DRAWING_SYMBOLS:
            return True
    return False


def _figure(lines: list[Line]) -> Figure:
    rows = [line.text for line in lines]
    for repair in (_unquote, _restore_first_indent, _remove_commas, _capitalize_marks):
        rows = repair(rows)
    lengths = [len(row) for row in rows]
    width = max(lengths)
    limits.TEXT_MAZE_CHARACTERS.check(len(rows) * width)
    padded_rows = np.array([row.ljust(width) for row in rows])
    characters = padded_rows.view("U1").reshape(len(rows), width)  # One character to a cell.
    return Figure(characters, [line.number for line in lines], lengths)


def _unquote(rows: list[str]) -> list[str]:
    """Blank out the > that quotes each line in an e-mail or in Markdown."""
    if all(row.startswith(">") for row in rows):
        return [" " + row[1:] for row in rows]
    return rows


def _restore_first_indent(rows: list[str]) -> list[str]:
    """Text that is selected with a mouse often lacks the spaces before its first character."""
    first, *rest = rows
    indent = min(len(row) - len(row.lstrip()) for row in rest)
    is_short_by_indent = len(first) + indent == max(len(row) for row in rest)
    if is_short_by_indent and not first.startswith(" "):
        return [" " * indent + first, *rest]
    return rows


def _remove_commas(rows: list[str]) -> list[str]:
    """A spreadsheet saves a comma between tiles."""
    if all(COMMA_SEPARATED.fullmatch(row) for row in rows):
        return [re.sub(", ?", "", row) for row in rows]
    return rows


def _capitalize_marks(rows: list[str]) -> list[str]:
    """A small s and a small e, f or g mark the ends, if the maze has no other letters."""
    letters = re.findall("[A-Za-z]", re.sub("[ovxX]", "", "".join(rows)))  # These four draw.
    if len(letters) == 2 and set(letters) in ({"s", "e"}, {"s", "f"}, {"s", "g"}):
        return [row.translate(str.maketrans("sefg", "SEFG")) for row in rows]
    return rows
