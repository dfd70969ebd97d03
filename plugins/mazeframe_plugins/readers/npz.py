"""The .npz data sets that mazeframe writes. docs/formats.md describes them."""

import io
import json
import math
import zlib
from dataclasses import replace
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from mazeframe import FileError, Grid, Maze, OptionError, Route, hookimpl
from mazeframe.kit import Register, limits, locate
from mazeframe_plugins.exporters.npz import Arrays, tiles_of

ZIP_SIGNATURE = b"PK"
REQUIRED_ARRAYS = ("mazes", "starts", "finishes")
ARRAYS_OF_A_MAZE = (*REQUIRED_ARRAYS, "solutions", "seeds", "rooms", "rock", "shaded")


def npz(data: bytes) -> list[Maze] | None:
    """A data set of NumPy arrays. Its walls are open in the order of their ids."""
    if not data.startswith(ZIP_SIGNATURE):
        return None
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
    import zipfile

    try:
        with np.load(io.BytesIO(data)) as archive:
            members = [name for name in archive.zip.namelist() if name.endswith(".npy")]
            limits.NPZ_BYTES.check(sum(_claimed_bytes(archive.zip.open(name)) for name in members))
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
        "rooms": (rows, columns),
        "starts": (2,),
        "finishes": (2,),
    }
    for name, array in arrays.items():
        expected = (count, *row_shapes.get(name, ()))
        if array.shape != expected or array.dtype.kind not in "biu":
            raise FileError(f'"{name}" must be whole numbers in the shape {expected}')
    return arrays, recipe


def _claimed_bytes(member: IO[bytes]) -> int:
    """The size in an array's header, which NumPy would allocate before it reads anything."""
    npy = np.lib.format
    is_short = npy.read_magic(member) == (1, 0)
    shape, _, dtype = (npy.read_array_header_1_0 if is_short else npy.read_array_header_2_0)(member)
    return abs(math.prod(shape)) * max(dtype.itemsize, 1)


def _maze(row: Arrays, recipe: dict[str, Any], grids: dict[bytes, Grid]) -> Maze:
    """One row as a maze. Mazes that have the same rooms share one of the `grids`."""
    tiles = row["mazes"]
    mask = row["rooms"] != 0 if "rooms" in row else tiles[1::2, 1::2] == 0
    if (key := mask.tobytes()) not in grids:
        grids[key] = Grid(mask.shape[0], mask.shape[1], mask)
    grid = grids[key]
    maze = Maze(
        grid,
        np.flatnonzero(tiles.ravel()[grid.wall_tiles] == 0),
        locate(grid, tuple(row["starts"]), "start"),
        locate(grid, tuple(row["finishes"]), "finish"),
        _own_recipe(recipe, int(row["seeds"])) if recipe and "seeds" in row else {},
        rock=bool(row.get("rock")),
        shaded=bool(row.get("shaded")),
    )
    if not np.array_equal(tiles_of(maze) if "rooms" in row else maze.to_array(), tiles):
        raise OptionError("its tiles are not rooms with thin walls, of 0 and 1")
    return replace(maze, solution=_solution(maze, row["solutions"])) if "solutions" in row else maze


def _own_recipe(recipe: dict[str, Any], seed: int) -> dict[str, Any]:
    mixed = recipe.get("mixed") or [recipe]
    if not (isinstance(mixed, list) and isinstance(chosen := mixed[seed % len(mixed)], dict)):
        raise OptionError('"mixed" must list recipes')
    return {**chosen, "seed": seed}


def _solution(maze: Maze, steps_by_cell: NDArray[Any]) -> Route | None:
    """The route that the steps number. One that enters a room twice has lost steps, and is None."""
    steps = steps_by_cell[maze.grid.mask]
    rooms = np.flatnonzero(steps >= 0)
    is_whole = len(rooms) > 0 and steps.max() == len(rooms) - 1
    return maze.route(rooms[np.argsort(steps[rooms])]) if is_whole else None


@hookimpl
def register_readers(register: Register) -> None:
    register(npz, data_set=True)
