"""A command whose flags come from declared options, and whose messages name those flags."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import click

from mazeframe.cli.console import tell
from mazeframe.cli.flags import DerivedFlag, flags_for
from mazeframe.errors import MazeframeError
from mazeframe.io.streams import reserving_standard_output
from mazeframe.registry.discovery import registry
from mazeframe.registry.flags import flag
from mazeframe.registry.groups import OptionGroup
from mazeframe.remarks import collecting_remarks

COMMON = "Common options"

RENAMED_KEYWORDS = {"format": "export", "path": "output"}
"""The arguments of Python functions whose flags have another name."""


@dataclass
class Invocation:
    """One run of the program. `keywords` holds the options that its command has flags for."""

    traceback: bool = False
    words: list[str] = field(default_factory=list)
    keywords: set[str] = field(default_factory=set)

    def worded(self, error: BaseException) -> str:
        """An error's message, with flags in place of keywords."""
        if isinstance(error, MazeframeError):
            return error.worded(self._flag_with_value)
        return "out of memory; use fewer rooms" if isinstance(error, MemoryError) else str(error)

    def _flag_with_value(self, keyword: str, value: str | None) -> str | None:
        if keyword not in self.keywords:
            keyword = RENAMED_KEYWORDS.get(keyword, keyword)
        if keyword not in self.keywords:
            return None
        return flag(keyword) if value is None else f"{flag(keyword)} {shlex.quote(value)}"


class OptionsCommand(click.Command):
    """Takes the options of some groups, and of the plugins that they or its other `kinds` can name.

    Help shows the `common` options first, with the command's own flags.
    The function receives only those that the user gave, as text. The core validates them, so
    that the command line and Python refuse the same values.
    """

    def __init__(
        self,
        *args: Any,
        groups: Sequence[OptionGroup[Any]] = (),
        kinds: Sequence[str] = (),
        common: Sequence[str] = (),
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self._groups, self._common = groups, common
        self._kinds = [*kinds, *(kind for group in groups for kind in group.plugin_kinds)]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Note the words first: which plugins they name can decide who gets a flag."""
        invocation = ctx.ensure_object(Invocation)
        invocation.words = re.split(r"[\s,=.]", " ".join(args).lower().replace("_", "-"))
        invocation.keywords = {str(parameter.name) for parameter in self.get_params(ctx)}
        return super().parse_args(ctx, args)

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        """The command's own flags, and then the derived ones."""
        derived = ctx.meta.setdefault(__name__, {})
        if self not in derived:
            option_sets = [*self._groups, *registry().of_kind(*self._kinds)] if self._groups else []
            derived[self] = flags_for(option_sets, self.params, ctx.ensure_object(Invocation).words)
        *own, help_option = super().get_params(ctx)
        return [*own, *derived[self], help_option]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """The options under headings: the common ones, then the core's, and then the plugins'."""
        sections: dict[str, list[tuple[str, str]]] = {COMMON: []}
        place = {name: index for index, name in enumerate(self._common)}
        for parameter in sorted(
            self.get_params(ctx), key=lambda p: place.get(str(p.name), len(place))
        ):
            if record := parameter.get_help_record(ctx):
                is_rare = isinstance(parameter, DerivedFlag) and parameter.name not in place
                heading = getattr(parameter, "heading", COMMON) if is_rare else COMMON
                sections.setdefault(heading, []).append(record)
        for heading, records in sections.items():
            with formatter.section(heading if len(sections) > 1 else "Options"):
                formatter.write_dl(records)

    def invoke(self, ctx: click.Context) -> None:
        """Run the command, and then print the remarks that it gave rise to."""
        own = {parameter.name for parameter in self.params}
        ctx.params = {
            name: value
            for name, value in ctx.params.items()
            if name in own or value not in (None, ())
        }
        with reserving_standard_output(), collecting_remarks() as remarks:
            super().invoke(ctx)
        for remark in remarks:
            tell(f"Warning: {ctx.ensure_object(Invocation).worded(remark)}")
