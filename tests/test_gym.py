"""The environment, through Gymnasium itself."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import mazeframe as mf

KINDS = [
    {"size": "5x5"},
    {"topology": "polar", "rooms": 30},
    {"size": "5x5", "weave": 0.8},
    {"size": "3x3", "floors": 2},
    {"size": "5x5", "rule": "keys:1"},
    {"size": "6x6", "rule": "ice"},
    {"size": "5x5", "rule": "jumps"},
    {"size": "4x4,5x6", "generator": "prim,backtracker", "topology": "grid,hex"},
]


def make(**options):
    return gymnasium.make("mazeframe.gym:Maze-v0", **options)


@pytest.mark.sampled(2)
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", KINDS, ids=str)
def test_it_passes_gymnasiums_own_checks(options):
    check_env(make(count=2, render_mode="rgb_array", **options).unwrapped)


@pytest.mark.sampled(3)
@pytest.mark.parametrize("options", KINDS, ids=str)
def test_the_solvers_route_wins(options):
    env = make(count=5, step_reward=-1, win_reward=100, **options)
    seen, info = env.reset(seed=1)
    maze, total = env.unwrapped.maze, 0
    places = env.unwrapped._view.places
    route = mf.solve(maze, "bfs").rooms
    for room in route[1:]:
        [action] = np.flatnonzero(
            (seen["targets"] == places[room]).all(axis=1) & seen["action_mask"]
        )
        seen, reward, is_over, is_cut, info = env.step(action)
        total += reward
    assert (is_over, is_cut, info["is_success"], total) == (True, False, True, 100 - len(route) + 1)


def test_on_a_grid_the_actions_are_compass_points_and_walls_are_masked():
    maze = mf.generate(size=(4, 4), seed=1)
    env, tiles = make(maze=maze, max_moves=200), maze.to_array()
    seen, info = env.reset(seed=0)
    for action in np.random.default_rng(0).integers(4, size=60):
        row, column = 2 * maze.grid.cells[info["room"]] + 1
        around = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
        assert seen["action_mask"].tolist() == [1 - tiles[tile] for tile in around]
        before = info["room"]
        seen, _, is_over, _, info = env.step(action)
        step = [-4, 1, 4, -1][action] if not tiles[around[action]] else 0
        assert info["room"] == before + step
        x, y = (seen["position"] * 128).astype(int)
        assert seen["image"][y, x].tolist() == [240, 140, 0]
        if is_over:
            break


def test_train_and_test_split_as_data_sets_do():
    options = {"size": "3x3", "seed": 1, "unique": True}
    train, test = make(count=20, **options), make(count=5, first=21, **options)
    mazes = list(mf.generate_many(25, **options))
    for env, own in ((train, mazes[:20]), (test, mazes[20:])):
        for seed in range(8):
            _, info = env.reset(seed=seed)
            assert env.unwrapped.maze == mazes[info["number"] - 1]
            assert env.unwrapped.maze in own
    with pytest.raises(mf.OptionError, match="from 21 to 25"):
        test.reset(options={"number": 3})
