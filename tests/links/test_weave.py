import networkx as nx
import numpy as np
import pytest
import shapely

import mazeframe as mf
from tests.links.layouts import LAYOUTS, graph_of, rooms_of
from tests.support import built_in

WEAVES = {name: layout for name, layout in LAYOUTS.items() if "weave" in layout}


def bridges(maze):
    """The room above each tunnel, found from the geometry alone."""
    rooms = shapely.STRtree([shapely.Polygon(ring) for ring in maze.topology.outlines])
    middles = shapely.points(maze.topology.links.of_kind("under").ports.mean(axis=1))
    return rooms.query(middles, predicate="within")[1]


@pytest.mark.parametrize("layout", WEAVES.values(), ids=WEAVES)
def test_every_tunnel_truly_crosses_a_straight_bridge(layout):
    maze = mf.generate(seed=2, braid=1, **layout)
    topology, graph = maze.topology, graph_of(maze)
    rooms = [shapely.Polygon(ring) for ring in topology.outlines]
    outline = shapely.union_all(rooms).boundary
    tunnels = topology.links.of_kind("under")
    assert len(tunnels) > 3
    for bridge, ports, ends in zip(
        bridges(maze), tunnels.ports, rooms_of(topology, "under"), strict=True
    ):
        assert graph.has_edge(*ends)
        assert graph.degree(bridge) == len(topology.neighbors(bridge)) == 2
        before, after = graph[bridge]
        deck = shapely.LineString(topology.centers[[before, bridge, after]])
        assert deck.crosses(shapely.LineString(ports))
        assert bridge not in (maze.start, maze.finish, *rooms_of(topology, "stairs").flat)
        assert rooms[bridge].intersection(outline).length == 0


def test_a_full_weave_of_20x20_has_at_least_40_crossings():
    generators = sorted(set(built_in("generator")) - set(built_in("generator", "grid_only")))
    for seed in range(40):
        maze = mf.generate(generators[seed % len(generators)], weave=1, size=(20, 20), seed=seed)
        graph = graph_of(maze)
        assert all(graph.has_edge(*ends) for ends in rooms_of(maze.topology, "under"))
        assert sum(graph.degree(bridge) == 2 for bridge in bridges(maze)) >= 40


def test_the_fraction_is_a_share_of_the_full_weave():
    full, half, least = (len(mf.generate(weave=f, seed=1).topology.links) for f in (1, 0.5, 1e-6))
    assert (half, least) == (np.ceil(full / 2), 1)
    assert mf.generate(weave=0, seed=1) == mf.generate(seed=1)


def test_a_crossing_never_cuts_a_narrow_shape_in_two():
    def crossroads(extent, rng):
        mask = np.zeros((7, 12), bool)
        mask[3] = mask[:, 2] = mask[1:6, 6:] = True
        return mf.Grid(7, 12, mask)

    for seed in range(30):
        maze = mf.generate(topology=crossroads, weave=1, seed=seed)
        assert nx.is_tree(graph_of(maze))
        assert maze.topology.links


def test_an_end_in_the_middle_is_no_bridge():
    for seed in range(20):
        maze = mf.generate(size=(5, 5), weave=1, start="2,2", finish=(1, 1), seed=seed)
        assert (maze.start, maze.finish) == (12, 6)
        assert not {12, 6} & set(bridges(maze))


def test_triangles_are_refused_and_a_tiny_maze_is_remarked_on():
    with pytest.raises(mf.OptionError, match="`weave` needs rooms with four sides"):
        mf.generate(topology="triangle", weave=1)
    for topology in ("grid", "hex", "polar", "voronoi"):
        for size in ("1x1", "2x2"):
            with pytest.warns(UserWarning, match="bridge|same room") as remarks:
                mf.generate(topology=topology, size=size, weave=1, seed=0)
            assert "no room has the space for a bridge" in str(remarks[0].message)
