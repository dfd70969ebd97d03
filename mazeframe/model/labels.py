"""Checking the labels that a caller gives to a maze's rooms or doors."""

from typing import Any

import numpy as np

from mazeframe import limits
from mazeframe.errors import OptionError


def as_labels(labels: Any, count: int, what: str = "rooms") -> tuple[str | None, ...] | None:
    """The labels as a tuple, or None if there are none."""
    if labels is None:
        return None
    if not isinstance(labels, list | tuple | np.ndarray) or len(labels) != count:
        raise OptionError(f"the labels must be a list with one for each of the {count} {what}")
    for label in labels:
        if not isinstance(label, str | None):
            raise OptionError(f"a label must be a string or None, not {label!r:.40}")
        limits.LABEL_LETTERS.check(len(label or ""))
    return tuple(label and str(label) for label in labels) if any(labels) else None
