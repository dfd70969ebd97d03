"""Posts on a lattice with walls between them: `+--+`, `o---o`, box drawing, and our own ASCII."""

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Reading
from mazeframe_plugins.readers._assembly import Marks, from_walls
from mazeframe_plugins.readers.text import box_drawing as box
from mazeframe_plugins.readers.text.figure import Figure, Frame, box_round

SOLID = "#█"
POSTS = "+o*O.·•"
LEVEL, UPRIGHT = "-=\u2013\u2014" + box.LEFT + box.RIGHT, "|" + box.UP + box.DOWN
DISTANCES = "CDHIJKLMNPQRTUWYZ"
"""Where rooms hold letters such as these, they are distances, and no letter is an end."""


def has_posts(figure: Figure) -> bool:
    """Whether walls are thin lines. If not, they are blocks."""
    return _is_ours(figure) or bool(figure.among(LEVEL + UPRIGHT).any())


def read_posts(figure: Figure) -> Reading:
    """Every stroke must be where the lattice has a place for it."""
    figure.refuse(figure.among("/\\╱╲╳_"), "is a wall that does not fit a square grid of posts")
    ours, solid = _is_ours(figure), figure.among(SOLID)
    level, upright = (figure.among(strokes) | (solid & ours) for strokes in (LEVEL, UPRIGHT))
    frame = _frame(figure, level | upright)
    down, across = pitch = (2, 2) if ours else _pitch(figure, frame, level | upright)
    on_row = (np.arange(len(level))[:, None] - frame[0].start) % down == 0
    on_column = (np.arange(level.shape[1]) - frame[1].start) % across == 0
    astray = (level & ~on_row | upright & ~on_column) & ~solid
    astray |= ours & figure.among("+") & ~(on_row & on_column)
    figure.refuse(astray, "is out of line with the other walls")

    floors = _walls(figure, frame, level, pitch, upright=False)
    sides = _walls(figure, frame, upright, pitch, upright=True)
    sealed = floors[:-1] & floors[1:] & sides[:, :-1] & sides[:, 1:]
    filled = solid[frame][down // 2 : -1 : down, across // 2 : -1 : across]
    if (filled & sealed).all() or (ours and (filled & ~sealed).any()):
        figure.refuse(solid & ~on_row & ~on_column, "fills a room that is not walled in")

    rows, columns = sealed.shape
    starts, finishes = (
        [(min(y // down, rows - 1), min(x // across, columns - 1)) for y, x in end]
        for end in figure.marks(frame, letters=figure.among(DISTANCES).sum() < 2)
    )
    gaps = np.count_nonzero(~floors[[0, -1]]) + np.count_nonzero(~sides[:, [0, -1]])
    leak = int(sides[:, -1].argmin()), columns - 1
    if (
        starts
        and finishes
        and gaps == 1
        and not sides[leak[0], -1]
        and leak not in starts + finishes
    ):
        line = figure.numbers[frame[0].start + leak[0] * down + down // 2]
        raise FileError(f"line {line} stops short of the border, which has no other gap")
    return from_walls(floors, sides, Marks(starts, finishes), ~(filled & sealed))


def _is_ours(figure: Figure) -> bool:
    """A border of #, and a + or # at each post. In a maze of blocks, a + would mark the route."""
    if not figure.among("#").any():
        return False
    frame = box_round(figure.among("#" + LEVEL + UPRIGHT))
    drawn = figure.characters[frame]
    if min(drawn.shape) < 3 or min((drawn[0] == "#").mean(), (drawn[:, 0] == "#").mean()) <= 0.5:
        return False
    if figure.among("|-").any():
        return True
    posts, rooms = drawn[::2, ::2], drawn[1::2, 1::2]
    if not np.isin(posts, ["+", "#"]).all() or not len(drawn) % 2 == drawn.shape[1] % 2 == 1:
        return False
    if (drawn == "+").any():
        return bool((drawn == "+").sum() == (posts == "+").sum())
    # A single corridor has no inner post to go by.
    is_corridor = min(drawn.shape) == 3 and "#" not in drawn[1:-1, 1:-1]
    return is_corridor and bool({"F", "&"} & set(rooms.flat))


def _frame(figure: Figure, walls: Bools) -> Frame:
    """From the first post to the last, even where a corner has no wall."""
    drawn, posts = walls.copy(), figure.among(POSTS)
    left = box_round(walls)[1].start
    if walls[:, left].any() and not figure.among(LEVEL)[:, left].any():
        drawn[:, left] |= posts[:, left]
    top = box_round(drawn)[0].start
    drawn[top] |= posts[top]
    rows, columns = box_round(drawn)
    if min(rows.stop - rows.start, columns.stop - columns.start) < 2:
        raise FileError(f"line {figure.numbers[top]} has a wall, but no room lies beside it")
    if posts[top].any():
        beyond = np.arange(walls.shape[1]) > np.flatnonzero(drawn[top])[-1]
        figure.refuse(walls & beyond, f"lies beyond the end of line {figure.numbers[top]}")
    return rows, columns


def _pitch(figure: Figure, frame: Frame, walls: Bools) -> tuple[int, int]:
    """How many lines, and how many columns, lie from one post to the next."""
    corner = str(figure.characters[frame][0, 0])
    if corner not in POSTS or figure.among(box.BOX).any():
        figure.refuse(walls & ~figure.among(box.BOX), "is a wall, but the top left has no post")
        return box.box_pitch(figure, frame)
    posts = figure.among(corner + "+")
    down, across = (
        int(np.append(edge[1:], True).argmax()) + 1
        for edge in (posts[frame][:, 0], posts[frame][0])
    )
    if min(down, across) < 2:
        figure.refuse(walls, "is a thin wall among blocks; name the blocks with --walls")
    missing = np.zeros_like(walls)
    missing[frame][::down, ::across] = ~(posts | walls)[frame][::down, ::across]
    missing[frame][1:-1, 1:-1] &= ~figure.among(" " + POSTS)[frame][1:-1, 1:-1]
    figure.refuse(missing, "stands where a post should be; is the line shifted or cut short?")
    return down, across


def _walls(
    figure: Figure, frame: Frame, drawn: Bools, pitch: tuple[int, int], *, upright: bool
) -> Bools:
    """For each place between two posts, whether a wall fills it. Half a wall is refused."""

    def lengthwise(cells: Bools) -> Bools:
        return cells.T if upright else cells

    strokes, (apart, along) = lengthwise(drawn[frame]), pitch[::-1] if upright else pitch
    if (len(strokes) - 1) % apart or (strokes.shape[1] - 1) % along:
        line = figure.numbers[frame[0].stop - 1]
        raise FileError(
            f"the maze does not end on posts; is line {line} its last, and is it whole?"
        )
    if along == 1:
        return lengthwise(lengthwise(box.joined(figure, frame, upright=upright))[::apart])
    spans = strokes[::apart, :-1].reshape(len(strokes[::apart]), -1, along)[..., 1:]
    standing, broken = np.asarray(spans.all(axis=2)), np.zeros_like(drawn)
    lengthwise(broken[frame])[::apart, 1::along] = spans.any(axis=2) & ~standing
    figure.refuse(broken, "begins a wall that is only partly drawn")
    return lengthwise(standing)
