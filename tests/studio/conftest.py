import os
import threading

import pytest
import uvicorn

from mazeframe.studio.server import application, listen
from tests.support import CHROMIUM, chromium


@pytest.fixture(scope="module")
def address():
    server = uvicorn.Server(uvicorn.Config(application(), log_level="warning"))
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        yield "http://{}:{}".format(*listener.getsockname())
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the path")
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_context(viewport={"width": 1300, "height": 850}, has_touch=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors
