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


@pytest.fixture
def open_screen(page, address):
    def go(kind, **kept):
        """Open a screen as a tab does that has been given these settings."""
        page.goto(f"{address}/icon.svg")
        options = [kind, {"seed": "1", **kept}]
        page.evaluate("([key, kept]) => sessionStorage[key] = JSON.stringify(kept)", options)
        page.goto(f"{address}/document.html?kind={kind}")

    return go
