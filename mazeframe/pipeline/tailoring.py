"""Making a maze for a person: for a child of some age, or to take so many minutes.

Both come down to a length of route. The maze gets about three rooms for each move, or as many as
its page can hold, and the route is then wound to that length.
"""

from dataclasses import astuple, replace
from functools import cached_property

import numpy as np

from mazeframe.analysis.ages import (
    ADULT,
    FEWEST_MINUTES,
    MOST_MINUTES,
    YOUNGEST,
    age_as_text,
    band_of,
    moves_among,
    moves_at,
    usual_minutes,
)
from mazeframe.analysis.detours import RouteTree
from mazeframe.analysis.seconds import SECONDS_TO_BEGIN, seconds_along
from mazeframe.analysis.winding import is_well_wound, wind_route
from mazeframe.errors import OptionError, OutOfReachError
from mazeframe.model.extent import Extent
from mazeframe.model.maze import Maze
from mazeframe.model.print_spec import PrintSpec
from mazeframe.pipeline.carve import make_candidate
from mazeframe.pipeline.island_fitting import IslandFitter, fitter_for
from mazeframe.pipeline.page_fitting import print_spec_for, usual_wall
from mazeframe.pipeline.plan import Plan
from mazeframe.seeds import random_stream

# These are shares of the rooms that are on the route.
LEAST_SHARE, USUAL_SHARE, MOST_SHARE = 0.2, 0.3, 0.45
SAFE_SHARES = (0.25, 0.36)
MOST_SHARE_FOR_A_CHILD = 0.55

DIRECT_SHARE = 0.75
"""With no walls in the way, the finish would be at most this share of the route away."""

TOLERANCE, AIM = 0.09, 0.02
"""The time may miss by the first share. It is corrected until it is within the second."""

ATTEMPTS, HASTY_ATTEMPTS, CORRECTIONS = 24, 6, 4
SAMPLE_ROOMS = 300

ATTEMPTS_IN_LETTERS = 2
"""A row of letters may leave a route no space to wind. The text then becomes an island."""


def make_tailored(plan: Plan, seed: int, *, hasty: bool = False) -> Maze:
    """The maze for a plan that has an age or minutes.

    What cannot be met is refused, with the nearest age or time that can. A `hasty` search gives
    up sooner, and looks for nothing to advise.
    """
    tailor = _Tailor(plan)
    maze = tailor.make(random_stream(seed), HASTY_ATTEMPTS if hasty else ATTEMPTS)
    if maze is None and hasty:
        raise OutOfReachError(f"`{plan.tailoring_option}` is out of reach with these options")
    if maze is None:
        raise _out_of_reach(tailor, seed)
    return replace(maze, print_spec=tailor.fitter.spec)


class _Tailor:
    """The search for one maze. `moves` is the length of route that it aims for."""

    def __init__(self, plan: Plan) -> None:
        request = plan.request
        self.plan = plan
        self.spec = request.print_spec or print_spec_for(plan)
        self.child_moves = moves_at(request.age) if request.age and not request.minutes else None

        sample = _sample_maze(plan)
        self._sample, self.pace = sample.topology, _pace(sample)
        if self.child_moves:
            self.moves = float(self.child_moves[len(self.child_moves) // 2])
        else:
            self.moves = self._moves_in(60 * (request.minutes or usual_minutes(request.age or 0)))
        self.fitter = fitter_for(plan, self.spec, sample.topology, self.moves / USUAL_SHARE)

    def make(self, rng: np.random.Generator, attempts: int = ATTEMPTS) -> Maze | None:
        """A maze that meets every figure, if one can be found."""
        stretch = 1.0  # A topology may give more or fewer rooms than it is asked for.
        for attempt in range(attempts):
            if attempt == ATTEMPTS_IN_LETTERS and self.fitter.plan.request.text:
                self.fitter, stretch = IslandFitter(self.plan, self.spec, self._sample), 1.0
            fewest, most = self.room_range()
            rooms = min(max(stretch * self.moves / USUAL_SHARE, fewest), most)
            if fewest > most or not self._moves_among(rooms, slack=1.1):
                return None
            carved = self.fitter.carved(rooms, DIRECT_SHARE * self.moves, rng)
            if carved is None:
                continue
            maze = self._wound(_required_perfect(carved, self.plan), rng)
            if maze and self.fitter.fits(maze, rooms):
                return maze
            shortfall = self.moves / USUAL_SHARE / carved.topology.room_count
            stretch *= min(max(shortfall, 0.8), 1.25)
        return None

    def room_range(self) -> tuple[float, float]:
        """The fewest rooms that the maze could have, and the most."""
        most = self.fitter.most_rooms
        if self.plan.extent:
            rooms = self.plan.total_rooms()
            return rooms, min(rooms, 1.1 * most)  # The estimate is rough, so let it try.
        return self._fewest_rooms * self.plan.request.floors, most

    def minutes_range(self) -> tuple[float, float]:
        """The times that are well within reach."""
        shortest, longest = np.multiply(self.room_range(), SAFE_SHARES).tolist()
        return self._seconds_for(shortest) / 60, self._seconds_for(longest) / 60

    @property
    def _fewest_rooms(self) -> float:
        if isinstance(self.fitter, IslandFitter):
            return self.fitter.fewest_rooms(self.moves if self.child_moves else 0)
        return self._fewest_rooms_in_shape

    @cached_property
    def _fewest_rooms_in_shape(self) -> int:
        if not self.plan.shape:
            return 12
        from mazeframe.shapes.fitting import fewest_rooms

        return fewest_rooms(self.plan.shape, smooth=True)

    def _moves_among(self, rooms: float, slack: float = 1) -> int | None:
        """The length to give the route in a maze of so many rooms, if any length will do."""
        if self.child_moves:
            moves = moves_among(self.plan.request.age or 0, rooms)
            return moves if moves - 1 <= slack * MOST_SHARE_FOR_A_CHILD * rooms else None
        if not self.plan.request.minutes:  # The age's usual time gives way to the size.
            return round(float(np.clip(self.moves, *np.multiply(rooms, SAFE_SHARES))))
        is_within_reach = LEAST_SHARE / slack <= self.moves / rooms <= MOST_SHARE * slack
        return round(self.moves) if is_within_reach else None

    def _wound(self, maze: Maze, rng: np.random.Generator) -> Maze | None:
        moves = self._moves_among(maze.topology.room_count)
        if not moves:
            return None
        maze = wind_route(maze, moves, rng)
        if self.child_moves:
            fewest = min(self.child_moves[0], moves - 1)
            return maze if fewest <= RouteTree.of(maze).moves <= self.child_moves[-1] else None
        if minutes := self.plan.request.minutes:
            maze = self._timed(maze, 60 * minutes, rng)
            if abs(_seconds(maze) / (60 * minutes) - 1) > TOLERANCE:
                return None
        tree = RouteTree.of(maze)
        share = len(tree.route) / maze.topology.room_count
        return maze if LEAST_SHARE <= share <= MOST_SHARE and is_well_wound(tree) else None

    def _timed(self, maze: Maze, seconds: float, rng: np.random.Generator) -> Maze:
        """Measure the maze's own pace, and wind it again to the length that this calls for."""
        for _ in range(CORRECTIONS):
            if abs(_seconds(maze) / seconds - 1) <= AIM:
                break
            self.pace = _pace(maze)
            self.moves = self._moves_in(seconds)
            maze = wind_route(maze, round(self.moves), rng)
        return maze

    def _moves_in(self, seconds: float) -> float:
        return max((seconds - SECONDS_TO_BEGIN) / self.pace, 1)

    def _seconds_for(self, moves: float) -> float:
        return SECONDS_TO_BEGIN + moves * self.pace


def _sample_maze(plan: Plan) -> Maze:
    """A small wound maze of the plan's kind, with no shape. It is the same for every seed."""
    unset = ("shape", "text", "invert", "size", "rooms", "start", "finish")
    plain, rng = plan.changed(**dict.fromkeys(unset)), random_stream(0)
    rooms_per_floor = max(SAMPLE_ROOMS // plan.request.floors, 50)
    maze = _required_perfect(make_candidate(plain, Extent(rooms_per_floor), rng), plan)
    return wind_route(maze, round(USUAL_SHARE * maze.topology.room_count), rng)


def _required_perfect(maze: Maze, plan: Plan) -> Maze:
    has_no_spare_door = len(maze.opened) == maze.topology.room_count - 1
    if not (has_no_spare_door and RouteTree.of(maze).is_reached.all()):
        raise OptionError(
            f"`{plan.tailoring_option}` needs a maze with exactly one way to each room, "
            f"and the {plan.generator.name} generator did not make one",
            advice=["choose another `generator`"],
        )
    return maze


def _seconds(maze: Maze) -> float:
    return seconds_along(maze, RouteTree.of(maze).route)


def _pace(maze: Maze) -> float:
    """The seconds that a move takes."""
    return (_seconds(maze) - SECONDS_TO_BEGIN) / max(RouteTree.of(maze).moves, 1) or 1


def _out_of_reach(tailor: _Tailor, seed: int) -> OutOfReachError:
    plan, spec = tailor.plan, tailor.spec
    request = plan.request
    wishes = [f"`age={age_as_text(request.age)}`"] if request.age else []
    wishes += [f"`minutes={request.minutes:g}`"] if request.minutes else []
    figure = "this text" if request.text else "this shape" if plan.shape else "these options"
    if plan.extent:
        figure = f"{plan.total_rooms():,} rooms"
    cause = f"{' with '.join(wishes)} is out of reach with {figure}"
    if spec:
        cause += f", in {spec.width:.0f} x {spec.height:.0f} mm with doors of {spec.door:g} mm"

    advice = []
    if minutes := _nearest_minutes(tailor, seed):
        advice.append(f"use `minutes={minutes:g}`")
    elif age := _nearest_age(plan, seed):
        advice.append(f"use `age={age_as_text(age)}`")
    if plan.extent:
        advice.append("leave out `size`" if request.size else "leave out `rooms`")
    elif plan.shape:
        advice.append("leave out `text`" if request.text else "choose a bolder `shape`")
    return OutOfReachError(cause, option=plan.tailoring_option, advice=advice)


def _nearest_minutes(tailor: _Tailor, seed: int) -> float | None:
    """A time near to the one that was asked for, with which a maze has been made."""
    asked, (fewest_rooms, most_rooms) = tailor.plan.request.minutes, tailor.room_range()
    if not asked or fewest_rooms > most_rooms:
        return None
    shortest, longest = tailor.minutes_range()
    nearest = min(max(asked, shortest), longest)
    for factor in (1, 0.85, 1.2, 0.7, 1.5, 0.5, 2):
        minutes = float(f"{nearest * factor:.2g}")
        is_new = minutes != asked and FEWEST_MINUTES <= minutes <= MOST_MINUTES
        if is_new and _can_make(tailor.plan.changed(minutes=minutes), seed):
            return minutes
    return None


def _nearest_age(plan: Plan, seed: int) -> int | None:
    """The nearest other age for which a maze can be made on the same page."""
    asked, spec = plan.request.age, plan.request.print_spec
    if not asked:
        return None
    for age in sorted(range(YOUNGEST, ADULT + 1), key=lambda age: abs(age - asked))[1:]:
        page = spec and astuple(_for_age(spec, asked, age))
        if _can_make(plan.changed(age=age, print_spec=page), seed):
            return age
    return None


def _for_age(spec: PrintSpec, old_age: int, age: int) -> PrintSpec:
    """The spec with another age's doors, and its walls too unless the user chose them."""
    wall = usual_wall(age) if spec.wall == usual_wall(old_age) else spec.wall
    return replace(spec, door=band_of(age).door_mm, wall=wall)


def _can_make(plan: Plan, seed: int) -> bool:
    return _Tailor(plan).make(random_stream(seed)) is not None
