import importlib
import os
import random
import sys
import textwrap
import threading
from collections import defaultdict
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from mazeframe.cli import main
from mazeframe.registry import discovery
from tests.support import CHROMIUM, chromium, fresh_environment

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SLOW_FIXTURES = {"browser", "firefox", "shell"}


def pytest_configure():
    # Workers and subprocesses inherit this. Each has a core, which spare threads would spin on.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Add to the slow tier each test with a slow fixture, and the cases that `sampled` leaves."""
    samples = defaultdict(list)
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        elif marker := item.get_closest_marker("sampled"):
            samples[item.function, *marker.args].append(item)
    for (test, count), cases in samples.items():
        random.Random(test.__name__).shuffle(cases)
        for case in cases[count:]:
            case.add_marker(pytest.mark.slow)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(discovery.BUILTINS_ONLY, "")


@pytest.fixture
def cli(capsys):
    """Run a command in this process. The first argument is split at spaces, the rest are not."""

    def run(line, *more):
        with pytest.raises(SystemExit) as stop:
            main([*line.split(), *map(str, more)])
        return Outcome(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def install(tmp_path_factory, monkeypatch):
    """Install some source as a stranger's package, with a real entry point."""
    site, names = tmp_path_factory.mktemp("site"), []
    monkeypatch.syspath_prepend(site)

    def add(name, source):
        names.append(f"stranger_{name}")
        prelude = "from typing import *\nfrom mazeframe import *\n"
        (site / f"{names[-1]}.py").write_text(prelude + textwrap.dedent(source))
        info = site / f"{names[-1]}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(
            f"Metadata-Version: 2.1\nName: stranger-{name}\nVersion: 1.0\n"
        )
        (info / "entry_points.txt").write_text(f"[mazeframe]\n{name} = {names[-1]}\n")
        importlib.invalidate_caches()
        importlib.metadata.MetadataPathFinder().invalidate_caches()
        discovery._discover.cache_clear()

    yield add
    for name in names:
        sys.modules.pop(name, None)
    discovery._discover.cache_clear()


@pytest.fixture
def shell():
    """Run a script in a new virtual environment, and give its output."""
    return fresh_environment(".venv")


@pytest.fixture(scope="module")
def address():
    import uvicorn

    from mazeframe.studio.server import application, listen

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
