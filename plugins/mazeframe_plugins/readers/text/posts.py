"""Mazes drawn as posts on a lattice, with thin walls between them.

+--+--+    o---o---o    ┌───────┐    #####
|     |    |       |    │       │    #S  #
+--+  +    o---o   o    ├───╴   │    #-+ #
"""

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Reading
from mazeframe_plugins.readers._assembly import Cell, Marks, from_walls
from mazeframe_plugins.readers.text import box_drawing
from mazeframe_plugins.readers.text.border import check_thin_border
from mazeframe_plugins.readers.text.figure import MARKS, ROUTE, Figure
from mazeframe_plugins.readers.text.lattice import (
    HORIZONTAL,
    POSTS,
    VERTICAL,
    Lattice,
    find_lattice,
)

SOLID = "#█"
"""These fill a cell that is not a room. In our own ASCII they also draw the border."""

SLANTED_WALLS = "/\\╱╲╳"

IN_DOORWAYS = " .·:0123456789" + ROUTE + MARKS
"""These may stand where a wall could, and leave the way open."""

DISTANCE_LETTERS = "CDHIJKLMNPQRTUWYZ"
"""If rooms hold letters such as these, they are distances in base 36, and no letter is an end."""


def has_posts(figure: Figure) -> bool:
    """Whether the walls are thin lines. If not, they are blocks."""
    if figure.where(VERTICAL + box_drawing.CHARACTERS).any():
        return True
    # Dashes that lie one above another are floor or blocks. Walls have a room between them.
    is_dash = figure.where(HORIZONTAL)
    are_stacked = (is_dash[1:] & is_dash[:-1]).any()
    return bool(is_dash[0].any() and figure.where(POSTS)[0].any() and not are_stacked)


def read_posts(figure: Figure, is_ours: bool) -> Reading:
    """Read thin walls. A stroke is a character of a wall, and each must lie on the lattice."""
    figure.refuse_any(
        figure.where(SLANTED_WALLS),
        "is a slanted wall, and only a square grid is read from text",
        ["give the maze as JSON"],
    )
    figure.refuse_any(figure.where("_"), "is a wall that does not fit a grid of posts")
    border = SOLID if is_ours else ""
    horizontal_strokes = figure.where(HORIZONTAL + border)
    vertical_strokes = figure.where(VERTICAL + border)
    lattice = find_lattice(figure, horizontal_strokes | vertical_strokes, is_ours)
    _check_strokes_line_up(figure, lattice, is_ours)

    horizontal = _horizontal_walls(figure, lattice, horizontal_strokes)
    vertical = _vertical_walls(figure, lattice, vertical_strokes)
    is_sealed = horizontal[:-1] & horizontal[1:] & vertical[:, :-1] & vertical[:, 1:]
    is_room = _rooms(figure, lattice, is_sealed, is_ours)
    marks = _marked_rooms(figure, lattice, *is_room.shape)
    _check_doorways(figure, lattice, horizontal_strokes | vertical_strokes)
    check_thin_border(horizontal, vertical, marks, figure.line_numbers[lattice.frame.rows])
    return from_walls(horizontal, vertical, marks, is_room)


def _check_strokes_line_up(figure: Figure, lattice: Lattice, is_ours: bool) -> None:
    on_post_row, on_post_column = lattice.post_lines(figure)
    strays = figure.where(HORIZONTAL) & ~on_post_row
    strays |= figure.where(VERTICAL) & ~on_post_column
    if is_ours:
        strays |= figure.where("+") & ~(on_post_row & on_post_column)
    figure.refuse_any(strays, "is out of line with the other walls")


def _horizontal_walls(figure: Figure, lattice: Lattice, strokes: Bools) -> Bools:
    """For each row of posts, whether a wall joins each post to the next."""
    frame, down, across = lattice
    height, width = strokes[frame].shape
    if (height - 1) % down or (width - 1) % across:
        line = figure.line_numbers[frame.rows.stop - 1]
        raise FileError(
            f"the maze does not end on posts; is line {line} its last, and is it whole?"
        )
    if across == 1:  # The posts touch, so only their own arms can join them.
        return box_drawing.joined_across(figure, frame)[::down]
    is_whole, is_partial = _between_posts(strokes[frame][::down], across)
    faults = np.zeros_like(strokes)
    faults[frame][::down, 1::across] = is_partial
    figure.refuse_any(faults, "begins a wall that is only partly drawn")
    return is_whole


def _vertical_walls(figure: Figure, lattice: Lattice, strokes: Bools) -> Bools:
    """For each column of posts, whether a wall joins each post to the next."""
    frame, down, across = lattice
    if down == 1:
        return box_drawing.joined_down(figure, frame)[:, ::across]
    is_whole, is_partial = _between_posts(strokes[frame][:, ::across].T, down)
    faults = np.zeros_like(strokes)
    faults[frame][1::down, ::across] = is_partial.T
    figure.refuse_any(faults, "begins a wall that is only partly drawn")
    return is_whole.T


def _between_posts(lines: Bools, step: int) -> tuple[Bools, Bools]:
    """Along each line, which spaces between posts are full of strokes, and which only partly."""
    # Each span is a post and the characters after it. The last post begins no span.
    spans = lines[:, :-1].reshape(len(lines), -1, step)
    after_post = spans[:, :, 1:]
    is_whole = np.asarray(after_post.all(axis=2))
    return is_whole, after_post.any(axis=2) & ~is_whole


def _rooms(figure: Figure, lattice: Lattice, is_sealed: Bools, is_ours: bool) -> Bools:
    """Which cells are rooms. A cell that is filled in and walled in lies outside a shaped maze."""
    frame, down, across = lattice
    is_solid = figure.where(SOLID)
    is_filled = is_solid[frame][down // 2 : -1 : down, across // 2 : -1 : across]
    is_room = ~(is_filled & is_sealed)
    has_filled_room = (is_filled & is_room).any()
    if not is_room.any() or (is_ours and has_filled_room):
        on_post_row, on_post_column = lattice.post_lines(figure)
        inside_cells = ~on_post_row & ~on_post_column
        figure.refuse_any(is_solid & inside_cells, "fills a room that is not walled in")
    return is_room


def _marked_rooms(figure: Figure, lattice: Lattice, rows: int, columns: int) -> Marks:
    def room_at(character: Cell) -> Cell:
        y, x = character  # A mark on the bottom or right border belongs to the last room.
        return min(y // lattice.down, rows - 1), min(x // lattice.across, columns - 1)

    shows_distances = figure.where(DISTANCE_LETTERS).sum() >= 2
    starts, finishes = figure.marks(lattice.frame, use_letters=not shows_distances)
    marks = Marks([room_at(mark) for mark in starts], [room_at(mark) for mark in finishes])
    if starts != finishes and marks.starts == marks.finishes and lattice.down > 2:
        complaint = "is in one room with the other end; is a line missing or repeated?"
        figure.refuse_any(figure.where(MARKS), complaint)
    return marks


def _check_doorways(figure: Figure, lattice: Lattice, strokes: Bools) -> None:
    """A route's character is in the rooms too. One that is only between them may be a wall."""
    on_post_row, on_post_column = lattice.post_lines(figure)
    if min(lattice.down, lattice.across) == 1:
        return
    is_unknown = np.zeros_like(strokes)
    is_unknown[lattice.frame] = ~(strokes | figure.where(IN_DOORWAYS + "█"))[lattice.frame]
    in_rooms = np.unique(figure.characters[is_unknown & ~on_post_row & ~on_post_column])
    is_between_posts = on_post_row ^ on_post_column
    figure.refuse_any(
        is_unknown & is_between_posts & ~figure.where("".join(in_rooms.tolist()) + " "),
        "could be a wall or a doorway",
        ["put a wall or a space there"],
    )
