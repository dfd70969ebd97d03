"""For plugins that draw covers. Lengths are in points, with y upwards.

Importing this loads shapely and the PDF library, so do it inside the function that needs it.
"""

from mazeframe.drawing.style import mixed
from mazeframe.printing.artwork import (
    Block,
    draw_maze,
    draw_picture,
    fill,
    outline,
    rounded,
    star,
    write_in_middle,
)
from mazeframe.printing.book.design import Design
from mazeframe.printing.cover.wrap import faint_maze
from mazeframe.printing.layout.pages import PAPER, Pages
from mazeframe.printing.layout.papers import INCH, Box
from mazeframe.printing.layout.text import Text

__all__ = [
    "INCH",
    "PAPER",
    "Block",
    "Box",
    "Design",
    "Pages",
    "Text",
    "draw_maze",
    "draw_picture",
    "faint_maze",
    "fill",
    "mixed",
    "outline",
    "rounded",
    "star",
    "write_in_middle",
]
