"""`python -m tests.benchmarks [NAME...]` prints the table of docs/performance.md."""

import sys

from tests.benchmarks import browser, commands, growth, peers, weave

BENCHMARKS = [
    commands.memory,  # It is first because a child process inherits its parent's peak.
    peers.generators,
    peers.big_png,
    peers.solvers,
    peers.voronoi,
    weave.weave,
    commands.start_up,
    commands.big_svg,
    commands.many,
    commands.printing,
    commands.tailoring,
    commands.rules,
    commands.photograph,
    commands.tracing,
    browser.studio,
    browser.editing,
    growth.growth,
]

if __name__ == "__main__":
    print("| Work | Result |\n|---|---|")
    names = sys.argv[1:]
    for benchmark in BENCHMARKS:
        if not names or benchmark.__name__ in names:
            benchmark()
