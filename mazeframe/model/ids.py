"""Checking the ids of rooms and walls that a caller gives."""

from typing import Any

import numpy as np

from mazeframe.arrays import Ints
from mazeframe.errors import OptionError


def as_ids(values: Any, count: int, what: str) -> Ints:
    """The values as a new array of ids, checked to be from 0 to `count - 1`.

    `what` is "room" or "wall", for the error message.
    """
    try:
        ids = np.asarray(values)
        is_integer_list = ids.ndim == 1 and (len(ids) == 0 or ids.dtype.kind in "iu")
    except ValueError:  # NumPy refuses nested lists of unequal lengths.
        is_integer_list = False
    if not is_integer_list:
        raise OptionError(f"{what} ids must be a list of whole numbers, not {values!r:.60}")
    if len(ids) and (ids[ids.argmin()] < 0 or ids[ids.argmax()] >= count):  # Quicker than min.
        bad = ids[(ids < 0) | (ids >= count)][0]
        raise OptionError(f"there is no {what} {bad}: the {count:,} {what}s are numbered from 0")
    return ids.astype(np.int32)


def as_id(value: Any, count: int, what: str) -> int:
    """One id, checked in the same way."""
    if type(value) is int and 0 <= value < count:  # The usual case needs no array.
        return value
    return int(as_ids([value], count, what)[0])
