"""A rule says which moves are allowed from a room in a state."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from mazeframe.model.board import Board

State: TypeAlias = Any
"""What a solver must remember, such as a heading or the keys held. It must be hashable."""

Move: TypeAlias = tuple[int, Hashable]
"""The room where a move ends, and the state after it."""


@dataclass(frozen=True, kw_only=True)
class Pieces:
    """What the search may change to make a puzzle.

    Any number of rooms or doors may have one of the `labels`, in which None is a blank. Each of
    the `tokens` is in exactly one, and the solution passes it. Without `walls`, all are open.
    """

    walls: bool = True
    arrows: bool = False
    room_labels: Sequence[str | None] = ()
    door_labels: Sequence[str | None] = ()
    room_tokens: Sequence[str] = ()
    door_tokens: Sequence[str] = ()


class Rule:
    """The plain rule, which allows a step through any door. A plugin overrides what differs."""

    instruction = ""
    """All that a solver is told. `{value}` stands for what follows the colon in `keys:3`."""

    moves_per_room = 0.6
    """How long a hard solution should be."""

    room_factor: float = 1
    """How many times as many rooms it needs as most rules do."""

    fewest_rooms = 12
    smallest_room_mm: float = 9

    text = ""
    """The rule as it was asked for. mazeframe fills this in."""

    def start(self, maze: Board) -> State:
        """The state at the start."""
        return None

    def moves(self, maze: Board, room: int, state: State) -> Iterable[Move]:
        """Each move that is allowed."""
        return [(beyond, state) for _, beyond in maze.neighbors(room)]

    def wins(self, maze: Board, room: int, state: State) -> bool:
        """Whether the puzzle is solved."""
        return room == maze.finish

    def pieces(self, maze: Board) -> Pieces:
        """What may be changed. By default that is only which walls are open."""
        return Pieces()

    @property
    def sentences(self) -> Mapping[str, str]:
        """Each form of the instruction, by the key under which users can translate it."""
        return {self.name.replace("-", "_"): self.instruction}

    def wording(self, moves: int) -> tuple[str, Mapping[str, str]]:
        """For a solution of this length, a key of `sentences`, and what goes in its braces."""
        return next(iter(self.sentences)), {"value": self.text.partition(":")[2]}

    @property
    def name(self) -> str:
        """The name of its plugin."""
        return self.text.partition(":")[0]

    def __str__(self) -> str:
        return self.text


class StoredRule(Rule):
    """Stands in for a rule whose plugin is missing. It allows only the stored solution."""

    def __init__(self, text: str, instruction: str, solution: Sequence[int]) -> None:
        self.text, self._solution = text, list(solution)
        self._instruction = instruction

    def start(self, maze: Board) -> int:
        """The state is the number of moves made."""
        return 0

    def moves(self, maze: Board, room: int, state: int) -> Iterable[Move]:
        """The next move of the solution."""
        is_on_it = self._solution[state : state + 1] == [room]
        return [(beyond, state + 1) for beyond in self._solution[state + 1 : state + 2] if is_on_it]

    def wins(self, maze: Board, room: int, state: int) -> bool:
        """Whether the solution is at its end."""
        return room == maze.finish and state == len(self._solution) - 1

    @property
    def sentences(self) -> Mapping[str, str]:
        """The stored instruction is filled in already."""
        return {"": "{value}"}

    def wording(self, moves: int) -> tuple[str, Mapping[str, str]]:
        """That instruction."""
        return "", {"value": self._instruction}
