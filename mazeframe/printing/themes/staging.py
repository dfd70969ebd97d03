"""Making one maze to fit between the characters of its page."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from mazeframe.analysis.ages import ADULT, band_of
from mazeframe.arrays import Floats
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.layers import FINISH, START, Layer
from mazeframe.drawing.look import Look
from mazeframe.errors import OutOfReachError
from mazeframe.io.fonts import BLACK
from mazeframe.model.lengths import thickness_mm
from mazeframe.model.links import PLAIN_NAMES, SEAM
from mazeframe.model.maze import Maze
from mazeframe.model.polylines import Polylines
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.page_fitting import on_page, usual_wall
from mazeframe.pipeline.plan import Plan
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.layout.text import Text, wrapped
from mazeframe.printing.maze_figures import LARGE_ROOM_MM
from mazeframe.printing.purpose import Purpose
from mazeframe.printing.puzzles import Puzzle
from mazeframe.printing.series import Series
from mazeframe.printing.themes.arrangement import CLEAR, Arrangement, arrange, footprint
from mazeframe.printing.themes.composing import peopled_scene
from mazeframe.printing.themes.scene import Stage
from mazeframe.printing.themes.theme import Pairing, Theme
from mazeframe.printing.themes.turning import turned, turned_gate, turned_puzzle
from mazeframe.seeds import derived_seed, random_stream

WIDE = 1.12
"""On a floor this much wider than high, the characters stand at the sides."""

TRIES, MOST_TRIES = 3, 8
"""The best of the first few mazes is taken. More are made only while none will do."""

WELL_FILLED = 0.92
"""A maze that takes this share of the space that was meant for it ends the search."""

LARGEST_MARK = 6 * MM


class _Candidate(NamedTuple):
    maze: Maze
    arrangement: Arrangement
    filled_share: float


@dataclass(frozen=True)
class Staging:
    """One page of a series, with its plan, look and pairing settled.

    A `hasty` one gives up soon, because there are other plans to try.
    """

    series: Series
    theme: Theme
    pairing: Pairing
    purpose: Purpose
    plan: Plan
    look: Look
    hasty: bool

    def puzzle(self, seed: int) -> Puzzle:
        """The puzzle with its scene."""
        maze, arrangement, _ = self._best_candidate(seed)
        series = self.series
        puzzle = Puzzle.of(maze, self.look, self.purpose, series.wall_width, series.words)
        if self._is_turned:
            puzzle = turned_puzzle(puzzle)
        if not maze.labels:
            puzzle = _with_small_marks(puzzle, LARGEST_MARK / arrangement.scale)
        if self.plan.request.floors > 1:  # No scenery goes between the floors.
            arrangement = replace(arrangement, footprint=arrangement.footprint.convex_hull)
        floor = self._stage.floor()
        corner = np.array([floor.left, -floor.top]) + self._half_wall
        caption = series.words.text(self.pairing.key, BLACK)
        rng = random_stream(derived_seed(seed, 0))
        scene = peopled_scene(
            self.theme, self._stage, self.pairing, caption, arrangement, corner, rng
        )
        return replace(puzzle, scene=replace(scene, notes=self._notes(puzzle)))

    def _best_candidate(self, seed: int) -> _Candidate:
        candidates, area = [], self._maze_area
        for attempt in range(TRIES if self.hasty else MOST_TRIES):
            maze = make(self._fitted(area), derived_seed(seed, attempt + 1), hasty=self.hasty)
            drawing = Drawing(maze)
            arrangement = self._arrangement(drawing)
            spec = drawing.print_spec
            lacks_a_gate = not (self._may_end_inside or all(drawing.gates.values()))
            if not arrangement or (self.hasty and lacks_a_gate):
                continue
            if spec and not spec.holds(arrangement.scale / MM):
                # The pictures took more than was allowed for, so ask for a smaller maze.
                area = area * max(arrangement.scale / MM / spec.room_mm(drawing.size), 0.9)
                continue
            low, high = maze.topology.mesh.bounding_box()
            filled_share = ((high - low) * arrangement.scale).prod() / self._between_bands.prod()
            candidates.append(_Candidate(maze, arrangement, float(filled_share)))
            if filled_share >= WELL_FILLED or attempt + 1 >= TRIES or self._has_own_outline:
                break
        if not candidates:
            raise OutOfReachError(
                "the pictures of the theme leave too little room for this maze",
                option="theme",
                advice=["leave out `theme`"],
            )
        return max(candidates, key=lambda candidate: candidate.filled_share)

    def _arrangement(self, drawing: Drawing) -> Arrangement | None:
        outline, guests = footprint(drawing), {}
        for end, name in ("start", self.pairing.character), ("finish", self.pairing.goal):
            if gate := drawing.gates[end]:
                guests[end] = turned_gate(gate) if self._is_turned else gate, name
        if self._is_turned:
            outline = shapely.transform(outline, turned)
        return arrange(
            outline, guests, self._floor_size, self._stage.character_size, self._half_wall
        )

    def _fitted(self, area: Floats) -> Plan:
        """The plan for a maze that fills an area with its arrows, before any turn."""
        plan, purpose = self.plan, self.purpose
        width, height = (area[::-1] if self._is_turned else area).tolist()
        request = plan.request
        ends_are_free = not (self._has_placed_ends or plan.shape or plan.picture)
        if ends_are_free and self._is_wide and not self._is_turned and request.floors == 1:
            plan = plan.changed(start="left", finish="right")
        elif ends_are_free and self._is_round:
            plan = plan.changed(finish="bottom")  # The hub is too small to hold the goal.
        if purpose.is_tailored and not request.labels:
            plan = plan.changed(age=purpose.age, minutes=purpose.minutes, difficulty=purpose.level)
            return on_page(plan, (width / MM, height / MM), self.look, self.series.wall_width)
        space = Box(0, 0, width, height)
        return replace(self.series, space=space, look=self.look).fitted(plan, purpose)

    def _notes(self, puzzle: Puzzle) -> tuple[Text, ...]:
        """A learning maze's rule, and a line about any end that has no picture beside it."""
        notes = []
        if puzzle.instruction:
            notes += wrapped(puzzle.instruction, self._stage.note_size, self._floor_size[0])
        if self._may_end_inside and not all(puzzle.gates.values()):
            notes.append(self.series.words.text("inner_ends"))
        return tuple(notes)

    @cached_property
    def _stage(self) -> Stage:
        """The stage, with room for the notes that the plan's maze can have."""
        box, lines = self.series.box, 2 * bool(self.plan.request.labels) + self._may_end_inside
        return Stage(box.width, box.height, has_caption=True, note_lines=lines)

    @property
    def _has_placed_ends(self) -> bool:
        request = self.plan.request
        return request.start is not None or request.finish is not None

    @property
    def _has_seams(self) -> bool:
        return PLAIN_NAMES[SEAM] in self.plan.links_in_words

    @property
    def _may_end_inside(self) -> bool:
        return self._has_placed_ends or self._has_seams

    @cached_property
    def _half_wall(self) -> float:
        """How far the outer wall's ink reaches beyond the rooms, at most."""
        wall = self.series.wall_width or usual_wall(self.purpose.age) or "1.2mm"
        return thickness_mm(wall, LARGE_ROOM_MM) * MM / 2

    @cached_property
    def _floor_size(self) -> Floats:
        floor = self._stage.floor()
        return np.subtract([floor.width, floor.height], 2 * self._half_wall)

    @property
    def _is_wide(self) -> bool:
        width, height = self._floor_size.tolist()
        return bool(width > WIDE * height)

    @property
    def _has_own_outline(self) -> bool:
        """Whether the maze cannot take the proportions of its space."""
        request = self.plan.request
        return bool(self.plan.shape or request.size or request.aspect or self._is_round)

    @property
    def _is_round(self) -> bool:
        return self.plan.topology_plugin.name == "polar"

    @cached_property
    def _is_turned(self) -> bool:
        """Whether the maze suits the floor better on its side. Pictures and words stay upright."""
        plan, request = self.plan, self.plan.request
        has_signs = request.labels or request.floors > 1 or self._has_seams
        if plan.shape or plan.picture or has_signs or self._has_placed_ends:
            return False
        aspect = request.size[1] / request.size[0] if request.size else request.aspect or 1
        if max(aspect, 1 / aspect) > 1.3:
            return (aspect > 1) != self._is_wide
        return self._is_wide

    @cached_property
    def _between_bands(self) -> Floats:
        """What is left of the floor between a band for the character and a band for the goal."""
        band = (1 + CLEAR) * self._stage.character_size + self._half_wall
        if self.plan.shape or self._is_round:
            band *= 0.75  # A character can stand in a corner that the outline leaves.
        return self._floor_size - 2 * band * self._lengthways

    @cached_property
    def _maze_area(self) -> Floats:
        """The area for a maze and its arrows. An arrow lies in a band, beside its character."""
        door = band_of(self.purpose.age or ADULT).door_mm * MM
        arrow = min(0.75 * door + self._floor_size.max() / 60, 0.7 * self._stage.character_size)
        area: Floats = self._between_bands + 2 * arrow * self._lengthways
        return area

    @property
    def _lengthways(self) -> Floats:
        """The direction from the character to the goal."""
        if self.plan.picture:
            return np.ones(2)  # A hidden picture's ends may be on any side.
        is_sideways = self._is_wide and self.plan.request.floors == 1
        return np.array([1.0, 0.0] if is_sideways else [0.0, 1.0])


def _with_small_marks(puzzle: Puzzle, largest: float) -> Puzzle:
    """The dot and the star no wider than so many rooms, so that they do not rival the pictures."""

    def shrunk(layer: Layer) -> Layer:
        mark, *arrows = layer.lines
        center = mark.mean(axis=0)
        factor = min(largest / np.ptp(mark[:, 0]), 1)
        return replace(layer, lines=Polylines.of([center + factor * (mark - center), *arrows]))

    layers = [shrunk(each) if each.role in (START, FINISH) else each for each in puzzle.layers]
    return replace(puzzle, layers=layers)
