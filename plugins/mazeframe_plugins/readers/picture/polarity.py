"""Telling wall from floor where both are equally wide.

A maze has a wall round it, and its floor is in one piece. With the two swapped, a maze that has
no outer wall seems to have one, but its floor falls apart.
"""

import numpy as np

from mazeframe import Grid
from mazeframe.graphs import components
from mazeframe.kit import Bools
from mazeframe_plugins.readers._assembly import tile_gaps
from mazeframe_plugins.readers.picture.verdicts import SHADE_ADVICE, DoubtError, Shade, edges_of


def check_polarity(walls: Bools, colored: Bools, shade: Shade) -> None:
    """Raise `DoubtError` unless these tiles make better walls than the others do.

    A `colored` tile, such as one on a route, is floor either way.
    """
    floor, rival_floor = ~walls, walls | colored
    edges = edges_of(walls)
    openings = sorted(int((~edge).sum()) for edge in edges)
    has_three_sides = sum(openings[:3]) <= 2
    if not has_three_sides and np.concatenate(edges).mean() <= 0.75:
        is_clear = False
    elif _colored_squares(floor, colored) > 2 * _colored_squares(rival_floor, colored) + 2:
        is_clear = False  # A route lies in the corridors, and does not widen them.
    elif is_in_one_piece(floor):
        # With one gap the walls are in one piece too, so we can only go by custom.
        is_clear = shade == "dark" or len(tile_gaps(floor)) != 1 or bool(colored.any())
    else:  # A cropped edge cuts the floor into pieces, but then it cuts the walls too.
        is_clear = has_three_sides and shade == "dark" and not is_in_one_piece(rival_floor, 0.99)
    if not is_clear:
        raise DoubtError(
            "no whole outer wall runs round one floor, so either colour could be the walls",
            advice=SHADE_ADVICE,
        )


def is_in_one_piece(floor: Bools, share: float = 0.9) -> bool:
    """Whether one piece holds this share of the floor, and every gap in the border."""
    rows, columns = floor.shape
    grid = Grid(rows, columns, floor)
    pieces = components(grid.room_count, grid.wall_rooms)
    largest = np.bincount(pieces).argmax()
    at_gaps = pieces[[grid.room_ids[gap.cell] for gap in tile_gaps(floor)]]
    return bool((pieces == largest).mean() >= share and (at_gaps == largest).all())


def open_squares(floor: Bools) -> Bools:
    """Where four floor tiles make a square."""
    return floor[1:, 1:] & floor[1:, :-1] & floor[:-1, 1:] & floor[:-1, :-1]


def _colored_squares(floor: Bools, colored: Bools) -> int:
    return int(np.count_nonzero(open_squares(floor) & ~open_squares(~colored)))
