"""A picture's few colours, any of which might be the walls'."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from mazeframe import FileError
from mazeframe.kit import Bools, Floats, Ints
from mazeframe_plugins.readers._assembly import Marks, cells_where

if TYPE_CHECKING:
    from PIL.Image import Image

LEVELS = 16
"""Each channel is cut down to so many levels, which makes a colour a small number, its code."""

MOST_INKS = 4
ALIKE = 60
TINTED = 45


def _colors(codes: Ints) -> Floats:
    return np.stack([codes // LEVELS**2, codes // LEVELS % LEVELS, codes % LEVELS], axis=-1) * 17.0


@dataclass(frozen=True)
class Ink:
    """The pixels of one colour, within the smallest box that holds them."""

    pixels: Bools
    codes: Ints
    corner: tuple[int, int]

    def marks(self, rows: Ints, columns: Ints) -> Marks:
        """Of the rooms centred here, a lone green one starts and a lone blue or red finishes."""
        red, green, blue = _colors(self.codes[np.ix_(rows, columns)]).transpose(2, 0, 1)
        starts, blues, reds = (
            cells_where(one) if one.sum() == 1 else []
            for one in (
                (green > red + 50) & (green > blue + 30),
                (blue > red + 50) & (blue > green + 30),
                (red > green + 80) & (red > blue + 80),
            )
        )
        return Marks(starts, blues or (reds if starts else []))


@dataclass(frozen=True)
class Picture:
    """The code of each pixel's colour."""

    codes: Ints

    def peeled(self) -> Iterator["Picture"]:
        """The picture, and then what is left as each margin or frame is taken off it."""
        yield self
        codes = self.codes
        for _ in range(3):
            differs = abs(_colors(np.arange(LEVELS**3)) - _colors(codes[0, 0])).max(axis=1) > 128
            inside = differs[codes]
            rows, columns = np.flatnonzero(inside.any(axis=1)), np.flatnonzero(inside.any(axis=0))
            if not len(rows) or min(rows[0], columns[0]) == 0:
                return
            codes = codes[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            if not differs[codes].all():
                yield Picture(codes)

    @classmethod
    def of(cls, image: "Image") -> "Picture":
        """What is transparent becomes paper that contrasts with what is not."""
        from PIL import Image, ImageStat

        alpha = image.getchannel("A")
        light = ImageStat.Stat(image.convert("L"), alpha).median[0] > 160
        walls_too = ImageStat.Stat(alpha).mean[0] > 150
        flat = Image.new("RGB", image.size, "black" if light and not walls_too else "white")
        flat.paste(image, mask=alpha)
        codes = np.zeros(image.size[::-1], np.uint16)
        for channel in flat.split():
            codes *= LEVELS
            codes += np.asarray(channel) // (256 // LEVELS)
        return cls(codes)

    def inks(self) -> list[Ink]:
        """Each of the commonest colours against the paper, and last the paper against the first."""
        strips = np.array_split(self.codes, 1 + self.codes.size // 4_000_000)
        counts = np.sum(
            [np.bincount(strip.ravel(), minlength=LEVELS**3) for strip in strips], axis=0
        )
        colors, left, common = _colors(np.arange(LEVELS**3)), counts.copy(), list[Floats]()
        while left.any() and len(common) <= MOST_INKS:
            common.append(colors[left.argmax()])
            left[abs(colors - common[-1]).max(axis=1) < ALIKE] = 0
        if len(common) < 2:
            raise FileError("the picture is blank, or too faint to read")
        if left.sum() > 0.1 * counts.sum():
            raise FileError("it has too many colours for a drawn maze; a photograph cannot be read")
        paper, *others = common
        pairs = [*((paper, other) for other in others), (others[0], paper)]
        return [self._ink(colors - ground, ink - ground) for ground, ink in pairs]

    def _ink(self, colors: Floats, ink: Floats) -> Ink:
        """A pixel is inked if it is halfway or more from paper to ink, and of no other hue."""
        strength = colors @ ink / (ink @ ink)
        off_hue = abs(colors - strength[:, None] * ink).max(axis=1)
        inked = (strength > 0.47) & (off_hue < np.where(strength < 0.78, TINTED, ALIKE))
        # JPEG leaves a grey fringe round a coloured mark, so only full ink counts beside one.
        fringe = _grown((off_hue >= TINTED)[self.codes]) & (strength < 0.78)[self.codes]
        pixels = inked[self.codes] & ~fringe
        counts = np.count_nonzero(pixels, axis=1), np.count_nonzero(pixels, axis=0)
        rows, columns = (np.flatnonzero(count >= count.max() / 12) for count in counts)
        box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
        return Ink(pixels[box], self.codes[box], (int(rows[0]), int(columns[0])))


def _grown(pixels: Bools) -> Bools:
    """The true pixels, and all within two of one."""
    for lines in (pixels, pixels.T) * 2:
        lines[1:] |= lines[:-1]
        lines[:-1] |= lines[1:]
    return pixels


def edges(pixels: Bools, least: int, both_ways: bool = False) -> Ints:
    """The columns at which ink begins (or ends too) in at least so many rows."""
    padded = np.pad(pixels, ((0, 0), (1, 1)))
    changes = padded[:, 1:] != padded[:, :-1] if both_ways else padded[:, 1:] > padded[:, :-1]
    return np.flatnonzero(changes.sum(axis=0) >= least)


def stroke_width(pixels: Bools) -> int:
    """How thick the lines are: the commonest length of a run of ink, across or down."""
    runs = []
    for lines in (pixels, pixels.T):
        sample = lines[:: 1 + len(lines) // 400]
        changes = np.flatnonzero(np.diff(sample, axis=1, prepend=False, append=False))
        runs.append(changes[1::2] - changes[::2])
    return int(np.bincount(np.concatenate([*runs, [1]])).argmax())
