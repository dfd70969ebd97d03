"""A perfect maze whose route covers a picture, after Okamoto and Uehara.

See their "How to make a picturesque maze" (2009). The rooms are grouped in blocks of two by two,
and each block begins as a ring of four rooms. Splicing the rings along a spanning tree of blocks
makes one tour of all their rooms. Here the route is such a tour of the picture, and the wrong turns
are tours of the background, so that both have the same texture.
"""

import numpy as np

from mazeframe import Grid, Maze
from mazeframe.graphs import (
    NO_TARGET,
    adjacency,
    breadth_first,
    breadth_first_tree,
    depths,
    flood,
    kruskal,
)
from mazeframe.kit import Bools, Floats, Ints, walls_along

BLOCKS_BETWEEN_DOORS = 4
"""Along the picture's edge a wrong turn begins this often, so that no long wall outlines it."""


class _Blocks:
    """A grid of blocks over a grid of rooms. An edge is a pair of neighbouring blocks.

    For each edge, `rungs` is the two walls between its blocks, and `rails` is the wall inside each
    block that lies along the other. Together they are the four walls around one corner.
    """

    def __init__(self, rooms: Grid) -> None:
        self.rooms = rooms
        self.grid = Grid(rooms.rows // 2, rooms.columns // 2)
        self.count, self.edges = self.grid.room_count, self.grid.wall_rooms
        self.of_room: Ints = self.grid.room_ids.repeat(2, axis=0).repeat(2, axis=1).ravel()

        first, second = self.grid.cells[self.edges.T]
        row, column = (first + second).T  # The top left of the four rooms around the corner.
        is_across = first[:, 0] == second[:, 0]
        east = np.column_stack([rooms.east_walls[row, column], rooms.east_walls[row + 1, column]])
        south = np.column_stack(
            [rooms.south_walls[row, column], rooms.south_walls[row, column + 1]]
        )
        self.rungs: Ints = np.where(is_across[:, None], east, south)
        self.rails: Ints = np.where(is_across[:, None], south, east)


def tour_maze(grid: Grid, picture: Bools, rng: np.random.Generator) -> Maze:
    """The maze for a picture, given by [row, column]. The grid's sides must be even."""
    blocks = _Blocks(grid)
    wanted = _wanted_blocks(picture, rng)
    distances = depths(*flood(blocks.grid.adjacency, np.flatnonzero(wanted), NO_TARGET))
    start, finish = _ends(blocks, distances, rng)

    # Edges near the picture come first, so its pieces are joined across their narrowest gaps.
    weights = distances[blocks.edges].sum(axis=1) + rng.random(len(blocks.edges))
    trunk, trunk_edges = _trunk(blocks, weights, start, finish)
    trunk_doors, trunk_cuts = _thread(blocks, trunk, trunk_edges, start, finish)

    # A branch is spliced in at a rail, so it cannot join the trunk where that rail is cut.
    weights[trunk_edges] = -1
    is_usable = (weights < 0) | ~np.isin(blocks.rails, trunk_cuts).any(axis=1)
    wanted[trunk] = True
    on_route, route_edges = _subtree(blocks, weights, np.flatnonzero(is_usable), trunk[0], wanted)
    background_edges, side_doors = _background(blocks, on_route, rng)

    spliced = np.concatenate([np.setdiff1d(route_edges, trunk_edges), background_edges])
    wall_blocks = blocks.of_room[grid.wall_rooms]
    is_open = wall_blocks[:, 0] == wall_blocks[:, 1]
    is_open[blocks.rails[spliced]] = is_open[trunk_cuts] = False
    is_open[blocks.rungs[spliced]] = is_open[trunk_doors] = is_open[side_doors] = True

    # Kruskal's algorithm cuts each tour of the background once, and joins any that has no door.
    ranks = np.select([is_open & on_route[wall_blocks].all(axis=1), is_open], [0, 1], 2)
    opened = kruskal(grid.room_count, grid.wall_rooms, ranks + rng.random(grid.wall_count))
    return Maze(grid, opened, start, finish)


def _wanted_blocks(picture: Bools, rng: np.random.Generator) -> Bools:
    """The blocks that are mostly in the picture, and half of those that are half in it."""
    rows, columns = picture.shape
    covered = picture.reshape(rows // 2, 2, columns // 2, 2).sum(axis=(1, 3)).ravel()
    wanted: Bools = covered + rng.random(len(covered)) >= 2.5
    wanted[covered.argmax()] = True
    return wanted


def _ends(blocks: _Blocks, distances: Ints, rng: np.random.Generator) -> tuple[int, int]:
    """A dark room and a light one, on opposite sides of the grid and close to the picture."""
    ids = blocks.rooms.room_ids
    costs = (distances + rng.random(blocks.count))[blocks.of_room]

    def nearest(rooms: Ints) -> int:
        return int(rooms[costs[rooms].argmin()])

    downwards = nearest(ids[0, ::2]), nearest(ids[-1, ::2])
    across = nearest(ids[::2, 0]), nearest(ids[::2, -1])
    return min(downwards, across, key=lambda ends: costs[list(ends)].sum())


def _trunk(blocks: _Blocks, weights: Floats, start: int, finish: int) -> tuple[Ints, Ints]:
    """The blocks and the edges from the start to the finish, in a minimum spanning tree."""
    tree = adjacency(blocks.count, blocks.edges, kruskal(blocks.count, blocks.edges, weights))
    trunk = np.asarray(breadth_first(tree, blocks.of_room[start], blocks.of_room[finish]).path)
    return trunk, walls_along(tree, trunk)


def _thread(
    blocks: _Blocks, trunk: Ints, trunk_edges: Ints, start: int, finish: int
) -> tuple[Ints, Ints]:
    """The walls to open and to close, so that the route goes along the trunk only once.

    Colour the rooms like a chessboard. The route enters each block by a dark room and leaves by a
    light one. Those two are neighbours, so closing the wall between them sends it round the ring.
    """
    grid = blocks.rooms
    is_light = grid.cells.sum(axis=1) % 2 == 1
    doors, cuts, entry = [], [], start
    for block, edge in zip(trunk[:-1], trunk_edges, strict=True):
        for rung in blocks.rungs[edge]:
            dark, light = sorted(grid.wall_rooms[rung], key=lambda room: is_light[room])
            if blocks.of_room[light] == block:
                doors.append(rung)
                cuts.append(_wall_between(grid, entry, light))
                entry = dark
    cuts.append(_wall_between(grid, entry, finish))
    return np.array(doors, np.int32), np.array(cuts, np.int32)


def _wall_between(grid: Grid, room: int, neighbor: int) -> int:
    return next(wall for wall, beyond in grid.neighbors(room) if beyond == neighbor)


def _subtree(
    blocks: _Blocks, weights: Floats, usable: Ints, root: int, wanted: Bools
) -> tuple[Bools, Ints]:
    """The blocks and the edges of a minimum spanning tree that lead to the wanted blocks."""
    edges = usable[kruskal(blocks.count, blocks.edges[usable], weights[usable])]
    parent, order = breadth_first_tree(adjacency(blocks.count, blocks.edges, edges), root)
    kept = np.zeros(blocks.count, np.bool_)
    for block in order[::-1].tolist():
        if wanted[block] or kept[block]:
            kept[block] = kept[parent[block]] = True
    return kept, edges[kept[blocks.edges[edges]].all(axis=1)]


def _background(blocks: _Blocks, on_route: Bools, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """The edges of a random forest of the other blocks, and a door from the route to each tree."""
    sides_on_route = on_route[blocks.edges].sum(axis=1)
    diagonals = blocks.grid.cells[blocks.edges[:, 0]].sum(axis=1)
    is_door = (sides_on_route == 1) & (diagonals % BLOCKS_BETWEEN_DOORS == 0)

    # With the whole route as one vertex, a spanning tree leaves each tree at most one door.
    candidates = np.flatnonzero(is_door | (sides_on_route == 0))
    vertices = np.where(on_route, blocks.count, np.arange(blocks.count))
    weights = rng.random(len(candidates)) - is_door[candidates]
    edges = candidates[kruskal(blocks.count + 1, vertices[blocks.edges[candidates]], weights)]
    return edges[~is_door[edges]], blocks.rungs[edges[is_door[edges]], 0]
