"""A new plugin package, from the templates beside this file."""

import keyword
import re
from importlib.resources import files
from pathlib import Path
from string import Template

from mazeframe.errors import FileError, OptionError
from mazeframe.io.files import make_folder, write_files
from mazeframe.registry.discovery import registry

TRY_IT = {
    "generator": "mazeframe generate --generator $name",
    "solver": "mazeframe generate --solver $name",
    "topology": "mazeframe generate --topology $name --export svg",
    "exporter": "mazeframe generate --export $name -o -",
    "reader": "printf 'doors 2x2\\n0 1\\n1 3\\n2 3\\n' | mazeframe solve -",
}


def write_package(name: str, kind: str) -> Path:
    """Write the folder `mazeframe-NAME` here, and return it."""
    name = name.lower().replace("_", "-").removeprefix("mazeframe-")
    if not re.fullmatch(r"[a-z][a-z0-9]{0,40}(-[a-z0-9]{1,40}){0,5}", name) or name == "plugins":
        raise OptionError(
            f"{name!r:.50} cannot name a plugin; use letters, digits and dashes, as in my-maze"
        )
    for plugin in registry().of_kind(kind):
        if plugin.name == name:
            raise OptionError(f"{plugin} has that name already; choose another")
    folder = Path(f"mazeframe-{name}")
    if folder.exists():
        raise FileError(f"{folder} is here already; remove it, or choose another name")

    def template(file: str) -> str:
        return (files("mazeframe.testing") / "templates" / f"{file}.txt").read_text("utf-8")

    function, module = name.replace("-", "_"), folder.name.replace("-", "_")
    # A trailing underscore is no part of a plugin's name, so it keeps clear of Python's own.
    clashes = keyword.iskeyword(function) or re.search(rf"(?<![$\w.]){function}\b", template(kind))
    words = {
        "name": name,
        "kind": kind,
        "module": module,
        "function": function + "_" * bool(clashes),
    }
    words["try_it"] = Template(TRY_IT[kind]).substitute(words)
    contents = {
        "pyproject.toml": template("pyproject"),
        "README.md": template("readme"),
        f"{module}.py": template(kind),
        f"tests/test_{module}.py": template("test")
        + (template("test_reader") if kind == "reader" else ""),
    }
    make_folder(folder / "tests")
    write_files(
        (folder / file, Template(text).substitute(words).encode())
        for file, text in contents.items()
    )
    return folder
