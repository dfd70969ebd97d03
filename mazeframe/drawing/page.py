"""How large a drawing comes out, and where on the page it lies."""

import math
from dataclasses import dataclass

from mazeframe.arrays import Floats
from mazeframe.drawing.style import MM_PER_INCH, Style, millimetres

DEFAULT_SIDE_MM = 180
DEFAULT_ROOM_MM = (2, 14)
DEFAULT_DPI = 300
DEFAULT_PIXELS = 36_000_000
FEWEST_PIXELS_A_ROOM = 4


@dataclass(frozen=True)
class Page:
    """A page in millimetres. The drawing's point p lies at `p * scale + origin`."""

    width: float
    height: float
    scale: float
    origin: tuple[float, float]
    dpi: float

    @property
    def pixels_per_mm(self) -> float:
        """The resolution."""
        return self.dpi / MM_PER_INCH

    @property
    def pixels(self) -> tuple[int, int]:
        """The width and the height in pixels."""
        width, height = (side * self.pixels_per_mm for side in (self.width, self.height))
        return max(1, round(width)), max(1, round(height))


def lay_out(low: Floats, high: Floats, style: Style) -> Page:
    """The page for a drawing that spans this box: as large as the style says, or fit to print."""
    across, down = (high - low).tolist()
    dpi = style.dpi or DEFAULT_DPI
    width, height = (side and millimetres(side, dpi) for side in (style.width, style.height))
    if width or height:
        scale = min((width or math.inf) / across, (height or math.inf) / down)
    else:
        scale = min(
            max(DEFAULT_SIDE_MM / max(across, down), DEFAULT_ROOM_MM[0]), DEFAULT_ROOM_MM[1]
        )
        if not style.dpi:
            affordable = max(math.isqrt(int(DEFAULT_PIXELS / across / down)), FEWEST_PIXELS_A_ROOM)
            dpi = min(dpi, affordable * MM_PER_INCH / scale)
        # With a whole number of pixels to a room, every wall of a grid comes out alike.
        scale = max(1, round(scale * dpi / MM_PER_INCH)) * MM_PER_INCH / dpi
    width, height = width or across * scale, height or down * scale
    x, y = ((low + high) / 2 * scale).tolist()
    return Page(width, height, scale, (width / 2 - x, height / 2 - y), dpi)
