"""The three questions that Make opens on. static/questions.js turns the answers into settings."""

from typing import Any, NamedTuple

from mazeframe.analysis.ages import ADULT, YOUNGEST, age_as_text
from mazeframe.io.files import NoFile

AGES = (*range(YOUNGEST, 13), ADULT)
SHAPES = ("heart", "circle", "cat", "butterfly", "rocket", "fish", "flower")
"""Each is bold enough for bridges at any age. A star is not."""

PLAIN = {"wall_width": "19%"}
COLORED = PLAIN | {"color_by_distance": True}


class Answer(NamedTuple):
    """A choice, and the options that make and draw the small maze that stands for it."""

    value: str
    caption: str
    maze: dict[str, Any]
    style: dict[str, Any] = PLAIN


def _age(years: int) -> Answer:
    """Its thumbnail has a row of rooms for each year, since a real page would be a blur."""
    text = age_as_text(years)
    return Answer(text, text.capitalize(), {"size": (years, years)})


def _shape(name: str) -> Answer:
    maze = {"shape": NoFile(name), "smooth": True, "rooms": 40}
    return Answer(name, name.capitalize(), maze, COLORED)


QUESTIONS = {
    "who": [Answer("", "Any", {"size": "8x8"}), *map(_age, AGES)],
    "shape": [Answer("", "Square", {"size": "7x7"}, COLORED), *map(_shape, SHAPES)],
    "kind": [
        Answer("plain", "Plain", {"size": "6x6"}),
        Answer("bridges", "Bridges", {"size": "4x5", "weave": 1}, {"look": "corridors"}),
        Answer("hidden", "Hidden picture", {"reveal": NoFile("heart"), "size": "20x20"}, {}),
        Answer("numbers", "Numbers", {"labels": "count:1", "size": "3x4"}, {}),
    ],
}
