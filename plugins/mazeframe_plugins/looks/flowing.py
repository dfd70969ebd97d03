"""Walls as smooth curves, like pen work. In a maze with tones, the pen swells in the dark."""

import numpy as np

from mazeframe import hookimpl
from mazeframe.kit import (
    OUTSIDE,
    Drawing,
    Floats,
    Layer,
    Polylines,
    Register,
    Tones,
    bernstein_weights,
    blurred,
    cross,
    limits,
    norms,
    sampled,
    unit,
)

CURVE_STEPS = 4
LONGEST_HANDLE = 0.5
"""A corner's curve begins at most this many rooms from it."""

LIGHTEST_INK, DARKEST_INK = 0.06, 0.56
"""The share of the paper that is inked, if the passages allow it."""

THINNEST_MM = 0.29
FRAME_WIDTH, WIDEST = 0.22, 0.65
USUAL_CLEAR = 0.38
"""The clear passage of a maze that was made for no page, in rooms."""

CORRECTIONS, MOST_CORRECTION, NEIGHBORHOOD = 3, 1.25, 0.9
"""So many times, a width grows by at most this factor, to suit the ink within this many rooms."""

WIDTH_STEP = 0.03
"""A stroke has one width, so widths are rounded down to steps of this many rooms."""


def flowing(drawing: Drawing) -> list[Layer]:
    """Smooth curves, like pen work. It is the look of a photograph."""
    curves, color = _wall_curves(drawing), drawing.style.wall_color
    rails = [drawing.bridges.lines()] if drawing.bridges else []
    if not drawing.maze.tones:
        lines = Polylines.joined(Polylines.of(curves).simplified(), *rails)
        return [*drawing.blocks, Layer("walls", lines, color, drawing.wall_width)]

    thinnest, widths = _toned_widths(drawing, curves)
    steps = np.floor((widths - thinnest) / WIDTH_STEP).clip(0).astype(int)
    return [
        *drawing.blocks,
        *(
            Layer(
                f"walls {step}", _runs(curves, steps == step), color, thinnest + step * WIDTH_STEP
            )
            for step in np.unique(steps).tolist()
        ),
    ]


def _wall_curves(drawing: Drawing) -> Floats:
    """Each half of each piece of wall, as points from the piece's middle towards its corner.

    Where just two pieces meet in the corner of one room, their halves make one quadratic curve.
    That cuts into the room, and moves away from every door.
    """
    mesh, pieces = drawing.maze.topology.mesh, drawing.standing_pieces
    corner_ids = mesh.piece_corners[pieces].ravel()
    corners, middles = (
        mesh.corners[corner_ids],
        mesh.segments(pieces).mean(axis=1).repeat(2, axis=0),
    )
    handles = (
        corners
        + unit(middles - corners) * np.minimum(norms(middles - corners), LONGEST_HANDLE)[:, None]
    )

    halves = np.arange(len(corner_ids))
    partners = np.bincount(corner_ids, halves)[corner_ids].astype(int) - halves
    is_pair = np.bincount(corner_ids)[corner_ids] == 2
    partners = np.where(is_pair, partners, halves)
    # A piece runs clockwise round its first room, which tells what is on the inside of a bend.
    bends_right = cross(corners - middles, middles[partners] - corners) > 0
    inner_rooms = mesh.rooms[pieces[halves // 2], np.where(bends_right == (halves % 2 == 1), 0, 1)]
    is_rounded = (
        is_pair & (inner_rooms == inner_rooms[partners]) & ~_is_at_a_gate(drawing, corner_ids)
    )

    # De Casteljau's algorithm gives the first half of the quadratic, here as a cubic.
    control = np.where(is_rounded[:, None], (handles + corners) / 2, corners)
    end = np.where(is_rounded[:, None], (handles + 2 * corners + handles[partners]) / 4, corners)
    cubics = np.stack([handles, (handles + 2 * control) / 3, (end + 2 * control) / 3, end], axis=1)
    points = bernstein_weights(CURVE_STEPS) @ cubics
    points[:, 0] = middles
    return np.asarray(points)


def _is_at_a_gate(drawing: Drawing, corner_ids: np.ndarray) -> np.ndarray:
    return np.isin(corner_ids, drawing.maze.topology.mesh.piece_corners[~drawing.outside_gates])


def _toned_widths(drawing: Drawing, curves: Floats) -> tuple[float, Floats]:
    """The thinnest width, and one for each segment of each curve.

    Walls are about a room apart, so a width begins as the share of ink that the tone asks for. It
    is then corrected by the ink that is really around it. It always leaves the passage clear.
    """
    maze, spec = drawing.maze, drawing.print_spec
    assert maze.tones
    room_mm = spec.room_mm(drawing.size) if spec else drawing.page.scale
    thinnest, clear = THINNEST_MM / room_mm, spec.door / room_mm if spec else USUAL_CLEAR
    segments = np.stack([curves[:, :-1], curves[:, 1:]], axis=2)
    is_frame = maze.topology.mesh.rooms[drawing.standing_pieces, 1].repeat(2) == OUTSIDE
    widest = 2 * _distances(segments, _middle_lines(drawing)) - clear
    # No stroke shows outside the frame. Only those near it could.
    frame = segments[is_frame].reshape(-1, 2, 2)
    is_near = _distances(curves[:, [0, -1]], frame) < 1 / 2
    inside_frame = FRAME_WIDTH + 2 * _distances(segments[is_near], frame)
    widest[is_near] = np.minimum(widest[is_near], inside_frame)
    widest = widest.clip(thinnest, WIDEST)

    middles = segments.mean(axis=2).reshape(-1, 2)
    lengths = norms(np.diff(curves, axis=1))
    tones = maze.tones.at(middles).reshape(lengths.shape)
    wanted = _ink_for(tones)
    for _ in range(CORRECTIONS):
        areas = wanted.clip(thinnest, widest) * lengths
        wanted *= _shortfalls(maze.tones, middles, areas.ravel()).reshape(lengths.shape)
    wanted[is_frame] = FRAME_WIDTH
    return thinnest, wanted.clip(thinnest, widest)


def _ink_for(darkness: Floats) -> Floats:
    return LIGHTEST_INK + (DARKEST_INK - LIGHTEST_INK) * darkness


def _shortfalls(tones: Tones, points: Floats, areas: Floats) -> Floats:
    """Around each of these spots of ink, how many times as much ink the tones ask for."""
    left, top, right, bottom = tones.box
    pixels_per_room = tones.rows.shape[1] / (right - left)
    x, y = points.T
    inked, *_ = np.histogram2d(
        y, x, tones.rows.shape, [(top, bottom), (left, right)], weights=areas
    )
    deviation = NEIGHBORHOOD * pixels_per_room
    present = sampled(blurred(inked * pixels_per_room**2, deviation), tones.box, points)
    wanted = _ink_for(Tones(blurred(tones.rows, deviation), tones.box).at(points))
    return np.asarray(wanted / present.clip(wanted / MOST_CORRECTION))


def _distances(segments: Floats, others: Floats) -> Floats:
    """From each segment to the nearest of the others."""
    import shapely

    _, distances = shapely.STRtree(shapely.linestrings(others)).query_nearest(
        shapely.linestrings(segments.reshape(-1, 2, 2)), return_distance=True, all_matches=False
    )
    return np.reshape(distances, segments.shape[:-2])


def _middle_lines(drawing: Drawing) -> Floats:
    """A segment from each room's centre to the middle of each of its doors and gates."""
    maze, centers = drawing.maze, drawing.maze.topology.centers
    mesh = maze.topology.mesh
    pieces = np.flatnonzero(np.isin(maze.topology.piece_walls, maze.opened))
    middles = mesh.segments(pieces).mean(axis=1).repeat(2, axis=0)
    inner = np.stack([centers[mesh.rooms[pieces].ravel()], middles], axis=1)
    gates = zip(maze.ends, (drawing.gates["start"], drawing.gates["finish"]), strict=True)
    outer = [[centers[room], gate.middle if gate else centers[room]] for room, gate in gates]
    return np.concatenate([inner, outer])


def _runs(curves: Floats, is_chosen: np.ndarray) -> Polylines:
    """The chosen segments of the curves, joined where one follows another."""
    padded = np.pad(is_chosen, [(0, 0), (1, 1)])
    is_on_a_run, begins = padded[:, :-1] | padded[:, 1:], ~padded[:, :-1] & padded[:, 1:]
    return Polylines(
        curves[is_on_a_run], np.append(np.flatnonzero(begins[is_on_a_run]), is_on_a_run.sum())
    )


@hookimpl
def register_looks(register: Register) -> None:
    register(flowing, shows_tones=True, limit=limits.FLOWING_ROOMS)
