"""A name with `age` or `minutes`, measured from the ink and from the graph."""

import io
import json
import pickle

import networkx as nx
import numpy as np
import pdfplumber
import pytest
import shapely
import trimesh
from PIL import Image

import mazeframe as mf
from mazeframe.drawing.drawing import Drawing
from mazeframe.remarks import collecting_remarks
from tests.pipeline.first_names import FIRST_NAMES
from tests.printing.ages import FIGURES, door_points, narrowest_gap, printed_figures, rooms_of
from tests.support import look_of

A4_MM2 = 210 * 297
BIRTHDAY = "Happy 7th Birthday"
TOPOLOGIES = ["grid", "hex", "triangle", "polar", "voronoi"]


def letters_of(maze):
    """The outer ring of each letter, dot and accent."""
    rings = [shapely.Polygon(ring) for ring in maze.topology.lettering]
    return [ring for ring in rings if ring.exterior.is_ccw]


def check_figures(maze, age, look="walls"):
    door, wall, fewest, most = FIGURES[age]
    drawing = Drawing(maze, look=look_of(look))
    scale = drawing.page.scale
    (walls,) = [layer for layer in drawing.layers if layer.role == "wall" and layer.width]
    lines = shapely.MultiLineString(list(walls.lines))
    gates = [[gate.middle] for gate in drawing.gates.values()]
    gap = min(narrowest_gap(lines, doors) for doors in (door_points(maze), gates))
    assert (gap - walls.width) * scale >= (door - 0.01 if look == "walls" else 0.98 * door)
    assert walls.width * scale == pytest.approx(wall)

    graph = nx.Graph(maze.topology.wall_rooms[maze.opened].tolist())
    assert nx.is_tree(graph)
    assert fewest <= nx.shortest_path_length(graph, maze.start, maze.finish) <= most

    # The letters' ink is inside the maze and in none of its rooms, and both gates lead outside.
    rooms = shapely.union_all(rooms_of(maze))
    figure = shapely.Polygon(rooms.exterior)
    (ink,) = [layer.lines for layer in drawing.layers if layer.name == "letters"]
    assert (figure - rooms).contains(shapely.multipoints(ink.points))
    assert not any(figure.contains(shapely.Point(gate.far_end)) for gate in drawing.gates.values())
    assert figure.area * scale**2 >= A4_MM2 / 3


def check_at_age_5(name, seed):
    maze = mf.generate(text=name, age=5, seed=seed)
    check_figures(maze, 5)
    letters = letters_of(maze)
    assert len(letters) >= len(name.replace(" ", ""))  # No two letters have run together.
    _, top, _, bottom = shapely.bounds(letters).T
    assert (bottom - top).max() * Drawing(maze).page.scale >= 20


def test_there_are_two_hundred_names():
    assert len(set(FIRST_NAMES)) == len(FIRST_NAMES) == 200


@pytest.mark.sampled(6)
@pytest.mark.parametrize(("seed", "name"), list(enumerate([*FIRST_NAMES[::13], BIRTHDAY])))
def test_a_name_suits_a_child_of_five(seed, name):
    check_at_age_5(name, seed)


@pytest.mark.sampled(6)
@pytest.mark.parametrize("topology", TOPOLOGIES)
@pytest.mark.parametrize(("age", "name"), [(3, "Alexander"), (6, BIRTHDAY), (8, "Jo"), (9, "Zoë")])
def test_a_name_suits_every_age_and_topology(age, name, topology):
    check_figures(mf.generate(text=name, age=age, topology=topology, seed=age), age)


@pytest.mark.parametrize("name", ["Σοφία", "محمد", "प्रिया", "さくら"])
def test_a_name_may_be_in_another_script(name):
    check_figures(mf.generate(text=name, age=5, seed=1), 5)


def test_a_name_allows_for_corridors_and_is_not_tinted_like_them():
    maze = mf.generate(text="Oliver", age=5, look="corridors", seed=1)
    check_figures(maze, 5, "corridors")
    assert "tint" not in [layer.role for layer in Drawing(maze, look=look_of("corridors")).layers]


@pytest.mark.parametrize(("minutes", "is_island"), [(0.4, True), (3, False)])
def test_letters_hold_the_maze_only_when_its_rooms_are_small(minutes, is_island):
    with collecting_remarks() as remarks:
        maze = mf.generate(text="Mia", minutes=minutes, seed=1)
    assert bool(maze.topology.lettering) == is_island
    assert mf.analyze(maze).seconds == pytest.approx(60 * minutes, rel=0.1)
    assert not remarks


@pytest.mark.parametrize(("name", "minutes"), [("Jean-Baptiste", 2), ("Mason", 5), ("Sam", 5)])
def test_a_time_is_met_where_a_route_cannot_wind_through_the_letters(name, minutes):
    maze = mf.generate(text=name, minutes=minutes, topology="hex", seed=1)
    assert mf.analyze(maze).seconds == pytest.approx(60 * minutes, rel=0.1)


def test_a_long_text_is_wrapped_between_its_words():
    letters = letters_of(mf.generate(text="NUN MUM HUN", age=7, seed=1))
    lines = shapely.union_all([shapely.box(0, b[1], 1, b[3]) for b in shapely.bounds(letters)])
    assert len(lines.geoms) == 2


def test_each_floor_has_the_name():
    assert len(letters_of(mf.generate(text="Max", age=8, floors=2, seed=1))) == 6


def test_no_gate_opens_on_to_the_island():
    maze = mf.generate(text="Max", age=7, finish="center", seed=1)
    assert Drawing(maze).gates["finish"] is None


def test_the_letters_are_left_white_to_be_coloured():
    maze = mf.generate(text="TILL", age=5, seed=1)
    page, image = Drawing(maze).page, Image.open(io.BytesIO(mf.render(maze, "png")))
    middles = [shapely.maximum_inscribed_circle(letter).coords[0] for letter in letters_of(maze)]
    pixels = (np.array(middles) * page.scale + page.origin) * page.dpi / 25.4
    assert {image.convert("L").getpixel(tuple(map(int, pixel))) for pixel in pixels} == {255}


def test_plain_text_shows_the_letters_and_has_no_gaps_in_its_walls():
    text = mf.render(mf.generate(text="Oliver", age=5, seed=1), "ascii").decode()
    assert text.count("#") > 100
    assert "- -" not in text
    assert all(line.startswith("|") for line in text.splitlines()[1:-1])


def test_the_letters_are_stored_with_the_maze(tmp_path):
    maze = mf.generate(text="Zoë", age=5, seed=1)
    (tmp_path / "zoe.json").write_bytes(mf.render(maze, "json"))
    for copy in mf.load(tmp_path / "zoe.json"), pickle.loads(pickle.dumps(maze)):
        assert mf.render(copy, "svg") == mf.render(maze, "svg")


@pytest.mark.parametrize("damage", ["Zoë", [[[0, 0], [1, 1]]], [[[0, 0], [1, 1], [1, "a"]]]])
def test_damaged_letters_are_refused(damage, tmp_path):
    document = json.loads(mf.render(mf.generate(text="Zoë", age=5, seed=1), "json"))
    (tmp_path / "zoe.json").write_text(json.dumps(document | {"lettering": damage}))
    with pytest.raises(mf.FileError, match="lettering"):
        mf.load(tmp_path / "zoe.json")


def test_the_letters_are_part_of_a_solid_model():
    model = mf.render(mf.generate(text="Bo", age=5, seed=1), "stl")
    solid = trimesh.load(io.BytesIO(model), "stl")
    assert solid.is_watertight
    assert solid.body_count == 1


def test_a_class_gets_its_names_at_its_age(tmp_path):
    names, path = ["Jo", "Christopher", "Anne-Marie"], tmp_path / "class.pdf"
    with collecting_remarks() as remarks:
        mf.sheet(path, names=names, name_shapes=True, age=5, save_mazes=tmp_path, seed=1, jobs=1)
    assert not remarks
    with pdfplumber.open(path) as pdf:
        for page, saved in zip(pdf.pages, sorted(tmp_path.glob("*.json")), strict=False):
            maze = mf.load(saved)
            door, wall, _ = printed_figures(page, maze)
            assert maze.topology.lettering
            assert door >= 10
            assert wall == pytest.approx(1.6, abs=0.01)
