"""A route as a smooth line that passes squarely through each doorway."""

import numpy as np

from mazeframe.arrays import Floats, Ints
from mazeframe.geometry.vectors import distance_to_segments, dot, norms, unit
from mazeframe.graphs import adjacency
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze, walls_along
from mazeframe.model.mesh import OUTSIDE

ROOMY = 0.2
"""A curve that stays this far from the walls needs no improving."""


def route_curve(maze: Maze, rooms: Ints, standing: Ints) -> tuple[Floats, float]:
    """The line's points, and how near it comes to any of the `standing` pieces of wall."""
    centers = maze.topology.centers[rooms]
    if len(rooms) == 1:
        return centers.repeat(2, axis=0), 0.5
    doors, headings = _doorways(maze, rooms)
    enter, leave = np.vstack([centers[0], doors]), np.vstack([doors, centers[-1]])
    coming = np.vstack([unit(doors[0] - centers[0]), headings])
    going = np.vstack([headings, unit(centers[-1] - doors[-1])])
    steps = 12 if len(rooms) < 5_000 else 4

    curves = _bend(enter, coming, leave, going, steps)
    if isinstance(maze.topology, Grid):
        return np.vstack([curves[:, :-1].reshape(-1, 2), centers[-1]]), 0.45

    # In an awkward room the direct bend may graze a wall. Try ways that keep to the middle.
    clearances = _Clearances(maze, rooms, standing)
    best = clearances.of(curves)
    onward = unit(leave - enter)
    for slack in (1.0, 0.5, 0.0):
        for via in (centers, (centers + curves[:, steps // 2]) / 2):
            if best.min() < ROOMY:
                first = _bend(enter, coming, via, onward, steps // 2, slack)
                second = _bend(via, onward, leave, going, steps // 2, slack)
                detours = np.concatenate([first[:, :-1], second], axis=1)
                clear = clearances.of(detours)
                better = (best < ROOMY) & (clear > best + 0.01)
                curves[better], best[better] = detours[better], clear[better]
    return np.vstack([curves[:, :-1].reshape(-1, 2), centers[-1]]), float(best.min())


def _doorways(maze: Maze, rooms: Ints) -> tuple[Floats, Floats]:
    """The middle of each door on the way, and the direction straight through it."""
    topology, mesh = maze.topology, maze.topology.mesh
    before, after = topology.centers[rooms[:-1]], topology.centers[rooms[1:]]
    middles, headings = (before + after) / 2, unit(after - before)
    if isinstance(topology, Grid):
        return middles, headings

    pieces = np.flatnonzero(topology.piece_walls >= 0)
    owners, vectors = topology.piece_walls[pieces], mesh.outwards(pieces)
    terms = np.column_stack([np.ones(len(pieces)), mesh.segments(pieces).mean(axis=1)])
    terms = np.column_stack([terms * norms(vectors)[:, None], vectors])
    sums = np.column_stack([np.bincount(owners, term, topology.wall_count) for term in terms.T])
    sums = sums[walls_along(maze.passages, rooms)]
    drawn = sums[:, 0] > 0
    middles[drawn] = sums[drawn, 1:3] / sums[drawn, :1]
    normals = unit(sums[drawn, 3:])
    headings[drawn] = normals * np.sign(dot(normals, headings[drawn]))[:, None]
    return middles, headings


def _bend(
    a: Floats, coming: Floats, b: Floats, going: Floats, steps: int, slack: float = 1
) -> Floats:
    """For each row, a cubic curve from a to b with the given directions at its ends."""
    reach = 0.39 * slack * norms(b - a)[:, None]
    controls = np.stack([a, a + coming * reach, b - going * reach, b], axis=1)
    t = np.linspace(0, 1, steps + 1)
    weights = np.column_stack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    curves: Floats = weights @ controls
    return curves


class _Clearances:
    """Measures curves, one to each room of a route, against the walls that stand near them."""

    def __init__(self, maze: Maze, rooms: Ints, standing: Ints) -> None:
        mesh, outside = maze.topology.mesh, maze.topology.room_count
        sides = adjacency(outside + 1, np.where(mesh.rooms == OUTSIDE, outside, mesh.rooms))
        counts = sides.degrees[rooms]
        self._firsts = np.cumsum(counts) - counts
        self._steps = np.repeat(np.arange(len(rooms)), counts)
        slots = np.arange(counts.sum()) + (sides.offsets[rooms] - self._firsts)[self._steps]
        pieces = sides.edges[slots]
        self._segments = mesh.segments(pieces)[:, :, None]

        self._stands = np.isin(pieces, standing)
        # An open side may still have a post at either end, where other rooms' walls finish.
        self._posts = np.isin(mesh.ends[pieces], mesh.ends[standing])

    def of(self, curves: Floats) -> Floats:
        points = np.concatenate([curves, (curves[:, 1:] + curves[:, :-1]) / 2], axis=1)[self._steps]
        a, b = self._segments[:, 0], self._segments[:, 1]
        to_walls = np.where(self._stands, distance_to_segments(points, a, b).min(axis=1), 1.0)
        to_posts = np.where(self._posts, norms(points[:, None] - self._segments).min(axis=2), 1.0)
        nearest: Floats = np.minimum.reduceat(np.minimum(to_walls, to_posts.min(1)), self._firsts)
        return nearest
