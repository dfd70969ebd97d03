"""Whole processes, as a user meets them."""

from functools import partial

import mazeframe as mf
from tests.benchmarks.timing import command_seconds, python, report, seconds

PEAK = """
import resource, mazeframe as mf
mf.solve(mf.generate(size=(3163, 3163), seed=0))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 3163**2)
"""


def start_up():
    ours = command_seconds("generate --generator kruskal --export svg", repeats=10)
    ratio = ours / seconds(lambda: python("-c", "import numpy"), repeats=10)
    result = f"{ratio:.1f} times `import numpy` ({ours:.2f} s)"
    report("`generate --export svg`", result, "4 at most", ratio <= 4)

    slowest = max(
        command_seconds(f"generate --generator {generator} {maze} --export {format}", repeats=1)
        for generator in ("none", "random-delete", "union-find", "kruskal")
        for maze in ("--size 40x40", "--topology voronoi --rooms 800")
        for format in ("ascii", "svg", "png", "json")
    )
    report("40x40 grid or 800 Voronoi rooms, slowest", f"{slowest:.2f} s", "1 s", slowest < 1)


def huge():
    python("-c", PEAK)  # Compiling takes memory too, so fill numba's cache first.
    peak = float(python("-c", PEAK))
    report("Ten million rooms, made and solved", f"{peak:.0f} bytes a room", "100", peak <= 100)
    line = "generate --size 1000x1000 --seed 0 --export svg -o -"
    size, time = len(python("-m", "mazeframe", *line.split())) / 1e6, command_seconds(line)
    report("1000x1000 SVG", f"{size:.1f} MB in {time:.1f} s", "15 MB, 4 s", size <= 15 and time < 4)


def many():
    for format in ("npz", "jsonl"):
        rate = 30_000 / command_seconds(f"generate --size 15x15 --count 30000 -o m.{format}", 1)
        work = f"30,000 solved 15x15 mazes as `.{format}`"
        report(work, f"{rate:,.0f} a second", "2,000", rate >= 2000)


def printing():
    time = command_seconds("book --count 100 --difficulty 2..9 --seed 0 -o book.pdf", 1)
    report("A book of 100 mazes", f"{time:.1f} s", "30 s", time < 30)
    slowest = max(
        seconds(partial(mf.generate, topology=topology, difficulty=level, seed=0), repeats=1)
        for topology in ("grid", "voronoi", "polar")
        for level in range(1, 11)
    )
    report("One maze at a level from 1 to 10, slowest", f"{slowest:.2f} s", "1 s", slowest < 1)
    slowest = max(
        seconds(partial(mf.generate, size=(20, 28), difficulty=level, seed=0), repeats=1)
        for level in range(4, 8)
    )
    report("A 20x28 maze reshaped to a level from 4 to 7", f"{slowest:.2f} s", "1 s", slowest < 1)
