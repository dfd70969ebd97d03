"""Opening a picture file, the right way up, unless it has too many pixels."""

import io
import warnings
from typing import TYPE_CHECKING

from mazeframe import limits
from mazeframe.errors import FileError, LimitError

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")


def open_image(data: bytes) -> "Image | None":
    """The picture in RGBA, or None if the bytes are not one. Its size is checked first."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            limits.PIXELS.check(image.width * image.height)
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I;16"):
                # Scale 16-bit greys to 8 bits. Pillow's own conversion would clip them to white.
                image = image.convert("I").point(lambda grey: grey * (255 / 65535))
            return image.convert("RGBA")
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError as error:
        most = f"{limits.PIXELS.most:,} {limits.PIXELS.what}"
        raise LimitError(f"the picture is past the limit of {most}") from error
    except (LimitError, MemoryError):
        raise
    except Exception as error:  # Each of Pillow's decoders has errors of its own.
        raise FileError(f"the picture is damaged or cut short ({error})") from error
