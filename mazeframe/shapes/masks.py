"""Pictures, text masks and lettering as arrays that are true inside the shape, and as areas."""

from typing import Any

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter

from mazeframe import limits
from mazeframe.arrays import Bools
from mazeframe.errors import FileError, OptionError
from mazeframe.io import fonts
from mazeframe.model.polygons import to_polygons
from mazeframe.model.polylines import run_rectangles

DETAIL = 480
"""A picture is traced at this many pixels along its longer side."""

LETTER_SPACING = 0.13 * fonts.EM


def image_mask(image: Image.Image) -> Bools:
    """The figure that a person sees: whatever stands out from the background at the edges."""
    scale = DETAIL / max(image.size)
    size = max(3, round(image.width * scale)), max(3, round(image.height * scale))
    image = image.resize(size, Image.Resampling.BOX)
    alpha = np.asarray(image.getchannel("A"))
    opaque = alpha > alpha.max() / 3
    if _edge(opaque).mean() < 0.5 or opaque.mean() < 0.9:
        return _filled_in(opaque)

    paper = Image.new("RGBA", size, "white")
    pixels = np.asarray(Image.alpha_composite(paper, image), np.int16)[..., :3]
    inset = min(size) // 30
    if inset and _is_plain(inner := _edge(pixels[inset:-inset, inset:-inset]), 0.95):
        framed = abs(np.median(inner, axis=0) - np.median(_edge(pixels), axis=0)).max() > 60
        pixels = pixels[inset:-inset, inset:-inset] if framed else pixels
    edge = _edge(pixels)
    background = np.median(edge, axis=0)
    if not _is_plain(edge, 0.75):
        # The figure runs off the edge, which so tells nothing. Take the lighter part for paper.
        background = edge[edge.sum(axis=1).argmax()]
    contrast = abs(pixels - background).max(axis=2)
    return _filled_in(contrast > np.clip(contrast.max() / 3, 12, 70))


def text_mask(text: str) -> Bools:
    """Lines of `.` for a room and `X` for none."""
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1)]
    rows = [(number, "".join(line.split()).upper()) for number, line in lines if line]
    for number, row in rows:
        if strays := row.replace("X", "").replace(".", ""):
            raise FileError(
                f"line {number} has {strays[0]!r}; a text mask has only X (off) and . (on)"
            )
        if len(row) != len(rows[0][1]):
            raise FileError(
                f"line {number} has {len(row)} cells, but the first has {len(rows[0][1])}"
            )
    limits.SHAPED_ROOMS.check(sum(len(row) for _, row in rows))
    return np.array([[cell == "." for cell in row] for _, row in rows], np.bool_)


def lettering(text: str, font: str | None) -> Bools:
    """Text in heavy letters."""
    limits.TEXT_LETTERS.check(len(text))
    text = fonts.printable(text, font or fonts.BLACK)
    face = fonts.drawable(font or fonts.BLACK)
    # Our letters are spaced out to leave room for corridors. Another script's may need to touch.
    pieces = [text] if font else list(text)
    advances = np.cumsum([fonts.EM, *(face.getlength(piece) + LETTER_SPACING for piece in pieces)])
    image = Image.new("L", (int(advances[-1]) + fonts.EM, 3 * fonts.EM))
    for piece, x in zip(pieces, advances.tolist(), strict=False):
        ImageDraw.Draw(image).text((x, fonts.EM), piece, 255, face, stroke_width=3)
    if not image.getbbox():
        raise OptionError("--text is empty; give it a word or a name")
    return np.asarray(image.crop(image.getbbox())) >= 128


def trace(mask: Bools) -> Any:
    """The area that the true cells cover."""
    return shapely.union_all(to_polygons(run_rectangles(mask)))


def trace_picture(mask: Bools) -> Any:
    """The same with its staircases smoothed, and without specks or pinholes."""
    parts = shapely.get_parts(trace(mask))
    speck = shapely.area(parts).max() / 400
    kept = [
        shapely.Polygon(
            part.exterior, [h for h in part.interiors if shapely.Polygon(h).area > speck]
        )
        for part in parts
        if part.area > speck
    ]
    return shapely.union_all(kept).simplify(1.2)


def _edge(pixels: np.ndarray) -> np.ndarray:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def _is_plain(pixels: np.ndarray, share: float) -> bool:
    return bool((abs(pixels - np.median(pixels, axis=0)).max(axis=1) < 40).mean() >= share)


def _filled_in(mask: Bools) -> Bools:
    """A line drawing's inside, which is what one takes for its shape; else the mask, smoothed."""
    image = Image.fromarray(np.pad(mask, 6)).convert("L")
    solid = image.filter(ImageFilter.MinFilter(11)).filter(ImageFilter.MaxFilter(11))
    enclosed = _enclosed(image.filter(ImageFilter.MaxFilter(3)))  # Thickening closes small breaks.
    if _enclosed(solid).histogram()[255] > enclosed.histogram()[255] / 2:
        enclosed = image
    elif np.asarray(solid).any() and np.asarray(enclosed.crop(enclosed.getbbox())).mean() > 250:
        enclosed = solid  # The lines are only a frame round the figure.
    return np.asarray(enclosed.filter(ImageFilter.MedianFilter(3)))[6:-6, 6:-6] > 0


def _enclosed(image: Image.Image) -> Image.Image:
    flooded = image.copy()
    ImageDraw.floodfill(flooded, (0, 0), 128)
    return flooded.point(lambda value: 255 * (value != 128))
