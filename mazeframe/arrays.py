"""Short type names for NumPy arrays, and ways to check one and to make one read-only."""

from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeframe.errors import OptionError

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.float64]
Bools: TypeAlias = NDArray[np.bool_]

ArrayT = TypeVar("ArrayT", bound=NDArray[Any])


def frozen(array: ArrayT) -> ArrayT:
    """Make an array read-only, so that it can be shared."""
    array.flags.writeable = False
    return array


def as_mask(rows: ArrayLike, what: str) -> Bools:
    """Rows of 0 and 1, or of False and True, as a new array. `what` names them in an error."""
    try:
        array = np.asarray(rows)
    except ValueError as error:
        raise OptionError(f"the rows of {what} must all have the same length") from error
    if array.ndim != 2 or array.dtype.kind not in "biuf" or not array.size:
        raise OptionError(f"{what} must be rows of 0 and 1, not {rows!r:.40}")
    mask = array.astype(np.bool_)
    if (mask != array).any():
        row, column = np.argwhere(mask != array)[0]
        raise OptionError(f"{what} must be 0 or 1, but {row},{column} is {array[row, column]}")
    return mask
