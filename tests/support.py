"""Independent judges, and other things that many tests use."""

import io
import json
import shutil
import signal
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import networkx as nx
import numpy as np
import pytest
import shapely
from PIL import Image

import mazeframe as mf
from mazeframe.drawing.look import Look
from mazeframe.registry.discovery import registry
from mazeframe.registry.stage import Stage

ROOT = Path(__file__).parent.parent
GOLDEN = ROOT / "tests" / "golden"
SAMPLES = ROOT / "tests" / "samples"
MAZEFRAME = [sys.executable, "-m", "mazeframe"]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


SPECIAL_TRAITS = ("sets_route", "data_set")


def built_in(kind, trait=None):
    """The names with any trait given. Those with a special trait come only when it is asked for."""
    plugins = [it for it in registry().of_kind(kind) if it.package == "mazeframe"]
    if trait not in SPECIAL_TRAITS:
        plugins = [it for it in plugins if not any(map(it.has, SPECIAL_TRAITS))]
    return [it.name for it in plugins if not trait or it.has(trait)]


def look_of(name, **options):
    return Look(Stage(registry().get("look", name), options))


SHAPES = {name: registry().get("shape", name).function for name in built_in("shape")}


TOPOLOGIES = [name for name in built_in("topology") if name != "cube"]
"""The flat ones, which take shapes and every format. tests/links has the cube."""
every_topology = pytest.mark.parametrize("topology", TOPOLOGIES)


def graph_of(maze):
    graph, centers = nx.empty_graph(maze.topology.room_count), maze.topology.centers
    for a, b in maze.topology.wall_rooms[maze.opened].tolist():
        graph.add_edge(a, b, weight=float(np.linalg.norm(centers[a] - centers[b])))
    return graph


def solved(maze, format, **options):
    return mf.render(maze, format, route=mf.solve(maze), **options)


def loaded(content, **options):
    Path("maze").write_bytes(content.encode() if isinstance(content, str) else content)
    return mf.load("maze", **options)


def picture(data):
    return Image.open(io.BytesIO(data))


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def process(*arguments, **options):
    return subprocess.run([*MAZEFRAME, *arguments], capture_output=True, check=False, **options)


def call(url, body=None, **headers):
    data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json", **headers})
    try:
        with build_opener(ProxyHandler({})).open(request) as response:
            return response.status, response.read()
    except HTTPError as refusal:
        return refusal.code, refusal.read()


def with_default_signals():
    """A `preexec_fn`. A child would inherit the signals that `nohup` or a shell's `&` ignores."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def running_studio():
    """The command's process, and its address."""
    command = [*MAZEFRAME, "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=with_default_signals
    ) as server:
        try:
            yield server, server.stderr.readline().split()[4]
        finally:
            server.terminate()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    quiet = [
        f"--disable-{it}" for it in ("background-networking", "component-update", "sync", "quic")
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


def fresh_environment(folder):
    """A new virtual environment that borrows our dependencies, and so needs no network."""
    venv.create(folder)
    (site,) = Path(folder).glob("lib/python*/site-packages")
    ours = [path for path in sys.path if path.endswith("site-packages")]
    (site / "borrowed.pth").write_text(
        "".join(f"import site; site.addsitedir({it!r})\n" for it in ours)
    )
    functions = (
        'pip() { python -m pip "$@" --quiet --no-index --no-deps --no-build-isolation; }\n'
        'mazeframe() { python -m mazeframe "$@"; }\n'
        'pytest() { python -m pytest -q "$@"; }\n'
    )

    def shell(script):
        prelude = f'set -euo pipefail\nPATH="{Path(folder).resolve()}/bin:$PATH"\n{functions}'
        done = subprocess.run(["bash", "-c", prelude + script], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return shell


def likeness(area, expected):
    """Intersection over union, once both areas are stretched to one square."""

    def fitted(it):
        left, top, right, bottom = it.bounds
        return shapely.transform(it, lambda xy: (xy - (left, top)) / (right - left, bottom - top))

    return (fitted(area) & fitted(expected)).area / (fitted(area) | fitted(expected)).area
