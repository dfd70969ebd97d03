"""A data set of grid mazes as NumPy arrays. docs/formats.md describes it."""

import io
import json
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from mazeframe import Maze, Option, OptionError, Route, hookimpl
from mazeframe.kit import Chunk, Register, Series, Tiling, limits

Arrays = Mapping[str, NDArray[Any]]

COMPRESSION_LEVEL = 4
"""`np.savez_compressed` always uses 6, which takes a third of a large data set's time."""


def npz(
    series: Series,
    *,
    rgb: Annotated[bool, Option("Add RGB images, with and without routes.")] = False,
) -> Iterator[bytes]:
    """A data set of grid mazes, as NumPy arrays with a row for each."""
    count = len(series.numbers)
    arrays: dict[str, NDArray[Any]] = {}
    done = 0
    for part in series.map_chunks(partial(_arrays_of, rgb)):
        if arrays:
            _require_one_size({part["mazes"].shape[1:], arrays["mazes"].shape[1:]})
        else:
            byte_count = count * sum(rows[0].nbytes for rows in part.values())
            limits.NPZ_BYTES.check(byte_count, "use .jsonl", "use several files")
        for name, rows in part.items():
            if name not in arrays:
                arrays[name] = np.zeros((count, *rows.shape[1:]), rows.dtype)
            arrays[name][done : done + len(rows)] = rows
        done += len(part["mazes"])
    yield _archive({"recipe": np.array(json.dumps(series.recipe)), **arrays})


def _archive(arrays: Arrays) -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile

    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=COMPRESSION_LEVEL) as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)
    return file.getvalue()


def _arrays_of(rgb: bool, chunk: Chunk) -> Arrays:
    """A chunk's rows of each array."""
    numbers, mazes, routes = chunk
    _require_one_size({maze.grid.mask.shape for maze in mazes})
    arrays = {
        "mazes": np.array(list(map(tiles_of, mazes))),
        "solutions": np.array(list(map(_steps, mazes, routes))),
        "starts": np.array([maze.grid.cells[maze.start] for maze in mazes]),
        "finishes": np.array([maze.grid.cells[maze.finish] for maze in mazes]),
        "numbers": np.array(numbers),
        "seeds": np.array([maze.seed for maze in mazes]),
    }
    if rgb:
        arrays["images"] = np.array([maze.to_rgb() for maze in mazes])
        arrays["solved_images"] = np.array(list(map(Maze.to_rgb, mazes, routes)))
    for flag in ("rock", "shaded"):
        if any(values := [getattr(maze, flag) for maze in mazes]):
            arrays[flag] = np.array(values)
    if "rock" in arrays:  # The tiles do not tell a room of rock from a cell outside the shape.
        arrays["rooms"] = np.array([maze.grid.mask for maze in mazes])
    return arrays


def tiles_of(maze: Maze) -> NDArray[np.uint8]:
    """The maze with thin walls, and its rock as wall."""
    return (
        Tiling(maze, thin_walls=True).tiles(maze.doorless_rooms) if maze.rock else maze.to_array()
    )


def _steps(maze: Maze, route: Route | None) -> NDArray[np.int32]:
    """For each cell, its step along the route, or -1."""
    grid = maze.grid
    steps = np.full(grid.mask.shape, -1, np.int32)
    if route:
        rows, columns = grid.cells.take(route.rooms, axis=0).T
        steps[rows, columns] = np.arange(len(rows))
    return steps


def _require_one_size(shapes: set[tuple[int, ...]]) -> None:
    if len(shapes) > 1:
        raise OptionError(".npz needs mazes of one size", advice=["give `size`", "use .jsonl"])


@hookimpl
def register_exporters(register: Register) -> None:
    register(npz, data_set=True, grid_only=True, walls_only=True)
