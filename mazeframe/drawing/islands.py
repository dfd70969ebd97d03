"""Lettering, drawn as hollow letters that a child can colour in."""

import numpy as np
import shapely

from mazeframe.drawing.glyphs import moved
from mazeframe.drawing.layers import TINT, WALL, Layer
from mazeframe.drawing.style import TRANSPARENT, Style, pale_tint
from mazeframe.model.islands import islands_of, lettering_area, to_lettering
from mazeframe.model.mesh import Mesh
from mazeframe.model.polylines import Polylines

# These are shares of the width of a letter's stroke.
OUTLINE_WIDTH = 0.13
SHADOW_LENGTH = 0.2

SHADOW_STEPS = 3


def lettering_layers(
    mesh: Mesh, lettering: Polylines, style: Style, wall_width: float, *, tinted: bool
) -> list[Layer]:
    """The letters' outlines, with a shadow that tells them from walls, and any tint around them."""
    letters = lettering_area(lettering)
    if letters.is_empty:
        return []
    stroke = 2 * letters.area / letters.length
    outlined = letters.buffer(OUTLINE_WIDTH * stroke, quad_segs=4)
    shifts = np.linspace((0, 0), (0.7, 1), SHADOW_STEPS + 1) * SHADOW_LENGTH * stroke
    shadowed = shapely.union_all([moved(outlined, 1, shift) for shift in shifts])
    layers = [Layer("letters", to_lettering(shadowed - letters), style.wall_color, role=WALL)]

    tint = pale_tint(style)
    if tinted and tint != TRANSPARENT:
        islands = islands_of(mesh, lettering)
        ground = islands.buffer(-wall_width / 2) - outlined
        layers.insert(0, Layer("islands", to_lettering(ground), tint, role=TINT))
    return [layer for layer in layers if len(layer.lines)]
