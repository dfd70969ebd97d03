"""A maze, and views of its rooms and walls as objects."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from mazeframe.arrays import Bools, Ints, frozen
from mazeframe.errors import OptionError
from mazeframe.graphs import Adjacency, adjacency, steps_from
from mazeframe.model.board import Board, Door
from mazeframe.model.editing import edited_walls
from mazeframe.model.fields import Tones
from mazeframe.model.grid import Grid
from mazeframe.model.ids import as_id, as_ids
from mazeframe.model.labels import as_labels
from mazeframe.model.networkx_graph import networkx_graph
from mazeframe.model.places import ends_at, locate
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.recipe import Recipe
from mazeframe.model.route import Route, walls_along
from mazeframe.model.rules import Rule
from mazeframe.model.states import StateGraph
from mazeframe.model.tiles import Tiling, tile_map, with_thin_walls
from mazeframe.model.tokens import RouteForm, tokens_of
from mazeframe.model.topology import Place, Topology
from mazeframe.remarks import remark
from mazeframe.seeds import random_stream

if TYPE_CHECKING:
    import networkx
    from numpy.typing import ArrayLike, NDArray

__all__ = ["Maze", "Room", "Route", "Wall", "as_ids", "require_maze", "walls_along"]


@dataclass(frozen=True, eq=False, repr=False)
class Maze:
    """A topology with some walls open, a start and a finish.

    `opened` holds the open walls' ids in the order carved. `recipe` holds the arguments of
    `generate` that made the maze, and `solution` the route that its file came with, if any.
    With `rock`, a room that has no door is solid, and is drawn so. With `shaded`, the solution
    is a picture, and is drawn as wide as the corridors.

    `print_spec` is the page that the maze was made for, if any.

    `labels` holds a string or None to write in each room, and `door_labels` on each wall's door.
    `one_way` has the (from, to) rooms of each arrow. `entrances` are the rooms that look like the
    start, if there are several. With a `rule`, the solution is the shortest way that obeys it.
    `tones` are those of a picture that the walls' ink should follow.
    `font` is the user's own for the labels, and `metadata` their own keys in the maze's file.
    """

    topology: Topology
    opened: Ints
    start: int
    finish: int
    recipe: dict[str, Any] = field(default_factory=dict)
    solution: Route | None = None
    rock: bool = False
    shaded: bool = False
    labels: Sequence[str | None] | None = None
    rule: Rule | None = None
    print_spec: PrintSpec | None = None
    door_labels: Sequence[str | None] | None = None
    one_way: Sequence[tuple[int, int]] = ()
    entrances: Sequence[int] = ()
    tones: Tones | None = None
    font: str | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # The dataclass is frozen, so its fields can be set only through `object`.
        object.__setattr__(self, "recipe", Recipe(self.recipe))
        opened = as_ids(self.opened, self.topology.wall_count, "wall")
        object.__setattr__(self, "opened", frozen(opened))
        has_repeats = np.count_nonzero(self.is_open) < len(opened)
        if has_repeats:
            _, first_positions = np.unique(opened, return_index=True)
            object.__setattr__(self, "opened", frozen(opened[np.sort(first_positions)]))
        object.__setattr__(self, "start", as_id(self.start, self.topology.room_count, "room"))
        object.__setattr__(self, "finish", as_id(self.finish, self.topology.room_count, "room"))
        object.__setattr__(self, "labels", as_labels(self.labels, self.topology.room_count))
        if self.door_labels or self.one_way or self.entrances:
            self._check_marks()

    def _check_marks(self) -> None:
        topology = self.topology
        door_labels = as_labels(self.door_labels, topology.wall_count, "walls")
        one_way = [as_ids(pair, topology.room_count, "room").tolist() for pair in self.one_way]
        for pair in one_way:
            if len(pair) != 2:
                raise OptionError("an arrow needs the room that it leaves, and the one it enters")
            self.wall_between(*pair)
        entrances = as_ids(self.entrances, topology.room_count, "room").tolist()
        object.__setattr__(self, "door_labels", door_labels)
        object.__setattr__(self, "one_way", tuple(map(tuple, one_way)))
        object.__setattr__(self, "entrances", tuple(entrances) if self.start in entrances else ())

    @classmethod
    def from_tiles(
        cls, tiles: "ArrayLike", *, start: Place | None = None, finish: Place | None = None
    ) -> "Maze":
        """A maze from rows of 1 for wall and 0 for floor. Each floor tile is a room.

        The ends default to the first floor tile and the last.

        >>> Maze.from_tiles([[0, 1], [0, 0]]).to_tiles().tolist()
        [[0, 1], [0, 0]]
        """
        grid = tile_map(tiles)
        maze = cls(grid, np.arange(grid.wall_count), 0, grid.room_count - 1)
        return maze.edited(start=start, finish=finish)

    def __repr__(self) -> str:
        rooms, walls = self.topology.room_count, self.topology.wall_count
        return f"<Maze: {rooms} rooms, {len(self.opened)} of {walls} walls open>"

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle only the fields, and none of the cached arrays.
        return Maze, tuple(getattr(self, declared.name) for declared in fields(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the walls, their open state, the ends and any labels. Equal mazes share it."""
        import hashlib
        import json

        digest = hashlib.sha256(f"{self.topology.room_count} {self.start} {self.finish}".encode())
        digest.update(self.topology.wall_rooms.astype("<i4").tobytes())
        digest.update(self.is_open.tobytes())
        if self.labels:
            digest.update(json.dumps(self.labels).encode())
        if self.door_labels or self.one_way:
            digest.update(json.dumps([self.door_labels, self.one_way]).encode())
        return digest.hexdigest()[:16]

    @property
    def seed(self) -> int | None:
        """The seed that made the maze, if one did."""
        return self.recipe.get("seed")

    @property
    def ends(self) -> tuple[int, int]:
        """The start and the finish."""
        return self.start, self.finish

    @property
    def grid(self) -> Grid:
        """The topology, which must be a grid. A type checker then knows of its rows and columns."""
        if not isinstance(self.topology, Grid):
            raise OptionError(
                "tiles and cells need rows and columns, so they work on the grid only"
            )
        return self.topology

    @property
    def doorless_rooms(self) -> Bools:
        """For each room, whether it has no door. The start and the finish count as having one."""
        is_doorless = np.ones(self.topology.room_count, np.bool_)
        is_doorless[self.topology.wall_rooms[self.opened]] = False
        is_doorless[[self.start, self.finish]] = False
        return is_doorless

    @cached_property
    def is_open(self) -> Bools:
        """For each wall, whether it is open."""
        is_open = np.zeros(self.topology.wall_count, np.bool_)
        is_open[self.opened.astype(np.intp)] = True  # NumPy indexes fastest with this type.
        return frozen(is_open)

    @cached_property
    def passages(self) -> Adjacency:
        """The graph of rooms and open walls as arrays, for kernels."""
        topology = self.topology
        doors = self.is_open.nonzero()[0].astype(np.uint32)
        passages = adjacency(topology.room_count, topology.wall_rooms, doors)
        topology.free_memory()  # A search needs only the passages.
        return passages

    @property
    def is_marked(self) -> bool:
        """Whether there is more to it than its walls: a rule, labels or arrows."""
        return bool(self.rule or self.labels or self.door_labels or self.one_way)

    @cached_property
    def board(self) -> Board:
        """The maze as a rule sees it."""
        return Board(self)

    @cached_property
    def states(self) -> StateGraph:
        """Every room and state that the `rule` lets one reach, and the moves between them."""
        return StateGraph.of(self.rule or Rule(), self.board)

    @cached_property
    def way_by_rule(self) -> list[int] | None:
        """The room where each move of the solution ends, if there is a rule and a solution."""
        return (self.rule and [self.states.rooms[node] for node in self.states.solution]) or None

    @property
    def instruction(self) -> str:
        """The `rule` as a sentence for the solver. It is empty if there is no rule."""
        if not self.rule:
            return ""
        key, values = self.rule.wording(len(self.states.solution) - 1)
        return self.rule.sentences[key].format_map(values)

    def steps_of(self, rooms: Sequence[int]) -> list[list[Door]]:
        """For each move between these rooms, the doors that it passes. A slide has several."""
        return [self.board.steps_between(room, target) for room, target in pairwise(rooms)]

    def neighbors(self, room: int) -> list[tuple[int, int]]:
        """The (open wall, room beyond it) pairs of a room."""
        return self.passages.around(room)

    def steps_from(self, room: int) -> Ints:
        """The fewest moves from a room to each room, or -1 where there is no path."""
        return steps_from(self.passages, room)

    def room(self, room: int) -> "Room":
        """A view of one room."""
        return Room(self, as_id(room, self.topology.room_count, "room"))

    def room_at(self, row: int, column: int) -> "Room":
        """A view of the room in one cell of a grid, counted from 0."""
        return Room(self, locate(self.topology, (row, column), "cell"))

    def wall_between(self, a: Place, b: Place) -> int:
        """The id of the wall between two rooms, each given as an id or a (row, column)."""
        first, second = (locate(self.topology, place, "room") for place in (a, b))
        for wall, neighbor in self.topology.neighbors(first):
            if neighbor == second:
                return wall
        raise OptionError(f"the rooms {a} and {b} share no wall that could be opened")

    def wall(self, wall: int) -> "Wall":
        """A view of one wall."""
        return Wall(self, as_id(wall, self.topology.wall_count, "wall"))

    def rooms(self) -> Iterator["Room"]:
        """A view of each room in turn."""
        return (Room(self, room) for room in range(self.topology.room_count))

    def walls(self) -> Iterator["Wall"]:
        """A view of each wall in turn."""
        return (Wall(self, wall) for wall in range(self.topology.wall_count))

    def edited(
        self,
        *,
        open: "ArrayLike" = (),
        close: "ArrayLike" = (),
        start: Place | None = None,
        finish: Place | None = None,
    ) -> "Maze":
        """A copy with these walls opened or closed, or other ends. It has no recipe or solution."""
        opened = edited_walls(self.topology, self.opened, open, close)
        maze = replace(self, opened=opened, recipe={}, solution=None, shaded=False)
        ends = ends_at(maze.topology, maze.steps_from, maze.ends, start, finish)
        maze = maze.with_ends(ends)
        if maze.rule and not maze.way_by_rule:
            remark("no way through the edited maze obeys its rule, so it keeps only its labels")
            return replace(maze, rule=None)
        return maze

    def with_ends(self, ends: tuple[int, int]) -> "Maze":
        """The maze with this start and finish. If either has moved, it has no solution."""
        if ends == self.ends:
            return self
        start, finish = ends
        return replace(self, start=start, finish=finish, solution=None)

    def with_recipe(self, recipe: dict[str, Any]) -> "Maze":
        """A copy with another recipe. It shares this maze's arrays, so nothing is checked again."""
        maze = object.__new__(type(self))
        vars(maze).update(vars(self), recipe=Recipe(recipe))
        return maze

    def route(self, rooms: Any) -> Route:
        """The route through these rooms, which must lead from start to finish by open walls."""
        ids = as_ids(rooms, self.topology.room_count, "room")
        if not len(ids) or (ids[0], ids[-1]) != self.ends:
            raise OptionError("the route does not run from the start to the finish")
        if self.rule:
            return self._route_by_rule(ids.tolist())
        walls = walls_along(self.passages, ids)
        if np.count_nonzero(walls < 0):
            first_bad_step = walls.argmin()
            a, b = ids[first_bad_step], ids[first_bad_step + 1]
            raise OptionError(f"the route goes from room {a} to room {b}, where there is no door")
        return Route(ids.tolist(), float(self.topology.distances[walls].sum()))

    def _route_by_rule(self, rooms: list[int]) -> Route:
        if not self.states.allows(rooms):
            raise OptionError(f"the route does not obey the rule {self.rule}")
        walls = [wall for steps in self.steps_of(rooms) for wall, _ in steps]
        return Route(rooms, float(self.topology.distances[walls].sum()))

    def to_array(self) -> "NDArray[np.uint8]":
        """A grid maze as (2 * rows + 1) by (2 * columns + 1) tiles: 1 for wall, 0 for floor."""
        return with_thin_walls(self.grid, self.is_open)

    def to_tiles(self, *, pillars: bool = True) -> "NDArray[np.uint8]":
        """A grid maze as a game level: 1 for wall or rock, and 0 for floor.

        A maze that came from tiles has its own size, unless a wall was closed. Any other has the
        size of `to_array`. Without `pillars`, a post that no wall touches becomes floor.
        """
        return Tiling(self).tiles(self.doorless_rooms & self.rock, pillars)

    def to_rgb(self, route: Route | None = None) -> "NDArray[np.uint8]":
        """`to_tiles` as pixels: black on white, with a green start, red finish and blue route."""
        maze = self.for_route(route)
        return Tiling(maze).rgb(maze.to_tiles(), maze.ends, route)

    def to_tokens(
        self,
        route: Route | None = None,
        *,
        tokens: RouteForm = "coordinates",
        shuffle: int | None = None,
    ) -> list[str]:
        """The doors, the ends and any route, as words for a language model.

        `tokens` is the form of the route, and `shuffle` a seed for the order of the doors.
        """
        maze = self.for_route(route)
        if maze.is_marked:
            raise OptionError("tokens cannot hold labels or a rule; use JSON")
        rng = None if shuffle is None else random_stream(shuffle)
        return tokens_of(maze.topology, maze.is_open, maze.ends, route, tokens, rng)

    def for_route(self, route: Route | None) -> "Maze":
        """The maze to show a route in: this one, or a copy with the ends that `solve` was given."""
        if route is None:
            return self
        if not isinstance(route, Route):
            raise OptionError(f"`route` takes what solve or Maze.route returns, not {route!r:.40}")
        rooms = route.rooms
        is_moved = route.has_own_ends and (rooms[0], rooms[-1]) != self.ends
        maze = self.edited(start=rooms[0], finish=rooms[-1]) if is_moved else self
        maze.route(rooms)  # It may belong to another maze.
        return maze

    def to_networkx(self) -> "networkx.Graph[int]":
        """Rooms as nodes with a `pos`, and open walls as edges with a `weight` and a `wall`."""
        return networkx_graph(self.topology, self.opened, self.start, self.finish)


@dataclass(frozen=True)
class Room:
    """One room of a maze. It holds only the maze and an id, so it is cheap to make."""

    maze: Maze = field(repr=False)
    id: int

    @property
    def center(self) -> tuple[float, float]:
        """The (x, y) of the room's centre."""
        x, y = self.maze.topology.centers[self.id].tolist()
        return x, y

    @property
    def cell(self) -> tuple[int, int]:
        """The room's (row, column) on a grid."""
        row, column = self.maze.grid.cells[self.id].tolist()
        return row, column

    @property
    def walls(self) -> list["Wall"]:
        """The walls between this room and others, open or closed."""
        return [Wall(self.maze, wall) for wall, _ in self.maze.topology.neighbors(self.id)]

    @property
    def neighbors(self) -> list["Room"]:
        """The rooms that are one open wall away."""
        return [Room(self.maze, room) for _, room in self.maze.neighbors(self.id)]


@dataclass(frozen=True)
class Wall:
    """One wall of a maze."""

    maze: Maze = field(repr=False)
    id: int

    @property
    def rooms(self) -> tuple[Room, Room]:
        """The rooms on its two sides."""
        a, b = self.maze.topology.wall_rooms[self.id].tolist()
        return Room(self.maze, a), Room(self.maze, b)

    @property
    def is_open(self) -> bool:
        """Whether the wall has been opened."""
        return bool(self.maze.is_open[self.id])


def require_maze(value: object) -> None:
    """Raise an error if the value is not a maze, for example if it is a file's name."""
    if not isinstance(value, Maze):
        raise OptionError(f"this needs a Maze, from generate or load, not {value!r:.60}")
