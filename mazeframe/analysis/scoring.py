"""Judging an answer to a maze, such as a language model gives."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, require_maze
from mazeframe.model.tokens import COMPASS, TURNS, room_names, rooms_along

TOKEN = re.compile(r"\([^()]*\)|[^\s,;()]+")
NO_ROOM = -1


@dataclass(frozen=True)
class Score:
    """Each of these implies the one before. `moves` counts those made before any illegal one.

    A `legal` answer sets off from the start, and obeys every wall and any rule. One that is
    `solved` also ends at the finish, and one that is `shortest` does so in the fewest moves.
    """

    legal: bool
    solved: bool
    shortest: bool
    moves: int


def score(maze: Maze, answer: str | Iterable[str | int]) -> Score:
    """Judge a route, given as text or tokens in any form of `Maze.to_tokens`, or as rooms' ids.

    Text may hold a whole line of tokens. Nonsense is an illegal answer, and no error.

    >>> hall = Maze.from_tiles([[0, 0, 0]])
    >>> score(hall, "EAST EAST")
    Score(legal=True, solved=True, shortest=True, moves=2)
    >>> score(hall, "(0,0) (0,2)").legal
    False
    """
    require_maze(maze)
    first, *rooms = _rooms_in(maze, answer) or [NO_ROOM]
    if first != maze.start:
        return Score(False, False, False, 0)
    walk = _walk_by_rule if maze.rule else _walk_freely
    moves, has_won, fewest = walk(maze, rooms)
    is_legal = moves == len(rooms)
    return Score(is_legal, is_legal and has_won, is_legal and has_won and moves == fewest, moves)


def _rooms_in(maze: Maze, answer: str | Iterable[str | int]) -> list[int]:
    items = [answer] if isinstance(answer, str) else list(answer)
    if not any(isinstance(item, str) for item in items):
        return list(map(int, items))
    text = " ".join(map(str, items)).upper()
    path = text.rpartition("<PATH_START>")[2].partition("<PATH_END>")[0]
    words = [word.replace(" ", "") for word in TOKEN.findall(path)]
    if words and {*words} <= {*COMPASS, *TURNS} and isinstance(maze.topology, Grid):
        return [maze.start, *rooms_along(maze.topology, maze.start, words)]
    ids = {name: room for room, name in enumerate(room_names(maze.topology))}
    return [ids.get(word, NO_ROOM) for word in words]


def _walk_freely(maze: Maze, rooms: list[int]) -> tuple[int, bool, int]:
    """How many of these moves can be made, whether they win, and the fewest that would."""
    here, moves = maze.start, 0
    for room in rooms:
        if room not in [beyond for _, beyond in maze.neighbors(here)]:
            break
        here, moves = room, moves + 1
    return moves, here == maze.finish, int(maze.steps_from(maze.start)[maze.finish])


def _walk_by_rule(maze: Maze, rooms: list[int]) -> tuple[int, bool, int]:
    """The same in the graph of states. Several moves may lead to one room."""
    states, nodes, moves = maze.states, {0}, 0
    for room in rooms:
        onward = {
            to for node in nodes for to in states.successors[node] if states.rooms[to] == room
        }
        if not onward:
            break
        nodes, moves = onward, moves + 1
    return moves, not nodes.isdisjoint(states.winners), len(states.solution) - 1
