"""Several generators, topologies and shapes in one sheet or book."""

import os
from itertools import product
from typing import Any

from mazeframe import limits
from mazeframe.pipeline.plan import Plan, maze_options
from mazeframe.pipeline.request import REQUEST
from mazeframe.registry.routing import Routing, safe_keyword

NO_SHAPE = "none"


def mixture(routing: Routing, font: str | None, is_tailored: bool = False) -> list[Plan]:
    """A plan for each combination of generator, topology and shape that can be made.

    `is_tailored` says that the mazes will get an age or minutes, which cut their rooms to a shape.
    """
    generators, topologies = routing.chosen("generator"), routing.chosen("topology")
    own_options = routing.given(*generators, *topologies)
    shared = {
        name: value for name, value in maze_options(routing).items() if name not in own_options
    }
    if shared.get("text") or shared.get(safe_keyword(REQUEST, "labels")):
        shared["font"] = font
    has_general_generator = any(not generator.has("grid_only") for generator in generators)

    reveal = safe_keyword(REQUEST, "reveal")
    shapes, pictures = _shapes(shared.get("shape")), _shapes(shared.get(reveal))

    plans = []
    for generator, topology, shape, picture in product(generators, topologies, shapes, pictures):
        layout = shared | {"topology": topology.handle, "shape": shape, reveal: picture}
        layout |= routing.given(topology)
        may_skip = generator.has("grid_only") and has_general_generator
        is_cut = is_tailored and bool(shape or shared.get("text"))
        if may_skip and (topology.name != "grid" or is_cut or _has_links(layout)):
            continue  # Another generator serves this layout. With none, the plan refuses.
        plan = Plan(layout | {"generator": generator.handle} | routing.given(generator))
        limits.GRADED_ROOMS.check(plan.total_rooms(), "no page could show so many")
        plans.append(plan)
    return plans


def _has_links(layout: dict[str, Any]) -> bool:
    return bool(Plan(layout | {"generator": None}).links_in_words)


def _shapes(choice: Any) -> list[Any]:
    """The shapes in a list, or in text with commas that is not the name of a file."""
    if isinstance(choice, str) and not os.path.exists(choice):
        shapes = [part.strip() for part in choice.split(",")]
    elif isinstance(choice, list | tuple) and choice:
        shapes = list(choice)
    else:
        shapes = [choice]
    return [None if shape == NO_SHAPE else shape for shape in shapes]
