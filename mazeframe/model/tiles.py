"""A grid maze as an array of tiles, in which 1 is wall and 0 is floor.

A tile map has one tile for each cell. Any other grid has thin walls, which need tiles of their own:
its rooms are at the odd rows and odd columns, with walls between them and posts at their corners.
"""

from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeframe.arrays import Bools, Ints, as_mask
from mazeframe.model.grid import Grid
from mazeframe.model.route import Route

Tiles: TypeAlias = NDArray[np.uint8]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def tile_map(tiles: ArrayLike) -> Grid:
    """The grid in which each floor tile is a room."""
    is_wall = as_mask(tiles, "the tiles")
    rows, columns = is_wall.shape
    return Grid(rows, columns, ~is_wall, solid=True)


def with_thin_walls(grid: Grid, is_open: Bools) -> Tiles:
    """The (2 * rows + 1) by (2 * columns + 1) tiles of a grid with these walls open."""
    tiles = grid.closed_tiles.copy()
    tiles.ravel()[grid.wall_tiles] = ~is_open
    return tiles


class GridMaze(Protocol):
    """The parts of a maze that decide its tiles."""

    @property
    def grid(self) -> Grid: ...

    @property
    def is_open(self) -> Bools: ...


class Tiling:
    """Where a grid maze's rooms lie among the tiles of `Maze.to_tiles`.

    With `thin_walls` they are the tiles of `Maze.to_array`, even if the maze is a tile map.
    """

    def __init__(self, maze: GridMaze, *, thin_walls: bool = False) -> None:
        self._grid, self._is_open = maze.grid, maze.is_open
        # A tile for each cell is enough only if no wall stands between two rooms.
        self.is_tile_map = not thin_walls and maze.grid.solid and bool(maze.is_open.all())

    def tiles(self, is_rock: Bools, pillars: bool = True) -> Tiles:
        """The tiles, with these rooms filled in. A pillar is a post that no wall touches."""
        if self.is_tile_map:
            tiles = (~self._grid.mask).astype(np.uint8)
        else:
            tiles = with_thin_walls(self._grid, self._is_open)
        tiles[self.of_rooms(np.flatnonzero(is_rock))] = 1
        if not pillars and not self.is_tile_map:
            above, below = tiles[1:-2:2, 2:-1:2], tiles[3::2, 2:-1:2]
            left, right = tiles[2:-1:2, 1:-2:2], tiles[2:-1:2, 3::2]
            tiles[2:-1:2, 2:-1:2] = above | below | left | right
        return tiles

    def of_rooms(self, rooms: ArrayLike) -> tuple[Ints, Ints]:
        """The rows and the columns of these rooms' tiles."""
        cells = self._grid.cells[np.asarray(rooms, np.intp)]
        rows, columns = (cells if self.is_tile_map else 2 * cells + 1).T
        return rows, columns

    def of_room(self, room: int) -> tuple[int, int]:
        """The row and the column of one room's tile."""
        [row], [column] = self.of_rooms([room])
        return int(row), int(column)

    def of_route(self, route: Route | None) -> tuple[Ints, Ints]:
        """The rows and the columns of a route's tiles. Both are empty if there is no route."""
        rooms = np.array(self.of_rooms(route.rooms if route else []))
        doors = (rooms[:, :-1] + rooms[:, 1:]) // 2  # In a tile map, this is one of the two rooms.
        rows, columns = np.hstack([rooms, doors])
        return rows, columns

    def rgb(self, tiles: Tiles, ends: tuple[int, int], route: Route | None) -> NDArray[np.uint8]:
        """A pixel for each tile."""
        pixels: NDArray[np.uint8] = np.array([WHITE, BLACK], np.uint8)[tiles]
        pixels[self.of_route(route)] = BLUE
        pixels[self.of_rooms(ends)] = GREEN, RED
        return pixels
