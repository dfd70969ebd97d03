"""Reading a project: the document's options, and a table for each page."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tomlkit import TOMLDocument

from mazeframe import limits
from mazeframe.errors import FileError, MazeframeError
from mazeframe.io.files import PathLike
from mazeframe.pipeline.spec import MAZE_GROUPS
from mazeframe.printing.dressing.theme_folders import THEME_FILE
from mazeframe.printing.folders import read_toml, within
from mazeframe.registry.discovery import registry
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.option_sets import meanings_in, meanings_of

PROJECT_FILE, FORMAT = "project.toml", 1

OF_ONE_RUN = (
    "cover",
    "key",
    "pages",
    "page_format",
    "save_mazes",
    "save_project",
    "project",
    "after",
    "jobs",
)
"""These say where to read and write, so a project has none of them."""

MAY_NAME_FILES = ("rule", "labels", "theme", "maze")
"""Beside the options that declare as much."""

PAGE_HEADING = re.compile(r"""\s*\[\[\s*["']?page["']?\s*\]\]""")


@dataclass(frozen=True)
class Project:
    """A folder, and its file as the user wrote it. `group` has the options of its kind."""

    folder: Path
    document: TOMLDocument
    group: OptionGroup[Any]

    @classmethod
    def opened(cls, folder: PathLike, group: OptionGroup[Any]) -> "Project":
        """The project in a folder, which must be of this kind and in a format that we know."""
        folder = Path(folder).parent if Path(folder).name == PROJECT_FILE else Path(folder)
        project = cls(folder, read_toml(folder / PROJECT_FILE), group)
        table = project.document.unwrap()
        with project.blaming():
            if table.get("format") != FORMAT:
                raise FileError(
                    f"{PROJECT_FILE} must begin with the line format = {FORMAT}",
                    advice=["if its number is higher, upgrade mazeframe"],
                )
            if (kind := table.get("document", group.name)) != group.name:
                raise FileError(f"its 'document' is a {kind!s:.20}, and not a {group.name}")
            pages = table.get("page", [])
            if not (isinstance(pages, list) and all(isinstance(page, dict) for page in pages)):
                raise FileError("each 'page' must begin with the line [[page]]")
        limits.PRINTED_MAZES.check(len(pages))
        return project

    @cached_property
    def options(self) -> dict[str, Any]:
        """The document's keywords, with the path of each file."""
        table = self.document.unwrap()
        options = {k: v for k, v in table.items() if k not in ("format", "document", "page")}
        with self.blaming():
            for key, value in options.items():
                names = {each.parameter.name for each in meanings_of(key, self._meanings)}
                if names.intersection(OF_ONE_RUN) and not isinstance(value, bool):
                    raise FileError(
                        f"a project cannot set {key!r}", advice=["give it as an option"]
                    )
            return self._with_paths(options)

    @cached_property
    def pages(self) -> list[dict[str, Any]]:
        """Each page's keywords, likewise."""
        pages = []
        for index, table in enumerate(self.document.unwrap().get("page", [])):
            with self.blaming(index):
                pages.append(self._with_paths(table))
        return pages

    def file(self, name: object) -> Path:
        """A file that must be in the folder."""
        return within(self.folder, str(name))

    def place(self, index: int | None, key: str | None = None) -> str:
        """Where a key stands, in a page or at the top. Failing that, where the page begins."""
        lines = self.document.as_string().split("\n")
        headings = [number for number, line in enumerate(lines) if PAGE_HEADING.match(line)]
        starts = [0, *headings, len(lines)]
        part = 0 if index is None or index >= len(headings) else index + 1
        numbers = range(starts[part], starts[part + 1])
        sets_key = re.compile(rf"""\s*["']?{re.escape(key or "=")}["']?\s*=""")
        line = next((number for number in numbers if sets_key.match(lines[number])), starts[part])
        page = "" if index is None else f", page {index + 1}"
        return f"{self.folder / PROJECT_FILE}: line {line + 1}{page}"

    @contextmanager
    def blaming(self, index: int | None = None) -> Iterator[None]:
        """Give a refusal its line and page. One that is about no key at the top is left alone."""
        try:
            yield
        except MazeframeError as error:
            whole = self.document.unwrap()
            table = whole if index is None else whole["page"][index]
            culprit = _culprit(table, error)
            if PROJECT_FILE not in error.cause and (culprit or index is not None):
                error.within(self.place(index, culprit))
            raise

    @cached_property
    def _meanings(self) -> list[Any]:
        return list(meanings_in([self.group, *MAZE_GROUPS, *registry().plugins]))

    def _with_paths(self, table: Mapping[str, Any]) -> dict[str, Any]:
        def may_name_files(key: str) -> bool:
            parameters = [each.parameter for each in meanings_of(key, self._meanings)]
            return key in MAY_NAME_FILES or any(
                each.option.may_name_a_file or each.name in MAY_NAME_FILES for each in parameters
            )

        return {k: self._located(v) if may_name_files(k) else v for k, v in table.items()}

    def _located(self, value: Any) -> Any:
        """A value in which each file is the one in the folder. Any other file is refused.

        A file may be the whole value, stand in a list with commas, or follow a rule's colon.
        """
        if isinstance(value, list):
            return list(map(self._located, value))
        if not isinstance(value, str) or not value.strip():
            return value

        def after_colon(text: str) -> str | None:
            rule, colon, rest = text.partition(":")
            path = colon and self._path_of(rest)
            return f"{rule}:{path}" if path else None

        def located(text: str) -> str | None:
            return self._path_of(text) or after_colon(text)

        return located(value) or ",".join(located(part) or part for part in value.split(","))

    def _path_of(self, text: str) -> str | None:
        """The path of the file or the theme that some text names, if it names one."""
        name = text.strip()
        if _names_something(self.folder / name):
            return str(within(self.folder, name))
        if name == "-" or _names_something(Path(name)):
            raise FileError(f"{name!r:.80} is not in {self.folder}", advice=["copy it there"])
        return None


def _names_something(path: Path) -> bool:
    is_a_file = os.path.exists(path) and not os.path.isdir(path)
    return is_a_file or os.path.exists(path / THEME_FILE)


def _culprit(table: Mapping[str, Any], error: MazeframeError) -> str | None:
    """The key that a refusal mentions, or whose value it quotes."""
    if error.option in table:
        return error.option
    quoted = (
        key
        for key, value in table.items()
        if repr(key) in error.cause or (isinstance(value, str) and repr(value) in error.cause)
    )
    return next(quoted, None)
