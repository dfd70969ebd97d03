"""The cheapest way across a plan's floor. Narrow places and faint lines are dear."""

from itertools import product

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from mazeframe import FileError
from mazeframe.kit import Bools, Floats, Ints, remark
from mazeframe_plugins.readers.picture.tracing.plan import LEAK, Plan

STEPS_PER_HALF_WIDTH = 3

ROOMY = 0.8
"""As a share of a usual passage's clearance. With less, the cost of a step rises steeply."""

NARROWNESS_POWER, INK_RATE = 8, 20
"""Squeezing through a fifth of a passage, or crossing a line of half the walls' darkness, costs
as much as a detour through a whole maze."""

NOISE, FAINT_LINE, OTHER_COLOR = 0.1, 0.2, 0.4
"""The darkness that is ignored, that is reported, and that any coloured line counts as."""


NEIGHBOURS = (0, 1), (1, 0), (1, 1), (1, -1)


def find_route(plan: Plan, start: Floats, finish: Floats) -> Floats:
    """The rows and columns of the route. Any place on it that is in doubt is reported."""
    lines = np.maximum(plan.lines, np.minimum(plan.darkness, OTHER_COLOR))
    narrowness = np.maximum(ROOMY * plan.half_width / np.maximum(plan.clearance, 0.5), 1)
    usual_step = max(int(plan.half_width / STEPS_PER_HALF_WIDTH), 1)
    # A maze that was cropped has the edge of the picture for a wall.
    regions = [~plan.is_outside] + [np.True_] * plan.fills_picture
    for region, step in product(regions, sorted({usual_step, usual_step // 3 or 1}, reverse=True)):
        # Points with this clearance have no wall between them.
        floor = (region & (plan.clearance > (step - 1) * np.sqrt(0.5)))[::step, ::step]
        darkness = np.maximum(ndimage.maximum_filter(lines, step)[::step, ::step] - NOISE, 0)
        costs = narrowness[::step, ::step] ** NARROWNESS_POWER * np.exp(INK_RATE * darkness)
        route = _cheapest(floor, costs, start / step, finish / step)
        if route is not None:
            _report_doubts(plan, route * step, step)
            return _smoothed(route * step, plan.clearance, step)
    raise FileError(
        f"no way leads from {plan.pixel_of(start)} to {plan.pixel_of(finish)}",
        option="start",
        advice=[
            "check `start` and `finish`",
            "give `wall_threshold=0.8` if pale lines are no walls",
        ],
    )


def _cheapest(floor: Bools, costs: Floats, start: Floats, finish: Floats) -> Ints | None:
    """Dijkstra's route between the floor's nearest points to these."""
    cells = np.argwhere(floor)
    if not len(cells):
        return None
    graph = _graph(floor, costs)
    _, part = csgraph.connected_components(graph, directed=False)
    # An end may lie on a wall. A speck of floor beside it is no place to begin.
    sizes = np.bincount(part)
    is_speck = sizes[part] < min(sizes.max(), (4 * STEPS_PER_HALF_WIDTH) ** 2)
    source, target = (
        int(np.where(is_speck, np.inf, np.hypot(*(cells - end).T)).argmin())
        for end in (start, finish)
    )
    if part[source] != part[target]:
        return None
    _, came_from = csgraph.dijkstra(graph, directed=False, indices=target, return_predecessors=True)
    route = [source]
    while route[-1] != target:
        route.append(came_from[route[-1]])
    return cells[route]


def _graph(floor: Bools, costs: Floats) -> sparse.csr_array:
    """Each point of the floor joined to its eight neighbours, but never across a corner."""
    count = int(floor.sum())
    ids = np.full(np.add(floor.shape, 2), -1, np.int32)
    ids[1:-1, 1:-1][floor] = np.arange(count)
    rows, columns = np.nonzero(ids >= 0)
    cost = costs[floor]
    sources, targets, weights = [], [], []
    for down, right in NEIGHBOURS:
        neighbour = ids[rows + down, columns + right]
        beside = np.minimum(ids[rows + down, columns], ids[rows, columns + right])
        source = np.flatnonzero(np.minimum(neighbour, beside) >= 0).astype(np.int32)
        sources.append(source)
        targets.append(neighbour[source])
        weights.append(np.hypot(down, right) * (cost[source] + cost[neighbour[source]]))
    edges = np.concatenate(sources), np.concatenate(targets)
    return sparse.csr_array((np.concatenate(weights), edges), shape=(count, count))


def _report_doubts(plan: Plan, route: Ints, step: int) -> None:
    from_ends = np.minimum(np.hypot(*(route - route[0]).T), np.hypot(*(route - route[-1]).T))
    middle = route[from_ends > 2 * plan.half_width]
    if not len(middle):
        return
    clearances = plan.clearance[tuple(middle.T)]
    lines = ndimage.maximum_filter(plan.lines, step)[tuple(middle.T)]
    if lines.max() >= FAINT_LINE:
        remark(
            f"the route crosses a faint or thin line at {plan.pixel_of(middle[lines.argmax()])}",
            advice=["check that it is no wall"],
        )
    elif clearances.min() < LEAK * plan.half_width:
        place = plan.pixel_of(middle[clearances.argmin()])
        remark(f"the route squeezes through at {place}, where a wall may leak")


def _smoothed(route: Ints, clearance: Floats, step: int) -> Floats:
    """Each point as the mean of those round it. It moves by less than its clearance."""
    index = np.arange(len(route))
    reach = np.minimum(clearance[tuple(route.T)] // step - 1, 2 * STEPS_PER_HALF_WIDTH)
    reach = np.minimum.reduce([np.maximum(reach, 0).astype(int), index, index[::-1]])
    totals = np.vstack([[0, 0], np.cumsum(route, axis=0)])
    return np.asarray(
        (totals[index + reach + 1] - totals[index - reach]) / (2 * reach + 1)[:, None]
    )
