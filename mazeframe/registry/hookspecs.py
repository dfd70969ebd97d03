"""The hooks. Each is handed `register`, to call once for each function that it offers.

A function's name, with dashes for underscores, is the plugin's name, unless `register` is given
`name=`. Its docstring is the help. Its keyword-only parameters are its options.
"""

from collections.abc import Callable
from typing import Any, Protocol

import pluggy

hookspec = pluggy.HookspecMarker("mazeframe")
hookimpl = pluggy.HookimplMarker("mazeframe")


class Register(Protocol):
    """Offer a function, with what it claims about itself."""

    def __call__(
        self, function: Callable[..., Any], *, name: str | None = None, **traits: Any
    ) -> None: ...


@hookspec
def register_generators(register: Register) -> None:
    """Offer `generator(topology, rng)`, which yields or returns the ids of walls to open.

    A third parameter, if there is one, receives the start and finish rooms.
    Traits: `perfect`, `connected`, `uniform`, `solvable`, `rock`, `sets_route`, `weighted`,
    `grid_only`, `whole_only`, `default`, `sizing`, `resize`, `limit`, `shortcut`, `off`,
    `showcase`.
    """


@hookspec
def register_shapes(register: Register) -> None:
    """Offer `shape()`, which returns an outline: a list of (x, y) corners, or a shapely area."""


@hookspec
def register_modifiers(register: Register) -> None:
    """Offer `modifier(topology, rng)`, which returns a changed `Topology`, before any carving.

    A third parameter, if there is one, receives a `kit.Context`.

    Traits: `grid_only`, `flat_only`, `whole_only`, `objection`, `keeps_grid`, `cuts`, `links`,
    `avoids_ends`, `copies`, `fixed`, `after_carving`, `sizing`, `resize`, `limit`, `shortcut`,
    `off`, `showcase`, `steers`, `keeps_whole`, `exact_walls`, `fits_page`, `prefers`.
    """


@hookspec
def register_transforms(register: Register) -> None:
    """Offer `transform(maze, rng)`, which returns a changed copy of a carved `Maze`.

    A third parameter, if there is one, receives a `kit.Context`.

    Traits: `grid_only`, `flat_only`, `tree_only`, `keeps_solvable`, `keeps_perfect`, `keeps_route`,
    `adds_loops`, `exact_walls`, `sizing`, `limit`, `shortcut`, `off`,
    `showcase`.
    """


@hookspec
def register_rules(register: Register) -> None:
    """Offer a subclass of `Rule`. Its one option, if it has any, is the VALUE of `NAME:VALUE`.

    Traits: `grid_only`, `flat_only`, `straight_only`, `seamless_only`, `tree_only`, `arrange`,
    `from_file`, `takes_list`, `showcase`.
    """


@hookspec
def register_solvers(register: Register) -> None:
    """Offer `solver(maze)`, which returns the rooms from start to finish, or None.

    To be animated it also yields each room that it visits, or returns a `graphs.Search`.
    Traits: `shortest`, `fewest_rooms`, `may_give_up`, `default`.
    """


@hookspec
def register_topologies(register: Register) -> None:
    """Offer `topology(extent, rng)`, which returns a `Topology`.

    Traits: `clip`, `round`, `limit`, `fixed`, `faces`, `default`.
    """


@hookspec
def register_looks(register: Register) -> None:
    """Offer `look(drawing)`, which returns the `kit.Layer`s that show the maze, bottom first.

    Traits: `grid_only`, `limit`, `passage_limits`, `projection`, `shows_tones`, `default`.
    """


@hookspec
def register_themes(register: Register) -> None:
    """Offer `theme()`, which returns a `kit.Theme` for sheets and books.

    Traits: `lends_layouts`.
    """


@hookspec
def register_covers(register: Register) -> None:
    """Offer `cover(pages, design, front)`, which draws the front of a book with `kit.covers`.

    Traits: `for_children`, `for_adults`, `dark`, `backdrop`.
    """


@hookspec
def register_exporters(register: Register) -> None:
    """Offer `exporter(drawing)`, which returns text, bytes or a `kit.Bundle`.

    Traits: `suffix`, `terminal`, `data_set`, `lossless`, `default`, `default_picture`, `grid_only`,
    `flat_only`, `walls_only`, `one_look_only`, `limit`, `off_grid_limit`.
    """


@hookspec
def register_readers(register: Register) -> None:
    """Offer `reader(data)`, which returns a `kit.Reading`, or None for bytes of another format.

    Traits: `fallback`, `data_set`.
    """
