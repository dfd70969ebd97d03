"""A function's keyword-only parameters as options, validated alike wherever they are set."""

import inspect
import math
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from types import NoneType, SimpleNamespace, UnionType
from typing import Annotated, Any, Literal

from mazeframe.errors import OptionError, unknown

TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Option:
    """Help and bounds for a parameter: `Annotated[float, Option("Help.", min=0, max=1)]`.

    `parse` turns what the user typed into the parameter's value, or raises `ValueError`.
    """

    help: str = ""
    min: float | None = None
    max: float | None = None
    parse: Callable[[str], Any] | None = None


@dataclass(frozen=True)
class Parameter:
    """One option: a bool, an int, a float or a str, perhaps out of some `choices`."""

    name: str
    type: type
    default: Any = None
    option: Option = Option()
    choices: tuple[Any, ...] = ()

    def validate(self, value: object) -> Any:
        """The value, or the text for it, as this parameter's type."""
        if self.choices:
            by_name = {str(choice).lower(): choice for choice in self.choices}
            if str(value).lower() not in by_name:
                raise unknown(flag(self.name), value, map(str, self.choices))
            return by_name[str(value).lower()]
        if self.option.parse:
            try:
                return self.option.parse(str(value))
            except ValueError as error:
                raise OptionError(f"{flag(self.name)}: {error}") from error
        if self.type is bool and str(value).lower() in TRUTHS:
            return TRUTHS[str(value).lower()]
        if self.type is str and isinstance(value, str):
            return value
        if self.type in (int, float) and (number := self._number(value)) is not None:
            return number
        raise OptionError(f"{flag(self.name)} must be {self.expects}, not {value!r:.40}")

    @property
    def expects(self) -> str:
        """What a valid value is, in words."""
        if self.choices:
            return " | ".join(map(str, self.choices))
        noun = {bool: "true or false", int: "a whole number", float: "a number"}.get(self.type)
        low, high = self.option.min, self.option.max
        if low is not None and high is not None:
            return f"{noun} from {low:g} to {high:g}"
        if low is not None:
            return f"{noun} of at least {low:g}"
        return f"{noun} of at most {high:g}" if high is not None else noun or "text"

    def describe(self) -> dict[str, Any]:
        """The same facts as JSON."""
        return {
            "name": self.name,
            "type": self.type.__name__,
            "default": self.default,
            "help": self.option.help,
            "min": self.option.min,
            "max": self.option.max,
            "choices": list(self.choices),
        }

    def _number(self, value: object) -> float | None:
        accepted = Integral if self.type is int else Real
        if isinstance(value, bool) or not isinstance(value, str | accepted):
            return None
        try:
            number: float = self.type(value)
        except (ValueError, OverflowError):
            return None
        low = -math.inf if self.option.min is None else self.option.min
        high = math.inf if self.option.max is None else self.option.max
        return number if low <= number <= high and abs(number) != math.inf else None


def flag(name: str) -> str:
    """A parameter's name on the command line."""
    return "--" + name.replace("_", "-")


def as_flags(options: Mapping[str, Any]) -> list[str]:
    """Keyword arguments as the words of a command line."""
    words = []
    for name, value in options.items():
        if isinstance(value, bool):
            words.append(flag(name if value else f"no_{name}"))
        else:
            words += [flag(name), str(value)]
    return words


def whole(name: str, value: object, least: int = 1) -> int:
    """Validate a count, or a seed."""
    number: int = Parameter(name, int, option=Option(min=least)).validate(value)
    return number


def between(name: str, value: object, least: float, most: float) -> float:
    """Validate a number."""
    number: float = Parameter(name, float, option=Option(min=least, max=most)).validate(value)
    return number


def parameters_of(function: Callable[..., Any]) -> tuple[Parameter, ...]:
    """A function's options. Raises `TypeError` for one that users could not set."""
    scope = getattr(inspect.unwrap(function), "__globals__", {})
    return tuple(
        _parameter(declared, scope)
        for declared in inspect.signature(function).parameters.values()
        if declared.kind is declared.KEYWORD_ONLY
    )


def _parameter(declared: inspect.Parameter, scope: dict[str, Any]) -> Parameter:
    name, default = declared.name, declared.default
    if default is declared.empty:
        raise TypeError(f"the option {name!r} needs a default")
    hint: Any = type(default)
    if declared.annotation is not declared.empty:
        holder = SimpleNamespace(__annotations__={name: declared.annotation})
        hint = typing.get_type_hints(holder, scope, include_extras=True)[name]

    option = Option()
    while (origin := typing.get_origin(hint)) in (Annotated, typing.Union, UnionType):
        hint, *rest = (part for part in typing.get_args(hint) if part is not NoneType)
        if origin is Annotated:
            option = next((extra for extra in rest if isinstance(extra, Option)), option)
    choices = typing.get_args(hint) if origin is Literal else ()
    kind = type(choices[0]) if choices else str if option.parse else hint
    if kind not in (bool, int, float, str):
        raise TypeError(f"the option {name!r} must be a bool, int, float, str or Literal")
    parameter = Parameter(name, kind, default, option, choices)
    if default is not None:
        parameter.validate(default)
    return parameter
