"""Shapes made of a few circles and polygons. As on the page, y runs downwards.

Each helper imports shapely itself, so that a command with no shape does not wait for it.
"""

from typing import Any

import numpy as np

from mazeframe import hookimpl
from mazeframe.kit import Floats, Register

OVAL_CORNERS = 128


def circle() -> Any:
    """A round maze without rings."""
    return _oval(0, 0, 1, 1)


def oval() -> Any:
    """An upright ellipse, which fills a page better than a circle does."""
    return _oval(0, 0, 1, 1.35)


def triangle() -> Any:
    """A pyramid, a mountain or a slice. `topology=triangle` gives it rooms to match."""
    return _polygon(_around(3))


def hexagon() -> Any:
    """Six straight sides, with a point at the top."""
    return _polygon(_around(6))


def heart() -> Any:
    """For a card."""
    lobe = _oval(0.48, 0, 0.54, 0.54)
    tip = _polygon([(-0.88, 0.36), (0, 1.35), (0.88, 0.36), (0, 0)])
    return _mirrored(lobe, tip)


def star() -> Any:
    """Five arms to get lost in."""
    radii = np.array([1, 0.5] * 5)  # Tips and notches take turns.
    return _polygon(_around(10) * radii[:, None])


def diamond() -> Any:
    """Simple enough for very few rooms."""
    return _polygon([(0, -1.2), (1, 0), (0, 1.2), (-1, 0)])


def ring() -> Any:
    """Two ways round, of which one fails."""
    return circle() - _oval(0, 0, 0.45, 0.45)


def butterfly() -> Any:
    """Wings that meet at the body."""
    upper_wing = _oval(0.58, -0.35, 0.6, 0.42, degrees=-40)
    lower_wing = _oval(0.45, 0.42, 0.44, 0.32, degrees=45)
    body = _oval(0, 0, 0.14, 0.66)
    waist = _oval(0, 0.08, 0.35, 0.2)
    return _mirrored(upper_wing, lower_wing, body, waist)


def cat() -> Any:
    """From ear to tail; best with many rooms."""
    ear = _polygon([(0.06, -0.35), (0.46, -0.76), (0.5, 0)])
    head = _mirrored(_oval(0, 0, 0.5, 0.42), ear)
    body = _oval(0, 1.1, 0.68, 0.85) & _box(-1, 0, 1, 1.7)
    tail = (_oval(0.5, 1.05, 0.78, 0.65) - _oval(0.5, 1.0, 0.5, 0.42)) & _box(0.3, 0.9, 2, 2)
    tail_tip = _oval(1.13, 0.9, 0.14, 0.16)
    return _joined([head, body, tail, tail_tip])


def fish() -> Any:
    """Suits paper on its side."""
    tail = _polygon([(0.6, 0), (1.6, -0.58), (1.42, 0), (1.6, 0.58)])
    fin = _polygon([(-0.35, -0.5), (0.3, -0.92), (0.45, -0.45)])
    body = _oval(0, 0, 1, 0.62)
    eye = _oval(-0.55, -0.13, 0.11, 0.11)
    return _joined([body, tail, fin]) - eye


def flower() -> Any:
    """Fills a square page well."""
    petals = [_oval(x, y, 0.4, 0.4) for x, y in _around(5) * 0.7]
    return _joined([_oval(0, 0, 0.6, 0.6), *petals])


def house() -> Any:
    """For the youngest: bold at any size."""
    roof = _polygon([(-1.15, 0), (0, -0.95), (1.15, 0)])
    walls = _box(-0.85, -0.01, 0.85, 1.1)
    chimney = _box(0.45, -0.85, 0.72, 0)
    door = _box(-0.2, 0.5, 0.2, 1.2)
    return _joined([walls, roof, chimney]) - door


def moon() -> Any:
    """Narrow, so the way is easy to guess."""
    crescent = circle() - _oval(0.62, -0.18, 0.8, 0.8)
    return crescent.buffer(-0.05).buffer(0.05)  # Shrinking and regrowing it rounds its tips.


def rocket() -> Any:
    """Suits an upright page."""
    hull = _oval(0.95, 0, 1.45, 1.6) & _oval(-0.95, 0, 1.45, 1.6) & _box(-1, -2, 1, 0.8)
    fin = _polygon([(0.3, 0.05), (0.85, 0.6), (0.85, 1.15), (0.2, 0.7)])
    window = _oval(0, -0.3, 0.16, 0.16)
    return _mirrored(hull, fin) - window


def tree() -> Any:
    """For winter."""
    tiers = [(-1.2, 0.55, -0.45), (-0.85, 0.8, 0.15), (-0.35, 1.05, 0.8)]
    boughs = [_polygon([(0, top), (half, base), (-half, base)]) for top, half, base in tiers]
    trunk = _box(-0.2, 0.7, 0.2, 1.2)
    return _joined([*boughs, trunk])


def _polygon(corners: Any) -> Any:
    import shapely

    return shapely.Polygon(corners)


def _box(left: float, top: float, right: float, bottom: float) -> Any:
    return _polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def _oval(x: float, y: float, half_width: float, half_height: float, degrees: float = 0) -> Any:
    from shapely import affinity

    upright = _polygon(_around(OVAL_CORNERS) * (half_width, half_height) + (x, y))
    return affinity.rotate(upright, degrees)


def _joined(parts: Any) -> Any:
    import shapely

    return shapely.union_all(parts)


def _mirrored(*parts: Any) -> Any:
    """The parts, together with their mirror image across the y axis."""
    from shapely import affinity

    half = _joined(parts)
    return half | affinity.scale(half, -1, 1, origin=(0, 0))


def _around(count: int) -> Floats:
    """Evenly spaced points on the unit circle, clockwise from the top."""
    angles = np.arange(count) * 2 * np.pi / count
    return np.column_stack([np.sin(angles), -np.cos(angles)])


@hookimpl
def register_shapes(register: Register) -> None:
    plain = circle, oval, triangle, hexagon, heart, star, diamond, ring
    for shape in (*plain, butterfly, cat, fish, flower, house, moon, rocket, tree):
        register(shape)
