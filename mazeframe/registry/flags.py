"""Options spelt as the words of a command line."""

from collections.abc import Mapping
from typing import Any


def flag(keyword: str) -> str:
    """A keyword's name on the command line."""
    return "--" + keyword.replace("_", "-")


def as_flags(options: Mapping[str, Any]) -> list[str]:
    """Keyword arguments as the words of a command line."""
    words = []
    for keyword, value in options.items():
        if isinstance(value, bool):
            words.append(flag(keyword if value else f"no_{keyword}"))
        else:
            words += [flag(keyword), str(value)]
    return words
