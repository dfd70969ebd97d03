"""How a document is printed: in black or in colour, and in ordinary or large type."""

from dataclasses import dataclass

from mazeframe.printing.dressing.theme import Palette

LARGE_TYPE = 16
"""In points. Large print has no smaller text, unless a line would not fit."""

LARGE_PRINT_AGE = 8
"""Large print has the doors and the walls of this age."""

LARGE_PRINT_LEVELS = (4, 6)


@dataclass(frozen=True)
class Edition:
    """With no `palette`, all is in black and grey."""

    palette: Palette | None = None
    is_large_print: bool = False

    def type_size(self, usual: float) -> float:
        """The size of text that is usually this size."""
        return max(usual, LARGE_TYPE) if self.is_large_print else usual


PLAIN = Edition()
