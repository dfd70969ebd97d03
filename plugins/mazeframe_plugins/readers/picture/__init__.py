"""Pictures of square-grid mazes.

We do not know which colour the walls are, or how they are drawn. So `inks` offers each likely
colour, and `thin_walls` and `tiles` each try to read a maze from it. The first that fits wins.
"""

from mazeframe import FileError, hookimpl
from mazeframe.kit import Reading, Register, open_image
from mazeframe_plugins.readers.picture.inks import Picture
from mazeframe_plugins.readers.picture.thin_walls import MismatchError, read_thin_walls
from mazeframe_plugins.readers.picture.tiles import read_tiles


def picture(data: bytes) -> Reading | None:
    """Clean PNG, GIF or JPEG pictures of square-grid mazes."""
    image = open_image(data)
    if image is None:
        return None
    whole_picture = Picture.from_image(image)
    mismatches: list[MismatchError] = []
    without_ends = None
    for cropped in whole_picture.crops():
        inks = cropped.inks()
        for ink in inks:
            try:
                return read_thin_walls(ink)
            except MismatchError as mismatch:
                if cropped is whole_picture:  # A crop's pixel positions would mislead the user.
                    mismatches.append(mismatch)
        reading = read_tiles(inks)
        if reading and reading.starts:
            return reading
        # A reading with no start may be only a frame, with the real maze inside it.
        without_ends = without_ends or reading
    if without_ends:
        return without_ends
    nearest_miss = max(mismatches, key=lambda mismatch: mismatch.progress)
    raise FileError(
        f"this is not a clean picture of a rectangular maze of square rooms: {nearest_miss}"
    )


@hookimpl
def register_readers(register: Register) -> None:
    register(picture)
