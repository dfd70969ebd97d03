"""What our own `ascii` exporter writes: a border of #, and + or # at each post.

It is easy to confuse with a maze of blocks, in which + marks the route and - is floor. The tests
here hold for a part of our text too, so that a damaged copy is refused and not read as blocks.
"""

from mazeframe_plugins.readers._assembly import ROOMS
from mazeframe_plugins.readers.text.figure import MARKS, Figure, bounding_frame
from mazeframe_plugins.readers.text.lattice import Lattice


def is_our_ascii(whole: Figure) -> bool:
    """Whether this is our ASCII, or a part of it."""
    if not whole.where("#").any():
        return False
    figure = whole.part(*bounding_frame(whole.where("#+-|")))
    is_solid, is_plus = figure.where("#"), figure.where("+")
    if min(is_solid[0].mean(), is_solid[:, 0].mean()) <= 0.5:
        return False
    if figure.where("|").any():
        return True
    if is_plus.any():
        # A + stands among other posts, at the even columns. A route's would have floor beside it.
        is_post = (is_plus | is_solid | ~figure.written())[is_plus.any(axis=1)]
        return bool(is_post[:, ::2].all() and not is_plus[:, 1::2].any())
    return bool(whole.where("#- *SF&").all()) and _is_corridors_in_rock(figure)


def find_lattice(figure: Figure) -> Lattice:
    """A room takes two lines and two columns, and the border and the posts must fit that."""
    is_stray = figure.where("+")
    is_stray[::2, ::2] = False
    figure.refuse_any(is_stray, "is out of line with the other posts")
    # We draw no doors. If the top and the left have none, a gap elsewhere is damage.
    is_gap = ~figure.where("#")
    if not is_gap[0].any() and not is_gap[:, 0].any():
        is_gap[:-1, :-1] = False
        figure.refuse_any(is_gap, "breaks the border of #, so the maze seems to be cut short")
    return Lattice(figure, down=2, across=2)


def _is_corridors_in_rock(figure: Figure) -> bool:
    """With no inner posts, ours differs from blocks in that a # never parts two rooms."""
    is_solid, is_mark, is_dash = map(figure.where, ("#", MARKS, "-"))
    is_floor = ~is_solid & figure.written()
    has_our_border = is_solid[0].all() and is_solid[:, 0].all()
    is_out_of_place = is_mark.sum() > is_mark[ROOMS].sum() or is_dash[1::2].any()
    if not has_our_border or is_out_of_place or is_floor[::2, ::2].any():
        return False
    is_room = is_floor[ROOMS]
    wall_across = is_room[:, :-1] & is_room[:, 1:] & is_solid[1::2, 2:-1:2]
    wall_down = is_room[:-1] & is_room[1:] & is_solid[2:-1:2, 1::2]
    has_finish_or_is_cut = figure.where("F&").any() or not is_solid[-1].all()
    return bool(has_finish_or_is_cut and not wall_across.any() and not wall_down.any())
