"""Finding the figure in an SVG drawing, as an exact area."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import shapely
import svgelements

from mazeframe import limits
from mazeframe.arrays import Floats
from mazeframe.errors import FileError
from mazeframe.geometry.silhouettes import silhouette
from mazeframe.geometry.vectors import cross
from mazeframe.remarks import remark
from mazeframe.shapes.line_drawings import WIDEST_GAP, filled_if_outline, longer_side
from mazeframe.shapes.masks import without_specks
from mazeframe.shapes.pictures import SIMILAR_COLOR
from mazeframe.shapes.svg_document import open_svg

CURVE_STEPS = 16
WHITE = (255, 255, 255)

FAINTEST = 0.15
"""Paint that is less opaque than this is ignored."""

PAGE_SHARE = 0.8
"""A rectangle that covers this share of the page is a background or a frame."""

SEAM = 0.002
"""Cracks between touching parts are closed up to this share of the figure's size."""


class Paint(NamedTuple):
    """An area of one colour."""

    area: Any
    color: tuple[int, int, int]
    is_stroke: bool


def svg_area(data: bytes) -> Any:
    """The figure that a person sees: what stands out from the background, with outlines filled."""
    document, has_omissions = open_svg(data)
    paints = list(_paints(document))
    if not paints:
        advice = "convert its text and pictures to paths" if has_omissions else "choose another"
        raise FileError("the SVG has no visible shapes", option="shape", advice=[advice])
    if has_omissions:
        remark("text and pictures inside the SVG are left out", advice=["convert them to paths"])

    page = _page(document, paints)
    background = WHITE
    while len(paints) > 1 and _covers(paints[0], page) and not paints[0].is_stroke:
        background = paints.pop(0).color
    paints = [paint for paint in paints if not _covers(paint, page)] or paints

    figure = _figure(paints, background) & page
    if not figure.area:
        raise FileError("the SVG has no visible shapes on its page", option="shape")
    seam = SEAM * longer_side(figure)
    figure = figure.buffer(seam, join_style="mitre").buffer(-seam, join_style="mitre")
    return filled_if_outline(without_specks(figure))


def _figure(paints: list[Paint], background: tuple[int, int, int]) -> Any:
    """Paint the areas in order. The background's colour rubs out, unless there is no other."""
    rubs_out = [
        bool(abs(np.subtract(paint.color, background)).max() < SIMILAR_COLOR) for paint in paints
    ]
    if all(rubs_out):
        return shapely.union_all([paint.area for paint in paints])
    figure = shapely.Polygon()
    added: list[Any] = []
    strokes: list[Any] = []
    for paint, is_eraser in zip(paints, rubs_out, strict=True):
        if is_eraser:
            figure, added = shapely.union_all([figure, *added]) - paint.area, []
        else:
            (strokes if paint.is_stroke else added).append(paint.area)
    figure = shapely.union_all([figure, *added])

    # A stroke along the edge of a filled shape is only a border. Any other may be an outline.
    is_border = shapely.area(shapely.intersection(strokes, figure)) > shapely.area(strokes) / 3
    borders, outlines = np.array(strokes)[is_border], np.array(strokes)[~is_border]
    figure = shapely.union_all([figure, *borders])
    if not len(outlines):
        return figure
    ink = shapely.union_all(outlines)
    return figure | silhouette(ink, WIDEST_GAP * longer_side(ink))


def _page(document: Any, paints: list[Paint]) -> Any:
    """The part of the plane that is shown."""
    has_size = all(
        re.fullmatch(r"[^%]+", document.values.get(name, "")) for name in ("width", "height")
    )
    if document.viewbox or has_size:
        return shapely.box(0, 0, document.width, document.height)
    return shapely.box(*shapely.total_bounds([paint.area for paint in paints]))


def _covers(paint: Paint, page: Any) -> bool:
    """Whether this is a rectangle, filled or not, that is about as large as the page."""
    area = paint.area
    is_rectangle = area.convex_hull.area > 0.94 * area.envelope.area  # Corners may be round.
    if paint.is_stroke:
        is_plain = not area.intersects(area.convex_hull.buffer(-0.1 * longer_side(area)))
    else:
        is_plain = area.area > 0.99 * area.convex_hull.area
    return bool(is_rectangle and is_plain and (area.envelope & page).area > PAGE_SHARE * page.area)


def _paints(document: Any) -> Iterator[Paint]:
    """Each visible fill and stroke, from the bottom up."""
    segment_count = 0
    for element in document.elements():
        if not isinstance(element, svgelements.Shape) or _is_hidden(element):
            continue
        path = abs(svgelements.Path(element))  # This applies the element's transform.
        segment_count += len(path)
        limits.SVG_SEGMENTS.check(segment_count, "simplify the drawing", "save it as a PNG")
        lines = [line for line in _lines(path) if len(line) > 1]
        if not lines:
            continue
        if not all((abs(line) < 1e12).all() for line in lines):
            raise FileError("the SVG is damaged: it has a number that is far too large")

        fill, stroke = _color(element.fill), _color(element.stroke)
        if fill and (area := _inside(lines, element.values.get("fill-rule"))).area:
            yield Paint(area, fill, is_stroke=False)
        if stroke and (width := element.implicit_stroke_width or 0) > 0:
            strokes = shapely.MultiLineString(lines).buffer(width / 2, quad_segs=4)
            yield Paint(strokes, stroke, is_stroke=True)


def _is_hidden(element: Any) -> bool:
    opacity = svgelements.Length(element.values.get("opacity", 1)).value(relative_length=1)
    return element.values.get("visibility") in ("hidden", "collapse") or opacity < FAINTEST


def _color(color: Any) -> tuple[int, int, int] | None:
    if color is None or color.value is None or color.opacity < FAINTEST:
        return None
    return color.red, color.green, color.blue


def _lines(path: Any) -> list[Floats]:
    """The points of each subpath, with its curves made of straight pieces."""
    lines: list[list[Any]] = []
    for segment in path:
        if segment.end is None:
            raise FileError("the SVG is damaged: a path is cut short")
        if isinstance(segment, svgelements.Move) or not lines:
            lines.append([tuple(segment.end)])
        elif isinstance(segment, svgelements.Linear):
            lines[-1].append(tuple(segment.end))
        else:
            lines[-1].extend(segment.npoint(np.linspace(0, 1, CURVE_STEPS + 1)[1:-1]))
            lines[-1].append(tuple(segment.end))
    return [np.array(line, np.float64) for line in lines]


def _inside(lines: list[Floats], fill_rule: str | None) -> Any:
    """What a path's fill covers: the faces between its lines that they wind round."""
    rings = [np.vstack([line, line[:1]]) for line in lines]
    noded_lines = shapely.union_all([shapely.LineString(ring) for ring in rings])
    faces = shapely.get_parts(shapely.polygonize([noded_lines]))
    limits.SVG_ELEMENTS.check(len(faces), "simplify the drawing")
    starts, ends = np.vstack([ring[:-1] for ring in rings]), np.vstack([ring[1:] for ring in rings])
    points = shapely.get_coordinates(shapely.point_on_surface(faces))
    windings = np.array([_winding_number(starts - point, ends - point) for point in points], int)
    is_inside = windings % 2 == 1 if fill_rule == "evenodd" else windings != 0
    return shapely.union_all(faces[is_inside])


def _winding_number(starts: Floats, ends: Floats) -> int:
    """How many times these segments go round the origin: their signed crossings of the x axis."""
    direction = (ends[:, 1] > 0).astype(int) - (starts[:, 1] > 0)
    return int(direction[direction * cross(starts, ends) > 0].sum())
