"""Keys and locks. The state is the set of keys held."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mazeframe import Board, Option, Pieces, Rule, hookimpl
from mazeframe.kit import Move, Register, Showcase

NAMES = "ABCDE"


@dataclass(kw_only=True)
class Keys(Rule):
    """Locked doors, each of which opens once you have been to its key."""

    count: Annotated[int, Option("How many keys.", min=1, max=len(NAMES))] = 3

    instruction = (
        "A lock opens only after you have been to the key with its letter. "
        "You may pass a room again."
    )
    moves_per_room = 0.9
    smallest_room_mm = 10

    def start(self, maze: Board) -> frozenset[str]:
        return frozenset()

    def moves(self, maze: Board, room: int, state: frozenset[str]) -> Iterator[Move]:
        for wall, beyond in maze.neighbors(room):
            lock, key = maze.door_labels[wall], maze.labels[beyond]
            if lock is None or lock in state:
                yield beyond, state | {key} if key else state

    def pieces(self, maze: Board) -> Pieces:
        names = list(NAMES[: self.count])
        return Pieces(room_tokens=names, door_tokens=names)


@hookimpl
def register_rules(register: Register) -> None:
    register(Keys, showcase=Showcase("Keys", "2", asks="How many keys?"))
