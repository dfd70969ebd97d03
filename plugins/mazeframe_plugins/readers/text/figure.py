"""A text maze as a rectangle of characters, and the marks for its start and finish."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeframe import FileError
from mazeframe.kit import Bools
from mazeframe_plugins.readers._assembly import Cell, Marks, cells_where

START_LETTERS, FINISH_LETTERS, START_AND_FINISH = "SA", "FGEB", "&"
RIGHT_ARROWS, LEFT_ARROWS = ">→⇨⇒➡▶►", "<←⇦⇐⬅◀◄"
DOWN_ARROWS, UP_ARROWS = "vV↓⇩⇓⬇▼", "^↑⇧⇑⬆▲"
ARROWS = RIGHT_ARROWS + LEFT_ARROWS + DOWN_ARROWS + UP_ARROWS
MARKS = START_LETTERS + FINISH_LETTERS + START_AND_FINISH + ARROWS
ROUTE = "*+o•"

NO_MAZE = "there is no maze in it: no lines that draw walls"


class Frame(NamedTuple):
    """A rectangular part of a figure. `array[frame]` cuts that part out of an array."""

    rows: slice
    columns: slice

    def nearest_cell(self, row: int, column: int) -> Cell:
        """The frame's cell that is nearest to one of the figure's, counted from its own corner."""
        row = min(max(row, self.rows.start), self.rows.stop - 1)
        column = min(max(column, self.columns.start), self.columns.stop - 1)
        return row - self.rows.start, column - self.columns.start


def bounding_frame(chosen: Bools) -> Frame:
    """The smallest frame that holds all the true cells. There must be at least one."""
    rows = np.flatnonzero(chosen.any(axis=1)).tolist()
    columns = np.flatnonzero(chosen.any(axis=0)).tolist()
    return Frame(slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1))


@dataclass(frozen=True)
class Figure:
    """Rows of characters, padded with spaces, and each row's line in the file and true length."""

    characters: NDArray[np.str_]
    line_numbers: list[int]
    line_lengths: list[int]
    header: Sequence[int] = ()
    """The numbers that stand alone above the drawing. They often give its size."""

    def where(self, characters: str) -> Bools:
        """An array that is true wherever one of these characters stands."""
        code_points = self.characters.view(np.uint32)  # Numbers compare much faster than strings.
        return np.isin(code_points, [ord(character) for character in characters], kind="table")

    def refuse_any(self, faults: Bools, complaint: str, advice: Sequence[str] = ()) -> None:
        """If there is a fault, raise an error that names the first one's place and character."""
        if faults.any():
            row, column = np.unravel_index(faults.argmax(), faults.shape)
            place = f"line {self.line_numbers[row]}, column {column + 1}"
            character = str(self.characters[row, column])
            raise FileError(f"{place}: {character!r} {complaint}", advice=advice)

    def refuse_line_lengths(self, faults: Bools, usual_length: int) -> None:
        """If any row is at fault, raise an error that says where the first one ends."""
        if faults.any():
            line, length = self.line_numbers[faults.argmax()], self.line_lengths[faults.argmax()]
            raise FileError(
                f"line {line} has {length} tiles, but most have {usual_length}; is it damaged?"
            )

    def marks(self, frame: Frame, use_letters: bool = True) -> Marks:
        """The start and the finish, as cells of the frame. Letters count before arrows."""
        starts = self._lettered(START_LETTERS) if use_letters else []
        finishes = self._lettered(FINISH_LETTERS) if use_letters else []
        if not starts and not finishes:
            starts = finishes = cells_where(self.where(START_AND_FINISH))
        entrances, exits = self._arrows(frame)
        return Marks(
            [frame.nearest_cell(*cell) for cell in starts or entrances],
            [frame.nearest_cell(*cell) for cell in finishes or exits],
        )

    def _lettered(self, letters: str) -> list[Cell]:
        """The cells that hold one of these letters. If two different ones appear, none counts."""
        used = [letter for letter in letters if self.where(letter).any()]
        return cells_where(self.where(used[0])) if len(used) == 1 else []

    def _arrows(self, frame: Frame) -> tuple[list[Cell], list[Cell]]:
        """Of the arrows on or outside the frame's border, those that point in and those out."""
        height, width = self.characters.shape
        row, column = np.ogrid[:height, :width]
        at_top, at_bottom = row <= frame.rows.start, row >= frame.rows.stop - 1
        at_left, at_right = column <= frame.columns.start, column >= frame.columns.stop - 1
        entrances: list[Cell] = []
        exits: list[Cell] = []
        for arrows, side_behind, side_ahead in [
            (RIGHT_ARROWS, at_left, at_right),
            (LEFT_ARROWS, at_right, at_left),
            (DOWN_ARROWS, at_top, at_bottom),
            (UP_ARROWS, at_bottom, at_top),
        ]:
            is_arrow = self.where(arrows)
            entrances += cells_where(is_arrow & side_behind)
            exits += cells_where(is_arrow & side_ahead)
        return entrances, exits
