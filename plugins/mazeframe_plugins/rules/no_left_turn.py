"""No left turns. The state is the door by which the room was entered."""

from collections.abc import Iterator

from mazeframe import Board, Rule, hookimpl
from mazeframe.kit import Move, Register


class NoLeftTurn(Rule):
    """Go straight on or turn right, and never turn back."""

    instruction = (
        "Leave the dot any way you like. Then go only straight on or right, never left or back. "
        "You may cross your path."
    )
    moves_per_room = 0.82
    fewest_rooms = 16

    def moves(self, maze: Board, room: int, state: int | None) -> Iterator[Move]:
        for wall, beyond in maze.neighbors(room):
            if state is None or maze.turn(room, state, wall) >= 0:
                yield beyond, wall


@hookimpl
def register_rules(register: Register) -> None:
    register(NoLeftTurn, straight_only=True)
