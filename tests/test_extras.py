"""What happens where an optional package is not installed."""

import subprocess
import sys
from pathlib import Path

import pytest

import mazeframe as mf


def hide(package, monkeypatch):
    """Make a package fail to import, with any modules of it that an earlier test has loaded."""
    loaded = [name for name in sys.modules if name.startswith(f"{package}.")]
    for name in (package, *loaded):
        monkeypatch.setitem(sys.modules, name, None)


def test_dxf_says_what_to_install_and_writes_nothing(cli, monkeypatch):
    hide("ezdxf", monkeypatch)
    code, _, err = cli("generate -o maze.dxf")
    assert code == 1
    assert "pip install ezdxf" in err
    assert not list(Path().iterdir())


def test_to_networkx_says_what_to_install(monkeypatch):
    hide("networkx", monkeypatch)
    with pytest.raises(mf.MazeframeError, match="pip install networkx"):
        mf.generate().to_networkx()


def test_a_large_maze_is_the_same_without_numba():
    script = """
import sys
sys.modules["numba"] = None
import mazeframe as mf
print(mf.generate(size="300x300", seed=1).fingerprint)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.strip() == mf.generate(size="300x300", seed=1).fingerprint, done.stderr
