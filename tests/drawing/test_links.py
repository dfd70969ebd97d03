"""Links are drawn so that a person can follow them, or they are refused."""

from collections import Counter

import numpy as np
import pytest
import shapely

import mazeframe as mf
from mazeframe.drawing.drawing import Drawing

LINKED = [
    {"weave": 1, "size": "9x9"},
    {"weave": 1, "topology": "hex", "rooms": 90},
    {"weave": 1, "topology": "polar", "rooms": 150},
    {"floors": 3, "topology": "voronoi", "rooms": 60},
    {"wrap": "mobius", "size": "6x7"},
    {"wrap": "torus", "size": "7x7", "floors": 2, "weave": 1},
    {"topology": "cube", "size": "3x3"},
]


def layers_of(maze):
    return {layer.name: layer for layer in Drawing(maze, mf.solve(maze)).layers}


def row_of_three(wall_rooms, **more):
    row = mf.Grid(1, 3)
    topology = mf.Topology(row.centers, wall_rooms, row.outlines, **more)
    return mf.Maze(topology, np.arange(len(wall_rooms)), 0, 2)


@pytest.mark.parametrize("options", LINKED, ids=str)
def test_the_route_breaks_at_each_link_and_touches_no_wall(options):
    for seed in range(3):
        maze = mf.generate(seed=seed, **options)
        rooms, topology = mf.solve(maze).rooms, maze.topology
        linked = {frozenset(pair) for pair in topology.wall_rooms[topology.links.walls].tolist()}
        crossed = sum(frozenset(rooms[i : i + 2]) in linked for i in range(len(rooms) - 1))
        route, walls = layers_of(maze)["route"], layers_of(maze)["walls"]
        assert len(route.lines) == crossed + 1
        gap = shapely.MultiLineString(list(route.lines)).distance(
            shapely.MultiLineString(list(walls.lines))
        )
        assert gap > (route.width + walls.width) / 2


def test_each_seam_has_its_own_mark_at_both_doors():
    maze = mf.generate(wrap="mobius", size="9x9", seed=1)
    marks = [shapely.Polygon(ring) for ring in layers_of(maze)["marks"].lines]

    def ink_near(port):
        near = [mark for mark in marks if abs(mark.centroid.y - port[1]) < 0.4]
        return round(sum(mark.area for mark in near if abs(mark.centroid.x - port[0]) < 1), 5)

    links = maze.topology.links
    inks = [Counter(map(ink_near, ports)) for ports in links.ports[maze.is_open[links.walls]]]
    assert len(inks) > 1
    assert all(list(ink.values()) == [2] for ink in inks)
    assert len({next(iter(ink)) for ink in inks} - {0}) == len(inks)


def test_every_stair_has_a_badge_and_floors_are_numbered_in_order():
    maze = mf.generate(floors=3, size="6x6", seed=1)
    topology = maze.topology
    assert topology.floors.tolist() == [0] * 36 + [1] * 36 + [2] * 36
    badges = [shapely.Polygon(ring).envelope for ring in layers_of(maze)["marks"].lines]
    has_badge = shapely.contains_xy(shapely.union_all(badges), *topology.centers.T)
    assert set(np.flatnonzero(has_badge)) == set(topology.wall_rooms[topology.links.walls].flat)


@pytest.mark.parametrize("format", ["svg", "png", "pdf", "gif", "html", "ascii", "box", "plotter"])
def test_an_undeclared_link_is_refused_when_drawn(format):
    maze = row_of_three([(0, 1), (0, 2)])
    assert mf.solve(maze).rooms == [0, 2]
    with pytest.raises(mf.OptionError, match="wall 1 joins rooms 0 and 2, which share no side"):
        mf.render(maze, format)


@pytest.mark.parametrize(
    ("ports", "problem"),
    [([(0, 0.5), (3, 0.5)], "two sides of one room"), ([(1, 0.5), (2, 0.5)], "two open doors")],
)
def test_a_tunnel_with_no_bridge_above_it_is_refused(ports, problem):
    maze = row_of_three([(0, 2)], links=mf.Links([0], "under", [ports]))
    with pytest.raises(mf.OptionError, match=problem):
        mf.render(maze, "svg")


@pytest.mark.parametrize("topology", ["grid", "hex", "triangle"])
def test_the_numbers_of_seams_never_overlap(topology):
    maze = mf.generate(topology=topology, wrap="torus", rooms=100, braid=1, seed=1)
    digits = [shapely.Polygon(ring).envelope for ring in layers_of(maze)["marks"].lines]
    assert shapely.union_all(digits).area == pytest.approx(shapely.area(digits).sum(), rel=0.01)


@pytest.mark.parametrize("flags", ["--weave 1", "--labels count:2", "--look corridors"])
def test_what_text_cannot_show_is_written_as_a_picture_by_default(cli, flags):
    code, out, err = cli(f"generate {flags}")
    assert (code, out, "Wrote maze.svg" in err) == (0, "", True)
