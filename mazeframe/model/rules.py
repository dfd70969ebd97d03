"""The rule of a learning maze, which says what labels the way through must pass."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from mazeframe import limits
from mazeframe.errors import OptionError, unknown
from mazeframe.graphs import Adjacency
from mazeframe.io.typesetting import letters_of, tidied

INSTRUCTIONS = {
    "multiples": "Step only on multiples of {value}.",
    "count": "Count in {value}s to find the way: {example}, \u2026",
    "count_in_ones": "Count up to find the way: {example}, \u2026",
    "word": "Spell \u201c{value}\u201d again and again to find the way.",
    "word_once": "Spell \u201c{value}\u201d to find the way.",
}
"""All that a solver is told about a rule."""

EXAMPLES = ("multiples:7", "count:2", "word:elephant")
LARGEST_NUMBER = 1000


@dataclass(frozen=True)
class Rule(ABC):
    """Which label may come at each step of a route. The start is step 0."""

    kind: ClassVar[str]
    value: int | str

    def __str__(self) -> str:
        return f"{self.kind}:{self.value}"

    @abstractmethod
    def allows(self, label: str | None, step: int) -> bool:
        """Whether a route may enter a room with this label."""

    def allows_finish(self, label: str | None, step: int) -> bool:
        """Whether a route may end in a room with this label."""
        return self.allows(label, step)

    def phase(self, step: int) -> int:
        """Steps with the same phase allow the same labels from there on."""
        return step

    def instruction(self, room_count: int, sentences: Mapping[str, str] = INSTRUCTIONS) -> str:
        """The rule as a sentence, for a route through so many rooms."""
        return sentences[self.kind].format(value=self.value)

    def follow(
        self, passages: Adjacency, labels: Sequence[str | None], start: int, finish: int
    ) -> list[int] | None:
        """A route that obeys the rule and enters no room twice, by depth-first search."""
        route: list[int] = []
        stack, seen = [(start, 0)], set()
        while stack:
            room, step = stack.pop()
            del route[step:]
            if room == finish and self.allows_finish(labels[room], step):
                return [*route, room]
            state = room, self.phase(step)
            if room == finish or state in seen or not self.allows(labels[room], step):
                continue
            if room not in route:
                seen.add(state)
                route.append(room)
                stack += [(neighbor, step + 1) for _, neighbor in passages.around(room)]
        return None


@dataclass(frozen=True)
class Multiples(Rule):
    """Any multiples of a number, in any order."""

    kind = "multiples"
    value: int

    def allows(self, label: str | None, step: int) -> bool:
        """Whether the label is a multiple."""
        return label is not None and label.isdecimal() and int(label) % self.value == 0

    def phase(self, step: int) -> int:
        """Every step is alike."""
        return 0


@dataclass(frozen=True)
class Count(Rule):
    """The multiples of a number, in order."""

    kind = "count"
    value: int

    def label_at(self, step: int) -> str:
        """The one label that is right at a step."""
        return str(self.value * (step + 1))

    def allows(self, label: str | None, step: int) -> bool:
        """Whether the label is the next number."""
        return label == self.label_at(step)

    def instruction(self, room_count: int, sentences: Mapping[str, str] = INSTRUCTIONS) -> str:
        """The rule as a sentence, with its first three numbers."""
        sentence = sentences["count_in_ones" if self.value == 1 else "count"]
        return sentence.format(value=self.value, example=", ".join(map(self.label_at, range(3))))


@dataclass(frozen=True)
class Word(Rule):
    """The letters of a word in order, one or more times. Spaces and capitals do not count."""

    kind = "word"
    value: str

    @cached_property
    def letters(self) -> list[str]:
        """What goes in the rooms. An accent stays with its letter."""
        return letters_of(self.value.replace(" ", ""))

    def label_at(self, step: int) -> str:
        """The letter that is right at a step."""
        return self.letters[self.phase(step)]

    def allows(self, label: str | None, step: int) -> bool:
        """Whether the label is the next letter."""
        return label is not None and label.casefold() == self.label_at(step).casefold()

    def allows_finish(self, label: str | None, step: int) -> bool:
        """The last word must be whole. It ends in the finish, or just before an empty one.

        On a grid, the routes between two rooms are all of odd length or all of even length. So
        without the empty finish, half of all words would not fit.
        """
        if label is None:
            return step > 0 and self.phase(step) == 0
        return self.allows(label, step) and self.phase(step + 1) == 0

    def phase(self, step: int) -> int:
        """The position in the word."""
        return step % len(self.letters)

    def instruction(self, room_count: int, sentences: Mapping[str, str] = INSTRUCTIONS) -> str:
        """The rule as a sentence, which says whether the word repeats."""
        repeats = room_count >= 2 * len(self.letters)
        return sentences["word" if repeats else "word_once"].format(value=self.value)


def parse_rule(text: object) -> Rule:
    """The rule that is written as `multiples:7`, `count:2` or `word:elephant`."""
    kind, _, value = str(text).partition(":")
    kind, value = kind.strip().lower(), tidied(value)
    if kind not in ("multiples", "count", "word"):
        examples = f"use one such as {', '.join(EXAMPLES)}"
        raise unknown("rule", str(text), EXAMPLES, examples, option="labels")
    if kind == "word":
        return _word(value)
    least = 1 if kind == "count" else 2  # Every number is a multiple of 1.
    if not (value.isdecimal() and len(value) < 10 and least <= int(value) <= LARGEST_NUMBER):
        raise OptionError(
            f"`labels` needs a whole number from {least} to {LARGEST_NUMBER} after {kind}:, "
            f"not {value!r:.40}"
        )
    return Count(int(value)) if kind == "count" else Multiples(int(value))


def _word(text: str) -> Word:
    word = Word(text)
    limits.RULE_LETTERS.check(len(word.letters), "shorten `labels`")
    if len({letter.casefold() for letter in word.letters}) < 2:
        raise OptionError(
            f"`labels` needs two or more different letters after word:, not {text!r:.40}"
        )
    return word
