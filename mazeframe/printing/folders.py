"""Reading a folder that a TOML file describes. It may come from a stranger."""

from pathlib import Path

import tomlkit

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.io.files import decode, read_bytes, reading


def read_toml(path: Path) -> tomlkit.TOMLDocument:
    """The file with its comments. It behaves as a dict."""
    data = read_bytes(within(path.parent, path.name), limits.PROJECT_BYTES)
    with reading(path):
        try:
            return tomlkit.parse(decode(data))
        except tomlkit.exceptions.TOMLKitError as error:
            raise FileError(f"it is not valid TOML: {error}") from error


def within(folder: Path, name: str) -> Path:
    """The path of a file in a folder. One that leads out of it, by any link, is refused."""
    path = (folder / name).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise FileError(f"{name!r:.80} is outside {folder}", advice=["move it into that folder"])
    return path
