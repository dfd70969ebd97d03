"""The options that sheets and books share."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from mazeframe.analysis.levels import NAMES, parse_range
from mazeframe.io.files import PathLike
from mazeframe.pipeline.parallel import Jobs
from mazeframe.pipeline.request import REQUEST, Font, Seed, as_given
from mazeframe.registry.options import CoreOption
from mazeframe.registry.routing import Routing

PerPage: TypeAlias = Literal[1, 2, 4, 6]


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Of these, `difficulty`, `font` and `seed` stand in for the options of one maze."""

    difficulty: Annotated[
        tuple[float, float] | None,
        CoreOption(
            "A level or a range: 4, easy..hard, 2..9.",
            check=parse_range,
            metavar="A[..B]",
            suggest=lambda: NAMES,
        ),
    ] = None
    keys_per_page: Annotated[PerPage, CoreOption("How many answers share a page.")] = 4
    font: Font = None
    seed: Seed = None
    save_mazes: Annotated[
        PathLike | None,
        CoreOption("Keep each maze as 001.json, 002.json, ...", check=as_given, metavar="DIR"),
    ] = None
    jobs: Jobs = None

    def level_range(self, routing: Routing, default: str) -> tuple[float, float] | None:
        """The levels that were asked for. The default applies unless the size is settled."""
        settling_options = {"size", "rooms", "shape", "text", "reveal", "maze_reveal"}
        size_is_settled = routing.given(REQUEST).keys() & settling_options
        if self.difficulty or size_is_settled:
            return self.difficulty
        return parse_range(default)
