"""Moving one end of a path that visits every room, by backbites.

Join the last room to one of its neighbours, earlier on the path. That makes a loop, so cut the
neighbour from the room that followed it. That room is the new end, and the path's tail from there
on is reversed. Each bite shows a little in the picture, so we search for a short series of them.
"""

import math
from heapq import heappop, heappush

import numpy as np

from mazeframe import Topology

TRIES_PER_ROOM_ACROSS = 30


def lead_end(topology: Topology, path: list[int], distances: list[float]) -> list[int]:
    """A path from the same start through the same rooms, ending as near to a goal as it can.

    `distances` says how far each room is from the goal.
    """
    original_step = {room: step for step, room in enumerate(path)}
    last = len(path) - 1

    def moved(step: int, cuts: tuple[int, ...]) -> int:
        """Where a step ends up, once the tail has been reversed at each of these cuts."""
        for cut in cuts:
            step = step if step < cut else cut + last - step
        return step

    # Greedy best-first search. A state is the list of cuts so far, so no path is ever copied.
    frontier = [(distances[path[-1]], 0, path[-1], tuple[int, ...]())]
    best, tried = frontier[0], set()
    for _ in range(TRIES_PER_ROOM_ACROSS * math.isqrt(len(path))):
        if not frontier or best[0] == 0:
            break
        distance, bites, end, cuts = heappop(frontier)
        best = min(best, (distance, bites, end, cuts))
        for _wall, neighbor in topology.neighbors(end):
            cut = moved(original_step.get(neighbor, last), cuts) + 1
            if neighbor in original_step and cut < last:
                new_end = path[moved(cut, cuts[::-1])]
                if (end, new_end) not in tried:
                    tried.add((end, new_end))
                    heappush(frontier, (distances[new_end], bites + 1, new_end, (*cuts, cut)))

    rooms = np.array(path)
    for cut in best[3]:
        rooms[cut:] = rooms[cut:][::-1]
    return list(rooms.tolist())
