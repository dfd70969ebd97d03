"""The command line. Each command has a file, which is loaded only when the command is called."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from mazeframe.cli.command import Invocation
from mazeframe.cli.console import prepare_streams, show_the_log, tell
from mazeframe.cli.signals import cleaning_up_on_signals
from mazeframe.errors import MazeframeError, OptionError, unknown
from mazeframe.registry.discovery import BUILTINS_ONLY

COMMANDS = (
    "generate",
    "solve",
    "analyze",
    "compare",
    "sheet",
    "book",
    "words",
    "studio",
    "lab",
    "plugins",
)
FAILED, BAD_USAGE, INTERRUPTED = 1, 2, 130
OBJECTS_PER_COLLECTION = 20_000


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:  # The shell is completing a half-typed name.
                return None
            raise unknown("command", cmd_name, COMMANDS)
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option(
    "--builtins-only", is_flag=True, expose_value=False, help="Load no third-party plugin."
)
@click.option("--traceback", is_flag=True, expose_value=False, help="Show where an error arose.")
@click.version_option(package_name="mazeframe", message="mazeframe %(version)s")
def cli() -> None:
    """Make, solve, measure and print mazes.

    Try: mazeframe generate --generator kruskal --export svg
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command. Any error that we expect becomes one line and an exit code."""
    if arguments is None:  # The process is ours.
        _collect_less_garbage()
        show_the_log()
    words = list(sys.argv[1:] if arguments is None else arguments)
    # These two must take effect before a command asks the plugins for their options.
    invocation = Invocation(traceback="--traceback" in words)
    if "--builtins-only" in words:
        os.environ[BUILTINS_ONLY] = "1"
    words = [word for word in words if word not in ("--traceback", "--builtins-only")]
    prepare_streams()
    try:
        with cleaning_up_on_signals():
            code = cli.main(words or ["--help"], "mazeframe", standalone_mode=False, obj=invocation)
        _flush_output()
    except click.ClickException as error:
        _fail(" ".join(error.format_message().split()), error.exit_code)
    except click.Abort:
        _fail("interrupted", INTERRUPTED)
    except (MazeframeError, MemoryError, OSError) as error:
        if invocation.traceback:
            raise
        _fail(invocation.worded(error), BAD_USAGE if isinstance(error, OptionError) else FAILED)
    sys.exit(code or 0)


def _collect_less_garbage() -> None:
    """Imports, and numba's most of all, make many objects that never become garbage."""
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)  # Otherwise Python searches them all again as it exits.


def _fail(message: str, code: int) -> NoReturn:
    tell(f"Error: {message}")
    try:
        _flush_output()
    except OSError:  # Python would try again as it exits, and complain a second time.
        sys.stdout = None
    sys.exit(code)


def _flush_output() -> None:
    if sys.stdout:
        sys.stdout.flush()
