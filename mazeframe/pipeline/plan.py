"""A request that has been checked once, and can then make a maze for any number of seeds."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from mazeframe import limits
from mazeframe.errors import OptionError, PluginError
from mazeframe.io.files import PathLike
from mazeframe.model.extent import Extent
from mazeframe.model.grid import Grid
from mazeframe.model.topology import NARROWEST_DOOR, Topology
from mazeframe.pipeline.recipe import recipe_for
from mazeframe.pipeline.request import REQUEST, shape_names
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.routing import Routing, safe_keyword
from mazeframe.seeds import random_stream

if TYPE_CHECKING:
    from mazeframe.shapes.shape import Shape

DEFAULT_ROOMS = 400


class Plan:
    """The options of `generate`, with their plugins looked up and their values validated.

    `extent` is the size that the user asked for, if any.
    """

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.routing = routing = Routing(options, REQUEST)
        self.request = request = routing.build(REQUEST)
        self.generator = routing.chosen_one("generator")
        self.generator_options = routing.validated(self.generator)
        self.topology_plugin = routing.chosen_one("topology")
        self._topology_options = routing.validated(self.topology_plugin)
        self.transforms = [(each, routing.validated(each)) for each in routing.chosen("transform")]
        self.extent = self._requested_extent()
        self.recipe = recipe_for(routing)
        self._last_built: dict[Extent, Topology] = {}
        if request.shape is not None and request.text is not None:
            raise OptionError("give `shape` or `text`, not both")
        if request.invert and not self.shape:
            raise OptionError("`invert` needs `shape` or `text`")
        self.require(self.topology_plugin)
        self.require(self.generator)
        for transform, _ in self.transforms:
            self.require(transform)

    def __reduce__(self) -> tuple[Any, ...]:
        return Plan, (self.routing.options,)

    def changed(self, **changes: Any) -> "Plan":
        """The same plan with some of the core's options changed. None removes one."""
        safe_changes = {safe_keyword(REQUEST, name): value for name, value in changes.items()}
        return Plan(self.routing.options | safe_changes)

    @cached_property
    def shape(self) -> "Shape | None":
        """The outline to fill, if there is one."""
        request = self.request
        if request.shape is None and request.text is None:
            return None
        from mazeframe.shapes.shape import load_shape

        return load_shape(request.shape, request.text, request.font, request.invert)

    @cached_property
    def default_extent(self) -> Extent:
        """The size that was asked for, or else one that suits the shape."""
        if self.extent:
            return self.extent
        if not self.shape:
            return Extent(DEFAULT_ROOMS, self.request.aspect or 1)
        if self.shape.size and self.topology_plugin.name == "grid":
            return Extent.of_size(*self.shape.size)
        from mazeframe.shapes.fitting import usual_rooms

        return Extent(usual_rooms(self.shape))

    @property
    def is_smooth(self) -> bool:
        """Whether the rooms are cut to a shape's true outline."""
        return self.request.smooth and self.shape is not None

    @property
    def narrowest_door(self) -> float:
        """The least gap that a door in a smooth maze may leave, in rooms."""
        return NARROWEST_DOOR

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the maze is made from."""
        shape, font = self.request.shape, self.request.font
        files: list[PathLike] = [font] if font else []
        if shape and not isinstance(shape, bytes) and str(shape).lower() not in shape_names():
            files.append(shape)
        return files

    @property
    def walls_depend_on_ends(self) -> bool:
        """Whether asking for another start or finish would also change the walls."""
        is_graded = self.request.difficulty is not None
        return is_graded or self.generator.arity > 2 or bool(self.transforms)

    def require(self, plugin: Plugin) -> None:
        """Refuse a plugin that could not take this maze, before the maze is made."""
        cares_about_grid = plugin.has("grid_only") or plugin.has("off_grid_limit")
        on_grid = cares_about_grid and isinstance(self._build(Extent(4), random_stream(0)), Grid)
        if on_grid and self.is_smooth:
            on_grid = False
            if plugin.has("grid_only"):
                raise OptionError(
                    f"the {plugin.name} {plugin.kind} needs whole square rooms, "
                    "and `smooth` cuts them to the outline",
                    advice=[f"choose another {plugin.kind}", "leave out `smooth`"],
                )
        plugin.require(self.extent.rooms if self.extent else 0, on_grid)

    def lay_out(self, extent: Extent, rng: np.random.Generator) -> Topology:
        """The topology. One that uses no randomness is built once for a whole series."""
        if extent in self._last_built:
            return self._last_built[extent]
        if self.shape:
            from mazeframe.shapes.fitting import fit

            topology = fit(
                self.shape,
                lambda frame: self._build(frame, rng),
                extent,
                self.topology_plugin.has("clip"),
                smooth=self.is_smooth,
                narrowest_door=self.narrowest_door,
            )
        else:
            topology = self._build(extent, rng)
        if self.topology_plugin.has("fixed"):
            self._last_built = {extent: topology}
        return topology

    def _build(self, extent: Extent, rng: np.random.Generator) -> Topology:
        plugin = self.topology_plugin
        with plugin.running():
            topology = plugin.function(extent, rng, **self._topology_options)
        if not isinstance(topology, Topology):
            raise PluginError(f"{plugin} returned {topology!r:.60}, not a Topology")
        if not topology.is_connected:
            raise PluginError(f"{plugin} returned rooms that no walls could ever connect")
        return topology

    def _requested_extent(self) -> Extent | None:
        size, rooms, aspect = self.request.size, self.request.rooms, self.request.aspect
        if size and rooms:
            raise OptionError("give `size` or `rooms`, not both")
        if size and aspect:
            raise OptionError("give `size` or `aspect`, not both")
        if size:
            extent = Extent.of_size(*size)
        elif rooms:
            extent = Extent(rooms, aspect or 1)
        else:
            return None
        limits.ROOMS.check(extent.rooms)
        return extent


def maze_options(routing: Routing) -> dict[str, Any]:
    """Of all a command's options, those that a plan is made from."""
    return routing.given(REQUEST, *routing.chosen_by(REQUEST))
