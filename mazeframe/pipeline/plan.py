"""A request for a maze: checked once, and then good for any number of seeds."""

import inspect
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from mazeframe import limits
from mazeframe.analysis.levels import Level, parse_level
from mazeframe.errors import OptionError, PluginError
from mazeframe.io.files import PathLike
from mazeframe.model.extent import Extent
from mazeframe.model.grid import Grid
from mazeframe.model.topology import Place, Topology
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import between, whole
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.sharing import share_options
from mazeframe.seeds import random_stream

if TYPE_CHECKING:
    from mazeframe.shapes.shape import Shape

Size: TypeAlias = tuple[int, int] | str

DEFAULT_ROOMS = 400


@dataclass(frozen=True)
class Request:
    """The arguments of `generate`, as they were given."""

    generator: str | Callable[..., Any] = "kruskal"
    topology: str | Callable[..., Any] = "grid"
    size: Size | None = None
    rooms: int | None = None
    aspect: float | None = None
    shape: PathLike | bytes | None = None
    text: str | None = None
    invert: bool = False
    font: PathLike | None = None
    braid: float = 0
    difficulty: Level | None = None
    start: Place | None = None
    finish: Place | None = None
    options: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, **arguments: Any) -> "Request":
        """Part our own arguments from the plugins'. None stands for the default."""
        given = {name: value for name, value in arguments.items() if value is not None}
        return cls(
            **{name: given.pop(name) for name in OWN_ARGUMENTS & given.keys()}, options=given
        )

    def recipe(self) -> dict[str, Any]:
        """The arguments that were given, as JSON."""
        own = {f.name: getattr(self, f.name) for f in fields(self) if f.name in OWN_ARGUMENTS}
        given = {
            name: it for name, it in own.items() if _plain(it) != _plain(getattr(Request, name))
        }
        named = {"generator": self.generator, "topology": self.topology, **given, **self.options}
        return {
            name: _plain(value) for name, value in named.items() if not isinstance(value, bytes)
        }


OWN_ARGUMENTS = {declared.name for declared in fields(Request)} - {"options"}


class Plan:
    """A request whose names are looked up and whose values are valid."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.generator = registry().get("generator", request.generator)
        self.builder = registry().get("topology", request.topology)
        shares = share_options(request.options, self.generator, self.builder)
        self.generator_options, self._builder_options = shares
        self.braid = between("braid", request.braid, 0, 1)
        self.level = None if request.difficulty is None else parse_level(request.difficulty)
        self.aspect = (
            None if request.aspect is None else between("aspect", request.aspect, 0.001, 1000)
        )
        self.extent = self._asked_extent()
        self.recipe = request.recipe()
        self._built: dict[Extent, Topology] = {}
        if request.shape is not None and request.text is not None:
            raise OptionError("give --shape or --text, not both")
        if request.invert and not self.shape:
            raise OptionError("--invert needs --shape or --text")
        self.builder.require(self.extent.rooms if self.extent else 0, False)
        self.require(self.generator)

    def __reduce__(self) -> tuple[Any, ...]:
        return Plan, (self.request,)

    @cached_property
    def shape(self) -> "Shape | None":
        """The outline to fill, if there is one."""
        request = self.request
        if request.shape is None and request.text is None:
            return None
        from mazeframe.shapes.shape import load_shape

        font = None if request.font is None else os.fspath(request.font)
        return load_shape(request.shape, request.text, font, request.invert)

    @cached_property
    def usual_extent(self) -> Extent:
        """The size that was asked for, or one that suits the shape."""
        if self.extent or not self.shape:
            return self.extent or Extent(DEFAULT_ROOMS, self.aspect or 1)
        if self.shape.size and self.builder.name == "grid":
            return Extent.of_size(*self.shape.size)
        from mazeframe.shapes.fitting import usual_rooms

        return Extent(usual_rooms(self.shape))

    def require(self, plugin: Plugin) -> None:
        """Refuse a generator or an exporter that could not take this maze, before it is made."""
        particular = plugin.has("grid_only") or plugin.has("off_grid_limit")
        on_grid = particular and isinstance(self._build(Extent(4), random_stream(0)), Grid)
        plugin.require(self.extent.rooms if self.extent else 0, on_grid)

    def lay_out(self, extent: Extent, rng: np.random.Generator) -> Topology:
        """The topology. One that needs no randomness is built only once."""
        if extent in self._built:
            return self._built[extent]
        before = rng.bit_generator.state
        if self.shape:
            from mazeframe.shapes.fitting import fit

            clip = self.builder.has("clip")
            topology = fit(self.shape, lambda whole: self._build(whole, rng), extent, clip)
        else:
            topology = self._build(extent, rng)
        if rng.bit_generator.state == before:
            self._built = {extent: topology}
        return topology

    def _build(self, extent: Extent, rng: np.random.Generator) -> Topology:
        with self.builder.running():
            topology = self.builder.function(extent, rng, **self._builder_options)
        if not isinstance(topology, Topology):
            raise PluginError(f"{self.builder} returned {topology!r:.60}, not a Topology")
        if not topology.is_connected:
            raise PluginError(f"{self.builder} returned rooms that no walls could ever connect")
        return topology

    def _asked_extent(self) -> Extent | None:
        size, rooms = self.request.size, self.request.rooms
        if size is not None and (rooms is not None or self.aspect):
            raise OptionError(
                f"give --size or {'--aspect' if rooms is None else '--rooms'}, not both"
            )
        if size is None and rooms is None:
            return None
        if size is None:
            extent = Extent(whole("rooms", rooms), self.aspect or 1)
        else:
            extent = Extent.of_size(*parse_size(size))
        limits.ROOMS.check(extent.rooms)
        return extent


def parse_size(size: Size) -> tuple[int, int]:
    """Rows and columns, from `20x30` or a pair."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list | np.ndarray) else str(size)
    match = re.fullmatch(r"\s*([0-9]{1,30})\s*[xX\u00d7*,]\s*([0-9]{1,30})\s*", text)
    if not match or not int(match[1]) or not int(match[2]):
        raise OptionError(
            f"--size must be ROWSxCOLS, each at least 1, such as 20x30; not {text!r:.40}"
        )
    return int(match[1]), int(match[2])


def _plain(value: object) -> Any:
    if isinstance(value, tuple | list | np.ndarray):
        return [_plain(item) for item in value]
    if isinstance(value, np.generic):
        return value.item()
    if inspect.isroutine(value):
        return value.__name__
    return value if isinstance(value, bool | int | float) else str(value)
