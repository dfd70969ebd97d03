"""The core's two topologies, registered in the same way as a plugin's."""

import numpy as np

from mazeframe import limits
from mazeframe.model.extent import Extent
from mazeframe.model.grid import Grid
from mazeframe.registry.hookspecs import Register, hookimpl
from mazeframe.topologies.voronoi import voronoi_topology


def grid(extent: Extent, rng: np.random.Generator) -> Grid:
    """Square rooms in rows and columns: the classic maze."""
    return Grid(*extent.lattice())


@hookimpl
def register_topologies(register: Register) -> None:
    register(grid, fixed=True, default=True)
    register(voronoi_topology, name="voronoi", clip=True, limit=limits.VORONOI_ROOMS)
