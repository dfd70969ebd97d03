"""Several generators, topologies and shapes in one sheet or book."""

import os
from collections.abc import Mapping
from itertools import product
from typing import Any

from mazeframe import limits
from mazeframe.pipeline.plan import OWN_ARGUMENTS, Plan, Request
from mazeframe.registry.discovery import registry
from mazeframe.registry.sharing import sort_options

NO_SHAPE = "none"


def mixture(options: Mapping[str, Any]) -> list[Request]:
    """A valid request for each mix of generator, topology and shape that can be made."""
    given = {name: value for name, value in options.items() if value is not None}
    makers = registry().listed("generator", given.pop("generator", Request.generator))
    builders = registry().listed("topology", given.pop("topology", Request.topology))
    shapes = [
        None if shape == NO_SHAPE else shape for shape in _shapes(given.pop("shape", NO_SHAPE))
    ]
    own = {name: given.pop(name) for name in OWN_ARGUMENTS & given.keys()}
    plugins = makers + builders
    shares = dict(zip(plugins, sort_options(given, *([it] for it in plugins)), strict=True))

    requests = []
    fits_all = any(not maker.has("grid_only") for maker in makers)
    for maker, builder, shape in product(makers, builders, shapes):
        if maker.has("grid_only") and builder.name != "grid" and fits_all:
            continue
        mix = {"generator": maker.handle, "topology": builder.handle, "shape": shape}
        requests.append(Request.of(**mix, **own, **shares[maker], **shares[builder]))
        limits.GRADED_ROOMS.check(
            Plan(requests[-1]).usual_extent.rooms, "no page could show so many"
        )
    return requests


def _shapes(choice: Any) -> list[Any]:
    if isinstance(choice, str) and not os.path.exists(choice):
        return [part.strip() for part in choice.split(",")]
    return list(choice) if isinstance(choice, list | tuple) and choice else [choice]
