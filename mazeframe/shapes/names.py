"""Shapes that are asked for by name: those of plugins, and the emoji."""

import difflib
import unicodedata
from typing import Any

import shapely

from mazeframe.drawing.emoji import emoji_names, emoji_silhouette, find_emoji
from mazeframe.errors import OptionError, unknown
from mazeframe.io.files import NoFile
from mazeframe.registry.discovery import PluginName, registry
from mazeframe.registry.stage import Stage

CLOSE_SPELLING = 0.75


def shape_name(name: str, option: str) -> NoFile:
    """The name of a plugin's shape or an emoji. Anything else is an error in this option."""
    if not is_registered(name) and not find_emoji(name):
        raise unknown_shape(name, option)
    return NoFile(name)


def named_area(name: str) -> Any:
    """A plugin's shape or the emoji with this name, or None."""
    if is_registered(name):
        return plugin_area(name)
    emoji = find_emoji(name)
    return emoji_silhouette(emoji) if emoji else None


def is_registered(name: str) -> bool:
    """Whether a plugin offers a shape of this name."""
    return name.lower() in registry().names("shape")


def plugin_area(name: PluginName) -> Any:
    """Run a shape's plugin, and check what it returns."""
    plugin = registry().get("shape", name)
    outline = Stage(plugin).run()
    with plugin.running(), plugin.checking_result():
        area = outline if isinstance(outline, shapely.Geometry) else shapely.Polygon(outline)
        if not (area.is_valid and area.area > 0):
            raise OptionError("an outline must enclose an area, and must not cross itself")
    return area


def looks_like_a_name(text: str) -> bool:
    """Whether text that names nothing was more likely meant as a name than as a file."""
    if any(mark in text for mark in "./\\"):
        return False
    return text.isalpha() or _has_symbol(text) or bool(_close_names(text))


def unknown_shape(name: str, option: str = "shape") -> OptionError:
    """The error for a name that no shape has. It suggests the nearest, a plugin's first."""
    if _has_symbol(name):
        return OptionError(
            f"there is no drawing of {name!r:.40}", option=option, advice=["choose one other emoji"]
        )
    choices = f"choose an emoji or its name, or one of {', '.join(registry().names('shape'))}"
    return unknown(
        "shape", name, _close_names(name) or registry().names("shape"), choices, option=option
    )


def _close_names(name: str) -> list[str]:
    def among(names: list[str]) -> list[str]:
        return difflib.get_close_matches(name.lower(), names, n=1, cutoff=CLOSE_SPELLING)

    return among(registry().names("shape")) or among(emoji_names())


def _has_symbol(text: str) -> bool:
    """An emoji is an "other symbol". One that is newer than Python is "not assigned"."""
    return any(unicodedata.category(character) in ("So", "Cn") for character in text)
