"""Tiles, edits, journeys, and the forms in which a program takes a maze."""

import io
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
import pytmx

import mazeframe as mf
from mazeframe import graphs
from tests.support import ROOT, graph_of

LEVEL = ["#######", "#S..#.#", "#.#...#", "#...#F#", "#######"]
TILES = [[int(tile == "#") for tile in row] for row in LEVEL]
KINDS = [
    {},
    {"topology": "hex"},
    {"weave": 0.6},
    {"floors": 2},
    {"wrap": "torus"},
    {"generator": "dungeon"},
]


def loopy(**options):
    return mf.generate(rooms=100, braid=0.7, seed=4, **options)


def test_tiles_come_back_at_their_own_size():
    maze = mf.Maze.from_tiles(TILES)
    assert (maze.room(maze.start).cell, maze.room(maze.finish).cell) == ((1, 1), (3, 5))
    assert maze.to_tiles().tolist() == TILES
    assert maze.to_array().shape == (11, 15)
    assert mf.load(io.BytesIO(mf.render(maze, "json"))).to_tiles().tolist() == TILES


def test_a_text_level_keeps_its_size_in_tiled(cli):
    Path("tile.txt").write_text("\n".join(LEVEL))
    assert cli("solve tile.txt -o tile.tmx").code == 0
    level = pytmx.TiledMap("tile.tmx")
    types = [
        [level.get_tile_properties(x, y, 0)["type"] for x in range(level.width)]
        for y in range(level.height)
    ]
    assert (np.array(types) == "wall").tolist() == TILES
    assert np.count_nonzero(level.get_layer_by_name("solution").data) == 7
    assert (level.get_object_by_name("finish").x, level.get_object_by_name("finish").y) == (80, 48)


@pytest.mark.parametrize(
    ("tiles", "words"),
    [
        ([[0, 1], [0]], "same length"),
        ([[0, 2]], "0,1 is 2"),
        (["#.", ".."], "rows of 0 and 1"),
        ([], "rows of 0 and 1"),
        ([[1]], "at least one room"),
    ],
)
def test_bad_tiles_are_refused(tiles, words):
    with pytest.raises(mf.OptionError, match=words):
        mf.Maze.from_tiles(tiles)


def test_a_wall_closed_in_a_tile_map_is_not_lost():
    maze = mf.Maze.from_tiles([[0, 0]]).edited(close=[0])
    assert maze.to_tiles().tolist() == [[1] * 5, [1, 0, 1, 0, 1], [1] * 5]


def test_only_the_posts_that_stand_alone_are_pillars():
    hall = mf.generate("none", size=(2, 3), seed=1).edited(open=range(7))
    hall = hall.edited(close=[hall.wall_between((0, 2), (1, 2))])
    assert hall.to_tiles()[2].tolist() == [1, 0, 1, 0, 1, 1, 1]
    assert hall.to_tiles(pillars=False)[2].tolist() == [1, 0, 0, 0, 1, 1, 1]
    mf.export(hall, "hall.tmx", pillars=False)
    assert "\n2,1,1,1,2,2,2,\n" in Path("hall.tmx").read_text()


def test_the_floor_of_a_dungeon_is_in_one_piece():
    tiles = mf.generate("dungeon", seed=1).to_tiles(pillars=False)
    floor = nx.grid_2d_graph(*tiles.shape).subgraph(map(tuple, np.argwhere(tiles == 0).tolist()))
    assert nx.is_connected(floor)


def test_an_edit_leaves_nothing_stale():
    made = mf.generate(size=(5, 5), seed=1)
    maze = mf.load(io.BytesIO(mf.render(made, "json", route=mf.solve(made))))
    shut = int(np.flatnonzero(~maze.is_open)[0])
    edited = maze.edited(open=[shut], close=maze.opened[:2], finish=(2, 3))
    assert set(edited.opened) == {shut, *maze.opened[2:]}
    assert (edited.recipe, edited.solution, edited.finish) == ({}, None, 13)
    assert maze == made


def test_impossible_edits_are_refused():
    woven = loopy(weave=1)
    with pytest.raises(mf.OptionError, match="must stay open"):
        woven.edited(close=woven.topology.required[:1])
    with pytest.raises(mf.OptionError, match="in both"):
        woven.edited(open=[1], close=[1])
    with pytest.raises(mf.OptionError, match="share no wall"):
        woven.wall_between(0, 55)
    with pytest.raises(mf.OptionError, match="in a wall"):
        mf.Maze.from_tiles(TILES).room_at(0, 0)


def test_an_edit_that_breaks_a_rule_drops_it():
    maze = mf.generate(labels="count:2", seed=1)
    assert maze.edited().rule == maze.rule
    with pytest.warns(mf.MazeframeWarning, match="only its labels"):
        edited = maze.edited(close=[maze.wall_between(*maze.way_by_rule[:2])])
    assert (edited.rule, edited.labels) == (None, maze.labels)
    with pytest.raises(mf.OptionError, match="cannot take `weights`"):
        mf.solve(maze, weights=np.ones(maze.topology.room_count))


@pytest.mark.parametrize("options", KINDS, ids=str)
def test_distances_agree_with_networkx(options):
    maze = loopy(**options)
    expected = nx.multi_source_dijkstra_path_length(graph_of(maze), {3, maze.finish}, weight="")
    found = mf.distances(maze, [3, maze.finish, 3]).tolist()
    assert found == [expected.get(room, -1) for room in range(len(found))]


@pytest.mark.parametrize("options", KINDS, ids=str)
def test_the_cheapest_of_several_finishes_is_taken_and_can_be_drawn(options):
    maze = loopy(**options)
    rng = np.random.default_rng(1)
    weights = rng.integers(0, 9, maze.topology.room_count)
    start, *finishes = rng.permutation(np.flatnonzero(mf.distances(maze) > 0))[:5].tolist()
    graph = graph_of(maze).to_directed()
    costs = nx.single_source_dijkstra_path_length(graph, start, weight=lambda _, b, __: weights[b])
    route = mf.solve(maze, start=start, finish=finishes, weights=weights.tolist())
    assert route.cost == min(costs[room] for room in finishes) == weights[route.rooms[1:]].sum()
    assert all(graph.has_edge(*step) for step in pairwise(route.rooms))
    assert mf.load(io.BytesIO(mf.render(maze, "json", route=route))).solution == route

    fewest = min(nx.shortest_path_length(graph, start, room) for room in finishes)
    assert mf.solve(maze, "bfs", start=start, finish=finishes).moves == fewest


def test_weights_go_by_row_and_column_and_infinity_closes_a_room():
    maze = mf.Maze.from_tiles(TILES)
    weights = np.ones((5, 7))
    weights[1, 2] = np.inf
    route = mf.solve(maze, finish=(1, 3), weights=weights)
    assert (route.moves, route.cost, mf.solve(maze).cost) == (6, 6, 6)
    weights[2, 1] = np.inf
    with pytest.raises(mf.NoPathError):
        mf.solve(maze, weights=weights)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"weights": [1, 2]}, "each of the 12 rooms, or 5 rows of 7"),
        ({"weights": [-1] * 12}, "room 0 has -1"),
        ({"weights": [np.nan] * 12}, "room 0 has nan"),
        ({"weights": ["a"] * 12}, "must be numbers"),
        ({"weights": [1] * 12, "solver": "bfs"}, "bfs solver cannot take `weights`"),
        ({"finish": []}, "at least one room"),
        ({"start": [1, 2]}, "as a tuple"),
    ],
)
def test_a_bad_journey_is_refused(options, words):
    with pytest.raises(mf.MazeframeError, match=words):
        mf.solve(mf.Maze.from_tiles(TILES), **options)


def test_a_strangers_options_keep_their_names():
    def echo_solver(maze, *, weights: str = "", start: int = 0):
        assert (weights, start) == ("theirs", 7)
        return mf.solve(maze).rooms

    def echo_exporter(drawing, *, marks: str = "", room_colors: int = 0):
        return f"{marks} {room_colors}"

    maze = loopy()
    assert mf.solve(maze, echo_solver, weights="theirs", start=7).rooms[0] == 0
    assert mf.solve(maze, echo_solver, weights="theirs", start=7, journey_start=5).rooms[0] == 5
    assert mf.render(maze, echo_exporter, marks="x", room_colors=2) == b"x 2"


def test_an_array_is_a_shape():
    ring = np.ones((6, 8), bool)
    ring[2:4, 2:6] = False
    maze = mf.generate(shape=ring, seed=1)
    assert np.array_equal(maze.grid.mask, ring)
    assert mf.generate(shape=ring.tolist(), seed=1) == maze
    assert mf.generate(**mf.load(io.BytesIO(mf.render(maze, "json"))).recipe) == maze
    with pytest.raises(mf.OptionError, match="no cell"):
        mf.generate(shape=[[False]])


def test_open_files_stand_in_for_paths():
    maze = loopy()
    for file in (io.BytesIO(), io.StringIO()):
        mf.export(maze, file, "json")
        file.seek(0)
        assert mf.load(file) == maze
    with Path("maze.png").open("wb") as file:
        mf.export(maze, file)
    assert Path("maze.png").read_bytes() == mf.render(maze, "png")
    with Path("maze.png").open(encoding="utf-8") as file, pytest.raises(mf.FileError, match="'rb'"):
        mf.load(file)
    with pytest.raises(mf.FileError, match="'wb'"):
        mf.export(maze, io.StringIO(), "png")
    with pytest.raises(mf.OptionError, match="several files"):
        mf.export(maze, io.BytesIO(), "tiled")


def test_a_notebook_gets_the_solved_picture():
    maze = loopy()
    assert 'id="route"' in mf.show(maze, route=mf.solve(maze))._repr_svg_()


def test_pixels_and_tokens():
    maze = mf.Maze.from_tiles([[0, 0, 0], [1, 0, 1]], finish=(0, 2))
    route = mf.solve(maze)
    assert maze.to_rgb(route).tolist() == [
        [[0, 255, 0], [0, 0, 255], [255, 0, 0]],
        [[0, 0, 0], [255, 255, 255], [0, 0, 0]],
    ]
    assert " ".join(maze.to_tokens(route)) == (
        "<ADJLIST_START> (0,0) <--> (0,1) ; (0,1) <--> (0,2) ; (0,1) <--> (1,1) ; <ADJLIST_END> "
        "<ORIGIN_START> (0,0) <ORIGIN_END> <TARGET_START> (0,2) <TARGET_END> "
        "<PATH_START> (0,0) (0,1) (0,2) <PATH_END>"
    )


def test_lists_do_for_arrays():
    grid = mf.Grid(2, 2, [[True, False], [True, True]])
    assert grid.subset([False, True, True]).room_count == 2
    hexagons = loopy(topology="hex").topology
    keep = [room < 3 for room in range(hexagons.room_count)]
    assert hexagons.subset(keep).room_count == 3
    line = graphs.adjacency(3, [(0, 1), (1, 2), (0, 2)], [0, 1])
    assert list(graphs.dijkstra(line, [1, 1, 1], 0, 2, [2, 1, 0]).path) == [0, 1, 2]
    assert graphs.boruvka(3, [(0, 1), (1, 2), (0, 2)], [5, 1, 2]).tolist() == [1, 2]


def test_a_graph_is_built_from_edges_and_sets_are_listed():
    graph = mf.Graph([("a", "b"), ("a", "b", 3), ("c", "a", 2)])
    assert (graph.neighbors("a"), graph.minimum_spanning_tree().weight) == (["b", "c"], 3)
    with pytest.raises(mf.UnknownVertexError):
        graph.neighbors("z")
    with pytest.raises(mf.OptionError, match="an edge is"):
        mf.Graph(["ab"])
    sets = mf.DisjointSets("abcd")
    sets.union("d", "a")
    assert sets.sets() == [{"a", "d"}, {"b"}, {"c"}]


TYPED_PROGRAM = """
import mazeframe as mf

maze = mf.Maze.from_tiles([[0, 0], [1, 0]]).edited(close=[0], finish=(0, 1))
cells: int = maze.grid.rows * maze.grid.columns
row, column = maze.room_at(0, 1).cell
cost: float = mf.solve(maze, finish=[1, 2]).cost + int(mf.distances(maze, [0, 1])[row])
path: list[str] = mf.Graph([("a", "b", 2.0)]).shortest_path("a", "b").vertices
grid = mf.Grid(1, 2, [[True, True]])
"""


def test_a_typed_program_passes_strict_mypy():
    pytest.importorskip("mypy")
    program = Path("level.py").resolve()
    program.write_text(TYPED_PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", str(program)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
