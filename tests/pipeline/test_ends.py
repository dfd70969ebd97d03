"""The start and the finish are where they were asked to be, and the recipe says so."""

import networkx as nx
import pytest

import mazeframe as mf
from tests.support import every_topology, graph_of, loaded


def moves_from(maze, room):
    return nx.single_source_shortest_path_length(graph_of(maze), room)


def test_the_farthest_room_is_found_after_braiding():
    maze = mf.generate(seed=15, braid=1, finish="farthest")
    assert mf.solve(maze).moves == nx.eccentricity(graph_of(maze), maze.start)


@every_topology
@pytest.mark.parametrize("change", [{"braid": 0.7, "rooms": 90}, {"difficulty": 3}], ids=str)
@pytest.mark.parametrize("ends", [["start"], ["finish"], ["start", "finish"]], ids=str)
def test_farthest_holds_for_the_finished_maze(topology, change, ends):
    for seed in range(3):
        places = dict.fromkeys(ends, "farthest")
        maze = mf.generate(topology=topology, seed=seed, **change, **places)
        for end in ends:
            moves = moves_from(maze, maze.finish if end == "start" else maze.start)
            assert moves[getattr(maze, end)] == max(moves.values())


def test_a_puzzle_of_no_moves_gets_a_warning(cli):
    code, _, err = cli("generate --finish top-left")
    assert (code, "Warning: the start and the finish are the same room" in err) == (0, True)
    assert "move --finish" in err
    with pytest.warns(mf.MazeframeWarning, match="move `finish`"):
        mf.generate(finish="top-left")
    assert "Warning" not in cli("generate --size 1x1").err


@pytest.mark.parametrize("options", [{}, {"difficulty": 3}, {"generator": "union-find"}], ids=str)
def test_the_recipe_makes_the_maze_after_its_ends_are_moved(options):
    original = mf.generate(seed=2, **options)
    moved = loaded(mf.render(original, "json"), start="center", finish="farthest")
    assert moved != original
    assert mf.generate(**moved.recipe) == moved
    assert mf.generate(**loaded(mf.render(moved, "json")).recipe) == moved


def test_the_recipe_is_read_only():
    maze = mf.generate(seed=2)
    with pytest.raises(TypeError):
        maze.recipe["seed"] = 3
    assert maze.seed == 2
