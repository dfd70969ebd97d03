"""How large a topology is asked to be."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Extent:
    """About `rooms` rooms, in a frame `aspect` times as wide as it is high.

    `size` is the rows and columns, if the user gave them.
    """

    rooms: int
    aspect: float = 1.0
    size: tuple[int, int] | None = None

    @classmethod
    def of_size(cls, rows: int, columns: int) -> "Extent":
        """So many rows and columns, or as near as a topology can come."""
        return cls(rows * columns, columns / rows, (rows, columns))

    def lattice(self, room_aspect: float = 1.0) -> tuple[int, int]:
        """Rows and columns, where columns are `room_aspect` times as far apart as rows."""
        if self.size:
            return self.size
        rows = min(self.rooms, max(1, round(math.sqrt(self.rooms * room_aspect / self.aspect))))
        return rows, max(1, round(self.rooms / rows))
