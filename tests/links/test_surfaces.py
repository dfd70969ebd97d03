"""Wrapped mazes and the cube."""

from itertools import combinations

import networkx as nx
import numpy as np
import pytest
import shapely

import mazeframe as mf
from mazeframe.model.extent import Extent
from mazeframe.registry.plugin import UNREGISTERED, Plugin
from mazeframe.testing.checking import check_one
from mazeframe_plugins.topologies.cube import cube
from tests.links.layouts import rooms_of

SIDES = {"grid": 4, "hex": 6, "triangle": 3}
SURFACES = ("cylinder", "torus", "mobius")


def plan_graph(topology):
    return nx.Graph(topology.wall_rooms.tolist())


def test_a_wrapped_grid_is_the_graph_that_networkx_makes():
    def walls(wrap):
        graph = plan_graph(mf.generate(size=(4, 5), wrap=wrap, seed=0).topology)
        return nx.relabel_nodes(graph, lambda room: divmod(room, 5)).edges

    mobius = nx.grid_2d_graph(4, 5)
    mobius.add_edges_from(((row, 0), (3 - row, 4)) for row in range(4))
    assert walls("cylinder") == nx.grid_2d_graph(4, 5, periodic=(False, True)).edges
    assert walls("torus") == nx.grid_2d_graph(4, 5, periodic=True).edges
    assert walls("mobius") == mobius.edges


@pytest.mark.parametrize("wrap", SURFACES)
@pytest.mark.parametrize("name", SIDES)
def test_any_number_of_rooms_wraps_into_the_right_surface(name, wrap):
    for rooms, aspect in [(1, 1), (20, 1), (50, 3), (77, 0.4), (90, 1), (200, 1.3)]:
        topology = mf.generate(topology=name, wrap=wrap, rooms=rooms, aspect=aspect).topology
        graph = plan_graph(topology)
        assert graph.number_of_edges() == topology.wall_count
        if wrap == "torus":
            assert {degree for _, degree in graph.degree} == {SIDES[name]}
        if rooms >= 50:
            assert 0.75 < topology.room_count / rooms < 1.4
            assert nx.check_planarity(graph)[0] == (wrap == "cylinder")
        if rooms >= 50 and aspect >= 1:  # A Möbius strip that is taller than wide must stretch.
            a, b = topology.positions[topology.wall_rooms.T]
            assert np.linalg.norm(a - b, axis=1).max() < 2 * topology.distances.max()


@pytest.mark.parametrize("size", ["12x12", "4x30", "30x4"])
@pytest.mark.parametrize("wrap", SURFACES)
def test_the_default_ends_are_far_apart(wrap, size):
    maze = mf.generate(size=size, wrap=wrap, seed=0)
    graph = plan_graph(maze.topology)
    assert nx.shortest_path_length(graph, maze.start, maze.finish) >= 0.8 * nx.diameter(graph)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"topology": "polar"}, "opposite edges that match"),
        ({"topology": "voronoi"}, "opposite edges that match"),
        ({"topology": "cube"}, "the cube topology has seams"),
        ({"shape": "heart"}, "`wrap` needs .* `shape`"),
        ({"size": "2x9"}, "3 rooms or more.*`size=3x9`"),
        ({"size": "5x5", "topology": "hex"}, "edges that match.*`size=6x5`"),
    ],
)
def test_what_cannot_wrap_is_refused(options, message):
    with pytest.raises(mf.OptionError, match=message):
        mf.generate(wrap="torus", **options)


def folded(topology, side):
    """Fold the paper: a 4x4 matrix for each face, made by quarter turns about the fold lines."""

    def quarter_turn(hinge, towards):
        # The direction `towards` the next face becomes straight down, and down becomes backwards.
        out, down = np.append(towards, 0), np.array([0, 0, 1])
        turn = np.eye(3) - np.outer(out, out) - np.outer(down, down)
        turn += np.outer(down, out) - np.outer(out, down)
        pivot = np.append(hinge, 0)
        return np.block([[turn, (pivot - turn @ pivot)[:, None]], [np.eye(4)[3]]])

    hinges = nx.Graph()
    for start, stop in topology.net.folds:
        middle, across = (start + stop) / 2, (stop - start)[::-1] / 2
        hinges.add_edge(*(tuple((middle + way * across) // side) for way in (1, -1)), at=middle)
    assert nx.is_tree(hinges)
    first = next(iter(hinges))
    matrices = {first: np.eye(4)}
    for face, next_face in nx.bfs_edges(hinges, first):
        turn = quarter_turn(hinges[face][next_face]["at"], np.subtract(next_face, face))
        matrices[next_face] = matrices[face] @ turn

    def in_space(point, room):
        return (matrices[tuple(topology.centers[room] // side)] @ [*point, 0, 1])[:3]

    return in_space


@pytest.mark.parametrize("aspect", [0.7, 1.4])
@pytest.mark.parametrize("side", [1, 2, 5])
def test_the_net_folds_into_a_cube_whose_passages_meet(side, aspect):
    topology = cube(Extent(6 * side**2, aspect), None)
    in_space = folded(topology, side)
    width, height = np.ptp(topology.outlines.points, axis=0)
    assert (width > height) == (aspect > 1)
    assert topology.adjacency.degrees.tolist() == [4] * 6 * side**2
    for ports, rooms in zip(topology.links.ports, rooms_of(topology, "seam"), strict=True):
        assert in_space(ports[0], rooms[0]) == pytest.approx(in_space(ports[1], rooms[1]))

    def distances(points):
        return np.linalg.norm(points[:, None] - points, axis=2)

    on_paper = np.array([in_space(center, room) for room, center in enumerate(topology.centers)])
    assert np.ptp(on_paper, axis=0) == pytest.approx([side] * 3)
    assert distances(topology.positions) == pytest.approx(distances(on_paper))


@pytest.mark.parametrize("aspect", [0.7, 1.4])
def test_each_glued_edge_has_one_tab_that_overlaps_nothing(aspect):
    topology = cube(Extent(96, aspect), None)
    tabs = [shapely.Polygon(tab) for tab in topology.net.tabs]
    paper = shapely.union_all([shapely.Polygon(ring) for ring in topology.outlines])
    assert len(tabs) == 7
    assert all(a.intersection(b).area == 0 for a, b in combinations([paper, *tabs], 2))
    for ports in shapely.points(topology.links.ports):
        assert shapely.dwithin(ports[:, None], tabs, 1e-6).sum() == 1


def test_a_cubes_size_is_one_face_and_it_takes_no_shape():
    assert mf.generate(topology="cube", size="5x5").topology.room_count == 150
    with pytest.raises(mf.LimitError, match="1,500,000 is past"):
        mf.generate(topology="cube", size="500x500")
    with pytest.raises(mf.OptionError, match="the cube topology has seams"):
        mf.generate(topology="cube", shape="heart")


def ring(extent, rng):
    grid = mf.Grid(*extent.lattice())
    return grid.glued(grid.outer_middles, grid.outer_middles + np.array([grid.columns, 0]))


def test_the_checker_passes_sound_links_and_fails_misplaced_ports():
    def misplaced(extent, rng):
        topology = ring(extent, rng)
        links = topology.links
        return topology.changed(links=mf.Links(links.walls, "seam", links.ports[:, ::-1]))

    check_one(Plugin.of("topology", UNREGISTERED, ring))
    with pytest.raises(AssertionError, match="ports must be on the sides of its rooms"):
        check_one(Plugin.of("topology", UNREGISTERED, misplaced))
