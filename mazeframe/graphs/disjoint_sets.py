"""Union-find: which things are connected, as connections are added.

Each set is a tree, and the whole forest is one array. An entry holds its element's parent or, at
a root, a negative number: minus the set's size, minus one more than its rank, or just -1,
according to the rule by which trees are linked. A new forest is all -1.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Generic, Literal, TypeVar

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.errors import UnknownVertexError, unknown
from mazeframe.graphs.edges import as_ends
from mazeframe.kernels import kernel

T = TypeVar("T", bound=Hashable)


@kernel
def find(forest: Ints, element: int, compress: bool) -> int:
    """The root of an element's tree. With `compress`, all on the way then point straight at it."""
    root = element
    while forest[root] >= 0:
        root = forest[root]
    while compress and element != root:
        parent = forest[element]
        forest[element] = root
        element = parent
    return root


@kernel
def link(forest: Ints, first: int, second: int, by_size: bool, by_rank: bool) -> None:
    """Join the trees of two different roots. The first stays a root unless it is the smaller."""
    if forest[second] < forest[first]:
        first, second = second, first
    if by_size:
        forest[first] += forest[second]
    elif by_rank and forest[first] == forest[second]:
        forest[first] -= 1
    forest[second] = first


def components(vertex_count: int, ends: Ints) -> Ints:
    """For each vertex, a representative of all the vertices that it is connected to."""
    return _roots(vertex_count, as_ends(vertex_count, ends))


@kernel
def _roots(vertex_count: int, ends: Ints) -> Ints:
    forest = np.full(vertex_count, -1, np.int32)
    for edge in range(len(ends)):
        a, b = find(forest, ends[edge, 0], True), find(forest, ends[edge, 1], True)
        if a != b:
            link(forest, a, b, True, False)
    roots = np.empty(vertex_count, np.int32)
    for vertex in range(vertex_count):
        roots[vertex] = find(forest, vertex, True)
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
        self._rule = (union_by == "size", union_by == "rank")
        self._compress = path_compression
        self._values: list[T] = []
        self._indices: dict[T, int] = {}
        self._forest: Any = []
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
        """A copy of the forest: for each value, its parent's index, or a negative at a root."""
        return list(self._forest)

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
        """Merge two values' sets, and say whether they were apart."""
        a, b = self._root(first), self._root(second)
        if a != b:
            link.plain(self._forest, a, b, *self._rule)
            self._set_count -= 1
        return a != b

    def _root(self, value: T) -> int:
        if value not in self._indices:
            raise UnknownVertexError(f"{value!r} is in none of the sets; add it first")
        return find.plain(self._forest, self._indices[value], self._compress)
