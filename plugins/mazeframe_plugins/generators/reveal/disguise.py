"""Small random changes to a maze that hide its picture, and sharpen it.

A route that fills a picture leaves no dead end there, so the picture would show as a smooth patch.
The Metropolis algorithm evens that out. Its move is to swing a wall's loose end round its corner,
which keeps the maze perfect. It favours a route that matches the picture, and few dead ends.
"""

from dataclasses import replace

import numpy as np

from mazeframe import Grid, Maze, kernel
from mazeframe.graphs import breadth_first
from mazeframe.kit import Bools, Floats, Ints, walls_along

SWEEPS = 40
"""How many times each corner is tried."""

# Each unit of cost halves the chance that a move is made. These two are tuned so that dead ends
# are as common in the picture as outside it.
WRONG_ROOM_COST = 3
DEAD_END_COST = 6
"""In the background only. In the picture, a dead end already costs the rooms that it takes."""


def disguise(maze: Maze, grid: Grid, picture: Bools, rng: np.random.Generator) -> Maze:
    """The maze after many moves. `picture` is given by [row, column]."""
    # Going clockwise round a corner, wall k lies between room k and room k + 1.
    ids, east, south = grid.room_ids, grid.east_walls, grid.south_walls
    rooms = np.dstack([ids[:-1, :-1], ids[:-1, 1:], ids[1:, 1:], ids[1:, :-1]]).reshape(-1, 4)
    walls = np.dstack([east[:-1, :-1], south[:-1, 1:], east[1:, :-1], south[:-1, :-1]])
    walls = walls.reshape(-1, 4)

    is_open, exits = maze.is_open.copy(), maze.passages.degrees
    path = np.asarray(breadth_first(maze.passages, maze.start, maze.finish).path)
    on_route = np.zeros(grid.wall_count, np.bool_)
    on_route[walls_along(maze.passages, path)] = True
    shading_costs = np.where(picture.ravel(), -WRONG_ROOM_COST, WRONG_ROOM_COST)
    dead_end_costs = np.where(picture.ravel(), 0, DEAD_END_COST)

    for _sweep in range(SWEEPS):
        corners = np.flatnonzero(is_open[walls].sum(axis=1) == 3)
        corners = corners[rng.random(len(corners)).argsort(kind="stable")]
        dice = rng.random((len(corners), 2))
        _swing_walls(
            rooms[corners],
            walls[corners],
            dice,
            shading_costs,
            dead_end_costs,
            is_open,
            on_route,
            exits,
        )
    opened = np.flatnonzero(is_open)
    # The order of carving is animated, so it must not show the picture either.
    return replace(maze, opened=opened[rng.random(len(opened)).argsort(kind="stable")])


@kernel
def _swing_walls(
    corner_rooms: Ints,
    corner_walls: Ints,
    dice: Floats,
    shading_costs: Ints,
    dead_end_costs: Ints,
    is_open: Bools,
    on_route: Bools,
    exits: Ints,
) -> None:
    """Try a move at each corner with just one closed wall. This updates the last three arrays."""
    for corner in range(len(dice)):
        rooms, walls = corner_rooms[corner], corner_walls[corner]
        closed = [k for k in range(4) if not is_open[walls[k]]]
        if len(closed) != 1:
            continue
        opening = closed[0]
        closing = (opening + 1 + int(3 * dice[corner, 0])) % 4
        # If the wall closes across the route, the route goes round the corner's other side.
        reroutes = on_route[walls[closing]]

        cost = 0
        for k in range(4):
            room, before = rooms[k], (k - 1) % 4
            new_exits = exits[room] + int(opening in (before, k)) - int(closing in (before, k))
            cost += dead_end_costs[room] * (int(new_exits == 1) - int(exits[room] == 1))
            if reroutes:
                # A room with neither wall on the route joins it, and a room with both leaves it.
                route_walls = int(on_route[walls[before]]) + int(on_route[walls[k]])
                cost += shading_costs[room] * (1 - route_walls)
        if dice[corner, 1] >= 0.5**cost:
            continue

        is_open[walls[opening]], is_open[walls[closing]] = True, False
        for side in (0, 1):
            exits[rooms[(opening + side) % 4]] += 1
            exits[rooms[(closing + side) % 4]] -= 1
        if reroutes:
            for wall in walls:
                on_route[wall] = not on_route[wall]
