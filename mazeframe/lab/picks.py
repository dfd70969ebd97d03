"""The order in which the lab picks walls. It must match the lab's C++ program draw for draw."""

from collections.abc import Iterator

import numpy as np

from mazeframe.model.grid import Grid


def random_walls(grid: Grid, seed: int) -> Iterator[int]:
    """An endless stream of inner walls. The same wall can come up again."""
    words = _mersenne_twister(seed)

    def draw(count: int) -> int:
        """A number from 0 to `count - 1`."""
        return next(words) * count // 2**32

    # The last row has no inner wall to its south, and the last column has none to its east.
    south_walls, east_walls = grid.south_walls[:-1], grid.east_walls[:, :-1]
    while True:
        if grid.columns == 1:
            walls = south_walls
        elif grid.rows == 1:
            walls = east_walls
        else:
            walls = south_walls if draw(2) == 1 else east_walls
        row = draw(walls.shape[0])
        column = draw(walls.shape[1])
        yield int(walls[row, column])


def _mersenne_twister(seed: int) -> Iterator[int]:
    """The 32-bit words of C++'s `std::mt19937`. NumPy's legacy generator makes the same ones."""
    twister = np.random.RandomState(seed)
    while True:
        yield from np.frombuffer(twister.bytes(4096), "<u4").tolist()
