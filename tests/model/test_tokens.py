"""Routes as words, and the score of a model's answer."""

from pathlib import Path

import networkx
import numpy as np
import pytest

import mazeframe as mf

HOOK = mf.Maze.from_tiles([[0, 0, 0], [1, 1, 0], [0, 0, 0]], finish=(2, 0))


def section(tokens, name):
    return tokens[tokens.index(f"<{name}_START>") + 1 : tokens.index(f"<{name}_END>")]


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("compass", "EAST EAST SOUTH SOUTH WEST WEST"),
        ("relative", "RIGHT FORWARD RIGHT FORWARD RIGHT FORWARD"),
    ],
)
def test_a_route_as_moves(form, words):
    tokens = HOOK.to_tokens(mf.solve(HOOK), tokens=form)
    assert section(tokens, "PATH") == words.split()
    assert mf.score(HOOK, tokens) == mf.score(HOOK, words.lower()) == mf.Score(True, True, True, 6)


def test_a_shuffle_keeps_the_doors_and_repeats():
    maze = mf.generate(size=(6, 6), seed=1)

    def doors(**options):
        words = section(maze.to_tokens(**options), "ADJLIST")
        return list(zip(words[::4], words[2::4], strict=True))

    assert doors(shuffle=1) == doors(shuffle=1) != doors(shuffle=2)
    assert set(map(frozenset, doors(shuffle=1))) == set(map(frozenset, doors()))
    assert set(doors(shuffle=1)) != set(doors())


@pytest.mark.parametrize("topology", ["grid", "hex"])
def test_the_score_of_random_walks_agrees_with_networkx(topology):
    maze = mf.generate(topology=topology, size=(3, 3), braid=1, seed=1)
    graph, rng, scores = maze.to_networkx(), np.random.default_rng(1), set()
    fewest = networkx.shortest_path_length(graph, maze.start, maze.finish)
    for _ in range(1500):
        walk = [maze.start]
        for _ in range(rng.integers(7)):
            walk.append(rng.choice(list(graph[walk[-1]] if rng.random() < 0.95 else graph)))
        is_legal = networkx.is_path(graph, walk)
        is_solved = is_legal and walk[-1] == maze.finish
        score = mf.score(maze, walk)
        facts = score.legal, score.solved, score.shortest
        assert facts == (is_legal, is_solved, is_solved and len(walk) - 1 == fewest)
        scores.add(facts)
    assert len(scores) == 4


@pytest.mark.parametrize("answer", ["", "I give up", "NORTH", "(9,9)", "(0,1) (0,2)", "EAST (0,2)"])
def test_nonsense_is_illegal(answer):
    assert not mf.score(HOOK, answer).legal


def test_a_rule_must_be_obeyed():
    maze = mf.generate(rule="one-way", size="5x5", seed=1)
    through_any_door = networkx.shortest_path(maze.to_networkx(), maze.start, maze.finish)
    assert mf.score(maze, mf.solve(maze).rooms).shortest
    assert not mf.score(maze, through_any_door).legal


def test_the_command_writes_moves_and_shuffles(cli):
    assert (
        cli("generate --size 4x4 --count 3 --seed 1 --tokens compass --shuffle -o a.tokens").code
        == 0
    )
    lines = Path("a.tokens").read_text().splitlines()
    for maze, line in zip(mf.generate_many(3, size="4x4", seed=1), lines, strict=True):
        assert mf.score(maze, line).shortest
        assert section(line.split(), "ADJLIST") != section(maze.to_tokens(), "ADJLIST")
    assert "need a flat grid" in cli("generate --topology hex --tokens compass -o b.tokens").err


def test_a_data_set_mixes_generators_sizes_and_rules(cli):
    mix = "--generator prim,backtracker --size 4x4,5x6 --rule none,one-way --seed 1"
    assert cli(f"generate {mix} --count 12 -o mixed.jsonl").code == 0
    mazes = mf.load_many("mixed.jsonl")
    assert {maze.recipe["generator"] for maze in mazes} == {"prim", "backtracker"}
    assert {maze.topology.room_count for maze in mazes} == {16, 30}
    assert {bool(maze.rule) for maze in mazes} == {True, False}
    options = {"size": [(4, 4), (5, 6)], "rule": "none,one-way", "seed": 1}
    assert list(mf.generate_many(2, "prim,backtracker", first=11, **options)) == mazes[10:]

    assert cli("generate --generator prim,wilson --size 4x4 --count 6 --seed 1 -o m.npz").code == 0
    assert all(mf.generate(**maze.recipe) == maze for maze in mf.load_many("m.npz"))


def test_maze_dataset_reads_our_tokens_and_images():
    theirs = pytest.importorskip("maze_dataset")
    from maze_dataset.tokenization import MazeTokenizer

    for maze in mf.generate_many(10, size=(6, 6), start="random", finish="random", seed=1):
        route = mf.solve(maze)
        cells = maze.grid.cells[route.rooms].tolist()
        reads = [
            theirs.SolvedMaze.from_tokens(maze.to_tokens(route, shuffle=seed), MazeTokenizer())
            for seed in (None, 1)
        ]
        for read in [*reads, theirs.SolvedMaze.from_pixels(maze.to_rgb(route))]:
            assert read.solution.tolist() == cells
            assert np.array_equal(read.as_pixels(), maze.to_rgb(route))
