"""A question in each room, and an answer on each door."""

import json
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from mazeframe import Board, FileError, Maze, Option, Rule
from mazeframe.kit import Context, Move, read_rows, require_printable, tidied, walls_along
from mazeframe_plugins.rules.learning.near_misses import near_numbers
from mazeframe_plugins.rules.learning.routes import (
    direct_route,
    more_doors,
    pick,
    shuffled_rounds,
    usual_length,
    winding_route,
)

LONGEST_QUESTION, LONGEST_ANSWER = 60, 20
FEWEST_ANSWERS = 3
QUESTION_HEADINGS = {"question", "questions", "q", "prompt", "clue", "term", "front"}
ANSWER_HEADINGS = {"answer", "answers", "a", "definition", "back", "solution"}
ROUTE_ATTEMPTS = 10

MM_PER_ROOT_LETTER, MM_PER_ANSWER_LETTER = 6.5, 2.3
"""How wide a room must be for its question, which is wrapped, and for an answer to print well."""


class Quiz(Rule, ABC):
    """Leave each room by the door that answers its question."""

    instruction = "Answer the question in each room, and leave by the door with that answer."
    room_factor = 0.6

    answers: dict[str, list[str]]
    """Each question's right answers."""

    @abstractmethod
    def near_misses(self, question: str) -> list[str]:
        """The likely wrong answers, in which a likelier one comes more often. Some may be right."""

    def is_right(self, question: str | None, answer: str | None) -> bool:
        """Whether an answer is one of a question's own, in any case."""
        right = self.answers.get(question or "", [])
        return answer is not None and answer.casefold() in map(str.casefold, right)

    def moves(self, maze: Board, room: int, state: None) -> Iterator[Move]:
        for wall, beyond in maze.neighbors(room):
            if self.is_right(maze.labels[room], maze.door_labels[wall]):
                yield beyond, None


@dataclass(kw_only=True)
class Times(Quiz):
    """A times table, with the answers on the doors."""

    number: Annotated[int, Option("Which table.", min=2, max=99)] = 7

    smallest_room_mm = 20

    def __post_init__(self) -> None:
        self.answers = {f"{k} \u00d7 {self.number}": [str(k * self.number)] for k in range(1, 13)}

    def near_misses(self, question: str) -> list[str]:
        """The next row of the table, the next table, adding, and swapping the digits."""
        factor, product = int(question.split()[0]), int(self.answers[question][0])
        errors = [-self.number, self.number] * 3 + [-factor, factor]
        swapped = [str(product)[::-1]] if product % 10 and product < 100 else []
        return [*near_numbers(product, errors), str(factor + self.number), *swapped]


def _pairs(text: str) -> str:
    """Validate a list of questions, which is JSON so that they can hold any character."""
    try:
        pairs = [(tidied(question), tidied(answer)) for question, answer in json.loads(text)]
    except (ValueError, TypeError) as error:
        raise ValueError("give a file with a question and its answer on each line") from error
    for question, answer in pairs:
        if len(question) > LONGEST_QUESTION or len(answer) > LONGEST_ANSWER:
            raise ValueError(
                f"{question[:30]!r} is too long for a room: a question may have "
                f"{LONGEST_QUESTION} characters, and an answer {LONGEST_ANSWER}"
            )
    if len({answer.casefold() for _, answer in pairs}) < FEWEST_ANSWERS:
        raise ValueError(f"it needs at least {FEWEST_ANSWERS} different answers")
    return json.dumps(pairs, ensure_ascii=False)


def question_list(content: bytes) -> str:
    """The questions in a file with two columns. A heading, and titles above it, are passed over."""
    rows = [list(filter(None, row)) for row in read_rows(content)]
    rows = [cells if len(cells) > 1 else cells[0].rsplit(", ", 1) for cells in rows]
    for index, cells in enumerate(rows):
        headings = [cell.lower() for cell in cells]
        if len(cells) == 2 and {*headings} & QUESTION_HEADINGS and {*headings} & ANSWER_HEADINGS:
            is_reversed = headings[0] in ANSWER_HEADINGS
            rows = [row[::-1] if is_reversed else row for row in rows[index + 1 :]]
            break
    for cells in rows:
        if len(cells) != 2:
            raise FileError(f"the line with {cells[0][:40]!r} is not one question and one answer")
    return json.dumps(rows, ensure_ascii=False)


@dataclass(kw_only=True)
class Questions(Quiz):
    """Your own questions, from a file with the answers in its second column."""

    pairs: Annotated[str, Option("A text, CSV or workbook file.", parse=_pairs)] = (
        '[["1 + 1", "2"], ["2 + 1", "3"], ["2 + 2", "4"], ["3 + 2", "5"], ["3 + 3", "6"]]'
    )

    def __post_init__(self) -> None:
        self.answers = {}
        for question, answer in json.loads(self.pairs):
            self.answers.setdefault(question, []).append(answer)
        self._every_answer = [answer for each in self.answers.values() for answer in each]
        self.smallest_room_mm = max(
            MM_PER_ROOT_LETTER * math.sqrt(max(map(len, self.answers))),
            MM_PER_ANSWER_LETTER * max(map(len, self._every_answer)),
            Times.smallest_room_mm,
        )

    def near_misses(self, question: str) -> list[str]:
        """The answers to the other questions."""
        return self._every_answer


def with_questions(quiz: Quiz, maze: Maze, rng: np.random.Generator, context: Context) -> Maze:
    """The maze with a winding route of right answers, and a near miss on every other door."""
    for question, answers in quiz.answers.items():
        require_printable(" ".join([question, *answers]), context.font)
    topology = maze.topology
    direct = direct_route(topology, maze.start, maze.finish)
    route = winding_route(topology, direct, usual_length(topology.room_count, len(direct)), rng)
    asked = _along_route(quiz, len(route) - 1, rng)
    labels: list[str | None] = [pick(list(quiz.answers), rng) for _ in range(topology.room_count)]
    door_labels: list[str | None] = [None] * topology.wall_count
    route_walls = walls_along(topology.adjacency, np.array(route, np.int32))
    for room, wall, question in zip(route, route_walls, asked, strict=False):
        labels[room], door_labels[wall] = question, quiz.answers[question][0]
    labels[maze.finish] = None

    for wall in more_doors(maze, route, rng).tolist():
        if door_labels[wall] is None:
            # The mistakes are those of the room that a pupil will really be in.
            rooms = sorted(topology.wall_rooms[wall].tolist(), key=lambda room: room not in route)
            taken = [door_labels[other] for room in rooms for other, _ in topology.neighbors(room)]
            questions = [question for room in rooms if (question := labels[room])]
            door_labels[wall] = _wrong_answer(quiz, questions, taken, rng)
    opened = np.flatnonzero([label is not None for label in door_labels])
    return replace(
        maze, opened=opened, labels=labels, door_labels=door_labels, rule=quiz, rock=False
    )


def _along_route(quiz: Quiz, count: int, rng: np.random.Generator) -> list[str]:
    """Questions in turn, but never one that the door just passed would answer too."""
    asked: list[str] = []
    for question in shuffled_rounds(list(quiz.answers), ROUTE_ATTEMPTS * count, rng):
        if not (asked and quiz.is_right(question, quiz.answers[asked[-1]][0])):
            asked.append(question)
    return asked[:count]


def _wrong_answer(
    quiz: Quiz, questions: Sequence[str], taken: Sequence[str | None], rng: np.random.Generator
) -> str | None:
    """An answer to none of the questions, and if possible none that is `taken`."""
    misses = quiz.near_misses(questions[0])
    wrong = [miss for miss in misses if not any(quiz.is_right(each, miss) for each in questions)]
    return pick([miss for miss in wrong if miss not in taken] or wrong, rng) if wrong else None
