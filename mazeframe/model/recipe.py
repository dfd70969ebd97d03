"""The arguments that made a maze, kept so that they cannot be changed."""

from collections.abc import Mapping
from typing import Any, NoReturn


def _refuse_change(*_: object, **__: object) -> NoReturn:
    raise TypeError("a maze's recipe cannot be changed; change a copy, such as dict(maze.recipe)")


class Recipe(dict[str, Any]):
    """A read-only dict. It is a real dict so that `json.dumps` accepts it."""

    def __init__(self, arguments: Mapping[str, Any]) -> None:
        super().__init__(
            (name, _ReadOnlyList(value) if isinstance(value, list) else value)
            for name, value in arguments.items()
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)  # A copy or a pickle is a plain dict.

    __setitem__ = __delitem__ = __ior__ = _refuse_change
    clear = pop = popitem = setdefault = update = _refuse_change


class _ReadOnlyList(list[Any]):
    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)

    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse_change
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse_change
