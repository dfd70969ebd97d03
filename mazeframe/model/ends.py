"""Moving the start and the finish of a carved maze."""

from dataclasses import replace

from mazeframe.model.maze import Maze
from mazeframe.model.places import ends_at, farthest_ends, settled_ends
from mazeframe.model.topology import Place
from mazeframe.remarks import remark


def move_ends(maze: Maze, start: Place | None, finish: Place | None) -> Maze:
    """The maze with its ends at these places. None leaves an end where it is."""
    moved = maze.with_ends(ends_at(maze.topology, maze.steps_from, maze.ends, start, finish))
    if moved is not maze and moved.rule and not moved.way_by_rule:
        remark("no way between the new ends obeys the maze's rule, so it keeps only its labels")
        return replace(moved, rule=None)
    return moved


def move_to_farthest(maze: Maze, start: Place | None, finish: Place | None) -> Maze:
    """The maze with each `farthest` end moved once, away from the room that stood in for it."""
    return maze.with_ends(farthest_ends(maze.steps_from, maze.ends, start, finish))


def keep_farthest(maze: Maze, start: Place | None, finish: Place | None) -> Maze:
    """After walls have changed, move each `farthest` end again, unless it is still the farthest."""
    return maze.with_ends(settled_ends(maze.steps_from, maze.ends, start, finish))
