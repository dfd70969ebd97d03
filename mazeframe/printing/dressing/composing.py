"""Putting a scene together: the frame, the banner, the characters and the scenery."""

from collections.abc import Sequence

import numpy as np
import shapely

from mazeframe.arrays import Floats
from mazeframe.drawing.layers import FLOOR, Layer
from mazeframe.model.polylines import Polylines
from mazeframe.printing.dressing.arrangement import Arrangement
from mazeframe.printing.dressing.frames import BOLD_LINE, banner_outline, frame_layers, stroke
from mazeframe.printing.dressing.scene import Scene, Spot, Stage
from mazeframe.printing.dressing.scenery import SMALLEST_PRINTABLE, scatter
from mazeframe.printing.dressing.theme import Pairing, Theme
from mazeframe.printing.layout.pages import PAPER
from mazeframe.printing.layout.text import Text, text_width


def framed_scene(theme: Theme, stage: Stage, ornament: str | None) -> Scene:
    """A frame, with an ornament in a gap at its top if there is room for one."""
    art = frame_layers(theme.frame, stage.frame_bounds, stage.frame_depth)
    size = stage.banner_height
    if ornament and size >= SMALLEST_PRINTABLE:
        gap = banner_outline(stage.width / 2, 1.9 * size, size)
        spot = Spot(np.array([stage.width, size]) / 2, size)
        return Scene(stage, [*art, _paper(gap)], [(ornament, spot)])
    return Scene(stage, art, [])


def illustrated_scene(
    theme: Theme,
    stage: Stage,
    pairing: Pairing,
    caption: Text,
    arrangement: Arrangement,
    corner: Floats,
    rng: np.random.Generator,
) -> Scene:
    """The scene for an arrangement, whose (0, 0) lies at this `corner` of the stage."""
    names = {"start": pairing.character, "finish": pairing.goal}
    pictures = [(names[end], spot) for end, spot in arrangement.spots.items()]
    # A wide margin keeps scenery from being taken for a part of the story.
    margins = [shapely.Point(spot.center).buffer(0.75 * spot.size, 3) for _, spot in pictures]
    margins += [
        shapely.Point(end).buffer(0.5 * stage.character_size, 3) for end in arrangement.arrow_ends
    ]
    taken = shapely.union_all([arrangement.footprint, *margins])

    scenery = [name for name in _shuffled(theme.scenery, rng) if name not in names.values()]
    # An end inside the maze has no gate to stand beside, so its picture leads the scenery.
    unplaced = [name for end, name in names.items() if end not in arrangement.spots]
    floor = stage.floor()
    size = np.array([floor.width, floor.height]) - 2 * (corner - (floor.left, -floor.top))
    pictures += scatter(unplaced, scenery, taken, size, stage.character_size, rng)

    width = text_width(caption, stage.caption_size) + 1.2 * stage.banner_height
    banner = banner_outline(stage.width / 2, min(width, stage.widest_banner), stage.banner_height)
    art = [
        *frame_layers(theme.frame, stage.frame_bounds, stage.frame_depth),
        _paper(banner),
        stroke([banner], BOLD_LINE),
    ]
    pictures = [(name, spot._replace(center=spot.center + corner)) for name, spot in pictures]
    x, y = (arrangement.origin + corner).tolist()
    return Scene(stage, art, pictures, caption, scale=arrangement.scale, origin=(x, y))


def _shuffled(names: Sequence[str], rng: np.random.Generator) -> list[str]:
    return [names[index] for index in rng.permutation(len(names))]


def _paper(outline: Floats) -> Layer:
    return Layer("banner", Polylines.of([outline]), PAPER, role=FLOOR)
