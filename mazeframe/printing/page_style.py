"""How a maze is set in its box on a page. This is the plain way, and `dressing/` has a theme's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazeframe.analysis.ages import usual_wall
from mazeframe.drawing.bare import MARGIN
from mazeframe.model.maze import Maze
from mazeframe.pipeline.spec import MazeSpec
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.maze_figures import is_too_fine, maze_area
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.words import Words
from mazeframe.remarks import MazeframeWarning


class Candidate(NamedTuple):
    """A spec to try for a page, and what to tell the user if it is used.

    The user did not ask for one that `is_optional`, so it is passed over for the least flaw.
    """

    spec: MazeSpec
    is_optional: bool = False
    remarks: Sequence[MazeframeWarning] = ()


@dataclass(frozen=True)
class PageStyle:
    """The maze fills the `box`, with the words for its start and its finish."""

    box: Box
    words: Words

    def variations(self, index: int, spec: MazeSpec) -> Iterable[Candidate]:
        """What a page should try before the user's own spec."""
        return ()

    def fitted(self, spec: MazeSpec) -> MazeSpec:
        """The spec with the area that its maze will have."""
        wall = spec.wall_width or usual_wall(spec.goal.age)
        return replace(
            spec, area=maze_area(self.maze_box, wall, bool(spec.rule), spec.goal.is_large_print)
        )

    def puzzle(self, index: int, maze: Maze, spec: MazeSpec, is_optional: bool) -> Puzzle | None:
        """The maze, ready to print, or None if it does not suit the page."""
        return Puzzle.of(maze, spec.look, spec.goal, spec.wall_width, self.words)

    def has_room_for(self, puzzle: Puzzle) -> bool:
        """Whether a pencil can follow it as printed."""
        if puzzle.scene and puzzle.scene.scale:
            return not is_too_fine(puzzle, puzzle.scene.scale)
        area = maze_area(self.maze_box, puzzle.wall_width or "", bool(puzzle.instruction))
        room_mm = float(min(area / (puzzle.size - 2 * MARGIN)))
        return not is_too_fine(puzzle, room_mm * MM)

    @property
    def maze_box(self) -> Box:
        """What any frame leaves of the box."""
        return self.box
