"""A binary heap in the first `size` places of two arrays: `keys`, and their `items`.

numba can run `heapq` only on a list of tuples, which is slower.
"""

from mazeframe.arrays import Floats, Ints
from mazeframe.kernels import kernel


@kernel
def push(keys: Floats, items: Ints, size: int, key: float, item: int) -> int:
    """Add an item, and return the new size."""
    hole = size
    while hole > 0 and key < keys[(hole - 1) >> 1]:
        parent = (hole - 1) >> 1
        keys[hole], items[hole] = keys[parent], items[parent]
        hole = parent
    keys[hole], items[hole] = key, item
    return size + 1


@kernel
def drop_least(keys: Floats, items: Ints, size: int) -> int:
    """Remove the item at place 0, which has the least key, and return the new size."""
    last = size - 1
    hole, child = 0, 1
    # The last item will mostly belong near the bottom, so sink the hole there and let it rise.
    while child + 1 < last:
        child += keys[child + 1] < keys[child]
        keys[hole], items[hole] = keys[child], items[child]
        hole, child = child, 2 * child + 1
    if child < last:
        keys[hole], items[hole] = keys[child], items[child]
        hole = child
    push(keys, items, hole, keys[last], items[last])
    return last
