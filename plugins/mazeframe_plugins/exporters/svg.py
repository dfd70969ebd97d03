"""SVG, and all our use of svgwrite. Presentation attributes alone, since editors drop CSS."""

import io
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from mazeframe import hookimpl
from mazeframe.kit import TRANSPARENT, Drawing, Layer, Polylines, Register, limits

LINES_A_PATH = 20_000
"""XML parsers refuse an attribute of many megabytes."""

INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"


def svg(drawing: Drawing) -> str:
    """A vector picture that is sharp at any size, for print and the web."""
    page, style = drawing.page, drawing.style
    # Whole numbers make the shortest paths, so the unit is a small share of a room.
    units = 1000 if drawing.maze.topology.room_count <= 10_000 else 100
    per_mm = units / page.scale
    layers = [
        Layer(it.name, it.lines.mapped(units, 0), it.color, it.width and it.width * units)
        for it in drawing.layers
    ]
    size = f"{page.width:.6g}mm", f"{page.height:.6g}mm"
    if (style.width or style.height or "mm").lower().endswith(("px", *"0123456789")):
        size = f"{page.pixels[0]}px", f"{page.pixels[1]}px"
    frame = [side * per_mm for side in (-page.origin[0], -page.origin[1], page.width, page.height)]
    return document(size, frame, layers, style.background)


def document(
    size: tuple[str, str],
    frame: list[float],
    layers: list[Layer],
    background: str = TRANSPARENT,
    decimals: int = 0,
) -> str:
    """An SVG file with a group to each layer. `frame` is the view box, in the layers' units."""
    import svgwrite

    x, y, width, height = (round(side, 3) for side in frame)
    picture = svgwrite.Drawing(size=size, viewBox=f"{x} {y} {width} {height}", debug=False)
    picture["xmlns:inkscape"] = INKSCAPE
    if background != TRANSPARENT:
        picture.add(picture.rect((x, y), (width, height), fill=background))
    for layer in layers:
        group = picture.add(picture.g(id=layer.name, fill="none" if layer.width else layer.color))
        group["inkscape:groupmode"], group["inkscape:label"] = "layer", layer.name
        if layer.width:
            group.stroke(layer.color, round(layer.width, 3), linecap="round", linejoin="round")
        for path in _paths(layer.lines, decimals):
            group.add(picture.path(path))
    text = io.StringIO()
    picture.write(text)
    return text.getvalue() + "\n"


def _paths(lines: Polylines, decimals: int) -> Iterator[str]:
    """Path data in relative steps. Few of them differ, so each is spelt only once."""
    ticks = np.rint(lines.points * 10**decimals).astype(np.int64)
    firsts, lasts = lines.offsets[:-1], lines.offsets[1:] - 1
    breaks = [*firsts[::LINES_A_PATH].tolist(), len(ticks)]
    steps = np.diff(ticks, axis=0, prepend=0)
    steps[breaks[:-1]] = ticks[breaks[:-1]]
    verbs = np.zeros(len(ticks), np.int64)
    verbs[firsts] = 1
    verbs[lasts[(ticks[firsts] == ticks[lasts]).all(axis=1) & (lines.counts > 3)]] = 2

    keys = ((steps[:, 0] << 30) + steps[:, 1]) * 3 + verbs
    distinct, word_of = np.unique(keys, return_inverse=True)
    sample = np.empty(len(distinct), np.intp)
    sample[word_of] = np.arange(len(keys))
    kinds = zip(verbs[sample].tolist(), (steps[sample] / 10**decimals).tolist(), strict=True)
    words = np.array([_spelt(verb, x, y) for verb, (x, y) in kinds], object)[word_of]
    return ("".join(words[a:b].tolist()) for a, b in pairwise(breaks))


def _spelt(verb: int, x: float, y: float) -> str:
    if verb:
        return f"m{x:.10g} {y:.10g}" if verb == 1 else "z"
    return f"h{x:.10g}" if not y else f"v{y:.10g}" if not x else f"l{x:.10g} {y:.10g}"


@hookimpl
def register_exporters(register: Register) -> None:
    register(svg, limit=limits.DRAWN_ROOMS)
