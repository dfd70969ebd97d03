"""`mazeframe lab`."""

import click

from mazeframe.cli.console import show
from mazeframe.lab import Spec, run_lab


@click.command()
@click.argument("spec")
def lab(spec: str) -> None:
    """Run the union-find lab, and print its maze and array.

    SPEC is ROWS_COLS_METHOD_SMART_PATH_DEBUG_SEED, as in 3_4_SNLAC_F_F_F_3. METHOD is A, S, SNL or
    SNLAC. SMART, PATH and DEBUG are T or F. SEED is a whole number, or C for the clock.
    """
    for block in run_lab(Spec.parse(spec)):
        show(block, end="")
