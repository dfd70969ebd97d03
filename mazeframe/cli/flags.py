"""The options that commands share, and those that plugins add.

Values stay text here. The core validates them, so that Python callers get the same checks.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, TypeAlias

import click
from click.shell_completion import CompletionItem

from mazeframe.analysis.levels import NAMES
from mazeframe.model.places import WORDS
from mazeframe.pipeline.exporting import STYLE
from mazeframe.pipeline.solving import USUAL_SOLVER
from mazeframe.registry.discovery import registry
from mazeframe.registry.options import Parameter, flag
from mazeframe.registry.plugin import Plugin

Decorator: TypeAlias = Callable[[Callable[..., None]], Callable[..., None]]


class _Choice(click.Option):
    """An option that names a plugin of some kind, and lists them in its help."""

    def __init__(self, *args: Any, kind: str, also: Iterable[str] = (), **kwargs: Any) -> None:
        names = [*(plugin.name for plugin in registry().of_kind(kind)), *also]
        kwargs["help"] += f" One of: {', '.join(names)}."
        super().__init__(*args, metavar="NAME", shell_complete=_completing(names), **kwargs)


def choice(*names: str, kind: str, help: str, **settings: Any) -> Decorator:
    """An option that names a plugin."""
    return click.option(*names, cls=_Choice, kind=kind, help=help, **settings)


def together(*options: Decorator) -> Decorator:
    """Several options as one decorator."""
    return lambda command: reduce(lambda it, option: option(it), reversed(options), command)


def _completing(words: Iterable[object]) -> Callable[..., list[str]]:
    return lambda _context, _option, begun: [str(w) for w in words if str(w).startswith(begun)]


def _shapes(_context: click.Context, _option: click.Parameter, begun: str) -> list[CompletionItem]:
    from mazeframe.shapes.catalogue import SHAPES

    names = [CompletionItem(name) for name in SHAPES if name.startswith(begun)]
    return names or [CompletionItem(begun, type="file")]


def _place(name: str) -> Decorator:
    help = "ROW,COL from 0 on a grid, a room's id, or a word: top-left, center, farthest, ..."
    return click.option(name, metavar="PLACE", help=help, shell_complete=_completing(WORDS))


ENDS: Decorator = together(_place("--start"), _place("--finish"))
LAYOUT: Decorator = together(
    choice("--topology", kind="topology", help="How rooms are laid out [default: grid]."),
    click.option("--size", metavar="ROWSxCOLS", help="Rows and columns [default: 20x20]."),
    click.option("--rooms", metavar="N", help="About this many rooms, in place of --size."),
    click.option("--aspect", metavar="RATIO", help="Width over height, without --size."),
    click.option(
        "--shape",
        metavar="SHAPE",
        shell_complete=_shapes,
        help="A name such as heart, an image or a text mask.",
    ),
    click.option("--text", help="A word or a name, as the shape."),
    click.option("--invert", is_flag=True, default=None, help="Fill what is outside the shape."),
    click.option("--font", metavar="FILE", help="A .ttf font, for letters that ours lacks."),
    click.option("--braid", metavar="FRACTION", help="The share of dead ends to turn into loops."),
    ENDS,
    click.option("--seed", metavar="N", help="The same options and seed give the same result."),
)
GENERATOR: Decorator = choice(
    "--generator", kind="generator", help="The algorithm [default: kruskal]."
)
DIFFICULTY: Decorator = click.option(
    "--difficulty",
    metavar="LEVEL",
    shell_complete=_completing(NAMES),
    help="1 to 10, or easy, medium, hard or expert.",
)
SOLVER: Decorator = choice(
    "--solver", kind="solver", default=USUAL_SOLVER, help=f"[default: {USUAL_SOLVER}]"
)
JOBS: Decorator = click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes to use [default: one to a core]."
)
SOURCE: Decorator = together(
    click.argument("file", type=click.Path(allow_dash=True, readable=False)),
    ENDS,
    choice("--reader", kind="reader", help="The file's format [default: by its content]."),
)
PRINTING: Decorator = together(
    click.option("--difficulty", metavar="A[..B]", help="A level or a range: 4, easy..hard, 2..9."),
    click.option("--keys-per-page", type=int, metavar="N", help="1, 2, 4 or 6 [default: 4]."),
    click.option("--save-mazes", metavar="DIR", help="Keep each maze as 001.json, 002.json, ..."),
    click.option(
        "-o", "--output", type=click.Path(readable=False), required=True, help="The PDF to write."
    ),
    GENERATOR,
    LAYOUT,
    JOBS,
)


def given(options: dict[str, Any]) -> dict[str, Any]:
    """The options that the user set."""
    return {name: value for name, value in options.items() if value is not None}


class WithPlugins(click.Command):
    """A command that also takes the options of every plugin of some kinds."""

    def __init__(self, *args: Any, kinds: tuple[str, ...], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._kinds = kinds

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        """Our own options, and then the plugins'."""
        if self not in ctx.meta.setdefault(__name__, {}):
            ctx.meta[__name__][self] = self._plugin_options()
        return [*super().get_params(ctx), *ctx.meta[__name__][self]]

    def _plugin_options(self) -> list[click.Option]:
        """A flag goes to whoever asks first: the command, then the built-ins, then the rest."""
        taken = {"--help", "--traceback", "--builtins-only"}
        taken |= {word for own in self.params for word in (*own.opts, flag(str(own.name)))}
        plugins = [STYLE] * ("exporter" in self._kinds) + registry().of_kind(*self._kinds)
        claims = [(plugin, parameter) for plugin in plugins for parameter in plugin.parameters]

        # Plugins share a flag if they agree on whether it takes a value.
        sharers: dict[str, list[tuple[Plugin, Parameter]]] = {}
        for plugin, parameter in claims:
            first = sharers.setdefault(parameter.name, [])
            if not first or (first[0][1].type is bool) == (parameter.type is bool):
                first.append((plugin, parameter))
        sharers = {name: group for name, group in sharers.items() if flag(name) not in taken}
        taken |= set(map(flag, sharers))
        options = [_option(name, group, taken, hidden=False) for name, group in sharers.items()]

        for plugin, parameter in claims:
            longer = plugin.qualified(parameter)
            if flag(longer) not in taken:
                taken.add(flag(longer))
                has_short = (plugin, parameter) in sharers.get(parameter.name, [])
                options.append(_option(longer, [(plugin, parameter)], taken, hidden=has_short))
        return options


def _option(
    name: str, claims: list[tuple[Plugin, Parameter]], taken: set[str], hidden: bool
) -> click.Option:
    helps: dict[str, list[str]] = defaultdict(list)
    for plugin, parameter in claims:
        bounded = parameter.choices or parameter.type in (int, float)
        facts = [parameter.expects] if bounded else []
        facts += [] if parameter.default is None else [f"default: {parameter.default}"]
        text = f"{parameter.option.help} [{'; '.join(facts)}]" if facts else parameter.option.help
        helps[text].append(plugin.name)
    help = " ".join(f"({', '.join(names)}) {text}" for text, names in helps.items())
    if claims[0][1].type is bool:
        off = flag(f"no_{name}")
        switch = f"{flag(name)}/{flag(f'not_{name}') if off in taken else off}"
        return click.Option([switch, name], default=None, help=help, hidden=hidden)
    choices = [word for _, parameter in claims for word in parameter.choices]
    return click.Option(
        [flag(name), name],
        metavar="VALUE",
        help=help,
        hidden=hidden,
        shell_complete=_completing(choices),
    )
