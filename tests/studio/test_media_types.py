"""The studio on a computer whose table of media types is wrong, as a Windows registry can be."""

import mimetypes

import pytest

from mazeframe.studio.server import MEDIA_TYPES
from tests.support import ROOT

SERVED_SUFFIXES = {path.suffix for path in ROOT.glob("mazeframe/*/static/*")}


@pytest.fixture(scope="module", autouse=True)
def _everything_is_plain_text():
    """Being automatic, this runs before the server starts."""
    for suffix in SERVED_SUFFIXES:
        mimetypes.add_type("text/plain", suffix)
    yield
    mimetypes.init()


def test_the_page_loads_with_its_scripts_style_and_icon(page, address):
    page.goto(address)
    page.wait_for_selector("main[aria-busy=false]")
    assert page.evaluate("getComputedStyle(document.body).display") == "grid"
    assert page.evaluate("document.querySelector('h1 img').naturalWidth") > 0


def test_every_kind_of_file_that_we_serve_has_a_stated_type():
    assert MEDIA_TYPES.keys() == SERVED_SUFFIXES
