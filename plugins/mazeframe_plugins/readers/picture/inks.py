"""Separating a picture into inks: its few main colours, any of which might be the walls.

Each pixel is reduced to one of 4,096 colours, and stored as that colour's index in `PALETTE`.
So a question about colour is answered once for each index, and then looked up for each pixel.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Floats, Ints
from mazeframe_plugins.readers._assembly import Cell, Marks, cells_where

if TYPE_CHECKING:
    from PIL.Image import Image

LEVELS = 16
"""How many levels of red, of green and of blue we tell apart."""

PALETTE: Floats = np.indices((LEVELS,) * 3, np.float64).reshape(3, -1).T * (255 / (LEVELS - 1))
"""The red, green and blue of each colour index, from 0 to 255."""

MOST_INKS = 4
MOST_FRAMES = 3

# Two colours differ by the largest difference in any one channel.
TINTED = 45
DIFFERENT = 60
CONTRASTING = 128

# An ink's strength in a pixel runs from 0, for bare paper, to 1.
HALF_STRENGTH = 0.47
FULL_STRENGTH = 0.78

PIXELS_PER_STRIP = 4_000_000
"""Colours are counted a strip at a time, because `bincount` makes a large copy of its input."""


@dataclass(frozen=True)
class Ink:
    """The pixels of one colour, in the smallest box that holds them.

    `colors` has the colour index of every pixel in the box. `top` and `left` place the box.
    """

    pixels: Bools
    colors: Ints
    top: int
    left: int

    def marks(self, rows: Ints, columns: Ints) -> Marks:
        """The ends, among the rooms that are centred on these rows and columns of pixels.

        The only green room is the start. The only blue room, or else red room, is the finish.
        """
        room_colors = PALETTE[self.colors[np.ix_(rows, columns)]]
        red, green, blue = np.moveaxis(room_colors, -1, 0)
        green_room = _only_cell((green > red + 50) & (green > blue + 30))
        blue_room = _only_cell((blue > red + 50) & (blue > green + 30))
        red_room = _only_cell((red > green + 80) & (red > blue + 80))
        if green_room:
            return Marks(green_room, blue_room or red_room)
        return Marks([], blue_room)  # Without a green start, red could mark either end.


@dataclass(frozen=True)
class Picture:
    """The colour index of each pixel."""

    colors: Ints

    @classmethod
    def from_image(cls, image: "Image") -> "Picture":
        """An RGBA image, laid on paper that contrasts with its opaque parts."""
        from PIL import Image, ImageStat

        alpha = image.getchannel("A")
        is_light = ImageStat.Stat(image.convert("L"), alpha).median[0] > 160
        is_mostly_opaque = ImageStat.Stat(alpha).mean[0] > 150
        has_light_walls = is_light and not is_mostly_opaque
        on_paper = Image.new("RGB", image.size, "black" if has_light_walls else "white")
        on_paper.paste(image, mask=alpha)

        colors = np.zeros((image.height, image.width), np.uint16)
        for channel in on_paper.split():
            colors *= LEVELS
            colors += np.asarray(channel) // (256 // LEVELS)
        return cls(colors)

    def crops(self) -> Iterator["Picture"]:
        """The picture, and then what is left as each margin or frame is cut off."""
        yield self
        colors = self.colors
        for _ in range(MOST_FRAMES):
            margin_color = PALETTE[colors[0, 0]]
            stands_out = _difference(PALETTE, margin_color) > CONTRASTING
            content = stands_out[colors]
            rows, columns = np.flatnonzero(content.any(axis=1)), np.flatnonzero(content.any(axis=0))
            has_margin = len(rows) > 0 and rows[0] > 0 and columns[0] > 0
            if not has_margin:
                return
            colors = colors[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            # If none of the margin's colour is left, there is a second margin to cut off first.
            if not stands_out[colors].all():
                yield Picture(colors)

    def inks(self) -> list[Ink]:
        """The colours that might be walls, the most likely first."""
        paper, *others = self._main_colors()
        inks = [self._ink(color, paper) for color in others]
        # Thick walls can cover more than the paper does, so try it the other way round too.
        return [*inks, self._ink(paper, others[0])]

    def _main_colors(self) -> list[Floats]:
        """The commonest colours that differ from each other, in order."""
        uncounted = np.zeros(len(PALETTE), np.int64)
        for strip in np.array_split(self.colors, 1 + self.colors.size // PIXELS_PER_STRIP):
            uncounted += np.bincount(strip.ravel(), minlength=len(PALETTE))
        main_colors: list[Floats] = []
        while uncounted.any() and len(main_colors) < MOST_INKS + 1:
            commonest = PALETTE[uncounted.argmax()]
            main_colors.append(commonest)
            uncounted[_difference(PALETTE, commonest) < DIFFERENT] = 0
        if len(main_colors) < 2:
            raise FileError("the picture is blank, or too faint to read")
        if uncounted.sum() > 0.1 * self.colors.size:
            raise FileError("it has too many colours for a drawn maze; a photograph cannot be read")
        return main_colors

    def _ink(self, color: Floats, paper: Floats) -> Ink:
        """The pixels that are at least halfway from the paper to this colour, and of its hue."""
        # Project each colour onto the line from paper to ink. What is left over is another hue.
        offsets, direction = PALETTE - paper, color - paper
        strength = offsets @ direction / (direction @ direction)
        other_hue = _difference(offsets, strength[:, None] * direction)
        is_faint = strength < FULL_STRENGTH
        is_ink = (strength > HALF_STRENGTH) & (other_hue < np.where(is_faint, TINTED, DIFFERENT))

        # JPEG leaves a grey fringe round a coloured mark, so only full ink counts beside one.
        is_mark = other_hue >= TINTED
        fringe = _dilate(is_mark[self.colors]) & is_faint[self.colors]
        pixels = is_ink[self.colors] & ~fringe

        rows = _well_inked(np.count_nonzero(pixels, axis=1))
        columns = _well_inked(np.count_nonzero(pixels, axis=0))
        return Ink(pixels[rows, columns], self.colors[rows, columns], rows.start, columns.start)


def _difference(colors: Floats, other: Floats) -> Floats:
    differences: Floats = abs(colors - other).max(axis=1)
    return differences


def _only_cell(chosen: Bools) -> list[Cell]:
    """The true cell, in a list, if there is exactly one. Otherwise an empty list."""
    return cells_where(chosen) if chosen.sum() == 1 else []


def _well_inked(ink_counts: Ints) -> slice:
    """From the first row or column with much ink to the last. This leaves out specks and arrows."""
    inked = np.flatnonzero(ink_counts >= ink_counts.max() / 12)
    return slice(int(inked[0]), int(inked[-1]) + 1)


def _dilate(pixels: Bools) -> Bools:
    """Grow the true areas by two pixels in every direction, in place."""
    for _ in range(2):
        for lines in (pixels, pixels.T):
            lines[1:] |= lines[:-1]
            lines[:-1] |= lines[1:]
    return pixels
