"""The `reveal` option: what it can be combined with, its size, and its picture as rooms."""

from dataclasses import fields, replace

import numpy as np
import shapely

from mazeframe import limits
from mazeframe.arrays import Bools
from mazeframe.errors import OptionError
from mazeframe.graphs import breadth_first
from mazeframe.model.extent import Extent
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze
from mazeframe.pipeline.request import Request
from mazeframe.pipeline.reveal.disguise import disguise
from mazeframe.pipeline.reveal.tours import tour_maze
from mazeframe.registry.plugin import Plugin
from mazeframe.remarks import remark
from mazeframe.shapes.shape import Shape, load_shape

DEFAULT_ROOMS = 3600
"""On an A4 page these are 3 mm wide, which still takes a pencil."""

WIDEST_FRAME = 3
"""By default the maze has its picture's proportions, up to this ratio either way."""

GOOD_OVERLAP = 0.85

COMPATIBLE_OPTIONS = {"reveal", "invert", "size", "rooms", "aspect", "font", "seed", "moved_ends"}
"""Any other would change the rooms or the route. `moved_ends` repeats a later edit of the maze."""


def load_picture(request: Request, topology: Plugin, generator: Plugin) -> Shape:
    """The picture that a request asks to hide. An option that would spoil it is refused."""
    for plugin, default in ((topology, Request.topology), (generator, Request.generator)):
        if plugin.name != default:
            raise OptionError(
                f"`reveal` carves a grid in its own way, so it cannot use the {plugin.name} "
                f"{plugin.kind}",
                advice=[f"leave out `{plugin.kind}`"],
            )
    for option in fields(request):
        is_checked = option.name not in {*COMPATIBLE_OPTIONS, "topology", "generator"}
        if is_checked and getattr(request, option.name) not in (option.default, (), []):
            raise OptionError(
                f"`{option.name}` would spoil the picture that `reveal` hides",
                advice=[f"leave out `{option.name}`"],
            )
    if request.size and any(side % 2 for side in request.size):
        rows, columns = (side + side % 2 for side in request.size)
        raise OptionError(
            "`reveal` needs even numbers of rows and columns",
            advice=[f"use `size='{rows}x{columns}'`"],
        )
    return load_shape(request.reveal, None, None, request.invert)


def extent_for(picture: Shape, request: Request) -> Extent:
    """The size that was asked for, with even sides. What was left open suits the picture."""
    if request.size:
        return Extent.of_size(*request.size)
    aspect = request.aspect or min(max(picture.aspect, 1 / WIDEST_FRAME), WIDEST_FRAME)
    rooms = request.rooms or DEFAULT_ROOMS
    block_rows, block_columns = Extent(max(rooms // 4, 1), aspect).lattice()
    return Extent.of_size(2 * block_rows, 2 * block_columns)


def hide(picture: Shape, extent: Extent, rng: np.random.Generator) -> Maze:
    """A perfect maze whose solution is the picture."""
    limits.SHAPED_ROOMS.check(extent.rooms)
    grid = Grid(*extent.lattice())
    is_inside = _rooms_inside(picture, grid)
    maze = disguise(tour_maze(grid, is_inside, rng), grid, is_inside, rng)
    if _overlap(maze, is_inside.ravel()) < GOOD_OVERLAP:
        remark(
            f"the picture is too fine for {grid.room_count:,} rooms, so it will look rough",
            advice=["raise `rooms`", "choose a bolder picture"],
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
