import numpy as np
import pytest
import shapely

import mazeframe as mf
from mazeframe.kit import Drawing
from tests.support import every_topology


def drawn(**options):
    maze = mf.generate(**options)
    drawing = Drawing(maze, mf.solve(maze))
    return drawing, {layer.name: layer for layer in drawing.layers}


def ink(layer):
    return shapely.MultiLineString(list(layer.lines))


@every_topology
@pytest.mark.parametrize("outline", [{}, {"shape": "star"}, {"text": "Ali"}], ids=str)
def test_a_bold_route_never_touches_a_wall(topology, outline):
    for seed in range(3):
        _, layers = drawn(generator="backtracker", topology=topology, seed=seed, **outline)
        walls, route = layers["walls"], layers["route"]
        assert ink(walls).distance(ink(route)) > (walls.width + route.width) / 2
        assert route.width > 0.1


@every_topology
def test_each_standing_wall_is_drawn_once_in_long_strokes(topology):
    drawing, layers = drawn(topology=topology, rooms=120, seed=1)
    maze, walls = drawing.maze, ink(layers["walls"])
    rooms = np.array([shapely.Polygon(ring) for ring in maze.topology.outlines])
    doors = shapely.intersection(*rooms[maze.topology.wall_rooms[maze.opened]].T)
    standing = shapely.union_all(shapely.boundary(rooms)).length - shapely.length(doors).sum()
    assert walls.length == pytest.approx(shapely.union_all(walls).length)
    assert 0.5 < standing - walls.length < 3.2  # The gates.
    assert walls.length / len(walls.geoms) > 2


@every_topology
@pytest.mark.parametrize("shape", [None, "heart", "moon"])
def test_one_can_walk_in_from_outside(topology, shape):
    drawing, layers = drawn(topology=topology, shape=shape, seed=2)
    for end in ("start",) if (topology, shape) == ("polar", None) else ("start", "finish"):
        gate, center = drawing.gates[end], drawing.maze.room(getattr(drawing.maze, end)).center
        way_in = shapely.LineString([gate.far_end, gate.middle, center])
        assert way_in.distance(ink(layers["walls"])) > 0.1


def test_walls_too_thick_for_the_doors():
    with pytest.raises(mf.OptionError, match="would block the doors"):
        mf.render(mf.generate(), "svg", wall_width="20mm")
