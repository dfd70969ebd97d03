"""A picture as rooms, and the maze whose route covers them."""

from dataclasses import replace

import numpy as np
import shapely

from mazeframe import Grid, Maze
from mazeframe.graphs import breadth_first
from mazeframe.kit import Bools, remark
from mazeframe.kit.areas import Shape
from mazeframe_plugins.generators.reveal.disguise import disguise
from mazeframe_plugins.generators.reveal.tours import tour_maze

GOOD_OVERLAP = 0.85


def hide(picture: Shape, grid: Grid, rng: np.random.Generator) -> Maze:
    """A perfect maze whose solution is the picture."""
    picture.give_remarks()
    is_inside = _rooms_inside(picture, grid)
    maze = disguise(tour_maze(grid, is_inside, rng), grid, is_inside, rng)
    if _overlap(maze, is_inside.ravel()) < GOOD_OVERLAP:
        remark(
            f"the picture is too fine for {grid.room_count:,} rooms, so it will look rough",
            advice=["choose a bolder picture"],
        )
    return replace(maze, shaded=True)


def _rooms_inside(picture: Shape, grid: Grid) -> Bools:
    """By [row, column], the rooms under the picture when it is centred and as large as fits."""
    low, high = np.reshape(picture.area.bounds, (2, 2))
    frame = np.array([grid.columns, grid.rows])
    room_width = ((high - low) / frame).max()
    points = (grid.centers - frame / 2) * room_width + (low + high) / 2
    is_inside: Bools = shapely.intersects_xy(picture.area, *points.T)
    return is_inside.reshape(grid.rows, grid.columns)


def _overlap(maze: Maze, is_inside: Bools) -> float:
    """The intersection over the union of the route and the picture."""
    path = np.asarray(breadth_first(maze.passages, maze.start, maze.finish).path)
    shared = int(np.count_nonzero(is_inside[path]))
    return shared / (len(path) + int(np.count_nonzero(is_inside)) - shared)
