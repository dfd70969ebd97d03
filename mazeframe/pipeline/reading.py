"""What a reader returns: the rooms of a maze, or a picture in which a way can be traced."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.errors import OptionError
from mazeframe.model.fields import Tones
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.rules import Rule
from mazeframe.model.topology import Place, Topology

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Reading:
    """What a reader found. `starts` and `finishes` hold the rooms that the file marks, if any.

    Of several finishes, the nearest to the start counts. `doubt` says why an end was not found.
    `box` is the left, top, right and bottom of the grid in the `picture`, in pixels.
    """

    topology: Topology
    opened: Ints
    starts: Sequence[int] = ()
    finishes: Sequence[int] = ()
    recipe: dict[str, Any] = field(default_factory=dict)
    solution: Sequence[int] | None = None
    doubt: str = ""
    shaded: bool = False
    rock: bool = False
    labels: Sequence[str | None] | None = None
    rule: Rule | None = None
    box: tuple[float, float, float, float] | None = None
    picture: "Image | None" = None
    print_spec: PrintSpec | None = None
    door_labels: Sequence[str | None] | None = None
    one_way: Sequence[tuple[int, int]] = ()
    entrances: Sequence[int] = ()
    tones: Tones | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)

    def maze(self) -> Maze:
        """The maze with the first ends that the file marks. Room 0 stands in for a missing one."""
        start = self.starts[0] if len(self.starts) else 0
        finish = self.finishes[0] if len(self.finishes) else 0
        maze = Maze(
            self.topology,
            self.opened,
            start,
            finish,
            self.recipe,
            rock=self.rock,
            shaded=self.shaded,
            labels=self.labels,
            rule=self.rule,
            print_spec=self.print_spec,
            door_labels=self.door_labels,
            one_way=self.one_way,
            entrances=self.entrances,
            tones=self.tones,
            metadata=self.metadata,
            font=self.recipe.get("font"),
        )
        return maze if self.solution is None else replace(maze, solution=maze.route(self.solution))

    def pixels_of_rooms(self) -> Floats:
        """The x and y of each room's centre in the picture."""
        return np.add(self.topology.centers * self.room_size(), (self.box or (0, 0))[:2])

    def room_size(self) -> Floats:
        """The width and the height of a room in the picture."""
        if self.box is None or not isinstance(self.topology, Grid):
            raise OptionError("this needs a maze that was read from a picture")
        left, top, right, bottom = self.box
        return np.divide((right - left, bottom - top), (self.topology.columns, self.topology.rows))


class Pixel(NamedTuple):
    """A point of a picture, from its top left. It prints as a user would type it."""

    x: float
    y: float

    def __str__(self) -> str:
        return f"x={int(self.x)},y={int(self.y)}"

    @classmethod
    def named_by(cls, place: Place | None, picture: "Image", end: str) -> "Pixel | None":
        """The centre of the pixel that a place such as `x=120,y=340` names. None for any other."""
        match = re.fullmatch(r"x=(-?\d{1,9}),y=(-?\d{1,9})", str(place).replace(" ", "").lower())
        if not match:
            return None
        x, y = int(match[1]), int(match[2])
        if not (0 <= x < picture.width and 0 <= y < picture.height):
            size = f"{picture.width} pixels wide and {picture.height} high"
            raise OptionError(f"the {end} {place} is off the picture, which is {size}", option=end)
        return cls(x + 0.5, y + 0.5)


@dataclass(frozen=True)
class Sketch:
    """A picture of a maze whose rooms are not known. `doubt` says why not.

    `find_way(start, finish)` takes the places that the user gave, or None. It returns the route's
    points and the width of a passage, both in pixels.
    """

    picture: "Image"
    find_way: Callable[[Place | None, Place | None], tuple[Floats, float]]
    doubt: str
