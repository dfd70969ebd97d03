import copy
import pickle

import networkx as nx
import numpy as np
import pytest
from scipy import ndimage

import mazeframe as mf
from tests.support import every_topology, graph_of, solved


def test_rooms_are_numbered_row_by_row():
    maze = mf.generate(size=(10, 20), seed=1)
    assert maze.room(21).center == (1.5, 1.5)
    assert (maze.start, maze.finish, maze.topology.wall_count) == (0, 199, 370)


def test_the_views_agree_with_the_arrays():
    maze = mf.generate(topology="hex", rooms=30, seed=1)
    graph = graph_of(maze)
    for room in maze.rooms():
        assert {it.id for it in room.neighbors} == set(graph[room.id])
        assert all(room in wall.rooms for wall in room.walls)
    assert sum(wall.is_open for wall in maze.walls()) == graph.size()
    with pytest.raises(mf.OptionError, match="no room 99"):
        maze.room(99)


def test_a_maze_cannot_be_changed():
    maze = mf.generate(size=(3, 3))
    for array in (maze.opened, maze.is_open, maze.topology.wall_rooms, maze.topology.centers):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 1


def test_to_array():
    tiles = mf.generate(size=(4, 300), seed=2).to_array()
    assert tiles.shape == (9, 601)
    assert ndimage.label(tiles == 0)[1] == 1
    assert np.count_nonzero(tiles == 0) == 2 * 1200 - 1
    with pytest.raises(mf.OptionError, match="grid"):
        mf.generate(topology="hex").to_array()


def test_to_networkx():
    maze = mf.generate(topology="polar", braid=0.5, seed=2)
    length = nx.shortest_path_length(maze.to_networkx(), maze.start, maze.finish, "weight")
    assert length == pytest.approx(mf.solve(maze).length)


@every_topology
def test_it_survives_pickling_and_copying(topology):
    maze = mf.generate(topology=topology, rooms=30, seed=1)
    for twin in (pickle.loads(pickle.dumps(maze)), copy.deepcopy(maze)):
        assert solved(twin, "json") == solved(maze, "json")


def test_it_shows_itself_in_jupyter():
    assert "<svg" in mf.generate(size=(3, 3))._repr_svg_()


@pytest.mark.parametrize(
    ("place", "room"),
    [("1,2", 7), ((1, 2), 7), ("top-right", 4), ("Centre", 7), ("bottom left", 10), (13, 13)],
)
def test_places(place, room):
    assert mf.generate(size=(3, 5), finish=place).finish == room


def test_farthest():
    maze = mf.generate(topology="voronoi", finish="farthest", seed=1)
    steps = nx.single_source_shortest_path_length(graph_of(maze), maze.start)
    assert steps[maze.finish] == max(steps.values())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"start": "3,0", "size": "3x5"}, "3,0 is outside the maze"),
        ({"start": "-1,0"}, "-1,0 is outside the maze"),
        ({"start": "0,0", "shape": "circle"}, "0,0 is outside the shape; the nearest room is"),
        ({"finish": "1,1", "topology": "hex"}, "needs a grid"),
        ({"finish": "botom"}, "did you mean 'bottom'"),
    ],
)
def test_a_bad_place_is_named(options, cause):
    with pytest.raises(mf.OptionError, match=cause):
        mf.generate(**options)


@pytest.mark.parametrize(
    "point", [(0.99, 0.99), (5, 5), (-1, -1), (1.3, 0.5), (0.5, 0.5), (0.4, 0.2)]
)
def test_a_grid_finds_the_nearest_room_as_any_topology_does(point):
    assert mf.Grid(4, 5).room_near(*point) == mf.Topology.room_near(mf.Grid(4, 5), *point)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda maze: mf.solve("maze.json"),
        lambda maze: mf.analyze(mf.solve(maze)),
        lambda maze: mf.render(maze, route=mf.solve(maze).rooms),
        lambda maze: mf.generate(shape=np.ones((5, 5, 3))),
        lambda maze: maze.neighbors(-1),
    ],
)
def test_a_callers_mistake_blames_no_plugin(mistake):
    with pytest.raises((mf.OptionError, mf.UnknownVertexError)):
        mistake(mf.generate(size=(2, 2)))


def test_a_huge_grid_forgets_its_walls_for_a_search_and_lists_them_again(monkeypatch):
    monkeypatch.setattr("mazeframe.model.grid.HUGE_ROOMS", 6)
    maze = mf.generate(size=(2, 3), seed=0)
    mf.solve(maze)
    assert "wall_rooms" not in vars(maze.topology)
    walls = [[0, 1], [0, 3], [1, 2], [1, 4], [2, 5], [3, 4], [4, 5]]
    assert maze.topology.wall_rooms.tolist() == walls
