"""One maze between the two pictures of its page."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from mazeframe.analysis.ages import ADULT, band_of, usual_wall
from mazeframe.arrays import Floats
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.layers import FINISH, START, Layer
from mazeframe.io.fonts import BLACK, BOLD
from mazeframe.model.lengths import thickness_mm
from mazeframe.model.links import SEAM
from mazeframe.model.maze import Maze
from mazeframe.model.polylines import Polylines
from mazeframe.pipeline.compatibility import link_kinds
from mazeframe.pipeline.context import Sizing
from mazeframe.pipeline.sizing import Sizer
from mazeframe.pipeline.spec import MazeSpec, OurPlace
from mazeframe.printing.dressing.arrangement import CLEAR, Arrangement, arrange, footprint
from mazeframe.printing.dressing.composing import illustrated_scene
from mazeframe.printing.dressing.scene import Stage
from mazeframe.printing.dressing.theme import Pairing, Theme
from mazeframe.printing.dressing.turning import turned, turned_gate, turned_puzzle
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.layout.text import Text, typeset, wrapped
from mazeframe.printing.maze_figures import LARGE_ROOM_MM
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.words import Words
from mazeframe.seeds import derived_seed, random_stream

WIDE = 1.12
"""On a floor this much wider than high, the characters stand at the sides."""

OBLONG = 1.3
"""A maze with sides in this ratio is turned to lie along the floor."""

PICTURE_SCALES = (1, 0.9, 0.8, 0.7, 0.6)
"""The pictures give way by these steps, until the maze's doors are as wide as they must be."""

CORNER_BAND = 0.75
"""A character needs only this much of its band where an outline leaves a corner free."""

LARGEST_MARK = 6 * MM
THICKEST_USUAL_WALL = "1.2mm"


def fitted_between_pictures(spec: MazeSpec, box: Box) -> MazeSpec:
    """The spec with the area that the pictures leave, and with ends that face them."""
    page = IllustratedPage(spec, box)
    width, height = (page.maze_area[::-1] if page.is_turned else page.maze_area) / MM
    ends = {}
    if not (spec.has_placed_ends or page.sizing.aspect or spec.generator.has("sets_route")):
        if page.is_wide and not page.is_turned and spec.copies == 1:
            ends = {"start": FACING_LEFT, "finish": FACING_RIGHT}
        elif spec.topology.has("round"):  # The hub is too small to hold the goal.
            ends = {"finish": FACING_DOWN}
    area = round(float(width), 2), round(float(height), 2)
    return replace(
        spec, area=area, start=ends.get("start", spec.start), finish=ends.get("finish", spec.finish)
    )


FACING_LEFT, FACING_RIGHT, FACING_DOWN = map(OurPlace, ("left", "right", "bottom"))


@dataclass(frozen=True)
class IllustratedPage:
    """The parts of the box in which a spec's maze is printed."""

    spec: MazeSpec
    box: Box

    def puzzle(
        self, maze: Maze, theme: Theme, pairing: Pairing, words: Words, *, needs_gates: bool
    ) -> Puzzle | None:
        """The puzzle with its scene, or None if the pictures have no room beside its gates."""
        spec, drawing = self.spec, Drawing(maze, look=self.spec.look)
        if needs_gates and not (self._may_end_inside or all(drawing.gates.values())):
            return None
        arrangement = self._arrangement(drawing, pairing)
        if not arrangement:
            return None
        puzzle = Puzzle.of(maze, spec.look, spec.goal, spec.wall_width, words)
        if self.is_turned:
            puzzle = turned_puzzle(puzzle)
        if not maze.labels:
            puzzle = _with_small_marks(puzzle, LARGEST_MARK / arrangement.scale)
        if spec.copies > 1:  # No scenery goes between the floors.
            arrangement = replace(arrangement, footprint=arrangement.footprint.convex_hull)

        floor = self._stage.floor()
        corner = np.array([floor.left, -floor.top]) + self._half_wall
        caption = _caption(pairing, words)
        rng = random_stream(derived_seed(puzzle.key))
        scene = illustrated_scene(theme, self._stage, pairing, caption, arrangement, corner, rng)
        return replace(puzzle, scene=replace(scene, notes=self._notes(puzzle, words)))

    @cached_property
    def sizing(self) -> Sizing:
        """What the stages say of the maze's form."""
        return Sizer(self.spec).sizing

    @property
    def is_wide(self) -> bool:
        """Whether the floor is wider than high."""
        width, height = self._floor_size.tolist()
        return bool(width > WIDE * height)

    @cached_property
    def is_turned(self) -> bool:
        """Whether the maze suits the floor better on its side. Pictures and words stay upright."""
        spec, sizing = self.spec, self.sizing
        has_signs = (
            spec.rule
            or spec.look.projection is not None
            or spec.copies > 1
            or SEAM in link_kinds(spec)
        )
        has_figure = sizing.aspect or sizing.is_wide or spec.generator.has("sets_route")
        if has_signs or has_figure or spec.has_placed_ends:
            return False
        aspect = spec.extent.aspect if spec.extent else spec.aspect or 1
        return (aspect > 1) != self.is_wide if max(aspect, 1 / aspect) > OBLONG else self.is_wide

    @cached_property
    def maze_area(self) -> Floats:
        """The area for a maze and its arrows, between a band for each picture.

        An arrow lies in its band, beside the picture.
        """
        size = self._stage.character_size
        band = (1 + CLEAR) * size + self._half_wall
        if self.sizing.aspect or self.spec.topology.has("round"):
            band *= CORNER_BAND
        door = band_of(self.spec.goal.age or ADULT).door_mm * MM
        arrow = min(0.75 * door + self._floor_size.max() / 60, 0.7 * size)
        area: Floats = self._floor_size - 2 * (band - arrow) * self._lengthways
        return area

    def _arrangement(self, drawing: Drawing, pairing: Pairing) -> Arrangement | None:
        outline, pictures = footprint(drawing), {}
        for end, name in ("start", pairing.character), ("finish", pairing.goal):
            if gate := drawing.shown_gates[end]:
                pictures[end] = turned_gate(gate) if self.is_turned else gate, name
        if self.is_turned:
            outline = shapely.transform(outline, turned)
        print_spec = drawing.maze.print_spec
        for scale in PICTURE_SCALES:
            size = scale * self._stage.character_size
            found = arrange(outline, pictures, self._floor_size, size, self._half_wall)
            if found and (not print_spec or print_spec.holds(found.scale / MM)):
                return found
        return None

    def _notes(self, puzzle: Puzzle, words: Words) -> tuple[Text, ...]:
        """Any rule, and a line about any end that has no picture beside it."""
        notes = []
        if puzzle.instruction:
            notes += wrapped(puzzle.instruction, self._stage.note_size, self._floor_size[0])
        if self._may_end_inside and not all(puzzle.gates.values()):
            notes.append(words.text("inner_ends"))
        return tuple(notes)

    @cached_property
    def _stage(self) -> Stage:
        """The stage, with room for the notes that the maze can have."""
        instruction_lines = self._instruction_lines()
        lines_about_ends = 1 if self._may_end_inside else 0
        lines = instruction_lines + lines_about_ends
        return Stage(self.box.width, self.box.height, has_caption=True, note_lines=lines)

    def _instruction_lines(self) -> int:
        """Enough for the rule's longest sentence, and a line more for a longer translation."""
        if not self.spec.rule:
            return 0
        rule, bare = self.spec.rule.rule, Stage(self.box.width, self.box.height, has_caption=True)
        sentence = max(rule.sentences.values(), key=len).format_map(rule.wording(0)[1])
        text = typeset(sentence, BOLD, self.spec.font)
        return len(wrapped(text, bare.note_size, bare.floor().width)) + 1

    @property
    def _may_end_inside(self) -> bool:
        return self.spec.has_placed_ends or SEAM in link_kinds(self.spec)

    @cached_property
    def _half_wall(self) -> float:
        """How far the outer wall's ink reaches beyond the rooms, at most."""
        wall = self.spec.wall_width or usual_wall(self.spec.goal.age) or THICKEST_USUAL_WALL
        return thickness_mm(wall, LARGE_ROOM_MM) * MM / 2

    @cached_property
    def _floor_size(self) -> Floats:
        floor = self._stage.floor()
        return np.subtract([floor.width, floor.height], 2 * self._half_wall)

    @property
    def _lengthways(self) -> Floats:
        """The direction from the character to the goal."""
        if self.spec.generator.has("sets_route"):
            return np.ones(2)  # Its ends may be on any side.
        is_sideways = self.is_wide and self.spec.copies == 1
        return np.array([1.0, 0.0] if is_sideways else [0.0, 1.0])


def _caption(pairing: Pairing, words: Words) -> Text:
    if pairing.caption:
        return typeset(pairing.caption, BLACK, words.font)
    return words.text(pairing.key if pairing.key in words.defaults else "caption", BLACK)


def _with_small_marks(puzzle: Puzzle, largest: float) -> Puzzle:
    """The dot and the star no wider than so many rooms, so that they do not rival the pictures."""

    def shrunk(layer: Layer) -> Layer:
        mark, *arrows = layer.lines
        center = mark.mean(axis=0)
        factor = min(largest / np.ptp(mark[:, 0]), 1)
        return replace(layer, lines=Polylines.of([center + factor * (mark - center), *arrows]))

    layers = [shrunk(each) if each.role in (START, FINISH) else each for each in puzzle.layers]
    return replace(puzzle, layers=layers)
