"""From the ways that people name a room to its id."""

import re
from dataclasses import replace
from numbers import Integral

from mazeframe.errors import OptionError, unknown
from mazeframe.graphs.bfs import steps_from
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze
from mazeframe.model.topology import Place, Topology

FARTHEST = "farthest"
COMPASS = {
    "top-left": (0.0, 0.0),
    "top": (0.5, 0.0),
    "top-right": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottom-left": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottom-right": (1.0, 1.0),
}
WORDS = [*COMPASS, FARTHEST]


def locate(topology: Topology, place: Place, role: str) -> int:
    """The room at a place. `role` says, in an error, what the place was for."""
    text = _spelling(place)
    if text in COMPASS:
        return topology.room_near(*COMPASS[text])
    if re.fullmatch(r"-?\d{1,18}", text):
        if not 0 <= int(text) < topology.room_count:
            last = topology.room_count - 1
            raise OptionError(f"the {role} {text} is no room: they are numbered 0 to {last}")
        return int(text)
    if not (match := re.fullmatch(r"(-?\d{1,18}),(-?\d{1,18})", text)):
        raise unknown(f"place for the {role}", place, [*WORDS, "ROW,COL"])
    if not isinstance(topology, Grid):
        raise OptionError(f"the {role} {text} needs a grid; use a word: {', '.join(WORDS)}")
    row, column = map(int, match.groups())
    if not (0 <= row < topology.rows and 0 <= column < topology.columns):
        last_cell = f"{topology.rows - 1},{topology.columns - 1}"
        raise OptionError(f"the {role} {text} is outside the maze, which is 0,0 to {last_cell}")
    if not topology.mask[row, column]:
        nearest = topology.cells[abs(topology.cells - (row, column)).sum(axis=1).argmin()]
        where = "in a wall" if topology.solid else "outside the shape"
        raise OptionError(f"the {role} {text} is {where}; the nearest room is {_spelling(nearest)}")
    return int(topology.room_ids[row, column])


def is_farthest(place: Place | None) -> bool:
    """Whether a place can be found only once the walls are open."""
    return place is not None and _spelling(place) == FARTHEST


def move_ends(maze: Maze, start: Place | None, finish: Place | None) -> Maze:
    """The maze with its ends at these places. None leaves an end where it is."""
    if start is None and finish is None:
        return maze
    a, b = maze.start, maze.finish
    if start is not None and not is_farthest(start):
        a = locate(maze.topology, start, "start")
    if finish is not None and not is_farthest(finish):
        b = locate(maze.topology, finish, "finish")
    if is_farthest(start):
        a = int(steps_from(maze.passages, b).argmax())
    if is_farthest(finish):
        b = int(steps_from(maze.passages, a).argmax())
    if (a, b) == (maze.start, maze.finish):
        return maze
    return replace(maze, start=a, finish=b, solution=None)


def _spelling(place: object) -> str:
    if not isinstance(place, str | Integral) and hasattr(place, "__iter__"):
        return ",".join(map(str, place))
    text = re.sub(r"\s*,\s*", ",", str(place).strip().lower())
    return re.sub(r"[ _]", "-", text).replace("centre", "center")
