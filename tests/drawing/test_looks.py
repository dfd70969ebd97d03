"""A stranger's look reaches every painter, and the built-in ones keep their promises."""

import io
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
import resvg_py
import shapely
from PIL import ImageSequence

import mazeframe as mf
from mazeframe.kit import Drawing, Layer, Polylines, Style
from tests.printing import reading_back
from tests.support import every_topology, look_of, picture

MAZE = mf.generate(size=(4, 4), seed=1)
SIZE = {"width": "400px", "height": "400px"}
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)

STRANGER = """
from mazeframe.kit import Layer, Polylines

def framed(drawing, *, ink: str = "red"):
    frame, hole = [(1, 1), (3, 1), (3, 3), (1, 3)], [(1.5, 1.5), (1.5, 2.5), (2.5, 2.5), (2.5, 1.5)]
    yield Layer("a <b>/c", Polylines.of([hole, frame]), ink, role="wall")
    yield Layer("route", Polylines.of([[(0, 3.5), (2, 3.5)]]), "blue", 0.2, role="wall")
    yield Layer("route", drawing.wall_lines, "green", 0.001, role="guide")
    yield Layer("nothing", Polylines.of([]), "black")

@hookimpl
def register_looks(register):
    register(framed)
"""


def rendered(format, data):
    if format == "pdf":
        return pypdfium2.PdfDocument(data)[0].render(300 / 72).to_pil().convert("RGB")
    image = picture(bytes(resvg_py.svg_to_bytes(data.decode())) if format == "svg" else data)
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(image)][-1]


def color_at(image, maze, point):
    page = Drawing(maze, style=Style(**SIZE)).page
    x, y = (np.multiply(point, page.scale) + page.origin) * page.pixels_per_mm
    return pytest.approx(image.getpixel((int(x), int(y))), abs=12)


@pytest.mark.parametrize("format", ["png", "svg", "pdf", "gif"])
def test_every_picture_shows_a_strangers_holes_widths_and_colours(format, install):
    install("framed", STRANGER)
    image = rendered(format, mf.render(MAZE, format, look="framed", **SIZE))
    expected = {(1.25, 1.25): RED, (1.75, 1.75): WHITE, (0.5, 3.57): BLUE, (0.5, 3.65): WHITE}
    assert {point: color_at(image, MAZE, point) for point in expected} == expected


def test_machines_get_each_of_a_strangers_layers(install):
    ezdxf = pytest.importorskip("ezdxf")
    install("framed", STRANGER)
    document = ezdxf.read(io.StringIO(mf.render(MAZE, "dxf", look="framed").decode()))
    names = [line.dxf.layer for line in document.modelspace()]
    assert list(dict.fromkeys(names)) == ["a-b-c", "route", "route-2", "start", "finish"]
    assert names.count("a-b-c") == 2
    assert mf.render(MAZE, "plotter", look="framed").count(b'groupmode="layer"') == 5


@pytest.mark.parametrize("command", ["sheet", "book --count 18"])
def test_a_strangers_look_is_printed_in_grey_with_bold_enough_lines(command, install, cli):
    install("framed", STRANGER)
    assert cli(f"{command} --size 5x5 --look framed --ink teal --jobs 1 -o out.pdf").code == 0
    page = reading_back.pages("out.pdf")[0 if command == "sheet" else 2]
    shapes = page.curves + page.lines + page.rects
    inks = [
        shape["stroking_color" if shape["stroke"] else "non_stroking_color"] for shape in shapes
    ]
    assert all(len(set(ink)) == 1 for ink in inks)
    widths = sorted(shape["linewidth"] for shape in shapes if shape["stroke"])
    assert widths[0] >= 0.75
    assert widths[-1] > 10  # The wide wall that is named "route".


@pytest.mark.parametrize("format", ["ascii", "box", "tiled"])
def test_a_format_that_cannot_show_a_look_refuses_it(format):
    with pytest.raises(mf.OptionError, match=f"{format} exporter .* the corridors look"):
        mf.render(MAZE, format, look="corridors")


@pytest.mark.parametrize(
    ("layer", "fault"),
    [
        (None, "not a Layer"),
        (Layer("a", [[(0, 0), (1, 1)]], "red", 1), "Polylines.of"),
        (Layer("a", Polylines.of([[(0, 0), (1, 1)]]), "red"), "at least 3"),
        (Layer("a", Polylines.of([[(0, 0), (1, 1)]]), "reed", 1), "colour"),
    ],
)
def test_a_bad_layer_is_blamed_on_its_look(layer, fault):
    with pytest.raises(mf.PluginError, match=f"the look .*{fault}"):
        mf.render(MAZE, "svg", look=lambda drawing: [layer])


@every_topology
def test_the_route_and_the_marks_fit_in_a_corridor_that_is_painted_ring_by_ring(topology):
    maze = mf.generate(topology=topology, rooms=90, braid=1, seed=2)
    drawing = Drawing(maze, mf.solve(maze), look=look_of("corridors"))
    layers = {layer.role: layer for layer in drawing.layers}
    floor = shapely.union_all([shapely.Polygon(ring) for ring in layers["floor"].lines])
    assert not shapely.intersects_xy(floor, *drawing.wall_lines.points.T).any()

    clear = floor - shapely.MultiLineString(list(layers["wall"].lines)).buffer(0.029)
    route = shapely.LineString(layers["route"].lines[0]).buffer(layers["route"].width / 2)
    marks = [shapely.Polygon(layers[end].lines[0]) for end in ("start", "finish")]
    assert clear.covers([route, *marks]).all()


@every_topology
def test_each_room_with_no_door_is_a_dot_of_its_own(topology):
    maze = mf.generate("none", topology=topology, rooms=60, shape="ring", seed=0)
    assert len(Drawing(maze).corridors().floor) == maze.topology.room_count


@pytest.mark.slow
def test_a_sheet_measures_the_corridor_for_its_pencil():
    mf.sheet("walls.pdf", size=(60, 60), keys_per_page=1, jobs=1)
    with pytest.raises(mf.OptionError, match="a pencil needs"):
        mf.sheet("corridors.pdf", size=(60, 60), look="corridors", jobs=1)


@pytest.mark.parametrize("look", ["walls", "corridors"])
def test_a_room_with_no_door_is_rock_only_on_request(look):
    maze = mf.generate("none", size=(3, 3))

    def is_solid(maze, **options):
        image = rendered("png", mf.render(maze, "png", look=look, **SIZE, **options))
        return color_at(image, maze, (1.5, 1.5)) == (0, 0, 0)

    rocky = replace(maze, rock=True)
    assert is_solid(rocky)
    assert is_solid(maze, rock=True)
    assert not is_solid(maze)
    assert not is_solid(rocky, rock=False)


def test_text_shows_rock(cli):
    text = cli("generate --generator none --size 1x3 --rock --no-solution").out
    assert text.splitlines()[1] == "#S###F#"
