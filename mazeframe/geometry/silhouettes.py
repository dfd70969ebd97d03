"""From a line drawing to the figure that its lines enclose. An area is a shapely geometry."""

from typing import Any

import numpy as np
import shapely

GAP_STEPS = 8

LEAST_GAIN = 1.35
"""A gap is closed only if that makes the figure this many times as large.

A break in the outline lets out much of the figure. The space between two legs holds little.
"""


def silhouette(ink: Any, widest_gap: float) -> Any:
    """All that the ink encloses, once the breaks in its outline are closed."""
    figure = without_holes(ink)
    for gap in np.linspace(0, widest_gap, GAP_STEPS + 1)[1:]:
        # Thickening the lines closes the gap. Thinning the filled figure restores its size.
        thickened = figure.buffer(gap / 2)
        filled = without_holes(thickened)
        enclosed = filled - thickened
        if enclosed.is_empty:
            continue
        # Far from what was enclosed, thickening and thinning would only blunt the notches.
        closed = figure | (shrunk(filled, gap / 2) & enclosed.buffer(1.5 * gap))
        if closed.area > LEAST_GAIN * figure.area:
            figure = without_holes(closed.buffer(gap / 100))
    return figure


def without_holes(area: Any) -> Any:
    """The area, with every hole filled in."""
    return shapely.union_all([shapely.Polygon(part.exterior) for part in shapely.get_parts(area)])


def shrunk(areas: Any, distance: float) -> Any:
    """Where in each area the centre of a disc of this radius can be."""
    with np.errstate(invalid="ignore"):  # GEOS sets this flag when a part shrinks to nothing.
        return shapely.buffer(areas, -distance)
