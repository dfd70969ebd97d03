"""Rules that say which label may come at each step of a route. The start is step 0."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from numpy.random import Generator

from mazeframe import Board, FileError, Option, Rule
from mazeframe.kit import Move, letters_of, limits, read_rows, tidied
from mazeframe_plugins.rules.learning.near_misses import near_letters, near_numbers
from mazeframe_plugins.rules.learning.routes import ROUTE_SHARE, shuffled_rounds

LARGEST_NUMBER = 1000
TIMES_TABLE = range(1, 13)
WORD_HEADINGS = {"word", "words", "spelling", "spellings", "spelling list", "spelling words"}


class Lesson(Rule, ABC):
    """The state is the step's phase, and the room before, since a route never turns back."""

    smallest_room_mm = 8

    @abstractmethod
    def allows(self, label: str | None, step: int) -> bool:
        """Whether a route may enter a room with this label."""

    @abstractmethod
    def right_labels(self, count: int, rng: Generator) -> list[str]:
        """The labels for a route through so many rooms."""

    @abstractmethod
    def near_misses(self, right_label: str) -> list[str]:
        """The likely mistakes, in which a likelier one comes more often. Some may be right."""

    def allows_finish(self, label: str | None, step: int) -> bool:
        """Whether a route may end in a room with this label."""
        return self.allows(label, step)

    def phase(self, step: int) -> int:
        """Steps with the same phase allow the same labels from there on."""
        return 0

    def start(self, maze: Board) -> tuple[int, int | None]:
        return 0, None

    def moves(self, maze: Board, room: int, state: tuple[int, int | None]) -> Iterator[Move]:
        step, previous = state
        if room == maze.finish or not self.allows(maze.labels[room], step):
            return
        for _, beyond in maze.neighbors(room):
            allows = self.allows_finish if beyond == maze.finish else self.allows
            if beyond != previous and allows(maze.labels[beyond], step + 1):
                yield beyond, (self.phase(step + 1), room)


@dataclass(kw_only=True)
class Multiples(Lesson):
    """Step only on a times table, in any order."""

    number: Annotated[int, Option("Whose multiples.", min=2, max=LARGEST_NUMBER)] = 7

    instruction = "Step only on multiples of {value}."

    def allows(self, label: str | None, step: int) -> bool:
        return label is not None and label.isdecimal() and int(label) % self.number == 0

    def right_labels(self, count: int, rng: Generator) -> list[str]:
        return [str(factor * self.number) for factor in shuffled_rounds(TIMES_TABLE, count, rng)]

    def near_misses(self, right_label: str) -> list[str]:
        return near_numbers(int(right_label), [-(self.number // 2), self.number // 2])


@dataclass(kw_only=True)
class Count(Lesson):
    """Count up, in ones or in larger steps."""

    step: Annotated[int, Option("What to count in.", min=1, max=LARGEST_NUMBER)] = 2

    @property
    def sentences(self) -> Mapping[str, str]:
        return {
            "count": "Count in {value}s to find the way: {example}, \u2026",
            "count_in_ones": "Count up to find the way: {example}, \u2026",
        }

    def wording(self, moves: int) -> tuple[str, Mapping[str, str]]:
        values = {"value": str(self.step), "example": ", ".join(map(self._label_at, range(3)))}
        return "count_in_ones" if self.step == 1 else "count", values

    def allows(self, label: str | None, step: int) -> bool:
        return label == self._label_at(step)

    def phase(self, step: int) -> int:
        return step

    def right_labels(self, count: int, rng: Generator) -> list[str]:
        return list(map(self._label_at, range(count)))

    def near_misses(self, right_label: str) -> list[str]:
        skips = [self.step, self.step, 2 * self.step]
        return near_numbers(int(right_label), [-(self.step // 2), self.step // 2, *skips])

    def _label_at(self, step: int) -> str:
        return str(self.step * (step + 1))


@dataclass(kw_only=True)
class Sums(Lesson):
    """Step only on pairs that add up to a number."""

    total: Annotated[int, Option("What they add up to.", min=3, max=LARGEST_NUMBER)] = 10

    instruction = "Step only on sums that make {value}."

    def __post_init__(self) -> None:
        self.smallest_room_mm = 7 + 4 * len(str(self.total))

    def allows(self, label: str | None, step: int) -> bool:
        terms = (label or "").split("+")
        return all(term.isdecimal() for term in terms) and sum(map(int, terms)) == self.total

    def right_labels(self, count: int, rng: Generator) -> list[str]:
        firsts = shuffled_rounds(range(1, self.total), count, rng)
        return [f"{first}+{self.total - first}" for first in firsts]

    def near_misses(self, right_label: str) -> list[str]:
        """Off by one or two, as in counting on, or by ten, as in forgetting to carry."""
        first, second = map(int, right_label.split("+"))
        errors = [-10, 10] if self.total > 20 else []
        return [
            *(f"{first}+{other}" for other in near_numbers(second, errors)),
            *(f"{other}+{second}" for other in near_numbers(first, errors)),
        ]


def _words(text: str) -> str:
    letters = _letters(text)
    limits.RULE_LETTERS.check(len(letters), "give fewer words")
    if len({letter.casefold() for letter in letters}) < 2:
        raise ValueError(f"it needs two or more different letters, not {text!r:.40}")
    return tidied(text)


def _letters(text: str) -> list[str]:
    """What goes in the rooms. An accent stays with its letter."""
    return letters_of(re.sub(r"[ ,;]", "", tidied(text)))


def word_list(content: bytes) -> str:
    """The words in a file, with commas between them."""
    cells = [re.sub(r"^\d+[.)]?\s*", "", cell) for row in read_rows(content) for cell in row]
    words = [cell for cell in cells if cell]
    if words and words[0].lower().rstrip(":") in WORD_HEADINGS:
        del words[0]
    if not words:
        raise FileError("it holds no words")
    return ",".join(words)


@dataclass(kw_only=True)
class Word(Lesson):
    """Spell a word, again and again. Spaces and capitals do not count."""

    words: Annotated[str, Option("What to spell.", parse=_words)] = "cat"

    def __post_init__(self) -> None:
        self.letters = _letters(self.words)
        self.fewest_rooms = math.ceil(len(self.letters) / ROUTE_SHARE)

    @property
    def sentences(self) -> Mapping[str, str]:
        return {
            "word": "Spell \u201c{value}\u201d again and again to find the way.",
            "word_once": "Spell \u201c{value}\u201d to find the way.",
        }

    def wording(self, moves: int) -> tuple[str, Mapping[str, str]]:
        repeats = moves + 1 >= 2 * len(self.letters)
        listed = ", ".join(filter(None, map(str.strip, re.split("[,;]", self.words))))
        return "word" if repeats else "word_once", {"value": listed}

    def allows(self, label: str | None, step: int) -> bool:
        return label is not None and label.casefold() == self.letters[self.phase(step)].casefold()

    def allows_finish(self, label: str | None, step: int) -> bool:
        """The last word must be whole. It ends in the finish, or just before an empty one.

        On a grid, the routes between two rooms are all of odd length or all of even length. So
        without the empty finish, half of all words would not fit.
        """
        if label is None:
            return step > 0 and self.phase(step) == 0
        return self.allows(label, step) and self.phase(step + 1) == 0

    def phase(self, step: int) -> int:
        return step % len(self.letters)

    def right_labels(self, count: int, rng: Generator) -> list[str]:
        return [self.letters[self.phase(step)] for step in range(count)]

    def near_misses(self, right_label: str) -> list[str]:
        return near_letters(right_label) + self.letters


@dataclass(kw_only=True)
class Words(Word):
    """Spell a list of words, one after another."""

    words: Annotated[str, Option("Words with commas, or a file.", parse=_words)] = "cat,dog"
