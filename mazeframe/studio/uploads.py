"""The picture that a user uploads as a maze's outline."""

import base64

from mazeframe.errors import FileError, OptionError
from mazeframe.io.images import FORMATS, open_image


def upload_bytes(data: object) -> bytes:
    """The file's content, which the page sends in base 64."""
    try:
        return base64.b64decode(str(data), validate=True)
    except ValueError as error:
        raise OptionError("the uploaded file arrived damaged") from error


def require_outline(name: str, content: bytes) -> None:
    """Refuse a file that gives no outline."""
    from mazeframe.shapes.shape import load_shape

    try:
        load_shape(content, invert=False)
    except FileError as error:
        if name.lower().endswith((".txt", ".svg")) or open_image(content):
            raise
        raise FileError(
            f"“{name}” is not a kind of picture that can be used",
            advice=[f"choose a {', '.join(FORMATS)} or SVG file"],
        ) from error
