"""Users give all their options together. Routing sends each one to its owner."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from mazeframe.errors import OptionError, unknown
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import Parameter
from mazeframe.registry.owners import OptionGroup, OptionOwner
from mazeframe.registry.plugin import Plugin

T = TypeVar("T")


class Claim(NamedTuple):
    """An option that a keyword could mean."""

    owner: OptionOwner
    parameter: Parameter


class Routing:
    """Options divided among some owners, and among the plugins that those owners' options choose.

    A keyword that has no owner, or could have two, is refused. A value of None counts as not given.
    """

    def __init__(self, options: Mapping[str, Any], *owners: OptionOwner) -> None:
        self.options = {keyword: value for keyword, value in options.items() if value is not None}
        self.owners = list(dict.fromkeys(owners))
        self._chosen: dict[str, list[Plugin]] = {}
        for owner in owners:
            for parameter in owner.parameters:
                if kind := parameter.core.plugin:
                    self._choose_plugins(Claim(owner, parameter), kind)
        self._claims = {keyword: self._only_claim(keyword) for keyword in self.options}

    def chosen(self, kind: str) -> list[Plugin]:
        """The plugins of a kind that the options name, in order."""
        return self._chosen[kind]

    def chosen_one(self, kind: str) -> Plugin:
        """The same, where the options may name only one."""
        plugin, *others = self._chosen[kind]
        if others:
            raise OptionError(f"`{kind}` takes one name here; a list is for a sheet or a book")
        return plugin

    def chosen_by(self, owner: OptionOwner) -> list[Plugin]:
        """The plugins of every kind that one owner's options name."""
        kinds = [parameter.core.plugin for parameter in owner.parameters]
        return [plugin for kind in kinds if kind for plugin in self._chosen[kind]]

    def given(self, *owners: OptionOwner) -> dict[str, Any]:
        """These owners' options, as the user gave them."""
        return {
            keyword: self.options[keyword]
            for keyword, claim in self._claims.items()
            if claim.owner in owners
        }

    def given_except(self, *owners: OptionOwner) -> dict[str, Any]:
        """All the other owners' options, as the user gave them."""
        return self.given(*(owner for owner in self.owners if owner not in owners))

    def validated(self, owner: OptionOwner) -> dict[str, Any]:
        """An owner's options, as valid keyword arguments for it."""
        return {
            claim.parameter.name: claim.parameter.validate(self.options[keyword])
            for keyword, claim in self._claims.items()
            if claim.owner is owner
        }

    def build(self, group: OptionGroup[T]) -> T:
        """A group's dataclass, holding valid values."""
        return group.declaration(**self.validated(group))

    def _choose_plugins(self, chooser: Claim, kind: str) -> None:
        names = chooser.parameter.default
        for keyword in chooser.owner.keywords(chooser.parameter):
            if keyword in self.options and self._strongest_claims(keyword) == [chooser]:
                names = self.options[keyword]
        is_sequence = chooser.parameter.core.repeatable
        is_empty = names is None or (is_sequence and not names)
        plugins = [] if is_empty else registry().listed(kind, names)
        self._chosen[kind] = plugins if is_sequence else list(dict.fromkeys(plugins))
        self.owners = list(dict.fromkeys([*self.owners, *plugins]))

    def _strongest_claims(self, keyword: str) -> list[Claim]:
        claims = claims_on(keyword, self.owners)
        for claim in claims:
            if claim.owner.always_wins(claim.parameter):
                return [claim]
        if any(claim.owner.is_third_party for claim in claims):
            return [claim for claim in claims if not claim.owner.gives_way(claim.parameter)]
        # A sheet restates some options of its mazes, to take a range. The earlier group has them.
        return claims[:1] if all(isinstance(c.owner, OptionGroup) for c in claims) else claims

    def _only_claim(self, keyword: str) -> Claim:
        claims = self._strongest_claims(keyword)
        if len(claims) == 1:
            return claims[0]
        if claims:
            meanings = " or ".join(f"`{owner.qualified(parameter)}`" for owner, parameter in claims)
            raise OptionError(f"`{keyword}` could mean {meanings}; say which")
        if elsewhere := claims_on(keyword, registry().plugins):
            homes = " or ".join(f"the {owner.name} {owner.kind}" for owner, _ in elsewhere)
            raise OptionError(f"`{keyword}` belongs to {homes}, which is not in use here")
        known = [parameter.name for owner in self.owners for parameter in owner.parameters]
        otherwise = "" if known else f"{self.owners[0].name} has no options"
        raise unknown("option", keyword, known, otherwise)


def claims_on(keyword: str, owners: Iterable[OptionOwner]) -> list[Claim]:
    """Each of these owners' options that a keyword could mean."""
    return [
        Claim(owner, parameter)
        for owner in owners
        for parameter in owner.parameters
        if keyword in owner.keywords(parameter)
    ]


def safe_keyword(group: OptionOwner, name: str) -> str:
    """The shortest keyword for one of our options that no installed plugin could take from it."""
    (ours,) = claims_on(name, [group])
    is_contested = any(claim.owner.is_third_party for claim in claims_on(name, registry().plugins))
    return group.keywords(ours.parameter)[-1] if is_contested else name
