"""The mazes of a sheet or a book: all different, at rising levels, and ready to paint."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mazeframe import limits
from mazeframe.analysis.effort import expected_effort
from mazeframe.analysis.levels import Level, level_of, parse_range, rooms_for
from mazeframe.arrays import Floats
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.gates import Gate, arrow_scale
from mazeframe.drawing.layers import Layer
from mazeframe.errors import OptionError, OutOfReachError
from mazeframe.io.files import PathLike, make_folder
from mazeframe.model.maze import Maze
from mazeframe.pipeline.export import render
from mazeframe.pipeline.generate import make
from mazeframe.pipeline.parallel import in_parallel
from mazeframe.pipeline.plan import Plan, Request
from mazeframe.pipeline.solve import DEFAULT_SOLVER, solve_if_possible
from mazeframe.printing.layout.papers import MM, Box
from mazeframe.printing.mixture import mixture
from mazeframe.registry.options import whole
from mazeframe.seeds import derived_seed, random_stream

RETRIES = 40
PENCIL = 2 * MM
ROOMY = 3.2 * MM


@dataclass(frozen=True)
class Puzzle:
    """All that the pages need of a maze, in a form that can pass between processes."""

    fingerprint: str
    effort: float
    layers: list[Layer]
    gates: dict[str, Gate | None]
    bounds: tuple[Floats, Floats]
    stored: bytes

    @classmethod
    def of(cls, maze: Maze) -> "Puzzle":
        """Solve, measure and draw a maze."""
        route = solve_if_possible(maze, DEFAULT_SOLVER)
        if route is None:
            raise OptionError("a maze with no path has no answer to print; use another generator")
        drawing = Drawing(maze, route)
        effort, stored = expected_effort(maze) or 0, render(maze, "json", route=route)
        return cls(maze.fingerprint, effort, drawing.layers, drawing.gates, drawing.bounds, stored)

    @property
    def level(self) -> float:
        """Its measured difficulty."""
        return level_of(self.effort)


@dataclass(frozen=True)
class Series:
    """Maze k of `levels` is made from one of the `requests`, to fill some `space`."""

    requests: list[Request]
    levels: Sequence[float | None]
    space: Box
    seed: int

    @classmethod
    def of(
        cls,
        count: int,
        difficulty: Level | tuple[Level, Level] | None,
        space: Box,
        seed: int,
        options: Mapping[str, Any],
    ) -> "Series":
        """`options` are `generate`'s, but may list generators, topologies and shapes."""
        limits.PRINTED_MAZES.check(whole("count", count))
        levels = [None] * count
        if difficulty is not None:
            levels = np.linspace(*parse_range(difficulty), count).round(3).tolist()
        return cls(mixture(options), levels, space, seed)

    def puzzles(self, jobs: int | None, progress: Callable[[int], None] | None) -> list[Puzzle]:
        """Every puzzle, with no two alike."""
        made: dict[str, Puzzle] = {}
        for index, first in enumerate(in_parallel(self._puzzle, range(len(self.levels)), jobs)):
            puzzle, attempt = first, 0
            while puzzle.fingerprint in made:
                if (attempt := attempt + 1) > RETRIES:
                    raise OptionError(f"only {len(made)} different mazes turned up; use more rooms")
                puzzle = self._puzzle(index, attempt)
            made[puzzle.fingerprint] = puzzle
            if progress:
                progress(1)
        return list(made.values())

    def _puzzle(self, index: int, attempt: int = 0) -> Puzzle:
        """Each round of the series has every kind once. One that does not suit gives way."""
        lap, place = divmod(index, len(self.requests))
        order = random_stream(derived_seed(self.seed, 0, lap)).random(len(self.requests)).argsort()
        failures, cramped = [], []
        for kind in np.roll(order, -place).tolist():
            request = self._fitted(replace(self.requests[kind], difficulty=self.levels[index]))
            try:
                puzzle = Puzzle.of(make(Plan(request), derived_seed(self.seed, index + 1, attempt)))
            except OutOfReachError as failure:
                failures.append(failure)
                continue
            across, down = puzzle.bounds[1] - puzzle.bounds[0]
            if min(self.space.width / across, self.space.height / down) > 1.3 * PENCIL:
                return puzzle
            cramped.append((max(across / self.space.width, down / self.space.height), kind, puzzle))
        if cramped:
            return min(cramped)[2]
        raise failures[0]

    def _fitted(self, request: Request) -> Request:
        """A plain maze in the proportions of the space, and a shaped one with rooms that fit it."""
        if request.size or request.aspect:
            return request
        if request.shape or request.text:
            return request if request.rooms or request.difficulty else self._coarse_enough(request)
        rooms = int(request.rooms or rooms_for(float(request.difficulty or 6)))
        aspect = self.space.width / self.space.height
        arrows = 0.4 + 1.8 * arrow_scale(math.sqrt(rooms / aspect))
        height = math.sqrt(arrows**2 / 4 + rooms / aspect) - arrows / 2
        return replace(request, aspect=round(rooms / height**2, 3))

    def _coarse_enough(self, request: Request) -> Request:
        from mazeframe.shapes.fitting import fewest_rooms

        plan = Plan(request)
        assert plan.shape
        width = min(0.85 * self.space.width, self.space.height * plan.shape.aspect) / ROOMY
        rooms = max(
            round(plan.shape.fill * width**2 / plan.shape.aspect), 2 * fewest_rooms(plan.shape)
        )
        usual = plan.usual_extent
        return request if usual.size or usual.rooms <= rooms else replace(request, rooms=rooms)


def has_own_size(options: Mapping[str, Any]) -> bool:
    """Whether the options settle how large a maze is, so that no difficulty need."""
    return any(options.get(name) is not None for name in ("size", "rooms", "shape", "text"))


def stored_files(
    puzzles: Sequence[Puzzle], folder: PathLike | None
) -> list[tuple[PathLike, bytes]]:
    """`001.json`, `002.json` and so on, if there is a folder for them."""
    if folder is None:
        return []
    home = make_folder(folder)
    return [(home / f"{number:03}.json", it.stored) for number, it in enumerate(puzzles, 1)]
