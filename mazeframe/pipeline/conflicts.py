"""Options of a maze that cannot go together, because each would decide the same thing."""

from mazeframe.errors import OptionError
from mazeframe.model.places import is_farthest
from mazeframe.pipeline.request import Request


def refuse_conflicts(request: Request, *, has_random_ends: bool) -> None:
    """Raise an error that names two such options, if the request has them."""
    if request.shape is not None and request.text is not None:
        raise OptionError("give `shape` or `text`, not both")
    if option := tailoring_option(request):
        _require_length_is_free(request, option)
    if request.min_length:
        _require_route_is_free(request, "`min_length`")
    if has_random_ends:
        _require_route_is_free(request, "a random `start` or `finish`")


def tailoring_option(request: Request) -> str | None:
    """The keyword, `minutes` or else `age`, that sets the route's length, if one does."""
    if request.labels:  # For a learning maze, the age only chooses a size.
        return None
    if request.minutes:
        return "minutes"
    return "age" if request.age else None


def _require_length_is_free(request: Request, option: str) -> None:
    rivals = {
        "difficulty": request.difficulty,
        "braid": request.braid,
        "transform": request.transform,
        "reveal": request.reveal,
        "start='farthest'": is_farthest(request.start),
        "finish='farthest'": is_farthest(request.finish),
    }
    for rival, is_given in rivals.items():
        if is_given:
            raise OptionError(
                f"`{option}` sets the length of the route, and `{rival}` would change it; "
                "give one of them"
            )


def _require_route_is_free(request: Request, change: str) -> None:
    for rival in ("labels", "reveal", "difficulty", "minutes", "age"):
        if getattr(request, rival) is not None:
            raise OptionError(f"`{rival}` decides the route, so it cannot go with {change}")
