"""A maze as a graph of networkx, which is an optional dependency."""

from typing import TYPE_CHECKING

from mazeframe.arrays import Ints
from mazeframe.errors import MazeframeError
from mazeframe.model.topology import Topology

if TYPE_CHECKING:
    import networkx


def networkx_graph(
    topology: Topology, opened: Ints, start: int, finish: int
) -> "networkx.Graph[int]":
    """A node for each room, and an edge for each open wall."""
    try:
        import networkx
    except ImportError as error:
        raise MazeframeError("to_networkx needs networkx: pip install networkx") from error
    graph: networkx.Graph[int] = networkx.Graph(start=start, finish=finish)
    for room, center in enumerate(topology.centers.tolist()):
        graph.add_node(room, pos=tuple(center))
    for wall in opened.tolist():
        a, b = topology.wall_rooms[wall].tolist()
        graph.add_edge(a, b, weight=float(topology.distances[wall]), wall=wall)
    return graph
