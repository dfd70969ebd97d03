"""The command line: a file to each command, loaded only when it is called."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from mazeframe.cli.console import tell
from mazeframe.errors import MazeframeError, OptionError, unknown
from mazeframe.registry.discovery import BUILTINS_ONLY
from mazeframe.registry.options import flag

COMMANDS = ("generate", "solve", "analyze", "compare", "sheet", "book", "studio", "lab", "plugins")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise unknown("command", cmd_name, COMMANDS)
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(
    cls=_Commands,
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
    """Run a command. Whatever goes wrong on purpose becomes one line and an exit code."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    # These two must take effect before a command asks the plugins for their options.
    traceback = "--traceback" in words
    if "--builtins-only" in words:
        os.environ[BUILTINS_ONLY] = "1"
    words = [word for word in words if word not in ("--traceback", "--builtins-only")]
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        code = cli.main(
            words or ["--help"], "mazeframe", standalone_mode=False, obj={"traceback": traceback}
        )
        sys.stdout.flush()
    except click.ClickException as error:
        _fail(" ".join(error.format_message().split()), error.exit_code)
    except click.Abort:
        _fail("interrupted", 130)
    except (MazeframeError, MemoryError, OSError) as error:
        if traceback:
            raise
        message = "out of memory; use fewer rooms" if isinstance(error, MemoryError) else str(error)
        if isinstance(error, MazeframeError):
            message = error.worded(lambda keyword, value: f"{flag(keyword)} {value or ''}".strip())
        _fail(message, 2 if isinstance(error, OptionError) else 1)
    sys.exit(code or 0)


def _fail(message: str, code: int) -> NoReturn:
    tell(f"Error: {message}")
    try:
        sys.stdout.flush()
    except OSError:  # Python would try again as it exits, and complain a second time.
        sys.stdout = None
    sys.exit(code)
