"""The kinds of plugin."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    """The hook that registers plugins of one kind, their arguments, and what they may claim."""

    hook: str
    arguments: tuple[str, ...]
    traits: tuple[str, ...]
    optional_arguments: tuple[str, ...] = ()

    @property
    def plural(self) -> str:
        """A heading for a list of them."""
        return self.hook.removeprefix("register_")


KINDS = {
    "generator": Kind(
        hook="register_generators",
        arguments=("topology", "rng"),
        optional_arguments=("ends",),
        traits=("perfect", "connected", "uniform", "solvable", "rock", "grid_only"),
    ),
    "transform": Kind(
        hook="register_transforms",
        arguments=("maze", "rng"),
        traits=("keeps_solvable", "keeps_perfect", "grid_only", "flat_only", "limit"),
    ),
    "solver": Kind(
        hook="register_solvers",
        arguments=("maze",),
        traits=("shortest", "fewest_rooms", "may_give_up"),
    ),
    "topology": Kind(
        hook="register_topologies",
        arguments=("extent", "rng"),
        traits=("clip", "limit", "fixed", "faces"),
    ),
    "look": Kind(
        hook="register_looks",
        arguments=("drawing",),
        traits=("grid_only", "limit", "passage_limits"),
    ),
    "theme": Kind(hook="register_themes", arguments=(), traits=()),
    "exporter": Kind(
        hook="register_exporters",
        arguments=("drawing",),
        traits=(
            "suffix",
            "terminal",
            "grid_only",
            "flat_only",
            "walls_only",
            "limit",
            "off_grid_limit",
        ),
    ),
    "reader": Kind(hook="register_readers", arguments=("data",), traits=("fallback",)),
}
