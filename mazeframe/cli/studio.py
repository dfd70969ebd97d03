"""`mazeframe studio`."""

import click

from mazeframe.cli.command import OptionsCommand
from mazeframe.cli.console import tell


@click.command(cls=OptionsCommand)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="[default: 8765, or any free one]"
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def studio(port: int | None, no_browser: bool) -> None:
    """Make, watch, compare and play mazes in a browser."""
    import threading
    import webbrowser

    from mazeframe.studio.server import listen, serve

    with listen(port) as listener:
        address = "http://{}:{}/".format(*listener.getsockname())
        tell(f"The studio is at {address} (Ctrl-C stops it)")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(listener)
