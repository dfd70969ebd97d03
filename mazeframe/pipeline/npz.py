"""A data set of grid mazes as NumPy arrays, with a row for each. docs/formats.md describes it."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from mazeframe import limits
from mazeframe.errors import FileError, OptionError
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, Route
from mazeframe.model.places import locate
from mazeframe.pipeline.batches import Batch, Chunk, Progress

Arrays = Mapping[str, NDArray[Any]]

REQUIRED_ARRAYS = ("mazes", "starts", "finishes")
ARRAYS_OF_A_MAZE = (*REQUIRED_ARRAYS, "solutions", "seeds", "rock", "shaded")


def write_npz(batch: Batch, file: BinaryIO, progress: Progress, rgb: bool) -> None:
    """Write a batch. With `rgb`, each maze also has its pixels, with and without the route."""
    count = len(batch.numbers)
    arrays: dict[str, NDArray[Any]] = {}
    done = 0
    for part in batch.map_chunks(partial(_arrays_of, rgb), progress):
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
    recipe = json.dumps({**batch.plan.recipe, "seed": batch.seed})
    np.savez_compressed(file, allow_pickle=False, recipe=np.array(recipe), **arrays)


def _arrays_of(rgb: bool, chunk: Chunk) -> Arrays:
    """A chunk's rows of each array."""
    numbers, mazes, routes = chunk
    if not all(isinstance(maze.topology, Grid) for maze in mazes):
        raise OptionError(".npz holds tiles, so it works on the grid only; use .jsonl")
    if any(maze.labels for maze in mazes):
        raise OptionError(".npz holds tiles, so it cannot hold labels; use .jsonl")
    _require_one_size({maze.grid.mask.shape for maze in mazes})
    arrays = {
        "mazes": np.array([maze.to_array() for maze in mazes]),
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
    return arrays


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


def read_npz(data: bytes) -> list[Maze]:
    """The mazes of an .npz data set. Their walls are open in the order of their ids."""
    arrays, recipe = _unpack(data)
    grids: dict[bytes, Grid] = {}
    mazes = []
    for index in range(len(arrays["mazes"])):
        try:
            mazes.append(_maze({name: rows[index] for name, rows in arrays.items()}, recipe, grids))
        except OptionError as error:
            raise FileError(f"the maze at index {index} is inconsistent: {error}") from error
    return mazes


def _unpack(data: bytes) -> tuple[Arrays, dict[str, Any]]:
    """The arrays that have a row for each maze, checked to fit together, and the recipe."""
    try:
        with np.load(io.BytesIO(data)) as archive:
            limits.FILE_BYTES.check(sum(entry.file_size for entry in archive.zip.infolist()))
            arrays = {name: archive[name] for name in ARRAYS_OF_A_MAZE if name in archive}
            recipe = dict(json.loads(str(archive["recipe"]))) if "recipe" in archive else {}
    except OptionError:
        raise
    except (zipfile.BadZipFile, zlib.error, ValueError, TypeError, EOFError) as error:
        raise FileError("the archive is damaged or cut short") from error
    if missing := [name for name in REQUIRED_ARRAYS if name not in arrays]:
        raise FileError(f'it is not a data set of mazes: it has no array "{missing[0]}"')

    shape = arrays["mazes"].shape
    if len(shape) != 3 or not shape[1] % 2 or not shape[2] % 2:
        raise FileError(f'"mazes" must be N by 2 rows + 1 by 2 columns + 1, not {shape}')
    count, rows, columns = shape[0], shape[1] // 2, shape[2] // 2
    row_shapes = {
        "mazes": shape[1:],
        "solutions": (rows, columns),
        "starts": (2,),
        "finishes": (2,),
    }
    for name, array in arrays.items():
        expected = (count, *row_shapes.get(name, ()))
        if array.shape != expected or array.dtype.kind not in "biu":
            raise FileError(f'"{name}" must be whole numbers in the shape {expected}')
    return arrays, recipe


def _maze(row: Arrays, recipe: dict[str, Any], grids: dict[bytes, Grid]) -> Maze:
    """One row as a maze. Mazes that have the same rooms share one of the `grids`."""
    tiles = row["mazes"]
    mask = tiles[1::2, 1::2] == 0
    if (key := mask.tobytes()) not in grids:
        grids[key] = Grid(mask.shape[0], mask.shape[1], mask)
    grid = grids[key]
    maze = Maze(
        grid,
        np.flatnonzero(tiles.ravel()[grid.wall_tiles] == 0),
        locate(grid, tuple(row["starts"]), "start"),
        locate(grid, tuple(row["finishes"]), "finish"),
        {**recipe, "seed": int(row["seeds"])} if recipe and "seeds" in row else {},
        rock=bool(row.get("rock")),
        shaded=bool(row.get("shaded")),
    )
    if not np.array_equal(maze.to_array(), tiles):
        raise OptionError("its tiles are not rooms with thin walls, of 0 and 1")
    return replace(maze, solution=_solution(maze, row["solutions"])) if "solutions" in row else maze


def _solution(maze: Maze, steps_by_cell: NDArray[Any]) -> Route | None:
    """The route that the steps number. One that enters a room twice has lost steps, and is None."""
    steps = steps_by_cell[maze.grid.mask]
    rooms = np.flatnonzero(steps >= 0)
    is_whole = len(rooms) > 0 and steps.max() == len(rooms) - 1
    return maze.route(rooms[np.argsort(steps[rooms])]) if is_whole else None
