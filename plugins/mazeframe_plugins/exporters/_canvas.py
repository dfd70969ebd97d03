"""A canvas of characters for the text exporters, and a sketch of any topology on one."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from mazeframe.kit import Bools, Drawing, Floats, Ints, Polylines

Canvas: TypeAlias = NDArray[np.str_]
"""One character at each `[row, column]`."""

CHARACTERS_PER_ROOM = np.array([6.0, 3.0])
"""Across and down. A character is about twice as high as it is wide."""

STROKE_BOUNDARIES = [25, 70, 110, 155]
"""The angles in degrees that divide horizontal, falling, vertical, rising and horizontal again."""


def sketch(drawing: Drawing, strokes: str, dot: str, rock: str) -> Canvas:
    """Draw a maze of any topology, with `dot` for the route and `rock` for what is solid.

    `strokes` is four characters: a horizontal, a falling, a vertical and a rising line.
    """
    maze, topology = drawing.maze, drawing.maze.topology
    top_left = topology.outlines.points.min(axis=0)

    def nearest_cells(points: Floats) -> tuple[Ints, Ints]:
        exact_cells = (points - top_left) * CHARACTERS_PER_ROOM
        # Points halfway between two cells must all go the same way, or a wall would have gaps.
        columns, rows = np.floor(exact_cells.round(6) + 0.5).astype(int).T
        return rows, columns

    rows, columns = nearest_cells(topology.outlines.points)
    canvas = np.full((rows.max() + 1, columns.max() + 1), " ")
    rows, columns = np.mgrid[: canvas.shape[0], : canvas.shape[1]]
    cell_points = np.stack([columns, rows], axis=-1) / CHARACTERS_PER_ROOM + top_left
    if drawing.is_rock.any():
        canvas[_is_inside(topology.outlines.select(drawing.is_rock), cell_points)] = rock
    if letters := topology.lettering:
        is_hole = letters.areas() < 0
        in_letters = _is_inside(letters.select(~is_hole), cell_points)
        canvas[in_letters & ~_is_inside(letters.select(is_hole), cell_points)] = rock
    for layer in drawing.overlays:
        if layer.role == "route":
            points, _ = _sample(layer.lines)
            canvas[nearest_cells(points)] = dot
    points, directions = _sample(drawing.wall_lines)
    canvas[nearest_cells(points)] = _nearest_strokes(directions, strokes)
    rows, columns = nearest_cells(topology.centers[[maze.start, maze.finish]])
    mark_ends(canvas, start=(rows[0], columns[0]), finish=(rows[1], columns[1]))
    return canvas


def mark_ends(canvas: Canvas, start: tuple[int, int], finish: tuple[int, int]) -> None:
    """Write S and F, each at its (row, column), or & if they are in the same place."""
    canvas[start] = "S"
    canvas[finish] = "&" if start == finish else "F"


def as_text(canvas: Canvas) -> str:
    """The rows as lines, without trailing spaces."""
    # Viewing a row's memory as one string is much faster than joining its characters.
    row_type = f"U{canvas.shape[1]}"
    rows = np.ascontiguousarray(canvas).view(row_type).ravel().tolist()
    return "".join(f"{row.rstrip()}\n" for row in rows)


def _is_inside(rings: Polylines, points: Floats) -> Bools:
    """For each point, whether it is in one of the rings."""
    import shapely

    area = shapely.union_all([shapely.Polygon(ring) for ring in rings])
    is_inside: Bools = shapely.intersects_xy(area, points[..., 0], points[..., 1])
    return is_inside


def _sample(lines: Polylines) -> tuple[Floats, Floats]:
    """Points along the lines, about one per character, and the line's direction at each."""
    segments = lines.segments()
    origins, directions = segments[:, 0], segments[:, 1] - segments[:, 0]
    lengths_in_characters = abs(directions * CHARACTERS_PER_ROOM).max(axis=1)
    counts = np.maximum(np.ceil(lengths_in_characters).astype(int), 1)

    # Cut each segment into that many equal parts, and take the middle of each part.
    segment_of_part = np.repeat(np.arange(len(segments)), counts)
    first_parts = np.cumsum(counts) - counts
    part_numbers = np.arange(counts.sum()) - first_parts[segment_of_part]
    fractions = (part_numbers + 0.5) / counts[segment_of_part]
    origins, directions = origins[segment_of_part], directions[segment_of_part]
    return origins + directions * fractions[:, None], directions


def _nearest_strokes(directions: Floats, strokes: str) -> NDArray[np.str_]:
    """For each direction, the one of the four strokes that looks most like it."""
    horizontal, falling, vertical, rising = list(strokes)
    characters = np.array([horizontal, falling, vertical, rising, horizontal])
    dx, dy = directions.T
    angles = np.degrees(np.arctan2(dy, dx)) % 180
    nearest: NDArray[np.str_] = characters[np.digitize(angles, STROKE_BOUNDARIES)]
    return nearest
