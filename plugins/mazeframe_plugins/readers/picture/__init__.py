"""Pictures of square-grid mazes.

We do not know which colour the walls are, or how they are drawn. So `inks` offers each likely
colour, and `thin_walls` and `tiles` each try to explain the picture with it. A maze is read only
if it explains the picture and no rival does.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from mazeframe import FileError, Option, hookimpl
from mazeframe.kit import Reading, Register, open_image
from mazeframe_plugins.readers.picture import thin_walls, tiles
from mazeframe_plugins.readers.picture.inks import Picture
from mazeframe_plugins.readers.picture.lattice import LEAST_FIT, box, explained_share
from mazeframe_plugins.readers.picture.verdicts import (
    Attempt,
    DoubtError,
    Found,
    Hints,
    Shade,
    choose,
    rows_and_columns,
)


def picture(
    data: bytes,
    *,
    wall_shade: Annotated[
        Shade | None, Option("Whether the walls are darker or lighter than the floor.")
    ] = None,
    wall_threshold: Annotated[
        float | None,
        Option("How strong a wall must be, where the floor is 0 and most walls are 1.", 0.02, 0.98),
    ] = None,
    grid_size: Annotated[
        tuple[int, int] | None,
        Option("The rooms or tiles in the picture, as ROWSxCOLS.", parse=rows_and_columns),
    ] = None,
) -> Reading | None:
    """Pictures of square-grid mazes, with thin walls or in tiles."""
    image = open_image(data, last_frame=True)
    if image is None:
        return None
    whole = Picture.from_image(image)
    hints = Hints(wall_shade, wall_threshold, grid_size)
    frame, doubt = None, None
    for cropped in whole.crops():
        attempts = list(_attempts(cropped, hints))
        verdict = choose(attempts) if attempts else None
        if isinstance(verdict, DoubtError):
            is_near_miss = max(attempt.fit for attempt in attempts) > 0.7
            doubt = doubt or (verdict if is_near_miss else None)
        elif verdict and verdict.may_be_a_frame:
            frame = frame or verdict
        elif verdict:
            return verdict.reading
    if frame:
        return frame.reading
    is_photograph = whole.is_photograph()
    if doubt and not (is_photograph and doubt.option == "wall_shade"):
        raise FileError(doubt.cause, advice=doubt.advice)
    if is_photograph:
        raise FileError(
            "it looks like a photograph or a blurred scan, which cannot be read",
            advice=["use the file that the maze was printed from", "type the maze as text"],
        )
    raise FileError(
        "this is not a clear picture of a rectangular maze of square rooms: its lines fit no "
        "grid with an outer wall, as when a maze is round, shaped, cropped, drawn very small, "
        "or has much rock, several floors or joined edges"
    )


def _attempts(cropped: Picture, hints: Hints) -> Iterator[Attempt]:
    """For each ink, the maze on the first lattice that suits it."""
    for ink in cropped.inks(hints.shade):
        for style in (thin_walls, tiles):
            lattice = style.find_lattice(ink, hints)
            if lattice is None or (fit := explained_share(ink, *lattice)) < LEAST_FIT:
                continue
            try:
                reading, walls = style.read(ink, *lattice, hints)
            except DoubtError as doubt:
                yield Attempt(fit, ink.shade, doubt)
            else:
                placed = replace(reading, box=box(ink, *lattice))
                yield Attempt(fit, ink.shade, Found(placed, walls))
                break


@hookimpl
def register_readers(register: Register) -> None:
    register(picture)
