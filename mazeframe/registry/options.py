"""How an option is declared, and how a value for it is validated.

An option is a keyword-only parameter of a plugin's function, or a field of one of the core's
dataclasses. Its keyword, its flag and its control in the studio all come from that declaration.
"""

import inspect
import math
import typing
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from numbers import Integral, Real
from types import NoneType, SimpleNamespace, UnionType
from typing import Annotated, Any, Literal

from mazeframe.errors import OptionError, unknown

BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
TYPE_NAMES = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


@dataclass(frozen=True, kw_only=True)
class Control:
    """How the studio shows an option, and under which heading `--help` lists it.

    `menu` maps each value to its caption, and makes the control a drop-down list. A control with
    no `section` is not shown: another one, with the same `label`, sets its option.
    """

    label: str
    section: str | None = None
    placeholder: str = ""
    menu: Callable[[], Mapping[str, str]] = dict


@dataclass(frozen=True)
class Option:
    """Help and bounds for a parameter: `Annotated[float, Option("Help.", min=0, max=1)]`."""

    help: str = ""
    min: float | None = None
    max: float | None = None
    parse: Callable[[str], Any] | None = None
    """Turns what the user typed into the parameter's value, or raises `ValueError`."""
    _: KW_ONLY
    check: Callable[[Any], Any] | None = None
    """The same for a value of any type, such as a pair or a path. It raises `OptionError`."""
    metavar: str | None = None
    """What stands for the value in `--help`. `FILE`, `DIR` and `SHAPE` may name a file."""
    suggest: Callable[[], Iterable[str]] = tuple
    control: Control | None = None
    has_flag: bool = True
    is_shared: bool = False
    """Whether one keyword sets it in every plugin and group that has this very declaration."""
    is_mixable: bool = False
    """Whether a sheet or a book takes a list of values, and shares them out among its pages."""
    split: Callable[[Any], list[Any]] | None = None
    """How such a list is taken apart, if not at every comma."""

    plugin: str | None = None
    """The kind of plugin that the value names. That plugin's options are then accepted too."""
    repeatable: bool = False

    @property
    def may_name_a_file(self) -> bool:
        """Whether the value can be a path."""
        return self.metavar in ("FILE", "DIR", "SHAPE")


def as_given(value: Any) -> Any:
    """The check for an option that can be validated only where it is used."""
    return value


@dataclass(frozen=True)
class Parameter:
    """One declared option. Its `type` is bool, int, float or str."""

    name: str
    type: type
    default: Any = None
    option: Option = field(default_factory=Option)
    choices: tuple[Any, ...] = ()

    def validate(self, value: object) -> Any:
        """The value, or the text for it, as this parameter's type."""
        if self.option.check:
            return self.option.check(value)
        if self.choices:
            return self._choice(value)
        if self.option.parse:
            try:
                return self.option.parse(str(value))
            except ValueError as error:
                raise OptionError(f"`{self.name}`: {error}") from error
        if self.type is bool and str(value).lower() in BOOLEANS:
            return BOOLEANS[str(value).lower()]
        if self.type is str and isinstance(value, str):
            return value
        if self.type in (int, float) and (number := self._number(value)) is not None:
            return number
        raise OptionError(f"`{self.name}` must be {self.expects}, not {value!r:.40}")

    @property
    def expects(self) -> str:
        """What a valid value is, in words."""
        if self.choices:
            *others, last = map(str, self.choices)
            return f"{', '.join(others)} or {last}" if others else last
        noun, low, high = TYPE_NAMES[self.type], self.option.min, self.option.max
        if low is not None and high is not None:
            return f"{noun} from {low:g} to {high:g}"
        if low is not None:
            return f"{noun} of at least {low:g}"
        if high is not None:
            return f"{noun} of at most {high:g}"
        return noun

    def describe(self) -> dict[str, Any]:
        """The same facts as JSON."""
        return {
            "name": self.name,
            "type": self.type.__name__,
            "default": self.default if isinstance(self.default, Real | None) else str(self.default),
            "help": self.option.help,
            "min": self.option.min,
            "max": self.option.max,
            "choices": list(self.choices),
        }

    def _choice(self, value: object) -> Any:
        for choice in self.choices:
            if str(choice).lower() == str(value).lower():
                return choice
        if self.type is str:
            raise unknown(f"`{self.name}`", value, map(str, self.choices))
        raise OptionError(f"`{self.name}` must be {self.expects}, not {value!r:.40}")

    def _number(self, value: object) -> float | None:
        """The value as a finite number within the bounds, or None."""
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


def require_int(name: str, value: object, least: int = 1) -> int:
    """Validate a whole number, such as a count."""
    number: int = Parameter(name, int, option=Option(min=least)).validate(value)
    return number


def require_float(name: str, value: object, least: float, most: float) -> float:
    """Validate a number within bounds."""
    number: float = Parameter(name, float, option=Option(min=least, max=most)).validate(value)
    return number


def parameters_of(function: Callable[..., Any]) -> tuple[Parameter, ...]:
    """The options of a function or a dataclass. Raises `TypeError` for one that cannot be set."""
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
    hint, option = _unwrap(_type_hint(declared, scope))
    choices = typing.get_args(hint) if typing.get_origin(hint) is Literal else ()
    if choices:
        value_type = type(choices[0])
    elif option.parse or option.check:
        value_type = str
    else:
        value_type = hint
    if value_type not in (bool, int, float, str):
        raise TypeError(f"the option {name!r} must be a bool, int, float, str or Literal")
    parameter = Parameter(name, value_type, default, option, choices)
    if default is not None:
        parameter.validate(default)
    return parameter


def _type_hint(declared: inspect.Parameter, scope: dict[str, Any]) -> Any:
    """The annotation, evaluated if it is a string. Without one, the type of the default."""
    if declared.annotation is declared.empty:
        return type(declared.default)
    holder = SimpleNamespace(__annotations__={declared.name: declared.annotation})
    return typing.get_type_hints(holder, scope, include_extras=True)[declared.name]


def _unwrap(hint: Any) -> tuple[Any, Option]:
    """The type inside any `Annotated[...]` and `... | None`, and the `Option` found on the way."""
    option = Option()
    while (origin := typing.get_origin(hint)) in (Annotated, typing.Union, UnionType):
        hint, *rest = (part for part in typing.get_args(hint) if part is not NoneType)
        if origin is Annotated:
            option = next((extra for extra in rest if isinstance(extra, Option)), option)
    return hint, option
