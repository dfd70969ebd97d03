"""The checks behind `mazeframe plugins check`, for a plugin's own tests."""

from mazeframe.testing.cases import CheckError
from mazeframe.testing.checking import check_plugin

__all__ = ["CheckError", "check_plugin"]
