"""A request that has been checked once, and can then make a maze for any number of seeds."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from mazeframe import limits
from mazeframe.errors import OptionError, PluginError
from mazeframe.io.files import PathLike
from mazeframe.model.extent import Extent
from mazeframe.model.grid import Grid
from mazeframe.model.links import SEAM, STAIRS, UNDER, in_words
from mazeframe.model.places import is_random, locate_ends
from mazeframe.model.topology import NARROWEST_DOOR, Topology
from mazeframe.pipeline.conflicts import refuse_conflicts, tailoring_option
from mazeframe.pipeline.learning.options import check_learning_request, learning_extent
from mazeframe.pipeline.recipe import recipe_for
from mazeframe.pipeline.request import REQUEST, shape_names
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.routing import Routing, safe_keyword
from mazeframe.seeds import random_stream
from mazeframe.topologies.floors import floor_aspect, stacked
from mazeframe.topologies.weave import require_four_sides, woven
from mazeframe.topologies.wrap import wrapped

if TYPE_CHECKING:
    from mazeframe.shapes.shape import Shape

DEFAULT_ROOMS = 400

SAMPLE = Extent(36)
"""Small enough to be quick, and large enough to have seams."""


class Plan:
    """The options of `generate`, with their plugins looked up and their values validated.

    `extent` is the size that the user asked for, if any. An extent is that of one floor.
    `picture` is the shape to `reveal`. If an end is `random`, `random_ends` holds both as given,
    and `request` has the usual end in its place, to carve with.
    """

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.routing = routing = Routing(options, REQUEST)
        request = routing.build(REQUEST)
        ends = request.start, request.finish
        self.random_ends = ends if any(map(is_random, ends)) else None
        start, finish = (None if is_random(end) else end for end in ends)
        self.request = request = replace(request, start=start, finish=finish)
        self.generator = routing.chosen_one("generator")
        self.generator_options = routing.validated(self.generator)
        self.topology_plugin = routing.chosen_one("topology")
        self._topology_options = routing.validated(self.topology_plugin)
        self.transforms = [(each, routing.validated(each)) for each in routing.chosen("transform")]
        self.extent = self._requested_extent()
        self.recipe = recipe_for(routing)
        self._last_ends: dict[Topology, tuple[int, int]] = {}
        self._last_built: dict[tuple[Extent, float], Topology] = {}
        refuse_conflicts(request, has_random_ends=bool(self.random_ends))
        if request.labels:
            check_learning_request(request, self.extent)
        self.picture = self._requested_picture()
        if request.invert and not (self.shape or self.picture):
            raise OptionError("`invert` needs `shape` or `text`")
        self._check_links()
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
        if self.picture:
            from mazeframe.pipeline.reveal.picture import extent_for

            return extent_for(self.picture, self.request)
        if self.extent:
            return self.extent
        if self.request.labels:
            return learning_extent(self.request, self.shape)
        if not self.shape:
            return Extent(DEFAULT_ROOMS, self.request.aspect or 1)
        if self.shape.size and self.topology_plugin.name == "grid":
            return Extent.of_size(*self.shape.size)
        from mazeframe.shapes.fitting import usual_rooms

        return Extent(usual_rooms(self.shape))

    @property
    def is_smooth(self) -> bool:
        """Whether the rooms are cut to a shape's true outline."""
        return (self.request.smooth or bool(self.tailoring_option)) and self.shape is not None

    @property
    def tailoring_option(self) -> str | None:
        """The keyword, `minutes` or else `age`, that sets the route's length, if one does."""
        return tailoring_option(self.request)

    @property
    def input_files(self) -> list[PathLike]:
        """The files that the maze is made from."""
        shape, font = self.request.shape or self.request.reveal, self.request.font
        files: list[PathLike] = [font] if font else []
        if (
            shape
            and not isinstance(shape, bytes | tuple)
            and str(shape).lower() not in shape_names()
        ):
            files.append(shape)
        return files

    @property
    def walls_depend_on_ends(self) -> bool:
        """Whether asking for another start or finish would also change the walls."""
        request = self.request
        sets_the_route = request.difficulty or request.min_length or self.tailoring_option
        generator_sees_ends = self.generator.arity > 2
        return bool(sets_the_route or generator_sees_ends or self.transforms or self._avoids_ends)

    @property
    def _avoids_ends(self) -> bool:
        """Whether there are bridges or stairs to place, which keep away from the ends."""
        return self.request.weave > 0 or self.request.floors > 1

    @cached_property
    def links_in_words(self) -> str:
        """The kinds of link that the maze will have, for a message. It is empty for a flat one."""
        return in_words(self._requested_links | set(self._sample.links.kinds.tolist()))

    @property
    def _requested_links(self) -> set[str]:
        request = self.request
        wanted = {UNDER: request.weave > 0, STAIRS: request.floors > 1, SEAM: bool(request.wrap)}
        return {kind for kind, is_wanted in wanted.items() if is_wanted}

    @cached_property
    def _sample(self) -> Topology:
        """A small topology, which shows what kind the plugin makes."""
        return self._build(SAMPLE, random_stream(0))

    def total_rooms(self, extent: Extent | None = None) -> int:
        """About how many rooms there are on all the floors, by default at `default_extent`."""
        return (extent or self.default_extent).rooms * self.request.floors

    def require(self, plugin: Plugin) -> None:
        """Refuse a plugin that could not take this maze, before the maze is made."""
        if self.request.labels:
            plugin.require_labels()
        cares_about_layout = any(map(plugin.has, ("grid_only", "flat_only", "off_grid_limit")))
        links = self.links_in_words if cares_about_layout else ""
        on_grid = cares_about_layout and isinstance(self._sample, Grid) and not links
        if on_grid and self.is_smooth:
            on_grid = False
            if plugin.has("grid_only"):
                cause = self.tailoring_option or "smooth"
                raise OptionError(
                    f"the {plugin.name} {plugin.kind} needs whole square rooms, "
                    f"and `{cause}` cuts them to the outline",
                    advice=[f"choose another {plugin.kind}", f"leave out `{cause}`"],
                )
        plugin.require(self.total_rooms() if self.extent else 0, on_grid, links)

    def lay_out(self, extent: Extent, rng: np.random.Generator) -> Topology:
        """The topology: fitted to the shape or wrapped, then stacked, and then woven."""
        request = self.request
        floor = self.one_floor(self.floor_extent(extent, request.aspect), rng)
        if not self._avoids_ends:
            return floor
        ends = locate_ends(floor, request.start, request.finish, request.floors)
        return self.linked(floor, ends, request.aspect, rng)

    def floor_extent(self, extent: Extent, aspect: float | None) -> Extent:
        """The extent of one floor, such that all of them fill a frame of this aspect."""
        if self.request.floors > 1 and aspect and not extent.size:
            return replace(extent, aspect=floor_aspect(self.request.floors, aspect))
        return extent

    def linked(
        self, floor: Topology, ends: tuple[int, int], aspect: float | None, rng: np.random.Generator
    ) -> Topology:
        """The floor with any stairs and bridges that were asked for, clear of the ends."""
        request, topology = self.request, floor
        if self._avoids_ends:
            limits.LINKED_ROOMS.check(floor.room_count * request.floors)
        if request.floors > 1:
            topology = stacked(topology, request.floors, ends, aspect, rng)
        if request.weave:
            topology = woven(topology, request.weave, ends, rng)
        return topology

    def ends_in(self, topology: Topology) -> tuple[int, int]:
        """The start and the finish in a topology that `lay_out` made."""
        if self._avoids_ends:  # They were found before the bridges and stairs were placed.
            return cast(tuple[int, int], topology.ends)
        # A series may have one topology for all its mazes, so the last answer is kept.
        ends = self._last_ends.get(topology)
        ends = ends or locate_ends(topology, self.request.start, self.request.finish)
        self._last_ends = {topology: ends}
        return ends

    def one_floor(
        self, extent: Extent, rng: np.random.Generator, narrowest_door: float = NARROWEST_DOOR
    ) -> Topology:
        """A floor that uses no randomness is built once for a whole series.

        `narrowest_door` is the least gap that a door in a smooth maze may leave, in rooms.
        """
        if (extent, narrowest_door) in self._last_built:
            return self._last_built[extent, narrowest_door]
        if self.shape:
            from mazeframe.shapes.fitting import fit

            topology = fit(
                self.shape,
                lambda frame: self._build(frame, rng),
                extent,
                self.topology_plugin.has("clip"),
                smooth=self.is_smooth,
                narrowest_door=narrowest_door,
            )
        elif self.request.wrap:
            topology = wrapped(partial(self._build, rng=rng), extent, self.request.wrap)
        else:
            topology = self._build(extent, rng)
        if self.topology_plugin.has("fixed"):
            self._last_built = {(extent, narrowest_door): topology}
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

    def _check_links(self) -> None:
        """Refuse links that cannot be made, before any work is done."""
        request = self.request
        if self._requested_links and self.extent:
            limits.LINKED_ROOMS.check(self.total_rooms())
        if self.shape and request.wrap:
            raise OptionError("`wrap` needs straight edges, so it cannot go with `shape` or `text`")
        if self.shape and self._sample.links:
            raise OptionError(
                f"the {self.topology_plugin.name} topology has {self._sample.links.in_words}, "
                "so it cannot be cut to `shape` or `text`"
            )
        if request.weave:
            require_four_sides(self._sample)
        if request.wrap:
            wrapped(partial(self._build, rng=random_stream(0)), SAMPLE, request.wrap)

    def _requested_picture(self) -> "Shape | None":
        if self.request.reveal is None:
            return None
        from mazeframe.pipeline.reveal.picture import load_picture

        return load_picture(self.request, self.topology_plugin, self.generator)

    def _requested_extent(self) -> Extent | None:
        size, rooms, aspect = self.request.size, self.request.rooms, self.request.aspect
        if size and rooms:
            raise OptionError("give `size` or `rooms`, not both")
        if size and aspect and self.request.floors == 1:  # With floors, it arranges them.
            raise OptionError("give `size` or `aspect`, not both")
        if size:
            face = Extent.of_size(*size)
            extent = replace(face, rooms=face.rooms * self.topology_plugin.traits.get("faces", 1))
        elif rooms:
            extent = Extent(rooms, aspect or 1)
        else:
            return None
        limits.ROOMS.check(extent.rooms)
        return extent


def maze_options(routing: Routing) -> dict[str, Any]:
    """Of all a command's options, those that a plan is made from."""
    return routing.given(REQUEST, *routing.chosen_by(REQUEST))
