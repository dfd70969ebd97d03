"""A `@kernel` is a function that runs as plain Python until it is worth compiling with numba.

Loading numba costs about a second. A kernel is therefore compiled when it meets a large array,
or once the kernels have run for a second in all as plain Python, and it has had a share in that.
Its results are the same either way.
"""

import functools
import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import perf_counter
from types import FunctionType
from typing import Any, ClassVar, Generic, Literal, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

LARGE_ARRAY = 200_000
MAX_PLAIN_SECONDS = 1.0
SECONDS_TO_LOAD_ONE = 0.03
"""Once numba is there, a compiled kernel comes from its cache in about this time."""

DEFAULT_MODE = os.environ.get("MAZEFRAME_KERNELS") or "auto"

LOG = logging.getLogger("mazeframe")

_mode = ContextVar("mode", default=DEFAULT_MODE)


@contextmanager
def kernel_mode(mode: Literal["plain", "compiled"] | None) -> Iterator[None]:
    """Within this block, run every kernel plain, or every kernel compiled. None changes nothing."""
    token = _mode.set(mode or _mode.get())
    try:
        yield
    finally:
        _mode.reset(token)


class Kernel(Generic[P, R]):
    """A function with a `plain` form and, where numba is installed, a compiled one."""

    plain_seconds_of_all: ClassVar[float] = 0

    def __init__(self, function: Callable[P, R]) -> None:
        functools.update_wrapper(self, function)
        self._source: Any = function
        self._plain_seconds = 0.0
        self._has_met_large_array = False

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        if self._is_worth_compiling(*args, *kwargs.values()) and self.can_compile:
            return self.fastest(*args, **kwargs)
        began = perf_counter()
        result = self.plain(*args, **kwargs)
        seconds = perf_counter() - began
        self._plain_seconds += seconds
        Kernel.plain_seconds_of_all += seconds
        return result

    @functools.cached_property
    def plain(self) -> Callable[P, R]:
        """The function as it was written."""
        return self._with_helpers(lambda helper: helper.plain)

    @property
    def can_compile(self) -> bool:
        """Whether numba is installed and the mode allows its use. Asking this loads numba."""
        return _mode.get() != "plain" and self._compiled is not None

    def fastest(self, *args: P.args, **kwargs: P.kwargs) -> R:
        """Run compiled if that is possible. This is for long work on small arrays."""
        if not self.can_compile:
            return self.plain(*args, **kwargs)
        assert self._compiled is not None
        try:
            return self._compiled(*args, **kwargs)
        except OSError:
            # numba compiled the function but could not save it, as the disk is full. The second
            # call uses the copy in memory.
            return self._compiled(*args, **kwargs)

    @functools.cached_property
    def _compiled(self) -> Callable[P, R] | None:
        try:
            from numba import njit
        except ImportError:
            return None
        _report_compiling()
        function = self._with_helpers(lambda helper: helper._compiled)
        compiled: Callable[P, R]
        try:
            compiled = njit(function, cache=True, nogil=True, forceinline=True)
        except RuntimeError:  # There is nowhere to write a cache.
            compiled = njit(function, nogil=True, forceinline=True)
        return compiled

    def _is_worth_compiling(self, *arguments: object) -> bool:
        if (mode := _mode.get()) != "auto":
            return mode == "compiled"
        if any(getattr(argument, "size", 0) >= LARGE_ARRAY for argument in arguments):
            self._has_met_large_array = True
        is_numba_due = "numba" in sys.modules or Kernel.plain_seconds_of_all >= MAX_PLAIN_SECONDS
        is_slow = is_numba_due and self._plain_seconds >= SECONDS_TO_LOAD_ONE
        return self._has_met_large_array or is_slow

    def _with_helpers(self, form_of: Callable[["Kernel[Any, Any]"], object]) -> Callable[P, R]:
        """A copy of the function in which each kernel that it calls is replaced by `form_of` it.

        Compiled code can call only compiled code, and plain code is faster without the wrapper.
        """
        source = self._source
        global_names = dict(source.__globals__)
        for name in source.__code__.co_names:
            helper = global_names.get(name)
            if isinstance(helper, Kernel) and helper is not self:
                global_names[name] = form_of(helper)
        return FunctionType(
            source.__code__, global_names, argdefs=source.__defaults__, closure=source.__closure__
        )


@functools.cache
def _report_compiling() -> None:
    """Log the first compilation. numba announces none when it finds a kernel in its cache."""
    from numba.core import event

    class Reporter(event.Listener):  # type: ignore[misc]
        has_reported = False

        def on_start(self, _: object) -> None:
            if not self.has_reported:
                LOG.info("Compiling for this machine, which takes a few seconds the first time")
            self.has_reported = True

        def on_end(self, _: object) -> None:
            pass

    event.register("numba:compile", Reporter())


def kernel(function: Callable[P, R]) -> Kernel[P, R]:
    """Mark a loop over NumPy arrays as worth compiling when there is much work for it.

    Keep to what numba's `njit` accepts: numbers, arrays, tuples, lists, `rng.random()` and calls
    to other kernels by their bare names. Do not recurse.
    """
    return Kernel(function)
