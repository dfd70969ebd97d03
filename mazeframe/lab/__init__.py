"""The union-find lab: a fixed way to knock down walls, whose output can be checked by hand."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mazeframe import limits
from mazeframe.errors import OptionError, unknown
from mazeframe.graphs import DisjointSets
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze
from mazeframe.pipeline.export import render

METHODS = ("A", "S", "SNL", "SNLAC")
FORM = "ROWS_COLS_METHOD_SMART_PATH_DEBUG_SEED"


@dataclass(frozen=True)
class Spec:
    """One run of the lab."""

    rows: int
    columns: int
    method: str
    smart: bool
    compress: bool
    debug: bool
    seed: int

    @classmethod
    def parse(cls, text: str) -> "Spec":
        """Read a spec such as `3_4_SNLAC_F_F_F_3`."""
        parts = text.strip().upper().split("_")
        if len(parts) != 7:
            raise OptionError(f"the spec {text!r} must be {FORM}, as in 3_4_SNLAC_F_F_F_3")
        rows, columns, method, *switches, seed = parts
        for name, part in (("ROWS", rows), ("COLS", columns)):
            if not re.fullmatch(r"0*[1-9][0-9]{0,17}", part):
                raise OptionError(f"{name} must be a whole number of at least 1, not {part!r:.40}")
        limits.LAB_CELLS.check(int(rows) * int(columns))
        if method not in METHODS:
            raise unknown("METHOD", method, METHODS)
        for name, part in zip(("SMART", "PATH", "DEBUG"), switches, strict=True):
            if part not in ("T", "F"):
                raise OptionError(f"{name} must be T or F, not {part!r}")
        if not re.fullmatch(r"C|[-+]?[0-9]{1,30}", seed):
            raise OptionError(f"SEED must be a whole number, or C for the clock, not {seed!r:.40}")
        smart, compress, debug = (part == "T" for part in switches)
        number = time.time_ns() if seed == "C" else int(seed)
        return cls(int(rows), int(columns), method, smart, compress, debug, number % 2**32)


def run_lab(spec: Spec) -> Iterator[str]:
    """The lab's output, a block at a time."""
    grid = Grid(spec.rows, spec.columns)
    finish = grid.room_count - 1
    rule = "size" if spec.smart else None
    sets = DisjointSets(range(grid.room_count), union_by=rule, path_compression=spec.compress)  # type: ignore[arg-type]
    down: dict[int, None] = {}

    def finished() -> bool:
        if spec.method == "A":
            return len(down) == grid.wall_count
        return sets.set_count == 1 if spec.method == "SNLAC" else sets.connected(0, finish)

    def state() -> str:
        maze = Maze(grid, np.array(list(down), np.int32), 0, finish)
        array = ", ".join(f"{cell}:{value}" for cell, value in enumerate(sets.array))
        return f"{render(maze, 'ascii').decode()}\n{array}\n"

    picks = _picks(grid, spec.seed)
    while not finished():
        wall = next(pick for pick in picks if pick not in down)
        first, second = grid.wall_rooms[wall].tolist()
        if sets.union(first, second) or spec.method in ("A", "S"):
            down[wall] = None
            if spec.debug:
                yield f"Knocked down the wall between {first} and {second}:\n{state()}\n"
    yield state()


def _picks(grid: Grid, seed: int) -> Iterator[int]:
    """Walls without end, drawn as C++'s `std::mt19937` would draw them."""
    twister = np.random.RandomState(seed)
    words = (
        word for _ in iter(int, 1) for word in np.frombuffer(twister.bytes(4096), "<u4").tolist()
    )

    def draw(count: int) -> int:
        return int(next(words) * count >> 32)

    while True:
        south = draw(2) if min(grid.rows, grid.columns) > 1 else grid.columns == 1
        walls = grid.south_walls[:-1] if south else grid.east_walls[:, :-1]
        yield int(walls[draw(walls.shape[0]), draw(walls.shape[1])])
