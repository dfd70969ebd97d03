"""Running a solver, and checking its answer."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any

import numpy as np

from mazeframe.errors import NoPathError, OptionError
from mazeframe.graphs import Search, breadth_first
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, Route, as_ids, require_maze
from mazeframe.model.topology import Topology
from mazeframe.pipeline.journeys import JOURNEY, Journey, cheapest_route, entry_costs, with_ends_of
from mazeframe.registry.discovery import PluginName, registry
from mazeframe.registry.groups import OptionGroup, takes_options
from mazeframe.registry.options import Control, Option, as_given
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.stage import Stage


@dataclass(frozen=True, kw_only=True)
class SearchOptions:
    """How a maze is solved."""

    solver: Annotated[
        PluginName | None,
        Option(
            "How to find the route.",
            plugin="solver",
            check=as_given,
            control=Control(label="Solver", section="Route"),
        ),
    ] = None


SEARCH = OptionGroup.of(SearchOptions, "search")


@takes_options(JOURNEY)
def solve(maze: Maze, solver: PluginName | None = None, **options: Any) -> Route:
    """A route from the start to the finish. Raises `NoPathError` if the solver finds none.

    `start` and `finish` name other ends. Of a list of finishes, the nearest is taken. `weights`
    gives the cost to enter each room, and the route is then the cheapest.

    In a maze with a `rule`, the solver searches the rooms in each of their states.

    >>> import mazeframe as mf
    >>> solve(mf.generate(size=(1, 4))).rooms
    [0, 1, 2, 3]
    """
    require_maze(maze)
    plugin = registry().get("solver", solver)
    parsed = ParsedOptions(options, plugin, JOURNEY)
    if parsed.given(JOURNEY):
        return _solve_journey(parsed.stage(plugin), maze, parsed.build(JOURNEY))
    return run_solver(parsed.stage(plugin), maze)


def run_solver(solver: Stage, maze: Maze) -> Route:
    """The same, with options that are already validated."""
    if maze.rule:
        return _search_states(solver, maze)
    answer = solver.run(maze)
    if isinstance(answer, Generator):
        with solver.plugin.running():
            answer = _run_to_the_end(answer, 100 * maze.topology.room_count + 1_000_000)
    path, visits = answer if isinstance(answer, Search) else (answer, [])

    with solver.plugin.checking_result():
        visited = as_ids(visits, maze.topology.room_count, "room")
        if path is not None:
            route = maze.route(path)
            return Route(route.rooms, route.length, visited)
        if breadth_first(maze.passages, maze.start, maze.finish).path is None:
            raise NoPathError("there is no path from the start to the finish", visited.tolist())
        if not solver.has("may_give_up"):
            raise OptionError("it gave no route, though there is one")
    raise NoPathError(
        f"{solver.plugin.name} cannot reach the finish, though there is a path",
        visited.tolist(),
        advice=["leave out `solver`"],
    )


def in_fewest_moves(maze: Maze) -> Route:
    """A route through the fewest rooms. On a grid, that is also the shortest."""
    trait = "default" if isinstance(maze.topology, Grid) else "fewest_rooms"
    return run_solver(Stage(registry().with_trait("solver", trait)[0]), maze)


def solve_if_possible(maze: Maze, solver: PluginName | None = None, **options: Any) -> Route | None:
    """The route, or None."""
    try:
        return solve(maze, solver, **options)
    except NoPathError:
        return None


def _solve_journey(solver: Stage, maze: Maze, journey: Journey) -> Route:
    if journey.weights is None:
        # To a solver that counts rooms, the nearest finish is the one that is fewest moves away.
        costs = np.ones(maze.topology.room_count) if solver.has("fewest_rooms") else None
        route = run_solver(solver, with_ends_of(journey, maze, costs))
    elif maze.rule:
        raise OptionError("this maze's rule decides its route, so it cannot take `weights`")
    elif not solver.has("default"):
        raise OptionError(f"{solver} cannot take `weights`", advice=["leave out `solver`"])
    else:
        costs = entry_costs(maze, journey.weights)
        route = cheapest_route(with_ends_of(journey, maze, costs), costs)
    has_own_ends = (route.rooms[0], route.rooms[-1]) != (maze.start, maze.finish)
    return replace(route, has_own_ends=has_own_ends)


def _search_states(solver: Stage, maze: Maze) -> Route:
    """Run a solver on the tree of shortest ways to each state, as a maze with a room for each.

    Solvers take every door to open both ways. In that tree they may, and still break no rule.
    """
    states = maze.states
    rooms = np.array(states.rooms, np.int32)
    if not states.winners:
        cause = f"no path from the start to the finish obeys the rule {maze.rule}"
        raise NoPathError(cause, states.rooms)
    edges = list(enumerate(states.parents))[1:]
    outlines = partial(maze.topology.outlines.select, rooms)
    layout = Topology(maze.topology.centers[rooms], edges, outlines)
    found = run_solver(solver, Maze(layout, np.arange(len(edges)), 0, states.winners[0]))
    return replace(maze.route(rooms[found.rooms]), visited=rooms[found.visited])


def _run_to_the_end(steps: Generator[int, None, Any], most_steps: int) -> Search:
    """Collect the rooms that a solver yields, and the route that it then returns."""
    visited: list[int] = []
    while len(visited) <= most_steps:
        try:
            visited.append(next(steps))
        except StopIteration as stop:
            return Search(stop.value, visited)
    raise RuntimeError("it visits rooms without end")
