"""Writing a series of mazes: as numbered files, or as one data set."""

import os
import re
from functools import partial
from pathlib import Path

from mazeframe.cli.outputs import Outputs
from mazeframe.errors import OptionError
from mazeframe.io.destinations import check_destinations, numbered, refuse_leftovers
from mazeframe.io.files import PathLike, Transaction, make_folder, write_files
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.datasets import data_set_parts
from mazeframe.pipeline.series import Series
from mazeframe.registry.stage import Stage


def write_data_set(series: Series, outputs: Outputs, exporter: Stage) -> list[str]:
    """Write the whole series to one file, and return the lines that report it."""
    outputs.check(series.input_files)
    with outputs.named() as named:
        (path,) = named.paths
        with Transaction() as transaction, transaction.open(path) as file:
            file.writelines(data_set_parts(exporter, series))
    return [] if path == "-" else [f"Wrote {path}"]


def write_numbered_files(series: Series, outputs: Outputs, *, is_whole_set: bool) -> list[str]:
    """Write each maze to files of its own, and return the lines that report them.

    A stretch that is not the whole set may go beside the others.
    """
    first, last = series.numbers[0], series.numbers[-1]
    piped = [file.exporter for file in outputs.files if file.path == "-"]
    if first < last and not all(exporter.has("terminal") for exporter in piped):
        raise OptionError(
            "several such files cannot share standard output", advice=["use `format='jsonl'`"]
        )
    for file in outputs.files:
        make_folder(file.path if file.is_folder else Path(file.path).parent)

    with outputs.named(series.numbers) as named:
        paths = [path for path in named.paths if path != "-"]
        every_file = (numbered(path, number, last) for path in paths for number in series.numbers)
        check_destinations(filter(os.path.lexists, every_file), series.input_files)
        check_destinations(numbered(path, first, last) for path in paths)
        for path in paths if is_whole_set else ():
            _refuse_earlier_set(Path(path), last)
        _write_each(series, named)
    return [
        "Wrote " + " to ".join(str(numbered(path, k, last)) for k in sorted({first, last}))
        for path in paths
    ]


def _refuse_earlier_set(path: Path, last: int) -> None:
    pattern = rf"{re.escape(path.stem)}-(\d{{3,}}){re.escape(path.suffix)}"

    def will_be_replaced(name: str) -> bool:
        number = int(re.findall(pattern, name)[0])
        return 1 <= number <= last and Path(numbered(path, number, last)).name == name

    refuse_leftovers(path.parent, pattern, will_be_replaced)


def _write_each(series: Series, outputs: Outputs) -> None:
    separator = b"\n" if len(series.numbers) > 1 else b""
    render = partial(_render_one, outputs, series.numbers[-1])
    for contents in series.map(render):
        write_files((path, data + separator if path == "-" else data) for path, data in contents)


def _render_one(
    outputs: Outputs, last: int, number: int, maze: Maze, route: Route | None
) -> list[tuple[PathLike, bytes]]:
    return outputs.contents(maze, route, lambda path: numbered(path, number, last))
