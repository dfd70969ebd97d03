"""A program that follows a release's docs keeps working.

Each folder of `golden/examples/` holds the example blocks of the release of that name, a file to
a page. A failure here is a broken promise, never a stale fixture.
"""

import pytest

from tests.examples import run_examples
from tests.support import GOLDEN

PAGES = sorted(GOLDEN.glob("examples/*/*.txt"))


@pytest.mark.parametrize("page", PAGES, ids=lambda it: f"{it.parent.name}/{it.stem}")
def test_the_examples_still_run(page, shell):
    run_examples(page.read_text("utf-8"), shell)
