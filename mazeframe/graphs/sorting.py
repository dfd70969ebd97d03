"""Sorting edges by 32-bit weights, which is much of the time that a spanning tree takes."""

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.kernels import LARGE_ARRAY, kernel

# A key packs an edge's weight and its id into one number: weight * ID_RANGE + id.
# Comparing two keys compares the weights, and breaks a tie by the id.
ID_BITS = 31
ID_RANGE = 2**ID_BITS

DIGIT_BITS = 11
"""Three digits of this size cover a weight, and the counts for one digit fit in the cache."""

RADIX = 2**DIGIT_BITS


def sort_by_weight(edges: Ints, weights: Ints) -> Ints:
    """Sort some ascending ids by their `uint32` weights. To save memory, `edges` is overwritten."""
    # Sorting keys is ten times as fast as NumPy's stable argsort.
    keys: Ints = edges.astype(np.int64, copy=False)
    keys += np.multiply(weights.take(edges), ID_RANGE, dtype=np.int64)
    if len(keys) >= LARGE_ARRAY and _sort_by_digit.can_compile:
        keys = _radix_sort(keys)
    else:
        keys.sort()
    keys &= ID_RANGE - 1
    return keys


def _radix_sort(keys: Ints) -> Ints:
    """Sort by each digit of the weight, least significant first. The ids are in order already."""
    spare = np.empty_like(keys)
    for shift in range(ID_BITS, ID_BITS + 32, DIGIT_BITS):
        _sort_by_digit(keys, shift, spare)
        keys, spare = spare, keys
    return keys


@kernel
def _sort_by_digit(keys: Ints, shift: int, result: Ints) -> None:
    """A stable counting sort, by the digit that begins at bit number `shift`."""
    counts = np.zeros(RADIX, np.uint32)
    for key in keys:
        counts[(key >> shift) & (RADIX - 1)] += 1
    next_place = np.cumsum(counts) - counts
    for key in keys:
        digit = (key >> shift) & (RADIX - 1)
        result[next_place[digit]] = key
        next_place[digit] += 1
