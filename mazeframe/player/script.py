"""The player's JavaScript files, joined into one module that can be pasted into a page."""

import re
from importlib.resources import files

# Each file comes after the files that it imports.
_MODULES = (
    *("scene", "camera", "painter", "gestures", "keys", "view"),
    *("doors", "trail", "cards", "phrases", "walks", "saving", "game"),
)
_IMPORT_STATEMENT = re.compile(r"^import [^;]*;\n", re.MULTILINE)
_EXPORT_KEYWORD = re.compile(r"^export ", re.MULTILINE)


def player_script() -> str:
    """The studio's `View` and `Game` classes, as one JavaScript module."""
    static = files("mazeframe.player") / "static"
    source = "\n".join((static / f"{name}.js").read_text("utf-8") for name in _MODULES)
    source = _IMPORT_STATEMENT.sub("", source)
    source = _EXPORT_KEYWORD.sub("", source)
    # The function hides all other names, so that they cannot clash with the page's own.
    exports = "{ View, Game }"
    return f"export const {exports} = (() => {{\n{source}\nreturn {exports};\n}})();\n"
