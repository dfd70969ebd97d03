from pathlib import Path

import networkx as nx
import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageOps

import mazeframe as mf
from tests.support import SHAPES, every_topology, graph_of, likeness, saved

CORNERS = [(40, 30), (40, 270), (360, 270)]


def triangle(mode="RGB", paper="white", ink="black", outline=False):
    image = Image.new(mode, (400, 300), paper)
    ImageDraw.Draw(image).polygon(CORNERS, None if outline else ink, ink, 3)
    return image


def turned_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(triangle().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


def hairline_with_an_eye():
    image = Image.new("RGB", (1600, 1200), "white")
    ImageDraw.Draw(image).polygon([(4 * x, 4 * y) for x, y in CORNERS], None, "black")
    ImageDraw.Draw(image).ellipse((300, 700, 500, 900), "black")
    return saved(image, "JPEG")


PICTURES = {
    "hairline": hairline_with_an_eye(),
    "framed": saved(ImageOps.expand(triangle(), 3, "black")),
    "framed in a margin": saved(
        ImageOps.expand(ImageOps.expand(triangle(), 3, "black"), 30, "white")
    ),
    "plain": saved(triangle()),
    "transparent": saved(triangle("RGBA", (0, 0, 0, 0), "black")),
    "white on transparent": saved(triangle("RGBA", (255, 255, 255, 0), "white")),
    "light on dark": saved(ImageOps.invert(triangle())),
    "yellow": saved(triangle(ink="yellow")),
    "noisy jpeg": saved(triangle(ink="brown"), "JPEG", quality=8),
    "line drawing": saved(triangle(outline=True)),
    "16 bits": saved(triangle("I;16", 60_000, 9_000)),
    "exif": turned_by_exif(),
}


def ground(maze):
    return shapely.union_all([shapely.Polygon(ring) for ring in maze.topology.outlines])


@every_topology
@pytest.mark.parametrize("shape", SHAPES)
def test_one_maze_with_its_ends_far_apart_on_the_outline(topology, shape):
    maze = mf.generate(topology=topology, shape=shape, rooms=400, seed=1)
    area, ends = ground(maze), shapely.points(maze.topology.centers[[maze.start, maze.finish]])
    assert nx.is_tree(graph_of(maze))
    assert maze.topology.room_count == pytest.approx(400, rel=0.12)
    assert likeness(area, SHAPES[shape]()) > (0.93 if topology == "voronoi" else 0.72)
    assert shapely.distance(area.exterior, ends).max() < 0.8
    assert shapely.distance(*ends) > 1.4 * shapely.minimum_bounding_radius(area)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_built_in_shape_has_no_pinholes(shape):
    assert all(shapely.Polygon(hole).area > 0.03 for hole in SHAPES[shape]().interiors)


@every_topology
@pytest.mark.parametrize("text", ["AB", "Zoë i Łucja", "Σοφία"])
def test_letters_and_accents_are_joined(topology, text):
    maze = mf.generate(topology=topology, text=text, seed=1)
    assert nx.is_tree(graph_of(maze))
    assert ground(maze).buffer(-0.15).geom_type == "Polygon"


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_gives_the_shape_that_a_person_sees(name):
    maze = mf.generate(topology="voronoi", shape=PICTURES[name], seed=1)
    assert likeness(ground(maze), shapely.Polygon(CORNERS)) > 0.9


def test_invert():
    maze = mf.generate(topology="voronoi", shape=PICTURES["plain"], invert=True, seed=1)
    expected = shapely.box(0, 0, 400, 300) - shapely.Polygon(CORNERS)
    assert likeness(ground(maze), expected) > 0.9


@pytest.mark.parametrize("text", ["X..\n...\n..X\n", "\ufeff x . .\r\n . . .\r\n . . x\r\n\r\n"])
def test_a_text_mask_is_a_room_to_a_character(text):
    Path("mask.txt").write_text(text, "utf-8", newline="")
    mask = mf.generate("eller", shape="mask.txt").topology.mask
    assert np.array_equal(mask, [[0, 1, 1], [1, 1, 1], [1, 1, 0]])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"shape": b"XX\nXX\n"}, "empty.*`invert`"),
        ({"shape": saved(Image.new("RGB", (50, 50), "white"))}, "empty"),
        ({"shape": b"..\n.?\n"}, "line 2"),
        ({"shape": b"..\n...\n"}, "line 2"),
        ({"shape": PICTURES["plain"][:200]}, "damaged"),
        ({"shape": "hart"}, "'heart'"),
        ({"shape": "missing.png"}, "cannot read missing.png"),
        ({"text": " "}, "empty"),
        ({"text": "𓀀"}, "'𓀀'.*`font`"),
        ({"text": "A", "shape": "star"}, "`text` needs .* `shape`"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_refusal_says_what_to_change(options, cause):
    with pytest.raises(mf.MazeframeError, match=cause):
        mf.generate(**options)


def test_the_advice_for_too_fine_a_shape_works():
    with pytest.raises(mf.OptionError, match="too fine") as refusal:
        mf.generate(text="Wolfgang", rooms=30)
    rooms = int(str(refusal.value).split("`rooms=")[1].split("`")[0])
    assert nx.is_tree(graph_of(mf.generate(text="Wolfgang", rooms=rooms)))
