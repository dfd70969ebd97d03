"""The table of ages, and a ruler for printed doors."""

import numpy as np
import shapely

from tests.printing.reading_back import strokes

MM = 72 / 25.4

# Door, wall, fewest moves and most moves.
FIGURES = {
    **dict.fromkeys((3, 4), (14, 2, 8, 18)),
    **dict.fromkeys((5, 6), (10, 1.6, 15, 40)),
    **dict.fromkeys((7, 8), (6, 1.2, 35, 90)),
    **dict.fromkeys((9, 10, 11), (4, 0.8, 80, 220)),
    "adult": (2.5, 0.4, 100, 5000),
}


def rooms_of(maze):
    return np.array([shapely.Polygon(ring) for ring in maze.topology.outlines])


def door_points(maze):
    """Points along each open door between rooms that touch: (doors, points, xy)."""
    opened = np.setdiff1d(maze.opened, maze.topology.links.walls)
    first, second = rooms_of(maze)[maze.topology.wall_rooms[opened]].T
    doors = shapely.intersection(shapely.boundary(first), shapely.buffer(second, 1e-4))
    lines, shares = shapely.line_merge(doors)[:, None], np.linspace(0.3, 0.7, 9)
    points = shapely.line_interpolate_point(lines, shares, normalized=True)
    return shapely.get_coordinates(points).reshape(len(opened), -1, 2)


def narrowest_gap(walls, doors):
    """The diameter of the largest disc that fits somewhere in each of the doors."""
    shapely.prepare(walls)
    return 2 * shapely.length(shapely.shortest_line(walls, shapely.points(doors))).max(axis=1).min()


def printed_figures(page, maze):
    """The narrowest door, the walls' weight and the maze's width on a PDF page, in millimetres."""
    lines = strokes(page, 0)
    walls = shapely.MultiLineString([line["pts"] for line in lines])
    left, top, right, _ = walls.bounds
    low, high = maze.topology.outlines.points.min(axis=0), maze.topology.outlines.points.max(axis=0)
    scale = (right - left) / (high - low)[0]
    gap = narrowest_gap(walls, (door_points(maze) - low) * scale + (left, top))
    weight = lines[0]["linewidth"]
    return (gap - weight) / MM, weight / MM, (right - left) / MM
