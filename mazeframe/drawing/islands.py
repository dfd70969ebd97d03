"""Lettering, drawn as hollow letters that a child can colour in."""

from typing import TYPE_CHECKING

import numpy as np
import shapely

from mazeframe.drawing.glyphs import moved
from mazeframe.drawing.layers import TINT, WALL, Layer
from mazeframe.drawing.style import TRANSPARENT, pale_tint
from mazeframe.model.islands import islands_of, lettering_area, to_lettering
from mazeframe.model.polylines import Polylines

if TYPE_CHECKING:
    from mazeframe.drawing.drawing import Drawing

# These are shares of the width of a letter's stroke.
OUTLINE_WIDTH = 0.13
SHADOW_LENGTH = 0.2

SHADOW_STEPS = 3


def lettering_layers(drawing: "Drawing", lettering: Polylines) -> list[Layer]:
    """The letters' outlines, with a shadow that tells them from walls, on tinted islands.

    Another look may tint its paths, so there the islands are left blank.
    """
    letters, style = lettering_area(lettering), drawing.style
    if letters.is_empty:
        return []
    stroke = 2 * letters.area / letters.length
    outlined = letters.buffer(OUTLINE_WIDTH * stroke, quad_segs=4)
    shifts = np.linspace((0, 0), (0.7, 1), SHADOW_STEPS + 1) * SHADOW_LENGTH * stroke
    shadowed = shapely.union_all([moved(outlined, 1, shift) for shift in shifts])
    layers = [Layer("letters", to_lettering(shadowed - letters), style.wall_color, role=WALL)]

    tint = pale_tint(style)
    if drawing.look.is_default and tint != TRANSPARENT:
        islands = islands_of(drawing.maze.topology.mesh, lettering)
        ground = islands.buffer(-drawing.wall_width / 2) - outlined
        layers.insert(0, Layer("islands", to_lettering(ground), tint, role=TINT))
    return [layer for layer in layers if len(layer.lines)]
