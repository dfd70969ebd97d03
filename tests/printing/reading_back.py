"""A PDF as pdfplumber sees it."""

import numpy as np
import pdfplumber
import shapely


def pages(path):
    return pdfplumber.open(path).pages


def strokes(page, color):
    """The stroked lines of one colour, but not the rules to write on."""
    shapes = [it for it in page.curves + page.lines + page.rects if it["stroke"]]
    return [it for it in shapes if np.allclose(it["stroking_color"], color, atol=0.02)]


def in_rooms(lines, grid):
    """Walls, scaled so that a room is one unit."""
    walls = shapely.MultiLineString([line["pts"] for line in lines])
    left, top, right, _ = walls.bounds
    return shapely.transform(walls, lambda xy: (xy - (left, top)) * grid.columns / (right - left))


def shows(lines, maze):
    """Whether these are the maze's walls."""
    grid = maze.topology
    doors = shapely.points(grid.centers[grid.wall_rooms].mean(axis=1))
    return np.array_equal(shapely.distance(in_rooms(lines, grid), doors) > 0.2, maze.is_open)


def quarter(lines, index):
    """The lines in one of four answers, in reading order."""
    split = (min(it["top"] for it in lines) + max(it["bottom"] for it in lines)) / 2
    middle = (min(it["x0"] for it in lines) + max(it["x1"] for it in lines)) / 2
    return [it for it in lines if 2 * (it["top"] > split) + (it["x0"] > middle) == index]
