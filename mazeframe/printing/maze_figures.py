"""A maze on a page: as a puzzle to solve, or as its answer."""

from collections.abc import Sequence
from dataclasses import replace

from mazeframe.drawing.drawing import GRID_WALL_WIDTH
from mazeframe.drawing.layers import FLOOR, GUIDE, MAX_ROUTE_WIDTH, ROCK, ROUTE, WALL, Layer
from mazeframe.errors import OptionError
from mazeframe.io.fonts import BOLD
from mazeframe.printing.layout.pages import CENTER, INK, THINNEST_LINE, Pages
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.layout.text import Text
from mazeframe.printing.placement import Placement, place_with_labels
from mazeframe.printing.puzzles import NARROWEST_CORRIDOR, Puzzle

PAPER, PALE = "#ffffff", "#858585"
FLOOR_TINT = "#e4e4e4"
"""Light enough to draw on, and a little over the 10% of black that a press can hold."""

THICKEST_WALL = 3.2
ROUTE_EMPHASIS = 1.5
CAPTION_SIZE, CAPTION_HEIGHT = 11, 17
LEGIBLE_ROOM = 3.4
"""In an answer with smaller rooms, the route cannot be told from the walls."""


def print_puzzle(pages: Pages, puzzle: Puzzle, box: Box, advice: Sequence[str]) -> None:
    """A maze to solve, as large as the box allows. `advice` is for when that is too small."""
    size = min(max(box.width / 40, 8), 12)
    labels = {gate: Text(end.title(), BOLD) for end, gate in puzzle.gates.items() if gate}
    if len(labels) < 2:  # An end inside the maze has no arrow to label.
        last_line = box.inset(top=box.height - 1.2 * size)
        pages.write("Start at the dot. Finish at the star.", last_line, size, CENTER)
        box = box.inset(bottom=2 * size)

    widths = {gate: pages.measure(label, size) for gate, label in labels.items()}
    placement, label_boxes = place_with_labels(puzzle, box, widths, size)
    corridor = _corridor_width(puzzle, placement.scale)
    if corridor < NARROWEST_CORRIDOR:
        raise OptionError(
            f"a level {puzzle.level:.0f} maze would have corridors of {corridor / MM:.1f} mm, "
            f"and a pencil needs {NARROWEST_CORRIDOR / MM:.0f} mm",
            advice=advice,
        )
    unsolved = [layer for layer in puzzle.layers if layer.role != ROUTE]
    pages.paint(_for_print(unsolved, placement.scale, inks={}), *placement)
    for gate, label_box in label_boxes.items():
        pages.write(labels[gate], label_box, size)


def print_answer(pages: Pages, puzzle: Puzzle, caption: Text, box: Box, route_color: str) -> None:
    """A solved maze under its caption. Its walls are pale, so that the route stands out."""
    pages.write(caption, box, CAPTION_SIZE, CENTER)
    placement = Placement.filling(puzzle, box.inset(top=CAPTION_HEIGHT))
    if placement.scale < LEGIBLE_ROOM:
        raise OptionError(
            f"the answer to a level {puzzle.level:.0f} maze is too small to read",
            advice=["lower `keys_per_page`"],
        )
    inks = {WALL: PALE, ROCK: PALE, GUIDE: PALE, ROUTE: route_color}
    pages.paint(_for_print(puzzle.layers, placement.scale, inks), *placement)


def _for_print(layers: Sequence[Layer], scale: float, inks: dict[str, str]) -> list[Layer]:
    """The layers in black and grey, and bold enough for a photocopy. `inks` overrules by role."""
    return [
        replace(layer, color=_ink(layer, inks), width=_printed_width(layer, scale))
        for layer in layers
    ]


def _ink(layer: Layer, inks: dict[str, str]) -> str:
    if layer.color == PAPER:
        return PAPER
    return inks.get(layer.role, FLOOR_TINT if layer.role == FLOOR else INK)


def _printed_width(layer: Layer, scale: float) -> float | None:
    """How wide a layer's lines are printed, in rooms."""
    if not layer.width:
        return None
    points = layer.width * scale
    if layer.role == ROUTE and layer.width <= MAX_ROUTE_WIDTH:  # A shaded route is wide enough.
        points = ROUTE_EMPHASIS * layer.width * scale
    elif layer.role == WALL and layer.width <= GRID_WALL_WIDTH:
        points = min(points, THICKEST_WALL)  # A look that asks for a wider band means it.
    return max(points, THINNEST_LINE) / scale


def _corridor_width(puzzle: Puzzle, scale: float) -> float:
    """How much room a pencil has, in points, once thin walls have been made bolder."""
    walls = [layer for layer in puzzle.layers if layer.role == WALL]
    growths = [(_printed_width(layer, scale) or 0) - (layer.width or 0) for layer in walls]
    return (puzzle.passage_width - max(growths, default=0)) * scale
