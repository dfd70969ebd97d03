"""A floor of ice, on which only a wall can stop you."""

from collections.abc import Iterator

from mazeframe import Board, Rule, hookimpl
from mazeframe.kit import Move, Register


class Ice(Rule):
    """Slide straight on until a wall stops you."""

    instruction = (
        "The floor is ice, so each move slides straight on until a wall stops it. "
        "Come to a stop on the star."
    )
    moves_per_room = 0.4
    fewest_rooms = 16

    def moves(self, maze: Board, room: int, state: None) -> Iterator[Move]:
        for wall, beyond in maze.neighbors(room):
            if line := maze.line(wall, beyond):
                yield line[-1][1], None


@hookimpl
def register_rules(register: Register) -> None:
    register(Ice, straight_only=True)
