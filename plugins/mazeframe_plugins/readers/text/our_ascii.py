"""What our own `ascii` exporter writes: a border of #, and + or # at each post.

It is easy to confuse with a maze of blocks, in which + marks the route and - is floor. The tests
here hold for a part of our text too, so that a damaged copy is refused and not read as blocks.
"""

import numpy as np

from mazeframe.kit import Bools
from mazeframe_plugins.readers.text.figure import MARKS, Figure, Frame, bounding_frame


def is_our_ascii(figure: Figure) -> bool:
    """Whether this is our ASCII, whole or not."""
    if not figure.where("#").any():
        return False
    frame = bounding_frame(figure.where("#+-|"))
    is_solid = figure.where("#")[frame]
    if min(is_solid[0].mean(), is_solid[:, 0].mean()) <= 0.5:
        return False
    if figure.where("|").any():
        return True
    if figure.where("+-").any():
        return _lines_are_walls(figure, frame)
    return _is_corridors_in_rock(figure, frame, is_solid)


def check_closed(figure: Figure, frame: Frame) -> None:
    """We draw no doors. If the top and the left have none, a gap elsewhere is damage."""
    is_gap = np.zeros(figure.characters.shape, np.bool_)
    is_gap[frame] = ~figure.where("#")[frame]
    if is_gap[frame][0].any() or is_gap[frame][:, 0].any():
        return
    is_gap[frame][:-1, :-1] = False
    figure.refuse_any(is_gap, "breaks the border of #, so the maze seems to be cut short")


def _lines_are_walls(figure: Figure, frame: Frame) -> bool:
    """Whether each + is in a column of posts and each - between two. No route touches a post."""
    is_plus, is_dash, is_mark = (figure.where(each)[frame] for each in ("+", "-", MARKS))
    beside_mark = (is_plus[:, 1:] & is_mark[:, :-1]) | (is_plus[:, :-1] & is_mark[:, 1:])
    return not (is_plus[:, 1::2].any() or is_dash[:, ::2].any() or beside_mark.any())


def _is_corridors_in_rock(figure: Figure, frame: Frame, is_solid: Bools) -> bool:
    """With no thin walls, ours differs from blocks in that a # never parts two rooms."""
    has_our_border = is_solid[0].all() and is_solid[:, 0].all() and is_solid[:-1, -1].all()
    if not has_our_border or is_solid.shape[1] % 2 == 0 or not figure.where("# *SF&").all():
        return False
    is_written = np.arange(frame.columns.start, frame.columns.stop) < np.c_[figure.line_lengths]
    is_floor = ~is_solid & is_written[frame.rows]
    is_room, is_mark = is_floor[1::2, 1::2], figure.where(MARKS)
    wall_across = is_room[:, :-1] & is_room[:, 1:] & is_solid[1::2, 2:-1:2]
    wall_down = is_room[:-1] & is_room[1:] & is_solid[2:-1:2, 1::2]
    marks_are_in_rooms = is_mark[frame][1::2, 1::2].sum() == is_mark.sum()
    if wall_across.any() or wall_down.any() or is_floor[::2, ::2].any() or not marks_are_in_rooms:
        return False
    return bool(figure.where("F&").any() or not is_solid[-1].all())
