"""One-way doors. The board already keeps to its arrows, so the rule has only to ask for some."""

from mazeframe import Board, Pieces, Rule, hookimpl
from mazeframe.kit import Register, Showcase


class OneWay(Rule):
    """Doors with arrows, which lead one way only."""

    instruction = "Never go through a door against its arrow."
    moves_per_room = 0.66

    def pieces(self, maze: Board) -> Pieces:
        return Pieces(arrows=True)


@hookimpl
def register_rules(register: Register) -> None:
    register(OneWay, showcase=Showcase("One-way doors"))
