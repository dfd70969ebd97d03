"""Whole processes, as a user meets them."""

import tempfile
from functools import partial
from pathlib import Path

import mazeframe as mf
from mazeframe.kernels import kernel_mode
from tests.benchmarks.timing import command_seconds, python, report, rounded, seconds
from tests.photo.judging import face
from tests.plugins.readers import photographs

PEAK = """
import resource, mazeframe as mf
for side in (500, 3163):
    mf.solve(mf.generate(size=(side, side), seed=0))
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 3163**2)
"""


def start_up():
    ours = command_seconds("generate --generator kruskal --export svg", repeats=10)
    ratio = ours / seconds(lambda: python("-c", "import numpy"), repeats=10)
    result = f"{rounded(ours)} s, or {rounded(ratio)} times as long as `import numpy`"
    report("`generate --export svg`", result)

    slowest = max(
        command_seconds(f"generate --generator {generator} {maze} --export {format}", repeats=1)
        for generator in ("none", "random-delete", "union-find", "kruskal")
        for maze in ("--size 40x40", "--topology voronoi --rooms 800")
        for format in ("ascii", "svg", "png", "json")
    )
    report("40x40 grid or 800 Voronoi rooms, slowest", f"{rounded(slowest)} s")


def memory():
    python("-c", PEAK)  # Compiling takes memory too, so fill numba's cache first.
    libraries, peak = map(float, python("-c", PEAK).split())
    result = f"{rounded(peak)} bytes a room, of which Python and numba take {rounded(libraries)}"
    report("Ten million rooms, made and solved", result)


def big_svg():
    line = "generate --size 1000x1000 --seed 0 --export svg -o -"
    megabytes = len(python("-m", "mazeframe", *line.split())) / 1e6
    report("1000x1000 SVG", f"{rounded(megabytes)} MB in {rounded(command_seconds(line))} s")


def many():
    for format in ("npz", "jsonl"):
        rate = 30_000 / command_seconds(f"generate --size 15x15 --count 30000 -o m.{format}", 1)
        work = f"30,000 solved 15x15 mazes as `.{format}`"
        report(work, f"{rounded(rate)} a second")


def printing():
    time = command_seconds("book --count 100 --difficulty 2..9 --seed 0 -o book.pdf", 1)
    report("A book of 100 mazes", f"{rounded(time)} s")
    line = "book --count 100 --age 4..8 --theme animals --seed 0 --cover cover.pdf -o book.pdf"
    report("A themed book of 100 with its cover", f"{rounded(command_seconds(line, 1))} s")
    slowest = max(
        seconds(partial(mf.generate, topology=topology, difficulty=level, seed=0), repeats=1)
        for topology in ("grid", "voronoi", "polar")
        for level in range(1, 11)
    )
    report("One maze at a level from 1 to 10, slowest", f"{rounded(slowest)} s")
    slowest = max(
        seconds(partial(mf.generate, size=(20, 28), difficulty=level, seed=0), repeats=1)
        for level in range(4, 8)
    )
    report("A 20x28 maze reshaped to a level from 4 to 7", f"{rounded(slowest)} s")


def tailoring():
    layouts = [{}, {"topology": "voronoi"}, {"topology": "hex", "shape": "cat"}, {"text": "Oliver"}]
    pages = [{"age": "adult", **layout} for layout in layouts] + [{"age": "adult", "minutes": 8}]
    for mode in ("compiled", "plain"):
        with kernel_mode(mode):
            slowest = max(
                seconds(partial(mf.generate, seed=0, **page), repeats=1) for page in pages
            )
        report(f"A page-sized maze by age or minutes, slowest, {mode}", f"{rounded(slowest)} s")


def rules():
    names = ["one-way", "keys:3", "collect", "colors", "no-left-turn", "jumps", "ice", "which-way"]
    slowest = max(
        seconds(partial(mf.generate, rule=name, size="7x7", seed=0), repeats=1) for name in names
    )
    report("A 7x7 puzzle with a rule, slowest", f"{rounded(slowest)} s")


def photograph():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "face.png")
        face().save(path)
        page, poster = (
            command_seconds(f"generate --photo {path} --paper {paper} --seed 0 -o a.pdf", 1)
            for paper in ("A4", "620x896mm")
        )
    report("A photograph on A4", f"{rounded(page)} s")
    report("The same with ten times the rooms", f"{rounded(poster / page)} times as long")


def tracing():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "photograph.jpg")
        maze = mf.generate(topology="polar", rooms=600, seed=0)
        path.write_bytes(photographs.photograph(maze, 0, (4000, 3000)))
        time = command_seconds(f"solve {path} -o traced.png", 2)
    report("A 12-megapixel photograph, traced and painted", f"{rounded(time)} s")
