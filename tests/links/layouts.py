"""Mazes with every kind of link, and a graph of one for networkx to judge."""

import networkx as nx
import numpy as np
import pytest

LAYOUTS = {
    "weave": {"weave": 1, "size": (9, 9)},
    "hex-weave": {"weave": 1, "topology": "hex", "rooms": 80},
    "polar-weave": {"weave": 1, "topology": "polar", "rooms": 130},
    "voronoi-weave": {"weave": 1, "topology": "voronoi", "rooms": 150},
    "heart-weave": {"weave": 1, "shape": "heart", "rooms": 120},
    "floors": {"floors": 3, "size": (5, 6)},
    "triangle-floors": {"floors": 2, "topology": "triangle", "rooms": 40},
    "cylinder": {"wrap": "cylinder", "topology": "triangle", "rooms": 60},
    "torus": {"wrap": "torus", "topology": "hex", "rooms": 60},
    "mobius": {"wrap": "mobius", "size": (6, 9)},
    "cube": {"topology": "cube", "size": (4, 4)},
    "everything": {"wrap": "torus", "floors": 2, "weave": 1, "size": (7, 7)},
    "woven-cubes": {"topology": "cube", "floors": 2, "weave": 1, "size": (4, 4)},
}
every_layout = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)


def graph_of(maze):
    """The open walls, each weighted by the walk to one port and on from the other."""
    topology, links = maze.topology, maze.topology.links
    graph = nx.empty_graph(topology.room_count)
    link_of = dict(
        zip(links.walls.tolist(), zip(links.kinds, links.ports, strict=True), strict=True)
    )
    for wall in maze.opened.tolist():
        a, b = topology.wall_rooms[wall].tolist()
        start, stop = topology.centers[[a, b]]
        kind, (out, back) = link_of.get(wall, ("seam", (start, start)))
        hidden = {"seam": 0, "stairs": 1, "under": np.linalg.norm(back - out)}[kind]
        weight = np.linalg.norm(out - start) + hidden + np.linalg.norm(stop - back)
        graph.add_edge(a, b, weight=weight)
    return graph


def rooms_of(topology, kind):
    return topology.wall_rooms[topology.links.of_kind(kind).walls]
