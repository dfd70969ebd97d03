"""What each built-in transform does, as networkx and shapely see it."""

import networkx as nx
import numpy as np
import pytest
import shapely

import mazeframe as mf
from mazeframe.remarks import MazeframeWarning
from tests.support import graph_of

FLAT = [
    {"topology": topology, "rooms": 150, **shape}
    for topology in ("grid", "hex", "triangle", "polar", "voronoi")
    for shape in ({}, {"shape": "ring"})
]
LINKED = [{"weave": 1}, {"size": "7x7", "floors": 3}, {"wrap": "mobius"}, {"topology": "cube"}]
every_layout = pytest.mark.parametrize("layout", FLAT + LINKED, ids=str)


def dead_ends(maze):
    return {room for room, doors in graph_of(maze).degree if doors == 1} - {maze.start, maze.finish}


def route(maze):
    return nx.shortest_path(graph_of(maze), maze.start, maze.finish)


def before_and_after(layout, transform, **options):
    return mf.generate(**layout, seed=4), mf.generate(
        **layout, seed=4, transform=transform, **options
    )


@every_layout
def test_braid_opens_its_share_of_the_dead_ends(layout):
    before, after = before_and_after(layout, "braid", share=0.5)
    assert set(before.opened) < set(after.opened)
    assert len(dead_ends(after)) == pytest.approx(len(dead_ends(before)) / 2, abs=3)


@every_layout
def test_sparsify_fills_dead_ends_and_cuts_nothing_off(layout):
    before, after = before_and_after(layout, "sparsify", share=0.5)
    graph = graph_of(after)
    graph.remove_nodes_from(list(nx.isolates(graph)))
    assert after.rock
    assert nx.is_tree(graph)
    assert route(after) == route(before)
    fillable = dead_ends(before) - set(before.topology.wall_rooms[before.topology.required].flat)
    assert len(fillable - set(graph)) == pytest.approx(len(fillable) / 2, abs=1)


def test_filling_every_dead_end_leaves_the_route():
    before, after = before_and_after({}, "sparsify", share=1)
    assert len(after.opened) == len(route(before)) - 1


@pytest.mark.parametrize("later", ["braid", "wind"])
def test_rock_stays_rock(later):
    sparse, after = (mf.generate(transform=t, seed=1) for t in ("sparsify", ["sparsify", later]))
    assert after != sparse
    assert set(nx.isolates(graph_of(after))) == set(nx.isolates(graph_of(sparse)))


@every_layout
def test_wind_puts_its_share_of_the_rooms_on_the_route(layout):
    _, after = before_and_after(layout, "wind", share=0.33)
    assert nx.is_tree(graph_of(after))
    assert len(route(after)) == pytest.approx(0.33 * after.topology.room_count, abs=2)


def test_wind_refuses_loops_and_so_runs_before_the_braid_option(cli):
    code, _, err = cli("generate --transform braid,wind")
    assert code
    assert "needs a maze without loops, and the braid transform makes loops" in err
    assert cli("generate --braid 0.5 --transform wind").code == 0


NOTCHED = [
    {"topology": "voronoi", "text": "M"},
    {"topology": "hex", "shape": "heart", "rooms": 150, "smooth": True},
]


@pytest.mark.sampled(4)
@pytest.mark.parametrize("layout", [*FLAT, *NOTCHED, {"generator": "random-delete"}], ids=str)
def test_unicursal_is_one_path_through_wide_doors(layout):
    before, after = before_and_after(layout, "unicursal")
    path = route(after)
    assert len(path) == after.topology.room_count == len(after.opened) + 1

    rooms = np.array([shapely.Polygon(outline) for outline in after.topology.outlines])
    assert shapely.union_all(rooms).area == pytest.approx(shapely.area(rooms).sum())
    assert shapely.length(shapely.intersection(rooms[path[:-1]], rooms[path[1:]])).min() > 0.36

    scale = (after.topology.room_count / before.topology.room_count) ** 0.5
    for old, new in [(before.start, after.start), (before.finish, after.finish)]:
        assert np.hypot(*(after.topology.centers[new] / scale - before.topology.centers[old])) < 1


def test_a_unicursal_grid_is_a_grid_of_twice_the_size():
    grid = mf.generate(size=(4, 7), transform="unicursal").topology
    assert isinstance(grid, mf.Grid)
    assert (grid.rows, grid.columns) == (8, 14)


def test_a_labyrinth_that_cannot_reach_the_finish_says_so():
    with pytest.warns(MazeframeWarning, match="ends beside its start"):
        maze = mf.generate(topology="hex", size=(1, 9), transform="unicursal", seed=1)
    assert len(route(maze)) == maze.topology.room_count


@pytest.mark.parametrize("layout", LINKED, ids=str)
def test_unicursal_refuses_links_by_name(layout):
    with pytest.raises(mf.OptionError, match="the unicursal transform works on flat mazes only"):
        mf.generate(**layout, transform="unicursal")
