"""The thin lines that explain bridges and nets, and are no obstacle."""

from mazeframe.arrays import Ints
from mazeframe.drawing.bridges import Bridges
from mazeframe.drawing.layers import GUIDE, Layer
from mazeframe.drawing.strokes import dotted, join_strokes
from mazeframe.model.mesh import OUTSIDE
from mazeframe.model.polylines import Polylines
from mazeframe.model.topology import Topology

GUIDE_WIDTH = 0.035
"""In rooms."""


def guide_layers(
    topology: Topology,
    bridges: Bridges | None,
    standing_pieces: Ints,
    color: str,
    *,
    has_outer_wall: bool,
) -> list[Layer]:
    """The steps under bridges, and a net's tabs and folds.

    A net is cut out along its outer wall, so it gets a line there if the look may draw none.
    """
    guides = [bridges.steps()] if bridges else []
    if topology.net:
        guides += [topology.net.tabs, dotted(topology.net.folds)]
    if topology.net and not has_outer_wall:
        is_outer = topology.mesh.rooms[standing_pieces, 1] == OUTSIDE
        guides.append(join_strokes(topology.mesh, standing_pieces[is_outer]))
    if not guides:
        return []
    return [Layer("guides", Polylines.joined(*guides), color, GUIDE_WIDTH, role=GUIDE)]
