"""Writing a series of mazes: as numbered files, or as one data set."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path

from mazeframe.cli.console import showing_progress
from mazeframe.cli.outputs import Outputs
from mazeframe.errors import OptionError
from mazeframe.io.destinations import numbered, refuse_to_overwrite, unused_name
from mazeframe.io.files import PathLike, make_folder, write_files
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.batches import Batch
from mazeframe.pipeline.datasets import write_data_set


def write_data_set_file(batch: Batch, output: str | None, format: str, rgb: bool) -> list[str]:
    """Write the whole batch to one file, and return the lines that report it."""
    destination = nullcontext(output) if output else unused_name("", format)
    with destination as path, showing_progress(len(batch.numbers)) as progress:
        refuse_to_overwrite(batch.plan.input_files, [path])
        write_data_set(batch, path, format, progress, rgb)
    return [] if path == "-" else [f"Wrote {path}"]


def write_numbered_files(batch: Batch, outputs: Outputs) -> list[str]:
    """Write each maze to files of its own, and return the lines that report them."""
    first, last = batch.numbers[0], batch.numbers[-1]
    piped = [file.exporter for file in outputs.files if file.path == "-"]
    if first < last and not all(exporter.has("terminal") for exporter in piped):
        raise OptionError(
            "several such files cannot share standard output", advice=["use `format='jsonl'`"]
        )
    for file in outputs.files:
        make_folder(file.path if file.is_folder else Path(file.path).parent)

    with outputs.named(batch.numbers) as named:
        paths = [path for path in named.paths if path != "-"]
        every_file = (numbered(path, number, last) for path in paths for number in batch.numbers)
        refuse_to_overwrite(batch.plan.input_files, every_file)
        _write_each(batch, named)
    return [
        "Wrote " + " to ".join(str(numbered(path, k, last)) for k in sorted({first, last}))
        for path in paths
    ]


def _write_each(batch: Batch, outputs: Outputs) -> None:
    separator = b"\n" if len(batch.numbers) > 1 else b""
    render = partial(_render_one, outputs, batch.numbers[-1])
    with showing_progress(len(batch.numbers)) as progress:
        for contents in batch.map(render, progress):
            write_files(
                (path, data + separator if path == "-" else data) for path, data in contents
            )


def _render_one(
    outputs: Outputs, last: int, number: int, maze: Maze, route: Route | None
) -> list[tuple[PathLike, bytes]]:
    return outputs.contents(maze, route, lambda path: numbered(path, number, last))
