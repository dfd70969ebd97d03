"""Lines as SVG path data, such as `m10 10h5v5z`. Each command is relative to the point before."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from mazeframe.kit import Ints, Polylines

LINES_PER_PATH = 20_000
"""A layer is split into paths, because XML parsers refuse an attribute of many megabytes."""

ACTIONS = LINE, MOVE, CLOSE = range(3)


def path_data(lines: Polylines, decimals: int, *, in_one_path: bool) -> Iterator[str]:
    """The `d` attribute of each path, with coordinates rounded to this many decimals.

    A hole must be in one path with the ring around it.
    """
    # Steps between whole numbers are exact, so rounding errors cannot add up along a path.
    points = np.rint(lines.points * 10**decimals).astype(np.int64)
    firsts, lasts = lines.first_indices, lines.last_indices
    path_starts = firsts[:1] if in_one_path else firsts[::LINES_PER_PATH]
    steps = np.diff(points, axis=0, prepend=0)
    steps[path_starts] = points[path_starts]  # Each path begins again at (0, 0).

    is_closed = (points[firsts] == points[lasts]).all(axis=1) & (lines.counts > 3)
    actions = np.full(len(points), LINE)
    actions[firsts] = MOVE
    actions[lasts[is_closed]] = CLOSE

    commands = _commands(actions, steps, decimals)
    for start, stop in pairwise([*path_starts.tolist(), len(points)]):
        yield "".join(commands[start:stop])


def _commands(actions: Ints, steps: Ints, decimals: int) -> list[str]:
    """The command for each step. A maze repeats a few steps, so each is formatted only once."""
    dx, dy = steps.T
    keys = ((dx << 30) + dy) * len(ACTIONS) + actions  # One number sorts faster than three.
    distinct_keys, kind_of_step = np.unique(keys, return_inverse=True)
    example_of_kind = np.empty(len(distinct_keys), np.intp)
    example_of_kind[kind_of_step] = np.arange(len(keys))

    example_actions = actions[example_of_kind].tolist()
    example_steps = (steps[example_of_kind] / 10**decimals).tolist()
    command_of_kind = [
        _command(action, *step) for action, step in zip(example_actions, example_steps, strict=True)
    ]
    commands: list[str] = np.array(command_of_kind, object)[kind_of_step].tolist()
    return commands


def _command(action: int, dx: float, dy: float) -> str:
    if action == MOVE:
        return f"m{dx:.10g} {dy:.10g}"
    if action == CLOSE:
        return "z"
    if dy == 0:
        return f"h{dx:.10g}"
    if dx == 0:
        return f"v{dy:.10g}"
    return f"l{dx:.10g} {dy:.10g}"
