"""The start and the finish in a plan: two gaps, two marks, or a gap and the centre."""

import math

import numpy as np
from PIL import Image
from scipy import ndimage

from mazeframe import FileError, OptionError
from mazeframe.kit import COMPASS, Bools, Floats, Pixel, Place, remark
from mazeframe_plugins.readers.picture.marks import Hue, Mark, possible_ends
from mazeframe_plugins.readers.picture.pieces import WITH_DIAGONALS
from mazeframe_plugins.readers.picture.tracing.plan import LEAK, Plan

NARROWEST_GAP = 0.4
"""As a share of a passage. A narrower hole in the outer wall is a flaw in the drawing."""

SMALLEST_MARK, LARGEST_MARK = 0.25, 3.5
"""Across, in passages. What is larger is a route or a background."""

ROUND, WIDE_ROOM = 0.75, 1.4
"""A hexagon fills 0.83 of the disc round it, and a square 0.64."""

MOST_LISTED = 6
AS_PIXELS = "as pixels from the top left, such as x=120,y=340"


def find_ends(
    plan: Plan, picture: Image.Image, start: Place | None, finish: Place | None
) -> tuple[Floats, Floats]:
    """The row and column of each end: where the user put it, or else where the picture shows it."""
    places = {"start": start, "finish": finish}
    given = {end: _cell(plan, picture, at, end) for end, at in places.items() if at is not None}
    if len(given) == 2:
        return given["start"], given["finish"]

    def are_near(one: Floats, other: Floats) -> bool:
        return math.dist(one, other) <= 2 * plan.half_width * (1 + NARROWEST_GAP)

    marks, gaps = _marks(plan), _gaps(plan)
    if len(marks) == 2 and len(gaps) > 2:
        remark(f"the outer wall is open in {len(gaps)} places ({_listed(plan, gaps)})")
        gaps = []
    found = [end.spot for end in possible_ends(marks, gaps, are_near)]
    center = _point_of_maze(plan, *COMPASS["center"])
    if len(gaps) == 1 and not marks and not given and _is_goal(plan, center):
        found.append(center)
    found = [spot for spot in found if not any(are_near(spot, it) for it in given.values())]

    missing = [end for end in places if end not in given]
    if len(found) != len(missing):
        cause = "it shows no gaps in its outer wall and no marks"
        if found:
            cause = f"it does not show just two ends, but marks or gaps at {_listed(plan, found)}"
        options = " and ".join(f"`{end}`" for end in missing)
        raise FileError(cause, option=missing[0], advice=[f"give {options} {AS_PIXELS}"])
    ends = given | dict(zip(missing, found, strict=True))
    return ends["start"], ends["finish"]


def is_cropped(plan: Plan) -> bool:
    """Whether the picture's edge is the outer wall, as two marks that reach it show."""
    if not plan.fills_picture:
        return False
    marks = _marks(plan.without_outside())
    return len(marks) == 2 and len(_marks(plan)) < 2


def _cell(plan: Plan, picture: Image.Image, place: Place, end: str) -> Floats:
    if pixel := Pixel.named_by(place, picture, end):
        return plan.cell_of(pixel)
    if place in COMPASS:
        return _point_of_maze(plan, *COMPASS[str(place)])
    raise OptionError(
        f"the {end} {place} is not a place in a picture whose rooms cannot be read",
        advice=[f"give `{end}` {AS_PIXELS}", "as a word such as top-left"],
    )


def _point_of_maze(plan: Plan, x_share: float, y_share: float) -> Floats:
    [frame] = ndimage.find_objects((~plan.is_outside | (plan.clearance == 0)).astype(np.uint8))
    first, last = np.array([(part.start, part.stop - 1) for part in frame]).T
    return np.asarray(first + (last - first) * (y_share, x_share))


def _is_goal(plan: Plan, center: Floats) -> bool:
    """Whether the centre is a place to go to: the maze is round, or has a wide room there."""
    inside = np.argwhere(~plan.is_outside)
    disc = math.pi * np.hypot(*(inside - center).T).max() ** 2
    is_wide = plan.clearance[tuple(center.astype(int))] > WIDE_ROOM * plan.half_width
    return bool(len(inside) > ROUND * disc or is_wide)


def _listed(plan: Plan, cells: list[Floats]) -> str:
    return "; ".join(str(plan.pixel_of(cell)) for cell in cells[:MOST_LISTED])


def _gaps(plan: Plan) -> list[Floats]:
    """Where the largest stretch of floor meets the outside, from the top down."""
    room = ndimage.distance_transform_edt(~plan.is_maze)
    is_open = (room > LEAK * plan.half_width) & ~plan.is_outside
    labels, count = ndimage.label(is_open, WITH_DIAGONALS)
    if not count:
        return []
    is_floor = labels == np.bincount(labels[is_open]).argmax()
    at_outside = ndimage.binary_dilation(plan.is_outside, WITH_DIAGONALS, border_value=True)
    is_wide = room > NARROWEST_GAP * plan.half_width
    labels, count = ndimage.label(is_floor & at_outside & is_wide, WITH_DIAGONALS)
    widest = ndimage.maximum_position(room, labels, range(1, count + 1))
    return [np.array(cell, float) for cell in sorted(widest)]


def _marks(plan: Plan) -> list[Mark[Floats]]:
    """The patches of one colour in the maze that are about as large as a passage is wide."""
    passage = 2 * plan.half_width
    brush = max(round(SMALLEST_MARK * passage), 2)
    patches = []
    for hue in Hue:
        has_hue = plan.colors == hue
        labels, _ = ndimage.label(has_hue)
        thick = ndimage.minimum_filter(has_hue, brush) & ~plan.is_outside
        frames = ndimage.find_objects(labels)
        for label in np.unique(labels[thick]).tolist():
            frame = frames[label - 1]
            patch: Bools = labels[frame] == label
            if max(patch.shape) <= LARGEST_MARK * passage:
                corner = [part.start for part in frame]
                center = np.add(corner, ndimage.center_of_mass(patch))
                patches.append((patch.sum(), Mark(hue, center)))
    # A mark may have a fringe of another colour.
    marks: list[Mark[Floats]] = []
    for _, mark in sorted(patches, key=lambda patch: -patch[0]):
        if all(math.dist(mark.spot, larger.spot) > passage for larger in marks):
            marks.append(mark)
    return sorted(marks, key=lambda mark: mark.spot.tolist())
