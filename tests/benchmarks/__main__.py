"""`python -m tests.benchmarks [NAME...]` prints the table of docs/performance.md."""

import sys

from tests.benchmarks import browser, commands, growth, peers

BENCHMARKS = [
    *(peers.scipy, peers.mazelib, peers.voronoi),
    *(commands.start_up, commands.huge, commands.many, commands.printing),
    browser.studio,
    growth.growth,
]

if __name__ == "__main__":
    print("| Work | Result | Target |\n|---|---|---|")
    for benchmark in BENCHMARKS:
        if benchmark.__name__ in sys.argv[1:] or not sys.argv[1:]:
            benchmark()
