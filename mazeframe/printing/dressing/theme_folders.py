"""A theme that is a folder with a `theme.toml`, and no Python."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazeframe.errors import FileError, MazeframeError, unknown
from mazeframe.io.files import NoFile
from mazeframe.printing.dressing.theme import Pairing, Palette, Theme, checked_theme, is_a_file
from mazeframe.printing.folders import read_toml, within
from mazeframe.printing.words import LANGUAGES

THEME_FILE = "theme.toml"
KEYS = ("pairing", "shapes", "scenery", "frame", "palette")


@dataclass(frozen=True)
class ThemeFolder:
    """The folder, and the theme in it."""

    path: Path
    theme: Theme

    @classmethod
    def named(cls, given: object) -> "ThemeFolder | None":
        """The one that the option `theme` names, unless it names a plugin."""
        if not isinstance(given, str | os.PathLike) or isinstance(given, NoFile):
            return None
        folder = Path(given)
        if not (folder / THEME_FILE).exists():
            return None
        table = read_toml(folder / THEME_FILE).unwrap()
        try:
            return cls(folder.resolve(), checked_theme(_theme_of(folder, table)))
        except MazeframeError as error:
            raise error.within(folder / THEME_FILE) from None

    @property
    def files(self) -> list[Path]:
        """All that the theme is made from."""
        words = [within(self.path, f"{language}.txt") for language in LANGUAGES]
        pictures = map(Path, filter(is_a_file, self.theme.cast))
        return [self.path / THEME_FILE, *pictures, *filter(Path.exists, words)]

    def as_function(self) -> Callable[[], Theme]:
        """What a plugin would register."""

        def theme() -> Theme:
            return self.theme

        return theme


def _theme_of(folder: Path, table: dict[str, Any]) -> Theme:
    def picture(name: object) -> str:
        return str(within(folder, str(name))) if is_a_file(str(name)) else str(name)

    def listed(key: str) -> list[Any]:
        value = table.get(key, [])
        return value if isinstance(value, list) else [value]

    _require_keys(table, KEYS)
    _require_keys(table.get("palette", {}), Palette._fields)
    pairings = []
    for number, pairing in enumerate(listed("pairing"), 1):
        _require_keys(pairing, Pairing._fields)
        if missing := [key for key in Pairing._fields if key not in pairing]:
            raise FileError(f"pairing {number} has no {missing[0]}")
        character, goal, caption = (pairing[key] for key in Pairing._fields)
        pairings.append(Pairing(picture(character), picture(goal), caption))
    return Theme(
        pairings=pairings,
        shapes=listed("shapes"),
        scenery=list(map(picture, listed("scenery"))),
        frame=table.get("frame", Theme.frame),
        palette=Palette(**{name: str(value) for name, value in table.get("palette", {}).items()}),
        languages=folder,
    )


def _require_keys(table: object, known: tuple[str, ...]) -> None:
    if not isinstance(table, dict):
        raise FileError(f"{table!r:.40} must be a table of {', '.join(known)}")
    for key in table:
        if key not in known:
            raise unknown("key", key, known)
