"""A shape as the user asked for it. Loading it brings in shapely, so that waits until its use."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import numpy as np

from mazeframe import limits
from mazeframe.arrays import as_mask
from mazeframe.errors import OptionError
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import Control, Option
from mazeframe.remarks import collecting_remarks

if TYPE_CHECKING:
    from mazeframe.shapes.shape import Shape

Invert: TypeAlias = Annotated[
    bool,
    Option(
        "Fill what is outside the shape.",
        is_shared=True,
        control=Control(label="Fill the outside instead", section="Outline"),
    ),
]


class ShapeSource:
    """A name, an emoji, a function, a path, a file's bytes, or an array that is true for a room."""

    def __init__(self, value: Any) -> None:
        if isinstance(value, list | tuple | np.ndarray):
            value = as_mask(value, "`shape`")
            limits.SHAPED_ROOMS.check(value.size)
        elif not (isinstance(value, str | os.PathLike | bytes) or callable(value)):
            raise OptionError(f"`shape` takes a name, a path, bytes or an array, not {value!r:.40}")
        self._value = value
        self._loaded: dict[bool, Shape] = {}

    @classmethod
    def of(cls, value: Any) -> "ShapeSource":
        """The `check` for an option that takes a shape."""
        return value if isinstance(value, ShapeSource) else cls(value)

    def __str__(self) -> str:
        return str(self._value)

    def load(self, invert: bool = False) -> "Shape":
        """The figure or, if inverted, the rest of its frame."""
        from mazeframe.shapes.shape import load_shape

        if invert not in self._loaded:
            with collecting_remarks() as remarks:
                shape = load_shape(self._value, invert)
            self._loaded[invert] = replace(shape, remarks=remarks)
        return self._loaded[invert]


def shape_names() -> list[str]:
    """The names of the shapes that plugins offer."""
    return registry().names("shape")
