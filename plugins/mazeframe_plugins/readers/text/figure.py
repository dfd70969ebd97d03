"""Finding the maze in a text, among titles, fences and notes, and the marks in it."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from mazeframe import FileError
from mazeframe.kit import Bools, limits
from mazeframe_plugins.readers._assembly import Cell, Marks, cells_where

Frame: TypeAlias = tuple[slice, slice]

STARTS, FINISHES, BOTH = "SA", "FGEB", "&"
ARROWS = {(0, 1): ">→⇨⇒➡▶►", (0, -1): "<←⇦⇐⬅◀◄", (1, 0): "vV↓⇩⇓⬇▼", (-1, 0): "^↑⇧⇑⬆▲"}
SIGNS = STARTS + FINISHES + BOTH + "".join(ARROWS.values())


@dataclass(frozen=True)
class Figure:
    """A rectangle of characters, the file's line number for each row, and each row's length."""

    characters: NDArray[np.str_]
    numbers: list[int]
    lengths: list[int]

    def among(self, characters: str) -> Bools:
        """Where any of these characters stand."""
        codes = self.characters.view(np.uint32)
        return np.isin(codes, [ord(character) for character in characters], kind="table")

    def refuse(self, faults: Bools, complaint: str) -> None:
        """Stop at the first of these places, if there is one."""
        if faults.any():
            row, column = np.unravel_index(faults.argmax(), faults.shape)
            found = str(self.characters[row, column])
            raise FileError(f"line {self.numbers[row]}, column {column + 1}: {found!r} {complaint}")

    def marks(self, frame: Frame, letters: bool = True) -> Marks:
        """Lettered ends, and arrows that point in or out at the frame, as places in the frame."""
        low = np.array([frame[0].start, frame[1].start])
        high = np.array([frame[0].stop, frame[1].stop]) - 1
        starts, finishes = (self._lettered(end) if letters else [] for end in (STARTS, FINISHES))
        if not starts and not finishes:
            starts = cells_where(self.among(BOTH))
            finishes = list(starts)
        entering, leaving = list[Cell](), list[Cell]()
        for (down, across), arrows in ARROWS.items():
            places = np.argwhere(self.among(arrows))
            axis = abs(across)
            for side, outwards in ((places <= low, -1), (places >= high, 1)):
                found = leaving if down + across == outwards else entering
                found += [(row, column) for row, column in places[side[:, axis]].tolist()]
        ends = (np.reshape(end, (-1, 2)) for end in (starts or entering, finishes or leaving))
        return Marks(
            *([(r, c) for r, c in (e.clip(low, high) - low).astype(int).tolist()] for e in ends)
        )

    def _lettered(self, letters: str) -> list[Cell]:
        """The places of whichever of these letters is used. If several are, none is the end."""
        used = [places for letter in letters if (places := cells_where(self.among(letter)))]
        return used[0] if len(used) == 1 else []


def box_round(chosen: Bools) -> Frame:
    """The rows and columns that hold all the true cells, of which there must be one."""
    rows, columns = np.flatnonzero(chosen.any(axis=1)), np.flatnonzero(chosen.any(axis=0))
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)


def find_figure(text: str, walls: str) -> Figure:
    """The one paragraph that is a drawing, without the words above and below it."""
    limits.TEXT_MAZE_CHARACTERS.check(len(text))
    text = re.sub(r"\x1b\[[0-9;]*m|[\u200b\ufeff\ufe0f\x1a]", "", text)
    text = re.sub(r"[\xa0\u2000-\u200a\u202f\u3000]", " ", text)
    lines = [(at, line.expandtabs().rstrip()) for at, line in enumerate(text.splitlines(), 1)]
    groups = groupby(
        lines, lambda it: bool(it[1]) and not it[1].lstrip().startswith(("```", "~~~"))
    )
    paragraphs = [_trimmed(list(group), walls) for filled, group in groups if filled]
    paragraphs = [paragraph for paragraph in paragraphs if paragraph]
    if len(paragraphs) > 2 and all(len(paragraph) == 1 for paragraph in paragraphs):
        paragraphs = [[line for (line,) in paragraphs]]  # The text is double-spaced.
    if len(paragraphs) > 1:
        first, second = (paragraph[0][0] for paragraph in paragraphs[:2])
        raise FileError(
            f"one drawing begins at line {first} and another at line {second}; keep one"
        )
    if not paragraphs or len(paragraphs[0]) < 2:
        raise FileError("there is no maze in it: no lines that draw walls")

    numbers, rows = [at for at, _ in paragraphs[0]], _tidied([row for _, row in paragraphs[0]])
    lengths = [len(row) for row in rows]
    limits.TEXT_MAZE_CHARACTERS.check(len(rows) * max(lengths))
    padded = np.array([row.ljust(max(lengths)) for row in rows])
    return Figure(padded.view("U1").reshape(len(rows), -1), numbers, lengths)


def _tidied(rows: list[str]) -> list[str]:
    """The rows as they were meant, whatever pasting or a spreadsheet did to them."""
    if all(row.startswith(">") for row in rows):  # Quoted, in an e-mail or in Markdown.
        rows = [" " + row[1:] for row in rows]
    indent = min(len(row) - len(row.lstrip()) for row in rows[1:])
    if rows[0][0] != " " and len(rows[0]) + indent == max(map(len, rows[1:])):
        rows = [" " * indent + rows[0], *rows[1:]]  # A selection begins at the first mark.
    if all(re.fullmatch(r" *\S(, ?\S)+", row) for row in rows):
        rows = [re.sub(", ?", "", row) for row in rows]
    if re.fullmatch("s[efg]|[efg]s", re.sub("[^a-np-uwyzA-WYZ]", "", "".join(rows))):
        rows = [row.translate(str.maketrans("sefg", "SEFG")) for row in rows]
    return rows


def _trimmed(lines: list[tuple[int, str]], walls: str) -> list[tuple[int, str]]:
    drawn = [index for index, (_, line) in enumerate(lines) if not _is_prose(line, walls)]
    underlined = len(drawn) == 1 < len(lines)
    return lines[drawn[0] : drawn[-1] + 1] if drawn and not underlined else []


def _is_prose(line: str, walls: str) -> bool:
    """Whether a line has a word or a number in it, or only underlines one."""
    if re.fullmatch(r"\s*(=+|-+|\d{1,4}( +\d{1,4}){1,2}|\d+ ?[x\u00d7] ?\d+)", line):
        return not re.fullmatch(r"\s*[01] [01] [01]", line) and not set(line.strip()) <= set(walls)
    words = re.findall(r"[^\W_]{2,}|\d:", re.sub(f"[Xx{re.escape(walls)}]", " ", line))
    letters = [set(word) - set(SIGNS) for word in words]
    return any(len(used) > 1 and used - set("oO01") for used in letters)
