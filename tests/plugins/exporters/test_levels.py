"""Game levels, as PyTMX loads them."""

import networkx
import numpy as np
import pytest
import pytmx

import mazeframe as mf


def level(maze, **options):
    mf.export(maze, "level.tmx", route=mf.solve(maze), **options)
    return pytmx.TiledMap("level.tmx")


def walls_of(tiled):
    wall = tiled.get_layer_by_name("maze").data[0][0]
    return np.array(tiled.get_layer_by_name("maze").data) == wall


def objects(tiled, kind):
    return [each for each in tiled.objects if each.type == kind]


def test_the_solution_is_there_but_hidden():
    tiled = level(mf.generate(size=(4, 5), seed=1))
    assert [layer.name for layer in tiled.layers if not layer.visible] == ["solution"]
    assert np.count_nonzero(tiled.get_layer_by_name("solution").data)


@pytest.mark.parametrize(
    ("options", "side"), [({}, 16), ({"tile_size": 32}, 32), ({"width": "220px"}, 20)]
)
def test_the_size_of_a_tile(options, side):
    tiled = level(mf.generate(size=(4, 5), seed=1), **options)
    assert (tiled.tilewidth, tiled.tilesets[0].height) == (side, side)


def test_corridors_are_widened_and_walls_are_not():
    maze = mf.generate(size=(4, 5), seed=1)
    tiled = level(maze, corridor_tiles=3, tile_size=10)
    walls = walls_of(tiled)
    assert walls.shape == (17, 21)
    rows, columns = (np.flatnonzero(np.arange(count) % 4 < 2) for count in walls.shape)
    assert np.array_equal(walls[np.ix_(rows, columns)], maze.to_array())
    finish = tiled.get_object_by_name("finish")
    assert (finish.x, finish.y, finish.width) == (170, 130, 30)


@pytest.mark.parametrize("generator", ["kruskal", "backtracker", "division"])
def test_the_maze_is_carved_round_the_users_halls(generator):
    wanted = [mf.Hall(1, 1, 3, 4), mf.Hall(6, 5, 2, 2)]
    maze = mf.generate(generator, size=(10, 10), halls="1,1,3x4 6,5,2x2", seed=1)
    assert mf.halls(maze) == wanted
    assert maze == mf.generate(generator, size=(10, 10), halls=wanted, seed=1)
    assert maze == mf.generate(**maze.recipe)
    graph = maze.to_networkx()
    assert networkx.is_connected(graph)
    assert len(networkx.cycle_basis(graph)) == 2 * 3 + 1  # Only the halls' own floors have loops.


@pytest.mark.parametrize("halls", ["8,8,4x4", "1,1,3x3 2,2,3x3", "1,1", [3]])
def test_a_hall_that_cannot_be_is_refused(halls):
    with pytest.raises(mf.OptionError, match="hall"):
        mf.generate(size=(10, 10), halls=halls, seed=1)


def test_a_dungeons_halls_are_objects():
    maze = mf.generate("dungeon", size=(14, 21), seed=5)
    tiled = level(maze, pillars=False, tile_size=1)
    assert len(objects(tiled, "hall")) == len(mf.halls(maze)) == 6
    for hall in objects(tiled, "hall"):
        x, y, width, height = map(int, (hall.x, hall.y, hall.width, hall.height))
        assert not walls_of(tiled)[y : y + height, x : x + width].any()


def test_keys_locks_and_arrows_are_objects():
    maze = mf.generate(rule="keys:2", size="5x5", seed=1)
    tiled = level(maze, tile_size=1)
    assert sorted(each.name for each in objects(tiled, "lock")) == ["A", "B"]
    for key in objects(tiled, "key"):
        assert maze.labels[maze.room_at(int(key.y) // 2, int(key.x) // 2).id] == key.name

    maze = mf.generate(rule="one-way", size="5x5", seed=1)
    steps = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
    arrows = {
        tuple(
            maze.room_at(*(((it.y, it.x) + way * np.array(steps[it.name])) // 2).astype(int)).id
            for way in (-1, 1)
        )
        for it in objects(level(maze, tile_size=1), "arrow")
    }
    assert arrows == set(maze.one_way)
