"""The `labels` option: what it can be combined with, and the size that suits it."""

import math
from typing import TYPE_CHECKING

from mazeframe import limits
from mazeframe.errors import OptionError
from mazeframe.io.fonts import BOLD, Font
from mazeframe.io.typesetting import shaped_runs
from mazeframe.model.extent import Extent
from mazeframe.model.places import is_farthest
from mazeframe.model.rules import Word
from mazeframe.pipeline.learning.labelling import ROUTE_SHARE
from mazeframe.pipeline.request import Request

if TYPE_CHECKING:
    from mazeframe.shapes.shape import Shape

DEFAULT_ROOMS = 49
"""The route then has about 20 labels, and a room on an A4 page is over 20 mm wide."""

ROOMS_FROM_AGE = {3: 20, 5: 30, 7: DEFAULT_ROOMS, 9: 80, 12: 120}

SHAPED_ROOMS = 90
"""With fewer rooms, one cannot tell what a shape is."""

REFUSED_OPTIONS = {
    "difficulty": "it measures how the walls mislead, and here the rule shows the way",
    "minutes": "it measures how the walls mislead, and here the rule shows the way",
    "floors": "the letters on the stairs would be taken for labels",
}


def check_learning_request(request: Request, extent: Extent | None) -> None:
    """Refuse an option that cannot go with `labels`, and a word that no font can print."""
    if extent:
        limits.LEARNING_ROOMS.check(extent.rooms, "use fewer `rooms`")
    for name, reason in REFUSED_OPTIONS.items():
        if getattr(request, name) != getattr(Request, name):
            raise OptionError(
                f"`{name}` cannot go with `labels`: {reason}",
                advice=[f"leave out `{name}`"],
            )
    for end in ("start", "finish"):
        if is_farthest(getattr(request, end)):
            raise OptionError(f"`{end}='farthest'` cannot go with `labels`, which opens more walls")
    if isinstance(request.labels, Word):
        shaped_runs(request.labels.value, Font(request.font, BOLD.weight) if request.font else BOLD)


def learning_extent(request: Request, shape: "Shape | None") -> Extent:
    """The default size: few enough rooms for large labels, and enough for the word and shape."""
    rooms = DEFAULT_ROOMS
    if request.age:
        rooms = max(count for age, count in ROOMS_FROM_AGE.items() if age <= request.age)
    if isinstance(request.labels, Word):
        rooms = max(rooms, math.ceil(len(request.labels.letters) / ROUTE_SHARE))
    if shape:
        from mazeframe.shapes.fitting import fewest_rooms

        return Extent(max(rooms, SHAPED_ROOMS, fewest_rooms(shape, smooth=request.smooth)))
    return Extent(rooms, request.aspect or 1)
