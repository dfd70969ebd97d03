"""A batch of mazes in one file."""

from dataclasses import dataclass
from typing import Annotated

from mazeframe import limits
from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import (
    PathLike,
    PathOrFile,
    Transaction,
    decode,
    name_of,
    read_bytes,
    reading,
)
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.batches import Batch, Progress
from mazeframe.pipeline.export import render
from mazeframe.pipeline.load import read_with
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import CoreOption
from mazeframe.registry.owners import OptionGroup

DATA_SETS = ("jsonl", "npz", "tokens")
ZIP_SIGNATURE = b"PK"


@dataclass(frozen=True, kw_only=True)
class DataSetOptions:
    """What else a data set holds."""

    rgb: Annotated[bool, CoreOption("Add RGB images to an .npz, with and without routes.")] = False


DATA_SET = OptionGroup.of(DataSetOptions, "data-set")


def is_data_set(format: str) -> bool:
    """Whether a name or a suffix means a data set. A third party may have had `tokens` first."""
    if format == "tokens":
        return not any(
            format in (each.name, each.suffix) for each in registry().of_kind("exporter")
        )
    return format in DATA_SETS


def write_data_set(
    batch: Batch, path: PathLike, format: str, progress: Progress, rgb: bool = False
) -> None:
    """Write `jsonl` or `tokens`, with a maze to a line, or `npz`, with one to each array's row."""
    if format == "npz" and (links := batch.plan.links_in_words):
        raise OptionError(f".npz holds flat tiles, and these mazes have {links}; use .jsonl")
    with Transaction() as transaction, transaction.open(path) as file:
        if format == "npz":
            from mazeframe.pipeline.npz import write_npz

            write_npz(batch, file, progress, rgb)
        else:
            file.writelines(batch.map(_json_line if format == "jsonl" else _token_line, progress))


def _json_line(_: int, maze: Maze, route: Route | None) -> bytes:
    return render(maze, "json", route=route)


def _token_line(_: int, maze: Maze, route: Route | None) -> bytes:
    return f"{' '.join(maze.to_tokens(route))}\n".encode()


def load_many(path: PathOrFile) -> list[Maze]:
    """The mazes of an .npz or .jsonl data set, each with any stored route as its `solution`."""
    data = read_bytes(path, limits.FILE_BYTES)
    with reading(name_of(path)):
        if data.startswith(ZIP_SIGNATURE):
            from mazeframe.pipeline.npz import read_npz

            return read_npz(data)
        return _read_json_lines(data)


def _read_json_lines(data: bytes) -> list[Maze]:
    decode(data)  # This names the line of anything that is not UTF-8.
    reader, mazes = registry().get("reader", "json"), []
    for number, line in enumerate(data.splitlines(), start=1):
        if decode(line).strip():
            with reading(f"line {number}"):
                maze = read_with(reader, line)
                if maze is None:
                    raise FileError("it is not a maze in JSON; a data set is an .npz or a .jsonl")
            mazes.append(maze)
    if not mazes:
        raise FileError("the file is empty")
    return mazes
