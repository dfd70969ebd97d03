"""A batch of mazes in one file."""

import json
from dataclasses import replace
from typing import BinaryIO

import numpy as np

from mazeframe import limits
from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike, Transaction
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.batches import Batch, Progress
from mazeframe.pipeline.export import render

DATA_SETS = ("jsonl", "npz")


def write_data_set(batch: Batch, path: PathLike, format: str, progress: Progress) -> None:
    """Write `jsonl`, with a maze to a line, or `npz`, with a grid maze to a row of each array."""
    with Transaction() as transaction, transaction.open(path) as file:
        if format == "jsonl":
            file.writelines(batch.map(_line, progress))
        else:
            _write_arrays(batch, file, progress)


def _line(_: int, maze: Maze, route: Route | None) -> bytes:
    return render(maze, "json", route=route)


def _arrays(number: int, maze: Maze, route: Route | None) -> dict[str, np.ndarray]:
    grid = maze.topology
    if not isinstance(grid, Grid):
        raise OptionError(".npz holds tiles, so it works on the grid only; use .jsonl")
    cells = grid.cells[route.rooms if route else []]
    steps = np.full((grid.rows, grid.columns), -1, np.int32)
    steps[cells[:, 0], cells[:, 1]] = np.arange(len(cells))
    return {
        "mazes": maze.to_array(),
        "solutions": steps,
        "starts": grid.cells[maze.start],
        "finishes": grid.cells[maze.finish],
        "numbers": np.array(number),
        "seeds": np.array(maze.seed),
    }


def _write_arrays(batch: Batch, file: BinaryIO, progress: Progress) -> None:
    count = len(batch.numbers)
    (sample,) = replace(batch, numbers=batch.numbers[:1]).map(_arrays, lambda _: None)
    size = count * sum(value.nbytes for value in sample.values())
    limits.NPZ_BYTES.check(size, "use .jsonl, or several files")
    arrays = {name: np.empty((count, *it.shape), it.dtype) for name, it in sample.items()}
    for index, row in enumerate(batch.map(_arrays, progress)):
        if row["mazes"].shape != arrays["mazes"].shape[1:]:
            raise OptionError(".npz needs mazes of one size; give --size, or use .jsonl")
        for name, value in row.items():
            arrays[name][index] = value
    recipe = json.dumps({**batch.plan.recipe, "seed": batch.seed})
    np.savez_compressed(file, allow_pickle=False, recipe=np.array(recipe), **arrays)
