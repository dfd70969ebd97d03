"""Choosing a look, and checking its layers. A look is the plugin that turns a maze into layers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import numpy as np

from mazeframe.drawing.layers import Layer
from mazeframe.drawing.style import color
from mazeframe.errors import OptionError
from mazeframe.model.polylines import Polylines
from mazeframe.registry.discovery import PluginName, registry
from mazeframe.registry.options import Control, CoreOption
from mazeframe.registry.owners import OptionGroup
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.routing import Routing

DEFAULT_LOOK = "walls"


@dataclass(frozen=True, kw_only=True)
class LookOptions:
    """The options that pictures, sheets and books share."""

    look: Annotated[
        PluginName,
        CoreOption(
            "How the maze is drawn.",
            plugin="look",
            check=lambda name: name,
            control=Control(label="Look", section="Drawing"),
        ),
    ] = DEFAULT_LOOK
    rock: Annotated[
        bool | None,
        CoreOption(
            "Fill in each room that has no door [default: as the maze says].",
            control=Control(label="Fill in rooms with no door", section="Drawing"),
        ),
    ] = None


LOOK = OptionGroup.of(LookOptions, "drawing")


@dataclass(frozen=True)
class Look:
    """A look's name or function, with its `options`. `rock` overrules `Maze.rock`."""

    name: PluginName = DEFAULT_LOOK
    options: Mapping[str, Any] = field(default_factory=dict)
    rock: bool | None = None

    @classmethod
    def chosen(cls, routing: Routing) -> "Look":
        """The look that the user's options ask for."""
        plugin, *others = routing.chosen("look")
        if others:
            raise OptionError("`look` takes one name")
        return cls(plugin.handle, routing.validated(plugin), routing.build(LOOK).rock)

    @property
    def plugin(self) -> Plugin:
        """The plugin that draws it."""
        return registry().get("look", self.name)

    @property
    def is_default(self) -> bool:
        """Whether it draws plain walls."""
        return self.name == DEFAULT_LOOK

    @property
    def passage_limits(self) -> tuple[float, float]:
        """How much narrower than its door a passage is drawn, and how wide at most, in rooms."""
        limits_for = self.plugin.traits.get("passage_limits")
        return limits_for(**self.options) if limits_for else (0, 1)

    def require_shown_by(self, exporter: Plugin) -> None:
        """Refuse an exporter that could only draw the default look in place of this one."""
        if exporter.has("walls_only") and not self.is_default:
            raise OptionError(
                f"the {exporter.name} exporter cannot show the {self.plugin.name} look",
                advice=["choose a picture `format`, such as png or svg", "leave out `look`"],
            )


def checked_layer(layer: object) -> Layer:
    """A valid layer, with its colour as `#rrggbb`."""
    if not isinstance(layer, Layer):
        raise OptionError(f"{layer!r:.60} is not a Layer")
    lines, fewest_points = layer.lines, 2 if layer.width else 3
    if not isinstance(lines, Polylines):
        raise OptionError(f"the lines of the layer {layer.name!r} must come from Polylines.of")
    if (lines.counts < fewest_points).any() or not np.isfinite(lines.points).all():
        raise OptionError(
            f"each line of the layer {layer.name!r} needs at least {fewest_points} finite points"
        )
    if layer.width is not None and not 0 < layer.width < np.inf:
        raise OptionError(f"the width of the layer {layer.name!r} must be above 0, or None")
    try:
        return replace(layer, color=color(str(layer.color)))
    except ValueError as error:
        raise OptionError(str(error)) from error
