"""The union-find lab: a fixed way to knock down walls, whose output can be checked by hand."""

from mazeframe.lab.run import run_lab
from mazeframe.lab.spec import Spec

__all__ = ["Spec", "run_lab"]
