"""A rule unrolled into a directed graph, whose nodes are pairs of a room and a state."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mazeframe import limits
from mazeframe.model.board import Board
from mazeframe.model.rules import Rule


@dataclass(frozen=True)
class StateGraph:
    """The nodes that can be reached, numbered in breadth-first order. The starts come first.

    Each has a room, its `successors`, the parent that first reached it, and the number of shortest
    `ways` to it. No move leads out of one of the `winners`.
    """

    rooms: list[int]
    successors: list[list[int]]
    parents: list[int]
    depths: list[int]
    ways: list[int]
    winners: list[int]

    @classmethod
    def of(cls, rule: Rule, board: Board, starts: Sequence[int] = ()) -> "StateGraph":
        """Search from the board's start, or from several."""
        nodes = [(room, rule.start(board)) for room in starts or [board.start]]
        numbers = {node: number for number, node in enumerate(nodes)}
        parents, depths, ways = list(range(len(nodes))), [0] * len(nodes), [1] * len(nodes)
        successors: list[list[int]] = []
        winners = []
        for number, (room, state) in enumerate(nodes):  # The list grows, and so is the queue.
            targets: list[int] = []
            successors.append(targets)
            if rule.wins(board, room, state):
                winners.append(number)
                continue
            next_depth = depths[number] + 1
            for node in rule.moves(board, room, state):
                target = numbers.get(node)
                if target is None:
                    target = numbers[node] = len(nodes)
                    nodes.append(node)
                    parents.append(number)
                    depths.append(next_depth)
                    ways.append(ways[number])
                elif target in targets:
                    continue
                elif depths[target] == next_depth:
                    ways[target] += ways[number]
                targets.append(target)
            if number == limits.STATES.most:
                limits.STATES.check(number + 1)
        return cls([room for room, _ in nodes], successors, parents, depths, ways, winners)

    @cached_property
    def solution(self) -> list[int]:
        """The nodes of a shortest solution, or none."""
        nodes = self.winners[:1]
        while nodes and self.parents[nodes[-1]] != nodes[-1]:
            nodes.append(self.parents[nodes[-1]])
        return nodes[::-1]

    @property
    def solution_count(self) -> int:
        """How many solutions are as short as that."""
        fewest = len(self.solution) - 1
        return sum(self.ways[node] for node in self.winners if self.depths[node] == fewest)

    @property
    def choices(self) -> int:
        """At how many steps of the solution another move is allowed, other than going back."""
        count, previous_room = 0, None
        for node in self.solution:
            onward = [each for each in self.successors[node] if self.rooms[each] != previous_room]
            count += len(onward) > 1
            previous_room = self.rooms[node]
        return count

    def allows(self, rooms: Sequence[int]) -> bool:
        """Whether moves that end in these rooms, after the first, obey the rule and win."""
        nodes = {0} if self.rooms[0] == rooms[0] else set()
        for room in rooms[1:]:
            nodes = {to for node in nodes for to in self.successors[node] if self.rooms[to] == room}
        return not nodes.isdisjoint(self.winners)
