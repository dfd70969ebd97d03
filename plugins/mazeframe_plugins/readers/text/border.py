"""Whether a drawing is whole, as far as its outer wall shows.

Text that is cut short ends on an inner line of the maze, whose passages look like doors. So gaps
other than an entrance and an exit are a sign of damage.
"""

from typing import NamedTuple

import numpy as np

from mazeframe.kit import Bools
from mazeframe_plugins.readers._assembly import Marks
from mazeframe_plugins.readers._tiles import part_sizes, rim, sides
from mazeframe_plugins.readers.text.figure import Figure


class Side(NamedTuple):
    """Whether a side is too open to be an outer wall, and how many of its gaps have no mark."""

    is_open: bool
    gaps: int


def has_outer_wall(floor: Bools) -> bool:
    """Whether three sides are walls. The fourth may have been cut off."""
    all_sides = [_side(side, np.zeros_like(side)) for side in sides(floor)]
    return floor.shape[1] > 2 and _are_walls(all_sides)


def border_damage(figure: Figure, floor: Bools, marks: Marks) -> str | None:
    """What shows that these tiles are not a whole maze. None if they may be one."""
    is_marked = np.zeros_like(floor)
    for row, column in [*marks.starts, *marks.finishes]:  # A mark may stand just inside its door.
        is_marked[max(row - 1, 0) : row + 2, column] = True
        is_marked[row, max(column - 1, 0) : column + 2] = True
    _, bottom, _, right = all_sides = list(map(_side, sides(floor), sides(is_marked)))
    if not _are_walls(all_sides):
        return None

    gaps = sum(side.gaps for side in all_sides)
    is_short = figure.where(" ")[:, -1]
    has_spare_gaps = gaps > (not marks.starts) + (not marks.finishes)
    if has_spare_gaps and rim(floor).sum() == right.gaps == 1 and is_short.any():
        return f"line {figure.lines[is_short.argmax()]} stops short of the right wall"
    # A program that draws on a lattice of posts gives its maze four walls, and joins all its rooms.
    first, last = figure.lines[[0, -1]]
    has_posts = not floor[::2, ::2].any()
    if has_posts and bottom.is_open:
        return f"line {last} is no bottom wall, so the maze seems to be cut short"
    if has_posts and has_spare_gaps and gaps > 1 and len(part_sizes(floor)) > 1:
        return f"lines {first} to {last} are pieces of a maze, so it seems to be cut short"
    return None


def _are_walls(all_sides: list[Side]) -> bool:
    *best_three, _ = sorted(all_sides)
    has_few_gaps = sum(side.gaps for side in best_three) <= 2
    return has_few_gaps and not any(side.is_open for side in best_three)


def _side(is_floor: Bools, is_marked: Bools) -> Side:
    runs = np.flatnonzero(np.diff(is_floor, prepend=False, append=False)).reshape(-1, 2)
    gaps = sum(not is_marked[begin:stop].any() for begin, stop in runs)
    # A long wall may have a few spare doors. An inner line is open for much of its length.
    most_open = 1 / 6 if gaps > 2 else 1 / 2
    return Side(bool(is_floor.mean() > most_open), gaps)
