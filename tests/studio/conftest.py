import pytest

from tests.studio.browsing import settle


@pytest.fixture
def visit(page, address):
    def go(query):
        page.goto(f"{address}/?{query}")
        settle(page)

    return go
