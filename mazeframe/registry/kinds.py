"""The kinds of plugin."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    """The hook that registers plugins of one kind, their arguments, and what they may claim."""

    hook: str
    arguments: tuple[str, ...]
    traits: tuple[str, ...]
    optional_arguments: tuple[str, ...] = ()
    has_options: bool = True

    @property
    def plural(self) -> str:
        """A heading for a list of them."""
        return self.hook.removeprefix("register_")


SHORTCUT_TRAITS = ("shortcut", "off", "showcase")
SIZE_TRAITS = ("sizing", "resize", "limit")

KINDS = {
    "generator": Kind(
        hook="register_generators",
        arguments=("topology", "rng"),
        optional_arguments=("ends",),
        traits=(
            *("perfect", "connected", "uniform", "solvable", "rock", "sets_route", "weighted"),
            *("grid_only", "whole_only", "default", *SIZE_TRAITS, *SHORTCUT_TRAITS),
        ),
    ),
    "topology": Kind(
        hook="register_topologies",
        arguments=("extent", "rng"),
        traits=("clip", "round", "limit", "fixed", "faces", "default"),
    ),
    "shape": Kind(hook="register_shapes", arguments=(), traits=(), has_options=False),
    "modifier": Kind(
        hook="register_modifiers",
        arguments=("topology", "rng"),
        optional_arguments=("context",),
        traits=(
            *("grid_only", "flat_only", "whole_only", "objection"),
            *("keeps_grid", "cuts", "links", "avoids_ends", "copies", "fixed", "after_carving"),
            *("steers", "keeps_whole", "exact_walls", "fits_page", "prefers"),
            *SIZE_TRAITS,
            *SHORTCUT_TRAITS,
        ),
    ),
    "transform": Kind(
        hook="register_transforms",
        arguments=("maze", "rng"),
        optional_arguments=("context",),
        traits=(
            *("grid_only", "flat_only", "tree_only"),
            *("keeps_solvable", "keeps_perfect", "keeps_route", "adds_loops", "exact_walls"),
            *("sizing", "limit", *SHORTCUT_TRAITS),
        ),
    ),
    "rule": Kind(
        hook="register_rules",
        arguments=(),
        traits=(
            *("grid_only", "flat_only", "straight_only", "seamless_only", "tree_only"),
            *("arrange", "from_file", "takes_list", "showcase"),
        ),
    ),
    "solver": Kind(
        hook="register_solvers",
        arguments=("maze",),
        traits=("shortest", "fewest_rooms", "may_give_up", "default"),
    ),
    "look": Kind(
        hook="register_looks",
        arguments=("drawing",),
        traits=("grid_only", "limit", "passage_limits", "projection", "shows_tones", "default"),
    ),
    "theme": Kind(hook="register_themes", arguments=(), traits=("lends_layouts",)),
    "cover": Kind(
        hook="register_covers",
        arguments=("pages", "design", "front"),
        traits=("for_children", "for_adults", "dark", "backdrop"),
    ),
    "exporter": Kind(
        hook="register_exporters",
        arguments=("drawing",),
        traits=(
            *("suffix", "terminal", "data_set", "lossless", "default", "default_picture"),
            *("grid_only", "flat_only", "walls_only", "one_look_only", "limit", "off_grid_limit"),
        ),
    ),
    "reader": Kind(hook="register_readers", arguments=("data",), traits=("fallback", "data_set")),
}
