"""Where `generate` and `solve` put a maze and its key, and in what format."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

import click

from mazeframe.cli.flags import Decorator, choice, together
from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike, write_files
from mazeframe.model.maze import Maze, Route
from mazeframe.pipeline.export import STYLE, exporter_for, files_for
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.sharing import sort_options


def output_flags(*more_formats: str) -> Decorator:
    """The options that `Outputs.of` takes."""
    return together(
        choice(
            "--export",
            kind="exporter",
            also=more_formats,
            help="The format [default: by -o's suffix, else ascii].",
        ),
        click.option("--no-solution", is_flag=True, help="Leave the solution out."),
        click.option(
            "--key", metavar="FILE", help="Leave the puzzle blank, and write it solved here."
        ),
        click.option(
            "-o",
            "--output",
            type=click.Path(allow_dash=True, readable=False),
            help="The file to write, or - for standard output.",
        ),
    )


@dataclass(frozen=True)
class Output:
    """One file to write."""

    path: PathLike
    exporter: Plugin
    solved: bool
    options: dict[str, Any]


@dataclass(frozen=True)
class Outputs:
    """The maze's file, and perhaps its key's."""

    files: list[Output]

    @classmethod
    def of(
        cls,
        export: str | None,
        no_solution: bool,
        key: str | None,
        output: str | None,
        many: bool = False,
    ) -> "Outputs":
        """The files that these options name. With no name given, none that exists is chosen."""
        folder = (
            output if output and (output.endswith(("/", os.sep)) or os.path.isdir(output)) else None
        )
        exporter = exporter_for(export, None if folder else output)
        path: PathLike = output or "-"
        if folder or not (output or exporter.has("terminal")):
            path = free_name(exporter.suffix, many, folder or "")
        files = [Output(path, exporter, not (no_solution or key), {})]
        if key:
            if Path(key).resolve() == Path(path).resolve():
                raise OptionError("--key names the maze's own file; give it another")
            alike = Path(key).suffix.lower() in ("", f".{exporter.suffix}")
            files.append(Output(key, exporter if alike else exporter_for(None, key), True, {}))
        return cls(files)

    @property
    def plugins(self) -> list[Plugin]:
        """The exporters, and the style that they share."""
        return [*dict.fromkeys(file.exporter for file in self.files), STYLE]

    def configured(self, options: dict[str, Any]) -> "Outputs":
        """The same files, each with its share of the exporters' options."""
        groups = sort_options(options, *([plugin] for plugin in self.plugins))
        shares = dict(zip(self.plugins, groups, strict=True))
        return Outputs(
            [replace(it, options=shares[it.exporter] | shares[STYLE]) for it in self.files]
        )

    def contents(
        self,
        maze: Maze,
        route: Route | None,
        rename: Callable[[PathLike], PathLike] = lambda it: it,
    ) -> list[tuple[PathLike, bytes]]:
        """Each file with its content."""
        return [
            file
            for it in self.files
            for file in files_for(
                maze, rename(it.path), it.exporter, route if it.solved else None, it.options
            )
        ]

    def write(self, maze: Maze, route: Route | None) -> list[str]:
        """Write all or none, and return a remark for each file."""
        contents = self.contents(maze, route)
        write_files(contents)
        return [f"Wrote {path}" for path, _ in contents if path != "-"]


def free_name(suffix: str, many: bool = False, folder: str = "") -> Path:
    """`maze.svg`, or else `maze2.svg` and so on. For many, no numbered form of it may exist."""
    paths = (Path(folder, f"maze{number if number > 1 else ''}.{suffix}") for number in count(1))
    if many:
        return next(it for it in paths if not any(it.parent.glob(f"{it.stem}-*{it.suffix}")))
    return next(it for it in paths if not os.path.lexists(it))
