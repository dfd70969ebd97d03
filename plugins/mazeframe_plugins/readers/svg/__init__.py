"""SVG drawings whose walls are straight lines on a square grid.

`shapes` lists what the drawing paints, and `lattice` finds the grid under the lines of the walls.
Then everything else in the drawing must leave those walls as they are, or it is refused.
"""

import re

from mazeframe import hookimpl
from mazeframe.kit import Reading, Register

SVG_ROOT = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<\?[^>]*>\s*|<!--(?>.*?-->)\s*|<!DOCTYPE[^>\[]*(\[[^\]]*\])?\s*>\s*)*+"
    rb"<(\w+:)?svg[\s/>]",
    re.DOTALL,
)
"""How an SVG file begins: any declarations and comments, and then its root element."""


def svg(data: bytes) -> Reading | None:
    """SVG drawings of straight walls on a square grid."""
    if not SVG_ROOT.match(data):
        return None
    from mazeframe_plugins.readers.svg.shapes import painted_shapes
    from mazeframe_plugins.readers.svg.walls import read_walls

    return read_walls(painted_shapes(data))


@hookimpl
def register_readers(register: Register) -> None:
    # As a fallback, it leaves other people's SVG readers the files that they know.
    register(svg, fallback=True)
