"""The options that commands share.

Values stay text here. The core validates them, so that Python callers get the same checks.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, TypeAlias

import click
from click.shell_completion import CompletionItem

from mazeframe.analysis.levels import NAMES
from mazeframe.model.places import WORDS
from mazeframe.pipeline.solve import DEFAULT_SOLVER
from mazeframe.registry.discovery import registry

Decorator: TypeAlias = Callable[[Callable[..., None]], Callable[..., None]]


class _Choice(click.Option):
    """An option that names a plugin of some kind, and lists them in its help."""

    def __init__(self, *args: Any, kind: str, also: Iterable[str] = (), **kwargs: Any) -> None:
        names = [*(plugin.name for plugin in registry().of_kind(kind)), *also]
        kwargs["help"] += f" One of: {', '.join(names)}."
        super().__init__(*args, metavar="NAME", shell_complete=completing(names), **kwargs)


def choice(*names: str, kind: str, help: str, **settings: Any) -> Decorator:
    """An option that names a plugin."""
    return click.option(*names, cls=_Choice, kind=kind, help=help, **settings)


def together(*options: Decorator) -> Decorator:
    """Several options as one decorator."""
    return lambda command: reduce(lambda it, option: option(it), reversed(options), command)


def completing(words: Iterable[object]) -> Callable[..., list[str]]:
    """Shell completion from these words."""
    return lambda _context, _option, begun: [str(w) for w in words if str(w).startswith(begun)]


def _shapes(_context: click.Context, _option: click.Parameter, begun: str) -> list[CompletionItem]:
    from mazeframe.shapes.catalogue import SHAPES

    names = [CompletionItem(name) for name in SHAPES if name.startswith(begun)]
    return names or [CompletionItem(begun, type="file")]


def _place(name: str) -> Decorator:
    help = "ROW,COL from 0 on a grid, a room's id, or a word: top-left, center, farthest, ..."
    return click.option(name, metavar="PLACE", help=help, shell_complete=completing(WORDS))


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
    shell_complete=completing(NAMES),
    help="1 to 10, or easy, medium, hard or expert.",
)
SOLVER: Decorator = choice(
    "--solver", kind="solver", default=DEFAULT_SOLVER, help=f"[default: {DEFAULT_SOLVER}]"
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
