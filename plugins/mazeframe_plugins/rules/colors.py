"""Marked doors in turn. They have shapes as well as colours, so that they print in black."""

from collections.abc import Iterator

from mazeframe import Board, Pieces, Rule, hookimpl
from mazeframe.kit import Move, Register, Showcase

ORDER = ("circle", "square", "triangle")


class Colors(Rule):
    """Marked doors to pass in order: circle, square, triangle, and again."""

    instruction = (
        "Doors with marks must come in this order: ring, square, triangle, ring, and so on. "
        "Other doors are free. Never turn straight back."
    )
    moves_per_room = 0.95

    def start(self, maze: Board) -> tuple[int, int | None]:
        """Which mark is next, and the door that was last passed."""
        return 0, None

    def moves(self, maze: Board, room: int, state: tuple[int, int | None]) -> Iterator[Move]:
        turn, way_in = state
        for wall, beyond in maze.neighbors(room):
            mark = maze.door_labels[wall]
            if wall != way_in and mark in (None, ORDER[turn]):
                yield beyond, ((turn + bool(mark)) % len(ORDER), wall)

    def pieces(self, maze: Board) -> Pieces:
        return Pieces(door_labels=(None, None, *ORDER))


@hookimpl
def register_rules(register: Register) -> None:
    register(Colors, showcase=Showcase("Doors in order"))
