"""Where a picture's floor is: not wall, and not outside the maze."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageOps
from scipy import ndimage

from mazeframe import FileError
from mazeframe.kit import Bools, Floats, Ints, Pixel, remark
from mazeframe_plugins.readers._tiles import rim
from mazeframe_plugins.readers.picture.hints import Hints
from mazeframe_plugins.readers.picture.ink import Ink, ink_of
from mazeframe_plugins.readers.picture.marks import LEAST_TINT, Hue, hues_of
from mazeframe_plugins.readers.picture.pieces import (
    WITH_DIAGONALS,
    Frame,
    Piece,
    joined,
    large_pieces,
    span,
)

WORKING_PIXELS = 1400
"""The longer side to work at. It is doubled until the passages are wide enough to follow."""

LEAST_HALF_WIDTH, LEAST_PASSAGE_PIXELS = 2.5, 2.4

LIGHT_SHARE, LEAST_LIGHT_PIXELS = 1 / 12, 48
"""Walls and marks are narrower than this, and changes of lighting are wider."""

DIMMEST_PAPER = 0.35
"""As a share of the brightest. What is wide and darker still is wall or background."""

STROKE, WALL = 0.35, 0.5
LEAST_CONTRAST, NOISE = 25, np.float32(4)
NO_COLOR = len(Hue)

LEAST_CONTACT = 0.4
"""The route runs between two parts of a maze for at least this share of its span."""

LEAK = 0.2
"""A way with less than this share of a passage's clearance may be a flaw in a wall."""

WRITING = 0.4
"""A stroke that is thinner than this share of a wall may be pencil."""

WIDEST_DOOR = 3
"""In passages. Whatever a disc so wide can reach from the edge of the picture is outside."""


@dataclass(frozen=True)
class Plan:
    """The part of the picture that holds the maze, perhaps reduced.

    `lines` is the ink in the walls' colour, and `colors` holds a `Hue` or `NO_COLOR`.
    `is_maze` marks the large pieces of wall, without any writing or marks.
    `clearance` is each pixel's distance to a wall, and `half_width` is half a usual passage.
    """

    lines: Floats
    darkness: Floats
    colors: Ints
    clearance: Floats
    is_maze: Bools
    is_outside: Bools
    half_width: float
    corner: Floats
    scale: float
    fills_picture: bool

    def in_picture(self, cells: np.ndarray) -> Floats:
        """The x and y in the user's picture of these rows and columns."""
        return np.asarray((cells + self.corner + 0.5)[..., ::-1] * self.scale)

    def pixel_of(self, cell: np.ndarray) -> Pixel:
        """The same for one."""
        return Pixel(*self.in_picture(cell))

    def cell_of(self, pixel: Pixel) -> Floats:
        """The row and the column of a point of the user's picture."""
        return np.asarray(np.array(pixel[::-1]) / self.scale - 0.5 - self.corner)

    def without_outside(self) -> "Plan":
        """The plan in which the edge of the picture is a wall."""
        is_maze = np.pad(self.is_maze[1:-1, 1:-1], 1, constant_values=True)
        return replace(self, is_maze=is_maze, is_outside=np.zeros_like(is_maze))

    def without_writing(self) -> "Plan | None":
        """The plan in which strokes far thinner than the walls can be crossed. None if none are."""
        edges = np.count_nonzero(np.diff(self.is_maze)) + np.count_nonzero(np.diff(self.is_maze.T))
        thickness = 2 * self.is_maze.sum() / max(edges, 1)
        brush = int(WRITING * thickness)
        if brush < 3:
            return None
        is_wall = ndimage.grey_opening(self.clearance == 0, brush)
        is_maze = ndimage.grey_opening(self.is_maze, brush)
        return replace(self, clearance=ndimage.distance_transform_edt(~is_wall), is_maze=is_maze)


def floor_plan(picture: Image.Image, hints: Hints, side: int = WORKING_PIXELS) -> Plan:
    """The plan of the largest maze in a picture."""
    scale = max(max(picture.size) / side, 1)
    reduced = ImageOps.scale(picture, 1 / scale, Image.Resampling.BOX)
    has_light_walls = hints.shade == "light" if hints.shade else _has_light_walls(reduced)
    even = _evenly_lit(ImageOps.invert(reduced) if has_light_walls else reduced)
    grey = np.asarray(even.convert("L"))
    contrast = 255 - np.quantile(grey, 0.002)
    labels, pieces = large_pieces(grey < 255 - STROKE * contrast)
    if not pieces or contrast < LEAST_CONTRAST:
        raise FileError("no walls can be seen in it")

    # The walls' colour is now known, so strokes of other colours can be left out.
    ink = ink_of(even, labels == pieces[0].label, labels > 0)
    labels, pieces = large_pieces(ink.wall >= min(STROKE, hints.threshold or 1))
    if not pieces:
        raise FileError("no walls can be seen in it")
    is_wall = ink.wall >= (hints.threshold or WALL)
    half_width = _half_width(is_wall[pieces[0].frame])
    if half_width < LEAST_HALF_WIDTH and scale > 1:
        return floor_plan(picture, hints, 2 * side)

    if 2 * half_width < LEAST_PASSAGE_PIXELS:
        raise FileError("its passages are too small to follow", advice=["use a larger picture"])

    is_maze = _maze_among(labels, pieces, half_width)
    [box] = ndimage.find_objects(is_maze.astype(np.uint8))
    frame = _grown(box, round(half_width), grey.shape)
    ink = Ink(*(measure[frame] for measure in ink))
    is_maze = is_maze[frame]
    is_figure = _figures(is_wall[frame], is_maze, half_width)
    is_wall = is_wall[frame] & ~is_figure
    hues = hues_of(ImageOps.invert(even) if has_light_walls else even)[frame]
    is_figure = ndimage.binary_dilation(is_figure, iterations=2) & ~is_wall
    colors = np.where(ink.tint >= LEAST_TINT, hues, np.where(is_figure, Hue.BLACK, NO_COLOR))
    return Plan(
        np.where(is_figure, 0, ink.wall),
        ink.darkness,
        colors,
        ndimage.distance_transform_edt(~is_wall),
        is_maze,
        _outside(is_maze, WIDEST_DOOR * half_width),
        half_width,
        np.array([part.start for part in frame]),
        scale,
        fills_picture=grey[box].shape == grey.shape,
    )


def _has_light_walls(picture: Image.Image) -> bool:
    """Whether the border is dark, and the fine detail is light lines more than dark ones."""
    grey = np.asarray(picture.convert("L"), np.float32)
    detail = grey - ndimage.uniform_filter(grey, _window(grey.shape))
    has_dark_border = np.median(rim(grey)) < (grey.min() + grey.max()) / 2
    return bool(has_dark_border and (detail**3).mean() > 0.5 * detail.std() ** 3)


def _window(shape: tuple[int, ...]) -> int:
    return max(round(LIGHT_SHARE * max(shape[:2])), LEAST_LIGHT_PIXELS)


def _evenly_lit(picture: Image.Image) -> Image.Image:
    """The picture divided by its paper, which is what remains when the strokes are closed over."""
    pixels = np.asarray(picture)
    window = (_window(pixels.shape), _window(pixels.shape), 1)
    paper = ndimage.grey_closing(ndimage.uniform_filter(pixels, (2, 2, 1)), window)
    brightness = paper.max(axis=2, keepdims=True).astype(np.float32)
    paper = paper + np.maximum(DIMMEST_PAPER * brightness.max() - brightness, 0)
    return Image.fromarray(np.uint8(np.minimum((pixels + NOISE) / (paper + NOISE), 1) * 255))


def _half_width(is_wall: Bools) -> float:
    """Half of a usual passage: the median distance to a wall, along the passages' middles."""
    if is_wall.all() or not is_wall.any():
        raise FileError("no passages can be seen in it")
    distances = ndimage.distance_transform_edt(np.pad(~is_wall, 1))
    widths = distances[(distances == ndimage.maximum_filter(distances, 3)) & (distances > 0)]
    # A speck of floor in a wall has a middle too, so each counts by its width.
    return float(np.quantile(widths, 0.5, weights=widths, method="inverted_cdf"))


def _maze_among(labels: Ints, pieces: list[Piece], half_width: float) -> Bools:
    """The main piece, those within its frame, and those that a long passage parts from it."""
    main, *others = pieces
    is_near_main = ndimage.maximum_filter(labels == main.label, round(8 * half_width))
    contacts = ndimage.find_objects(labels * is_near_main, max(piece.label for piece in pieces))
    chosen = [main.label]
    for piece in others:
        contact = contacts[piece.label - 1]
        is_beside = contact and span(contact) >= LEAST_CONTACT * span(main.frame)
        if is_beside or joined(piece.frame, main.frame) == main.frame:
            chosen.append(piece.label)
        elif piece.outline > main.outline / 2 and span(piece.frame) < 1.2 * span(main.frame):
            remark("it may show several mazes, and only one is traced", advice=["crop it to one"])
    return np.isin(labels, chosen)


def _figures(is_ink: Bools, is_maze: Bools, half_width: float) -> Bools:
    """Any dot or star that stands alone in a room, and is thicker than the walls."""
    depths = ndimage.distance_transform_edt(is_ink)
    wall_depth = np.quantile(depths[is_maze], 0.75)
    labels, count = ndimage.label(is_ink & ~is_maze, WITH_DIAGONALS)
    is_thick = np.zeros(count + 1, np.bool_)
    is_thick[labels[depths > max(1.5 * wall_depth, half_width / 4)]] = True
    spans = [span(frame) for frame in ndimage.find_objects(labels)]
    return np.asarray((is_thick & np.append(False, np.less(spans, 3 * half_width)))[labels])


def _grown(frame: Frame, margin: int, shape: tuple[int, ...]) -> Frame:
    rows, columns = (
        slice(max(part.start - margin, 0), min(part.stop + margin, length))
        for part, length in zip(frame, shape, strict=True)
    )
    return rows, columns


def _outside(is_maze: Bools, radius: float) -> Bools:
    """All that a disc covers as it rolls round the walls."""
    margin = int(radius) + 3
    has_room = ndimage.distance_transform_edt(~np.pad(is_maze, margin)) > radius
    labels, _ = ndimage.label(has_room)
    # The extra pixels leave no sliver of floor along the outer wall.
    is_covered = ndimage.distance_transform_edt(labels != labels[0, 0]) <= radius + 1.5
    return np.asarray(is_covered[margin:-margin, margin:-margin])
