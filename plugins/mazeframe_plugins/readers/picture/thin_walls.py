"""Pictures in which thin walls lie on the lines of a lattice.

We guess the lattice from where the ink lies. Then we measure how much of each side and each room
is inked. If the guess is right, a side is all ink or all paper, and a room is all paper.
"""

import numpy as np

from mazeframe.kit import Bools, Floats, Reading, limits
from mazeframe_plugins.readers._assembly import from_walls
from mazeframe_plugins.readers.picture.inks import Ink
from mazeframe_plugins.readers.picture.lattice import Bands, likely_sizes, stroke_width

ROOM_TOLERANCE = 0.04
"""The share of a room that may be inked, since JPEG leaves specks."""

SIDE_TOLERANCE = 0.12
"""The share of a wall that may be missing, or of a doorway that may be inked."""

MOST_BORDER_GAPS = 4


class MismatchError(Exception):
    """Why some ink is not a maze of thin walls.

    `progress` is higher the further the reading got. The user is told of the highest.
    """

    def __init__(self, reason: str, progress: float = 0) -> None:
        super().__init__(reason)
        self.progress = progress


def read_thin_walls(ink: Ink) -> Reading:
    """The maze that this ink draws. Raises `MismatchError` if it draws none."""
    stroke = stroke_width(ink.pixels)
    if not _has_outer_wall(ink.pixels, stroke):
        raise MismatchError("no straight outer wall runs round it, as in a round or shaped maze")
    mismatches = []
    for rows, columns in likely_sizes(ink.pixels, stroke):
        try:
            return _read(ink, stroke, rows, columns)
        except MismatchError as mismatch:
            mismatches.append(mismatch)
    raise mismatches[0]


def _read(ink: Ink, stroke: int, rows: int, columns: int) -> Reading:
    """The maze that this ink draws, if it has this many rows and columns."""
    limits.ROOMS.check(rows * columns)
    height, width = ink.pixels.shape
    corridor = min((height - stroke) / rows, (width - stroke) / columns) - stroke
    if corridor < 2 or _looks_like_tiles(ink.pixels, stroke, corridor):
        raise MismatchError("its lines are too close together, or too uneven, to tell rooms apart")
    slack = int(min(1 + stroke // 6, (corridor - 1) // 3))
    down = Bands.evenly_spaced(height, rows, stroke, slack)
    across = Bands.evenly_spaced(width, columns, stroke, slack)

    horizontal, vertical = _walls(ink, down, across)
    border = np.concatenate([horizontal[0], horizontal[-1], vertical[:, 0], vertical[:, -1]])
    if np.count_nonzero(~border) > MOST_BORDER_GAPS:
        raise MismatchError("its outer wall has many gaps, as in a shaped maze", progress=2)
    if _is_lattice_too_fine(horizontal, vertical):
        raise MismatchError(
            "something in the walls' colour, such as a route, is drawn on it", progress=3
        )
    return from_walls(horizontal, vertical, ink.marks(down.room_middles, across.room_middles))


def _walls(ink: Ink, down: Bands, across: Bands) -> tuple[Bools, Bools]:
    """Which horizontal sides of the lattice have a wall, and which vertical sides."""
    # The share of each that is inked. `Bands` works along rows, so we transpose for columns.
    pixels = ink.pixels
    horizontal = across.mean_in_rooms(down.any_on_lines(pixels.T).T)
    vertical = down.mean_in_rooms(across.any_on_lines(pixels).T).T
    rooms = down.mean_in_rooms(across.mean_in_rooms(pixels).T).T

    checks = [  # What is wrong, and at which y and x each row and column of that array begins.
        (_is_partly_inked(horizontal), down.line_starts, across.room_starts),
        (_is_partly_inked(vertical), down.room_starts, across.line_starts),
        (rooms > ROOM_TOLERANCE, down.room_starts, across.room_starts),
    ]
    share_that_fits = 1 - max(is_wrong.mean() for is_wrong, _, _ in checks)
    for is_wrong, ys, xs in checks:
        if is_wrong.any():
            row, column = np.argwhere(is_wrong)[0]
            x, y = ink.left + xs[column], ink.top + ys[row]
            raise MismatchError(
                f"near pixel {x},{y} its lines leave the grid", progress=0.01 + share_that_fits
            )
    return horizontal > 0.5, vertical > 0.5


def _is_partly_inked(shares: Floats) -> Bools:
    return abs(shares - shares.round()) > SIDE_TOLERANCE


def _has_outer_wall(pixels: Bools, stroke: int) -> bool:
    """Whether ink runs along much of the border, with space for a room inside."""
    top, bottom = pixels[:stroke].any(axis=0), pixels[-stroke:].any(axis=0)
    left, right = pixels[:, :stroke].any(axis=1), pixels[:, -stroke:].any(axis=1)
    inked_share = np.concatenate([top, bottom, left, right]).mean()
    return bool(inked_share >= 0.45 and min(pixels.shape) >= 2 * stroke + 2)


def _looks_like_tiles(pixels: Bools, stroke: int, corridor: float) -> bool:
    """Walls as thick as the corridors are tiles, unless a pen with a round tip drew them."""
    is_equally_wide = abs(corridor - stroke) < 0.5 + stroke / 7
    has_round_corners = stroke >= 4 and not pixels[0, 0] and not pixels[-1, -1]
    return is_equally_wide and not has_round_corners


def _is_lattice_too_fine(horizontal: Bools, vertical: Bools) -> bool:
    """Whether the lattice has extra lines, because it was fitted to a route as well as the walls.

    Then some inner posts have no wall, and most of the others are in the middle of a straight one.
    """
    west, east = horizontal[1:-1, :-1], horizontal[1:-1, 1:]
    north, south = vertical[:-1, 1:-1], vertical[1:, 1:-1]
    has_wall = west | east | north | south
    is_straight = (west & east & ~north & ~south) | (north & south & ~west & ~east)
    if has_wall.sum() < 12:  # Too few posts to judge by.
        return False
    return bool(has_wall.mean() < 0.92 and is_straight.sum() >= has_wall.sum() / 2)
