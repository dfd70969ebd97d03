"""Union-find: which things are connected, as connections are added.

Each set is a tree, and the root of the tree stands for the set. The whole forest is one array, in
which `forest[element]` is the element's parent. A root holds a negative number instead:

    union by size    -size
    union by rank    -(rank + 1)
    neither          -1

In a new forest every element is alone in its set, so every entry is -1.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Generic, Literal, TypeVar

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.errors import UnknownVertexError, unknown
from mazeframe.graphs.edges import checked_edges
from mazeframe.kernels import kernel

T = TypeVar("T", bound=Hashable)


@kernel
def find(forest: Ints, element: int, compress: bool) -> int:
    """The root of an element's tree.

    With `compress` (path compression), each element on the path becomes a child of the root.
    """
    root = element
    while forest[root] >= 0:
        root = forest[root]
    if compress:
        while element != root:
            parent = forest[element]
            forest[element] = root
            element = parent
    return root


@kernel
def union(forest: Ints, a: int, b: int) -> bool:
    """Merge the sets of two elements. Return False if they were already in the same set.

    This uses union by size and path compression, so it takes nearly constant time.

    >>> forest = np.full(3, -1, np.int32)
    >>> union(forest, 0, 1), union(forest, 1, 0), forest.tolist()
    (True, False, [-2, 0, -1])
    """
    root_a = find(forest, a, compress=True)
    root_b = find(forest, b, compress=True)
    if root_a == root_b:
        return False
    link(forest, root_a, root_b, by_size=True, by_rank=False)
    return True


@kernel
def link(forest: Ints, first: int, second: int, by_size: bool, by_rank: bool) -> None:
    """Join two trees, given their roots. The larger stays a root; in a tie, the first does."""
    root, child = first, second
    if forest[second] < forest[first]:  # The larger tree holds the more negative number.
        root, child = second, first
    if by_size:
        forest[root] += forest[child]
    elif by_rank and forest[root] == forest[child]:
        forest[root] -= 1  # Joining two trees of equal rank raises the rank by one.
    forest[child] = root


def components(vertex_count: int, ends: Ints) -> Ints:
    """Label the connected components: each vertex gets the vertex that stands for its component."""
    return _roots(vertex_count, checked_edges(vertex_count, ends))


@kernel
def _roots(vertex_count: int, endpoints: Ints) -> Ints:
    forest = np.full(vertex_count, -1, np.int32)
    for edge in range(len(endpoints)):
        union(forest, endpoints[edge, 0], endpoints[edge, 1])
    roots = np.empty(vertex_count, np.int32)
    for vertex in range(vertex_count):
        roots[vertex] = find(forest, vertex, compress=True)
    return roots


class DisjointSets(Generic[T]):
    """Sets of hashable values that can be merged.

    With path compression and union by rank or size, an operation takes nearly constant time.
    With `union_by=None` and no compression it can take time in proportion to the set's size.

    >>> sets = DisjointSets("abc")
    >>> sets.union("a", "b")
    True
    >>> sets.connected("b", "a"), sets.connected("b", "c"), sets.set_count
    (True, False, 2)
    """

    def __init__(
        self,
        values: Iterable[T] = (),
        *,
        union_by: Literal["rank", "size"] | None = "rank",
        path_compression: bool = True,
    ) -> None:
        if union_by not in ("rank", "size", None):
            raise unknown("union rule", union_by, ["rank", "size"])
        self._by_size = union_by == "size"
        self._by_rank = union_by == "rank"
        self._compress = path_compression
        self._values: list[T] = []
        self._indices: dict[T, int] = {}
        self._forest: Any = []  # A list can grow, and the plain kernels accept one.
        self._set_count = 0
        for value in values:
            self.add(value)

    def __repr__(self) -> str:
        return f"<DisjointSets: {len(self)} values in {self.set_count} sets>"

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Iterator[T]:
        return iter(self._values)

    def __contains__(self, value: object) -> bool:
        return value in self._indices

    @property
    def set_count(self) -> int:
        """How many separate sets there are."""
        return self._set_count

    @property
    def array(self) -> list[int]:
        """A copy of the forest: for each value, its parent's index, or a negative number."""
        return list(self._forest)

    def sets(self) -> list[set[T]]:
        """The separate sets, in the order in which their first values were added."""
        members: dict[int, set[T]] = {}
        for value in self._values:
            members.setdefault(self._root(value), set()).add(value)
        return list(members.values())

    def add(self, value: T) -> None:
        """Give a new value a set of its own. A known value is left where it is."""
        if value not in self._indices:
            self._indices[value] = len(self._values)
            self._values.append(value)
            self._forest.append(-1)
            self._set_count += 1

    def find(self, value: T) -> T:
        """The value that stands for this one's set."""
        return self._values[self._root(value)]

    def connected(self, first: T, second: T) -> bool:
        """Whether two values are in one set."""
        return self._root(first) == self._root(second)

    def union(self, first: T, second: T) -> bool:
        """Merge two values' sets. Return False if they were already in the same set."""
        first_root, second_root = self._root(first), self._root(second)
        if first_root == second_root:
            return False
        link.plain(self._forest, first_root, second_root, self._by_size, self._by_rank)
        self._set_count -= 1
        return True

    def _root(self, value: T) -> int:
        if value not in self._indices:
            raise UnknownVertexError(f"{value!r} is in none of the sets; add it first")
        return find.plain(self._forest, self._indices[value], self._compress)
