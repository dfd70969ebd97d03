"""Small pictures in the space that a maze and its characters leave."""

from collections.abc import Sequence
from itertools import chain, cycle
from typing import Any

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.geometry.vectors import norms
from mazeframe.printing.dressing.scene import Spot
from mazeframe.printing.layout.papers import MM

LARGEST, SMALLEST = 0.6, 0.4
"""The sizes of scenery, as shares of a character's. It must not be taken for the goal."""

SMALLEST_PRINTABLE = 7 * MM
"""Below this size, an emoji's lines are thinner than KDP allows."""

REACH = 0.74
"""The radius that a picture needs to itself, as a share of its size."""

SPACING = 1.0
"""The least space between two pictures, as a share of the largest one's size."""

MOST_PICTURES = 9
MOST_TILT = np.radians(12)


def scatter(
    first_names: Sequence[str],
    names: Sequence[str],
    taken: Any,
    stage: Floats,
    character_size: float,
    rng: np.random.Generator,
) -> list[tuple[str, Spot]]:
    """Put one picture after another in the widest gap that is left, until no gap is wide enough.

    The `first_names` are used once, and then the other `names` in turn.
    """
    largest = LARGEST * character_size
    smallest = max(SMALLEST * character_size, SMALLEST_PRINTABLE)
    across, down = (np.linspace(0, side, round(6 * side / largest)) for side in stage)
    points = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
    points = points[~shapely.contains_xy(taken, points)]
    to_edge = np.minimum(points, stage - points).min(axis=1)
    to_taken = shapely.distance(taken.simplify(1), shapely.points(points))
    fitting_size = np.minimum(to_taken / REACH, to_edge / 0.6)

    scenery: list[tuple[str, Spot]] = []
    for name in chain(first_names, cycle(names)):
        widest = fitting_size.argmax()
        size = min(fitting_size[widest], largest * rng.uniform(0.8, 1))
        if size < smallest or len(scenery) == MOST_PICTURES:
            break
        tilt = rng.uniform(-MOST_TILT, MOST_TILT)
        scenery.append((name, Spot(points[widest], size, tilt=tilt)))
        fitting_size[norms(points - points[widest]) < size + SPACING * largest] = 0
    return scenery
