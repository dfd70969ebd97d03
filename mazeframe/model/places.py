"""From the ways that people name a room to its id."""

import re
from collections.abc import Callable, Iterable
from numbers import Integral
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeframe.arrays import Ints
from mazeframe.errors import OptionError, unknown
from mazeframe.model.grid import Grid
from mazeframe.model.ids import as_ids
from mazeframe.model.mesh import DECIMALS
from mazeframe.model.topology import Place, Topology

FARTHEST, RANDOM = "farthest", "random"
COMPASS = {
    "top-left": (0.0, 0.0),
    "top": (0.5, 0.0),
    "top-right": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottom-left": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottom-right": (1.0, 1.0),
}
"""Each word's point, as shares of the maze's width and height."""

WORDS = [*COMPASS, FARTHEST]

Places: TypeAlias = Place | Iterable[Place] | Ints
"""One place, or several. A pair of numbers is a row and a column only if it is a tuple."""

Ends: TypeAlias = tuple[int, int]
"""The start's room and the finish's."""

StepsFrom: TypeAlias = Callable[[int], Ints]
"""The fewest moves from a room to each room. It is called only for an end that is `farthest`."""


def locate(topology: Topology, place: Place, end: str) -> int:
    """The room at a place. `end` is "start" or "finish", for the error."""
    text = _normalized(place)
    if _is_room_id(place):
        return _checked_room(place, topology.room_count, end)
    if topology.links:
        floor, rooms = _flat_floor(topology, end)
        return int(rooms[locate(floor, place, end)])
    if text in COMPASS:
        return topology.room_near(*COMPASS[text])
    if match := re.fullmatch(r"(-?\d{1,18}),(-?\d{1,18})", text):
        return _room_in_cell(topology, int(match[1]), int(match[2]), end)
    if text == RANDOM:
        raise OptionError(f"a random {end} needs a seed, so only generate takes one", option=end)
    raise unknown(f"place for the {end}", place, [*WORDS, "ROW,COL"], option=end)


def is_several(places: object) -> bool:
    """Whether this is a collection of places, and not one place."""
    is_cell = isinstance(places, tuple) and len(places) == 2 and isinstance(places[0], Integral)
    return isinstance(places, Iterable) and not (is_cell or isinstance(places, str))


def locate_all(topology: Topology, places: Any, what: str, *, may_be_empty: bool = False) -> Ints:
    """The room at each of one or more places. `what` names them in an error."""
    if isinstance(places, np.ndarray) and places.ndim == 1:
        rooms = as_ids(places, topology.room_count, "room")
    else:
        each_place = places if is_several(places) else [places]
        rooms = np.array([locate(topology, place, what) for place in each_place], np.int32)
    if not len(rooms) and not may_be_empty:
        raise OptionError(f"`{what}` needs at least one room")
    return rooms


def by_room(topology: Topology, values: ArrayLike, keyword: str) -> NDArray[Any]:
    """A value for each room, from a list of them or, on a grid, from rows and columns of them."""
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise OptionError(f"the rows of `{keyword}` must all have the same length") from error
    if array.shape == (topology.room_count,):
        return array
    expected = f"a value for each of the {topology.room_count:,} rooms"
    if isinstance(topology, Grid):
        if array.shape == topology.mask.shape:
            return array[topology.mask]
        expected += f", or {topology.rows} rows of {topology.columns}"
    raise OptionError(f"`{keyword}` needs {expected}, not an array of shape {array.shape}")


def locate_ends(
    floor: Topology, start: Place | None, finish: Place | None, floors: int = 1
) -> tuple[int, int]:
    """The ends before carving: the start on the first copy of a floor, and the finish on the last.

    The farthest room is not known until walls are open, so the usual end stands in for it.
    """
    room_count = floor.room_count * floors

    def room(place: Place | None, usual: Place, end: str, first_room: int) -> int:
        if place is None or is_farthest(place):
            return first_room + locate(floor, usual, end)
        if _is_room_id(place):
            return _checked_room(place, room_count, end)
        return first_room + locate(floor, place, end)

    usual_start, usual_finish = floor.ends
    return (
        room(start, usual_start, "start", 0),
        room(finish, usual_finish, "finish", room_count - floor.room_count),
    )


def _is_room_id(place: Place) -> bool:
    """Whether a place is a number, and not a word or a row and a column."""
    return bool(re.fullmatch(r"-?\d{1,18}", _normalized(place)))


def _checked_room(room_id: Place, room_count: int, end: str) -> int:
    """The id as a number, if there is such a room."""
    room = int(_normalized(room_id))
    if not 0 <= room < room_count:
        problem = f"is not a room: they are numbered 0 to {room_count - 1}"
        raise OptionError(f"the {end} {room} {problem}", option=end)
    return room


def is_farthest(place: Place | None) -> bool:
    """Whether a place can be found only once the walls are open."""
    return place is not None and _normalized(place) == FARTHEST


def is_random(place: Place | None) -> bool:
    """Whether a place is to be drawn by lot. Only a maze that is being made has a seed for that."""
    return isinstance(place, str) and _normalized(place) == RANDOM


def ends_at(
    topology: Topology, steps_from: StepsFrom, ends: Ends, start: Place | None, finish: Place | None
) -> Ends:
    """The ends of a carved maze, moved to these places. None leaves an end where it is."""
    start_room, finish_room = ends
    if start is not None and not is_farthest(start):
        start_room = locate(topology, start, "start")
    if finish is not None and not is_farthest(finish):
        finish_room = locate(topology, finish, "finish")
    ends = farthest_ends(steps_from, (start_room, finish_room), start, finish)
    return settled_ends(steps_from, ends, start, finish)


def farthest_ends(
    steps_from: StepsFrom, ends: Ends, start: Place | None, finish: Place | None
) -> Ends:
    """Move each end whose place is `farthest` to the first room that is farthest from the other."""
    start_room, finish_room = ends
    if is_farthest(start):
        start_room = int(steps_from(finish_room).argmax())
    if is_farthest(finish):
        finish_room = int(steps_from(start_room).argmax())
    return start_room, finish_room


def settled_ends(
    steps_from: StepsFrom, ends: Ends, start: Place | None, finish: Place | None
) -> Ends:
    """Move the `farthest` ends until no room is farther from the other end."""

    def is_still_farthest(room: int, other_end: int) -> bool:
        steps = steps_from(other_end)
        return bool(steps[room] == steps.max())

    while True:  # Each move lengthens the route, so this ends.
        start_room, finish_room = ends
        start_holds = not is_farthest(start) or is_still_farthest(start_room, finish_room)
        finish_holds = not is_farthest(finish) or is_still_farthest(finish_room, start_room)
        if start_holds and finish_holds:
            return ends
        ends = farthest_ends(steps_from, ends, None if start_holds else start, finish)


def _flat_floor(topology: Topology, end: str) -> tuple[Topology, Ints]:
    """The start's floor or the finish's, without links, and its rooms' ids in the whole.

    The start is on the first floor and the finish on the last. A floor of squares is a `Grid`.
    """
    floor = topology.floors.max() if end == "finish" else 0
    rooms = np.flatnonzero(topology.floors == floor)
    centers, outlines = topology.centers[rooms], topology.outlines.select(rooms)
    cells = np.round(centers - centers.min(axis=0), DECIMALS)
    if (outlines.counts != 4).any() or (cells % 1).any():
        return Topology(centers, [], outlines), rooms
    columns, rows = cells.astype(int).T
    mask = np.zeros((rows.max() + 1, columns.max() + 1), np.bool_)
    mask[rows, columns] = True
    return Grid(mask.shape[0], mask.shape[1], mask), rooms[np.lexsort((columns, rows))]


def _room_in_cell(topology: Topology, row: int, column: int, end: str) -> int:
    def refusal(problem: str) -> OptionError:
        return OptionError(f"the {end} {row},{column} {problem}", option=end)

    if not isinstance(topology, Grid):
        raise refusal(f"needs a grid; use a word: {', '.join(WORDS)}")
    if not (0 <= row < topology.rows and 0 <= column < topology.columns):
        last_cell = f"{topology.rows - 1},{topology.columns - 1}"
        raise refusal(f"is outside the maze, which is 0,0 to {last_cell}")
    if not topology.mask[row, column]:
        distances = abs(topology.cells - (row, column)).sum(axis=1)
        nearest = topology.cells[distances.argmin()]
        where = "in a wall" if topology.solid else "outside the shape"
        raise refusal(f"is {where}; the nearest room is {_normalized(nearest)}")
    return int(topology.room_ids[row, column])


def _normalized(place: object) -> str:
    """One spelling for each place: `Top Left` is `top-left`, and `(3, 4)` is `3,4`."""
    if not isinstance(place, str | Integral) and hasattr(place, "__iter__"):
        return ",".join(map(str, place))
    text = re.sub(r"\s*,\s*", ",", str(place).strip().lower())
    return re.sub(r"[ _]", "-", text).replace("centre", "center")
