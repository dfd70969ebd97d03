"""The classic maze: a line for each wall that stands."""

from mazeframe import hookimpl
from mazeframe.kit import Drawing, Layer, Register


def walls(drawing: Drawing) -> list[Layer]:
    """A line for each wall, with the passages between them."""
    lines = Layer("walls", drawing.wall_lines, drawing.style.wall_color, drawing.wall_width, "wall")
    return [*drawing.blocks, lines]


@hookimpl
def register_looks(register: Register) -> None:
    register(walls, default=True)
