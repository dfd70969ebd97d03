"""`mazeframe words`."""

from pathlib import Path

import click

from mazeframe.errors import OptionError
from mazeframe.io.files import write_files
from mazeframe.pipeline.rule_choice import rule_sentences
from mazeframe.printing.dressing.theme import run_theme
from mazeframe.printing.english import SECTIONS
from mazeframe.printing.words import words_file
from mazeframe.registry.discovery import registry
from mazeframe.registry.stage import Stage


@click.command()
@click.option(
    "-o",
    "--output",
    type=click.Path(allow_dash=True, readable=False),
    default="-",
    help="The file to write [default: standard output].",
)
@click.option("--theme", metavar="NAME", help="List this theme's captions too.")
def words(output: str, theme: str | None) -> None:
    """List every word that sheets, books and covers print.

    Edit or translate the list, and give it to sheet or book as --words FILE.
    """
    captions = run_theme(Stage(registry().get("theme", theme))).captions if theme else {}
    sections = {**SECTIONS, "Above a maze with a rule": rule_sentences()}
    sections |= {"The theme's captions": captions} if captions else {}
    content = words_file(sections).encode()
    if Path(output).is_file() and Path(output).read_bytes() not in (b"", content):
        raise OptionError(
            f"{output} exists, and may hold your own words", advice=["choose another `output`"]
        )
    write_files([(output, content)])
