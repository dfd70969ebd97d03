"""Random points that keep their distance from each other: Poisson-disk sampling by dart throwing.

A point is the complex number x + yi. The board is a flat array of square buckets, row after row.
Each bucket holds one point, or NaN if it is empty, so a dart need only look in nearby buckets.
"""

import numpy as np
from numpy.typing import NDArray

from mazeframe.arrays import Bools, Floats, Ints

BUCKET_WIDTH = 0.55

REACH = 2
"""How many buckets away a point can be too close. The board has a blank border this wide."""

FIRST_CLEARANCE = 0.9
CLEARANCE_DECAY = 0.985
"""Each round asks for a little less distance between points, so that all of them fit in the end."""


def spread_points(count: int, width: float, height: float, rng: np.random.Generator) -> Floats:
    """So many points in a rectangle. Throw darts in rounds, and keep those that land clear."""
    columns = int(width / BUCKET_WIDTH) + 1 + 2 * REACH
    rows = int(height / BUCKET_WIDTH) + 1 + 2 * REACH
    board = np.full(rows * columns, np.nan, np.complex128)
    nearby = _nearby_offsets(columns)
    nearby_and_earlier = [offset for offset in nearby if offset < 0]

    clearance, placed = FIRST_CLEARANCE, 0
    while placed < count:
        throws = count + 30
        x, y = rng.random(throws) * width, rng.random(throws) * height
        row = (y / BUCKET_WIDTH).astype(np.intp) + REACH
        column = (x / BUCKET_WIDTH).astype(np.intp) + REACH
        darts, buckets = x + 1j * y, row * columns + column

        # Keep the darts that land in an empty bucket, clear of the points of earlier rounds.
        is_empty = np.isnan(board[buckets])
        darts, buckets = darts[is_empty], buckets[is_empty]
        is_clear = _are_clear(darts, buckets, board, nearby, clearance)
        darts, buckets = darts[is_clear], buckets[is_clear]

        # Place the first dart in each bucket, but no more darts than we still need.
        _, first_in_bucket = np.unique(buckets, return_index=True)
        chosen = np.sort(first_in_bucket)[: count - placed]
        darts, buckets = darts[chosen], buckets[chosen]
        board[buckets] = darts

        # If two of this round's darts are too close, remove the one in the later bucket.
        is_clear = _are_clear(darts, buckets, board, nearby_and_earlier, clearance)
        board[buckets[~is_clear]] = np.nan
        placed += int(is_clear.sum())
        clearance *= CLEARANCE_DECAY

    points = board[~np.isnan(board)]
    return np.column_stack([points.real, points.imag])


def _nearby_offsets(columns: int) -> list[int]:
    """What to add to a bucket's index to reach each nearby bucket, the nearest first."""
    span = range(-REACH, REACH + 1)
    skipped = [(0, 0), (REACH, REACH)]  # The bucket itself, and the four far corners.
    steps = [(dy, dx) for dy in span for dx in span if (abs(dy), abs(dx)) not in skipped]
    steps.sort(key=lambda step: step[0] ** 2 + step[1] ** 2)
    return [dy * columns + dx for dy, dx in steps]


def _are_clear(
    darts: NDArray[np.complex128],
    buckets: Ints,
    board: NDArray[np.complex128],
    offsets: list[int],
    clearance: float,
) -> Bools:
    """For each dart, whether the buckets at these offsets hold no point that is too close."""
    survivors = np.arange(len(darts))
    for offset in offsets:
        gaps = board[buckets[survivors] + offset] - darts[survivors]
        too_close = gaps.real**2 + gaps.imag**2 < clearance**2  # False for an empty bucket's NaN.
        survivors = survivors[~too_close]
    is_clear = np.zeros(len(darts), np.bool_)
    is_clear[survivors] = True
    return is_clear
