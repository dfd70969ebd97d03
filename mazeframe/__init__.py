"""Make, solve, measure and print mazes.

>>> import mazeframe as mf
>>> maze = mf.generate("kruskal", size=(20, 30), seed=7)
>>> mf.solve(maze).rooms[0]
0
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mazeframe import limits
from mazeframe.analysis.halls import Hall, halls
from mazeframe.analysis.measures import Analysis, analyze
from mazeframe.analysis.scoring import Score, score
from mazeframe.errors import (
    FileError,
    LimitError,
    MazeframeError,
    NegativeWeightError,
    NoPathError,
    OptionError,
    OutOfReachError,
    PluginError,
    UnknownVertexError,
)
from mazeframe.graphs import DisjointSets, Graph
from mazeframe.kernels import kernel
from mazeframe.model.board import Board
from mazeframe.model.grid import Grid
from mazeframe.model.links import Links
from mazeframe.model.maze import Maze, Room, Route, Wall
from mazeframe.model.rules import Pieces, Rule
from mazeframe.model.topology import Topology
from mazeframe.pipeline.compare import Comparison, compare
from mazeframe.pipeline.datasets import load_many
from mazeframe.pipeline.export import export, render
from mazeframe.pipeline.generate import generate
from mazeframe.pipeline.journeys import distances
from mazeframe.pipeline.load import load
from mazeframe.pipeline.series import generate_many
from mazeframe.pipeline.show import show
from mazeframe.pipeline.solve import solve
from mazeframe.pipeline.tracing import Trace, trace
from mazeframe.registry.hookspecs import hookimpl
from mazeframe.registry.options import Option
from mazeframe.remarks import MazeframeWarning


def _notebook_svg(maze: Maze) -> str | None:
    """How Jupyter shows a maze. None makes it show the `repr` of a very large one."""
    if maze.topology.room_count > limits.INTERACTIVE_ROOMS.most:
        return None
    return show(maze).svg


# The model knows nothing of drawing, so the method is added here.
Maze._repr_svg_ = _notebook_svg  # type: ignore[attr-defined]

# The printing code is large, so it is imported only when one of its names is first used.
_PRINTING_MODULES = {
    "Book": "book.plan",
    "book": "book.plan",
    "ClassList": "class_lists",
    "Pupil": "class_lists",
    "read_class_list": "class_lists",
    "Sheet": "sheet.plan",
    "sheet": "sheet.plan",
}

if TYPE_CHECKING:
    from mazeframe.printing.book.plan import Book, book
    from mazeframe.printing.class_lists import ClassList, Pupil, read_class_list
    from mazeframe.printing.sheet.plan import Sheet, sheet
else:

    def __getattr__(name):
        if name not in _PRINTING_MODULES:
            raise AttributeError(f"module 'mazeframe' has no attribute {name!r}")
        return getattr(import_module(f"mazeframe.printing.{_PRINTING_MODULES[name]}"), name)

    def __dir__():
        return [*globals(), *_PRINTING_MODULES]


__all__ = [
    "Analysis",
    "Board",
    "Book",
    "ClassList",
    "Comparison",
    "DisjointSets",
    "FileError",
    "Graph",
    "Grid",
    "Hall",
    "LimitError",
    "Links",
    "Maze",
    "MazeframeError",
    "MazeframeWarning",
    "NegativeWeightError",
    "NoPathError",
    "Option",
    "OptionError",
    "OutOfReachError",
    "Pieces",
    "PluginError",
    "Pupil",
    "Room",
    "Route",
    "Rule",
    "Score",
    "Sheet",
    "Topology",
    "Trace",
    "UnknownVertexError",
    "Wall",
    "analyze",
    "book",
    "compare",
    "distances",
    "export",
    "generate",
    "generate_many",
    "halls",
    "hookimpl",
    "kernel",
    "load",
    "load_many",
    "read_class_list",
    "render",
    "score",
    "sheet",
    "show",
    "solve",
    "trace",
]
