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
    if format == "npz" and (links := batch.plan.links_in_words):
        raise OptionError(f".npz holds flat tiles, and these mazes have {links}; use .jsonl")
    with Transaction() as transaction, transaction.open(path) as file:
        if format == "jsonl":
            file.writelines(batch.map(_json_line, progress))
        else:
            _write_npz(batch, file, progress)


def _json_line(_: int, maze: Maze, route: Route | None) -> bytes:
    return render(maze, "json", route=route)


def _npz_row(number: int, maze: Maze, route: Route | None) -> dict[str, np.ndarray]:
    """One maze's entry in each array."""
    grid = maze.topology
    if not isinstance(grid, Grid):
        raise OptionError(".npz holds tiles, so it works on the grid only; use .jsonl")
    if maze.labels:
        raise OptionError(".npz holds tiles, so it cannot hold labels; use .jsonl")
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


def _write_npz(batch: Batch, file: BinaryIO, progress: Progress) -> None:
    count = len(batch.numbers)
    (sample,) = replace(batch, numbers=batch.numbers[:1]).map(_npz_row, lambda _: None)
    byte_count = count * sum(value.nbytes for value in sample.values())
    limits.NPZ_BYTES.check(byte_count, "use .jsonl", "use several files")
    arrays = {name: np.empty((count, *value.shape), value.dtype) for name, value in sample.items()}
    for index, row in enumerate(batch.map(_npz_row, progress)):
        if row["mazes"].shape != arrays["mazes"].shape[1:]:
            raise OptionError(".npz needs mazes of one size", advice=["give `size`", "use .jsonl"])
        for name, value in row.items():
            arrays[name][index] = value
    recipe = json.dumps({**batch.plan.recipe, "seed": batch.seed})
    np.savez_compressed(file, allow_pickle=False, recipe=np.array(recipe), **arrays)
