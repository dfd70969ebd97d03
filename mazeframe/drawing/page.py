"""How large a drawing comes out, and where on the page it lies."""

import math
from dataclasses import dataclass

from mazeframe.arrays import Floats
from mazeframe.drawing.style import Style
from mazeframe.model.lengths import DEFAULT_DPI, MM_PER_INCH, millimetres
from mazeframe.model.print_spec import PrintSpec

PAGE_MARGIN_MM = 10
A4_AREA_MM = (210 - 2 * PAGE_MARGIN_MM, 297 - 2 * PAGE_MARGIN_MM)

# These apply when the user gives no size.
DEFAULT_SIDE_MM = 180
MIN_ROOM_MM, MAX_ROOM_MM = 2, 14
PIXEL_BUDGET = 36_000_000
MIN_PIXELS_PER_ROOM = 4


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
        width, height = self.width * self.pixels_per_mm, self.height * self.pixels_per_mm
        return max(1, round(width)), max(1, round(height))


def lay_out(low: Floats, high: Floats, style: Style) -> Page:
    """The page for a drawing whose top-left corner is `low` and bottom-right corner is `high`.

    The page has the size that the style gives, or else a good size to print. The drawing is
    centred on it.
    """
    rooms_across, rooms_down = (high - low).tolist()
    dpi = style.dpi or DEFAULT_DPI
    width = millimetres(style.width, dpi) if style.width else None
    height = millimetres(style.height, dpi) if style.height else None
    if width or height:
        scale = min((width or math.inf) / rooms_across, (height or math.inf) / rooms_down)
    else:
        scale, dpi = _default_scale_and_dpi(rooms_across, rooms_down, style.dpi)

    width, height = width or rooms_across * scale, height or rooms_down * scale
    return _centered(low, high, width, height, scale, dpi)


def lay_out_for(spec: PrintSpec, low: Floats, high: Floats, scale: float, style: Style) -> Page:
    """The page that a maze was made for: the spec's area, with a margin around it."""
    width, height = spec.width + 2 * PAGE_MARGIN_MM, spec.height + 2 * PAGE_MARGIN_MM
    return _centered(low, high, width, height, scale, style.dpi or DEFAULT_DPI)


def _centered(
    low: Floats, high: Floats, width: float, height: float, scale: float, dpi: float
) -> Page:
    center_x, center_y = ((low + high) / 2 * scale).tolist()
    return Page(width, height, scale, (width / 2 - center_x, height / 2 - center_y), dpi)


def _default_scale_and_dpi(
    rooms_across: float, rooms_down: float, dpi: float | None
) -> tuple[float, float]:
    """The millimetres per room, and the DPI, which is lowered for a huge maze unless given."""
    room_mm = DEFAULT_SIDE_MM / max(rooms_across, rooms_down)
    room_mm = min(max(room_mm, MIN_ROOM_MM), MAX_ROOM_MM)
    if not dpi:
        pixels_within_budget = math.isqrt(int(PIXEL_BUDGET / rooms_across / rooms_down))
        max_pixels_per_room = max(pixels_within_budget, MIN_PIXELS_PER_ROOM)
        dpi = min(DEFAULT_DPI, max_pixels_per_room * MM_PER_INCH / room_mm)
    # With a whole number of pixels per room, all the walls of a grid look the same.
    pixels_per_room = max(1, round(room_mm * dpi / MM_PER_INCH))
    return pixels_per_room * MM_PER_INCH / dpi, dpi
