import importlib
import sys
import textwrap
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from mazeframe.cli import main
from mazeframe.registry import discovery

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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
