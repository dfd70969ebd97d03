"""Where `generate` and `solve` put a maze and its key, and in what format."""

import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import click

from mazeframe.cli.flags import PluginFlag
from mazeframe.drawing.look import LOOK
from mazeframe.drawing.style import STYLE
from mazeframe.io.destinations import check_destinations, unused_name
from mazeframe.io.files import PathLike, write_files
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.export import exporter_for, files_for, terminal_encoding_of
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.plugin import Plugin


def output_flags() -> list[click.Parameter]:
    """The flags that `Outputs.of` takes."""
    return [
        PluginFlag(
            ["--export"],
            kind="exporter",
            help="The format [default: by -o's suffix, else text].",
        ),
        click.Option(["--no-solution"], is_flag=True, help="Leave the solution out."),
        click.Option(
            ["--key"], metavar="FILE", help="Leave the puzzle blank, and write it solved here."
        ),
        click.Option(
            ["-o", "--output"],
            type=click.Path(allow_dash=True, readable=False),
            help="The file to write, or - for standard output.",
        ),
    ]


@dataclass(frozen=True)
class Output:
    """One file to write. With `is_folder`, `path` is where a name is still to be chosen."""

    path: PathLike
    exporter: Plugin
    solved: bool
    is_folder: bool = False
    terminal_encoding: str | None = None
    options: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Outputs:
    """The maze's file, and then perhaps its key's."""

    files: list[Output]

    @classmethod
    def of(
        cls, export: str | None, no_solution: bool, key: str | None, output: str | None
    ) -> "Outputs":
        """The files that these flags ask for."""
        is_folder = bool(output) and names_a_folder(str(output))
        exporter = exporter_for(export, None if is_folder else output)
        if not output:
            is_folder = not exporter.has("terminal")
            output = "" if is_folder else "-"
        solved = not (no_solution or key)
        files = [Output(output, exporter, solved, is_folder, terminal_encoding_of(output))]
        if key:
            same_format = Path(key).suffix.lower() in ("", f".{exporter.suffix}")
            key_exporter = exporter if same_format else exporter_for(None, key)
            files.append(Output(key, key_exporter, True, False, terminal_encoding_of(key)))
        return cls(files)

    @property
    def exporters(self) -> list[Plugin]:
        """The exporter of each file."""
        return [file.exporter for file in self.files]

    @property
    def paths(self) -> list[PathLike]:
        """The path of each file."""
        return [file.path for file in self.files]

    def check(self, inputs: Iterable[PathLike], *more: PathLike) -> None:
        """Refuse any destination that cannot be used, these `more` included."""
        # A name that is still to be chosen will be an unused one.
        paths = [Path(f.path, secrets.token_hex()) if f.is_folder else f.path for f in self.files]
        check_destinations([*paths, *more], inputs)

    def configured(self, parsed: ParsedOptions) -> "Outputs":
        """The same files, each with the options of its exporter, the picture and the look."""
        for option_set in (*self.exporters, STYLE):
            parsed.validated(option_set)  # Refuse a bad value before the maze is made.
        return Outputs(
            [
                replace(file, options=parsed.keywords_for(STYLE, LOOK, file.exporter))
                for file in self.files
            ]
        )

    @contextmanager
    def named(self, series: range | None = None) -> Iterator["Outputs"]:
        """The same files, with an unused name for the maze's if the user gave it none."""
        puzzle, *keys = self.files
        if not puzzle.is_folder:
            yield self
            return
        with unused_name(puzzle.path, puzzle.exporter.suffix, series) as path:
            if keys:
                check_destinations([path, *(key.path for key in keys)])
            yield Outputs([replace(puzzle, path=path, is_folder=False), *keys])

    def contents(
        self,
        maze: Maze,
        route: Route | None,
        rename: Callable[[PathLike], PathLike] = lambda path: path,
    ) -> list[tuple[PathLike, bytes]]:
        """Each file with its content."""
        contents = []
        for file in self.files:
            contents += files_for(
                maze,
                rename(file.path),
                file.exporter,
                route if file.solved else None,
                file.options,
                file.terminal_encoding,
                is_key=file is not self.files[0],
            )
        return contents

    def write(
        self, maze: Maze, route: Route | None, more: Iterable[tuple[PathLike, bytes]] = ()
    ) -> list[str]:
        """Write all these files and `more`, or none, and return a line to report each."""
        with self.named() as outputs:
            contents = [*outputs.contents(maze, route), *more]
            write_files(contents)
        return [f"Wrote {path}" for path, _ in contents if path != "-"]


def names_a_folder(output: str) -> bool:
    """Whether -o gives a folder to write in, and not a file."""
    return output.endswith(("/", os.sep)) or os.path.isdir(output)
