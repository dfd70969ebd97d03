"""What can speak against a reading of thin walls. Each check raises `DoubtError` or passes."""

import numpy as np

from mazeframe.kit import Bools
from mazeframe_plugins.readers.picture.inks import Ink
from mazeframe_plugins.readers.picture.lattice import (
    Axis,
)
from mazeframe_plugins.readers.picture.sides import (
    FAINT,
    INKED,
    SHADE,
    Sides,
    border_of,
    first_place,
)
from mazeframe_plugins.readers.picture.verdicts import (
    DoubtError,
    faint_doubt,
)


def check_rooms(ink: Ink, down: Axis, across: Axis, horizontal: Sides, vertical: Sides) -> None:
    """Ink in a room must keep clear of its corners, and be a route or one of two marks."""
    strength = ink.strength[ink.at(down.spans, across.spans)]
    floor = strength.min(axis=(1, 3), keepdims=True)
    inked = strength > np.clip(floor + 0.2, INKED, SHADE)
    in_corners = inked[:, _near_lines(down)][..., _near_lines(across)].any(axis=(1, 3))
    is_on_route = horizontal.is_crossed[:-1] | horizontal.is_crossed[1:]
    is_on_route |= vertical.is_crossed[:, :-1] | vertical.is_crossed[:, 1:]
    is_marked = (inked.mean(axis=(1, 3)) > 0.04) & ~is_on_route
    unexplained = in_corners | (is_marked & (is_marked.sum() > 2))
    if unexplained.any():
        place = first_place(unexplained, ink, down, across)
        raise DoubtError(
            f"the room at {place} holds something in the walls' colour, such as a bridge, rock, "
            "a label or a wide route, which cannot be read"
        )


def _near_lines(axis: Axis) -> list[int]:
    """Which of the pixels in a span are near its two ends."""
    count = max(1, round(0.22 * axis.pitch - axis.reach))
    return list(range(-count, count))


def check_doorways(ink: Ink, down: Axis, across: Axis, horizontal: Sides, vertical: Sides) -> None:
    """No doorway may have a faint wall. If nearly all have a line, that is squared paper."""
    doorways = np.concatenate([sides.faint[~sides.walls] for sides in (horizontal, vertical)])
    least = FAINT + (max(np.quantile(doorways, 0.1), 0) if len(doorways) else 0)
    for sides in (horizontal, vertical):
        if (sides.faint > least).any():
            place = first_place(sides.faint > least, ink, down, across)
            raise faint_doubt(place, doorways[doorways > least])


def check_size(ink: Ink, down: Axis, across: Axis, horizontal: Bools, vertical: Bools) -> None:
    """The walls must show how many rooms there are."""
    rows, columns = down.rooms, across.rooms
    has_wall = np.concatenate([horizontal[1:-1].any(axis=1), vertical[:, 1:-1].any(axis=0)])
    inner_walls = horizontal[1:-1].sum() + vertical[:, 1:-1].sum()
    has_loops = inner_walls < (rows - 1) * (columns - 1)
    is_oblong = abs(np.log(down.pitch / across.pitch)) > 0.05
    is_shrunk = any(axis.stroke == 1 and axis.pitch % 1 for axis in (down, across))
    is_sparse = has_wall.sum() < 0.6 * len(has_wall)
    is_small = min(rows, columns) <= 3
    skips_lines = has_loops and (_skips_lines(horizontal) or _skips_lines(vertical.T))
    is_shown_by_doors = not is_oblong and (is_small or not has_loops)
    crests = ink.tone[ink.at(down.lines, across.centers)].max(axis=1)[horizontal]
    is_uneven = down.pitch % 1 and len(crests) and crests.min() < 0.6 * np.median(crests)
    if has_loops and (is_uneven or (is_shrunk and not has_wall.all())):
        cause = "some of its thinnest walls may have been lost when it was shrunk"
    elif (is_sparse or skips_lines) and not is_shown_by_doors:
        cause = "it has too few walls to show how large a room is"
    elif _comes_in_pairs(horizontal) and _comes_in_pairs(vertical.T) and has_loops and not is_small:
        cause = "something in the walls' colour, such as a route, may be drawn between its walls"
    else:
        return
    raise DoubtError(cause, advice=["if it is whole, give `grid_size` as ROWSxCOLS"])


def _skips_lines(walls: Bools) -> bool:
    """Whether walls stand only on every second line, or every third, and so on."""
    return bool(np.gcd.reduce(np.flatnonzero(walls.any(axis=1))) > 1)


def _comes_in_pairs(walls: Bools) -> bool:
    """Whether every second line also fits a lattice of rooms twice the size."""
    return len(walls) % 2 == 1 and np.array_equal(walls[::2, ::2], walls[::2, 1::2])


def check_outside(ink: Ink, down: Axis, across: Axis, horizontal: Bools, vertical: Bools) -> None:
    """Signs outside the gaps in the outer wall may show the two ends, but nothing more."""
    signs = 0
    for view, out, along, walls in (
        (ink, down, across, horizontal),
        (ink.transposed, across, down, vertical.T),
    ):
        steps = np.arange(out.reach + 1, out.pitch)
        for rows, border in ((out.first - steps, walls[0]), (out.last + steps, walls[-1])):
            outside = view.strength[view.at(rows.astype(int), along.spans[~border])]
            # Walls that go on outside show that this is only a part of the maze.
            beyond = rows[: len(rows) * 2 // 3].astype(int)
            on_lines = view.tone[view.at(beyond, along.lines)].max(axis=2)
            between = view.tone[view.at(beyond, along.centers)].mean(axis=1, keepdims=True)
            is_in_picture = len(beyond) > 1 and 0 <= beyond[-1] < len(view.colors)
            if is_in_picture and (on_lines - between > INKED).all(axis=0).sum() >= 2:
                raise DoubtError("its walls go on beyond what seems to be its outer wall")
            signs += int((outside > INKED).any(axis=(0, 2)).sum())
    gaps = np.count_nonzero(~border_of(horizontal, vertical))
    if signs >= 2 and gaps > 2:
        raise DoubtError("its passages seem to leave by one edge and return by another")
