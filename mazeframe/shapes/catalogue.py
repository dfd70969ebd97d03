"""The built-in shapes, each a few circles and polygons. As on the page, y runs downwards."""

from collections.abc import Callable
from typing import Any

import numpy as np
from shapely import Point, Polygon, affinity, box, union_all


def circle() -> Any:
    return _oval(0, 0, 1, 1)


def heart() -> Any:
    lobe = _oval(0.48, 0, 0.54, 0.54)
    tip = Polygon([(-0.88, 0.36), (0, 1.35), (0.88, 0.36), (0, 0)])
    return _mirrored(lobe, tip)


def star() -> Any:
    radii = np.array([1, 0.5] * 5)  # Tips and notches take turns.
    return Polygon(_around(10) * radii[:, None])


def diamond() -> Any:
    return Polygon([(0, -1.2), (1, 0), (0, 1.2), (-1, 0)])


def ring() -> Any:
    return circle() - _oval(0, 0, 0.45, 0.45)


def butterfly() -> Any:
    upper_wing = _oval(0.58, -0.35, 0.6, 0.42, degrees=-40)
    lower_wing = _oval(0.45, 0.42, 0.44, 0.32, degrees=45)
    body = _oval(0, 0, 0.14, 0.66)
    waist = _oval(0, 0.08, 0.35, 0.2)
    return _mirrored(upper_wing, lower_wing, body, waist)


def cat() -> Any:
    ear = Polygon([(0.06, -0.35), (0.46, -0.76), (0.5, 0)])
    head = _mirrored(_oval(0, 0, 0.5, 0.42), ear)
    body = _oval(0, 1.1, 0.68, 0.85) & box(-1, 0, 1, 1.7)
    tail = (_oval(0.5, 1.05, 0.78, 0.65) - _oval(0.5, 1.0, 0.5, 0.42)) & box(0.3, 0.9, 2, 2)
    tail_tip = _oval(1.13, 0.9, 0.14, 0.16)
    return union_all([head, body, tail, tail_tip])


def fish() -> Any:
    tail = Polygon([(0.6, 0), (1.6, -0.58), (1.42, 0), (1.6, 0.58)])
    fin = Polygon([(-0.35, -0.5), (0.3, -0.92), (0.45, -0.45)])
    body = _oval(0, 0, 1, 0.62)
    eye = _oval(-0.55, -0.13, 0.11, 0.11)
    return union_all([body, tail, fin]) - eye


def flower() -> Any:
    petals = [_oval(x, y, 0.4, 0.4) for x, y in _around(5) * 0.7]
    return union_all([_oval(0, 0, 0.6, 0.6), *petals])


def house() -> Any:
    roof = Polygon([(-1.15, 0), (0, -0.95), (1.15, 0)])
    walls = box(-0.85, -0.01, 0.85, 1.1)
    chimney = box(0.45, -0.85, 0.72, 0)
    door = box(-0.2, 0.5, 0.2, 1.2)
    return union_all([walls, roof, chimney]) - door


def moon() -> Any:
    crescent = circle() - _oval(0.62, -0.18, 0.8, 0.8)
    return crescent.buffer(-0.05).buffer(0.05)  # Shrinking and regrowing it rounds its tips.


def rocket() -> Any:
    hull = _oval(0.95, 0, 1.45, 1.6) & _oval(-0.95, 0, 1.45, 1.6) & box(-1, -2, 1, 0.8)
    fin = Polygon([(0.3, 0.05), (0.85, 0.6), (0.85, 1.15), (0.2, 0.7)])
    window = _oval(0, -0.3, 0.16, 0.16)
    return _mirrored(hull, fin) - window


def tree() -> Any:
    tiers = [(-1.2, 0.55, -0.45), (-0.85, 0.8, 0.15), (-0.35, 1.05, 0.8)]
    boughs = [Polygon([(0, top), (half, base), (-half, base)]) for top, half, base in tiers]
    trunk = box(-0.2, 0.7, 0.2, 1.2)
    return union_all([*boughs, trunk])


SHAPES: dict[str, Callable[[], Any]] = {
    draw.__name__: draw
    for draw in (
        circle,
        heart,
        star,
        diamond,
        ring,
        butterfly,
        cat,
        fish,
        flower,
        house,
        moon,
        rocket,
        tree,
    )
}


def _oval(x: float, y: float, half_width: float, half_height: float, degrees: float = 0) -> Any:
    upright = affinity.scale(Point(x, y).buffer(1, quad_segs=32), half_width, half_height)
    return affinity.rotate(upright, degrees)


def _mirrored(*parts: Any) -> Any:
    """The parts, together with their mirror image across the y axis."""
    half = union_all(parts)
    return half | affinity.scale(half, -1, 1, origin=(0, 0))


def _around(count: int) -> np.ndarray:
    """Evenly spaced points on the unit circle, clockwise from the top."""
    angles = np.arange(count) * 2 * np.pi / count
    return np.column_stack([np.sin(angles), -np.cos(angles)])
