"""One source, two speeds: a `@kernel` is plain Python until compiling it pays.

Loading numba costs about a second. A kernel is therefore compiled when it meets a large array,
or once it has spent that long in the interpreter. Its results are the same either way.
"""

import functools
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import perf_counter
from types import FunctionType
from typing import Any, Generic, Literal, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

LARGE_ARRAY = 200_000
PATIENCE_SECONDS = 1.0

DEFAULT_MODE = os.environ.get("MAZEFRAME_KERNELS") or "auto"

_mode = ContextVar("mode", default=DEFAULT_MODE)


@contextmanager
def kernel_mode(mode: Literal["plain", "compiled"] | None) -> Iterator[None]:
    """Run every kernel one way, whatever its size. None changes nothing."""
    token = _mode.set(mode or _mode.get())
    try:
        yield
    finally:
        _mode.reset(token)


class Kernel(Generic[P, R]):
    """A function with a `plain` form and, where numba is installed, a compiled one."""

    def __init__(self, function: Callable[P, R]) -> None:
        functools.update_wrapper(self, function)
        self._source: Any = function
        self._seconds = 0.0

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        if self._pays_to_compile(*args, *kwargs.values()) and self._compiled:
            try:
                return self._compiled(*args, **kwargs)
            except OSError:  # The cache's disk is full. The code itself is compiled by now.
                return self._compiled(*args, **kwargs)
        began = perf_counter()
        result = self.plain(*args, **kwargs)
        self._seconds += perf_counter() - began
        return result

    @functools.cached_property
    def plain(self) -> Callable[P, R]:
        """The function as it was written."""
        return self._calling(lambda helper: helper.plain)

    @functools.cached_property
    def _compiled(self) -> Callable[P, R] | None:
        try:
            from numba import njit
        except ImportError:
            return None
        function = self._calling(lambda helper: helper._compiled)
        compiled: Callable[P, R]
        try:
            compiled = njit(function, cache=True, nogil=True, forceinline=True)
        except RuntimeError:  # There is nowhere to write a cache.
            compiled = njit(function, nogil=True, forceinline=True)
        return compiled

    def _pays_to_compile(self, *arguments: object) -> bool:
        if (mode := _mode.get()) != "auto":
            return mode == "compiled"
        if any(getattr(argument, "size", 0) >= LARGE_ARRAY for argument in arguments):
            self._seconds = PATIENCE_SECONDS
        return self._seconds >= PATIENCE_SECONDS

    def _calling(self, form: Callable[["Kernel[Any, Any]"], object]) -> Callable[P, R]:
        """A copy of the function that calls other kernels directly, in the given form."""
        source = self._source
        scope = dict(source.__globals__)
        for name in source.__code__.co_names:
            if isinstance(scope.get(name), Kernel) and scope[name] is not self:
                scope[name] = form(scope[name])
        return FunctionType(source.__code__, scope, None, source.__defaults__, source.__closure__)


def kernel(function: Callable[P, R]) -> Kernel[P, R]:
    """Mark a loop over NumPy arrays as worth compiling when there is much work for it.

    Keep to what numba's `njit` accepts: numbers, arrays, tuples, lists, `rng.random()` and calls
    to other kernels by their bare names. Do not recurse.
    """
    return Kernel(function)
