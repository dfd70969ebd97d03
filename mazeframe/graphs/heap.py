"""A binary min-heap, stored in the first `size` places of two arrays: `keys` and their `items`.

The least key is at index 0, and the children of index i are at 2i + 1 and 2i + 2. Dijkstra's
algorithm uses this heap because numba's `heapq` would need a list of tuples, which is slower.
"""

from mazeframe.arrays import Floats, Ints
from mazeframe.kernels import kernel


@kernel
def push(keys: Floats, items: Ints, size: int, key: float, item: int) -> int:
    """Add an item, and return the new size."""
    _sift_up(keys, items, size, key, item)
    return size + 1


@kernel
def remove_min(keys: Floats, items: Ints, size: int) -> int:
    """Remove the item at index 0, and return the new size.

    That leaves a hole, and the last item must fill it. The last item usually belongs near the
    bottom, so it is quickest to move the hole down to a leaf and sift the item up from there.
    """
    last = size - 1
    hole, child = 0, 1
    while child < last:
        if child + 1 < last:
            # Choose the smaller child. This is branch-free, to avoid mispredictions.
            child += keys[child + 1] < keys[child]
        keys[hole], items[hole] = keys[child], items[child]
        hole = child
        child = 2 * hole + 1
    _sift_up(keys, items, hole, keys[last], items[last])
    return last


@kernel
def _sift_up(keys: Floats, items: Ints, hole: int, key: float, item: int) -> None:
    """Move the hole up past every parent with a greater key, and put the item in it."""
    while hole > 0:
        parent = (hole - 1) // 2
        if not key < keys[parent]:
            break
        keys[hole], items[hole] = keys[parent], items[parent]
        hole = parent
    keys[hole], items[hole] = key, item
