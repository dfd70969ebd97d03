"""SVG files as shapes."""

import io

import numpy as np
import pytest
import resvg_py
import shapely
from PIL import Image

import mazeframe
from mazeframe.errors import FileError, LimitError
from mazeframe.remarks import collecting_remarks
from mazeframe.shapes.shape import SVG_PIXELS, load_shape
from tests.support import SAMPLES, likeness

DISC = '<circle cx="50" cy="50" r="30"/>'
SQUARES = "M10 10H90V70H10Z M30 30H60V50H30Z"


def svg(body, attributes='viewBox="0 0 100 100"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {attributes}>{body}</svg>"


def area_of(text):
    return load_shape(text if isinstance(text, bytes) else text.encode(), False).area


def overlap_with_rendering(area, text):
    """How well an area agrees with the dark pixels that another program paints."""
    png = resvg_py.svg_to_bytes(svg_string=text, width=200, height=200, background="white")
    dark = np.asarray(Image.open(io.BytesIO(bytes(png))).convert("L")) < 128
    y, x = (np.indices(dark.shape) + 0.5) * SVG_PIXELS / 200
    inside = shapely.contains_xy(area, x, y)
    return (dark & inside).sum() / (dark | inside).sum()


@pytest.mark.parametrize(
    "body",
    [
        DISC,
        f'<path d="{SQUARES}"/>',
        f'<path d="{SQUARES}" fill-rule="evenodd"/>',
        f'<path d="{SQUARES}" style="fill-rule:evenodd" stroke="black" stroke-width="2"/>',
        '<path d="M10 10H90V70H10Z M30 30V50H60V30Z"/>',
        '<polygon points="50,5 78,92 5,38 95,38 22,92"/>',
        '<path d="M20 80C0 0 100 0 80 80q-30 -20 -30 0a15 15 0 0 1 -30 0"/>',
        '<g transform="translate(50 10) rotate(30)"><rect width="20" height="25" '
        'transform="scale(1.5 2) skewX(10)"/></g>',
        '<path d="M10 20L80 50 20 80" fill="none" stroke="black" stroke-width="14" '
        'stroke-linecap="round" stroke-linejoin="round"/>',
        '<rect width="100" height="100" fill="#fff"/>'
        + DISC
        + '<circle cx="45" cy="45" r="8" fill="#fff"/>',
        '<circle cx="90" cy="50" r="40"/>',
        '<defs><circle id="a" r="20"/></defs><use href="#a" x="30" y="30"/>'
        '<use xlink:href="#a" x="55" y="55"/>',
        '<defs><path id="space"/></defs><use href="#space"/>' + DISC,
        '<symbol id="a"><circle cx="20" cy="20" r="20"/></symbol><use href="#a" x="40" y="40"/>',
        "<style>.off{fill:none}</style>" + DISC + '<rect class="off" width="40" height="40"/>',
        DISC
        + '<rect width="40" height="40" display="none"/><rect width="30" height="90" opacity="0"/>'
        '<mask id="m"><rect width="90" height="30"/></mask>',
        '<linearGradient id="g"><stop stop-color="navy"/></linearGradient>'
        '<circle cx="50" cy="50" r="30" fill="url(#g)"/>',
    ],
)
def test_the_figure_is_what_a_renderer_paints(body):
    assert overlap_with_rendering(area_of(svg(body)), svg(body)) > 0.97


@pytest.mark.parametrize(
    "body",
    [
        '<rect width="100%" height="100%" fill="skyblue"/>' + DISC,
        '<rect width="100" height="100" rx="9"/><circle cx="50" cy="50" r="30" fill="white"/>',
        '<rect x="1" y="1" width="98" height="98" fill="none" stroke="black"/>' + DISC,
        '<circle cx="50" cy="50" r="30" fill="white"/>',
        '<circle cx="50" cy="50" r="29" fill="white" stroke="black" stroke-width="2"/>',
        '<circle cx="50" cy="50" r="27" fill="none" stroke="currentColor" stroke-width="6"/>',
        '<path d="M47 21.2A29 29 0 1 0 53 21.2" fill="none" stroke="red" stroke-width="2"/>',
        DISC + '<circle cx="50" cy="50" r="28" fill="white"/>',
    ],
)
def test_backgrounds_frames_and_outlines_give_the_solid_figure(body):
    assert overlap_with_rendering(area_of(svg(body)), svg(DISC)) > 0.97


@pytest.mark.parametrize(
    "data",
    [
        svg(DISC, "").encode(),
        svg(DISC, 'width="100%" height="100%"').encode(),
        svg(DISC, 'width="21cm" height="297mm" viewBox="-10 -10 210 297"').encode(),
        svg(DISC).encode("utf-16"),
        svg(DISC).encode("utf-8-sig"),
        ('\r\n<?xml version="1.0" encoding="ISO-8859-1"?><!-- é -->' + svg(DISC)).encode("latin-1"),
        ('<!DOCTYPE svg [<!ENTITY r "30">]>' + svg(DISC.replace("30", "&r;"))).encode(),
    ],
)
def test_a_file_may_be_saved_in_any_usual_way(data):
    area = area_of(data)
    assert area.area / area.envelope.area == pytest.approx(np.pi / 4, abs=0.01)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (svg(DISC)[:-9], "damaged or cut short"),
        ("<html><p>Not found</p></html>", "begins with <html>"),
        (svg(""), "is empty"),
        (svg('<circle cx="500" cy="500" r="9"/>'), "is empty"),
        (svg("<g>" * 5000 + DISC + "</g>" * 5000), "nested too deeply"),
        (svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
        (svg('<use href="other.svg#a"/>'), "another file"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        area_of(text)


def test_no_other_file_is_read(tmp_path):
    other = tmp_path / "other.svg"
    other.write_text(svg('<rect width="40" height="40"/>'))
    with pytest.raises(FileError, match="damaged"):
        area_of(f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{other.as_uri()}">]>' + svg("&e;"))
    for link in (other, other.as_uri(), "data:image/svg+xml,x"):
        with collecting_remarks() as remarks:
            area = area_of(svg(DISC + f'<image xlink:href="{link}" width="99" height="99"/>'))
        assert area.equals(area_of(svg(DISC)))
        assert "left out" in str(remarks[0])


def test_text_is_drawn_with_a_remark():
    with collecting_remarks() as remarks:
        area = area_of(svg('<text y="60" font-size="50" font-family="Nonesuch">HI</text>'))
    assert len(area.geoms) == 2
    assert "our own font" in str(remarks[0])


def test_a_long_path_that_is_used_many_times_is_refused():
    path = '<path id="p" d="M0 0' + "L90 10L5 80" * 500 + '"/>'
    with pytest.raises(LimitError, match="points in an SVG"):
        area_of(svg(path + '<use href="#p"/>' * 2000))


TRIANGLE = shapely.Polygon([(10, 90), (50, 10), (90, 90)])
PENGUIN = shapely.affinity.scale(shapely.Point(50, 80).buffer(1), 36, 55) | shapely.Point(
    50, 22
).buffer(19)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("clipped", TRIANGLE),
        ("em-size", TRIANGLE),
        ("late-style", TRIANGLE),
        ("gradient-background", TRIANGLE - shapely.Point(50, 65).buffer(10)),
        ("symbol", shapely.Point(0, 0).buffer(1)),
        ("white-belly", PENGUIN),
    ],
)
def test_a_drawing_gives_the_figure_that_a_browser_shows(name, expected):
    assert likeness(area_of((SAMPLES / f"{name}.svg").read_bytes()), expected) > 0.98


def test_a_scribble_is_a_blob():
    points = np.random.default_rng(1).integers(0, 100, (3000, 2))
    line = " ".join(f"{x},{y}" for x, y in points)
    area = area_of(svg(f'<polyline fill="none" stroke="black" stroke-width=".4" points="{line}"/>'))
    assert area.area > 0.85 * area.envelope.area


def test_copies_count_towards_the_limit():
    copies = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(12))
    with pytest.raises(LimitError, match="elements in an SVG"):
        area_of(svg('<circle id="a0" r="9"/>' + copies))


def test_a_file_makes_a_maze(tmp_path):
    path = tmp_path / "disc.svg"
    path.write_text(svg(DISC))
    maze = mazeframe.generate(shape=path, rooms=200, smooth=True, seed=1)
    assert maze.topology.room_count == pytest.approx(200, rel=0.1)
