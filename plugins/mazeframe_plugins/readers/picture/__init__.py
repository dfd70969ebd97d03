"""Pictures of square-grid mazes: thin walls on a lattice, or tiles."""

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
    whole, complaints, endless = Picture.of(image), list[MismatchError](), None
    for inner in whole.peeled():
        inks = inner.inks()
        for ink in inks:
            try:
                return read_thin_walls(ink)
            except MismatchError as mismatch:
                complaints += [mismatch] if inner is whole else []
        reading = read_tiles(inks)
        if reading and reading.starts:
            return reading
        endless = endless or reading  # It may be only a frame, with the real maze inside.
    if endless:
        return endless
    cause = max(complaints, key=lambda mismatch: mismatch.progress)
    raise FileError(f"this is no clean picture of a rectangular maze of square rooms: {cause}")


@hookimpl
def register_readers(register: Register) -> None:
    register(picture)
