"""What bridges cost, beside a plain maze of the same size."""

from functools import partial

import mazeframe as mf
from mazeframe.kernels import kernel_mode
from tests.benchmarks.timing import command_seconds, report, rounded, seconds


def _compare(work, clock):
    rounds = [(clock(0), clock(1)) for _ in range(3)]
    plain, woven = map(min, zip(*rounds, strict=True))
    times = f"{rounded(woven)} s against {rounded(plain)} s"
    report(work, f"{rounded(woven / plain)} times as long as a plain one ({times})")


def weave():
    def making(share):
        with kernel_mode("compiled"):
            return seconds(partial(mf.generate, size=(200, 200), weave=share, seed=0))

    def drawing(share):
        return command_seconds(f"generate --size 200x200 --weave {share} -o maze.png", repeats=1)

    _compare("A full 200x200 weave", making)
    _compare("The same, solved and drawn as PNG by the command", drawing)
