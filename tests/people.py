"""Fit the time model to people's solving times, and judge it: `python -m tests.people`.

The data are not part of the project. `MAZEFRAME_PEOPLE` names a folder with `keyboard.jsonl` and
`gaze.jsonl`. A line is a maze: its `name`, `rows`, `columns`, `doors` (pairs of rooms), `start` and
`finish`, with each run's `seconds` at the keyboard, or the eye tracker's `median_samples`.
docs/difficulty.md credits the sources.
"""

import json
import os
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
from scipy import optimize, stats

import mazeframe as mf
from tests.support import ROOT

FOLDER = Path(os.environ.get("MAZEFRAME_PEOPLE", ROOT.parent / "shared" / "people"))


class Trial(NamedTuple):
    """A maze's figures, and the median time that people took over it."""

    figures: mf.Analysis
    time: float


class Costs(NamedTuple):
    """The model's four numbers, in seconds."""

    begin: float
    move: float
    turn: float
    decision: float

    def of(self, figures):
        return np.dot(self, [1, figures.solution_length, figures.turns, figures.decisions])


def keyboard_trials():
    return [Trial(_measured(line), median(line["seconds"])) for line in _lines("keyboard")]


def gaze_trials():
    """Every other maze, in order of name, to fit; and the rest, to judge the fit."""
    trials = [Trial(_measured(line), line["median_samples"]) for line in _lines("gaze")]
    return trials[0::2], trials[1::2]


def _lines(name):
    lines = (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()
    return sorted(map(json.loads, lines), key=lambda line: line["name"])


def _measured(line):
    grid = mf.Grid(line["rows"], line["columns"])
    wall_between = {frozenset(rooms): wall for wall, rooms in enumerate(grid.wall_rooms.tolist())}
    opened = [wall_between[frozenset(door)] for door in line["doors"]]
    return mf.analyze(mf.Maze(grid, opened, line["start"], line["finish"]))


def fit(keyboard, gaze):
    """The gaze data say how many moves a turn is worth. The keyboard data give the rest."""
    _, gaze_move, gaze_turn = _regress(gaze, lambda maze: [1, maze.solution_length, maze.turns])
    moves_per_turn = gaze_turn / gaze_move
    begin, move, decision = _regress(
        keyboard,
        lambda maze: [1, maze.solution_length + moves_per_turn * maze.turns, maze.decisions],
    )
    return Costs(begin, move, moves_per_turn * move, decision)


def _regress(trials, terms_of):
    """The non-negative coefficients with the least squared relative error."""
    terms = [np.divide(terms_of(figures), time) for figures, time in trials]
    return optimize.nnls(terms, np.ones(len(trials)))[0]


def leave_one_out(keyboard, gaze):
    """Each keyboard maze's time, by a model that was fitted without it."""
    return [
        fit(keyboard[:index] + keyboard[index + 1 :], gaze).of(trial.figures)
        for index, trial in enumerate(keyboard)
    ]


def column(trials, name):
    return [getattr(trial.figures, name) for trial in trials]


def rank_correlation(estimates, trials):
    return stats.spearmanr(estimates, [trial.time for trial in trials]).statistic


def main():
    keyboard, (gaze, held_out) = keyboard_trials(), gaze_trials()
    for name, seconds in fit(keyboard, gaze)._asdict().items():
        print(f"{name:10}{seconds:.3f} s")

    print(f"\n{'Rank correlation':20}{'keyboard':>10}{'held-out gaze':>16}")
    for name in ("seconds", "solution_length", "effort"):
        at_keyboard = rank_correlation(column(keyboard, name), keyboard)
        by_eye = rank_correlation(column(held_out, name), held_out)
        print(f"{name:20}{at_keyboard:10.3f}{by_eye:16.3f}")

    estimates, times = leave_one_out(keyboard, gaze), [trial.time for trial in keyboard]
    errors = np.abs(np.divide(estimates, times) - 1)
    print("\nAt the keyboard, with each maze left out of its own fit:")
    print(f"rank correlation {rank_correlation(estimates, keyboard):.3f}")
    print(f"median {median(estimates):.1f} s, against people's {median(times):.1f} s")
    print(f"a maze's error: median {median(errors):.0%}, greatest {max(errors):.0%}")


if __name__ == "__main__":
    if not FOLDER.is_dir():
        raise SystemExit("Set MAZEFRAME_PEOPLE to the folder that holds the solving times.")
    main()
