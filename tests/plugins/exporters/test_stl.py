"""trimesh judges the solids, from the bytes of the file."""

import io

import numpy as np
import pytest
import shapely
import trimesh

import mazeframe as mf
from mazeframe.kit import Layer, Polylines
from mazeframe.remarks import MazeframeWarning


def solid(maze, **options):
    mesh = trimesh.load(io.BytesIO(mf.render(maze, "stl", **options)), "stl")
    assert mesh.is_watertight
    assert mesh.is_winding_consistent
    assert mesh.volume > 0
    assert mesh.body_count == 1
    assert mesh.nondegenerate_faces().all()
    return mesh


def seen_at(mesh, height):
    """The flat faces at a height, as one region."""
    is_level = np.isclose(mesh.triangles[..., 2], height).all(axis=1)
    return shapely.union_all(shapely.polygons(mesh.triangles[is_level, :, :2]))


@pytest.mark.sampled(6)
@pytest.mark.parametrize("look", ["walls", "corridors", "flowing"])
@pytest.mark.parametrize("topology", ["grid", "hex", "triangle", "polar", "voronoi"])
@pytest.mark.parametrize(
    "options", [{"transform": "sparsify"}, {"shape": "ring", "braid": 1}], ids=str
)
def test_it_is_one_watertight_solid_that_fits_a_bed(topology, options, look):
    mesh = solid(mf.generate(topology=topology, rooms=120, seed=1, **options), look=look)
    assert mesh.bounds[0] == pytest.approx([0, 0, 0], abs=0.02)
    assert 120 < mesh.extents.max() <= 180
    base, walls, marks = (seen_at(mesh, height) for height in (0, 7, 1.4))
    assert mesh.volume == pytest.approx(2 * base.area + 5 * walls.area - 0.6 * marks.area)
    assert bool(base.interiors) == ("shape" in options)


def test_walls_that_already_stand_are_refused():
    with pytest.raises(mf.OptionError, match="isometric"):
        solid(mf.generate(), look="isometric")


def test_from_above_it_is_the_maze_and_not_its_mirror_image():
    maze = mf.generate(size=(5, 8), transform="sparsify", seed=1)
    mesh = solid(maze, wall_height="1cm", base_height=3)
    assert mesh.extents[2] == 13
    walls = seen_at(mesh, 13)
    left, bottom, right, top = walls.bounds
    room_mm = ((right - left) - (top - bottom)) / (8 - 5)
    half_wall = (right - left - 8 * room_mm) / 2
    rows, columns = np.indices((11, 17))[:, 1:-1, 1:-1]
    x, y = left + half_wall + columns * room_mm / 2, top - half_wall - rows * room_mm / 2

    expected = maze.to_array()[1:-1, 1:-1].astype(bool)
    expected[::2, ::2] = (maze.passages.degrees == 0).reshape(5, 8)
    is_post = (rows % 2 == 0) & (columns % 2 == 0)
    assert (shapely.contains_xy(walls, x, y) == expected)[~is_post].all()


def test_shapes_that_touch_at_a_corner_still_make_a_manifold():
    def chessboard(drawing):
        topology = drawing.maze.topology
        black = topology.outlines.select(topology.cells.sum(axis=1) % 2 == 1)
        hole = Polylines.of([[(1.3, 0.3), (1.7, 0.3), (1.5, 0.7)]])
        return [
            Layer("rock", black, "black", role="rock"),
            Layer("floor", hole, "white", role="floor"),
        ]

    walls = seen_at(solid(mf.generate(size=(3, 3)), look=chessboard), 7)
    assert len(walls.interiors) == 2


def test_walls_are_thick_enough_to_print_or_there_is_a_warning():
    maze = mf.generate(size=(25, 25), seed=1)
    walls = seen_at(solid(maze), 7)
    assert 2 * walls.area / walls.length == pytest.approx(1.2, abs=0.1)
    with pytest.warns(MazeframeWarning, match="too thin"):
        solid(maze, width="30mm")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--weave 1", "the stl exporter works on flat mazes only"),
        ("--size 101x100", "10,000 rooms in an STL solid"),
        ("--wall-height 0.01", "--wall-height: give a height from 0.2mm"),
        ("--base-height tall", "--base-height"),
    ],
)
def test_refusals(cli, flags, cause):
    code, _, err = cli(f"generate -o maze.stl {flags}")
    assert code
    assert cause in err
