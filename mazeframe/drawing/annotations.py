"""What a user adds to a picture of a maze: marks in some rooms, and a colour for each room."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

import numpy as np

from mazeframe import limits
from mazeframe.arrays import Floats, Ints
from mazeframe.drawing.room_colors import rooms_by_shade
from mazeframe.drawing.style import color
from mazeframe.errors import OptionError
from mazeframe.model.maze import Maze
from mazeframe.model.places import by_room, locate_all
from mazeframe.model.topology import Topology
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.options import Option, as_given


@dataclass(frozen=True, kw_only=True)
class AnnotationOptions:
    """The annotations as the user gave them."""

    marks: Annotated[Any, Option("The rooms of each mark.", check=as_given)] = None
    room_colors: Annotated[Any, Option("A number or a colour for each room.", check=as_given)] = (
        None
    )


ANNOTATIONS = OptionGroup.of(AnnotationOptions, "annotation")


@dataclass(frozen=True, eq=False)
class Annotations:
    """The rooms that have each mark, by its name, and those that have each colour, as `#rrggbb`.

    If the colours stand for numbers, `values` holds each room's.
    """

    marks: Mapping[str, Ints] = field(default_factory=dict)
    colors: Mapping[str, Ints] = field(default_factory=dict)
    values: Floats | None = None

    @classmethod
    def of(cls, maze: Maze, options: AnnotationOptions) -> "Annotations":
        """Check the options against a maze."""
        marks = {} if options.marks is None else _marked_rooms(maze, options.marks)
        colors = options.room_colors
        if colors is None:
            return cls(marks)
        limits.ANNOTATED_ROOMS.check(maze.topology.room_count)
        if isinstance(colors, Mapping):
            return cls(marks, _rooms_by_color(maze.topology, colors))
        each_room = by_room(maze.topology, colors, "room_colors")
        if each_room.dtype.kind not in "biuf":
            return cls(marks, _rooms_by_color(maze.topology, dict(enumerate(each_room.tolist()))))
        values = each_room.astype(np.float64)
        if each_room.dtype.kind == "i" and each_room.min() == -1:
            values[each_room == -1] = np.nan  # This is how `distances` says "out of reach".
        return cls(marks, rooms_by_shade(values), values)

    def refuse(self, exporter: str) -> None:
        """Raise an error if there is anything to show, for an exporter that cannot show it."""
        if self.marks or self.colors:
            keyword = "marks" if self.marks else "room_colors"
            raise OptionError(
                f"the {exporter} exporter cannot show `{keyword}`",
                advice=["choose a picture `format`"],
            )


def _marked_rooms(maze: Maze, marks: object) -> dict[str, Ints]:
    if not isinstance(marks, Mapping):
        raise OptionError(f"`marks` takes names and rooms, as in {{'key': 5}}, not {marks!r:.40}")
    marked = {}
    for name, places in marks.items():
        if not (
            isinstance(name, str) and name.strip() and name.replace("\u200d", "").isprintable()
        ):
            raise OptionError(f"each of the `marks` needs a printable name, not {name!r:.40}")
        limits.LABEL_LETTERS.check(len(name))
        rooms = locate_all(maze.topology, places, "marks", may_be_empty=True)
        if maze.labels and any(maze.labels[room] for room in rooms.tolist()):
            raise OptionError(f"one of the `marks`, {name!r}, would hide a room's label")
        if len(rooms):
            marked[name] = rooms
    limits.ANNOTATED_ROOMS.check(sum(map(len, marked.values())))
    return marked


def _rooms_by_color(topology: Topology, colors: Mapping[Any, object]) -> dict[str, Ints]:
    rooms: dict[str, list[int]] = {}
    for place, name in colors.items():
        if name is not None:
            found = locate_all(topology, place, "room_colors").tolist()
            try:
                rooms.setdefault(color(str(name)), []).extend(found)
            except ValueError as error:
                raise OptionError(f"`room_colors`: {error}") from error
    return {name: np.array(ids) for name, ids in rooms.items()}
