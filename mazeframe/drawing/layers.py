"""A layer of a drawing, and how the layers for the blocks, the walls and the route are built."""

from dataclasses import dataclass

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.drawing.route import route_curve
from mazeframe.drawing.strokes import join_strokes
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, Route
from mazeframe.model.polylines import Polylines, run_rectangles

MIN_ROUTE_WIDTH, MAX_ROUTE_WIDTH = 0.03, 0.2
ROUTE_FILL = 0.6
"""The fraction of its narrowest passage that the route's line fills."""


@dataclass(frozen=True)
class Layer:
    """Lines of one colour.

    With a `width`, they are stroked, with round caps and joins. Without one, they are filled.
    """

    name: str
    lines: Polylines
    color: str
    width: float | None = None


def block_layer(grid: Grid, color: str) -> Layer:
    """The cells of a grid that are not rooms, filled in."""
    return Layer("blocks", run_rectangles(~grid.mask), color)


def wall_layer(maze: Maze, standing_pieces: Ints, color: str, width: float) -> Layer:
    """These pieces of the mesh, joined into long strokes."""
    return Layer("walls", join_strokes(maze.topology.mesh, standing_pieces), color, width)


def route_layer(
    maze: Maze, route: Route, standing_pieces: Ints, color: str, wall_width: float
) -> Layer:
    """The route as one smooth line, thin enough to stay clear of the walls."""
    points, clearance = route_curve(maze, np.array(route.rooms), standing_pieces)
    narrowest_passage = 2 * clearance - wall_width
    width = min(max(ROUTE_FILL * narrowest_passage, MIN_ROUTE_WIDTH), MAX_ROUTE_WIDTH)
    return Layer("route", Polylines.of([points]).simplified(), color, width)
