"""Mazes drawn in characters.

`finding` picks the drawing out of the text, as a `Figure`. Then `posts` reads it if it has thin
walls between posts, and `blocks` reads it if every character is a tile.
"""

from typing import Annotated

from mazeframe import Option, hookimpl
from mazeframe.kit import Reading, Register, decode, limits
from mazeframe_plugins.readers.text.blocks import read_blocks
from mazeframe_plugins.readers.text.finding import find_figure
from mazeframe_plugins.readers.text.posts import has_posts, read_posts

UTF16_BYTE_ORDER_MARKS = (b"\xff\xfe", b"\xfe\xff")

BYTES_PER_CHARACTER = 3
"""The size of a box-drawing character in UTF-8."""


def text(
    data: bytes,
    *,
    walls: Annotated[
        str | None, Option("Read text as blocks, with these characters as the walls.")
    ] = None,
) -> Reading | None:
    """Text mazes: posts and walls at any pitch, box drawing, and blocks."""
    is_binary = b"\0" in data and not data.startswith(UTF16_BYTE_ORDER_MARKS)
    if is_binary:
        return None
    limits.TEXT_MAZE_CHARACTERS.check(len(data) / BYTES_PER_CHARACTER)
    figure = find_figure(decode(data), walls or "")
    if not walls and has_posts(figure):
        return read_posts(figure)
    return read_blocks(figure, walls)


@hookimpl
def register_readers(register: Register) -> None:
    register(text, fallback=True)
