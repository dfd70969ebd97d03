"""Pictures of mazes, with SVG and PDF drawn as pictures first.

`rooms` reads a picture as rooms, but only if a lattice of `lines` or of `tiles`, drawn again,
matches it. In any other picture, `tracing` finds the way on the pixels.
"""

import re
from functools import partial
from typing import Annotated

from mazeframe import Option, hookimpl
from mazeframe.kit import Reading, Register, Sketch
from mazeframe_plugins.readers.picture.hints import Hints, Shade
from mazeframe_plugins.readers.picture.opening import picture_in

NO_LATTICE = (
    "it is no clear picture of one rectangular maze of square rooms with an outer wall, or it "
    "has bridges or labels, or too few walls to do without `grid_size`"
)


def _rows_and_columns(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9]\d{0,4}) ?[x×,] ?([1-9]\d{0,4})", text.strip("() ").lower())
    if not match:
        raise ValueError(f"{text!r} is not a size such as 6x8")
    return int(match[1]), int(match[2])


def picture(
    data: bytes,
    *,
    wall_shade: Annotated[
        Shade | None,
        Option("Whether the walls are darker or lighter than the floor.", is_shared=True),
    ] = None,
    wall_threshold: Annotated[
        float | None,
        Option(
            "How strong a wall must be, where the floor is 0 and most walls are 1.",
            0.02,
            0.98,
            is_shared=True,
        ),
    ] = None,
    grid_size: Annotated[
        tuple[int, int] | None,
        Option(
            "The rooms or tiles in the picture, as ROWSxCOLS.",
            parse=_rows_and_columns,
            is_shared=True,
        ),
    ] = None,
    page: Annotated[
        int | None, Option("The page of a PDF [default: the first].", 1, is_shared=True)
    ] = None,
) -> Reading | Sketch | None:
    """Pictures, photographs, SVG drawings and PDF pages."""
    image = picture_in(data, page)
    if image is None:
        return None
    # These import SciPy, which would slow the start of every command.
    from mazeframe_plugins.readers.picture.rooms import read_rooms
    from mazeframe_plugins.readers.picture.tracing import find_way

    hints = Hints(wall_shade, wall_threshold, grid_size)
    return read_rooms(image, hints) or Sketch(image, partial(find_way, image, hints), NO_LATTICE)


@hookimpl
def register_readers(register: Register) -> None:
    # As fallbacks, they leave other people's readers the files that those know.
    register(picture, fallback=True)
    register(picture, name="svg", fallback=True)
