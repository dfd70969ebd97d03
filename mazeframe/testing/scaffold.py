"""A new plugin package, from the templates beside this file."""

import keyword
import re
from importlib.resources import files
from pathlib import Path
from string import Template

from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import make_folder, write_files
from mazeframe.registry.discovery import registry

VALID_NAME = re.compile(r"[a-z][a-z0-9]{0,40}(-[a-z0-9]{1,40}){0,5}")

TRY_IT = {
    "generator": "mazeframe generate --generator $name",
    "transform": "mazeframe generate --transform $name",
    "solver": "mazeframe generate --solver $name",
    "topology": "mazeframe generate --topology $name --export svg",
    "shape": "mazeframe generate --shape $name --smooth --export png",
    "modifier": "mazeframe generate --modifier $name --export png",
    "rule": "mazeframe sheet --rule $name -o sheet.pdf",
    "look": "mazeframe generate --look $name --export png",
    "cover": "mazeframe book --cover-design $name --cover cover.pdf -o book.pdf",
    "theme": "mazeframe sheet --theme $name -o sheet.pdf",
    "exporter": "mazeframe generate --export $name -o -",
    "reader": "printf 'doors 2x2\\n0 1\\n1 3\\n2 3\\n' | mazeframe solve -",
}


def write_package(name: str, kind: str) -> Path:
    """Write the folder `mazeframe-NAME` here, and return it."""
    name = name.lower().replace("_", "-").removeprefix("mazeframe-")
    _check_name(name, kind)
    folder = Path(f"mazeframe-{name}")
    if folder.exists():
        raise FileError(f"{folder} is here already; remove it, or choose another name")

    module = folder.name.replace("-", "_")
    tests = _template("test")
    if kind == "reader":
        tests += _template("test_reader")
    templates = {
        "pyproject.toml": _template("pyproject"),
        "README.md": _template("readme"),
        f"{module}.py": _template(kind),
        f"tests/test_{module}.py": tests,
    }
    placeholders = {
        "name": name,
        "kind": kind,
        "module": module,
        "function": _function_name(name, kind),
        "try_it": Template(TRY_IT[kind]).substitute(name=name),
    }
    make_folder(folder / "tests")
    write_files(
        (folder / file, Template(text).substitute(placeholders).encode())
        for file, text in templates.items()
    )
    return folder


def _check_name(name: str, kind: str) -> None:
    is_reserved = name == "plugins"  # mazeframe_plugins is the package of the built-in plugins.
    if is_reserved or not VALID_NAME.fullmatch(name):
        raise OptionError(
            f"{name!r:.50} cannot name a plugin; use letters, digits and dashes, as in my-maze"
        )
    for plugin in registry().of_kind(kind):
        if plugin.name == name:
            raise OptionError(f"{plugin} has that name already; choose another")


def _function_name(name: str, kind: str) -> str:
    """The plugin's name as an identifier that clashes with nothing in its module."""
    function = name.replace("-", "_")
    # Find it as a whole word, but not as an attribute or as a $placeholder.
    is_used_in_template = re.search(rf"(?<![$\w.]){function}\b", _template(kind))
    if keyword.iskeyword(function) or is_used_in_template:
        return function + "_"  # The registry drops a trailing underscore from a plugin's name.
    return function


def _template(name: str) -> str:
    return (files("mazeframe.testing") / "templates" / f"{name}.txt").read_text("utf-8")
