"""Clocks, and a row of the report."""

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


def report(work, result, target, met):
    print(f"| {work} | {result} | {target}{'' if met else ' (missed)'} |", flush=True)


def race(work, our_clock, peer, their_clock, least):
    """The two take turns, so that a busy spell on the machine falls on both."""
    ours, theirs = map(min, zip(*((our_clock(), their_clock()) for _ in range(4)), strict=True))
    result = f"{theirs / ours:.1f} times as fast as {peer} ({ours:.3g} s against {theirs:.3g} s)"
    report(work, result, f"{least:g} times", theirs / ours >= least)
