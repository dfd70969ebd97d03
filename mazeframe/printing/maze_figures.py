"""A maze on a page: as a puzzle to solve, or as its answer."""

from collections.abc import Sequence
from dataclasses import replace

from mazeframe.drawing.layers import Layer
from mazeframe.errors import OptionError
from mazeframe.io.fonts import BOLD
from mazeframe.printing.layout.pages import CENTER, INK, THINNEST_LINE, Pages
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.layout.text import Text
from mazeframe.printing.placement import Placement, place_with_labels
from mazeframe.printing.puzzles import NARROWEST_CORRIDOR, Puzzle

PALE = "#858585"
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
    corridor = placement.scale - _wall_width(puzzle.layers, placement.scale)
    if corridor < NARROWEST_CORRIDOR:
        raise OptionError(
            f"a level {puzzle.level:.0f} maze would have corridors of {corridor / MM:.1f} mm, "
            f"and a pencil needs {NARROWEST_CORRIDOR / MM:.0f} mm",
            advice=advice,
        )
    unsolved = [layer for layer in puzzle.layers if layer.name != "route"]
    pages.paint(_for_print(unsolved, placement.scale, colors={}), *placement)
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
    colors = {"walls": PALE, "route": route_color}
    pages.paint(_for_print(puzzle.layers, placement.scale, colors), *placement)


def _for_print(layers: Sequence[Layer], scale: float, colors: dict[str, str]) -> list[Layer]:
    """The layers in black, unless `colors` says otherwise, and bold enough for a photocopy."""
    printed = []
    for layer in layers:
        if not layer.width:
            width = None
        elif layer.name == "route":
            width = max(ROUTE_EMPHASIS * layer.width * scale, THINNEST_LINE) / scale
        else:
            width = _wall_width(layers, scale) / scale
        printed.append(replace(layer, color=colors.get(layer.name, INK), width=width))
    return printed


def _wall_width(layers: Sequence[Layer], scale: float) -> float:
    """How thick the walls are printed, in points."""
    in_rooms = next((layer.width or 0 for layer in layers if layer.name == "walls"), 0)
    return min(max(in_rooms * scale, THINNEST_LINE), THICKEST_WALL)
