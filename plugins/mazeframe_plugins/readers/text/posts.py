"""Posts on a lattice with walls between them: `+--+`, `o---o`, box drawing, and our own ASCII."""

import math
import re
import unicodedata

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Reading
from mazeframe_plugins.readers.assembly import Marks, from_walls
from mazeframe_plugins.readers.text.figure import FINISHES, STARTS, Figure, box_round

BOX = [chr(code) for code in range(0x2500, 0x2580)]
SOLID = "#█"
POSTS = "+o*O.·•"


def _with_arm(*words: str) -> str:
    """The box-drawing characters whose Unicode names hold one of these words."""
    pattern = re.compile(rf"^(?!.*DIAGONAL).*\b({'|'.join(words)})\b")
    return "".join(character for character in BOX if pattern.match(unicodedata.name(character)))


UP, DOWN = _with_arm("UP", "VERTICAL"), _with_arm("DOWN", "VERTICAL")
LEFT, RIGHT = _with_arm("LEFT", "HORIZONTAL"), _with_arm("RIGHT", "HORIZONTAL")
LEVEL, UPRIGHT = "-=\u2013\u2014" + LEFT + RIGHT, "|" + UP + DOWN


def has_posts(figure: Figure) -> bool:
    """Whether walls are thin lines. If not, they are blocks."""
    return _is_ours(figure) or bool(figure.among(LEVEL + UPRIGHT).any())


def read_posts(figure: Figure) -> Reading:
    """Every character must be where the lattice has a place for it."""
    figure.refuse(figure.among("/\\╱╲╳_"), "is a wall that does not fit a square grid of posts")
    ours = _is_ours(figure)
    solid = figure.among(SOLID)
    level, upright = figure.among(LEVEL) | (solid & ours), figure.among(UPRIGHT) | (solid & ours)
    frame = _frame(figure, level | upright)
    down, across = (2, 2) if ours else _pitch(figure, frame, level, upright)
    rows, columns = (
        np.arange(size) - side.start for size, side in zip(level.shape, frame, strict=True)
    )
    on_row, on_column = (rows % down == 0)[:, None], columns % across == 0
    figure.refuse(
        (level & ~on_row | upright & ~on_column) & ~solid, "is out of line with the other walls"
    )

    # With no line to spare between two posts, their own arms say whether a wall joins them.
    if across == 1:
        level_walls = (figure.among(RIGHT)[frame][:, :-1] & figure.among(LEFT)[frame][:, 1:])[
            ::down
        ]
    else:
        level_walls = _walls(figure, frame, level, (down, across), flip=False)
    if down == 1:
        upright_walls = (figure.among(DOWN)[frame][:-1] & figure.among(UP)[frame][1:])[:, ::across]
    else:
        upright_walls = _walls(figure, frame, upright, (down, across), flip=True)

    mask = ~solid[frame][down // 2 :: down, across // 2 :: across][
        : len(upright_walls), : level_walls.shape[1]
    ]
    sealed = level_walls[:-1] & level_walls[1:] & upright_walls[:, :-1] & upright_walls[:, 1:]
    if not mask.any() or (ours and (~mask & ~sealed).any()):
        figure.refuse(solid & ~on_row & ~on_column, "fills a room that is not walled in")
    # Where rooms are lettered with their distances, no letter is an end.
    lettered = figure.among("".join(set("CDHIJKLMNPQRTUWYZ") - set(STARTS + FINISHES))).sum() > 1
    last = np.array(mask.shape) - 1
    starts, finishes = (
        [(min(row // down, last[0]), min(column // across, last[1])) for row, column in end]
        for end in figure.marks(frame, letters=not lettered)
    )
    return from_walls(level_walls, upright_walls, Marks(starts, finishes), mask)


def _is_ours(figure: Figure) -> bool:
    """A border of #, and a + or # at each post. In a maze of blocks, a + would mark the route."""
    if not figure.among("#").any():
        return False
    frame = box_round(figure.among("#"))
    drawn = figure.characters[frame]
    if min(drawn.shape) < 3 or not ((drawn[0] == "#").mean() > 0.5 < (drawn[:, 0] == "#").mean()):
        return False
    if figure.among("|-").any():
        return True
    posts, rooms = drawn[::2, ::2], drawn[1::2, 1::2]
    if not np.isin(posts, ["+", "#"]).all() or not len(drawn) % 2 == drawn.shape[1] % 2 == 1:
        return False
    if (drawn == "+").any():
        return bool((drawn == "+").sum() == (posts == "+").sum())
    # A single corridor has no inner post to go by.
    return (
        min(drawn.shape) == 3
        and "#" not in drawn[1:-1, 1:-1]
        and bool({"F", "&"} & set(rooms.flat))
    )


def _frame(figure: Figure, walls: Bools) -> tuple[slice, slice]:
    """From the first post to the last, even where a corner has no wall."""
    rows, _ = box_round(walls)
    drawn = walls.copy()
    drawn[rows.start] |= figure.among(POSTS)[rows.start]
    frame = box_round(drawn)
    if min(side.stop - side.start for side in frame) < 2:
        raise FileError(f"line {figure.numbers[rows.start]} has a wall, but no room lies beside it")
    return frame


def _pitch(
    figure: Figure, frame: tuple[slice, slice], level: Bools, upright: Bools
) -> tuple[int, int]:
    """How many lines, and how many columns, lie from one post to the next."""
    top, left = frame[0].start, frame[1].start
    post = str(figure.characters[top, left])
    if post in POSTS:
        posts = figure.among(post + "+")[frame]
        down, across = (
            int(np.append(edge[1:], True).argmax()) + 1 for edge in (posts[:, 0], posts[0])
        )
        missing = np.zeros_like(level)
        missing[frame][::down, ::across] = ~(posts | (level | upright)[frame])[::down, ::across]
        missing[frame][1:-1, 1:-1] &= ~figure.among(" " + POSTS)[frame][1:-1, 1:-1]
        figure.refuse(missing, "stands where a post should be; is the line shifted or cut short?")
        if min(down, across) < 2:
            figure.refuse(
                level | upright, "is a thin wall among blocks; name the blocks with --walls"
            )
        return down, across
    figure.refuse(
        (level | upright) & ~figure.among("".join(BOX)),
        "is a wall, but the top left corner has no post",
    )
    height, width = level[frame].shape
    down = math.gcd(height - 1, *np.flatnonzero(level[frame].any(axis=1)).tolist())
    across = math.gcd(width - 1, *np.flatnonzero(upright[frame].any(axis=0)).tolist())
    # A wall may also end in the open, on a post that no other wall's line shows.
    across = math.gcd(across, *np.flatnonzero(figure.among("╴╶")[frame].any(axis=0)).tolist())
    down = math.gcd(down, *np.flatnonzero(figure.among("╵╷")[frame].any(axis=1)).tolist())
    ends = np.zeros_like(level)
    ends[frame][:, -1] = across == 1
    figure.refuse(
        ends & ~figure.among(UP + DOWN + " ╴"), "runs into the border; is the line shifted?"
    )
    # Long corridors show no posts, so go by the rooms being about square.
    if across > 3 * down and across % (2 * down) == 0:
        across = 2 * down
    elif down >= across > 3 and down % (across // 2) == 0:
        down = across // 2
    return down, across


def _walls(
    figure: Figure, frame: tuple[slice, slice], drawn: Bools, pitch: tuple[int, int], flip: bool
) -> Bools:
    """For each place between two posts, whether a wall fills it. Half a wall is refused."""
    broken = np.zeros_like(drawn)
    strokes, faults = (drawn[frame].T, broken[frame].T) if flip else (drawn[frame], broken[frame])
    apart, along = pitch[::-1] if flip else pitch
    if (len(strokes) - 1) % apart or (strokes.shape[1] - 1) % along:
        line = figure.numbers[frame[0].stop - 1]
        raise FileError(
            f"the maze does not end on a row and a column of posts; is line {line} its last?"
        )
    spans = strokes[::apart, :-1].reshape(len(strokes[::apart]), -1, along)[..., 1:]
    standing = np.asarray(spans.all(axis=2))
    faults[::apart, 1::along] = spans.any(axis=2) & ~standing
    figure.refuse(broken, "begins a wall that is only partly drawn")
    return standing.T if flip else standing
