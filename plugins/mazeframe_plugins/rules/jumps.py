"""The rook jumping maze, which has numbers and no walls."""

import math
from collections.abc import Iterator

from mazeframe import Board, Pieces, Rule, hookimpl
from mazeframe.kit import Move, Register, Showcase

LONGEST_JUMP = 6


class Jumps(Rule):
    """Jump as many rooms as the number says, in a straight line."""

    instruction = (
        "Jump along a row of rooms, never across a corner, exactly as far as the number you stand "
        "on. Land on the star."
    )
    moves_per_room = 0.53
    fewest_rooms = 16

    def moves(self, maze: Board, room: int, state: None) -> Iterator[Move]:
        label = maze.labels[room] or ""
        length = int(label) if label.isdecimal() else 0
        for wall, beyond in maze.neighbors(room):
            line = maze.line(wall, beyond)
            if 0 < length <= len(line):
                yield line[length - 1][1], None

    def pieces(self, maze: Board) -> Pieces:
        longest = min(math.isqrt(maze.topology.room_count) - 1, LONGEST_JUMP)
        return Pieces(walls=False, room_labels=[str(length + 1) for length in range(longest)])


@hookimpl
def register_rules(register: Register) -> None:
    register(Jumps, straight_only=True, flat_only=True, showcase=Showcase("Number jumps"))
