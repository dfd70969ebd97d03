"""Finding the way on the pixels of any picture of a maze, with no rooms.

`plan` tells floor from wall and inside from outside, `ends` finds the start and the finish, and
`route` finds the cheapest way between them.
"""

from PIL import Image

from mazeframe import FileError
from mazeframe.kit import Floats, Place
from mazeframe_plugins.readers.picture.hints import Hints
from mazeframe_plugins.readers.picture.tracing.ends import find_ends, is_cropped
from mazeframe_plugins.readers.picture.tracing.plan import floor_plan
from mazeframe_plugins.readers.picture.tracing.route import find_route


def find_way(
    picture: Image.Image, hints: Hints, start: Place | None, finish: Place | None
) -> tuple[Floats, float]:
    """The route's points and the width of a passage, in the picture's pixels."""
    plan = floor_plan(picture, hints)
    if is_cropped(plan):
        plan = plan.without_outside()
    try:
        route = find_route(plan, *find_ends(plan, picture, start, finish))
    except FileError:
        if not (clean := plan.without_writing()):
            raise
        route = find_route(clean, *find_ends(clean, picture, start, finish))
    return plan.in_picture(route), 2 * plan.half_width * plan.scale
