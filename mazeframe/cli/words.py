"""`mazeframe words`."""

import click

from mazeframe.io.files import write_files
from mazeframe.printing.words import words_file


@click.command()
@click.option(
    "-o",
    "--output",
    type=click.Path(allow_dash=True, readable=False),
    default="-",
    help="The file to write [default: standard output].",
)
def words(output: str) -> None:
    """List every word that sheets, books and covers print.

    Edit or translate the list, and give it to sheet or book as --words FILE.
    """
    write_files([(output, words_file().encode())])
