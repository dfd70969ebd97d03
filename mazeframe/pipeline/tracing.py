"""A route painted over the user's own picture, where any mistake shows."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.drawing.style import Style
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import PathLike, PathOrFile, write_files
from mazeframe.io.images import encoded
from mazeframe.model.maze import Route
from mazeframe.pipeline.load import SOURCE, Loaded, Opened, opening
from mazeframe.pipeline.reading import Sketch
from mazeframe.pipeline.solve import solve
from mazeframe.registry.groups import takes_options

if TYPE_CHECKING:
    from PIL.Image import Image

LEAST_PASSAGE_PIXELS = 8
"""A picture with narrower passages is enlarged, so that the route does not hide the walls."""

MOST_ENLARGED_SIDE = 6000
PEN_SHARE, DOT_RADIUS_IN_PENS = 0.3, 1.2
FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}


@dataclass(frozen=True)
class Trace:
    """A route on a picture. `points` holds its x and y, and `passage` a width, in pixels.

    `moves` is None unless the picture was read as rooms.
    """

    picture: "Image"
    points: Floats
    passage: float
    moves: int | None = None

    def painted(self, style: Style | None = None) -> "Image":
        """The picture with the route and its ends on it."""
        from PIL import Image, ImageDraw, ImageOps

        style = style or Style()
        wanted = LEAST_PASSAGE_PIXELS / self.passage
        scale = max(1, int(min(wanted, MOST_ENLARGED_SIDE / max(self.picture.size))))
        picture = ImageOps.scale(self.picture.convert("RGB"), scale, Image.Resampling.NEAREST)
        width = 2 * int(scale * self.passage * PEN_SHARE / 2) + 1  # An odd pen has a centre.
        points = np.floor(scale * self.points)
        pen = ImageDraw.Draw(picture)
        pen.line(points.ravel().tolist(), style.route_color, width)
        for point in points.tolist():
            pen.circle(point, width // 2, style.route_color)
        pen.circle(points[0].tolist(), DOT_RADIUS_IN_PENS * width, style.start_color)
        pen.circle(points[-1].tolist(), DOT_RADIUS_IN_PENS * width, style.finish_color)
        return picture

    def file_for(self, path: PathLike, style: Style | None = None) -> bytes:
        """The painted picture, in the format that this name asks for."""
        format = "PNG" if path == "-" else FORMATS.get(Path(path).suffix.lower())
        if not format:
            raise OptionError(
                f"a route on a picture is a PNG or a JPEG, so it cannot be {Path(path).name}",
                advice=["end its name with .png or .jpg"],
            )
        return encoded(self.painted(style), format, quality=90, compress_level=1)

    def save(self, path: PathLike) -> None:
        """Write the painted picture, as a PNG or a JPEG."""
        write_files([(path, self.file_for(path))])


@takes_options(SOURCE)
def trace(path: PathOrFile, **options: Any) -> Trace:
    """Find the way through any picture of a maze: a photograph, a scan, an SVG or a PDF.

    `start` and `finish` may be pixels, such as "x=120,y=340". The options are those of `load`.
    """
    with opening(path, options) as opened:
        return trace_of(opened)


def trace_of(opened: Opened) -> Trace:
    """The way between the ends that the user gave, or else those that the picture shows."""
    found, _, source = opened
    if isinstance(found, Sketch):
        return Trace(found.picture, *found.find_way(source.start, source.finish))
    loaded = opened.loaded()
    return trace_of_rooms(loaded, solve(loaded.maze))


def trace_of_rooms(loaded: Loaded, route: Route) -> Trace:
    """A route through the centres of its rooms."""
    found = loaded.reading
    if found.picture is None:
        raise FileError("a route is painted only on a maze that was read from a picture")
    points = found.pixels_of_rooms()[route.rooms]
    return Trace(found.picture, points, float(found.room_size().min()), route.moves)
