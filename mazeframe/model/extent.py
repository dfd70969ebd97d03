"""How large a topology is asked to be."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Extent:
    """About `rooms` rooms, in a frame `aspect` times as wide as it is high.

    `size` is (rows, columns) if the user asked for those, and otherwise None.
    """

    rooms: int
    aspect: float = 1.0
    size: tuple[int, int] | None = None

    @classmethod
    def of_size(cls, rows: int, columns: int) -> "Extent":
        """The extent of a grid of this size. Other topologies come as close to it as they can."""
        return cls(rooms=rows * columns, aspect=columns / rows, size=(rows, columns))

    def lattice(self, room_aspect: float = 1.0) -> tuple[int, int]:
        """Rows and columns, where columns are `room_aspect` times as far apart as rows."""
        if self.size:
            return self.size
        # Solve rows * columns = rooms, and columns * room_aspect / rows = aspect.
        exact_rows = math.sqrt(self.rooms * room_aspect / self.aspect)
        rows = min(self.rooms, max(1, round(exact_rows)))
        columns = max(1, round(self.rooms / rows))
        return rows, columns
