"""Collecting a word. The state is the set of rooms whose letters are collected."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mazeframe import Board, Option, Pieces, Rule, hookimpl
from mazeframe.kit import Move, Register, Showcase, letters_of, tidied

MOST_LETTERS = 12


def _word(text: str) -> str:
    if not 2 <= len(_letters(text)) <= MOST_LETTERS:
        raise ValueError(f"give a word of 2 to {MOST_LETTERS} letters")
    return text


def _letters(word: str) -> list[str]:
    return letters_of(tidied(word).replace(" ", ""))


@dataclass(kw_only=True)
class Collect(Rule):
    """Letters to pick up in order, each of which bars the way until its turn."""

    word: Annotated[str, Option("The word to spell.", parse=_word)] = "MAZE"

    instruction = (
        "Collect the letters of “{value}” in order, then go to the star. "
        "Never step on a letter before its turn. You may go back."
    )
    moves_per_room = 0.9

    def __post_init__(self) -> None:
        self.letters = _letters(self.word)
        self.fewest_rooms = 4 * len(self.letters)

    def start(self, maze: Board) -> frozenset[int]:
        return frozenset()

    def moves(self, maze: Board, room: int, state: frozenset[int]) -> Iterator[Move]:
        for _, beyond in maze.neighbors(room):
            letter = maze.labels[beyond]
            if letter is None or beyond in state:
                yield beyond, state
            elif [letter] == self.letters[len(state) : len(state) + 1]:
                yield beyond, state | {beyond}

    def wins(self, maze: Board, room: int, state: frozenset[int]) -> bool:
        return room == maze.finish and len(state) == len(self.letters)

    def pieces(self, maze: Board) -> Pieces:
        return Pieces(room_tokens=self.letters)


@hookimpl
def register_rules(register: Register) -> None:
    register(Collect, showcase=Showcase("Collect letters", asks="Which word?"))
