"""What a theme adds to one puzzle, and the parts of the box that it is printed in."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.drawing.layers import Layer
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.layout.text import Text

SMALLEST_CHARACTER, LARGEST_CHARACTER = 11 * MM, 38 * MM
LEADING = 1.3


class Spot(NamedTuple):
    """Where a picture stands. Most emoji face left, so one that must face right is mirrored."""

    center: Floats
    size: float
    is_mirrored: bool = False
    tilt: float = 0

    def placed(self, points: Floats) -> Floats:
        """A picture's points, moved here."""
        cosine, sine = np.cos(self.tilt), np.sin(self.tilt)
        facing = points * (-1 if self.is_mirrored else 1, 1)
        placed: Floats = facing @ [[cosine, sine], [-sine, cosine]] * self.size + self.center
        return placed


@dataclass(frozen=True)
class Stage:
    """The parts of a puzzle's box, in points."""

    width: float
    height: float
    has_caption: bool
    note_lines: int = 0

    @cached_property
    def unit(self) -> float:
        """The length that the frame and the type are in proportion to."""
        return min(self.width, self.height, 0.8 * max(self.width, self.height))

    @property
    def frame_depth(self) -> float:
        return min(max(self.unit / 62, 4), 9)

    @property
    def caption_size(self) -> float:
        return min(max(self.unit / 26, 9), 22)

    @property
    def note_size(self) -> float:
        return max(0.75 * self.caption_size, 8)

    @property
    def banner_height(self) -> float:
        """The height of the caption's banner or, with no caption, of the ornament."""
        return (1.8 if self.has_caption else 1.4) * self.caption_size

    @property
    def widest_banner(self) -> float:
        """It keeps clear of the frame's round corners."""
        return self.width - 6 * self.frame_depth

    @property
    def character_size(self) -> float:
        return min(
            max(0.122 * math.sqrt(self.width * self.height), SMALLEST_CHARACTER), LARGEST_CHARACTER
        )

    @property
    def frame_bounds(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom, with y downwards. The banner sits on its top side."""
        return 0, (self.banner_height - self.frame_depth) / 2, self.width, self.height

    def caption_box(self, box: Box) -> Box:
        """Where in a box the caption may go."""
        side = (self.width - self.widest_banner + 0.8 * self.banner_height) / 2
        return box.inset(left=side, right=side, top=0.27 * self.caption_size)

    def note_box(self, box: Box, number: int) -> Box:
        """Where in a box one of the notes goes."""
        side = 2 * self.frame_depth
        top = self.banner_height + (LEADING * number + 0.25) * self.note_size
        return box.inset(left=side, right=side, top=top)

    def floor(self, box: Box | None = None) -> Box:
        """What the frame and the words leave of a box, by default one whose top is at y = 0."""
        box = box or Box(0, -self.height, self.width, 0)
        side = (1.7 if self.has_caption else 2.1) * self.frame_depth
        words = self.banner_height + LEADING * self.note_size * self.note_lines
        return box.inset(side, side, side, words + 0.5 * self.frame_depth)


@dataclass(frozen=True)
class Scene:
    """`art` and `pictures` are in points from the top-left corner of the box, with y downwards.

    The maze has `scale` points to a room, and its (0, 0) is at `origin` in the same terms. With no
    scale, it fills the stage's floor as it would a plain page. `notes` go under the caption.
    """

    stage: Stage
    art: list[Layer]
    pictures: list[tuple[str, Spot]]
    caption: Text | None = None
    notes: tuple[Text, ...] = ()
    scale: float | None = None
    origin: tuple[float, float] = (0, 0)
