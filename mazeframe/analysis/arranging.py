"""Arranging any rule's doors and labels into a good puzzle, by simulated annealing.

A step changes one thing, and searches the states again. A good puzzle has one shortest solution of
the right length, many choices along it, and wrong ways that go on and lead back. See Neller and
others, "Rook Jumping Maze Design Considerations" (2010).
"""

import math
import random
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from mazeframe.graphs import breadth_first
from mazeframe.model.board import Board
from mazeframe.model.maze import Maze
from mazeframe.model.rules import Pieces, Rule
from mazeframe.model.states import StateGraph

STATES_PER_ROOM, MOST_STATES = 8_000, 900_000
"""The search ends once it has met so many states, which is the same on every machine."""

STEP_COST = 25
"""A step counts as this many states more."""

OVERTIME = 2
"""It may go on for this many times as long, while the solution is too short."""

FIRST_TEMPERATURE, LAST_TEMPERATURE = 1.5, 0.15

# What each of these adds to the score.
MOVE_SHORT, MOVE_OVER = -2.5, -1.5
CHOICE, JOIN = 1.0, 0.5
ROOM_IN_PLAY, DEAD_END = 0.6, -0.5
SECOND_SOLUTION, TOKEN_MISSED, ROOM_PASSED_AGAIN = -9, -12, -1.2
UNSOLVED = -1000
WALLS_DO_THE_WORK, PLAIN_SHARE = -1.5, 0.6
"""The first is for each move by which the way without the rule is over that share of the aim."""


def arranged(maze: Maze, rule: Rule, moves: int, rng: np.random.Generator) -> Maze:
    """The best puzzle found, whose solution has about this many moves. It may not be sound."""
    # Python's generator is several times faster than NumPy's for one number at a time.
    chance = random.Random(int(rng.integers(2**62)))
    board = Board(maze)
    pieces = rule.pieces(board)
    changer = _Changer(board, pieces, chance)
    changer.set_up(board)

    budget = min(STATES_PER_ROOM * maze.topology.room_count, MOST_STATES)
    score, best, best_score, best_moves, work = -math.inf, board, -math.inf, 0, 0
    while work < budget * (1 if best_moves >= moves else OVERTIME):
        trial = changer.changed(board)
        graph = StateGraph.of(rule, trial)
        work += len(graph.rooms) + STEP_COST
        trial_score = _score(graph, trial, pieces, moves)
        cooled = work / budget % 1
        temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** cooled
        enough = score + temperature * math.log(1 - chance.random())
        if trial_score >= enough:  # This part can only lower it, and takes another search.
            trial_score += WALLS_DO_THE_WORK * max(_plain_moves(trial) - PLAIN_SHARE * moves, 0)
        if trial_score >= enough:
            board, score = trial, trial_score
            if score > best_score and graph.solution_count == 1:
                best, best_score, best_moves = board, score, len(graph.solution) - 1
    return _as_maze(best, maze, rule)


def is_sound(maze: Maze) -> bool:
    """Whether a puzzle has exactly one shortest solution, which ignoring its rule never gives."""
    if maze.states.solution_count != 1:
        return False
    if maze.entrances:  # Here the puzzle is where to begin.
        return True
    plain = breadth_first(maze.passages, maze.start, maze.finish).path
    steps = sum(map(len, maze.steps_of(maze.way_by_rule or [])))
    return plain is None or len(plain) - 1 != steps


def _score(graph: StateGraph, board: Board, pieces: Pieces, aim: int) -> float:
    score = ROOM_IN_PLAY * len(set(graph.rooms))
    solution = graph.solution
    if not solution:
        return UNSOLVED + score
    shortfall = aim - (len(solution) - 1)
    score += MOVE_SHORT * shortfall if shortfall > 0 else MOVE_OVER * -shortfall
    score += SECOND_SOLUTION * (graph.solution_count > 1)
    score += CHOICE * graph.choices + DEAD_END * graph.successors.count([])

    # A move from elsewhere into the solution is a choice for one who works from the finish.
    on_solution = set(solution)
    elsewhere = (each for node, each in enumerate(graph.successors) if node not in on_solution)
    score += JOIN * len(on_solution.intersection(node for each in elsewhere for node in each))

    if pieces.room_tokens or pieces.door_tokens:
        rooms = [graph.rooms[node] for node in solution]
        score += TOKEN_MISSED * _tokens_missed(board, pieces, rooms)
        score += ROOM_PASSED_AGAIN * (len(rooms) - len(set(rooms)))  # This spreads the tokens out.
    return score


def _plain_moves(board: Board) -> int:
    """The fewest moves to the finish for one who ignores the rule and the arrows."""
    steps = {board.start: 0}
    queue = [board.start]
    for room in queue:
        for wall, beyond in board.compass.around[room]:
            if beyond not in steps and wall in board.opened:
                steps[beyond] = steps[room] + 1
                queue.append(beyond)
    return steps.get(board.finish, len(board.labels))


def _tokens_missed(board: Board, pieces: Pieces, rooms: list[int]) -> int:
    in_rooms = sum(board.labels[room] in pieces.room_tokens for room in set(rooms))
    walls = {
        wall
        for room, next_room in pairwise(rooms)
        for wall, beyond in board.neighbors(room)
        if beyond == next_room
    }
    on_doors = sum(board.door_labels[wall] in pieces.door_tokens for wall in walls)
    return len(pieces.room_tokens) + len(pieces.door_tokens) - in_rooms - on_doors


class _Changer:
    """Makes random changes that a rule's pieces allow. Links and bridges take no marks."""

    def __init__(self, board: Board, pieces: Pieces, chance: random.Random) -> None:
        self._pieces, self._chance = pieces, chance
        topology = board.topology
        self._wall_rooms = topology.wall_rooms.tolist()
        self._walls = np.setdiff1d(np.arange(topology.wall_count), topology.required).tolist()
        self._markable = np.setdiff1d(self._walls, topology.links.walls).tolist()
        self._rooms = [room for room in range(topology.room_count) if room != board.finish]
        self._inner_rooms = [room for room in self._rooms if room != board.start]
        kinds: list[tuple[object, Callable[[Board], None]]] = [
            (pieces.walls, self._toggle_wall),
            (pieces.arrows, self._turn_arrow),
            (pieces.room_labels, self._relabel_room),
            (pieces.door_labels, self._relabel_door),
            (pieces.room_tokens or pieces.door_tokens, self._move_token),
        ]
        self._kinds = [change for is_allowed, change in kinds if is_allowed]

    def set_up(self, board: Board) -> None:
        """Put the pieces on the board at random."""
        pieces, chance = self._pieces, self._chance
        for wall in () if pieces.walls else self._walls:
            board.set_door(wall, is_open=True)
        for room in self._rooms if pieces.room_labels else ():
            board.labels[room] = chance.choice(pieces.room_labels)
        doors = [wall for wall in self._markable if wall in board.opened]
        for labels, places, tokens in (
            (board.labels, self._inner_rooms, pieces.room_tokens),
            (board.door_labels, doors, pieces.door_tokens),
        ):
            for place, token in zip(chance.sample(places, len(places)), tokens, strict=False):
                labels[place] = token

    def changed(self, board: Board) -> Board:
        """A copy with one change, or with two, since one alone often breaks the solution."""
        trial = board.copy()
        for change in self._chance.choices(self._kinds, k=self._chance.choice((1, 1, 2))):
            change(trial)
        return trial

    def _toggle_wall(self, board: Board) -> None:
        wall = self._chance.choice(self._walls)
        if wall not in board.opened:
            board.set_door(wall, is_open=True)
        elif self._may_close(board, wall):
            board.set_door(wall, is_open=False)
            board.door_labels[wall] = None

    def _may_close(self, board: Board, wall: int) -> bool:
        """A token stays on the board, and no room is walled in."""
        return board.door_labels[wall] not in self._pieces.door_tokens and all(
            sum(other in board.opened for other, _ in board.compass.around[room]) > 1
            for room in self._wall_rooms[wall]
        )

    def _turn_arrow(self, board: Board) -> None:
        wall = self._chance.choice(self._markable)
        if board.door_labels[wall] is None:
            board.set_door(wall, True, self._chance.choice([None, *self._wall_rooms[wall]]))

    def _relabel_room(self, board: Board) -> None:
        room = self._chance.choice(self._rooms)
        if board.labels[room] not in self._pieces.room_tokens:
            board.labels[room] = self._chance.choice(self._pieces.room_labels)

    def _relabel_door(self, board: Board) -> None:
        wall = self._chance.choice(self._markable)
        if board.door_labels[wall] not in self._pieces.door_tokens:
            board.set_door(wall, is_open=True)
            board.door_labels[wall] = self._chance.choice(self._pieces.door_labels)

    def _move_token(self, board: Board) -> None:
        pieces, chance = self._pieces, self._chance
        in_room = chance.randrange(len(pieces.room_tokens) + len(pieces.door_tokens)) < len(
            pieces.room_tokens
        )
        labels = board.labels if in_room else board.door_labels
        tokens = pieces.room_tokens if in_room else pieces.door_tokens
        holders = [place for place, label in enumerate(labels) if label in tokens]
        if not holders:
            return
        old, new = (
            chance.choice(holders),
            chance.choice(self._inner_rooms if in_room else self._markable),
        )
        labels[old], labels[new] = labels[new], labels[old]
        if not in_room:
            board.set_door(new, is_open=True)


def _as_maze(board: Board, carved: Maze, rule: Rule) -> Maze:
    wall_rooms = carved.topology.wall_rooms.tolist()
    kept = [wall for wall in carved.opened.tolist() if wall in board.opened]
    return replace(
        carved,
        opened=np.array([*kept, *sorted(board.opened.difference(kept))], np.int32),
        labels=board.labels,
        door_labels=board.door_labels,
        one_way=[
            (room, sum(wall_rooms[wall]) - room) for wall, room in sorted(board.arrows.items())
        ],
        rule=rule,
        rock=False,
    )
