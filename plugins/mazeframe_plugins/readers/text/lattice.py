"""Reading thin walls off a lattice of posts.

The first character of each post, wall and room gives one tile, as in `Maze.to_array`. The tiles are
then drawn back at the figure's size, and the figure is refused wherever it differs.
"""

from typing import NamedTuple

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Ints, Reading
from mazeframe_plugins.readers._assembly import ROOMS, Cell, Marks, from_walls
from mazeframe_plugins.readers._tiles import parts, rim
from mazeframe_plugins.readers.text.border import border_damage
from mazeframe_plugins.readers.text.figure import Figure

SOLID = "#█"
"""These fill a cell that is not a room. In our own ASCII they also draw the border."""


class Lattice(NamedTuple):
    """A figure that begins with a post, and the lines and columns from one post to the next."""

    figure: Figure
    down: int
    across: int

    @property
    def on_post_row(self) -> Bools:
        return np.equal(np.arange(len(self.figure.lines))[:, None] % self.down, 0)

    @property
    def on_post_column(self) -> Bools:
        return np.equal(np.arange(len(self.figure.columns)) % self.across, 0)

    def tiles(self, is_dash: Bools, is_bar: Bools) -> Bools:
        """True for each post, and for each wall that these horizontal and vertical strokes draw."""
        figure = self.figure
        strays = (is_dash & ~self.on_post_row) | (is_bar & ~self.on_post_column)
        figure.refuse_any(strays & ~figure.where(SOLID), "is out of line with the other walls")
        if not self.on_post_row[-1] or not self.on_post_column[-1]:
            raise FileError(f"the maze does not end on posts; is line {figure.lines[-1]} whole?")

        tile_row = _tile_numbers(len(figure.lines), self.down)
        tile_column = _tile_numbers(len(figure.columns), self.across)
        tiles = np.zeros((tile_row[-1] + 1, tile_column[-1] + 1), np.bool_)
        tiles[::2, ::2] = True
        tiles[::2, 1::2] = is_dash[:: self.down, 1 :: self.across]
        tiles[1::2, ::2] = is_bar[1 :: self.down, :: self.across]
        differs = tiles[np.ix_(tile_row, tile_column)] != (is_dash | is_bar)
        between_posts = self.on_post_row ^ self.on_post_column
        figure.refuse_any(differs & between_posts, "leaves a wall only partly drawn")
        return tiles

    def reading(self, tiles: Bools, marks: Marks, may_be_shaped: bool = False) -> Reading:
        """The maze that has these tiles. The marks are places in the figure."""
        rows, columns = tiles[ROOMS].shape

        def room_at(place: Cell) -> Cell:
            """A mark on the bottom or right border belongs to the last room."""
            return min(place[0] // self.down, rows - 1), min(place[1] // self.across, columns - 1)

        marked_rooms = Marks(*(list(map(room_at, end)) for end in marks))
        marked_tiles = Marks(*([(2 * y + 1, 2 * x + 1) for y, x in end] for end in marked_rooms))
        tiles = tiles | self._rock(tiles)
        if may_be_shaped and marks.starts and marks.finishes:
            tiles |= self._outside_the_shape(tiles, marked_tiles)
        if damage := border_damage(self.figure, ~tiles, marked_tiles):
            raise FileError(damage)
        return from_walls(tiles, marked_rooms)

    def _rock(self, tiles: Bools) -> Bools:
        """The sealed parts that are filled in throughout. A route of # fills only some rooms."""
        figure, down, across = self
        is_filled = figure.where(SOLID)[down // 2 : -1 : down, across // 2 : -1 : across]
        part = parts(~tiles)
        return ~np.isin(part, part[ROOMS][~is_filled]) & ~np.isin(part, rim(part))

    def _outside_the_shape(self, tiles: Bools, marks: Marks) -> Bools:
        """The parts with no mark that are open at the border, or that lack their posts."""
        figure, down, across = self
        lacks_post = figure.where(" ")[:-1:down, :-1:across]
        part = parts(~tiles)
        is_blank = np.isin(part, rim(part)) | np.isin(part, part[ROOMS][lacks_post])
        return is_blank & ~np.isin(part, [part[tile] for tile in [*marks.starts, *marks.finishes]])


def _tile_numbers(length: int, step: int) -> Ints:
    """For each character along a line, the number of its tile. Posts have the even numbers."""
    post, offset = np.divmod(np.arange(length), step)
    return np.where(offset == 0, 2 * post, 2 * post + 1)
