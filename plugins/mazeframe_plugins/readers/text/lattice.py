"""Finding the lattice of posts in a text maze of thin walls."""

from typing import NamedTuple

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools
from mazeframe_plugins.readers.text import box_drawing
from mazeframe_plugins.readers.text.figure import Figure, Frame, bounding_frame
from mazeframe_plugins.readers.text.our_ascii import check_closed

POSTS = "+o*O.·•"
HORIZONTAL = "-=\u2013\u2014" + box_drawing.LEFT + box_drawing.RIGHT
VERTICAL = "|" + box_drawing.UP + box_drawing.DOWN


class Lattice(NamedTuple):
    """The frame from the first post to the last, and the steps from one post to the next."""

    frame: Frame
    down: int
    across: int

    def post_lines(self, figure: Figure) -> tuple[Bools, Bools]:
        """Whether each character is on a row of posts, and whether it is on a column of posts."""
        height, width = figure.characters.shape
        row, column = np.ogrid[:height, :width]
        on_post_row = (row - self.frame.rows.start) % self.down == 0
        on_post_column = (column - self.frame.columns.start) % self.across == 0
        return on_post_row, on_post_column


def find_lattice(figure: Figure, is_wall: Bools, is_ours: bool) -> Lattice:
    """The lattice that these walls lie on. `is_ours` says that it is mazeframe's own ASCII."""
    frame = _frame(figure, is_wall)
    if is_ours:
        check_closed(figure, frame)
        return Lattice(frame, down=2, across=2)
    top_left = str(figure.characters[frame][0, 0])
    is_box_drawing = figure.where(box_drawing.CHARACTERS)
    if top_left in POSTS and not is_box_drawing.any():
        return _from_posts(figure, frame, is_wall, figure.where(top_left + "+"))
    figure.refuse_any(
        is_wall & ~is_box_drawing, "is a wall, but the top left has no post; is the top cut off?"
    )
    return Lattice(frame, *box_drawing.post_spacing(figure, frame))


def _frame(figure: Figure, is_wall: Bools) -> Frame:
    """The frame round the walls, and round any posts that end the left and the top border."""
    drawn, is_post = is_wall.copy(), figure.where(POSTS)
    left = bounding_frame(is_wall).columns.start
    if not figure.where(HORIZONTAL)[:, left].any():
        drawn[:, left] |= is_post[:, left]
    top = bounding_frame(drawn).rows.start
    drawn[top] |= is_post[top]
    frame = bounding_frame(drawn)

    top_line = figure.line_numbers[top]
    if min(drawn[frame].shape) < 2:
        raise FileError(f"line {top_line} has a wall, but no room lies beside it; is it cut short?")
    if is_post[top].any():
        end_of_top = np.flatnonzero(drawn[top])[-1]
        is_beyond = np.arange(is_wall.shape[1]) > end_of_top
        figure.refuse_any(is_wall & is_beyond, f"lies beyond the end of line {top_line}")
    return frame


def _from_posts(figure: Figure, frame: Frame, is_wall: Bools, is_post: Bools) -> Lattice:
    """Measure the first room, and check that all the other posts agree with it."""
    down = _distance_to_second_post(is_post[frame][:, 0])
    across = _distance_to_second_post(is_post[frame][0])
    if down == across == 1:
        advice = ["name the blocks with `walls`"]
        figure.refuse_any(is_wall, "is a thin wall among blocks", advice)
    if min(down, across) == 1:
        line = figure.line_numbers[frame.rows.start]
        raise FileError(f"the first two posts at line {line} touch; is a line missing or repeated?")

    needs_post = np.zeros_like(is_wall)
    needs_post[frame][::down, ::across] = True
    is_inner = np.zeros_like(is_wall)
    is_inner[frame][1:-1, 1:-1] = True
    # A wall may run through a post. An inner post may also be blank, or of another style.
    will_do = is_post | is_wall | (is_inner & figure.where(" " + POSTS))
    figure.refuse_any(
        needs_post & ~will_do, "stands where a post should be; is the line shifted or cut short?"
    )
    return Lattice(frame, down, across)


def _distance_to_second_post(is_post: Bools) -> int:
    """Along a border that begins with a post. With no second post, it is the border's length."""
    posts = np.flatnonzero(is_post)
    return int(posts[1]) if len(posts) > 1 else len(is_post)
