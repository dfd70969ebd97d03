"""Mazes drawn in characters: as posts with walls between them, or as blocks."""

from typing import Annotated

from mazeframe import Option, hookimpl
from mazeframe.kit import Reading, Register, decode, limits
from mazeframe_plugins.readers.text.blocks import read_blocks
from mazeframe_plugins.readers.text.figure import find_figure
from mazeframe_plugins.readers.text.posts import has_posts, read_posts


def text(
    data: bytes,
    *,
    walls: Annotated[
        str | None, Option("Read text as blocks, with these characters as the walls.")
    ] = None,
) -> Reading | None:
    """Text mazes: posts and walls at any pitch, box drawing, and blocks."""
    if b"\0" in data and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return None
    limits.TEXT_MAZE_CHARACTERS.check(len(data) / 3)
    figure = find_figure(decode(data), walls or "")
    return read_posts(figure) if not walls and has_posts(figure) else read_blocks(figure, walls)


@hookimpl
def register_readers(register: Register) -> None:
    register(text, fallback=True)
