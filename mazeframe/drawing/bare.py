"""A maze as its look draws it, and its size on the page."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from mazeframe import limits
from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.drawing.annotations import Annotations
from mazeframe.drawing.bridges import Bridges
from mazeframe.drawing.doors import require_drawable
from mazeframe.drawing.gates import Gate, find_gate
from mazeframe.drawing.guides import guide_layers
from mazeframe.drawing.layers import (
    MARK,
    ROCK,
    Layer,
    block_layer,
    rock_layer,
)
from mazeframe.drawing.look import Look, checked_layer
from mazeframe.drawing.page import Page, lay_out, lay_out_for
from mazeframe.drawing.passages import Passages, find_passages
from mazeframe.drawing.room_colors import rooms_by_distance, tint_layers, with_tints
from mazeframe.drawing.strokes import join_strokes
from mazeframe.drawing.style import Style
from mazeframe.errors import OptionError
from mazeframe.model.grid import Grid
from mazeframe.model.lengths import millimetres, split_length
from mazeframe.model.links import UNDER
from mazeframe.model.maze import Maze, Route
from mazeframe.model.polylines import Polylines
from mazeframe.model.print_spec import PrintSpec
from mazeframe.registry.needs import require_suits

if TYPE_CHECKING:
    from mazeframe.drawing.corridors import Corridors
    from mazeframe.drawing.labels import Labels

# All of these are in rooms. Other topologies have narrower doors than a grid, so thinner walls.
GRID_WALL_WIDTH, MAX_GRID_WALL_WIDTH = 0.125, 0.7
OFF_GRID_WALL_WIDTH, MAX_OFF_GRID_WALL_WIDTH = 0.1, 0.25
RULED_WALL_WIDTH = 0.07
MARGIN = 0.5


@dataclass(frozen=True, eq=False)
class BareDrawing:
    """All of a `Drawing` but the marks that lie above the walls."""

    maze: Maze
    route: Route | None = None
    style: Style = field(default_factory=Style)
    terminal: bool = False
    look: Look = field(default_factory=Look)
    floor_caption: str = "Floor {number}"
    annotations: Annotations = field(default_factory=Annotations)
    is_key: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "look", self.look.for_maze(self.maze))  # The class is frozen.

    def on_page(self, points: Floats) -> Floats:
        """Points of the floor, where the look shows them."""
        projection = self.look.projection
        return points if projection is None else points @ projection.T

    @property
    def room_outlines(self) -> Polylines:
        """Each room's outline, likewise."""
        outlines = self.maze.topology.outlines
        return Polylines(self.on_page(outlines.points), outlines.offsets)

    @cached_property
    def maze_layers(self) -> list[Layer]:
        """The look's layers, and the rooms' colours if the user asks for them."""
        rooms_by_color = self.annotations.colors
        if self.style.color_by_distance:
            if rooms_by_color:
                raise OptionError("give `room_colors` or `color_by_distance`, not both")
            rooms_by_color = rooms_by_distance(self.maze.steps_from(self.maze.start))
        if not rooms_by_color:
            return self.look_layers
        tints = tint_layers(self.maze.topology, self.bridges, rooms_by_color)
        if self.look.projection is not None:  # The walls stand on them.
            return [*map(self._projected, tints), *self.look_layers]
        return with_tints(self.look_layers, tints)

    @cached_property
    def look_layers(self) -> list[Layer]:
        """The maze itself, as the look draws it, with space made for any labels."""
        if self.labels and self.look.is_measured and not self.look.stage.has("shows_tones"):
            return self.labels.with_stones(self._plugin_layers)
        return self._plugin_layers

    @cached_property
    def _plugin_layers(self) -> list[Layer]:
        """Run the look, and check what it returns. Layers with no lines are left out."""
        stage, plugin = self.look.stage, self.look.stage.plugin
        require_suits(self.maze, stage)
        result = stage.run(self)
        with plugin.running():
            returned = list(result) if isinstance(result, Iterable) else [result]
        with plugin.checking_result():
            layers = [checked_layer(layer) for layer in returned]
        return [layer for layer in layers if len(layer.lines)]

    @cached_property
    def labels(self) -> "Labels | None":
        """The rooms' labels, if there are any."""
        if not self.maze.labels:
            return None
        from mazeframe.drawing.labels import Labels
        from mazeframe.drawing.space import clearances

        deck_clearances = {}
        if self.bridges:
            rooms = self.bridges.rooms
            on_decks = clearances(self._plugin_layers, self.maze.topology.centers[rooms])
            deck_clearances = dict(zip(rooms.tolist(), on_decks.tolist(), strict=True))
        return Labels(self.maze, self.style, self.wall_width, deck_clearances)

    @cached_property
    def wall_lines(self) -> Polylines:
        """The walls that stand, joined into long strokes, and the rails of the bridges."""
        strokes = join_strokes(self.maze.topology.mesh, self.standing_pieces)
        return Polylines.joined(strokes, self.bridges.lines()) if self.bridges else strokes

    @cached_property
    def passages(self) -> Passages:
        """The curves along the middle of the passages, room by room."""
        gates = [gate for gate in self.gates.values() if gate]
        return find_passages(self.maze, gates, self.standing_pieces, self.is_rock)

    @property
    def passage_lines(self) -> Polylines:
        """The same curves as lines. A passage that goes under a bridge stops short of it."""
        return Polylines.of(self.passages.curves).simplified()

    def corridors(self, width: float | None = None) -> "Corridors":
        """The passages as paths of this width in rooms, or of one that suits the topology."""
        from mazeframe.drawing.corridors import build_corridors

        return build_corridors(
            self.maze, self.passages, self.bridges, self.standing_pieces, self.blocks, width
        )

    @cached_property
    def bridges(self) -> Bridges | None:
        """The crossings, if there are any."""
        return Bridges.of(self.maze) if UNDER in self.maze.topology.links.kinds else None

    @cached_property
    def link_layers(self) -> list[Layer]:
        """What explains the links: steps under bridges, a net's tabs and folds, and labels."""
        topology, color = self.maze.topology, self.style.wall_color
        layers = guide_layers(
            topology, self.bridges, self.standing_pieces, color, has_outer_wall=self.look.is_default
        )
        if (topology.links.kinds != UNDER).any():
            from mazeframe.drawing.link_marks import link_marks

            arrows = [*self._arrows("start"), *self._arrows("finish")]
            marks, text_size = link_marks(self.maze, arrows, self.floor_caption)
            layers.append(Layer("marks", marks, color, role=MARK, text_size=text_size))
        return [layer for layer in layers if len(layer.lines)]

    @cached_property
    def lettering_layers(self) -> list[Layer]:
        """The letters that stand among the rooms, and their islands, if there are any."""
        if not (lettering := self.maze.topology.lettering):
            return []
        from mazeframe.drawing.islands import lettering_layers

        # Another look may tint its paths, so there the islands are left blank.
        mesh, tinted = self.maze.topology.mesh, self.look.is_default
        return lettering_layers(mesh, lettering, self.style, self.wall_width, tinted=tinted)

    @cached_property
    def is_rock(self) -> Bools:
        """For each room, whether it is drawn solid. The start and the finish never are."""
        maze = self.maze
        shows_rock = maze.rock if self.look.rock is None else self.look.rock
        return maze.doorless_rooms if shows_rock else np.zeros(maze.topology.room_count, np.bool_)

    @property
    def blocks(self) -> list[Layer]:
        """The layers for what is solid: a tile map's blocks, rock and a figure's details."""
        topology, color = self.maze.topology, self.style.wall_color
        layers = []
        if isinstance(topology, Grid) and topology.solid and not topology.is_full:
            layers.append(block_layer(topology, color))
        if topology.details:
            layers.append(Layer("details", topology.details, color, role=ROCK))
        if self.is_rock.any():
            layers.append(rock_layer(topology, self.is_rock, color))
        return layers

    @cached_property
    def gates(self) -> dict[str, Gate | None]:
        """The openings in the outer wall at the `start` and the `finish`, or None for each.

        Of several entrances, the first is the `start`, so that none is given away.
        """
        topology = self.maze.topology
        limits.DRAWN_ROOMS.check(topology.room_count)
        require_drawable(topology)
        gates = {
            f"start {index}" if index else "start": find_gate(topology, room, entering=True)
            for index, room in enumerate(self.maze.entrances or [self.maze.start])
        }
        return gates | {"finish": find_gate(topology, self.maze.finish, entering=False)}

    @property
    def shown_gates(self) -> dict[str, Gate | None]:
        """The same, where the look shows them."""
        return {
            name: gate
            and replace(
                gate, middle=self.on_page(gate.middle), outwards=self.on_page(gate.outwards)
            )
            for name, gate in self.gates.items()
        }

    @cached_property
    def bounds(self) -> tuple[Floats, Floats]:
        """The top-left and bottom-right corners of everything, with a margin."""
        arrows = [*self._arrows("start"), *self._arrows("finish")]
        labels = [layer.lines.points for layer in self.link_layers]
        mesh = self.maze.topology.mesh
        if self.look.projection is None:
            points = np.vstack([*mesh.bounding_box(), *arrows, *labels])
        else:
            floor = self.on_page(np.vstack([mesh.corners, *arrows, *labels]))
            points = np.vstack([floor, *(layer.lines.points for layer in self.look_layers)])
        return points.min(axis=0) - MARGIN, points.max(axis=0) + MARGIN

    @cached_property
    def page(self) -> Page:
        """The picture's real size."""
        spec, style = self.print_spec, self.style
        if spec and not (style.width or style.height):
            return lay_out_for(spec, *self.bounds, spec.room_mm(self.size), style)
        return lay_out(*self.bounds, style)

    @property
    def size(self) -> Floats:
        """The width and the height of everything, without the margin."""
        low, high = self.bounds
        return high - low - 2 * MARGIN

    @property
    def print_spec(self) -> PrintSpec | None:
        """How the maze is to be printed, if it was made for a page."""
        return self.maze.print_spec

    @cached_property
    def wall_width(self) -> float:
        """How thick the walls are, in rooms."""
        if self.style.wall_width:
            return self.in_rooms(self.style.wall_width, "wall_width")
        if self.print_spec and self.print_spec.wall:
            room_mm = self.print_spec.room_mm(self.size)
            return self.print_spec.wall_mm(room_mm) / room_mm
        if self.maze.rule and not self.maze.entrances:
            return RULED_WALL_WIDTH
        return GRID_WALL_WIDTH if isinstance(self.maze.topology, Grid) else OFF_GRID_WALL_WIDTH

    @property
    def thickest_wall(self) -> float:
        """A wall of more than this many rooms would block the doors."""
        on_grid = isinstance(self.maze.topology, Grid)
        return MAX_GRID_WALL_WIDTH if on_grid else MAX_OFF_GRID_WALL_WIDTH

    @property
    def has_chosen_walls(self) -> bool:
        """Whether the user, or the age that the maze is for, decided `wall_width`."""
        return bool(self.style.wall_width or (self.print_spec and self.print_spec.wall))

    @cached_property
    def passage_width(self) -> float:
        """How much clear space the look leaves in a typical passage, in rooms."""
        if not self.look.is_measured:
            return (1 - self.wall_width) * self._foreshortening
        curves = self.passages.curves
        return 2 * float(np.median(self._clearances(curves[:, curves.shape[1] // 2])))

    def in_rooms(self, thickness: str, keyword: str) -> float:
        """Convert a wall's thickness, such as `2mm` or `10%`, to rooms.

        A wall that would block the doors is an error. `keyword` names the option at fault.
        """
        number, unit = split_length(thickness)
        room_mm = self.page.scale
        width = number / 100 if unit == "%" else millimetres(thickness, self.page.dpi) / room_mm
        max_width = self.thickest_wall
        if width > max_width:
            raise OptionError(
                f"`{keyword}={thickness!r}` would block the doors; at this size a wall can be "
                f"at most {max_width:.0%} of a room, or {max_width * room_mm:.2f}mm"
            )
        return width

    @cached_property
    def outside_gates(self) -> Bools:
        """For each piece of the mesh, False if it is left out to make a gate, and else True."""
        gates = [gate for gate in self.gates.values() if gate]
        outside = np.ones(len(self.maze.topology.piece_walls), np.bool_)
        for gate in gates:
            outside[gate.pieces] = False
        return outside

    @cached_property
    def standing_pieces(self) -> Ints:
        """The pieces of the mesh that are drawn: those that are neither a gate nor a door."""
        is_open = np.append(self.maze.is_open, False)  # The id -1, for no wall, reads this False.
        return np.flatnonzero(self.outside_gates & ~is_open[self.maze.topology.piece_walls])

    @property
    def _foreshortening(self) -> float:
        """The least share of its length that a line on the floor keeps."""
        projection = self.look.projection
        return 1 if projection is None else float(np.linalg.norm(projection, -2))

    def _projected(self, layer: Layer) -> Layer:
        if self.look.projection is None:
            return layer
        lines = Polylines(self.on_page(layer.lines.points), layer.lines.offsets)
        return replace(layer, lines=lines, text_size=layer.text_size * self._foreshortening)

    def _clearances(self, points: Floats) -> Floats:
        """How much space the look leaves around each point. Plain walls need no measuring."""
        from mazeframe.drawing.space import clearances

        return clearances(self.look_layers, points)

    def _arrows(self, end: str) -> list[Floats]:
        """The outline of the arrow at each gate of the "start" or the "finish"."""
        gates = [gate for name, gate in self.gates.items() if gate and name.startswith(end)]
        return [gate.arrow(entering=end == "start") for gate in gates]
