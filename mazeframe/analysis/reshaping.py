"""Making a perfect maze harder or easier, by hill climbing over swaps.

A transfer moves rooms to a side branch that the solver is more or less likely to try. Where that
achieves little, a detour makes the route longer or shorter. Either way the maze stays perfect.
"""

import math
from dataclasses import dataclass

import numpy as np

from mazeframe.analysis.detours import RouteTree
from mazeframe.analysis.effort import TreeEffort
from mazeframe.arrays import Floats
from mazeframe.model.maze import Maze

FORWARD_TOLERANCE = 0.025
"""The effort from the start may miss the target by this fraction: a twentieth of a level."""

BACKWARD_TOLERANCE = 0.2
"""The effort from the finish may miss the target by this fraction."""

BACKWARD_WEIGHT = 0.5
"""Some people solve a maze from the finish, so the first pass counts that direction too."""

ROUTE_KEPT_WITHIN = 0.08
"""The route changes only if transfers alone leave the effort farther off than this fraction."""

MAX_ROUNDS = 200

LEAST_GAIN = 0.01
"""A pass ends when it takes too many rounds to bring the effort nearer by this fraction."""

GOOD_TRANSFER = 0.05
"""A detour is tried whenever a transfer removes less than this share of the error."""

TRANSFER_NOISE = 0.5
DETOUR_NOISE = 3.0
"""Noise keeps a swap that failed from being chosen each time: a share of its gain, and moves."""

TIE_BREAKER = 1e-7
"""Transfers that gain nothing are still worth taking at random, as they lead to others."""


def reshape(maze: Maze, effort: float, rng: np.random.Generator) -> Maze:
    """A copy of the maze whose expected effort is as close to `effort` as swaps can bring it.

    The swaps are few, so the maze keeps its generator's texture.
    """
    side = math.sqrt(maze.topology.room_count)  # A larger maze has more swaps that are worth a try.
    state = TreeEffort(RouteTree.of(maze))
    both_ways, forwards = _Target(effort, BACKWARD_WEIGHT), _Target(effort, backward_weight=0)
    state = _climb(state, both_ways, rng, patience=side / 2)
    state = _climb(state, forwards, rng, patience=side / 2)
    if forwards.error(state) > ROUTE_KEPT_WITHIN:
        state = _climb(state, forwards, rng, patience=2 * side, may_reroute=True)
    return state.tree.to_maze()


@dataclass(frozen=True)
class _Target:
    effort: float
    backward_weight: float

    def errors(self, efforts: Floats) -> Floats:
        """For each pair of efforts, by what fraction it misses the target beyond the tolerances."""
        forward_miss, backward_miss = abs(np.log(np.maximum(efforts, 1) / self.effort))
        forward = np.maximum(forward_miss - FORWARD_TOLERANCE, 0)
        backward = np.maximum(backward_miss - BACKWARD_TOLERANCE, 0)
        errors: Floats = forward + self.backward_weight * backward
        return errors.round(9)  # The last digits of a logarithm differ between machines.

    def error(self, state: TreeEffort) -> float:
        return float(self.errors(state.efforts)[0])


def _climb(
    state: TreeEffort,
    target: _Target,
    rng: np.random.Generator,
    patience: float,
    may_reroute: bool = False,
) -> TreeEffort:
    """Make swaps until the target is met, or `patience` rounds have gained next to nothing."""
    round_of_last_gain, error_at_last_gain = 0, math.inf
    for round_number in range(MAX_ROUNDS):
        error = target.error(state)
        if error < error_at_last_gain - LEAST_GAIN:
            round_of_last_gain, error_at_last_gain = round_number, error
        if error == 0 or round_number - round_of_last_gain > patience:
            break
        state = _after_transfer(state, target, rng)
        if may_reroute and target.error(state) > (1 - GOOD_TRANSFER) * error:
            state = _after_detour(state, target, rng)
    return state


def _after_transfer(state: TreeEffort, target: _Target, rng: np.random.Generator) -> TreeEffort:
    """Take one of the most promising transfers, unless it turns out worse."""
    tree = state.tree
    walls, rooms, _ = tree.transfers
    tops = tree.random_tops(rng)
    gains = target.error(state) - target.errors(state.after_transfers(tops))
    useful = np.flatnonzero(tree.can_close[tops] & (gains >= 0))
    if not len(useful):
        return state
    scores = (gains[useful] + TIE_BREAKER) * (1 + TRANSFER_NOISE * rng.random(len(useful)))
    best = useful[scores.argmax()]
    trial = TreeEffort(tree.swapped(walls[best], rooms[best], tops[best]))
    return min(trial, state, key=target.error)


def _after_detour(state: TreeEffort, target: _Target, rng: np.random.Generator) -> TreeEffort:
    """Take a detour that changes the route's length the right way, unless it turns out worse."""
    added_moves = state.tree.detours.gains
    if not len(added_moves):
        return state
    gains = added_moves if state.from_start < target.effort else -added_moves
    best = int(rng.gumbel(gains, DETOUR_NOISE).argmax())
    trial = TreeEffort(state.tree.rerouted(best, rng))
    if target.effort < trial.tree.moves < state.tree.moves:
        return trial  # The route alone is too much effort, so it must shrink whatever else happens.
    if target.error(trial) > target.error(state):
        # A detour also rearranges the side branches along it, which a transfer may put right.
        trial = _after_transfer(trial, target, rng)
    return min(trial, state, key=target.error)
