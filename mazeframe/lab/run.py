"""Running the lab: knock down walls, and print the maze and the union-find array."""

from collections.abc import Iterator

import numpy as np

from mazeframe.graphs import DisjointSets
from mazeframe.lab.picks import random_walls
from mazeframe.lab.spec import Spec
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze
from mazeframe.pipeline.export import render


def run_lab(spec: Spec) -> Iterator[str]:
    """The lab's output, one block of text at a time."""
    grid = Grid(spec.rows, spec.columns)
    start, finish = 0, grid.room_count - 1
    allow_loops = spec.method in ("A", "S")
    sets = DisjointSets(
        range(grid.room_count),
        union_by="size" if spec.smart else None,
        path_compression=spec.compress,
    )
    fallen: set[int] = set()

    def is_finished() -> bool:
        if spec.method == "A":
            return len(fallen) == grid.wall_count
        if spec.method == "SNLAC":
            return sets.set_count == 1
        return sets.connected(start, finish)

    def maze_and_array() -> str:
        maze = Maze(grid, np.array(list(fallen), np.int32), start, finish)
        array = ", ".join(f"{cell}:{value}" for cell, value in enumerate(sets.array))
        return f"{render(maze, 'ascii').decode()}\n{array}\n"

    picks = random_walls(grid, spec.seed)
    while not is_finished():
        wall = next(pick for pick in picks if pick not in fallen)
        first, second = grid.wall_rooms[wall].tolist()
        were_apart = sets.union(first, second)
        if were_apart or allow_loops:
            fallen.add(wall)
            if spec.debug:
                yield f"Knocked down the wall between {first} and {second}:\n{maze_and_array()}\n"
    yield maze_and_array()
