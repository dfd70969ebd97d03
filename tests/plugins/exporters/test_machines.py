import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import pytiled_parser
import pytmx
import shapely
from PIL import Image

import mazeframe as mf
from tests.support import solved

MAZE = mf.generate(size=(6, 8), seed=1)
WALL_ROOMS = 2 * (6 + 8) - 2 + (MAZE.topology.wall_count - 47)


def test_another_library_opens_the_tiled_map():
    route = mf.solve(MAZE)
    mf.export(MAZE, "level.tmx", route=route)
    level = pytmx.TiledMap("level.tmx")
    walls, solution = np.zeros((2, 13, 17), bool)
    for x, y, tile in level.get_layer_by_name("maze").iter_data():
        walls[y, x] = level.get_tile_properties_by_gid(tile)["type"] == "wall"
    solution[:] = level.get_layer_by_name("solution").data
    assert np.array_equal(walls, MAZE.to_array())
    assert solution.sum() == 2 * route.moves + 1
    assert not (solution & walls).any()
    assert level.get_object_by_name("finish").x == 15 * 16
    assert Image.open(level.tilesets[0].source).size == (80, 16)


@pytest.mark.parametrize("options", [{"size": (6, 8)}, {"shape": "heart", "rooms": 200}])
def test_a_strict_parser_opens_the_tiled_map(options):
    maze = mf.generate(seed=1, **options)
    mf.export(maze, "level.tmx")
    level = pytiled_parser.parse_map(Path("level.tmx"))
    ground, _, _, ends = level.layers
    ((first_id, tileset),) = level.tilesets.items()
    walls = [
        [tileset.tiles[tile - first_id].class_ == "wall" for tile in row] for row in ground.data
    ]
    assert np.array_equal(walls, maze.to_array())
    assert not level.infinite
    assert level.next_layer_id == 1 + max(layer.id for layer in level.layers)
    assert level.next_object_id == 1 + max(end.id for end in ends.tiled_objects)


def plotted(**options):
    root, layers = ElementTree.fromstring(solved(MAZE, "plotter", **options)), {}
    for group in root.iterfind("{*}g"):
        lines, point = [], np.zeros(2)
        for verb, numbers in re.findall("([a-z])([^a-z]*)", group[0].get("d")):
            step = [float(number) for number in numbers.split()]
            step = {"h": [*step, 0], "v": [0, *step]}.get(verb, step)
            point = lines[-1][0] if verb == "z" else point + step
            lines += [[]] if verb == "m" else []
            lines[-1].append(point)
        layers[group.get("id")] = shapely.MultiLineString(lines)
    return root, layers


def test_the_plotters_unit_is_a_millimetre():
    root, layers = plotted(width="90mm")
    left, _, right, _ = layers["walls"].bounds
    assert (root.get("width"), root.get("viewBox").split()[2]) == ("90.0mm", "90.0")
    assert list(layers) == ["walls", "route", "start", "finish"]
    assert layers["walls"].length == pytest.approx(WALL_ROOMS * (right - left) / 8, rel=1e-3)
    assert {group.get("fill") for group in root.iterfind("{*}g")} == {"none"}


def test_thick_walls_are_closed_outlines():
    thin = plotted(width="90mm")[1]["walls"]
    thick = plotted(width="90mm", thickness="2mm")[1]["walls"]
    assert all(ring.is_closed for ring in thick.geoms)
    assert thick.distance(thin) == pytest.approx(1, abs=0.03)
    assert thick.is_simple


@pytest.mark.parametrize("thickness", [None, "2mm"])
def test_dxf_holds_the_same_lines(thickness):
    ezdxf = pytest.importorskip("ezdxf")
    mf.export(MAZE, "cut.dxf", route=mf.solve(MAZE), width="90mm", thickness=thickness)
    document, expected = ezdxf.readfile("cut.dxf"), plotted(width="90mm", thickness=thickness)[1]
    assert document.units == ezdxf.units.MM
    assert not document.audit().has_errors
    for name, lines in expected.items():
        found = document.modelspace().query(f'LWPOLYLINE[layer=="{name}"]')
        kinds = shapely.LineString, shapely.LinearRing
        length = sum(kinds[line.closed](line.get_points("xy")).length for line in found)
        assert length == pytest.approx(lines.length, rel=1e-3)
