"""Weaving: turning some rooms into crossings, where one passage goes under another.

   C               A crossing's room X keeps only its walls to C and D, which makes it
A  X  B            a bridge. Its walls to A and B become one link from A to B, which
   D               goes under it. All three are required, so it is always a true crossing.
"""

import math
from collections.abc import Callable
from typing import Annotated

import numpy as np

from mazeframe import Grid, Links, Option, Topology, hookimpl, kernel
from mazeframe.graphs import Adjacency, components, find, lightest_first, union
from mazeframe.kit import (
    UNDER,
    Bools,
    Context,
    Control,
    Extent,
    Ints,
    Register,
    Showcase,
    limits,
    random_weights,
    remark,
)
from mazeframe_plugins.modifiers.weave.crossings import Crossings, possible_crossings, tunnel_ports

SHARE = Option(
    "How many passages cross over others, from 0 to 1.",
    min=0,
    max=1,
    metavar="FRACTION",
    control=Control(label="Bridges, 0 to 1", section="Links", placeholder="0"),
)

ROOMS_FOR_A_BRIDGE = 60
"""Any topology of so many rooms has space for one."""


def weave(
    flat: Topology,
    rng: np.random.Generator,
    context: Context,
    *,
    share: Annotated[float, SHARE] = 0.5,
) -> Topology:
    """Bridges, where one passage goes under another. At 1 there are as many as will fit."""
    ends = context.ends
    possible = possible_crossings(flat, ends, rng)
    possible = possible.select(lightest_first(random_weights(rng, len(possible.rooms))))
    required_rooms = flat.wall_rooms[flat.required]
    chosen = _compatible(flat.adjacency, required_rooms, possible.rooms, possible.neighbors)
    crossings = possible.select(chosen[: math.ceil(share * len(chosen))])
    topology = _with_crossings(flat, crossings, ends)

    # A crossing parts A and B from C and D. In a narrow place that can cut the maze in two. In a
    # full grid it cannot, as each row still leads straight to the edge.
    may_be_cut = not (isinstance(flat, Grid) and flat.is_full)
    while may_be_cut and not topology.is_connected:
        is_harmless = ~_touches_other_part(flat, topology)[crossings.rooms]
        crossings = crossings.select(np.flatnonzero(is_harmless))
        topology = _with_crossings(flat, crossings, ends)

    if share and not len(crossings.rooms):
        advice = context.advice_for(max(ROOMS_FOR_A_BRIDGE, 4 * context.extent.rooms))
        remark("no room has the space for a bridge", [*advice, "leave out `weave`"])
    return topology


def _objection(build: Callable[[Extent], Topology], share: float) -> str | None:
    """No triangle could ever be a crossing."""
    has_four_sides = build(Extent(ROOMS_FOR_A_BRIDGE)).outlines.counts.max() >= 4
    return None if has_four_sides else "rooms with four sides or more"


@kernel
def _compatible(graph: Adjacency, required_rooms: Ints, rooms: Ints, neighbors: Ints) -> Ints:
    """Take each crossing in order, unless it is beside another or its passages close a loop."""
    offsets, targets, _ = graph
    forest = np.full(len(offsets) - 1, -1, np.int32)
    for wall in range(len(required_rooms)):
        union(forest, required_rooms[wall, 0], required_rooms[wall, 1])

    is_beside_crossing = np.zeros(len(forest), np.bool_)
    chosen = np.empty(len(rooms), np.int64)
    count = 0
    for crossing, room in enumerate(rooms):
        if is_beside_crossing[room]:
            continue
        a = find(forest, neighbors[crossing, 0], compress=True)
        b = find(forest, neighbors[crossing, 1], compress=True)
        c = find(forest, neighbors[crossing, 2], compress=True)
        d = find(forest, neighbors[crossing, 3], compress=True)
        if a == b or c == d or (a == c and b == d) or (a == d and b == c):
            continue
        union(forest, a, b)
        union(forest, c, d)
        for slot in range(offsets[room], offsets[room + 1]):
            is_beside_crossing[targets[slot]] = True
        chosen[count] = crossing
        count += 1
    return chosen[:count]


def _with_crossings(flat: Topology, crossings: Crossings, ends: tuple[int, int]) -> Topology:
    """The topology with these rooms as bridges, and a link under each."""
    rooms = crossings.rooms
    is_kept, deck_walls = _bridge_walls(flat.adjacency, flat.wall_count, rooms, crossings.neighbors)
    new_ids = np.cumsum(is_kept, dtype=np.int32) - 1
    tunnels = np.count_nonzero(is_kept) + np.arange(len(rooms))
    old_links = Links(new_ids[flat.links.walls], flat.links.kinds, flat.links.ports)
    return flat.changed(
        wall_rooms=np.vstack(
            [flat.wall_rooms.compress(is_kept, axis=0), crossings.neighbors[:, :2]]
        ),
        links=Links.joined([old_links, Links(tunnels, UNDER, tunnel_ports(flat, crossings))]),
        ends=ends,
        required=np.concatenate([new_ids[flat.required], new_ids[deck_walls], tunnels]),
    )


@kernel
def _bridge_walls(
    graph: Adjacency, wall_count: int, rooms: Ints, neighbors: Ints
) -> tuple[Bools, Ints]:
    """Whether each wall stays, and each bridge's walls to C and D, which are all that it keeps."""
    offsets, targets, walls = graph
    is_kept = np.ones(wall_count, np.bool_)
    deck_walls = np.empty((len(rooms), 2), np.int32)
    for crossing, room in enumerate(rooms):
        for slot in range(offsets[room], offsets[room + 1]):
            if targets[slot] == neighbors[crossing, 2]:
                deck_walls[crossing, 0] = walls[slot]
            elif targets[slot] == neighbors[crossing, 3]:
                deck_walls[crossing, 1] = walls[slot]
            else:
                is_kept[walls[slot]] = False
    return is_kept, deck_walls.ravel()


def _touches_other_part(flat: Topology, cut: Topology) -> Bools:
    """For each room, whether it had a wall to a room that is now cut off from it."""
    part = components(cut.room_count, cut.wall_rooms)
    a, b = flat.wall_rooms.T
    touches = np.zeros(flat.room_count, np.bool_)
    touches[flat.wall_rooms[part[a] != part[b]]] = True
    return touches


@hookimpl
def register_modifiers(register: Register) -> None:
    register(
        weave,
        shortcut=True,
        off=0,
        showcase=Showcase(
            "Bridges",
            "0.6",
            sample=lambda: {"size": "4x5", "weave": 1},
            style={"look": "corridors"},
        ),
        links=UNDER,
        avoids_ends=True,
        objection=_objection,
        limit=limits.LINKED_ROOMS,
    )
