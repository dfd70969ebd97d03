"""A data set with a maze on each line, as JSON."""

import io

from mazeframe import FileError, Maze, hookimpl
from mazeframe.kit import Register, decode
from mazeframe_plugins.readers.json import stored


def jsonl(data: bytes) -> list[Maze]:
    """A data set with a line of JSON for each maze."""
    mazes = []
    for number, line in enumerate(io.StringIO(decode(data), newline=None), start=1):
        if not line.strip():
            continue
        try:
            reading = stored(line.strip().encode())
            if reading is None:
                raise FileError("it is not a maze in JSON; a data set is an .npz or a .jsonl")
        except FileError as error:
            raise error.within(f"line {number}") from error
        mazes.append(reading.maze())
    if not mazes:
        raise FileError("the file is empty")
    return mazes


@hookimpl
def register_readers(register: Register) -> None:
    register(jsonl, data_set=True, fallback=True)
