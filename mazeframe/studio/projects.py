"""A document's project as the studio holds it: its files by name, in memory."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import tomlkit

from mazeframe import limits
from mazeframe.errors import FileError, MazeframeError, OptionError
from mazeframe.io.files import make_folder, reading, write_files
from mazeframe.printing.folders import within
from mazeframe.printing.projects.project import FORMAT, PROJECT_FILE, Project
from mazeframe.printing.projects.saving import HEADING, update_table
from mazeframe.registry.groups import OptionGroup
from mazeframe.studio.archives import unzipped
from mazeframe.studio.bodies import plain_values
from mazeframe.studio.document_options import file_options, offered_options
from mazeframe.studio.uploads import upload_bytes

Files: TypeAlias = dict[str, bytes]

FOLDER = "project"
"""What a saved project unpacks to."""


@contextmanager
def as_folder(files: Files) -> Iterator[Path]:
    """A folder that holds these files for a while. No error shows where it is."""
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        try:
            paths = {within(folder, name): content for name, content in files.items()}
            for parent in {path.parent for path in paths}:
                make_folder(parent)
            write_files(paths.items())
            yield folder
        except MazeframeError as error:
            error.args = (
                error.cause.replace(f"{folder}/", "").replace(str(folder), "the project"),
            )
            raise


def files_in(upload: object) -> Files:
    """The files of a zipped project, whichever folder of it they are in."""
    values = plain_values(upload)
    with reading(str(values.get("name", "the project"))):
        files = unzipped(upload_bytes(values.get("data", "")))
        found = [name for name in files if Path(name).name == PROJECT_FILE]
        if not found:
            raise FileError(f"it holds no {PROJECT_FILE}", advice=["choose a saved project"])
    prefix = min(found, key=len).removesuffix(PROJECT_FILE)
    return {name.removeprefix(prefix): it for name, it in files.items() if name.startswith(prefix)}


def opened(upload: object, group: OptionGroup[Any]) -> dict[str, Any]:
    """What the page shows of a project: the `options` that it has controls for, and the `pages`."""
    with as_folder(files_in(upload)) as folder:
        table = Project.opened(folder, group).document.unwrap()
    options = {name: table[name] for name in _controlled(group) if name in table}
    as_text = {k: ",".join(map(str, v)) if isinstance(v, list) else v for k, v in options.items()}
    return {"options": as_text, "pages": table.get("page", [])}


def with_pages(
    files: Files, group: OptionGroup[Any], options: Mapping[str, Any], pages: object
) -> Files:
    """The project with these options and pages. Its comments and other options stay."""
    if not (isinstance(pages, list) and pages and all(isinstance(it, dict) for it in pages)):
        raise OptionError("there must be at least one page")
    limits.PRINTED_MAZES.check(len(pages))
    text = files.get(PROJECT_FILE, f"# {HEADING}\n".encode()).decode(errors="replace")
    try:
        document = tomlkit.parse(text.removeprefix("\ufeff"))
        old_tables = list(document.pop("page", []))
        kept = [key for key in document if key not in _controlled(group)]
        update_table(document, {"format": FORMAT, "document": group.name, **options}, kept)
        document["page"] = _tables(pages, old_tables)
    except tomlkit.exceptions.TOMLKitError as error:
        raise FileError(f"the project is damaged: {error}") from error
    return files | {PROJECT_FILE: document.as_string().encode()}


def _tables(pages: Sequence[Mapping[str, Any]], old_tables: list[Any]) -> Any:
    """A page is known by its seed, so that its comments move with it."""
    by_seed = {table.get("seed"): table for table in old_tables}
    tables = tomlkit.aot()
    for page in pages:
        table = by_seed.pop(page.get("seed"), tomlkit.table())
        update_table(table, page)
        tables.append(table)
    return tables


def _controlled(group: OptionGroup[Any]) -> list[str]:
    return [*offered_options(group), *file_options(group)]
