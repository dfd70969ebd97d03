"""What the user says about a picture that does not settle it itself."""

from typing import Literal, NamedTuple, TypeAlias

Shade: TypeAlias = Literal["dark", "light"]


class Hints(NamedTuple):
    """The reader's options. None leaves a matter to the picture."""

    shade: Shade | None
    threshold: float | None
    size: tuple[int, int] | None
