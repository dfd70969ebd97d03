"""The figures of `age` and `minutes`, measured from the ink and from the graph."""

import io
import re
from itertools import pairwise

import networkx as nx
import numpy as np
import pdfplumber
import pytest
import shapely
from PIL import Image

import mazeframe as mf
from mazeframe.drawing.drawing import Drawing
from mazeframe.remarks import collecting_remarks
from tests.printing.ages import FIGURES, MM, door_points, narrowest_gap, printed_figures, rooms_of
from tests.support import look_of

TOPOLOGIES = ["grid", "hex", "triangle", "polar", "voronoi"]
SHAPED = list(zip(TOPOLOGIES, ["cat", "heart", "fish", "star", "cat"], strict=True))
LINKED = [{"weave": 0.6}, {"floors": 2}, {"wrap": "torus"}, {"topology": "cube"}]
LAYOUTS = [
    *({"topology": topology} for topology in TOPOLOGIES),
    *({"topology": topology, "shape": shape} for topology, shape in SHAPED),
    *LINKED,
]


def layout_id(layout):
    return "-".join(map(str, layout.values()))


def drawn_figures(maze, look="walls"):
    """The narrowest clear gap and the walls' weight, in millimetres."""
    drawing = Drawing(maze, look=look_of(look))
    (walls,) = [layer for layer in drawing.layers if layer.role == "wall"]
    lines = shapely.MultiLineString(list(walls.lines))
    gates = [[gate.middle] for gate in drawing.gates.values() if gate]
    gap = min(narrowest_gap(lines, doors) for doors in (door_points(maze), gates) if len(doors))
    return (gap - walls.width) * drawing.page.scale, walls.width * drawing.page.scale


def graph_of(maze):
    return nx.Graph(maze.topology.wall_rooms[maze.opened].tolist())


def route_of(maze):
    return nx.shortest_path(graph_of(maze), maze.start, maze.finish)


@pytest.mark.parametrize("layout", LAYOUTS, ids=layout_id)
@pytest.mark.parametrize("age", [3, 6, 7, 10])
def test_an_age_has_its_doors_walls_and_route(age, layout):
    maze = mf.generate(age=age, seed=age, **layout)
    door, wall, fewest, most = FIGURES[age]
    drawn_door, drawn_wall = drawn_figures(maze)
    assert drawn_door >= door - 0.01
    assert drawn_wall == pytest.approx(wall)
    assert fewest <= len(route_of(maze)) - 1 <= most
    assert nx.is_tree(graph_of(maze))


@pytest.mark.parametrize("seed", [24, 32, 43])
def test_a_door_that_slants_against_the_outline_is_wide_enough(seed):
    door, _ = drawn_figures(mf.generate(age=8, topology="voronoi", seed=seed))
    assert door >= 5.99


@pytest.mark.parametrize("layout", [{}, {"topology": "hex"}, {"weave": 0.5}, {"shape": "heart"}])
@pytest.mark.parametrize("age", [4, 7])
def test_an_age_allows_for_corridors(age, layout):
    maze = mf.generate(age=age, look="corridors", seed=1, **layout)
    door, wall = drawn_figures(maze, "corridors")
    assert door >= 0.98 * FIGURES[age][0]  # The curves are made of straight pieces.
    assert wall == pytest.approx(FIGURES[age][1])


@pytest.mark.parametrize("layout", [{}, {"shape": "star"}])
@pytest.mark.parametrize("band", [(3, 4), (5, 6), (7, 8), (9, 10, 11)])
def test_older_means_longer(band, layout):
    moves = [len(route_of(mf.generate(age=age, seed=2, **layout))) for age in band]
    assert all(younger < older for younger, older in pairwise(moves))


@pytest.mark.parametrize("layout", LAYOUTS, ids=layout_id)
@pytest.mark.parametrize(("minutes", "generator"), [(0.6, "backtracker"), (2, "kruskal")])
def test_minutes_wind_the_route_over_the_whole_figure(minutes, generator, layout):
    maze = mf.generate(generator, minutes=minutes, seed=5, **layout)
    route, positions = route_of(maze), maze.topology.positions
    assert mf.analyze(maze).seconds == pytest.approx(60 * minutes, rel=0.1)
    assert 0.2 <= len(route) / len(positions) <= 0.45
    if layout not in LINKED:
        distances = np.linalg.norm(positions[:, None] - positions[route], axis=2).min(axis=1)
        assert np.mean(distances <= 3) >= 0.7
    branches = graph_of(maze)
    branches.remove_nodes_from(route)
    real_branches = sum(len(branch) >= 5 for branch in nx.connected_components(branches))
    assert 100 * real_branches >= 5 * (len(route) - 1)


@pytest.mark.parametrize("shape", ["fish", "ring"])
def test_no_entrance_is_in_a_hole(shape):
    for seed in range(6):
        maze = mf.generate(age=9, shape=shape, seed=seed)
        outline = shapely.union_all(rooms_of(maze)).exterior
        for gate in Drawing(maze).gates.values():
            assert outline.distance(shapely.Point(gate.middle)) < 0.2


def test_with_both_the_age_sets_the_doors_and_minutes_the_time():
    maze = mf.generate(age=7, minutes=1, seed=1)
    assert drawn_figures(maze)[0] >= 6
    assert mf.analyze(maze).seconds == pytest.approx(60, rel=0.1)


def test_a_saved_maze_comes_out_on_a4_in_every_format(tmp_path):
    made = mf.generate(age=5, topology="hex", seed=1)
    mf.export(made, tmp_path / "maze.json")
    maze = mf.load(tmp_path / "maze.json")
    assert mf.generate(**maze.recipe) == made
    assert Image.open(io.BytesIO(mf.render(maze, "png"))).size == (2480, 3508)
    assert b'width="210mm"' in mf.render(maze, "svg")
    page = pdfplumber.open(io.BytesIO(mf.render(maze, "pdf"))).pages[0]
    door, wall, width = printed_figures(page, maze)
    assert (page.width / MM, page.height / MM) == pytest.approx((210, 297), abs=0.01)
    assert door >= 10
    assert wall == pytest.approx(1.6, abs=0.01)
    assert width > 170


def test_a_given_size_and_given_ends_are_kept():
    maze = mf.generate(age=7, size=(12, 10), start="bottom-left", finish=(0, 9), seed=1)
    assert (maze.topology.room_count, maze.start, maze.finish) == (120, 110, 9)
    assert 35 <= len(route_of(maze)) - 1 <= 90


@pytest.mark.parametrize(
    "options",
    [
        {"age": 3, "minutes": 5},
        {"age": "adult", "minutes": 60, "topology": "hex"},
        {"age": 3, "size": (30, 30)},
        {"minutes": 10, "rooms": 400},
        {"minutes": 0.2, "rooms": 2000},
    ],
)
def test_a_refusal_offers_something_that_works(options):
    with pytest.raises(mf.OptionError, match="out of reach") as refusal:
        mf.generate(seed=1, **options)
    keyword, value = re.match(r"use `(\w+)=(.+)`", refusal.value.advice[0]).groups()
    assert mf.solve(mf.generate(seed=1, **options | {keyword: value})).moves > 5


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"generator": "none"}, "needs a path"),
        ({"age": 2}, "whole number of years"),
        ({"age": "5..8"}, "a sheet or a book"),
        ({"minutes": "soon"}, "`minutes` must be"),
    ],
)
def test_what_cannot_go_with_an_age_is_named(options, message):
    with pytest.raises(mf.OptionError, match=message):
        mf.generate(**{"age": 5} | options)


@pytest.mark.parametrize("options", [{"width": "8cm"}, {"look": "corridors"}])
def test_drawing_that_narrows_the_doors_gets_a_remark(options):
    with collecting_remarks() as remarks:
        mf.render(mf.generate(age=6, topology="hex", seed=1), "svg", **options)
    assert "made for 10 mm" in str(*remarks)
