import networkx as nx
import numpy as np
import pytest
import shapely

import mazeframe as mf
from mazeframe.topologies.voronoi import cells_around
from tests.support import every_topology


def polygons(topology):
    return np.array([shapely.Polygon(ring) for ring in topology.outlines])


def is_connected(topology):
    graph = nx.empty_graph(topology.room_count)
    graph.add_edges_from(topology.wall_rooms.tolist())
    return nx.is_connected(graph)


@every_topology
def test_even_rooms_fill_the_ground_without_overlap(topology):
    rooms = polygons(mf.generate(topology=topology, rooms=500, seed=1).topology)
    areas, ground = shapely.area(rooms), shapely.union_all(rooms)
    assert len(rooms) == pytest.approx(500, rel=0.1)
    assert ground.area == pytest.approx(areas.sum())
    assert not ground.interiors
    assert areas.max() / areas.min() < (3.2 if topology == "voronoi" else 2.1)


@every_topology
def test_a_wall_can_open_just_where_rooms_share_enough_of_one(topology):
    plan = mf.generate(topology=topology, rooms=150, seed=2).topology
    rooms = polygons(plan)
    a, b = shapely.STRtree(rooms).query(rooms, "touches")
    wide = (a < b) & (shapely.length(shapely.intersection(rooms[a], rooms[b])) >= 0.36)
    assert sorted(map(sorted, plan.wall_rooms.tolist())) == sorted(np.c_[a, b][wide].tolist())


def test_voronoi_has_a_clean_frame_and_ends_in_its_corners():
    maze = mf.generate(topology="voronoi", size=(10, 20), seed=3)
    rooms = polygons(maze.topology)
    assert shapely.union_all(rooms).equals(shapely.box(0, 0, 20, 10))
    assert rooms[maze.start].distance(shapely.Point(0, 0)) < 0.5
    assert rooms[maze.finish].distance(shapely.Point(20, 10)) < 0.5


@pytest.mark.parametrize(
    "sites",
    [
        [(1, 1)],
        [(1, 1), (3, 2)],
        [(1, 1), (3, 1), (2, 3)],
        [(1, 1), (2, 2), (3, 3)],
        [(1, 1), (1, 3), (3, 1), (3, 3)],
    ],
)
def test_few_or_collinear_sites(sites):
    topology = cells_around(np.array(sites, float), 4, 4)
    assert topology.room_count == len(sites)
    assert is_connected(topology)


def test_a_short_wall_opens_only_if_a_room_needs_it():
    left = [(0, 0), (1, 0), (1, 0.9), (1, 1), (0, 1)]
    right = [(1, 0.9), (2, 0.9), (2, 2), (1, 2), (1, 1)]
    below = [(0, 1), (1, 1), (1, 2), (0, 2)]
    assert mf.Topology.from_outlines([left, right]).wall_count == 1
    walls = mf.Topology.from_outlines([left, right, below]).wall_rooms
    assert sorted(map(sorted, walls.tolist())) == [[0, 2], [1, 2]]


def test_polar_has_true_arcs_and_finishes_at_the_centre():
    maze = mf.generate(topology="polar", rooms=300)
    rooms = polygons(maze.topology)
    disc = shapely.union_all(rooms)
    assert rooms[maze.finish].contains(disc.centroid)
    assert disc.exterior.distance(disc.centroid) > shapely.minimum_bounding_radius(disc) - 0.003
