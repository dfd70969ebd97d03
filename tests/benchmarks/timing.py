"""Timing some work, and printing the result as a row of the table."""

import os
import subprocess
import sys
import tempfile
from time import perf_counter


def seconds(work, prepare=tuple, repeats=5):
    """The best of some runs, after one to warm up. `prepare` makes the arguments, off the clock."""
    times = []
    for _ in range(repeats + 1):
        arguments = prepare()
        began = perf_counter()
        work(*arguments)
        times.append(perf_counter() - began)
    return min(times[1:])


def python(*arguments):
    """Run Python in an empty folder, and return what it prints."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, *arguments]
        installed = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # An install has its bytecode.
        return subprocess.run(
            command, cwd=folder, env=installed, check=True, capture_output=True
        ).stdout


def command_seconds(line, repeats=3):
    """The time of a whole `mazeframe` process."""
    return seconds(lambda: python("-m", "mazeframe", *line.split()), repeats=repeats)


def rounded(number):
    """Two significant figures, which is all that a timing can support."""
    return f"{float(f'{number:.2g}'):,g}"


def report(work, result):
    """Print one row of the table."""
    print(f"| {work} | {result} |", flush=True)


def race(work, our_clock, peer, their_clock):
    """Report our speed beside a peer's. The two take turns, so a busy machine slows both."""
    rounds = [(our_clock(), their_clock()) for _ in range(4)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    times = f"{rounded(ours)} s against {rounded(theirs)} s"
    report(work, f"{rounded(theirs / ours)} times as fast as {peer} ({times})")
