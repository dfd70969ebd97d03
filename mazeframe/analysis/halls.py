"""The open halls of a grid maze, such as a dungeon's."""

from typing import NamedTuple

import numpy as np

from mazeframe.graphs import components
from mazeframe.model.maze import Maze, require_maze


class Hall(NamedTuple):
    """A rectangle of rooms, from its top left one."""

    row: int
    column: int
    rows: int
    columns: int


def halls(maze: Maze) -> list[Hall]:
    """Each open space of two rooms by two or more, in reading order.

    Spaces that overlap are given as the one rectangle that holds them.
    """
    require_maze(maze)
    grid, is_open = maze.grid, np.append(maze.is_open, False)  # The id -1 stands for no wall.
    east, south = is_open[grid.east_walls], is_open[grid.south_walls]
    is_square = east[:-1, :-1] & east[1:, :-1] & south[:-1, :-1] & south[:-1, 1:]
    ids = np.arange(is_square.size, dtype=np.int32).reshape(is_square.shape)
    across = np.dstack([ids[:, :-1], ids[:, 1:]])[is_square[:, :-1] & is_square[:, 1:]]
    down = np.dstack([ids[:-1], ids[1:]])[is_square[:-1] & is_square[1:]]
    if not is_square.any():
        return []
    labels = components(is_square.size, np.vstack([across, down]))[is_square.ravel()]
    order = np.argsort(labels, kind="stable")
    cells, firsts = np.argwhere(is_square)[order], np.unique(labels[order], return_index=True)[1]
    corners = np.minimum.reduceat(cells, firsts)
    sizes = np.maximum.reduceat(cells, firsts) - corners + 2
    return sorted(Hall(*hall) for hall in np.hstack([corners, sizes]).tolist())
