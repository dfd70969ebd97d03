"""Separating a picture into inks: its few main colours, any of which might be the walls.

Each pixel is stored as the index of its colour in `PALETTE`. So a question about colour is
answered once for each index, and then looked up for the pixels that matter.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Floats, Ints
from mazeframe_plugins.readers._assembly import Cell, Marks, cells_where
from mazeframe_plugins.readers.picture.verdicts import Shade

if TYPE_CHECKING:
    from PIL.Image import Image

LEVELS = 32
"""How many levels of red, of green and of blue we tell apart."""

PALETTE: Floats = np.indices((LEVELS,) * 3, np.float32).reshape(3, -1).T / (LEVELS - 1)
"""The red, green and blue of each colour index, from 0 to 1."""

LIGHTNESS: Floats = PALETTE @ np.array([0.3, 0.59, 0.11], np.float32)

MOST_INKS = 3
MOST_FRAMES = 3

SAMPLED_LINES = 500
"""About this many rows of pixels are enough to measure a picture across."""

HUE_NOISE = 0.05
"""JPEG moves a colour about this far from its hue."""


@dataclass(frozen=True)
class Ink:
    """A picture in terms of one colour on its paper. Both tables are indexed by colour.

    `tone` runs from 0 for the paper to 1 for a typical wall. `strength` is the same, but falls to
    0 for other hues, so that a coloured route or room is no wall however dark it is.
    """

    colors: Ints
    origin: tuple[int, int]
    tone: Floats
    strength: Floats
    shade: Shade

    @cached_property
    def transposed(self) -> "Ink":
        """The same with rows and columns swapped, so that code for one axis serves both."""
        return replace(self, colors=self.colors.T.copy(), origin=self.origin[::-1])

    @cached_property
    def sampled_rows(self) -> Floats:
        """The strength along evenly spread rows of pixels."""
        return self.strength[sampled(self.colors)]

    def at(self, rows: Ints, columns: Ints) -> Ints:
        """The colours where these rows and columns cross. Its axes are those of both, in order."""
        return self.colors.take(rows, axis=0, mode="clip").take(columns, axis=-1, mode="clip")

    def place(self, y: float, x: float) -> str:
        """Words for a pixel, counted in the user's whole picture."""
        return f"pixel {self.origin[1] + x:.0f},{self.origin[0] + y:.0f}"


@dataclass(frozen=True)
class Picture:
    """The colour index of each pixel. `origin` is the top and left of a crop."""

    colors: Ints
    origin: tuple[int, int] = (0, 0)

    @classmethod
    def from_image(cls, image: "Image") -> "Picture":
        """An RGBA image at full contrast, on paper that contrasts with its opaque parts."""
        from PIL import Image, ImageStat

        alpha = image.getchannel("A")
        is_light = ImageStat.Stat(image.convert("L"), alpha).median[0] > 160
        is_mostly_opaque = ImageStat.Stat(alpha).mean[0] > 150
        has_light_walls = is_light and not is_mostly_opaque
        on_paper = Image.new("RGB", image.size, "black" if has_light_walls else "white")
        on_paper.paste(image, mask=alpha)

        channels = [np.asarray(channel) for channel in on_paper.split()]
        if not any(np.ptp(channel) for channel in channels):
            raise FileError("the picture is blank")
        darkest, lightest = min(map(np.min, channels)), max(map(np.max, channels))
        levels = np.interp(range(256), [darkest, lightest], [0, LEVELS - 1]).round()
        red, green, blue = (levels.astype(np.uint16)[channel] for channel in channels)
        return cls((red * LEVELS + green) * LEVELS + blue)

    @cached_property
    def shares(self) -> Floats:
        """The share of the picture that each colour covers."""
        sample = sampled(self.colors).ravel()
        return np.bincount(sample, minlength=len(PALETTE)) / len(sample)

    def is_photograph(self) -> bool:
        """Whether it lacks the flat colours of a drawing."""
        return bool(np.sort(self.shares)[-3:].sum() < 0.4)

    def crops(self) -> Iterator["Picture"]:
        """The picture, and then what is left as each margin or frame is cut off."""
        yield self
        colors, (top, left) = self.colors, self.origin
        for _ in range(MOST_FRAMES):
            # Even a faint line is content, or the crop could cut into the maze.
            content = (abs(PALETTE - PALETTE[colors[0, 0]]).max(axis=1) > 0.2)[colors]
            rows, columns = np.flatnonzero(content.any(axis=1)), np.flatnonzero(content.any(axis=0))
            has_margin = len(rows) > 0 and rows[0] > 0 and columns[0] > 0
            if not has_margin:
                return
            colors = colors[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            top, left = top + int(rows[0]), left + int(columns[0])
            yield Picture(colors, (top, left))

    def inks(self, shade: Shade | None) -> Iterator[Ink]:
        """Each main colour as the walls, on the paper that stands out most from it."""
        colors, shares = self._main_colors()
        for color in colors if len(colors) > 1 else []:
            paper = colors[np.argmax(shares * ((colors - color) ** 2).sum(axis=1))]
            its_shade: Shade = "dark" if color.sum() < paper.sum() else "light"
            if shade in (None, its_shade):
                tone, other_hue = _project(paper, color)
                strength = (tone - 2 * np.maximum(other_hue - HUE_NOISE, 0)).clip(0)
                level = self._wall_level(strength)
                yield Ink(self.colors, self.origin, tone / level, strength / level, its_shade)

    def _main_colors(self) -> tuple[Floats, Floats]:
        """The commonest colour and those that stand out most from it, with the share of each."""
        commonest = PALETTE[self.shares.argmax()]
        distances = np.linalg.norm(PALETTE - commonest, axis=1)
        colors, shares = [commonest], [self.shares[distances < 0.15].sum()]
        unclaimed = np.where(distances < 0.15, 0, self.shares)
        while unclaimed.sum() > 0.002 and len(colors) <= MOST_INKS:
            color = PALETTE[np.argmax(unclaimed * distances**2)]
            tone, other_hue = _project(commonest, color)
            is_blend = (tone > 0) & (other_hue < 0.25)
            colors.append(color)
            shares.append(unclaimed[is_blend].sum())
            unclaimed[is_blend] = 0
        return np.array(colors), np.array(shares)

    def _wall_level(self, strength: Floats) -> float:
        """The strength of the most inked row, which is a wall. Blur makes thin walls pale."""
        row_totals = strength[sampled(self.colors.T)].sum(axis=0)
        row = strength[self.colors[row_totals.argmax()]]
        return float(np.median(row[row >= 0.4 * row.max()])) or 1.0


def marks(room_colors: Ints) -> Marks:
    """The only green room is the start. The only blue room, or else red room, is the finish."""
    red, green, blue = PALETTE.T

    def only_room(is_hue: Bools) -> list[Cell]:
        chosen = is_hue[room_colors]
        if chosen.sum() != 1:
            return []
        # One step in a run of shades is no mark.
        is_similar = abs(PALETTE - PALETTE[room_colors[chosen]]).max(axis=1) < 0.2
        return cells_where(chosen) if is_similar[room_colors].sum() == 1 else []

    green_room = only_room((green > red + 0.2) & (green > blue + 0.12))
    blue_room = only_room((blue > red + 0.2) & (blue > green + 0.12))
    red_room = only_room((red > green + 0.3) & (red > blue + 0.3))
    if green_room:
        return Marks(green_room, blue_room or red_room)
    return Marks([], blue_room)  # Without a green start, red could mark either end.


def _project(paper: Floats, color: Floats) -> tuple[Floats, Floats]:
    """How far each colour is along the line from the paper to this one, and how far off it."""
    offsets, direction = (PALETTE - paper).T, color - paper
    along = direction @ offsets / (direction @ direction)
    off = np.linalg.norm(offsets - np.outer(direction, along), axis=0) / abs(direction).max()
    return along, off


def sampled(colors: Ints) -> Ints:
    """Rows from all over the picture. Even steps could keep time with the walls and miss them."""
    if len(colors) <= SAMPLED_LINES:
        return colors
    golden_steps = np.arange(SAMPLED_LINES) * (5**0.5 - 1) / 2 % 1
    rows: Ints = colors[(golden_steps * len(colors)).astype(int)]
    return rows
