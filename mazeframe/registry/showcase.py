"""How a plugin asks to be shown in the studio, as a kind of maze with a picture."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Showcase:
    """The trait `showcase`, of a rule or of a plugin that has a shortcut.

    `caption` is a plain name, and `value` is what choosing it gives the shortcut. `sample` returns
    the options of a small maze to stand for it, and `style` has those of its picture. With
    `asks`, the user is asked for the value in these words.
    """

    caption: str
    value: str = ""
    asks: str = ""
    sample: Callable[[], Mapping[str, Any]] = dict
    style: Mapping[str, Any] | None = None
