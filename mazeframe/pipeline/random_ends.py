"""Choosing a maze's start or finish at random."""

import numpy as np

from mazeframe.arrays import Bools
from mazeframe.graphs import steps_from
from mazeframe.model.ends import move_ends
from mazeframe.model.links import STAIRS
from mazeframe.model.maze import Maze
from mazeframe.model.places import is_farthest, is_random
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.seeds import derived_seed, random_stream

STREAM = -2
"""Sets this seed apart from those of a series and of the transforms."""


def with_random_ends(maze: Maze, spec: MazeSpec, seed: int) -> Maze:
    """The maze with each `random` end in a room that the other end can reach. No wall changes."""
    start, finish = spec.start, spec.finish
    if not (is_random(start) or is_random(finish)):
        return maze
    rng = random_stream(derived_seed(seed, STREAM))
    is_clear = _clear_rooms(maze)

    def pick(is_allowed: Bools, otherwise: int) -> int:
        rooms = np.flatnonzero(is_allowed & is_clear)
        return int(rooms[int(rng.random() * len(rooms))]) if len(rooms) else otherwise

    start_room, finish_room = maze.start, maze.finish
    if is_random(start):
        finish_will_move = is_random(finish) or is_farthest(finish)
        reach = (
            maze.passages.degrees if finish_will_move else steps_from(maze.passages, finish_room)
        )
        start_room = pick(reach > 0, start_room)
    if is_random(finish):
        reach = (
            maze.passages.degrees if is_farthest(start) else steps_from(maze.passages, start_room)
        )
        finish_room = pick(reach > 0, finish_room)
    return move_ends(
        maze,
        start if is_farthest(start) else start_room,
        finish if is_farthest(finish) else finish_room,
    )


def _clear_rooms(maze: Maze) -> Bools:
    """For each room, whether no bridge or stairs would be drawn over an end's mark there."""
    topology = maze.topology
    is_clear = np.ones(topology.room_count, np.bool_)
    if topology.links:
        is_clear[topology.wall_rooms[topology.required]] = False
        is_clear[topology.wall_rooms[topology.links.of_kind(STAIRS).walls]] = False
    return is_clear
