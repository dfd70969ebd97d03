"""Choosing a look, and checking its layers. A look is the plugin that turns a maze into layers."""

from dataclasses import dataclass, field, replace
from typing import Annotated

import numpy as np

from mazeframe.arrays import Floats
from mazeframe.drawing.layers import Layer
from mazeframe.drawing.style import color
from mazeframe.errors import OptionError
from mazeframe.model.maze import Maze
from mazeframe.model.polylines import Polylines
from mazeframe.registry.discovery import PluginName, registry
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.needs import Step, step_of
from mazeframe.registry.options import Control, Option, as_given
from mazeframe.registry.parsing import ParsedOptions
from mazeframe.registry.stage import Stage


@dataclass(frozen=True, kw_only=True)
class LookOptions:
    """The options that pictures, sheets and books share."""

    look: Annotated[
        PluginName | None,
        Option(
            "How the maze is drawn.",
            plugin="look",
            check=as_given,
            control=Control(label="Look", section="Drawing"),
        ),
    ] = None
    rock: Annotated[
        bool | None,
        Option(
            "Fill in each room that has no door [default: as the maze says].",
            control=Control(label="Fill in rooms with no door", section="Drawing"),
        ),
    ] = None


LOOK = OptionGroup.of(LookOptions, "drawing")


@dataclass(frozen=True)
class Look:
    """A look with its options. `rock` overrules `Maze.rock`."""

    stage: Stage = field(default_factory=lambda: Stage(registry().get("look", None)))
    rock: bool | None = None
    is_chosen: bool = False

    @classmethod
    def chosen(cls, parsed: ParsedOptions) -> "Look":
        """The look that the user's options ask for."""
        if len(parsed.named("look")) > 1:
            raise OptionError("`look` takes one name")
        return cls(parsed.only_stage("look"), parsed.build(LOOK).rock, "look" in parsed.given(LOOK))

    @property
    def is_default(self) -> bool:
        """Whether it draws plain walls."""
        return self.stage.has("default")

    def for_maze(self, maze: Maze) -> "Look":
        """The same or, for a maze with tones and a user who chose none, a look that shows them."""
        if self.is_chosen or not (maze.tones and self.is_default):
            return self
        return replace(self, stage=Stage(registry().with_trait("look", "shows_tones")[0]))

    @property
    def projection(self) -> Floats | None:
        """The matrix that takes a point of the floor to the page, if it is not seen from above."""
        return (
            np.array(self.stage.plugin.traits["projection"])
            if self.stage.has("projection")
            else None
        )

    @property
    def is_measured(self) -> bool:
        """Whether its layers must be measured to find the space that it leaves."""
        return not (self.is_default or self.stage.has("projection"))

    @property
    def passage_limits(self) -> tuple[float, float]:
        """How much narrower than its door a passage is drawn, and how wide at most, in rooms."""
        inset, widest = self.stage.ask("passage_limits", otherwise=(0, 1))
        return inset, widest

    @property
    def step(self) -> Step:
        """What it needs of a maze, and what it asks of an exporter."""
        removes = (
            {} if self.is_default else dict.fromkeys(["walls_only", "one_look_only"], "draws more")
        )
        return step_of(self.stage, removes, ["true_doors"] if self.stage.has("projection") else [])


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
