import pytest

from tests.studio.browsing import settle


@pytest.fixture
def page(page):
    """A page on which the algorithms and their options are open from the start."""
    page.add_init_script("if (location.host) sessionStorage.more ??= 'true'")
    return page


@pytest.fixture
def visit(page, address):
    def go(query):
        page.goto(f"{address}/?{query}")
        settle(page)

    return go
