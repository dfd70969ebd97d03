"""Whatever has options: a plugin, or a group of the core's own."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from mazeframe.registry.options import Parameter

OUR_PACKAGE = "mazeframe"
CORE = "core"


@dataclass(frozen=True, eq=False)
class OptionSet:
    """Some options, and the name that tells them apart from others of the same spelling."""

    kind: str
    name: str
    package: str
    parameters: tuple[Parameter, ...]

    @property
    def is_third_party(self) -> bool:
        """Whether it comes from outside mazeframe."""
        return self.package != OUR_PACKAGE

    @property
    def accepted(self) -> tuple[Parameter, ...]:
        """Every option that a user can give it."""
        return self.parameters

    def long_keyword(self, name: str) -> str:
        """A keyword for one of its options that no other set has."""
        return f"{self.name.replace('-', '_')}_{name}"


class Meaning(NamedTuple):
    """An option that a keyword could mean."""

    option_set: OptionSet
    parameter: Parameter

    @property
    def long_keyword(self) -> str:
        """The keyword that means only this."""
        return self.option_set.long_keyword(self.parameter.name)


def meanings_in(option_sets: Iterable[OptionSet]) -> list[Meaning]:
    """Every option of these sets."""
    return [Meaning(each, parameter) for each in option_sets for parameter in each.accepted]


def meanings_of(keyword: str, meanings: Iterable[Meaning]) -> list[Meaning]:
    """Those of the options that a keyword sets.

    A third party's option keeps its name. Failing that the first core group has it, and else our
    plugins. The others answer to their long keywords, unless they share its declaration.
    """
    named = [each for each in meanings if keyword in (each.parameter.name, each.long_keyword)]
    theirs = [each for each in named if each.option_set.is_third_party]
    cores = [each for each in named if each.option_set.kind == CORE]
    winners = theirs or cores[:1] or named
    shared = [each.parameter.option for each in winners if each.parameter.option.is_shared]
    return [each for each in named if each in winners or each.parameter.option in shared]


def is_ambiguous(meanings: list[Meaning]) -> bool:
    """Whether these are different options, and not one that several sets share."""
    first, *others = (each.parameter.option for each in meanings)
    return any(not (other.is_shared and other == first) for other in others)


def shortest_keyword(option_set: OptionSet, name: str, beside: Iterable[OptionSet]) -> str:
    """The keyword to write for an option, when some other sets are in use beside its own."""
    meanings = meanings_of(name, meanings_in(dict.fromkeys([*beside, option_set])))
    is_its_own = any(each.option_set == option_set for each in meanings)
    return name if is_its_own and not is_ambiguous(meanings) else option_set.long_keyword(name)
