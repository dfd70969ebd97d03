"""Smooth mazes, judged by shapely and networkx from their outlines and their drawings."""

import itertools
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
import shapely

import mazeframe
from mazeframe import Topology
from mazeframe.drawing.drawing import Drawing
from mazeframe.model.polygons import to_polygons
from mazeframe.pipeline.layout import lay_out
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MazeSpec
from tests.support import SHAPES


def bricks(extent, rng):
    """Another package's topology: bricks, each with a corner in the middle of its long sides."""
    rows, columns = extent.lattice(2)
    brick = np.array([[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [0, 1]])
    corners = [(2 * x + y % 2, y) for y in range(rows) for x in range(columns)]
    return Topology.from_outlines([(brick + corner) * 0.5**0.5 for corner in corners])


TOPOLOGIES = ["grid", "hex", "triangle", "polar", "voronoi", bricks]
CASES = [
    (shape, topology, [30, 60, 150][(row + column) % 3], row + column)
    for row, shape in enumerate(SHAPES)
    for column, topology in enumerate(TOPOLOGIES)
]


def smooth(**options):
    return mazeframe.generate(**{"smooth": True, "seed": 1, **options})


def rooms_of(topology):
    return to_polygons(topology.outlines)


def in_unit_box(area):
    left, top, right, _ = area.bounds
    return shapely.transform(area, lambda points: (points - (left, top)) / (right - left))


def assert_walkable(topology, door):
    """A disc as wide as the door can pass between the centres of the two rooms of every wall."""
    rooms, centers = rooms_of(topology), shapely.points(topology.centers)
    assert shapely.is_valid(rooms).all()
    assert shapely.contains(rooms, centers).all()
    assert shapely.distance(centers, shapely.boundary(rooms)).min() >= 0.25
    graph = nx.empty_graph(topology.room_count)
    graph.add_edges_from(topology.wall_rooms.tolist())
    assert nx.is_connected(graph)
    for a, b in topology.wall_rooms:
        wall = rooms[a].boundary & rooms[b].boundary
        assert wall.length >= door - 1e-3
        free = (rooms[a] | rooms[b]).buffer(-door / 2 + 0.01)
        ways = [part for part in shapely.get_parts(free) if part.intersects(wall)]
        assert any(shapely.dwithin(way, centers[[a, b]], 0.15).all() for way in ways)


@pytest.mark.parametrize(("shape", "topology", "rooms", "seed"), CASES)
def test_a_smooth_maze_is_the_whole_shape_and_can_be_walked(shape, topology, rooms, seed):
    maze = smooth(shape=shape, topology=topology, rooms=rooms, seed=seed)
    assert_walkable(maze.topology, 0.36)
    assert 0.6 * rooms <= maze.topology.room_count <= 1.3 * rooms

    figure = shapely.union_all(rooms_of(maze.topology))
    assert figure.area == pytest.approx(shapely.area(rooms_of(maze.topology)).sum(), rel=1e-4)
    wanted, found = in_unit_box(SHAPES[shape]()), in_unit_box(figure)
    assert found.buffer(0.004).covers(wanted)
    assert found.area < 1.03 * wanted.area

    drawing = Drawing(maze, mazeframe.solve(maze))
    layers = {layer.name: layer for layer in drawing.layers}
    route = shapely.LineString(layers["route"].lines.points)
    walls = layers["walls"].lines
    assert figure.contains(route)
    assert (
        shapely.distance(route, shapely.linestrings(walls.points, indices=walls.owners)).min() > 0.1
    )

    for end, gate in drawing.gates.items():
        gap = shapely.line_merge(shapely.multilinestrings(maze.topology.mesh.segments(gate.pieces)))
        chord = gap.boundary.convex_hull
        assert 0.8 <= chord.length <= 1.1
        assert gap.hausdorff_distance(chord) < 0.2  # So no tip or ear is in the gap.
        assert shapely.Polygon(gate.arrow(entering=end == "start")).distance(figure) > 0.1


@pytest.mark.parametrize(("topology", "door"), list(itertools.product(TOPOLOGIES, [0.6, 0.8])))
def test_the_narrowest_door_is_a_guarantee(topology, door):
    for seed, outline in enumerate([{"shape": "cat"}, {"shape": "fish"}, {"text": "Mia"}]):
        spec = MazeSpec.of({"topology": topology, "rooms": 70, "smooth": True, **outline})
        context = replace(Sizer(spec).context(), narrowest_door=door)
        shaped, _ = lay_out(spec, context, is_cut=True, rng=np.random.default_rng(seed))
        assert_walkable(shaped, door)
        # Merging never runs away, which would leave a few vast rooms.
        assert shaped.room_count >= 25
        assert shapely.area(rooms_of(shaped)).max() < 6


@pytest.mark.parametrize(
    "options",
    [
        {"text": "Jo", "rooms": 150},
        {"shape": "cat", "invert": True, "rooms": 80},
        {"shape": "heart", "weave": 0.5, "rooms": 150},
        {"shape": "star", "floors": 2, "rooms": 60},
        {"shape": "unicorn", "difficulty": "easy"},
    ],
)
def test_it_works_with_other_options_and_its_gates_survive_a_file(options, tmp_path):
    maze = smooth(**options)
    assert mazeframe.solve(maze).rooms[-1] == maze.finish
    mazeframe.export(maze, tmp_path / "maze.json")
    loaded = mazeframe.load(tmp_path / "maze.json")
    for end, gate in Drawing(maze).gates.items():
        assert Drawing(loaded).gates[end].middle == pytest.approx(gate.middle)


def test_without_a_shape_nothing_changes():
    plain = mazeframe.generate("sidewinder", size=(6, 7), seed=1)
    assert smooth(generator="sidewinder", size=(6, 7)).opened.tolist() == plain.opened.tolist()


def test_a_generator_that_needs_rows_is_refused_by_name():
    with pytest.raises(
        mazeframe.OptionError, match="eller generator needs a flat grid of whole square rooms"
    ):
        smooth(generator="eller", shape="heart")
