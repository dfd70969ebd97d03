"""A maze on a page: as a puzzle to solve, or as its answer."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mazeframe.drawing.bare import GRID_WALL_WIDTH, MARGIN
from mazeframe.drawing.layers import (
    FINISH,
    FLOOR,
    GUIDE,
    MARK,
    MAX_ROUTE_WIDTH,
    ROCK,
    ROUTE,
    START,
    TINT,
    WALL,
    Layer,
)
from mazeframe.drawing.style import Style, mixed
from mazeframe.errors import OptionError
from mazeframe.io.fonts import BOLD
from mazeframe.model.lengths import thickness_mm
from mazeframe.printing.dressing.scene import Scene
from mazeframe.printing.edition import LARGE_TYPE, Edition
from mazeframe.printing.layout.pages import CENTER, GREY, INK, PAPER, THINNEST_LINE, Pages
from mazeframe.printing.layout.papers import MM, ROWS_AND_COLUMNS, Box
from mazeframe.printing.layout.text import Text, wrapped_within
from mazeframe.printing.placement import CLEARANCE, Placement, place_with_labels
from mazeframe.printing.puzzles import NARROWEST_CORRIDOR, Puzzle

PALE = "#858585"
FLOOR_TINT = "#e4e4e4"
"""Light enough to draw on, and a little over the 10% of black that a press can hold."""

THICKEST_WALL = 3.2
LARGE_ROOM_MM = 50
ROUTE_EMPHASIS, COLORED_FRAME_EMPHASIS = 1.5, 1.7
INSTRUCTION_EMPHASIS = 1.4
INSTRUCTION_LINES, LEADING = 2.25, 1.3
RULED_ROOM = 5 * MM
"""In smaller rooms, arrows and the lanes of an answer cannot be told apart."""

CAPTION_SIZE, CAPTION_HEIGHT = 11, 17
GAP_BETWEEN_ANSWERS = 16
LEGIBLE_TEXT = 7
LEGIBLE_ROOM = 3.4
"""In an answer with smaller rooms, the route cannot be told from the walls."""


def print_puzzle(pages: Pages, puzzle: Puzzle, box: Box, advice: Sequence[str]) -> None:
    """A maze to solve, as large as the box allows. `advice` is for when that is too small."""
    if scene := puzzle.scene:
        _print_scene(pages, scene, box)
        if scene.scale:
            x, y = scene.origin
            _paint_unsolved(
                pages, puzzle, Placement(scene.scale, (box.left + x, box.top - y)), advice
            )
            return
        box = scene.stage.floor(box)
    size = pages.edition.type_size(_label_size(box))
    if puzzle.instruction:
        box = _print_instruction(pages, puzzle.instruction, box, INSTRUCTION_EMPHASIS * size)
    if puzzle.wall_width:
        box = _clear_of_walls(box, puzzle.wall_width)
    # Several entrances have letters of their own.
    ends = ["start", "finish"] if len(puzzle.gates) == 2 else ["finish"]
    labels = {gate: pages.words.text(end, BOLD) for end in ends if (gate := puzzle.gates[end])}
    if len(labels) < len(ends):  # An end inside the maze has no arrow to label.
        last_line = box.inset(top=box.height - 1.2 * size)
        pages.write(pages.words.text("inner_ends"), last_line, size, CENTER)
        box = box.inset(bottom=2 * size)

    widths = {gate: pages.measure(label, size) for gate, label in labels.items()}
    placement, label_boxes = place_with_labels(puzzle, box, widths, size)
    _paint_unsolved(pages, puzzle, placement, advice)
    for gate, label_box in label_boxes.items():
        pages.write(labels[gate], label_box, size)


def _print_scene(pages: Pages, scene: Scene, box: Box) -> None:
    """A theme's pictures, with the caption in its banner and any notes beneath that."""
    from mazeframe.printing.dressing.coloring import paint_picture  # It loads shapely.

    stage, art = scene.stage, scene.art
    if palette := pages.edition.palette:
        banner = mixed(palette.background, PAPER, 0.35) if scene.caption else PAPER
        art = [_colored(layer, banner, mixed(palette.accent, palette.dark, 0.15)) for layer in art]
    pages.paint(art, 1, (box.left, box.top))
    for name, spot in scene.pictures:
        paint_picture(pages, name, spot, (box.left, box.top))
    if scene.caption:
        pages.write(scene.caption, stage.caption_box(box), stage.caption_size, CENTER)
    for number, note in enumerate(scene.notes):
        pages.write(note, stage.note_box(box, number), stage.note_size, CENTER)


def _colored(layer: Layer, banner: str, frame: str) -> Layer:
    width = layer.width and COLORED_FRAME_EMPHASIS * layer.width
    return replace(layer, color=banner if layer.role == FLOOR else frame, width=width)


def _colors(edition: Edition) -> dict[str, str]:
    """The inks of a maze, by role, where they are not black and grey."""
    if not (palette := edition.palette):
        return {}
    tint = mixed(palette.background, PAPER, 0.7)
    ends = {START: Style.start_color, FINISH: Style.finish_color}
    return {WALL: palette.dark, ROCK: palette.dark, FLOOR: tint, TINT: tint, **ends}


def _paint_unsolved(
    pages: Pages, puzzle: Puzzle, placement: Placement, advice: Sequence[str]
) -> None:
    """The maze without its route. One that would be too fine to solve is refused."""
    puzzle = _with_chosen_walls(puzzle, placement.scale)
    if (text_size := puzzle.text_size * placement.scale) < LEGIBLE_TEXT:
        raise OptionError(
            f"the letters in {puzzle.in_words} would be {text_size:.1f} pt, "
            f"and they need {LEGIBLE_TEXT} pt",
            advice=advice,
        )
    corridor = _corridor_width(puzzle, placement.scale)
    if corridor < NARROWEST_CORRIDOR and not puzzle.print_spec:  # That has its own figure.
        raise OptionError(
            f"{puzzle.in_words} would have corridors of {corridor / MM:.1f} mm, "
            f"and a pencil needs {NARROWEST_CORRIDOR / MM:.0f} mm",
            advice=[*advice, "lower `wall_width`"] if puzzle.wall_width else advice,
        )
    unsolved = [layer for layer in puzzle.layers if layer.role != ROUTE]
    thickest_wall = math.inf if puzzle.wall_width else THICKEST_WALL
    pages.paint(
        _for_print(unsolved, placement.scale, _colors(pages.edition), thickest_wall), *placement
    )


def print_answer(pages: Pages, puzzle: Puzzle, caption: Text, box: Box, route_color: str) -> None:
    """A solved maze under its caption. Its walls are pale, so that the route stands out."""
    pages.write(caption, box, pages.edition.type_size(CAPTION_SIZE), CENTER)
    placement = Placement.filling(puzzle, box.inset(top=CAPTION_HEIGHT))
    if not is_legible(puzzle, box):
        raise OptionError(
            f"the answer to {puzzle.in_words} is too small to read",
            advice=["use larger pages", "use easier mazes"],
        )
    inks = {WALL: PALE, ROCK: PALE, GUIDE: PALE, MARK: GREY, ROUTE: route_color}
    pages.paint(_for_print(puzzle.layers, placement.scale, inks, THICKEST_WALL), *placement)


def is_legible(puzzle: Puzzle, box: Box) -> bool:
    """Whether an answer in this box could be read."""
    placement = Placement.filling(puzzle, box.inset(top=CAPTION_HEIGHT))
    least_room = RULED_ROOM if puzzle.instruction else LEGIBLE_ROOM
    return placement.scale >= max(least_room, LEGIBLE_TEXT / puzzle.text_size)


def answers_per_page(puzzles: Sequence[Puzzle], body: Box, most: int) -> int:
    """The most answers that can share a page which begins with these, and still be read."""
    for count in sorted(ROWS_AND_COLUMNS, reverse=True):
        cell = body.cells(count, GAP_BETWEEN_ANSWERS)[0]
        if count <= most and all(is_legible(puzzle, cell) for puzzle in puzzles[:count]):
            return count
    return 1


def answer_pages(puzzles: Sequence[Puzzle], body: Box, most: int) -> Iterator[tuple[int, range]]:
    """For each page of answers, how many cells it has, and the indices of its puzzles."""
    first = 0
    while first < len(puzzles):
        count = answers_per_page(puzzles[first:], body, most)
        yield count, range(first, min(first + count, len(puzzles)))
        first += count


def maze_area(
    box: Box, wall_width: str, has_rule: bool = False, is_large_print: bool = False
) -> tuple[float, float]:
    """The least width and height that `print_puzzle` leaves for a maze, in millimetres."""
    size = LARGE_TYPE if is_large_print else _label_size(box)
    labels = 3 * size + 5  # One label, and the line that stands in for the other.
    instruction = INSTRUCTION_LINES * LEADING * INSTRUCTION_EMPHASIS * size if has_rule else 0
    area = _clear_of_walls(box, wall_width).shrunk(CLEARANCE).inset(top=labels + instruction)
    return round(area.width / MM, 2), round(area.height / MM, 2)


def is_too_fine(puzzle: Puzzle, room: float) -> bool:
    """Whether rooms of this many points would leave too little space for a pencil or a label."""
    is_label_small = puzzle.text_size * room < LEGIBLE_TEXT
    is_narrow = not puzzle.print_spec and _corridor_width(puzzle, room) < NARROWEST_CORRIDOR
    return is_label_small or is_narrow


def keeps_its_doors(puzzle: Puzzle, box: Box) -> bool:
    """Whether the doors that a maze was made to have are as wide when it is printed in the box."""
    spec = puzzle.print_spec
    if not spec:
        return True
    room_mm = min(maze_area(box, spec.wall, bool(puzzle.instruction)) / (puzzle.size - 2 * MARGIN))
    return spec.holds(room_mm)


def _print_instruction(pages: Pages, instruction: Text, box: Box, size: float) -> Box:
    """Write a rule at the top of a box, and return what is left of the box."""
    size, lines = wrapped_within(instruction, size, box.width, int(INSTRUCTION_LINES) * size)
    for line in lines:
        pages.write(line, box, size, CENTER)
        box = box.inset(top=LEADING * size)
    return box.inset(top=0.3 * size)


def _label_size(box: Box) -> float:
    return min(max(box.width / 40, 8), 12)


def _clear_of_walls(box: Box, wall_width: str) -> Box:
    """The box, less the half of an outer wall that lies beyond the rooms."""
    half = thickness_mm(wall_width, LARGE_ROOM_MM) * MM / 2 if wall_width else 0
    return box.inset(half, half, half, half)


def _with_chosen_walls(puzzle: Puzzle, scale: float) -> Puzzle:
    """The puzzle with its walls exactly as thick as was chosen, at this scale."""
    if not puzzle.wall_width:
        return puzzle
    width = thickness_mm(puzzle.wall_width, scale / MM) * MM / scale
    if width > puzzle.thickest_wall and not puzzle.print_spec:  # A spec has allowed for its walls.
        raise OptionError(
            f"`wall_width={puzzle.wall_width!r}` would block the doors; at this size a wall can "
            f"be at most {puzzle.thickest_wall * scale / MM:.2f}mm"
        )
    walls = [layer for layer in puzzle.layers if layer.role == WALL and layer.width]
    growth = width - min((layer.width or 0 for layer in walls), default=width)
    layers = [
        replace(layer, width=layer.width + growth) if layer.role == WALL and layer.width else layer
        for layer in puzzle.layers
    ]
    return replace(puzzle, layers=layers, passage_width=puzzle.passage_width - growth)


def _for_print(
    layers: Sequence[Layer], scale: float, inks: dict[str, str], thickest_wall: float
) -> list[Layer]:
    """The layers in black and grey, and bold enough for a photocopy. `inks` overrules by role."""
    return [
        replace(layer, color=_ink(layer, inks), width=_printed_width(layer, scale, thickest_wall))
        for layer in layers
    ]


def _ink(layer: Layer, inks: dict[str, str]) -> str:
    if layer.color == PAPER:
        return PAPER
    return inks.get(layer.role, FLOOR_TINT if layer.role in (FLOOR, TINT) else INK)


def _printed_width(
    layer: Layer, scale: float, thickest_wall: float = THICKEST_WALL
) -> float | None:
    """How wide a layer's lines are printed, in rooms."""
    if not layer.width:
        return None
    points = layer.width * scale
    if layer.role == ROUTE and layer.width <= MAX_ROUTE_WIDTH:  # A shaded route is wide enough.
        points = ROUTE_EMPHASIS * layer.width * scale
    elif layer.role == WALL and layer.width <= GRID_WALL_WIDTH:
        points = min(points, thickest_wall)  # A look that asks for a wider band means it.
    return max(points, THINNEST_LINE) / scale


def _corridor_width(puzzle: Puzzle, scale: float) -> float:
    """How much room a pencil has, in points, once thin walls have been made bolder."""
    walls = [layer for layer in puzzle.layers if layer.role == WALL]
    growths = [(_printed_width(layer, scale) or 0) - (layer.width or 0) for layer in walls]
    return (puzzle.passage_width - max(growths, default=0)) * scale
