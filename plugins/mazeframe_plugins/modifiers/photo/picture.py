"""A photograph's tones, and the direction of its lines."""

import io
import os
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from mazeframe import FileError, OptionError
from mazeframe.kit import Floats, Tones, blurred, limits, open_image, read_bytes, reading, sampled

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_SIDE = 1600
PIXELS_PER_ROOM = 3

LEAST_CONTRAST = 14
"""In grey levels, between the darkest and the lightest parts."""

CLIPPED_PERCENT = 1

# These lengths are in rooms.
DETAIL, SURROUNDINGS = 0.3, 1.6
SHARPENING = 0.75
"""A feature gains this share of its difference from its surroundings, so eyes read as lines."""

GAMMA = 1.35
"""Ink can cover only half of the paper, so middle tones are lightened to set off the darks."""

GRADIENT_BLUR, NEAR_FLOW, FAR_FLOW = 0.4, 1.0, 6.0
FAR_FLOW_SHARE = 0.25
"""A flat part takes its direction from the lines around it."""

FAINT_FIRMNESS = 0.45


class Photograph:
    """A picture in grey, the right way up. None of its metadata is kept."""

    def __init__(self, source: Any) -> None:
        if not isinstance(source, str | os.PathLike | bytes):
            raise OptionError(f"`photo` takes a path or bytes, not {source!r:.40}")
        self._source = source

    @classmethod
    def of(cls, source: Any) -> "Photograph":
        """The `check` for the option."""
        return source if isinstance(source, Photograph) else cls(source)

    @property
    def aspect(self) -> float:
        """Its width over its height."""
        return self.grey.width / self.grey.height

    @cached_property
    def grey(self) -> "Image":
        """The picture on white, small enough to work on."""
        if isinstance(self._source, bytes):
            return _grey(self._source)
        data = read_bytes(self._source, limits.FILE_BYTES)
        with reading(self._source):
            return _grey(data)


def _grey(data: bytes) -> "Image":
    from PIL import Image

    image = open_image(data)
    if image is None:
        raise FileError("it is not a picture", option="photo", advice=["give a JPEG or a PNG"])
    image.thumbnail((LARGEST_SIDE, LARGEST_SIDE), Image.Resampling.BOX)
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    coarse = np.asarray(grey.resize((64, 64), Image.Resampling.BOX))  # Noise is no contrast.
    if np.ptp(np.percentile(coarse, [CLIPPED_PERCENT, 100 - CLIPPED_PERCENT])) < LEAST_CONTRAST:
        raise FileError(
            "the photograph has too little contrast to be seen in a maze",
            option="photo",
            advice=["crop it closer to its subject", "choose one with clear light and shade"],
        )
    return grey


class Picture:
    """A photograph, cropped to cover a box of rooms. It is a field, which follows its lines."""

    def __init__(self, photograph: Photograph, box: tuple[float, float, float, float]) -> None:
        from PIL import Image, ImageOps

        left, top, right, bottom = map(float, box)
        self._box = left, top, right, bottom
        size = [max(round(PIXELS_PER_ROOM * side), 2) for side in (right - left, bottom - top)]
        cropped = ImageOps.fit(
            photograph.grey.convert("F"), (size[0], size[1]), Image.Resampling.BICUBIC
        )
        darkness = _stretched(-np.asarray(cropped, np.float64))
        detail = _blurred(darkness, DETAIL)
        sharpened = detail + SHARPENING * (detail - _blurred(darkness, SURROUNDINGS))
        self.tones = Tones(
            (255 * sharpened.clip(0, 1) ** GAMMA).round().astype(np.uint8), self._box
        )
        self._flow = _flow(darkness)

    def __call__(self, points: Floats) -> Floats:
        """For each point, the way along the picture's lines, as long as they are clear."""
        doubled = sampled(self._flow, self._box, points)
        along = abs(doubled) * np.exp(0.5j * np.angle(doubled))
        return np.column_stack([along.real, along.imag])


def _flow(darkness: Floats) -> Any:
    """The structure tensor, as complex numbers whose angle is twice that of the lines."""
    down, across = np.gradient(_blurred(darkness, GRADIENT_BLUR))
    tensor = -((across + 1j * down) ** 2)  # The minus turns from across the lines to along them.
    smooth = _blurred(tensor, NEAR_FLOW) + FAR_FLOW_SHARE * _blurred(tensor, FAR_FLOW)
    strength = abs(smooth) / (np.median(abs(smooth)) + 1e-9)
    firmness = np.minimum(FAINT_FIRMNESS + (1 - FAINT_FIRMNESS) * strength, 1)
    return firmness * np.exp(1j * np.angle(smooth))


def _stretched(values: Floats) -> Floats:
    low, high = np.percentile(values, [CLIPPED_PERCENT, 100 - CLIPPED_PERCENT])
    stretched: Floats = ((values - low) / max(high - low, 1)).clip(0, 1)
    return stretched


def _blurred(values: Any, rooms: float) -> Any:
    return blurred(values, rooms * PIXELS_PER_ROOM)


def smiling_face() -> bytes:
    """A PNG that is bold enough for a very small maze."""
    from PIL import Image, ImageDraw

    face = Image.new("L", (100, 100))
    pen = ImageDraw.Draw(face)
    pen.circle((50, 50), 44, "white")
    for x in (34, 66):
        pen.circle((x, 38), 9, "black")
    pen.chord((24, 36, 76, 82), 0, 180, "black")
    file = io.BytesIO()
    face.save(file, "PNG")
    return file.getvalue()
