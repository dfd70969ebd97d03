"""Users' marks and room colours."""

import numpy as np
import pytest
import pytmx

import mazeframe as mf
from mazeframe.drawing.badges import BADGE_COLORS
from mazeframe.drawing.room_colors import palette
from mazeframe.kit import Drawing, Style
from tests.support import picture

MAZE = mf.generate(size=(5, 5), seed=2)


def color_at(maze, room, **options):
    """The colour of the PNG at a room's centre."""
    image = picture(mf.render(maze, "png", width="600px", **options)).convert("RGB")
    page = Drawing(maze, style=Style(width="600px")).page
    x, y = (maze.topology.centers[room] * page.scale + page.origin) * 600 / page.width
    return "#" + bytes(image.getpixel((int(x), int(y)))).hex()


@pytest.mark.parametrize("look", ["walls", "corridors"])
@pytest.mark.parametrize("options", [{}, {"topology": "hex"}, {"wrap": "torus"}], ids=str)
def test_a_room_has_its_colour(look, options):
    maze = mf.generate(rooms=36, seed=2, **options)
    assert color_at(maze, 8, room_colors={8: "gold"}, look=look) == "#ffd700"


def test_numbers_run_along_the_scale_and_unreached_rooms_stay_blank():
    values = np.full((5, 5), 4)
    values[1, 1:4] = 0, 8, -1
    colors = [color_at(MAZE, room, room_colors=values) for room in (6, 7, 8)]
    assert colors == [palette()[0], palette()[-1], "#ffffff"]


def test_a_mark_is_drawn_in_its_room():
    assert color_at(MAZE, 7, marks={"Ogre's lair": [(1, 2)], "none": []}) == BADGE_COLORS[0]


@pytest.mark.parametrize("format", ["svg", "pdf", "gif", "html"])
def test_every_picture_shows_them(format):
    annotated = [{}, {"marks": {"<key> & 🔑": 7, "🔑": 7}}, {"room_colors": mf.distances(MAZE)}]
    assert len({mf.render(MAZE, format, **options) for options in annotated}) == 3


@pytest.mark.parametrize("format", ["ascii", "box", "json", "stl", "dxf", "plotter"])
def test_other_formats_refuse_them(format):
    with pytest.raises(mf.OptionError, match=f"{format} exporter cannot show `marks`"):
        mf.render(MAZE, format, marks={"key": 7})


def test_tiled_gets_them_as_objects():
    mf.export(MAZE, "a.tmx", marks={'"key" <1>': (1, 2), "coin": [3, 4]}, room_colors=range(25))
    level = pytmx.TiledMap("a.tmx")
    marks = [(each.name, each.x / 16, each.y / 16) for each in level.get_layer_by_name("objects")]
    assert marks == [('"key" <1>', 5, 3), ("coin", 7, 1), ("coin", 9, 1)]
    rooms = {each.value: each for each in level.get_layer_by_name("rooms")}
    assert (len(rooms), rooms[0].color, rooms[7].x / 16) == (25, "#ff" + palette()[0][1:], 5)
    assert len({each.id for each in level.objects}) == 30


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"marks": [3]}, "names and rooms"),
        ({"marks": {3: "key"}}, "printable name"),
        ({"marks": {"key": 99}}, "not a room"),
        ({"room_colors": [1, 2]}, "each of the 25 rooms"),
        ({"room_colors": {1: "gould"}}, "did you mean 'gold'"),
    ],
)
def test_bad_annotations_are_refused(options, words):
    with pytest.raises(mf.OptionError, match=words):
        mf.render(MAZE, "svg", **options)


def test_a_mark_never_hides_a_label():
    maze = mf.generate(labels="count:2", seed=1)
    with pytest.raises(mf.OptionError, match="hide a room's label"):
        mf.render(maze, "svg", marks={"key": maze.way_by_rule[1]})
