"""Opening a picture file, the right way up, unless it has too many pixels."""

import io
import warnings
from typing import TYPE_CHECKING

import numpy as np

from mazeframe import limits
from mazeframe.errors import FileError, LimitError

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
HEIF_BRANDS = (b"ftypheic", b"ftypheix", b"ftypmif1")
ANIMATED_FORMATS = ("PNG", "GIF", "WEBP")


def open_image(data: bytes, *, last_frame: bool = False) -> "Image | None":
    """The picture in RGBA, or None if the bytes are not one. Its size is checked first.

    An animation gives its first frame, or with `last_frame` the one that it ends on.
    """
    from PIL import Image, ImageOps, UnidentifiedImageError

    formats = _with_heif() if data[4:12] in HEIF_BRANDS else FORMATS
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=formats)
            limits.PIXELS.check(image.width * image.height)
            if last_frame and image.format in ANIMATED_FORMATS:
                frames = getattr(image, "n_frames", 1)
                limits.ANIMATION_PIXELS.check(frames * image.width * image.height)
                image.seek(frames - 1)
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith(("I", "F")):
                image = _in_eight_bits(image)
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


def _with_heif() -> tuple[str, ...]:
    try:
        import pillow_heif
    except ImportError as error:
        raise FileError(
            "it is a HEIC picture", advice=["run: pip install pillow-heif", "save it as a JPEG"]
        ) from error
    pillow_heif.register_heif_opener()
    return ("HEIF",)


def _in_eight_bits(image: "Image") -> "Image":
    """Scale deep greys to 8 bits. Pillow's own conversion would clip them to white.

    The file does not say how many of its bits are in use, so its lightest pixel decides.
    """
    image = image.convert("F" if image.mode == "F" else "I")
    lightest = float(np.asarray(image).max())
    white = next((white for white in (1, 255, 4095, 65535) if lightest <= white), lightest)
    return image.point(lambda grey: grey * (255 / white))


def encoded(image: "Image", format: str = "PNG", **settings: object) -> bytes:
    """A picture as the bytes of a file."""
    file = io.BytesIO()
    image.save(file, format, **settings)
    return file.getvalue()
