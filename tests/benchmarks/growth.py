"""How the time grows with ten times the rooms."""

from dataclasses import replace
from functools import partial

import mazeframe as mf
from mazeframe.kernels import kernel_mode
from mazeframe.registry.discovery import registry
from tests.benchmarks.timing import report, seconds

ROOMS_A_MINUTE = 650
SMALLER = {
    "minutes": 2_000,
    "wind": 2_000,
    "gif": 2_000,
    "html": 9_000,
    "dxf": 10_000,
    "stl": 900,
    "voronoi": 20_000,
    "aldous-broder": 20_000,
}


def _growth(name, work, prepare):
    rooms = SMALLER.get(name, 100_000)
    with kernel_mode("compiled"):
        rounds = [
            [seconds(work, partial(prepare, n), repeats=1) for n in (rooms, 10 * rooms)]
            for _ in range(3)
        ]
    small, large = map(min, zip(*rounds, strict=True))
    return large / small, name


def _summarise(work, ratios):
    (least, _), (most, slowest) = min(ratios), max(ratios)
    result = f"{least:.0f} to {most:.0f} times as long (most: `{slowest}`)"
    report(f"Ten times the rooms: {work}", result)


def _names(kind):
    return [plugin.name for plugin in registry().of_kind(kind) if not plugin.has("data_set")]


def _solved(rooms, **options):
    maze = mf.generate(rooms=rooms, seed=0, **options)
    return maze, mf.solve(maze)


def growth():
    def making(name, **options):
        return _growth(name, lambda n: mf.generate(rooms=n, seed=0, **options), lambda n: (n,))

    def solving(name):
        def fresh(rooms):
            return (replace(mf.generate(rooms=rooms, finish="farthest", seed=0)),)

        return _growth(name, partial(mf.solve, solver=name), fresh)

    def exporting(name):
        return _growth(name, lambda maze, route: mf.render(maze, name, route=route), _solved)

    def analysing(name, braid):
        return _growth(name, lambda maze, _: mf.analyze(maze), partial(_solved, braid=braid))

    _summarise("topologies", [making(name, topology=name) for name in _names("topology")])
    _summarise("generators", [making(name, generator=name) for name in _names("generator")])
    _summarise("solvers", [solving(name) for name in _names("solver")])
    _summarise("exporters", [exporting(name) for name in _names("exporter")])
    by_minutes = _growth(
        "minutes", lambda n: mf.generate(minutes=n / ROOMS_A_MINUTE, seed=0), lambda n: (n,)
    )
    for ratio, name in (making("wind", transform="wind"), by_minutes):
        report(f"Ten times the rooms: `{name}`", f"{ratio:.0f} times as long")
    _summarise("analysis", [analysing("perfect", 0), analysing("with loops", 0.5)])
