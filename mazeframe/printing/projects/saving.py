"""Writing a project. One that exists keeps its comments and its order."""

import os
from collections.abc import Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import tomlkit

from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike
from mazeframe.printing.folders import within
from mazeframe.printing.projects.project import FORMAT, OF_ONE_RUN, PROJECT_FILE
from mazeframe.printing.projects.source import Source
from mazeframe.printing.projects.volumes import EARLIER_FILE
from mazeframe.printing.puzzles import Puzzle

HEADING = "Edit this, and build it with --project. Each page below is one maze."
THEME_FOLDER = "theme"


@dataclass(frozen=True)
class ProjectWriter:
    """The `options` to keep, and the `inputs` that they name, which are copied into the folder."""

    folder: Path
    source: Source
    options: Mapping[str, Any]
    inputs: Sequence[PathLike]

    def check(self) -> None:
        """Refuse, before any work, to replace another project or any other file."""
        project = self.source.project
        is_its_own = project and project.folder.resolve() == self.folder.resolve()
        if (self.folder / PROJECT_FILE).exists() and not is_its_own:
            raise OptionError(
                f"{self.folder} holds another project", advice=["choose another `save_project`"]
            )
        names = list(self._copies.values())
        for original, name in self._copies.items():
            copy = within(self.folder, name)
            if names.count(name) > 1 or (
                copy.exists() and copy.read_bytes() != original.read_bytes()
            ):
                raise OptionError(
                    f"the project would have two files called {name}", advice=[f"rename {original}"]
                )
        self.table(self.options)

    def files(
        self, puzzles: Sequence[Puzzle], pages: Sequence[Mapping[str, Any]]
    ) -> list[tuple[Path, bytes]]:
        """The project's file, its mazes, and whatever copies it lacks."""
        named = {
            name: original.read_bytes()
            for original, name in self._copies.items()
            if not (self.folder / name).exists()
        }
        for puzzle in puzzles:
            if puzzle.origin and puzzle.origin.file_name:
                named[puzzle.origin.file_name] = puzzle.json
        if self.source.earlier.mazes:
            named[EARLIER_FILE] = self.source.earlier.as_json()
        named[PROJECT_FILE] = self._toml(pages).encode()
        return [(within(self.folder, name), content) for name, content in named.items()]

    def _toml(self, pages: Sequence[Mapping[str, Any]]) -> str:
        project = self.source.project
        document = tomlkit.parse(project.document.as_string() if project else f"# {HEADING}\n")
        prefix = self.source.group.long_keyword("")
        options = {
            k: v
            for k, v in self.options.items()
            if k.removeprefix(prefix) not in OF_ONE_RUN or v is False
        }
        heading = {"format": FORMAT, "document": self.source.group.name}
        update_table(document, heading | self.table(options), kept=["page"])
        tables = document.setdefault("page", tomlkit.aot())
        del tables[len(pages) :]
        for index, page in enumerate(pages):
            is_new = index == len(tables)
            table = tomlkit.table() if is_new else tables[index]
            update_table(table, self.table(page))
            if is_new:
                tables.append(table)
        return document.as_string()

    @cached_property
    def _copies(self) -> dict[Path, str]:
        """Each input's name in the project."""
        project, theme = self.source.project, self.source.theme_folder
        names = {}
        for path in (Path(each).resolve() for each in self.inputs):
            if project and path.is_relative_to(project.folder.resolve()):
                names[path] = path.relative_to(project.folder.resolve()).as_posix()
            elif theme and path.is_relative_to(theme.path):
                names[path] = f"{THEME_FOLDER}/{path.relative_to(theme.path).as_posix()}"
            else:
                names[path] = path.name
        return names

    def table(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Some options as the project's file has them."""
        table = {
            key: self._value(key, value) for key, value in options.items() if value is not None
        }
        if "theme" in table and (theme := self.source.theme_folder):
            table["theme"] = Path(self._copies[theme.files[0]]).parent.as_posix()
        return table

    def _value(self, key: str, value: Any) -> Any:
        """A value as TOML has it, with each file under its name in the project."""
        if isinstance(value, list | tuple):
            return [self._value(key, each) for each in value]
        if isinstance(value, Mapping):
            return dict(value)
        if isinstance(value, str | os.PathLike):
            text = str(value)
            for path in sorted(map(str, self.inputs), key=len, reverse=True):
                text = text.replace(path, self._copies[Path(path).resolve()])
            for original, name in self._copies.items():  # A maze's recipe has only a file's name.
                if (
                    text.rpartition(":")[2] == original.name
                    and original.name not in self._copies.values()
                ):
                    return text.removesuffix(original.name) + name
            return text
        if isinstance(value, bool | int | float):
            return value
        raise OptionError(f"a project cannot keep this `{key}`", advice=["give a name or a file"])


def update_table(
    table: MutableMapping[str, Any], wanted: Mapping[str, Any], kept: Sequence[str] = ()
) -> None:
    """Change only what differs, so that comments stay. Keys that are `kept` need not be wanted."""
    for key in [key for key in table if key not in (*wanted, *kept)]:
        del table[key]
    for key, value in wanted.items():
        if table.get(key) != value:
            table[key] = value
